"""Small steps on files that several of the plugin's records, and its reading of Hermes', share."""

import contextlib
import json
import os
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple


class Stamp(NamedTuple):
    """Tells one version of a file from the next."""

    changed_ns: int
    size: int


def stamp(path: Path) -> Stamp | None:
    """None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return Stamp(status.st_mtime_ns, status.st_size)


def read_json(path: Path) -> Any:
    """None if there is no such file. Raises if the file is damaged."""
    return json.loads(path.read_bytes()) if path.exists() else None


def replace_file(path: Path, data: bytes, mode: int = 0o666) -> None:
    """A reader finds the old file or the new one, never a part."""
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
        # Windows refuses for as long as a reader has the old file open.
        for pause in (0.01, 0.03, 0.1, 0.3):
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_if_possible(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def keep_newest(folder: Path, count: int) -> None:
    """Removes the folder's other files. Another Hermes may be doing so at the same moment."""
    by_age = sorted(folder.iterdir(), key=lambda path: stamp(path) or Stamp(0, 0))
    for path in by_age[:-count]:
        path.unlink(missing_ok=True)
