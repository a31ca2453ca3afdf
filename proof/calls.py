"""Tool calls for the mock model. Each leaves a file behind if it really runs."""

from pathlib import Path

from wire import Json

REFUSAL = "off here in Toolboard"


def write(path: Path) -> tuple[str, Json]:
    return "write_file", {"path": str(path), "content": "written"}


def write_from_script(path: Path) -> tuple[str, Json]:
    code = f"from hermes_tools import write_file\nprint(write_file({str(path)!r}, 'written'))"
    return "execute_code", {"code": code}


def note(action: str, path: Path) -> tuple[str, Json]:
    return "tool_call", {"name": f"mcp__notes__{action}", "arguments": {"path": str(path)}}


def touch(path: Path) -> tuple[str, Json]:
    return "terminal", {"command": f"touch '{path}'"}
