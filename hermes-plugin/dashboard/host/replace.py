"""Gives a file its whole new text in one step, under the lock that the window also takes."""

import contextlib
import os
import random
import re
import secrets
import stat
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from .access import copy_access
from .messages import Json, cause_of, say
from .processes import is_running

_SCRATCH_NAME = re.compile(r"\.toolboard-(\d+)-[0-9a-f]+\.tmp")
_ABANDONED_AFTER_SECONDS = 10
_PAUSES_SECONDS = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 0)
# Windows' "access denied", "sharing violation" and "lock violation".
_HELD = (5, 32, 33)


def replace_file(
    path: Path,
    content: bytes,
    like: os.stat_result | None = None,
    still_wanted: Callable[[], bool] = lambda: True,
) -> Literal["replaced", "superseded"] | Json:
    """Anything but those two words is why it failed. Without `like`, the file is private."""
    scratch = path.with_name(f".toolboard-{os.getpid()}-{secrets.token_hex(6)}.tmp")
    try:
        _make_folder(path.parent)
        keeps_access = _claim(scratch, path if like else None)
        if keeps_access is None:
            return say("host.cause.busy")
        if cause := _fill(scratch, content, like):
            return cause
        for pause in _PAUSES_SECONDS:
            if not still_wanted():
                return "superseded"
            if not keeps_access:
                return say("host.cause.accessList")
            if _replaces(scratch, path):
                break
            time.sleep(pause)
        else:
            return say("host.cause.held")
    except OSError as error:
        was_swept = isinstance(error, FileNotFoundError) and path.parent.is_dir()
        return say("host.cause.busy") if was_swept else cause_of(error)
    finally:
        _discard(scratch)
    _sync_folder(path.parent)
    return "replaced"


def _replaces(scratch: Path, path: Path) -> bool:
    """False while a reader has the file open on Windows, as Hermes often has for a moment."""
    try:
        scratch.replace(path)
    except OSError as error:
        if getattr(error, "winerror", None) in _HELD:
            return False
        raise
    return True


def _claim(scratch: Path, old: Path | None) -> bool | None:
    """The temporary file is the lock: a writer makes its own, and goes on if it sees no other.

    Tells whether it has the access of the `old` file, or None if the lock was never free.
    """
    deadline = time.monotonic() + 1.5 * _ABANDONED_AFTER_SECONDS
    while time.monotonic() < deadline:
        if _create(scratch) and _is_alone(scratch):
            keeps_access = old is None or copy_access(old, scratch)
            # A copy has the old file's time, and may have been swept away for it.
            with contextlib.suppress(OSError):
                os.utime(scratch)
            if _is_alone(scratch):
                return keeps_access
        _discard(scratch)
        time.sleep(random.uniform(0.005, 0.05))
    return None


def _create(scratch: Path) -> bool:
    """False where the last turn's file is still there: Windows keeps it while another looks."""
    try:
        scratch.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True


def _is_alone(scratch: Path) -> bool:
    return [path for path in scratch.parent.iterdir() if _is_held(path)] == [scratch]


def _is_held(path: Path) -> bool:
    """Whether another writer is using it. One that was abandoned is removed."""
    name = _SCRATCH_NAME.fullmatch(path.name)
    if not name:
        return False
    with contextlib.suppress(FileNotFoundError):
        age = abs(time.time() - path.stat().st_mtime)
        if age < _ABANDONED_AFTER_SECONDS and is_running(int(name[1])):
            return True
        _discard(path)
    return False


def _fill(scratch: Path, content: bytes, like: os.stat_result | None) -> Json | None:
    with scratch.open("r+b") as file:
        file.truncate()
        file.write(content)
        file.flush()
        if like is None:
            _take_owner(scratch, scratch.parent.stat())
        elif _take_owner(scratch, like):
            scratch.chmod(stat.S_IMODE(like.st_mode))
        else:
            return say("host.cause.otherOwner")
        os.fsync(file.fileno())
    return None if scratch.read_bytes() == content else say("host.cause.readBack")


def _take_owner(path: Path, like: os.stat_result) -> bool:
    own = path.stat()
    if sys.platform != "win32" and (own.st_uid, own.st_gid) != (like.st_uid, like.st_gid):
        try:
            os.chown(path, like.st_uid, like.st_gid)
        except OSError:
            return False
    return True


def _make_folder(folder: Path) -> None:
    if not folder.exists():
        _make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _take_owner(folder, folder.parent.stat())


def _sync_folder(folder: Path) -> None:
    # The new text is in place either way, and Windows cannot sync a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
