"""Reads `.env` or auth.json, or says why it cannot."""

import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

_MAX_BYTES = 2 * 2**20


@dataclass(frozen=True)
class SmallFile:
    content: bytes = b""
    stamp: str = ""
    fault: Literal["access", "size"] | None = None


def read_small_file(path: Path) -> SmallFile | None:
    try:
        stats = path.stat()
        if stat.S_ISDIR(stats.st_mode):
            return None
        # Password managers mount `.env` as a pipe, and opening one would block.
        if not stat.S_ISREG(stats.st_mode):
            return SmallFile(fault="access")
        if stats.st_size > _MAX_BYTES:
            return SmallFile(fault="size")
        stamp = f"{stats.st_mtime_ns}:{stats.st_size}"
        return SmallFile(path.read_bytes(), stamp)
    except FileNotFoundError:
        return None
    except OSError:
        return SmallFile(fault="access")
