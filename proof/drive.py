"""Starts the mock server and a real Hermes, and holds one conversation per platform.

It is a process of its own so that both can share a network namespace. It reads a scenario
from standard input and prints what the model saw; Hermes' own output goes to standard error.
"""

import contextlib
import json
import os
import socket
import struct
import subprocess
import sys
import threading
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mock_server import PATIENCE_SECONDS, MockServer, prompt_for
from wire import Json

HERMES = ("-m", "hermes_cli.main")
Process = subprocess.Popen[str]
# The backend starts such an agent if there is a script of that name.
SIDE_AGENTS = {
    "background": ("prompt.background", "text", "{}"),
    "slash": ("slash.exec", "command", "/background {}"),
    "preview": ("preview.restart", "url", "{}"),
}


@contextlib.contextmanager
def running(*args: str, piped: bool = False, **env: str) -> Iterator[Process]:
    process = subprocess.Popen(
        [os.environ["HERMES_PYTHON"], *args],
        stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
        stdout=subprocess.PIPE if piped else sys.stderr,
        env={**os.environ, **env},
        encoding="utf-8",
    )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def run_to_end(*args: str) -> None:
    with running(*HERMES, *args) as process:
        if process.wait(PATIENCE_SECONDS):
            sys.exit(f"hermes {args[0]} failed")


def wait_for(event: threading.Event, process: Process) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not event.wait(0.1):
        if process.poll() is not None or time.monotonic() > deadline:
            sys.exit("Hermes ended, or kept the mock server waiting")


def finish_scripts(server: MockServer, process: Process) -> None:
    for finished in server.finished.values():
        wait_for(finished, process)


def drive_cron() -> None:
    """Runs the job called `proof`, which it makes unless the home has jobs."""
    if not Path(os.environ["HERMES_HOME"], "cron", "jobs.json").exists():
        run_to_end("cron", "create", "every 1h", prompt_for("cron"), "--name", "proof")
    run_to_end("cron", "run", "proof")


def drive_backend(server: MockServer, platform: str) -> None:
    """Speaks to the backend of the TUI and the desktop app as those clients do."""
    desktop = {"HERMES_DESKTOP": "1"} if platform == "desktop" else {}
    with running("-m", "tui_gateway.entry", piped=True, **desktop) as process:
        assert process.stdout
        replies = map(json.loads, process.stdout)

        def ask(method: str, **params: str) -> Json:
            request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
            print(json.dumps(request), file=process.stdin, flush=True)
            return dict(next(reply for reply in replies if reply.get("id") == method)["result"])

        session = ask("session.create", source=platform)["session_id"]
        ask("prompt.submit", session_id=session, text=prompt_for(platform))
        for name, (method, key, form) in SIDE_AGENTS.items():
            if name in server.scripts:
                ask(method, session_id=session, **{key: form.format(prompt_for(name))})
        threading.Thread(target=sys.stderr.writelines, args=[process.stdout], daemon=True).start()
        finish_scripts(server, process)


def ask_api_server() -> None:
    port = int(os.environ["API_SERVER_PORT"])
    for _ in range(PATIENCE_SECONDS * 10):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.1)
    request = urllib.request.Request(
        f"http://127.0.0.1:{port}/v1/chat/completions",
        json.dumps({"messages": [{"role": "user", "content": prompt_for("api_server")}]}).encode(),
        {"Authorization": f"Bearer {os.environ['API_SERVER_KEY']}"},
    )
    urllib.request.urlopen(request, timeout=PATIENCE_SECONDS).close()


def wait_until_started() -> None:
    """Telegram is polled before the gateway has started its other profiles."""
    state = Path(os.environ["HERMES_HOME"], "gateway_state.json")
    for _ in range(PATIENCE_SECONDS * 10):
        if json.loads(state.read_bytes())["gateway_state"] == "running":
            return
        time.sleep(0.1)
    sys.exit("The gateway did not finish starting")


def drive_gateway(server: MockServer, scenario: Json) -> list[str]:
    """Returns what was printed or answered between the start and the scripts' first message."""
    platforms = scenario["platforms"]
    with ThreadPoolExecutor() as pool, running(*HERMES, "gateway", "run") as process:
        wait_for(server.polled, process)
        wait_until_started()
        printed = [
            subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8").stdout
            for command in scenario["meanwhile"]
        ]
        for message in scenario["messages"]:
            server.write_on_telegram(message)
            printed.append(server.replies.get(timeout=PATIENCE_SECONDS))
        if "telegram" in platforms:
            server.write_on_telegram(prompt_for("telegram"))
        if "api_server" in platforms:
            pool.submit(ask_api_server).result()
        finish_scripts(server, process)
    return printed


def raise_loopback() -> None:
    """A new network namespace starts with its one interface down."""
    if sys.platform != "linux":
        raise NotImplementedError("only Linux has network namespaces")
    import fcntl

    set_interface_flags, up = 0x8914, 1
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_interface_flags, struct.pack("16sH22x", b"lo", up))


def main(scenario: Json) -> None:
    if scenario["isolated"]:
        raise_loopback()
    platforms = scenario["platforms"]
    server = MockServer(scenario["port"], scenario["scripts"], together=platforms)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    printed = []
    match platforms:
        case ["cli"]:
            run_to_end("chat", "-q", prompt_for("cli"), *scenario["flags"])
        case ["cron"]:
            drive_cron()
        case ["tui" | "desktop" as platform]:
            drive_backend(server, platform)
        case _:
            printed = drive_gateway(server, scenario)
    json.dump({"transcripts": server.transcripts, "printed": printed}, sys.stdout)


if __name__ == "__main__":
    main(json.load(sys.stdin))
