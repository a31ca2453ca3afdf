"""Notes whose limits a cron job keeps, in `toolboard/jobs/<id>.json`.

A file for each job spares the processes that share a home a lock on one record.
"""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from . import hermes, store
from .settings import name_list

FORMAT = 1
MAX_JOBS = 1000


def makers(job: str) -> frozenset[str]:
    """The columns of those who made or rewrote a job. Raises if its note is damaged."""
    path = _path(job)
    if not path.exists():
        return frozenset()
    record = json.loads(path.read_bytes())
    columns = name_list(record["columns"])
    if record["format"] != FORMAT or columns is None:
        raise ValueError(f"{path} is not of format {FORMAT}")
    return frozenset(columns)


def noted() -> list[str]:
    return [unquote(path.stem) for path in _folder().glob("*.json")]


def note(job: str, columns: Iterable[str]) -> None:
    record = {"format": FORMAT, "job": job, "columns": sorted(makers(job).union(columns))}
    store.write_record(_path(job), record)


def make_room() -> None:
    """Forgets the jobs that are gone. Raises if another could not be noted."""
    store.make_folder(_folder())
    # Listed first, so that a job which is made meanwhile is not taken for one that is gone.
    known = set(noted())
    existing = {str(job["id"]) for job in scheduled()}
    for job in known - existing:
        _path(job).unlink(missing_ok=True)
    if len(known & existing) >= MAX_JOBS or not os.access(_folder(), os.W_OK):
        raise OSError(f"{_folder()} is full or cannot be written")


def scheduled() -> list[Mapping[str, Any]]:
    """Hermes' own jobs."""
    path = hermes.home() / "cron" / "jobs.json"
    found = json.loads(path.read_bytes()) if path.exists() else []
    return list(found["jobs"] if isinstance(found, dict) else found)


def _folder() -> Path:
    return store.folder_in(hermes.home(), "jobs")


def _path(job: str) -> Path:
    return _folder() / f"{quote(job, safe='')}.json"
