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
from .bot import Bot
from .jobs import Maker
from .parts import Origin

log = logging.getLogger(__name__)

CAPACITY = 6000

# The ids by which a caller is remembered, the most exact first. One session can be open on two
# platforms at once, while a turn belongs to one.
ID_FIELDS = ("turn_id", "task_id", "session_id")

_SIDE_SESSIONS = ("bg_", "preview_")
_JOB_SESSION = re.compile(r"cron_(.+)_\d{8}_\d{6}")
# Later releases name the job in the task's id instead.
_JOB_TASK = re.compile(r"cron:(.+):[^:]+")


@dataclass(frozen=True)
class Caller:
    """`columns` are the keys whose limits apply besides those of `all`, its own platform first."""

    columns: tuple[str, ...] = ()
    # The chat and person, which tell the parts of the platform that fit too. The parts are looked
    # up for each request and call, so that an edit of the settings reaches a running turn.
    origin: Origin | None = None
    # An ordinary turn of that platform: no subagent, side agent, worker or job.
    plain: bool = False
    # A cron job whose maker cannot be told, because its note is damaged. It gets no tool.
    untraced: bool = False
    # For a cron job: who made it. There are several if the run does not say which job it is.
    makers: tuple[Maker, ...] = ()
    # Whom Hermes names as the writer. In a shared session that may be wrong, so no limit uses it.
    sender: str = ""
    uploads: tuple[str, ...] = ()
    bot: Bot | None = None
    # Of the tools that open side doors, those in a guest's last request. None before the first.
    offered: frozenset[str] | None = None
    # A message with a `MEDIA:` tag arrived while a tool of this turn ran.
    was_sent_a_tag: bool = False
    # Hermes' own review of a turn that is over, which no person attends.
    is_review: bool = False

    @property
    def person(self) -> Origin | None:
        """Whose work this is: a job's is its maker's."""
        return self.makers[0].origin if len(self.makers) == 1 else self.origin

    @property
    def identity(self) -> tuple[str, ...]:
        return self.person.identity if self.person else ()

    @property
    def could_be_guest(self) -> bool:
        return self.untraced or bool(self.makers) or bool(self.origin and self.origin.is_remote)


class Callers:
    """Remembers callers by their ids, and forgets the longest idle first.

    Every model request renews the ids of its turn, so a running turn is never forgotten.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._capacity = capacity
        self._lock = threading.Lock()
        self._by_id: OrderedDict[tuple[str, str], Caller] = OrderedDict()
        # Hermes copies the context to the thread that serves a script's tool calls.
        self._enclosing: ContextVar[Caller | None] = ContextVar("caller", default=None)
        self._serves_desktop = False
        self._offered: dict[tuple[str, str], frozenset[str] | None] = {}

    def start_session(self, **context: Any) -> None:
        """A backend that Hermes Desktop did not launch learns of that client only by a session."""
        self._serves_desktop |= context.get("platform") == "desktop"

    def start_subagent(self, **context: Any) -> None:
        self._remember({"session_id": context.get("child_session_id")}, self._child(context))

    def of_request(self, context: Mapping[str, Any]) -> Caller:
        # Compression gives a turn another session id, which no longer tells who started it.
        caller = self._recall({"turn_id": context.get("turn_id")}) or self._identify(context)
        self._remember(context, caller)
        return caller

    def update(self, context: Mapping[str, Any], caller: Caller) -> None:
        """Keeps what a request has shown about its caller for the calls that follow."""
        self._remember(context, caller)
        if caller.plain and caller.origin and not caller.is_review:
            self._offered[caller.origin.platform, caller.origin.route] = caller.offered

    def offered_on(self, origin: Origin) -> frozenset[str] | None:
        """For a message that has no request yet: what the last guest's request there offered."""
        return self._offered.get((origin.platform, origin.route))

    def of_session(self, ids: Mapping[str, Any]) -> Caller:
        """For the hook on a finished reply, which names no turn."""
        return self._recall(ids) or _caller_of_session()

    def of_call(self, ids: Mapping[str, Any]) -> Caller:
        # A call from an `execute_code` script has no turn id, and two platforms can share its task
        # id. So the caller of the enclosing call comes before the other ids.
        return (
            self._recall({"turn_id": ids.get("turn_id")})
            or self._enclosing.get()
            or self._recall(ids)
            or _caller_of_session()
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
            return _job(context)
        sender = str(context.get("sender_id") or "")
        is_side_agent = session.startswith(_SIDE_SESSIONS)
        origin = origins.of_turn(platform, sender, in_background=is_side_agent)
        uploads, bot = origins.arrival(platform, sender)
        caller = Caller((platform,), origin, sender=sender, uploads=uploads, bot=bot)
        caller = replace(caller, is_review=hermes.is_reviewing())
        if is_side_agent:
            return replace(caller, columns=(platform, *self._side_agents_starters(platform)))
        return replace(caller, plain=not os.environ.get("HERMES_KANBAN_TASK"))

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


def _job(context: Mapping[str, Any]) -> Caller:
    """A run that does not name its job could be any of them."""
    session, task = (str(context.get(key) or "") for key in ("session_id", "task_id"))
    named = _JOB_SESSION.fullmatch(session) or _JOB_TASK.fullmatch(task)
    job = named[1] if named else ""
    try:
        notes = [jobs.note_of(job)] if job else jobs.all_notes()
    except Exception:
        log.exception("Toolboard: cannot tell who made this job; withholding every tool")
        return Caller(("cron",), untraced=True)
    columns = set().union(*(note.fixed_columns for note in notes)) - {"cron"}
    makers = tuple(dict.fromkeys(note.maker for note in notes if note.maker))
    return Caller(("cron", *sorted(columns)), Origin("cron", job=job), makers=makers)


def _caller_of_session() -> Caller:
    """The caller of work whose turn we never saw. It may still run in a chat's session."""
    try:
        platform = hermes.session("PLATFORM")
    except Exception:
        return Caller()
    return Caller((platform,), origins.of_turn(platform)) if platform else Caller()


def _keys(ids: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, str(ids[name])) for name in ID_FIELDS if ids.get(name)]
