"""Reads config.yaml as it is on disk, and replaces it if it is still the one that was read."""

import hashlib
import os
import stat
from dataclasses import dataclass
from pathlib import Path

from .guard import objection
from .messages import DONE, Json, cause_of, fail, present, say
from .peek import peek_text
from .place import Place
from .replace import replace_file
from .rules import MAX_CONFIG_BYTES

_MEBIBYTES = MAX_CONFIG_BYTES // 2**20
_CHANGED: Json = {"kind": "changed-on-disk"}
_NOT_MANAGERS = ("brew", "homebrew")


@dataclass(frozen=True)
class _Content:
    data: bytes = b""
    stats: os.stat_result | None = None

    @property
    def revision(self) -> str:
        return hashlib.sha256(self.data).hexdigest() if self.stats else "missing"

    @property
    def identity(self) -> tuple[int, int] | None:
        return (self.stats.st_ino, self.stats.st_ctime_ns) if self.stats else None


def read_config(place: Place) -> Json:
    path = str(place.config)
    content = _read(place.config)
    if not isinstance(content, _Content):
        return fail("host.cannotRead", path=path, cause=content)
    try:
        text = content.data.decode()
    except UnicodeDecodeError as error:
        line = content.data.count(b"\n", 0, error.start) + 1
        return {**fail("host.notUtf8", path=path, line=line), "line": line}
    cause = _read_only_cause(place)
    return present(
        kind="read",
        text=text,
        exists=content.stats is not None,
        revision=content.revision,
        linkedTo=str(place.config.resolve()) if place.config.is_symlink() else None,
        readOnly=cause and say("host.readOnly", path=path, cause=cause),
    )


def write_config(place: Place, text: str, base_revision: str) -> Json:
    old = _read(place.config)
    if not isinstance(old, _Content) or old.revision != base_revision:
        return _CHANGED

    def is_unchanged() -> bool:
        now = _read(place.config)
        return isinstance(now, _Content) and (now.data, now.identity) == (old.data, old.identity)

    result = _refusal(place, old, text) or replace_file(
        place.config.resolve(), text.encode(), old.stats, is_unchanged
    )
    if isinstance(result, str):
        return DONE if result == "replaced" else _CHANGED
    return fail("host.notSaved", path=str(place.config), cause=result)


def _refusal(place: Place, old: _Content, text: str) -> Json | None:
    if cause := _read_only_cause(place):
        return cause
    if old.stats and old.stats.st_nlink > 1:
        return say("host.cause.hardLinked")
    if len(text.encode(errors="replace")) > MAX_CONFIG_BYTES:
        return say("host.cause.wouldBeTooLarge", mebibytes=_MEBIBYTES)
    # PyYAML refuses the surrogates that stand for bytes which are not UTF-8.
    return objection(old.data.decode(errors="surrogateescape"), text)


def _read(path: Path) -> _Content | Json:
    try:
        stats = path.stat()
        if not stat.S_ISREG(stats.st_mode):
            return say("host.cause.folder" if path.is_dir() else "host.cause.special")
        if stats.st_size > MAX_CONFIG_BYTES:
            return say("host.cause.tooLarge", mebibytes=_MEBIBYTES)
        return _Content(path.read_bytes(), stats)
    except FileNotFoundError:
        if path.is_symlink():
            return say("host.cause.danglingLink", target=str(path.readlink()))
        return _Content()
    except OSError as error:
        return cause_of(error)


def _read_only_cause(place: Place) -> Json | None:
    marker = place.home / ".managed"
    variable = os.environ.get("HERMES_MANAGED", "").strip()
    manager = variable or (peek_text(marker) or "").strip()
    if (variable or marker.exists()) and manager.lower() not in _NOT_MANAGERS:
        return say("host.cause.managed", source="HERMES_MANAGED" if variable else str(marker))
    file = place.config.resolve()
    if not _is_writable(file):
        return say("host.cause.readOnlyFile")
    folder = next(parent for parent in file.parents if parent.exists())
    return None if _is_writable(folder) else say("host.cause.readOnlyFolder", folder=str(folder))


def _is_writable(path: Path) -> bool:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return True  # Missing, or deleted this very moment: either way it is not read-only.
    # Root may write anything, but whoever took the write bits away meant it.
    has_bits = mode & 0o222 != 0 or (os.name == "nt" and stat.S_ISDIR(mode))
    return has_bits and os.access(path, os.W_OK)
