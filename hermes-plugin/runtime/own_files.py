"""Remembers which files are a guest's own: those they uploaded, and those their tools made.

It lives in memory only. Hermes clears such files out of its caches after a day anyway.
"""

import json
import re
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import hermes

MAX_PEOPLE = 2000
MAX_FILES = 200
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
    def __init__(self) -> None:
        # Each file with its time, since it is no longer theirs once someone else rewrites it.
        self._files: deque[tuple[Path, float]] = deque(maxlen=MAX_FILES)
        # When a program of theirs was running. Which files it wrote cannot be told more exactly.
        self._runs: deque[tuple[float, float]] = deque(maxlen=MAX_FILES)
        self._last_turn: float | None = None

    def holds(self, path: Path) -> bool:
        written = _time_of(path)
        if written is None:
            return False
        is_from_run = any(start <= written <= end for start, end in tuple(self._runs))
        return is_from_run or (path, written) in tuple(self._files)

    def called(self, name: str) -> Path | None:
        return next((path for path, _ in tuple(self._files) if path.name == name), None)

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

    def note_program(self, started: float) -> None:
        self._runs.append((started - _CLOCK_SLACK_SECONDS, time.time()))

    def _add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if (written := _time_of(path)) is not None:
                self._files.append((path.resolve(), written))


class OwnFiles:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._people: OrderedDict[tuple[str, ...], PersonsFiles] = OrderedDict()

    def of(self, identity: tuple[str, ...]) -> PersonsFiles:
        with self._lock:
            self._people[identity] = files = self._people.pop(identity, None) or PersonsFiles()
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
    return (_time_of(path) or 0) >= since - _CLOCK_SLACK_SECONDS


def _time_of(path: Path) -> float | None:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return None
