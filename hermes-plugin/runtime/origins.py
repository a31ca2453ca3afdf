"""Reads a turn's chat and person from Hermes, and leaves out whatever cannot be relied on."""

import logging
import os
from contextvars import ContextVar, copy_context
from typing import TypeVar

from . import hermes
from .bot import Bot
from .parts import Origin

log = logging.getLogger(__name__)

_Value = TypeVar("_Value")

# The sender and origin of the message being handled, which Hermes hands on to the work it starts.
_MESSAGE: ContextVar[tuple[str, Origin]] = ContextVar("toolboard_message")
# That message's platform, sender and uploaded files, and the bot that received it.
_ARRIVAL: ContextVar[tuple[str, str, tuple[str, ...], Bot | None]] = ContextVar("toolboard_arrival")


def receive(event: object, gateway: object, bot: Bot | None) -> Origin:
    """The origin of a chat message, which is also kept for its turn: Hermes tells a turn less."""

    def told(name: str) -> str:
        return str(hermes.field(event, "source", name) or "")

    platform, sender = hermes.platform_of(event), told("user_id")
    chat_type, thread = told("chat_type"), told("thread_id")
    needed = ["group_sessions_per_user"]
    if thread or told("prospective_thread_id"):
        needed.append("thread_sessions_per_user")
    is_own = chat_type == "dm" or all(hermes.field(gateway, "config", key) for key in needed)
    user = sender if is_own else ""
    origin = Origin(platform, chat_type, told("chat_id"), thread, told("parent_chat_id"), user)
    origin = _webhook(sender) if platform == "webhook" else origin
    _MESSAGE.set((sender, origin))
    _ARRIVAL.set((platform, sender, tuple(hermes.field(event, "media_urls") or ()), bot))
    return origin


def arrival(platform: str, sender: str) -> tuple[tuple[str, ...], Bot | None]:
    """The files that came with this turn's message, and the bot that received it."""
    for its_platform, its_sender, uploads, bot in _values_of(_ARRIVAL):
        if its_platform == platform:
            return uploads if its_sender == sender else (), bot
    return (), None


def of_turn(platform: str, sender: str = "", *, in_background: bool = False) -> Origin:
    """`sender` is whom the agent was built for, if Hermes says so."""
    try:
        if hermes.isolates_plugins():
            return Origin(platform)
        # `/background` work has no session, and the environment may name someone else's.
        if in_background:
            return _received(platform, sender) or Origin(platform)
        return _of_session(platform, sender)
    except Exception:
        log.exception("Toolboard: cannot tell the chat or the person; applying every part")
        return Origin(platform)


def _of_session(platform: str, sender: str) -> Origin:
    # Outside a session Hermes answers from the environment, which describes the chat of whoever
    # launched this process.
    is_inherited = not sender and hermes.session("KEY") == os.environ.get("HERMES_SESSION_KEY")
    if is_inherited or hermes.session("PLATFORM") != platform:
        return Origin(platform)
    chat_type, chat, thread, user = map(
        hermes.session, ("CHAT_TYPE", "CHAT_ID", "THREAD_ID", "USER_ID")
    )
    if platform == "webhook":
        return _webhook(user)
    message = _received(platform, user) if chat_type == "thread" else None
    parent = message.parent_chat if message and message.chat == chat else ""
    is_own = sender in ("", user) and (chat_type == "dm" or _has_own_session(chat, thread, user))
    return Origin(platform, chat_type, chat, thread, parent, user if is_own else "")


def _has_own_session(chat: str, thread: str, user: str) -> bool:
    """Whether the session is this person's alone. Its key then ends in one of the person's ids."""
    key, place = hermes.session("KEY"), f":{chat}:{thread}" if thread else f":{chat}"
    ids = (user, user.partition("@")[0], hermes.session("USER_ID_ALT"))
    return any(key.endswith(f"{place}:{each}") for each in ids if each)


def _webhook(user: str) -> Origin:
    kind, _, route = user.partition(":")
    return Origin("webhook", route=route if kind == "webhook" else "")


def _received(platform: str, sender: str) -> Origin | None:
    messages = _values_of(_MESSAGE)
    found = [Origin(*origin) for by, origin in messages if (by, origin[0]) == (sender, platform)]
    return found[0] if len(found) == 1 else None


def _values_of(ours: ContextVar[_Value]) -> list[_Value]:
    """A routed chat's message reaches the bot's profile, and its turn runs in another. Each has its
    own copy of this plugin, and so of the variable, which is therefore found by name.
    """
    return [value for variable, value in copy_context().items() if variable.name == ours.name]
