"""Notes the access settings that a gateway started with, for Toolboard's Access page.

A service or a container can set variables such as `TELEGRAM_ALLOW_ALL_USERS` that are in no file of
the home. The note holds ids, flags and the gateway's PATH, and of keys such as `HASS_TOKEN` only
the names of those that are set. `gateway_note.json` names what may go into it.
"""

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

from . import disk, hermes, store
from .loaded import VERSION, current_tick, remove_at_end

MAX_NOTES = 20
# As deep as `gateway.platforms.telegram.extra.allow_from`.
MAX_DEPTH = 5

_NAMES = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
_VARIABLE = re.compile("|".join(_NAMES["variables"]))
_NOTED_NAME = re.compile("|".join(_NAMES["keys"]))
_NEEDED_BY_TOOLS = re.compile(_NAMES["toolKeys"])
_PRIVATE_NAME = re.compile(f"{_NAMES['secretEnding']}$")
# An open quote or a missing line break in `.env` runs the next variable into this one.
_RUNS_ON = re.compile(f"\n|{_NAMES['secretEnding']}=")

Noted = str | bool | list[str] | None


def leave_note(ctx: hermes.PluginContext) -> None:
    """Hermes tells no plugin that it is in a gateway, so every `hermes gateway` command leaves one.

    Toolboard reads only the note whose process is the one in Hermes' `gateway_state.json`.
    """
    if not any("gateway" in argument for argument in sys.argv):
        return
    tick = current_tick()
    # Containers that share a home can have the same pid.
    path = store.folder_in(hermes.home(), "gateways") / f"{os.getpid()}-{tick or 0}.json"
    secrets = _secrets()
    settings = {
        setting: _without_secrets(value, secrets)
        for setting, value in _access_settings(hermes.config_as_written())
    }
    note = {
        "format": 1,
        "pid": os.getpid(),
        "start_time": {"atMost": tick},
        "startedAt": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "version": VERSION,
        "settings": settings,
    }
    env_file = hermes.home() / ".env"
    noted_stamp = disk.stamp(env_file)
    store.write_record(path, {**note, **_environment()})

    def note_again(**_: object) -> None:
        """Hermes reads `.env` before each turn, and keeps a variable even once its line is gone."""
        nonlocal noted_stamp
        if (stamp := disk.stamp(env_file)) != noted_stamp:
            noted_stamp = stamp
            with contextlib.suppress(OSError):
                store.write_record(path, {**note, **_environment()})

    ctx.register_hook("pre_llm_call", note_again)
    remove_at_end(ctx, path)
    disk.keep_newest(path.parent, MAX_NOTES)  # A gateway that is killed leaves its note behind.


def _environment() -> dict[str, object]:
    filled = (name for name, value in os.environ.items() if value.strip())
    return {
        "variables": _variables(),
        "keysSet": sorted(filter(_NEEDED_BY_TOOLS.fullmatch, filled)),
        "path": _without_secrets(os.environ.get("PATH", os.defpath), _secrets()),
    }


def _variables() -> dict[str, Noted]:
    secrets = _secrets()
    return {
        name: _without_secrets(value, secrets)
        for name, value in os.environ.items()
        if _VARIABLE.fullmatch(name)
    }


def _secrets() -> list[str]:
    values = (value.strip() for name, value in os.environ.items() if _PRIVATE_NAME.search(name))
    return [value for value in values if len(value) >= _NAMES["shortestSecret"]]


def _without_secrets(value: object, secrets: list[str]) -> Noted:
    """None for a value that holds a secret. Numbers become text, so that ids keep every digit."""
    if isinstance(value, bool):
        return value
    items = [str(item).strip() for item in (value if isinstance(value, list) else [value])]
    if any(_RUNS_ON.search(item) or any(secret in item for secret in secrets) for item in items):
        return None
    return items if isinstance(value, list) else items[0]


def _access_settings(section: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, object]]:
    """Each list of ids, flag or policy in the config, by its dotted path."""
    if not isinstance(section, Mapping) or len(path) >= MAX_DEPTH:
        return
    for key, value in section.items():
        inner = (*path, str(key))
        if not _NOTED_NAME.fullmatch(str(key)) and not _VARIABLE.fullmatch(str(key)):
            yield from _access_settings(value, inner)
        elif _is_plain(value):
            yield ".".join(inner), value


def _is_plain(value: object) -> bool:
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, str | int) for item in items)
