"""Runs the one query on each profile's state.db. Only its counts leave."""

import json
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from .messages import Json, cause_of
from .place import Place

_QUERY = (Path(__file__).parent.parent / "usage.sql").read_text("utf-8")
_ATTEMPTS = 4
_PAUSE_SECONDS = 0.1


@dataclass(frozen=True)
class UsageQuestion:
    since: float
    tools: list[str]


def read_usage(place: Place, question: UsageQuestion) -> list[Json]:
    others = {each.profile: each for each in place.profiles()}
    values = {
        "since": question.since,
        "profile": place.profile,
        "profiles": json.dumps(list(others)),
        "tools": json.dumps(question.tools),
    }
    files = []
    for keeper, each in {place.profile: place, **others}.items():
        path = each.home / "state.db"
        outcome = _count_in(path, {**values, "keeper": keeper})
        files.append({"path": str(path), "isOwn": keeper == place.profile, **outcome})
    return files


def _count_in(path: Path, values: Json) -> Json:
    try:
        if not path.exists():
            return {"kind": "missing"}
        if not path.is_file():
            return {"kind": "rejected", "error": "file is not a database"}
        for _ in range(_ATTEMPTS):
            if outcome := _attempt(path.resolve(), values):
                return outcome
            time.sleep(_PAUSE_SECONDS)
    except OSError as error:
        return {"kind": "unreadable", "cause": cause_of(error)}
    return {"kind": "busy"}


def _attempt(path: Path, values: Json) -> Json | None:
    """Gives nothing if the database changed meanwhile.

    Hermes has it open in this very process, and closing a plain handle would drop Hermes' locks.
    So only SQLite opens a database that is in use.
    """
    log, index, journal = (Path(f"{path}-{suffix}") for suffix in ("wal", "shm", "journal"))
    if log.exists() and index.exists():
        return _query(path, "mode=ro", values)
    # Here `mode=ro` would create those two files and leave them.
    stamp = _stamp_of(path)
    if _has_content(journal):
        return None
    if _has_content(log):
        with tempfile.TemporaryDirectory(prefix="toolboard-usage-") as folder:
            for file in (path, log):
                shutil.copyfile(file, Path(folder, file.name))
            outcome = _query(Path(folder, path.name), "mode=ro", values)
    else:
        outcome = _query(path, "immutable=1", values)
    return outcome if _stamp_of(path) == stamp else None


def _query(path: Path, mode: str, values: Json) -> Json | None:
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True, timeout=0.5)) as database:
            database.text_factory = lambda raw: raw.decode(errors="replace")
            return {"kind": "counted", "rows": [row for (row,) in database.execute(_QUERY, values)]}
    except sqlite3.Error as error:
        return None if "locked" in str(error) else {"kind": "rejected", "error": str(error)}


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _stamp_of(path: Path) -> tuple[int, int, int]:
    stats = path.stat()
    return stats.st_ino, stats.st_size, stats.st_mtime_ns
