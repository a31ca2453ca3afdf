"""Toolboard's own files in a home. Nothing is created before the first write."""

import contextlib
import re
from pathlib import Path

from .messages import DONE, Json, fail, say
from .peek import peek_bytes, peek_entries
from .place import Place
from .replace import replace_file

# No leading dot, so neither `..` nor hidden files; nothing that Windows reads as a drive or path.
_NAME_PART = re.compile(r"[^.\\:\0][^\\:\0]*")


def _is_valid(name: str) -> bool:
    return all(_NAME_PART.fullmatch(part) for part in name.split("/"))


class Store:
    def __init__(self, place: Place) -> None:
        self._top = place.home / "toolboard"

    def read(self, name: str) -> str | None:
        content = peek_bytes(self._top / name) if _is_valid(name) else None
        return None if content is None else content.decode(errors="replace")

    def names(self, folder: str) -> list[str]:
        entries = peek_entries(self._top / folder) if not folder or _is_valid(folder) else []
        return [path.name for path in entries if _is_valid(path.name) and path.is_file()]

    def write(self, name: str, text: str) -> Json:
        if not _is_valid(name):
            return fail("host.notSaved", path=name, cause=say("host.cause.badName"))
        # First, because homes are often kept in git.
        gitignore = self._top / ".gitignore"
        ignored = DONE if gitignore.exists() else _put(gitignore, "*\n")
        return _put(self._top / name, text) if ignored == DONE else ignored

    def remove(self, name: str) -> None:
        if _is_valid(name):
            with contextlib.suppress(OSError):
                (self._top / name).unlink()


def _put(path: Path, text: str) -> Json:
    result = replace_file(path, text.encode(errors="replace"))
    return DONE if isinstance(result, str) else fail("host.notSaved", path=str(path), cause=result)
