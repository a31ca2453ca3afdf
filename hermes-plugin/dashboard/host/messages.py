"""Refusals as entries of the panel's message catalog: this side words nothing."""

import errno
from typing import Any

from .rules import CAUSES

Json = dict[str, Any]

DONE: Json = {"kind": "done"}


def say(message_id: str, **values: object) -> Json:
    return {"id": message_id, "values": values}


def fail(message_id: str, **values: object) -> Json:
    return {"kind": "failed", "message": say(message_id, **values)}


def cause_of(error: OSError) -> Json:
    code = errno.errorcode.get(error.errno or 0, type(error).__name__)
    return say(CAUSES[code]) if code in CAUSES else say("host.cause.system", error=code)


def present(**fields: object) -> Json:
    """The panel expects an absent field where Python has None."""
    return {name: value for name, value in fields.items() if value is not None}
