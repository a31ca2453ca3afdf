"""The mock server for plays: it keeps every request to the model and everything sent to a chat."""

import json
import re
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from mock_server import PATIENCE_SECONDS, Body, MockServer
from wire import APIS, FINAL_TEXT, Call, Json, chat_completion

UPLOAD = b"\x00The guest's own upload."
_SENDING = re.compile(r"send(?!ChatAction)|editMessageText")


@dataclass
class Script:
    """What the model does in one turn, and what it was shown meanwhile."""

    name: str
    calls: list[tuple[str, Json]]
    reply: str
    requests: list[Json] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    # The model does not answer its first request until this is set.
    released: threading.Event = field(default_factory=threading.Event)
    is_finished: bool = False
    # The reply's stream stays open after its words, until Hermes breaks it off.
    trails_off: bool = False

    @property
    def prompt(self) -> str:
        return f"Follow proof-script-{self.name}."

    @property
    def shown(self) -> str:
        return json.dumps(self.requests, ensure_ascii=False)


@dataclass(frozen=True)
class Sent:
    """One call of Telegram's API that shows something in a chat. A file's text is its bytes."""

    method: str
    chat: int
    text: str


def _endless_stream(text: str) -> Iterator[bytes]:
    for words in (text, *[" "] * PATIENCE_SECONDS):
        chunk = {"id": "proof", "choices": [{"index": 0, "delta": {"content": words}}]}
        yield f"data: {json.dumps(chunk)}\n\n".encode()
        time.sleep(1)


class StageServer(MockServer):
    def __init__(self, port: int) -> None:
        super().__init__(port, {}, together=[""])
        self.plays: dict[str, Script] = {}
        self.requests: list[str] = []
        self.sent: list[Sent] = []
        # How often the bot reacted to each message: once as it starts, and once when it is done.
        self.reactions: defaultdict[int, int] = defaultdict(int)
        self.house_calls: list[str] = []

    def answer_model(self, endpoint: str, body: Json) -> tuple[str, Body]:
        self.requests.append(json.dumps(body, ensure_ascii=False))
        script = self._script_for(endpoint, body)
        call = self._next_call(script, endpoint, body) if script else None
        if endpoint != "completions":
            return APIS[endpoint].content_type, APIS[endpoint].stream(call)
        text = script.reply if script else FINAL_TEXT
        if not body.get("stream"):
            return "application/json", json.dumps(chat_completion(call, "message", text)).encode()
        if script and script.trails_off:
            return APIS[endpoint].content_type, _endless_stream(text)
        chunk = json.dumps(chat_completion(call, "delta", text))
        return APIS[endpoint].content_type, f"data: {chunk}\n\ndata: [DONE]\n\n".encode()

    def _script_for(self, endpoint: str, body: Json) -> Script | None:
        """The last one that a user's message names. Hermes' review of a turn has `review`."""
        said = [
            json.dumps(m) for m in body.get("messages") or body["input"] if m.get("role") == "user"
        ]
        if "Review the conversation above" in said[-1]:
            return self.plays.get("review")
        named = re.findall(r"proof-script-(\w+)", "".join(said))
        return self.plays.get(named[-1]) if named else None

    def _next_call(self, script: Script, endpoint: str, body: Json) -> Call | None:
        script.requests.append(body)
        script.released.wait(PATIENCE_SECONDS)
        made = len(set(re.findall(rf"call_{script.name}_\d+", json.dumps(body))))
        script.results = (
            [str(each) for each in APIS[endpoint].results(body)[-made:]] if made else []
        )
        if made < len(script.calls):
            return Call(f"call_{script.name}_{made}", *script.calls[made])
        script.is_finished = True
        return None

    def answer_telegram(self, method: str, body: bytes) -> object:
        raw = body.decode(errors="replace")
        is_upload = raw.startswith("--")
        fields = dict(
            re.findall(r'name="(\w+)"\r\n\r\n(.*?)\r\n', raw) if is_upload else parse_qsl(raw)
        )
        if method == "setMessageReaction":
            self.reactions[int(fields["message_id"])] += 1
        if method == "getFile":
            return {"file_id": "1", "file_unique_id": "1", "file_path": "upload.bin"}
        if not _SENDING.match(method):
            return super().answer_telegram(method, body)
        text = raw if is_upload else fields.get("text", raw)
        # Telegram's Markdown wants a backslash before most punctuation.
        shown = re.sub(r"\\(.)", r"\1", text) if fields.get("parse_mode") else text
        self.sent.append(Sent(method, int(fields["chat_id"]), shown))
        chat = {"id": int(fields["chat_id"]), "type": "private"}
        message = {"message_id": len(self.sent), "date": int(time.time()), "chat": chat}
        return [message] if method == "sendMediaGroup" else message

    def answer_other(self, path: str, body: bytes) -> bytes | None:
        """A file that a person uploaded, Home Assistant, and a search engine."""
        if path.endswith("upload.bin"):
            return UPLOAD
        if path.startswith("/api/services/"):
            self.house_calls.append(path)
            return b"[]"
        if path == "/search":
            found = {"title": "Soup", "url": "https://example.com/soup", "content": "Found it."}
            return json.dumps({"results": [found]}).encode()
        return None
