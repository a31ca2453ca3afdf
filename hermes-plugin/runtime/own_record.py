"""Keeps the record of one person's own files, in `toolboard/own-files/<hash of the person>.json`.

On disk it outlasts a restart and a reload of the plugin, and a cron job's process shares it.
"""

import hashlib
import json
import logging
import threading
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from . import disk, hermes, store
from .disk import Stamp

log = logging.getLogger(__name__)

FORMAT = 1
MAX_PEOPLE = 2000
MAX_FILES = 1000
MAX_RUNS = 200


class Run(NamedTuple):
    """A time, in seconds, during which one of the person's tools ran a program."""

    tool: str
    start: float
    end: float


class Owned(NamedTuple):
    # By real path, oldest first. A file is no longer theirs once someone else rewrites it.
    files: Mapping[str, Stamp]
    runs: Sequence[Run]


class OwnRecord:
    def __init__(self, identity: tuple[str, ...]) -> None:
        self._identity = identity
        self._lock = threading.RLock()
        self._owned = Owned({}, ())
        self._read_at: Stamp | None = None

    def read(self) -> Owned:
        with self._lock:
            if (stamp := disk.stamp(self._path)) != self._read_at:
                self._owned, self._read_at = _stored(self._path), stamp
            return self._owned

    def add(self, files: Mapping[str, Stamp], runs: Sequence[Run] = ()) -> None:
        """Also forgets the files that are gone or changed, as Hermes' caches are after a day."""
        with self._lock:
            before = self.read()
            kept = (each for each in before.files.items() if disk.stamp(Path(each[0])) == each[1])
            newest = dict([*kept, *files.items()][-MAX_FILES:])
            self._owned = Owned(newest, [*before.runs, *runs][-MAX_RUNS:])
            try:
                self._write()
            except OSError as error:
                log.warning("Toolboard: cannot note a guest's files for a restart: %s", error)

    def _write(self) -> None:
        store.write_record(self._path, {"format": FORMAT, **self._owned._asdict()})
        if self._read_at is None:
            disk.keep_newest(self._path.parent, MAX_PEOPLE)
        self._read_at = disk.stamp(self._path)

    @cached_property
    def _path(self) -> Path:
        """An id can be any text, so it is not fit to be a file's name."""
        name = hashlib.sha256(json.dumps(self._identity).encode()).hexdigest()
        return store.folder_in(hermes.home(), "own-files") / f"{name}.json"


def _stored(path: Path) -> Owned:
    """A damaged record gives nobody a file."""
    record = store.read_record(path, FORMAT)
    try:
        files = {name: Stamp(*stamp) for name, stamp in record["files"].items()}
        return Owned(files, [Run(str(tool), float(a), float(b)) for tool, a, b in record["runs"]])
    except (AttributeError, KeyError, TypeError, ValueError):
        return Owned({}, ())
