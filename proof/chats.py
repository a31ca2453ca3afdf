"""Plays several people and chats against one real gateway, step by step.

Like `drive.py` it shares a network namespace with Hermes, reads its scenario from standard input
and prints what the model saw.
"""

import json
import os
import re
import shutil
import sys
import threading
import time
import urllib.request
from collections import defaultdict
from pathlib import Path

from drive import HERMES, Process, raise_loopback, running, wait_for, wait_until_started
from mock_server import PATIENCE_SECONDS, MockServer, Scripts, prompt_for, tools_in
from wire import Call, Json


class ChatServer(MockServer):
    """A session may follow one script after another: the last that was named is the one.

    Hermes' own review of a turn follows the script `review`.
    """

    def __init__(self, port: int, scripts: Scripts, held: list[str]) -> None:
        super().__init__(port, scripts, together=[""])
        self.begun: defaultdict[str, threading.Event] = defaultdict(threading.Event)
        self.released = {name: threading.Event() for name in held}

    def script_in(self, body: Json) -> str | None:
        said = [message for message in body["messages"] if message["role"] == "user"]
        if "Review the conversation above" in str(said[-1]):
            return "review"
        return next(reversed(re.findall(r"proof-script-(\w+)", json.dumps(said))), None)

    def next_call(self, name: str, endpoint: str, body: Json) -> Call | None:
        if self.finished[name].is_set():
            return None
        messages, prefix = body["messages"], f"call_{name}_"
        results = [m["content"] for m in messages if m.get("tool_call_id", "").startswith(prefix)]
        heard = json.dumps(messages[1:])
        self.transcripts[name] = {**tools_in(endpoint, body), "results": results, "heard": heard}
        self.begun[name].set()
        if name in self.released:
            self.released[name].wait(PATIENCE_SECONDS)
        if len(results) < len(self.scripts[name]):
            return Call(f"{prefix}{len(results)}", *self.scripts[name][len(results)])
        self.finished[name].set()
        return None


class Steps:
    """A step of a scenario is a method's name and its arguments."""

    def __init__(self, server: ChatServer, gateway: Process) -> None:
        self._server, self._gateway = server, gateway
        self.answers: list[str] = []

    def say(self, user: int, chat: int, topic: int | None, text: str) -> None:
        place: Json = {"chat": {"id": chat, "type": "private" if chat > 0 else "supergroup"}}
        if topic:
            place |= {"message_thread_id": topic, "is_topic_message": True}
        sender = {"id": user, "is_bot": False, "first_name": f"User {user}"}
        self._server.write_on_telegram(text, **place, **{"from": sender})

    def post(self, route: str) -> None:
        request = urllib.request.Request(
            f"http://127.0.0.1:{os.environ['WEBHOOK_PORT']}/webhooks/{route}",
            json.dumps({"text": prompt_for(route)}).encode(),
            {"X-Gitlab-Token": os.environ["WEBHOOK_SECRET"], "X-Request-ID": route},
        )
        urllib.request.urlopen(request, timeout=PATIENCE_SECONDS).close()

    def begun(self, script: str) -> None:
        wait_for(self._server.begun[script], self._gateway)

    def release(self, script: str) -> None:
        self._server.released[script].set()

    def finished(self, script: str) -> None:
        wait_for(self._server.finished[script], self._gateway)

    def answered(self, pattern: str) -> None:
        """Waits for the bot's next message that matches."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            text = self._server.replies.get(timeout=max(0, deadline - time.monotonic()))
            print(f"The bot said: {text}", file=sys.stderr)
            if re.search(pattern, text):
                return self.answers.append(text)

    def move(self, source: str, target: str) -> None:
        """Each path is absolute, or relative to the home."""
        home = Path(os.environ["HERMES_HOME"])
        shutil.move(home / source, home / target)

    def save(self, config: str) -> None:
        shutil.move(config, Path(os.environ["HERMES_HOME"], "config.yaml"))


def main(scenario: Json) -> None:
    if scenario["isolated"]:
        raise_loopback()
    held = [script for action, script, *_ in scenario["steps"] if action == "release"]
    server = ChatServer(scenario["port"], scenario["scripts"], held)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with running(*HERMES, "gateway", "run") as gateway:
        wait_for(server.polled, gateway)
        wait_until_started()
        steps = Steps(server, gateway)
        for action, *arguments in scenario["steps"]:
            print(f"Step: {action} {arguments}", file=sys.stderr)
            getattr(steps, action)(*arguments)
        for script in server.scripts:
            steps.finished(script)
    json.dump({"transcripts": server.transcripts, "printed": steps.answers}, sys.stdout)


if __name__ == "__main__":
    main(json.load(sys.stdin))
