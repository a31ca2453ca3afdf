"""Has a real gateway write a history, and runs a command while that gateway still runs.

It reads a scenario from standard input, like drive.py, and prints the command's output.
"""

import json
import subprocess
import sys
import threading

from drive import HERMES, finish_scripts, raise_loopback, running, wait_for, wait_until_started
from mock_server import PATIENCE_SECONDS, MockServer, prompt_for
from wire import Json


def await_reply(server: MockServer, word: str) -> None:
    while word not in (reply := server.replies.get(timeout=PATIENCE_SECONDS)):
        print("The bot said:", reply, file=sys.stderr)


def main(scenario: Json) -> None:
    if scenario["isolated"]:
        raise_loopback()
    server = MockServer(scenario["port"], scenario["scripts"], together=["telegram"])
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with running(*HERMES, "gateway", "run") as process:
        wait_for(server.polled, process)
        wait_until_started()
        server.write_on_telegram(prompt_for("telegram"))
        finish_scripts(server, process)
        for message, answer in scenario["afterwards"]:
            if message:
                server.write_on_telegram(message)
            await_reply(server, answer)
        subprocess.run(scenario["command"], check=True)


if __name__ == "__main__":
    main(json.load(sys.stdin))
