"""Notes what guests did, and what anyone was refused, in `toolboard/activity.jsonl`.

A line says who, where, what and with which outcome. It never holds a message or an argument.
"""

import itertools
import json
import logging
import os
from collections.abc import Mapping
from pathlib import Path

from . import hermes, store
from .verdict import Cause, Verdict

log = logging.getLogger(__name__)

FORMAT = 1
KEPT_ENTRIES = 10_000
# Trimming reads the whole record, so it is done only now and then.
_TRIM_EVERY = 500
_MAX_NAME = 100

_written = itertools.count()


def note(
    verdict: Verdict, name: str, outcome: str, cause: Cause | None = None, home: Path | None = None
) -> None:
    """`outcome` is `ran`, `refused` or `asked`."""
    origin = verdict.caller.person
    entry = {
        "column": verdict.column,
        "chat": origin.chat if origin else "",
        "user": verdict.caller.sender or (origin.user if origin else ""),
        "name": name,
    }
    append(entry, outcome, cause, home)


def append(
    about: Mapping[str, str], outcome: str, cause: Cause | None = None, home: Path | None = None
) -> None:
    """Never raises: a record that cannot be written must not change what a caller gets."""
    entry = {
        "format": FORMAT,
        "at": store.now(),
        **{key: about[key][:_MAX_NAME] for key in ("chat", "user", "name")},
        "column": about["column"],
        "outcome": outcome,
        **({"limit": cause._asdict()} if cause else {}),
    }
    try:
        path = store.folder_in(home or hermes.home(), "activity.jsonl")
        if not path.exists():
            store.make_folder(path.parent)
        _append_line(path, json.dumps(entry).encode())
        if next(_written) % _TRIM_EVERY == 0:
            _trim(path)
    except Exception as error:
        log.warning("Toolboard: cannot note this in the activity record: %s", error)


def _append_line(path: Path, line: bytes) -> None:
    """In one write, so that the lines of several processes do not mix."""
    with open(path, "a+b", buffering=0, opener=store.open_privately) as record:
        size = record.seek(0, os.SEEK_END)
        record.seek(max(size - 1, 0))
        # A line that a crash cut off must not take the next one with it.
        is_cut_off = size > 0 and record.read(1) != b"\n"
        record.write((b"\n" if is_cut_off else b"") + line + b"\n")


def _trim(path: Path) -> None:
    lines = path.read_bytes().splitlines(keepends=True)
    if len(lines) > KEPT_ENTRIES:
        store.write_bytes(path, b"".join(lines[-KEPT_ENTRIES:]))
