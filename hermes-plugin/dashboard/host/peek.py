"""Reading files that belong to others: whatever is missing, damaged or oversized is absent."""

import json
import os
from pathlib import Path
from typing import Any

from . import hermes

MAX_PEEK_BYTES = 32 * 2**20


def peek_bytes(path: Path, most: int = MAX_PEEK_BYTES) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() and path.stat().st_size <= most else None
    except OSError:
        return None


def peek_text(path: Path, most: int = MAX_PEEK_BYTES) -> str | None:
    content = peek_bytes(path, most)
    try:
        return None if content is None else content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None


def parse_json(text: str | bytes | None) -> Any:
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        return None


def peek_json(path: Path) -> Any:
    return parse_json(peek_text(path))


def peek_entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def as_record(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


def as_names(value: object) -> list[str]:
    return [item.strip() for item in as_list(value) if isinstance(item, str) and item.strip()]


def is_running(pid: object, start_time: object = None) -> bool:
    """On Linux, the start tick tells the process from a later one with the same number."""
    if type(pid) is not int or pid <= 0:
        return False
    if os.name == "nt":  # There, signal 0 is Ctrl+C and not a probe.
        exists = hermes.optional("psutil", "pid_exists")
        return bool(exists(pid)) if exists else True
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass  # Another user's process.
    fields = (peek_bytes(Path(f"/proc/{pid}/stat")) or b"").rpartition(b")")[2].split()
    if not fields:
        return True
    return fields[0] != b"Z" and (type(start_time) is not int or int(fields[19]) == start_time)
