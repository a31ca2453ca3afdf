"""Tells which local files a caller may read or write.

Each answer is the file's real path, with links resolved. The caller of these methods hands that
path on, so that the path which was checked is the one that is used.
"""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from . import hermes
from .limits import Folders
from .own_files import PersonsFiles

# Resolving every folder for each call would take longer than the call may.
_FOLDERS_KEPT_SECONDS = 2


@dataclass(frozen=True)
class FileAccess:
    has_read_tool: bool
    has_write_tool: bool
    # Whether the file tools work on this machine.
    is_local: bool
    folders: tuple[Folders, ...]
    own: PersonsFiles
    is_withheld: Callable[[str], bool]

    @property
    def reads_anywhere(self) -> bool:
        return self.has_read_tool and not self.folders and self.is_local

    def for_file_tool(self, written: str, *, writing: bool) -> Path | None:
        """For `read_file` and its like, which the caller has: only the folders limit them."""
        # On another machine a link could lead anywhere, and nothing here would show it.
        path = self.resolved(written) if self.is_local else None
        if path is None:
            return None
        is_own = not writing and self._is_own(path)
        return path if is_own or self._is_within_folders(path, writing) else None

    def for_side_door(self, written: str, *, writing: bool = False) -> Path | None:
        """For any other way to a file, which opens only with the file tool that does the same."""
        path = self.resolved(written)
        if path is None or (not writing and self._is_own(path)):
            return path
        has_tool = self.has_write_tool if writing else self.has_read_tool
        if self.is_local:
            return path if has_tool and self._is_within_folders(path, writing) else None
        # The file tools work in a container, so they give nothing that exists on this machine.
        # There Hermes shows an upload under another folder.
        if not writing and (own := self.own.called(path.name)) and self._is_own(own):
            return own if not path.exists() else None
        return path if has_tool and not (self.folders or writing or path.exists()) else None

    def resolved(self, written: str) -> Path | None:
        """As `real_path`, but None on a network share that holds neither the home nor a folder.

        To resolve `//host/share/a`, Windows would sign in to that host as the bot's owner.
        """
        share = _share_of(written)
        if share and not self.reads_anywhere:
            folders = (folder for column in self._real_folders(writing=False) for folder in column)
            if share not in map(_share_of, [str(hermes.home()), *folders]):
                return None
        return real_path(written)

    def _is_own(self, path: Path) -> bool:
        return self.own.holds(path, self.is_withheld)

    def may_read(self, written: str) -> bool:
        return self.for_side_door(written) is not None

    def folders_named(self, *, writing: bool) -> list[str]:
        """As the user wrote them, those folders that lie within every column's."""
        columns = self._real_folders(writing) if self.is_local else []
        named = (pair for folders in columns for pair in folders.items())
        return sorted({name for real, name in named if _is_within(real, columns)})

    def _is_within_folders(self, path: Path, writing: bool) -> bool:
        return _is_within(_as_folder(path), self._real_folders(writing))

    def _real_folders(self, writing: bool) -> list[dict[str, str]]:
        period = int(time.monotonic() / _FOLDERS_KEPT_SECONDS)
        return [_real_folders(each, writing, period) for each in self.folders]


def real_path(written: str) -> Path | None:
    """None for a path that cannot be resolved."""
    # Windows' `realpath` accepts this character, at which the system would cut the path short.
    if "\0" in written:
        return None
    try:
        given = hermes.working_folder() / Path(written).expanduser()
        real = os.path.realpath(given)
        # After a circle of links, `realpath` gives up and leaves the links that follow unresolved.
        return Path(real) if real == str(given) or os.path.realpath(real) == real else None
    except (OSError, ValueError, RuntimeError):
        return None


def _share_of(path: str) -> str | None:
    """The `//host/share` at which a path starts, on Windows only."""
    drive = os.path.normcase(os.path.splitdrive(path)[0])
    return drive if drive.startswith(os.sep) else None


def _as_folder(path: Path) -> str:
    """With a separator at its end, so that `Recipes-old` does not start with `Recipes`."""
    return os.path.normcase(path).rstrip(os.sep) + os.sep


def _is_within(path: str, columns: list[dict[str, str]]) -> bool:
    return all(path in folders or path.startswith(tuple(folders)) for folders in columns)


@lru_cache(256)
def _real_folders(folders: Folders, writing: bool, _period: int) -> dict[str, str]:
    """Each folder's real path, and how the user wrote it.

    A folder that is not absolute would move with the working folder, so it holds nothing.
    """
    names = folders.write if writing else folders.read | folders.write
    absolute = (name for name in names if name.startswith("~") or Path(name).is_absolute())
    return {_as_folder(real): name for name in absolute if (real := real_path(name))}
