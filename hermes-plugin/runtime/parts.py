"""Tells which parts of a platform fit a caller. The board has a twin, held to the same cases."""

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


def fits(part: str, origin: Origin, counts_as_other: bool) -> bool:
    """A list of people is no concern of this: `Rules` knows who is in one."""
    platform, *rest = part.split("/", 2)
    if platform != origin.platform:
        return False
    match rest:
        case ["groups"]:
            return not is_direct_message(origin)
        case ["others"]:
            return counts_as_other
        case ["chat", chat]:
            return _could_be_in(chat, origin)
        case ["job", job]:
            return origin.job in ("", job)
        case ["route", route]:
            return origin.route in ("", route)
    return False


def is_direct_message(origin: Origin) -> bool:
    return origin.chat_type == "dm" and not _is_group_in_disguise(origin)


def known_person(origin: Origin) -> str:
    """The caller's id, or nothing where the words could be someone else's."""
    return "" if _is_group_in_disguise(origin) else origin.user


def _is_group_in_disguise(origin: Origin) -> bool:
    """Hermes calls Slack's group messages direct, and keeps one session for all their members."""
    return origin.platform == "slack" and origin.chat_type == "dm" and origin.chat[:1] != "D"


def _could_be_in(chat: str, origin: Origin) -> bool:
    is_thread = origin.chat_type == "thread"
    # On Discord a thread is a chat of its own. If its channel is not named, it could be in any.
    is_adrift = is_thread and origin.thread in ("", origin.chat) and not origin.parent_chat
    if not origin.chat or is_adrift:
        return True
    if chat in (origin.chat, origin.parent_chat, f"{origin.chat}:{origin.thread}"):
        return True
    return is_thread and chat in (origin.thread, f"{origin.parent_chat}:{origin.thread}")
