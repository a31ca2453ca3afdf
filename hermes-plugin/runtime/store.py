"""Writes the plugin's records in a home's `toolboard` folder, which is private and not for git."""

import contextlib
import json
import os
import threading
import time
from pathlib import Path

_FOLDER = "toolboard"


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
    return os.open(path, flags, 0o600)


def write_record(path: Path, record: object) -> None:
    write_bytes(path, json.dumps(record).encode())


def write_bytes(path: Path, data: bytes) -> None:
    """A reader finds the old file or the new one, never a part."""
    make_folder(path.parent)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with open(draft, "wb", opener=open_privately) as file:
            file.write(data)
        # Windows refuses for as long as a reader has the old record open.
        for pause in (0.01, 0.03, 0.1, 0.3):
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
