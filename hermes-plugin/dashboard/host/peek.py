"""Reading files that belong to others: whatever is missing, damaged or oversized is absent."""

import json
from pathlib import Path
from typing import Any

_MAX_BYTES = 32 * 2**20


def is_absent(path: Path) -> bool:
    """Not merely out of reach."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def peek_bytes(path: Path, most: int = _MAX_BYTES) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() and path.stat().st_size <= most else None
    except OSError:
        return None


def peek_text(path: Path, most: int = _MAX_BYTES) -> str | None:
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
