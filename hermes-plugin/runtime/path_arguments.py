"""Checks the arguments by which a tool reaches local files, and puts the real paths in their place.

The table says what a tool does with each such argument:
`read` and `write`; `source`, which may also be a link; `link`, which a browser opens;
`text`, from which Hermes attaches the files that it names; and `patch`, whose headers name files.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from . import attachments
from .files import FileAccess, real_path
from .guest_table import FILE_TOOLS, PATH_ARGUMENTS, READ_FILE, WRITE_FILE
from .request import Json
from .verdict import RefusedError, Verdict

_REMOTE = ("http://", "https://", "data:")
_WEB_ADDRESS = re.compile(r"https?://|about:blank$|[\w-]+(\.[\w-]+)*(:\d+)?(/|$)", re.IGNORECASE)
# Hermes reads `file://C:/a.png` as a Windows path, where `urlsplit` takes the drive for a host.
_BEFORE_DRIVE = re.compile(r"^file://(?=[a-z]:)", re.IGNORECASE)
_PATCH_FILE = re.compile(r"\*\*\*\s*(?P<action>Update|Add|Delete)\s+File:\s*(?P<path>.+)")
_PATCH_MOVE = re.compile(r"\*\*\*\s*Move\s+File:\s*(?P<path>.+?)\s*->\s*(?P<to>.+)")
_PATCH_FRAME = re.compile(r"\*\*\*\s*((Begin|End)\s+Patch|End of File)\s*")


@dataclass
class PathCheck:
    """The check of one call. Its methods raise `RefusedError` for a path that is out of reach."""

    tool: str
    verdict: Verdict
    files: FileAccess
    # The real paths that the call is to write whole.
    outputs: list[str] = field(default_factory=list)

    def checked(self, args: Json) -> Json:
        if self.tool in FILE_TOOLS and not self.files.folders:
            if self.tool == WRITE_FILE and (path := real_path(str(args.get("path")))):
                self.outputs.append(str(path))
            return args
        if self.tool == "search_files":
            return self._search(args)
        checks = {
            "read": self._read,
            "write": self._write,
            "source": self._source,
            "link": self._link,
            "text": self._text,
            "patch": self._patch,
        }
        for argument, use in PATH_ARGUMENTS.get(self.tool, {}).items():
            args = _replaced(args, argument.split("."), checks[use])
        return args

    def _read(self, written: str) -> str:
        return str(self._reached(written, writing=False))

    def _write(self, written: str) -> str:
        path = str(self._reached(written, writing=True))
        # A patch leaves most of a file as its owner wrote it.
        self.outputs += [] if self.tool == "patch" else [path]
        return path

    def _source(self, written: str) -> str:
        if written.startswith(_REMOTE) or self.files.reads_anywhere:
            return written
        path = _BEFORE_DRIVE.sub("", written)
        is_file_link = path.lower().startswith("file:")
        return self._read(url2pathname(urlsplit(path).path) if is_file_link else path)

    def _link(self, written: str) -> str:
        """A browser that has opened one local file can go on to any other."""
        if _WEB_ADDRESS.match(written) or self.files.reads_anywhere:
            return written
        raise self._refusal(writing=False)

    def _text(self, written: str) -> str:
        if self.files.reads_anywhere:
            return written
        return attachments.without_attachments(written, self.files.may_read)

    def _patch(self, text: str) -> str:
        lines = text.replace("\r\n", "\n").split("\n")
        # Hermes could break a line at a character where we do not, and find a header after it.
        if any("***" in piece for line in lines for piece in line.splitlines()[1:]):
            raise self._refusal(writing=True)
        return "\n".join(self._patch_header(ln) if ln.startswith("***") else ln for ln in lines)

    def _patch_header(self, line: str) -> str:
        if header := _PATCH_FILE.fullmatch(line):
            return f"*** {header['action']} File: {self._in_header(header['path'])}"
        if move := _PATCH_MOVE.fullmatch(line):
            source, target = (self._in_header(move[end]) for end in ("path", "to"))
            return f"*** Move File: {source} -> {target}"
        if _PATCH_FRAME.fullmatch(line):
            return line
        raise self._refusal(writing=True)

    def _in_header(self, written: str) -> str:
        path = self._write(written.strip())
        if "->" in path or path.splitlines() != [path.strip()]:
            raise self._refusal(writing=True)
        return path

    def _search(self, args: Json) -> Json:
        root = self._reached(str(args.get("path") or "."), writing=False)
        # Hermes splits a path that does not exist at spaces and commas, and searches each piece.
        if not root.exists():
            cause = self.verdict.cause_of_keeping_out(READ_FILE)
            raise RefusedError("There is no such file or folder to search.", cause)
        # The search program would take a pattern that starts with a dash for an option.
        pattern = re.sub("^-", "[-]", str(args.get("pattern") or ""))
        return {**args, "path": str(root), "pattern": pattern}

    def _reached(self, written: str, *, writing: bool) -> Path:
        reach = self.files.for_file_tool if self.tool in FILE_TOOLS else self.files.for_side_door
        path = reach(written, writing=writing)
        if path is None:
            raise self._refusal(writing=writing)
        return path

    def _refusal(self, *, writing: bool) -> RefusedError:
        """It does not repeat the path, since Hermes attaches files that some results name."""
        tool, verb = (WRITE_FILE, "write") if writing else (READ_FILE, "read")
        has_tool = self.tool in FILE_TOOLS or self.verdict.opens(tool)
        folders = self.files.folders_named(writing=writing) if has_tool else []
        message = (
            f"Toolboard lets this caller {verb} files only in {', '.join(folders)}."
            if folders
            else f"Toolboard does not let this caller {verb} files on this machine."
        )
        return RefusedError(message, self.verdict.cause_of_keeping_out(tool))


def _replaced(value: Any, keys: list[str], check: Callable[[str], str]) -> Any:
    """With each text at that place checked. A list stands for each of its items."""
    if isinstance(value, list):
        return [_replaced(item, keys, check) for item in value]
    if keys and isinstance(value, dict):
        key, *rest = keys
        return {**value, key: _replaced(value[key], rest, check)} if key in value else value
    return check(str(value)) if value else value
