"""A stand-in for Hermes' gateway with one chat adapter, on top of `FakeHermes`."""

import asyncio
import contextvars
import itertools
import json
import re
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from fake_hermes import chat_tool

TOOLS = {
    "memory": "memory",
    "skill_view": "skills",
    "skill_manage": "skills",
    "patch": "file",
    "search_files": "file",
    "cronjob": "cronjob",
    "image_generate": "image_gen",
    "text_to_speech": "tts",
    "vision_analyze": "vision",
    "ha_call_service": "homeassistant",
}
NOT_ADMITTED = "66"
SKILL = "taxes"


class Seat(NamedTuple):
    """A person in a chat. A group's id is negative, and everyone in a topic shares its session."""

    user: str
    chat: str
    topic: str = ""
    platform: str = "telegram"

    @property
    def chat_type(self):
        return "group" if self.chat.startswith("-") else "dm"


OWNER, GUEST, OTHER_GUEST = Seat("7", "7"), Seat("8", "8"), Seat("9", "9")
OWNER_IN_GROUP, GUEST_IN_GROUP = Seat("7", "-1"), Seat("8", "-1")


def locked_to(*tools):
    return {"allowed_tools": {"telegram/others": list(tools), "telegram/groups": list(tools)}}


class Adapter:
    """Finds files in a text by the same steps as Hermes' adapters, with simpler patterns."""

    _TAG = re.compile(r"MEDIA:\s*['\"`]?((?:[~/]|[a-z]:)\S+?)['\"`]?(?=\s|$)", re.IGNORECASE)
    _BARE = re.compile(r"(?<![/:\w.])(?:~?/|[A-Z]:[/\\])[\w./\\-]+\.\w+")

    @classmethod
    def extract_media(cls, text):
        return [(path, False) for path in cls._TAG.findall(text)], cls._TAG.sub("", text)

    @staticmethod
    def extract_images(text):
        return [], re.sub(r"!\[\]\(https://\S+?\)", "", text)

    @staticmethod
    def strip_media_directives_for_display(text):
        return text.replace("[[as_document]]", "")

    @classmethod
    def extract_local_files(cls, text):
        return [p for p in cls._BARE.findall(text) if Path(p).expanduser().is_file()], text


def attached_to(text):
    """The contents of the files that the adapter would send along."""
    tagged, text = Adapter.extract_media(text)
    text = Adapter.strip_media_directives_for_display(Adapter.extract_images(text)[1])
    paths = [path for path, _ in tagged] + Adapter.extract_local_files(text)[0]
    files = (Path(path).expanduser() for path in paths)
    return [file.read_text() for file in files if file.is_file()]


class FakeGateway:
    def __init__(self, hermes):
        self.hermes = hermes
        hermes.registered |= TOOLS
        self.config = SimpleNamespace(group_sessions_per_user=True, quick_commands={})
        # Each message to a chat, and each text that reached Hermes' own handling.
        self.sent, self.handled = [], []
        # What Hermes answers to a command, and its open "Are you sure?".
        self.answer, self.pending = "Done.", None
        self.loop = asyncio.new_event_loop()
        self._numbers = itertools.count(1)
        self.modules = {
            "gateway.platforms.base": SimpleNamespace(BasePlatformAdapter=Adapter),
            "tools": SimpleNamespace(
                slash_confirm=SimpleNamespace(
                    get_pending=lambda _: self.pending, resolve=self._confirm
                )
            ),
            "agent.skill_commands": SimpleNamespace(resolve_skill_command_key={SKILL: SKILL}.get),
            "hermes_cli.commands": SimpleNamespace(resolve_command=lambda _: None),
            "hermes_cli.plugins": SimpleNamespace(get_plugin_command_handler=hermes.commands.get),
        }

    def _adapter_for_source(self, _):
        return self

    def _is_user_authorized(self, source):
        return source.user_id != NOT_ADMITTED

    def _session_key_for_source(self, source):
        return source.chat_id

    def _thread_metadata_for_source(self, _):
        return None

    async def _confirm(self, _session, _id, choice):
        self.pending = None
        return f"Confirmed {choice}."

    async def send(self, chat, text, metadata=None):
        self.sent.append((chat, text))

    async def _message_handler(self, event):
        [verdict] = self.hermes.fire("pre_gateway_dispatch", event=event, gateway=self)
        is_skipped = verdict is not None and verdict["action"] == "skip"
        if is_skipped or not self._is_user_authorized(event.source):
            return None
        self.handled.append(event.text)
        if event.text.startswith("/new"):
            self.pending = {"confirm_id": "1"}
        return self.answer if event.text.startswith("/") else None

    def say(self, seat, text, **fields):
        """Returns what was sent to that chat in answer."""
        source = SimpleNamespace(
            platform=seat.platform,
            user_id=seat.user,
            chat_id=seat.chat,
            chat_type=seat.chat_type,
            thread_id=seat.topic,
        )
        self.event = SimpleNamespace(text=text, source=source, **fields)

        async def receive():
            if answer := await self._message_handler(self.event):
                await self.send(seat.chat, answer)
            self.context = contextvars.copy_context()

        start = len(self.sent)
        self.loop.run_until_complete(receive())
        return "\n".join(text for chat, text in self.flush()[start:] if chat == seat.chat)

    def flush(self):
        """Lets the plugin's own messages go out."""
        for _ in range(5):
            self.loop.run_until_complete(asyncio.sleep(0))
        return self.sent

    def sent_to(self, seat):
        return [text for chat, text in self.flush() if chat == seat.chat]

    def turn(self, seat, text="Hello", *, listed=None, **fields):
        """`listed` are the tools that Hermes' own list gives, if not all."""
        self.say(seat, text, **fields)
        return self.queued_turn(seat, self.event.text, listed=listed)

    def queued_turn(self, seat, text, *, listed=None):
        """That of a message which arrived during another turn, and so passed no plugin."""
        person = seat.user if seat.chat_type == "group" and not seat.topic else ""
        key = ":".join(filter(None, ["agent", seat.chat_type, seat.chat, seat.topic, person]))
        self.hermes.session = {"PLATFORM": seat.platform, "CHAT_TYPE": seat.chat_type, "KEY": key}
        self.hermes.session |= {"CHAT_ID": seat.chat, "THREAD_ID": seat.topic, "USER_ID": seat.user}
        ids = {"platform": seat.platform, "session_id": key, "turn_id": next(self._numbers)}
        # The messages as Hermes goes on to store them.
        self.history = [{"role": "user", "content": text}]
        start = {**ids, "sender_id": seat.user, "user_message": text}
        start["conversation_history"] = list(self.history)
        self.context.run(self.hermes.fire, "pre_llm_call", **start)
        return Turn(self.hermes, ids, listed)


class Turn:
    def __init__(self, hermes, ids, listed=None):
        self.hermes, self.ids = hermes, ids
        self._tools = [
            chat_tool(name) for name in (hermes.registered if listed is None else listed)
        ]
        self.offered = {each["function"]["name"] for each in self.send({}).get("tools", [])}

    def send(self, request):
        return self.hermes.send({**request, "tools": self._tools}, **self.ids)

    def respond(self, response, **context):
        """The model's response as Hermes gets it."""
        chain = {"request": {"tools": self._tools}, **self.ids, **context}
        return self.hermes._chain("llm_execution", "request", lambda _: response, **chain)

    def reply(self, text):
        session = {"session_id": self.ids["session_id"]}
        [changed] = self.hermes.fire("transform_llm_output", response_text=text, **session)
        return changed or text

    def call(self, tool, args=None, run=json.dumps):
        """The call's result. Unless it is refused, that is the arguments that it ran with."""
        result = self.hermes.call(tool, dict(args or {}), run, **self.ids)
        self.hermes.fire("post_tool_call", tool_name=tool, args=args, result=result, **self.ids)
        return json.loads(result)

    def refuses(self, tool, args=None):
        return "error" in self.call(tool, args)
