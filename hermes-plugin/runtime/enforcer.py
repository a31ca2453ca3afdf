"""The callbacks that Hermes runs around each chat message, model request and tool call.

Hermes carries on unfiltered when a callback raises, so a fault here withholds tools instead.
"""

import contextlib
import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

from . import bridge, commands, hermes, jobs, scheduling
from .callers import Caller, Callers
from .denial import DESCRIBE, EVERYTHING, NOTHING, SEARCH, Denial, resolve_denial
from .request import Json, filter_request
from .settings import EVERYWHERE, Settings
from .witness import Witness

log = logging.getLogger(__name__)

_NOT_RUN = "It was not run; do not retry."


class Enforcer:
    def __init__(self, callers: Callers, witness: Witness) -> None:
        self._settings = Settings()
        self._callers = callers
        self._witness = witness
        self._rewrites = False

    def denial_for(self, caller: Caller) -> Denial:
        try:
            config = hermes.config()
            limits = self._settings.limits_of(config, (*caller.columns, EVERYWHERE))
            if limits is None or caller.untraced:
                return EVERYTHING
            return resolve_denial(limits, hermes.registered_tools(), config) if limits else NOTHING
        except Exception:
            log.exception("Toolboard: cannot tell what is denied; withholding every tool")
            return EVERYTHING

    def check_message(self, event: Any, gateway: object = None, **_: Any) -> Json | None:
        """Hermes has not yet admitted the sender, so a command of ours gives the answer."""
        text = str(hermes.field(event, "text") or "")
        if not commands.starts_work(text, hermes.quick_commands(gateway)):
            return None
        if not self.denial_for(Caller((hermes.platform_of(event),))).locked:
            return None
        # In the middle of a turn Hermes hands this to the model, which can then say why.
        rewritten = f"/{commands.OUR_COMMAND} {commands.REFUSAL}"
        with contextlib.suppress(AttributeError):
            event.text = rewritten  # An earlier plugin's `allow` would overrule the answer alone.
        return {"action": "rewrite", "text": rewritten}

    def send_request(self, request: Json, next_call: Callable[[Json], Any], **context: Any) -> Any:
        caller = self._callers.of_request(context)
        filtered = self._filtered(request, caller)
        if not self._rewrites:  # Else it was noted before its first filtering.
            self._witness.note(request, filtered, caller, context)
        return next_call(filtered)

    def rewrite_request(self, request: Json, **context: Any) -> Json:
        self._rewrites = True
        caller = self._callers.of_request(context)
        filtered = self._filtered(request, caller)
        self._witness.note(request, filtered, caller, context)
        return {"request": filtered}

    def check_call(self, tool_name: str, args: object = None, **ids: Any) -> Json | None:
        caller = self._callers.of_call(ids)
        refusal = self._refusal(tool_name, args, caller, self.denial_for(caller))
        return {"action": "block", "message": refusal} if refusal else None

    def run_call(
        self, tool_name: str, args: Json, next_call: Callable[[Json], Any], **ids: Any
    ) -> Any:
        """Refuses too, since another plugin's `approve` overrules the block of `check_call`."""
        caller = self._callers.of_call(ids)
        denial = self.denial_for(caller)
        if refusal := self._refusal(tool_name, args, caller, denial):
            log.info("Toolboard: refused %s on %s", tool_name, ", ".join(caller.columns))
            return json.dumps({"error": refusal})
        with self._callers.calling(caller):
            result = next_call(args)
        if denial and tool_name in (SEARCH, DESCRIBE):
            return bridge.filter_result(result, denial)
        return result

    def finish_call(self, tool_name: str, args: Json, result: object, **ids: Any) -> None:
        if tool_name not in scheduling.TOOLS:
            return
        caller = self._callers.of_call(ids)
        if self._limited_columns(caller) and (job := scheduling.job_written(args, result)):
            jobs.note(job, caller.columns)

    def _filtered(self, request: Json, caller: Caller) -> Json:
        denial = self.denial_for(caller)
        try:
            return filter_request(request, denial) if denial else request
        except Exception:
            log.exception("Toolboard: cannot filter the request; withholding every tool")
            return filter_request(request, EVERYTHING)

    def _refusal(self, tool: str, given: object, caller: Caller, denial: Denial) -> str | None:
        if denial.everything:
            return "Toolboard cannot read its settings, so no tool may run here. See Hermes' log."
        args = given if isinstance(given, Mapping) else {}
        for name in bridge.tools_reached(tool, args):
            if denial.covers(name):
                return f"The user switched {name} off here in Toolboard. {_NOT_RUN}"
        if not denial or tool not in scheduling.TOOLS:
            return None
        try:
            refusal = scheduling.refusal(args, denial, self._limited_columns(caller))
        except Exception:
            log.exception("Toolboard: cannot keep track of cron jobs; refusing %s", tool)
            refusal = "Toolboard cannot keep track of this job. See Hermes' log."
        return refusal and f"{refusal} {_NOT_RUN}"

    def _limited_columns(self, caller: Caller) -> frozenset[str]:
        """Those with limits of their own. Every job has the limits of `all` and `cron` anyway."""
        config = hermes.config()
        own = set(caller.columns) - {"cron"}
        return frozenset(column for column in own if self._settings.limits_of(config, [column]))
