"""Tells which parts of a platform fit a caller. The board has a twin, held to the same cases."""

from collections.abc import Container
from typing import NamedTuple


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


def fits(part: str, origin: Origin, owners: Container[str]) -> bool:
    platform, *rest = part.split("/", 2)
    if platform != origin.platform:
        return False
    match rest:
        case ["groups"]:
            return origin.chat_type != "dm" or _is_group_in_disguise(origin)
        case ["others"]:
            return not origin.user or origin.user not in owners or _is_group_in_disguise(origin)
        case ["chat", chat]:
            return _could_be_in(chat, origin)
        case ["job", job]:
            return origin.job in ("", job)
        case ["route", route]:
            return origin.route in ("", route)
    return False


def _is_group_in_disguise(origin: Origin) -> bool:
    """Hermes calls Slack's group messages direct, and keeps one session for all their members."""
    return origin.platform == "slack" and origin.chat_type == "dm" and origin.chat[:1] != "D"


def _could_be_in(chat: str, origin: Origin) -> bool:
    is_thread = origin.chat_type == "thread"
    # On Discord a thread is a chat of its own, which could lie in any channel.
    is_adrift = is_thread and origin.thread in ("", origin.chat) and not origin.parent_chat
    if not origin.chat or is_adrift:
        return True
    if chat in (origin.chat, origin.parent_chat, f"{origin.chat}:{origin.thread}"):
        return True
    return is_thread and chat in (origin.thread, f"{origin.parent_chat}:{origin.thread}")
