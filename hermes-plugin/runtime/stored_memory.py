"""Takes the owner's stored memory out of a text by its very words, however Hermes frames them."""

from functools import lru_cache
from pathlib import Path

from . import disk, hermes

_FILES = ("MEMORY.md", "USER.md")
# A shorter line could be a word that the guest, or Hermes' own prompt, uses by chance.
_SHORTEST_LINE = 8
_MAX_CHECKED = 50_000


class StoredMemory:
    """Searching every text for every line would be slow, so clean texts are remembered by hash."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = sorted(set(lines), key=len, reverse=True)
        self._clean: set[int] = set()

    def removed_from(self, text: str) -> str:
        if not self._lines or hash(text) in self._clean:
            return text
        if len(self._clean) > _MAX_CHECKED:
            self._clean.clear()
        # Each session has a prompt of its own, but nearly all its pieces are those of the others.
        separator = next((each for each in ("\n\n", "\n") if each in text), None)
        if separator:
            cleaned = separator.join(map(self.removed_from, text.split(separator)))
        else:
            cleaned = text
            for line in [line for line in self._lines if line in text]:
                cleaned = cleaned.replace(line, "[private]")
        if cleaned == text:
            self._clean.add(hash(text))
        return cleaned


def stored_memory() -> StoredMemory:
    """That of the current profile, read anew when its files change.

    Each profile has its own copy of this module, so one answer is enough to keep.
    """
    paths = _files_of(hermes.home())
    return _read(tuple((path, stamp) for path in paths if (stamp := disk.stamp(path))))


@lru_cache(1)
def _files_of(home: Path) -> list[Path]:
    return [home / "memories" / name for name in _FILES]


@lru_cache(1)
def _read(versions: tuple[tuple[Path, disk.Stamp], ...]) -> StoredMemory:
    text = "\n".join(path.read_text("utf-8-sig", "replace") for path, _ in versions)
    lines = [line.strip() for line in text.splitlines()]
    return StoredMemory([line for line in lines if len(line) >= _SHORTEST_LINE])
