"""Speaks in a chat through the gateway's own adapter.

Hermes gives a plugin no public way to do so, so this is the one module that needs the gateway's
private methods. Without them there is no `Bot`: a refused command is then answered by a command of
ours, and a question to an owner waits in Toolboard's Activity.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from . import hermes, store
from .yaml_values import value_at

log = logging.getLogger(__name__)

# The message that we are running for a guest, which passes our hook a second time.
_RUNNING: ContextVar[object] = ContextVar("toolboard_running", default=None)
_FORMAT = 1


class Bot:
    """The bot that received one message. Its methods return at once, on any thread."""

    def __init__(self, gateway: Any, source: Any) -> None:
        self._gateway, self._source = gateway, source
        self._loop = asyncio.get_running_loop()
        self._adapter = gateway._adapter_for_source(source)
        self._handle = self._adapter._message_handler
        self._admits = gateway._is_user_authorized
        self._platform = hermes.platform_of({"source": source})
        self._owner_chats: Path = store.folder_in(hermes.home(), "owner-chats.json")
        # Slack keeps the slash for its own commands.
        self.command_prefix = str(getattr(self._adapter, "typed_command_prefix", "") or "/")

    def admits_sender(self) -> bool:
        """Our hook runs before Hermes' own check."""
        return bool(self._admits(self._source))

    def reply(self, text: str) -> None:
        self._start(self._reply(text))

    def send(self, chat: str, text: str, thread: str = "") -> None:
        self._start(
            self._adapter.send(chat, text, metadata={"thread_id": thread} if thread else None)
        )

    def note_owners_chat(self, owner: str, chat: str) -> None:
        chats = self._known_chats()
        if self._chat_of(owner, chats) != chat:
            chats[self._platform] = {**chats.get(self._platform, {}), owner: chat}
            store.write_record(self._owner_chats, {"format": _FORMAT, "chats": chats})

    def tell_owners(self, owners: Iterable[str], text: str) -> None:
        """Not in the home channel, which may be a group."""
        chats = self._known_chats()
        for chat in filter(None, (self._chat_of(owner, chats) for owner in sorted(owners))):
            self.send(chat, text)

    def run_command(self, event: Any, checked: Callable[[str], str], *, confirms: bool) -> None:
        """Has the gateway run a command, and sends its answer as `checked` makes it.

        Left to itself, the adapter would attach any file that the answer names, and many answers
        repeat what the sender wrote earlier. With `confirms`, Hermes' "Are you sure?" is answered
        at once, since one of its choices changes the config for everyone.
        """
        self._start(self._run_command(event, checked, confirms))

    async def _run_command(self, event: Any, checked: Callable[[str], str], confirms: bool) -> None:
        from tools import slash_confirm

        _RUNNING.set(event)
        session = self._gateway._session_key_for_source(self._source)
        before = slash_confirm.get_pending(session)
        answer = await self._handle(event)
        pending = slash_confirm.get_pending(session)
        if confirms and pending and pending != before:
            answer = await slash_confirm.resolve(session, pending["confirm_id"], "once")
        if answer:
            await self._reply(checked(str(answer)))

    async def _reply(self, text: str) -> None:
        place = self._gateway._thread_metadata_for_source(self._source)
        await self._adapter.send(self._source.chat_id, text, metadata=place)

    def _start(self, work: Coroutine[Any, Any, Any]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).add_done_callback(_log_failure)

    def _chat_of(self, owner: str, chats: dict[str, Any]) -> str:
        """On Telegram a person's id is also that of their direct chat."""
        by_id = owner if self._platform == "telegram" and owner.isdecimal() else ""
        return str(value_at(chats, self._platform, owner) or by_id)

    def _known_chats(self) -> dict[str, Any]:
        chats = store.read_record(self._owner_chats, _FORMAT).get("chats")
        return chats if isinstance(chats, dict) else {}


def bot_of(event: object, gateway: object) -> Bot | None:
    try:
        return Bot(gateway, hermes.field(event, "source"))
    except (AttributeError, RuntimeError):
        return None


def is_run_by_us(event: object) -> bool:
    return _RUNNING.get() is event


def is_skill_command(name: str) -> bool:
    """Whether Hermes would load a skill for it. Its own commands and plugins' come first."""
    with contextlib.suppress(ImportError):
        from agent.skill_commands import resolve_skill_command_key
        from hermes_cli.commands import resolve_command
        from hermes_cli.plugins import get_plugin_command_handler

        is_taken = resolve_command(name) or get_plugin_command_handler(name.replace("_", "-"))
        return not is_taken and resolve_skill_command_key(name) is not None
    return False


def _log_failure(work: "Future[Any]") -> None:
    if not work.cancelled() and (error := work.exception()):
        log.error("Toolboard: cannot answer in the chat", exc_info=error)
