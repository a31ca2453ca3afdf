"""Keeps one record per platform of the tools in its last ordinary request."""

import logging
import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import disk, hermes, sighting, store
from .callers import Caller
from .misplaced import PLUGIN_NAME
from .ordinary import is_ordinary
from .request import Json, tools_of
from .yaml_values import value_at

log = logging.getLogger(__name__)

FORMAT = 1
MAX_RECORDS = 64
MAX_AGENTS = 1000

# A client may call its platform anything, and that becomes a file's name.
_PLATFORM = re.compile(r"[a-z0-9_-]{1,40}")
# The settings that select tools. An agent keeps the tools that it was built with, so its request
# is not noted once these have changed.
_SELECTING = (
    ("toolsets",),
    ("platform_toolsets",),
    ("known_builtin_toolsets",),
    ("known_plugin_toolsets",),
    ("custom_toolsets",),
    ("mcp_servers",),
    ("agent", "disabled_toolsets"),
    ("agent", "coding_context"),
    ("memory", "provider"),
    ("context", "engine"),
)
_BUILT_PER_SESSION = ("tui", "desktop", "acp")


class Witness:
    """A record holds for as long as config.yaml, `.env` and the plugins are unchanged. It keeps the
    times of those files and no hash, since a hash of `.env` could give a secret away.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last: dict[str, tuple[object, int | None]] = {}
        self._built_with: dict[object, object] = {}
        self._has_warned = False

    def start(self) -> None:
        self._home = hermes.home()
        self._folder = store.folder_in(self._home, "requests")
        self._config_file, self._env_file = self._home / "config.yaml", self._home / ".env"
        # Hermes reads its plugins, and the CLI's list of toolsets, only as it starts.
        self._plugins = _plugin_stamps(self._home)
        self._at_start = self._setup(hermes.config(), _changed_at(self._env_file))

    def start_session(self, session_id: object = None, **_: Any) -> None:
        setup = self._setup(hermes.config(), _changed_at(self._env_file))
        with self._lock:
            self._first_setup(session_id, setup)

    def note(self, before: Json, after: Json, caller: Caller, context: Mapping[str, Any]) -> None:
        """Never raises: the request matters more."""
        try:
            platform = str(context.get("platform"))
            if _PLATFORM.fullmatch(platform) and is_ordinary(caller, context, self._home):
                with self._lock:
                    self._note(platform, before, after, context)
        except Exception:
            if not self._has_warned:
                log.warning("Toolboard: cannot note the tools of a request", exc_info=True)
            self._has_warned = True

    def _note(self, platform: str, before: Json, after: Json, context: Mapping[str, Any]) -> None:
        stamps = {
            "config.yaml": _changed_at(self._config_file),
            ".env": _changed_at(self._env_file),
        }
        config = hermes.config()
        setup = self._setup(config, stamps[".env"])
        agent = context.get("session_id" if platform in _BUILT_PER_SESSION else "turn_id")
        if setup != (self._at_start if platform == "cli" else self._first_setup(agent, setup)):
            return
        path = self._folder / f"{platform}.json"
        given, sent = tools_of(before), tools_of(after)
        request = (stamps, given, sent)
        # The record's own time tells that another process has replaced it.
        if self._last.get(platform) == (request, _changed_at(path)):
            return
        if platform not in self._last and len(self._last) >= MAX_RECORDS:
            return
        # Set before the write too, so that a write which fails is not tried again.
        self._last[platform] = (request, _changed_at(path))
        record = {
            "format": FORMAT,
            "column": platform,
            "hermes": hermes.version(),
            "stamps": {name: at for name, at in (stamps | self._plugins).items() if at is not None},
            **sighting.describe(given, sent, config),
        }
        if record != _stored(path):
            store.write_record(path, {**record, "at": store.now()})
            disk.keep_newest(self._folder, MAX_RECORDS)
        self._last[platform] = (request, _changed_at(path))

    @staticmethod
    def _setup(config: Mapping[str, Any], env_stamp: int | None) -> object:
        return env_stamp, [value_at(config, *path) for path in _SELECTING]

    def _first_setup(self, agent: object, setup: object) -> object:
        if len(self._built_with) > MAX_AGENTS:
            del self._built_with[next(iter(self._built_with))]
        # Taken out and put back, so that the agent that is forgotten first is the longest idle.
        self._built_with[agent] = first = self._built_with.pop(agent, setup) if agent else setup
        return first


def _changed_at(path: Path) -> int | None:
    """In milliseconds, which is how the board compares it with the file."""
    stamp = disk.stamp(path)
    return stamp.changed_ns // 1_000_000 if stamp else None


def _plugin_stamps(home: Path) -> dict[str, int | None]:
    files = (
        path for name in ("plugin.yaml", "__init__.py") for path in home.glob(f"plugins/*/{name}")
    )
    return {
        path.relative_to(home).as_posix(): _changed_at(path)
        for path in files
        if path.parent.name != PLUGIN_NAME
    }


def _stored(path: Path) -> object:
    return {key: value for key, value in store.read_record(path, FORMAT).items() if key != "at"}
