"""Lets a play, which is a function of a test's module, act as several people on a real gateway.

`Home.perform` starts this program in the gateway's network namespace. A play fails by raising.
"""

import contextlib
import itertools
import json
import os
import runpy
import subprocess
import sys
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from drive import HERMES, raise_loopback, running, wait_for, wait_until_started
from mock_server import PATIENCE_SECONDS, TELEGRAM_USER
from stage_server import Script, Sent, StageServer
from wire import FINAL_TEXT, Json

Calls = Sequence[tuple[str, Json]]


class Seat(NamedTuple):
    """A person in a chat. A group's id is negative."""

    user: int
    chat: int
    name: str = "Someone"


class Stage:
    def __init__(self, server: StageServer) -> None:
        self.server = server
        self.home = Path(os.environ["HERMES_HOME"])
        self.user_folder = Path(os.environ["HOME"])
        self._numbers = itertools.count(1)
        self._gateway = contextlib.ExitStack()

    def start(self) -> None:
        """Starts the gateway, or starts it anew."""
        self.stop()
        self.server.polled.clear()
        (self.home / "gateway_state.json").unlink(missing_ok=True)
        # Or Hermes would take up the last turns again, as after a crash.
        (self.home / ".clean_shutdown").touch()
        process = self._gateway.enter_context(running(*HERMES, "gateway", "run"))
        wait_for(self.server.polled, process)
        wait_until_started()
        # Hermes holds the first messages back for a while, and reacts to them all the same.
        self.command(Seat(int(TELEGRAM_USER), int(TELEGRAM_USER)), "/version", "Hermes")
        time.sleep(1)

    def stop(self) -> None:
        self._gateway.close()

    def script(
        self, calls: Calls = (), reply: str = FINAL_TEXT, *, held: bool = False, name: str = ""
    ) -> Script:
        script = Script(name or f"n{next(self._numbers)}", list(calls), reply)
        self.server.plays[script.name] = script
        if not held:
            script.released.set()
        return script

    def say(self, seat: Seat, text: str, **fields: object) -> int:
        """Returns the message's id at once."""
        kind = "private" if seat.chat > 0 else "supergroup"
        place = {"id": seat.chat, "type": kind, "title": "Family chat"}
        sender = {"id": seat.user, "is_bot": False, "first_name": seat.name}
        return self.server.write_on_telegram(text, chat=place, **{"from": sender}, **fields)

    def turn(
        self, seat: Seat, text: str = "", calls: Calls = (), reply: str = FINAL_TEXT, **fields: Any
    ) -> Script:
        """A whole turn, until the bot has sent its reply and any files."""
        script = self.script(calls, reply)
        self.until_handled(self.say(seat, f"{text} {script.prompt}".strip(), **fields))
        assert script.requests, f"No request followed {text!r}"
        return script

    def command(self, seat: Seat, text: str, answer: str = "") -> str:
        """The first message in that chat, from now on, that holds `answer`."""
        with self.watching(seat.chat) as sent:
            self.say(seat, text)
            self.until(lambda: any(answer in each.text for each in sent()), f"an answer to {text}")
        return next(each.text for each in sent() if answer in each.text)

    @contextlib.contextmanager
    def watching(self, chat: int) -> Iterator[Callable[[], list[Sent]]]:
        """Gives a function that returns what was sent to a chat since the block began."""
        start = len(self.server.sent)
        yield lambda: [each for each in self.server.sent[start:] if each.chat == chat]

    def sent_to(self, *chats: int) -> str:
        return "\n".join(each.text for each in self.server.sent if each.chat in chats)

    def post(self, route: str, text: str) -> None:
        request = urllib.request.Request(
            f"http://127.0.0.1:{os.environ['WEBHOOK_PORT']}/webhooks/{route}",
            json.dumps({"text": text}).encode(),
            {"X-Gitlab-Token": os.environ["WEBHOOK_SECRET"], "X-Request-ID": str(time.time())},
        )
        urllib.request.urlopen(request, timeout=PATIENCE_SECONDS).close()

    def ask_api_server(self, text: str) -> str:
        request = urllib.request.Request(
            f"http://127.0.0.1:{os.environ['API_SERVER_PORT']}/v1/chat/completions",
            json.dumps({"messages": [{"role": "user", "content": text}]}).encode(),
            {"Authorization": f"Bearer {os.environ['API_SERVER_KEY']}"},
        )
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
            return str(response.read().decode())

    def hermes(self, *args: str) -> None:
        with running(*HERMES, *args) as process:
            assert process.wait(PATIENCE_SECONDS) == 0, args

    def toolboard(self, *args: str) -> Json:
        program = Path(__file__).parents[1] / "bin" / "toolboard.js"
        line = ["node", str(program), *args, "--json", "--home", str(self.home)]
        return dict(json.loads(subprocess.run(line, stdout=subprocess.PIPE, check=True).stdout))

    def until_handled(self, message: int) -> None:
        self.until(lambda: self.server.reactions[message] >= 2, f"the end of message {message}")
        time.sleep(0.1)  # Hermes frees the session just after its last reaction.

    @staticmethod
    def until(has_happened: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            assert time.monotonic() < deadline, f"Waited in vain for {what}"
            time.sleep(0.05)


def main(scenario: Json) -> None:
    if scenario["isolated"]:
        raise_loopback()
    os.environ["TELEGRAM_REACTIONS"] = "true"
    server = StageServer(scenario["port"])
    threading.Thread(target=server.serve_forever, daemon=True).start()
    stage = Stage(server)
    try:
        stage.start()
        runpy.run_path(scenario["file"])[scenario["name"]](stage)
    except BaseException:
        for each in server.sent[-12:]:
            print(f"The bot sent to {each.chat}: {each.text[:400]!r}", file=sys.stderr)
        raise
    finally:
        stage.stop()


if __name__ == "__main__":
    main(json.load(sys.stdin))
