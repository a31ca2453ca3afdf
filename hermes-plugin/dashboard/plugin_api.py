"""The side panel's routes: a relay between Hermes' backend and Toolboard's board.

The board is a Node program in `../board`, and it does all the work. The relay starts one board for
each home and passes calls and answers on as lines of JSON. Hermes loads this file as a lone module.
"""

import asyncio
import contextlib
import hashlib
import itertools
import json
import os
import queue
import re
import subprocess
import sys
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import Annotated, Any

import hermes_cli
from fastapi import APIRouter, Body, HTTPException, Response
from hermes_cli.config import load_env
from hermes_constants import get_hermes_home

BUNDLE = Path(__file__).parents[1] / "board"
IDLE_SECONDS = 300.0
PATIENCE_SECONDS = 25.0
PROFILE_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class OutageError(Exception):
    """The board gives no answer. The argument is an `Outage` of shared/contract/relay.ts."""


class Board:
    """One board process. A thread serves each of its pipes, so that no call blocks on one."""

    def __init__(self, command: list[str], variables: dict[str, str], checksums: str) -> None:
        self.checksums = checksums
        self.takes_calls = True
        self._lock = threading.Lock()
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[bytes]] = {}
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            command,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Discarded, because Node's report of a crash could quote a secret into Hermes' log.
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        for serve_pipe in (self._write_calls, self._read_replies):
            threading.Thread(target=serve_pipe, name="toolboard-relay", daemon=True).start()

    def send(self, request: dict[str, Any]) -> Future[bytes] | None:
        """Sends a request. Returns the future of its reply, or None if the process is ending."""
        reply: Future[bytes] = Future()
        # Marked as running, so that a caller who gives up cannot cancel it while a thread answers
        # it.
        reply.set_running_or_notify_cancel()
        with self._lock:
            if not self.takes_calls:
                return None
            number = next(self._numbers)
            self._waiting[number] = reply
            self._outbox.put(f"{number} {json.dumps(request)}\n".encode())
        return reply

    def close(self) -> None:
        """Ends the board's input. The board finishes a save that is under way, and exits."""
        self.takes_calls = False
        self._outbox.put(None)

    def kill(self) -> None:
        self.close()
        self._process.kill()

    def _write_calls(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            while line := self._next_call():
                pipe.write(line)
                pipe.flush()

    def _next_call(self) -> bytes | None:
        """None once the board is closed, or has had nothing to do for `IDLE_SECONDS`."""
        while True:
            with contextlib.suppress(queue.Empty):
                return self._outbox.get(timeout=IDLE_SECONDS)
            with self._lock:
                if not self._waiting:
                    self.close()

    def _read_replies(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                number, _, reply = line.partition(b" ")
                # A wrapper around Node may print lines of its own, and a crash cuts a line short.
                is_reply = number.isdigit() and line.endswith(b"\n")
                if is_reply and (waiting := self._waiting.pop(int(number), None)):
                    waiting.set_result(reply)
        with self._lock:
            self.close()
        for waiting in self._waiting.values():
            waiting.set_exception(OutageError("crashed"))
        self._process.wait()


class Relay:
    def __init__(self) -> None:
        self.home = Path(get_hermes_home()).absolute()
        self.root = self.home.parents[1] if self.home.parent.name == "profiles" else self.home
        # Hermes copies `.env` into its own variables, where a key outlives its line in the file.
        # The board reads the file anew each time, so it gets only the other variables.
        from_file = set(load_env()) - {"PATH"}
        self.variables = {name: text for name, text in os.environ.items() if name not in from_file}
        self.boards: dict[Path, Board] = {}
        self._lock = threading.Lock()

    async def call(self, profile: str, request: dict[str, Any], seconds: float) -> Response:
        """Passes a request to a profile's board, and kills a board that takes over `seconds`."""
        try:
            board, reply = await asyncio.to_thread(self._send, profile, request)
            try:
                body = await asyncio.wait_for(asyncio.wrap_future(reply), seconds)
            except TimeoutError:
                board.kill()
                raise OutageError("hung") from None
        except OutageError as outage:
            # Sent with status 200, because Hermes Desktop gives a panel only the text of an HTTP
            # error.
            body = json.dumps({"outage": str(outage)}).encode()
        return Response(body, media_type="application/json")

    def _send(self, profile: str, request: dict[str, Any]) -> tuple[Board, Future[bytes]]:
        home = self._home_of(profile)
        try:
            checksums = (BUNDLE / "files.sha256").read_text("ascii")
        except (OSError, ValueError):
            raise OutageError("no-board") from None
        with self._lock:
            board = self.boards.get(home)
            if board and board.checksums != checksums:
                board.close()  # The plugin was updated.
            reply = board.send(request) if board else None
            if not board or not reply:
                board = self.boards[home] = self._start(home, checksums)
                reply = board.send(request)
        if not reply:
            raise OutageError("crashed")
        return board, reply

    def _home_of(self, profile: str) -> Path:
        """A profile's home. One backend serves every profile, and Hermes 0.20 leaves the meaning of
        `?profile=` to plugins.
        """
        name = profile.strip().lower()
        if name in ("", "current"):
            return self.home
        if name == "default":
            return self.root
        if PROFILE_NAME.fullmatch(name) and (self.root / "profiles" / name).is_dir():
            return self.root / "profiles" / name
        # Not 404, which the panel takes to mean that the plugin is off.
        raise HTTPException(400, "There is no such profile.")

    def _start(self, home: Path, checksums: str) -> Board:
        if not is_whole(checksums):
            raise OutageError("no-board")
        backend = {
            "pid": os.getpid(),
            "home": str(self.home),
            "folder": str(Path(hermes_cli.__file__).parents[1]),
            "python": sys.executable,
        }
        arguments = [str(BUNDLE / "main.cjs"), str(home), json.dumps(backend)]
        for node in self._places_of_node():
            with contextlib.suppress(OSError):
                return Board([str(node), *arguments], self.variables, checksums)
        raise OutageError("no-node")

    def _places_of_node(self) -> list[Path]:
        """Where to look for Node: Hermes' own copy first, then PATH. Hermes' function for this is
        not used, because it would download one.
        """
        own = [home / folder for home in (self.home, self.root) for folder in ("node/bin", "node")]
        folders = [*own, *map(Path, os.get_exec_path(self.variables))]
        name = "node.exe" if os.name == "nt" else "node"
        programs = [folder / name for folder in folders if folder.is_absolute()]
        return [program for program in programs if os.access(program, os.X_OK)]


def is_whole(checksums: str) -> bool:
    """Whether the bundle's files are as the build listed them, in the format of `sha256sum`."""
    listed = {name: digest for digest, name in re.findall(r"(\w{64})  (\S+)", checksums)}
    try:
        found = {name: hashlib.sha256((BUNDLE / name).read_bytes()).hexdigest() for name in listed}
    except OSError:
        return False
    return "main.cjs" in listed and found == listed


router = APIRouter()
relay = Relay()


@router.get("/place")
async def get_place(version: str = "", profile: str = "") -> Response:
    """The panel's first request, in every release: which config do its requests reach?"""
    return await relay.call(profile, {"version": version}, PATIENCE_SECONDS)


@router.post("/call")
async def post_call(
    request: Annotated[dict[str, Any], Body()], profile: str = "", seconds: float = PATIENCE_SECONDS
) -> Response:
    return await relay.call(profile, request, seconds)
