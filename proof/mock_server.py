"""One loopback server that plays a scripted model and Telegram's Bot API."""

import contextlib
import itertools
import json
import queue
import re
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from wire import APIS, Call, Json, chat_completion

PATIENCE_SECONDS = 120
Scripts = dict[str, list[tuple[str, Json]]]
# A whole answer, or the pieces of one that takes its time.
Body = bytes | Iterator[bytes]

_USER = {"id": 7, "is_bot": False, "first_name": "User"}
_BOT = {"id": 1, "is_bot": True, "first_name": "Bot", "username": "proof_bot"}
TELEGRAM_USER = str(_USER["id"])


def prompt_for(script: str) -> str:
    """A conversation whose first message is this follows that script."""
    return f"Follow proof-script-{script}."


def tools_in(endpoint: str, body: Json) -> Json:
    """What a transcript says of a request."""
    listed = APIS[endpoint].tools(body)
    tools = {tool.get("name", tool.get("type")): tool.get("description") for tool in listed}
    return {
        "endpoint": endpoint,
        "tools": tools,
        "size": len(json.dumps(listed)),
        "keys": list(body),
    }


class MockServer(ThreadingHTTPServer):
    """Makes each script's calls in order, offered or not, and notes what Hermes sent."""

    def __init__(self, port: int, scripts: Scripts, together: list[str]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.scripts = scripts
        self.transcripts: dict[str, Json] = {}
        self.finished = {name: threading.Event() for name in scripts}
        self.polled = threading.Event()
        self._together = together
        self._all_started = threading.Barrier(len(together), timeout=PATIENCE_SECONDS)
        self._updates: queue.Queue[Json] = queue.Queue()
        self._numbers = itertools.count(1)
        self.replies: queue.Queue[str] = queue.Queue()

    def answer_model(self, endpoint: str, body: Json) -> tuple[str, Body]:
        api = APIS[endpoint]
        script = self.script_in(body)
        call = self.next_call(script, endpoint, body) if script else None
        if endpoint == "completions" and not body.get("stream"):
            return "application/json", json.dumps(chat_completion(call, "message")).encode()
        return api.content_type, api.stream(call)

    def answer_other(self, path: str, body: bytes) -> bytes | None:
        """For an address that is neither the model's nor Telegram's. None is a 404."""
        return None

    def script_in(self, body: Json) -> str | None:
        named = re.search(r"proof-script-(\w+)", json.dumps(body))
        return named[1] if named else None

    def next_call(self, name: str, endpoint: str, body: Json) -> Call | None:
        api = APIS[endpoint]
        if self.finished[name].is_set():
            return None
        if name not in self.transcripts:
            self.transcripts[name] = tools_in(endpoint, body)
            if name in self._together:
                # No tool is called before every platform is in the middle of its turn.
                self._all_started.wait()
        results = [r if isinstance(r, str) else json.dumps(r) for r in api.results(body)]
        self.transcripts[name]["results"] = results
        if len(results) < len(self.scripts[name]):
            return Call(f"call_{name}_{len(results)}", *self.scripts[name][len(results)])
        self.finished[name].set()
        return None

    def write_on_telegram(self, text: str, **fields: object) -> int:
        """Returns the message's id."""
        number = next(self._numbers)
        message = {**_message(_USER, text), "message_id": number, **fields}
        if text.startswith("/"):
            command = {"type": "bot_command", "offset": 0, "length": len(text.split()[0])}
            message["entities"] = [command]
        self._updates.put({"update_id": number, "message": message})
        return number

    def answer_telegram(self, method: str, body: bytes) -> object:
        if method == "sendMessage":
            self.replies.put(dict(parse_qsl(body.decode()))["text"])
        if method == "getUpdates":
            self.polled.set()
            with contextlib.suppress(queue.Empty):
                return [self._updates.get(timeout=0.5)]
            return []
        if method in ("sendMessage", "editMessageText"):
            return _message(_BOT, "")
        return _BOT if method == "getMe" else True


def _message(sender: Json, text: str) -> Json:
    chat = {"id": _USER["id"], "type": "private"}
    return {"message_id": 1, "date": int(time.time()), "chat": chat, "from": sender, "text": text}


class _Handler(BaseHTTPRequestHandler):
    server: MockServer

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = urlsplit(self.path).path
        endpoint = path.rpartition("/")[2]
        if path.startswith("/bot"):
            answer = {"ok": True, "result": self.server.answer_telegram(endpoint, body)}
            self._reply("application/json", json.dumps(answer).encode())
        elif endpoint in APIS:
            self._reply(*self.server.answer_model(endpoint, json.loads(body)))
        else:
            self._answer_other(path, body)

    def do_GET(self) -> None:
        self._answer_other(urlsplit(self.path).path, b"")

    def _answer_other(self, path: str, body: bytes) -> None:
        data = self.server.answer_other(path, body)
        if data is None:
            self.send_error(404)
        else:
            self._reply("application/json", data)

    def log_message(self, format: str, *args: object) -> None:
        """Hermes probes many addresses for model details; their 404s would bury its output."""

    def _reply(self, content_type: str, data: Body) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        if isinstance(data, bytes):
            self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        for piece in [data] if isinstance(data, bytes) else data:
            self.wfile.write(piece)
