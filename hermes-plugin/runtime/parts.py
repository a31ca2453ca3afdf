"""Tells which parts of a platform fit a caller. The board has a twin, held to the same cases."""

from collections.abc import Iterable
from typing import NamedTuple

PART_KINDS = frozenset({"groups", "others", "people", "chat", "job", "route"})

_AT_THIS_MACHINE = frozenset({"cli", "tui", "desktop", "acp"})
_STARTED_BY_HERMES = frozenset({"cron", "curator"})


class Origin(NamedTuple):
    """Where a turn comes from. What is empty is not known, and so could be anything."""

    platform: str
    chat_type: str = ""
    chat: str = ""
    thread: str = ""
    parent_chat: str = ""
    # Empty in a session of several people, where Hermes takes one's words for another's.
    user: str = ""
    job: str = ""
    route: str = ""

    @property
    def is_at_this_machine(self) -> bool:
        return self.platform in _AT_THIS_MACHINE

    @property
    def is_remote(self) -> bool:
        """Whether the caller is in a chat, behind a webhook or a client of the API server."""
        return not self.is_at_this_machine and self.platform not in _STARTED_BY_HERMES

    @property
    def identity(self) -> tuple[str, ...]:
        """Whose files and jobs this caller has: the person's, or else the shared session's."""
        if person := known_person(self):
            return (self.platform, person)
        return (self.platform, self.chat, self.thread, self.route)


def fitting(parts: Iterable[str], origin: Origin, counts_as_other: bool) -> list[str]:
    """The keys that fit. Lists of people are left to `Rules`, which knows who is in one."""
    kinds = {"groups": not is_direct_message(origin), "others": counts_as_other}
    exact = {f"{origin.platform}/{kind}" for kind, fits in kinds.items() if fits}
    # Where the chat, job or route is not known, it could be any.
    any_id: tuple[str, ...] = ()
    for kind, ids in (
        ("chat", _chat_ids(origin)),
        ("job", [origin.job]),
        ("route", [origin.route]),
    ):
        start = f"{origin.platform}/{kind}/"
        exact.update(start + each for each in ids)
        any_id += () if any(ids) else (start,)
    return [part for part in parts if part in exact or part.startswith(any_id)]


def is_direct_message(origin: Origin) -> bool:
    return origin.chat_type == "dm" and not _is_group_in_disguise(origin)


def known_person(origin: Origin) -> str:
    """The caller's id, or nothing where the words could be someone else's."""
    return "" if _is_group_in_disguise(origin) else origin.user


def _is_group_in_disguise(origin: Origin) -> bool:
    """Hermes calls Slack's group messages direct, and keeps one session for all their members."""
    return origin.platform == "slack" and origin.chat_type == "dm" and origin.chat[:1] != "D"


def _chat_ids(origin: Origin) -> list[str]:
    """Each id by which a key can name the caller's chat. There is none if it is not known."""
    is_thread = origin.chat_type == "thread"
    # On Discord a thread is a chat of its own. If its channel is not named, it could be in any.
    is_adrift = is_thread and origin.thread in ("", origin.chat) and not origin.parent_chat
    if not origin.chat or is_adrift:
        return []
    ids = [origin.chat, origin.parent_chat, f"{origin.chat}:{origin.thread}"]
    return [*ids, origin.thread, f"{origin.parent_chat}:{origin.thread}"] if is_thread else ids
