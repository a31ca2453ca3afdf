"""Tells which local files a caller may read or write.

Each answer is the file's real path, with links resolved. The caller of these methods hands that
path on, so that the path which was checked is the one that is used.
"""

import os
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from . import hermes
from .limits import Folders
from .names import Names
from .own_files import PersonsFiles

# Resolving every folder for each call would take longer than the call may.
_FOLDERS_KEPT_SECONDS = 2


@dataclass(frozen=True)
class FileAccess:
    has_read_tool: bool
    has_write_tool: bool
    folders: tuple[Folders, ...]
    own: PersonsFiles

    @property
    def reads_anywhere(self) -> bool:
        return self.has_read_tool and not self.folders and hermes.has_local_files()

    def for_file_tool(self, written: str, *, writing: bool) -> Path | None:
        """For `read_file` and its like, which the caller has: only the folders limit them."""
        # On another machine a link could lead anywhere, and nothing here would show it.
        path = real_path(written) if hermes.has_local_files() else None
        if path is None:
            return None
        is_own = not writing and self.own.holds(path)
        return path if is_own or self._is_within_folders(path, writing) else None

    def for_side_door(self, written: str, *, writing: bool = False) -> Path | None:
        """For any other way to a file, which opens only with the file tool that does the same."""
        path = real_path(written)
        if path is None or (not writing and self.own.holds(path)):
            return path
        has_tool = self.has_write_tool if writing else self.has_read_tool
        if hermes.has_local_files():
            return path if has_tool and self._is_within_folders(path, writing) else None
        # The file tools work in a container, so they give nothing that exists on this machine.
        # There Hermes shows an upload under another folder.
        if not writing and (own := self.own.called(path.name)) and self.own.holds(own):
            return own if not path.exists() else None
        return path if has_tool and not (self.folders or writing or path.exists()) else None

    def may_read(self, written: str) -> bool:
        return self.for_side_door(written) is not None

    def folders_named(self, *, writing: bool) -> list[str]:
        """As the user wrote them, those folders that lie within every column's."""
        named = {name for each in self.folders for name in _names_of(each, writing)}
        return sorted(name for name in named if self.for_file_tool(name, writing=writing))

    def _is_within_folders(self, path: Path, writing: bool) -> bool:
        period = int(time.monotonic() / _FOLDERS_KEPT_SECONDS)
        above = {path, *path.parents}
        return all(above & _real_folders(_names_of(each, writing), period) for each in self.folders)


def real_path(written: str) -> Path | None:
    """None for a path that cannot be resolved."""
    try:
        path = Path(os.path.realpath(hermes.working_folder() / Path(written).expanduser()))
        # After a circle of links, `realpath` gives up and leaves the links that follow unresolved.
        return path if Path(os.path.realpath(path)) == path else None
    except (OSError, ValueError, RuntimeError):
        return None


def _names_of(folders: Folders, writing: bool) -> Names:
    return folders.write if writing else folders.read | folders.write


@lru_cache(256)
def _real_folders(names: Names, _period: int) -> frozenset[Path]:
    """A folder that is not absolute would move with the working folder, so it holds nothing."""
    absolute = (name for name in names if name.startswith("~") or Path(name).is_absolute())
    return frozenset(filter(None, map(real_path, absolute)))
