"""Starts a real gateway, and prints whether it came to poll Telegram or how it ended.

Like `drive.py` it shares a network namespace with Hermes, and reads its scenario from standard
input.
"""

import json
import sys
import threading
import time

from drive import HERMES, raise_loopback, running, wait_until_started
from mock_server import PATIENCE_SECONDS, MockServer
from wire import Json


def main(scenario: Json) -> None:
    if scenario["isolated"]:
        raise_loopback()
    server = MockServer(scenario["port"], {}, together=[""])
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with running(*HERMES, "gateway", "run") as gateway:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while gateway.poll() is None and not server.polled.wait(0.1):
            assert time.monotonic() < deadline, "The gateway neither polled nor ended"
        if server.polled.is_set():
            wait_until_started()
        outcome = "polls" if server.polled.is_set() else f"exit {gateway.returncode}"
    json.dump({"transcripts": {}, "printed": [outcome]}, sys.stdout)


if __name__ == "__main__":
    main(json.load(sys.stdin))
