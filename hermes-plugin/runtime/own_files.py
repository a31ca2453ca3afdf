"""Tells which files are a guest's own: those they uploaded, and those their tools made."""

import json
import re
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from . import disk, hermes
from .own_record import MAX_PEOPLE, OwnRecord, Run

# File systems round a file's time, and take it from a coarser clock.
_CLOCK_SLACK_SECONDS = 0.05

# A search of longer lines could take very long, and none of Hermes' that names a file is one.
_LONGEST_LINE = 2000
# A path in a cache as it stands alone, after a `MEDIA:` tag, or in Hermes' note on an upload.
# It does not start with two slashes, which on Windows would name another machine.
_NAMED_PATH = re.compile(
    r"(?:(?<![\w/])/(?![/\\])|\b[A-Za-z]:[/\\])"
    r"""[^\n"'`]*?cache[/\\][^\n"'`]*?\.\w+(?=[\s"'`\]]|\.\s|$)"""
)
# Hermes gives each upload a name that nobody else can guess.
_UPLOAD_NAME = re.compile(r"[a-z]+_[0-9a-f]{12}\b|doc_[0-9a-f]{12}_")


class PersonsFiles:
    def __init__(self, identity: tuple[str, ...]) -> None:
        self._record = OwnRecord(identity)
        self._last_turn: float | None = None

    def holds(self, path: Path, is_withheld: Callable[[str], bool]) -> bool:
        """Which files a program wrote can be told only by their time, which someone else's may
        share. So those are the person's only while they keep the tool that ran the program.
        """
        stamp = disk.stamp(path)
        if stamp is None:
            return False
        owned, written = self._record.read(), stamp.changed_ns / 1e9
        return owned.files.get(str(path)) == stamp or any(
            run.start <= written <= run.end and not is_withheld(run.tool) for run in owned.runs
        )

    def called(self, name: str) -> Path | None:
        paths = map(Path, self._record.read().files)
        return next((path for path in paths if path.name == name), None)

    def start_turn(self, uploads: Iterable[str], message: str) -> None:
        """An upload that is sent during another turn passes no plugin. It is known by Hermes' note
        in the message, which a guest could forge, so it must also be newer than that other turn.
        """
        self._add(map(Path, uploads))
        if self._last_turn is not None:
            named = _paths_in(message, self._last_turn)
            self._add(path for path in named if _UPLOAD_NAME.match(path.name) and _is_cached(path))
        self._last_turn = time.time()

    def note_output(self, paths: Iterable[str], started: float) -> None:
        """For the paths that a call was told to write."""
        self._add(path for path in map(Path, paths) if _is_newer(path, started))

    def note_result(self, result: object, arguments: str, started: float) -> None:
        """For the files in Hermes' caches that a call names in its result, such as an image."""
        named = (path for text in _texts_of(result) for path in _paths_in(text, started))
        self._add(path for path in named if _is_cached(path) and path.name not in arguments)

    def note_program(self, tool: str, started: float) -> None:
        self._record.add({}, [Run(tool, started - _CLOCK_SLACK_SECONDS, time.time())])

    def _add(self, paths: Iterable[Path]) -> None:
        if files := {str(path.resolve()): stamp for path in paths if (stamp := disk.stamp(path))}:
            self._record.add(files)


class OwnFiles:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._people: OrderedDict[tuple[str, ...], PersonsFiles] = OrderedDict()

    def of(self, identity: tuple[str, ...]) -> PersonsFiles:
        with self._lock:
            files = self._people.pop(identity, None) or PersonsFiles(identity)
            self._people[identity] = files
            if len(self._people) > MAX_PEOPLE:
                self._people.popitem(last=False)
            return files


def _texts_of(result: object) -> Iterator[str]:
    """A result is text, JSON in a text, or data with an image."""
    if isinstance(result, dict | list):
        for each in result.values() if isinstance(result, dict) else result:
            yield from _texts_of(each)
    elif isinstance(result, str) and "cache" in result:
        try:
            yield from _texts_of(json.loads(result))
        except ValueError:
            yield result


def _paths_in(text: str, since: float) -> Iterator[Path]:
    """The files in Hermes' caches that the text may name, and that were written since then."""
    lines = text.splitlines()
    short = (line for line in lines if "cache" in line and len(line) <= _LONGEST_LINE)
    named = (Path(found) for line in short for found in _NAMED_PATH.findall(line))
    return (path for path in named if _is_newer(path, since))


def _is_cached(path: Path) -> bool:
    """Hermes' folders are `cache/images` and the like, or in an older home `image_cache`."""
    root = hermes.default_home_of(hermes.home().resolve())
    real = path.resolve()
    below = real.relative_to(root).parts[:-1] if real.is_relative_to(root) else ()
    return any(folder == "cache" or folder.endswith("_cache") for folder in below)


def _is_newer(path: Path, since: float) -> bool:
    stamp = disk.stamp(path)
    return stamp is not None and stamp.changed_ns / 1e9 >= since - _CLOCK_SLACK_SECONDS
