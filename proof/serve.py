"""Runs a real `hermes serve` and gateway for the panel's tests, which are outside its namespace.

It runs in Hermes' Python, and answers each line of JSON on standard input with one of the same id.
"""

import contextlib
import importlib
import json
import os
import signal
import socket
import sys
import threading
import time
import urllib.error
import urllib.request

from drive import HERMES, Process, raise_loopback, running
from mock_server import PATIENCE_SECONDS
from wire import Json

PORT = 9119
TOKEN = "proof-token-that-opens-nothing"


def call_route(path: str, method: str = "GET", body: object = None) -> object:
    request = urllib.request.Request(
        f"http://127.0.0.1:{PORT}/api/plugins/toolboard{path}",
        None if body is None else json.dumps(body).encode(),
        {"X-Hermes-Session-Token": TOKEN, "Content-Type": "application/json"},
        method=method,
    )
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        raise OSError(f"{error.code}: {error.read().decode()}") from None


def call_gateway(method: str, params: Json) -> object:
    connect = importlib.import_module("websockets.sync.client").connect
    with connect(f"ws://127.0.0.1:{PORT}/api/ws?token={TOKEN}") as channel:
        channel.send(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
        return next(reply for reply in map(json.loads, channel) if reply.get("id") == 1)["result"]


class Processes(contextlib.ExitStack):
    backend: Process

    def start_backend(self) -> None:
        command = running(*HERMES, "serve", f"--port={PORT}", HERMES_DASHBOARD_SESSION_TOKEN=TOKEN)
        self.backend = self.enter_context(command)
        while self.backend.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", PORT)) == 0:
                    return
            time.sleep(0.1)
        raise OSError("hermes serve ended")

    def start_gateway(self) -> None:
        self.enter_context(running(*HERMES, "gateway", "run"))

    def signal_backend(self, name: str) -> None:
        self.backend.send_signal(signal.Signals[name])

    def signal_boards(self, name: str) -> None:
        """Signals the boards that this backend has started."""
        for child in importlib.import_module("psutil").Process(self.backend.pid).children():
            if any(word.endswith("board/main.cjs") for word in child.cmdline()):
                child.send_signal(signal.Signals[name])


def main(processes: Processes) -> None:
    actions = (call_route, call_gateway, processes.start_backend, processes.start_gateway)
    signals = (processes.signal_backend, processes.signal_boards)
    by_name: Json = {action.__name__: action for action in (*actions, *signals)}
    printing = threading.Lock()

    def answer(request: Json) -> None:
        try:
            reply = {"result": by_name[request["action"]](**request["with"])}
        except Exception as error:
            reply = {"error": str(error)}
        with printing:
            print(json.dumps({"id": request["id"], **reply}), flush=True)

    for line in sys.stdin:
        threading.Thread(target=answer, args=[json.loads(line)], daemon=True).start()


if __name__ == "__main__":
    if os.getpid() != 1:
        sys.exit("Run this in namespaces of its own: it takes a fixed port.")
    raise_loopback()
    with Processes() as started:
        main(started)
