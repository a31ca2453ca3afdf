"""Tells who is behind a turn, and remembers it: Hermes names no platform when a tool is called."""

import logging
import os
import re
import sys
import threading
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from . import hermes, jobs, origins
from .parts import Origin

log = logging.getLogger(__name__)

CAPACITY = 6000

# Narrowest first: a session can be open on two surfaces at once, a turn cannot.
ID_FIELDS = ("turn_id", "task_id", "session_id")

_SIDE_SESSIONS = ("bg_", "preview_")
JOB_SESSION = re.compile(r"cron_(.+)_\d{8}_\d{6}")


@dataclass(frozen=True)
class Caller:
    """`columns` are the keys whose limits apply besides those of `all`, its own platform first."""

    columns: tuple[str, ...] = ()
    # Tells which parts fit as well. They are looked up each time, so an edit reaches a live turn.
    origin: Origin | None = None
    # An ordinary turn of that platform: no subagent, side agent, worker or job.
    plain: bool = False
    # Some of its columns could not be told, so it gets no tool.
    untraced: bool = False


class Callers:
    """Holds the most recently used ids. Every model request renews those of its turn."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._capacity = capacity
        self._lock = threading.Lock()
        self._by_id: OrderedDict[tuple[str, str], Caller] = OrderedDict()
        # Hermes copies the context to the thread that serves a script's tool calls.
        self._enclosing: ContextVar[Caller | None] = ContextVar("caller", default=None)
        self._serves_desktop = False

    def start_session(self, **context: Any) -> None:
        """A backend that Desktop did not launch learns only so that it has such a client."""
        self._serves_desktop |= context.get("platform") == "desktop"

    def start_turn(self, **context: Any) -> None:
        self.of_request(context)

    def start_subagent(self, **context: Any) -> None:
        self._remember({"session_id": context.get("child_session_id")}, self._child(context))

    def of_request(self, context: Mapping[str, Any]) -> Caller:
        # Compression gives a turn another session id, which no longer tells who started it.
        caller = self._recall({"turn_id": context.get("turn_id")}) or self._identify(context)
        self._remember(context, caller)
        return caller

    def of_call(self, ids: Mapping[str, Any]) -> Caller:
        # A call from a script has no turn id, and two surfaces can share its task id.
        return (
            self._recall({"turn_id": ids.get("turn_id")})
            or self._enclosing.get()
            or self._recall(ids)
            or _stranger()
        )

    @contextmanager
    def calling(self, caller: Caller) -> Iterator[None]:
        token = self._enclosing.set(caller)
        try:
            yield
        finally:
            self._enclosing.reset(token)

    def _identify(self, context: Mapping[str, Any]) -> Caller:
        platform, session = (str(context.get(key) or "") for key in ("platform", "session_id"))
        self.start_session(platform=platform)
        if not platform:
            return Caller()
        if platform == "subagent":
            return self._recall(context) or self._child(context)
        if platform == "cron":
            return _job(session)
        sender = str(context.get("sender_id") or "")
        is_side_agent = session.startswith(_SIDE_SESSIONS)
        origin = origins.of_turn(platform, sender, in_background=is_side_agent)
        if is_side_agent:
            return Caller((platform, *self._side_agents_starters(platform)), origin)
        return Caller((platform,), origin, plain=not os.environ.get("HERMES_KANBAN_TASK"))

    def _side_agents_starters(self, platform: str) -> tuple[str, ...]:
        """Desktop's side agents call themselves `tui`, or `cli` in its worker for commands."""
        if platform not in ("cli", "tui"):
            return ()
        if os.environ.get("HERMES_DESKTOP") and not os.environ.get("HERMES_DESKTOP_TERMINAL"):
            return ("desktop",)
        if Path(sys.argv[0]).stem == "slash_worker":
            return ("tui", "desktop")
        return ("desktop",) if self._serves_desktop else ()

    def _child(self, context: Mapping[str, Any]) -> Caller:
        turn, session = context.get("parent_turn_id"), context.get("parent_session_id")
        return replace(self.of_call({"turn_id": turn, "session_id": session}), plain=False)

    def _remember(self, ids: Mapping[str, Any], caller: Caller) -> None:
        with self._lock:
            for key in _keys(ids):
                self._by_id[key] = caller
                self._by_id.move_to_end(key)
            while len(self._by_id) > self._capacity:
                self._by_id.popitem(last=False)

    def _recall(self, ids: Mapping[str, Any]) -> Caller | None:
        with self._lock:
            for key in _keys(ids):
                if key in self._by_id:
                    self._by_id.move_to_end(key)
                    return self._by_id[key]
        return None


def _job(session: str) -> Caller:
    """A run that does not name its job could be any of those that were noted."""
    named = JOB_SESSION.fullmatch(session)
    try:
        makers = [jobs.makers(job) for job in ([named[1]] if named else jobs.noted())]
    except Exception:
        log.exception("Toolboard: cannot tell who made this job; withholding every tool")
        return Caller(("cron",), untraced=True)
    origin = Origin("cron", job=named[1] if named else "")
    return Caller(("cron", *sorted(set().union(*makers) - {"cron"})), origin)


def _stranger() -> Caller:
    """Work whose turn is not known may still run in a chat's session."""
    try:
        platform = hermes.session("PLATFORM")
    except Exception:
        return Caller()
    return Caller((platform,), origins.of_turn(platform)) if platform else Caller()


def _keys(ids: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, str(ids[name])) for name in ID_FIELDS if ids.get(name)]
