"""Writes the plugin's records in a home's `toolboard` folder, which is private and not for git."""

import contextlib
import json
import os
import threading
import time
from pathlib import Path


def folder_in(home: Path, name: str) -> Path:
    return home / "toolboard" / name


def make_folder(folder: Path) -> None:
    for each in (folder.parent, folder):
        each.mkdir(mode=0o700, exist_ok=True)
    if not (ignore := folder.parent / ".gitignore").exists():
        ignore.write_text("*\n", encoding="utf-8")


def write_record(path: Path, record: object) -> None:
    """A reader finds the old record or the new one, never a part."""
    make_folder(path.parent)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        draft.write_text(json.dumps(record), encoding="utf-8")
        # Windows refuses for as long as a reader has the old record open.
        for pause in (0.01, 0.03, 0.1, 0.3):
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
