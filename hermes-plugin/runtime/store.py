"""Keeps the plugin's records in a home's `toolboard` folder, which is private and not for git."""

import contextlib
import json
import os
import time
from pathlib import Path
from typing import Any

from . import disk

_FOLDER = "toolboard"
_PRIVATE = 0o600


def now() -> int:
    """The time as the records hold it, in milliseconds."""
    return int(time.time() * 1000)


def folder_in(home: Path, name: str) -> Path:
    return home / _FOLDER / name


def make_folder(folder: Path) -> None:
    """`folder` is the `toolboard` folder, or one directly in it."""
    root = folder if folder.name == _FOLDER else folder.parent
    for each in (root, folder):
        each.mkdir(mode=0o700, exist_ok=True)
    if not (ignore := root / ".gitignore").exists():
        ignore.write_text("*\n", encoding="utf-8")


def open_privately(path: str, flags: int) -> int:
    """An `opener` for `open`, by which only this user can read a new file."""
    return os.open(path, flags, _PRIVATE)


def read_record(path: Path, wanted_format: int) -> dict[str, Any]:
    """Empty if the record is missing, damaged or of another format."""
    with contextlib.suppress(OSError, ValueError):
        record = disk.read_json(path)
        if isinstance(record, dict) and record.get("format") == wanted_format:
            return record
    return {}


def write_record(path: Path, record: object) -> None:
    write_bytes(path, json.dumps(record).encode())


def write_bytes(path: Path, data: bytes) -> None:
    make_folder(path.parent)
    disk.replace_file(path, data, _PRIVATE)
