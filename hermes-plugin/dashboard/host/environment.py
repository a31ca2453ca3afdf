"""The variables that Hermes would have in a home. They are secrets: no route returns one."""

import functools
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

from . import hermes
from .dotenv import parse_dotenv
from .messages import Json
from .place import Place
from .small_file import read_small_file

_PASTED = re.compile(r"_(KEY|TOKEN|SECRET)$")
_REFERENCE = re.compile(r"\$\{([^}:]*)(?::-([^}]*))?\}")
_MOST_SLIPS = 20


def _key(name: str) -> str:
    return name.upper() if os.name == "nt" else name


@functools.cache
def inherited() -> dict[str, str]:
    """What the backend was started with, noted as it mounts the routes.

    Hermes copies `.env` files into its process, where a variable outlives its line in the file.
    """
    own = Environment(Place(hermes.launch_home()), os.environ)
    from_files = set(filter(own.source_of, os.environ)) - {"PATH"}
    return {name: value for name, value in os.environ.items() if name not in from_files}


class Environment:
    def __init__(self, place: Place, start: Mapping[str, str] | None = None) -> None:
        self.files: list[str] = []
        self.unreadable: list[Json] = []
        self.slips: list[Json] = []
        self.stamp = ""
        self._values = dict(inherited() if start is None else start)
        self._sources: dict[str, Json] = {}

        has_own = self._load(place.home / ".env", override=True)
        if not has_own:
            self.files.append(str(place.home / ".env"))
        if not self.get("OP_SERVICE_ACCOUNT_TOKEN"):
            self._load(place.home / ".op.env", override=False)
        if code := hermes.folder():
            self._load(code / ".env", override=not has_own)
        self._load(Path(self.trimmed("HERMES_MANAGED_DIR") or "/etc/hermes", ".env"), override=True)

    def get(self, name: str) -> str | None:
        return self._values.get(_key(name))

    def trimmed(self, name: str) -> str:
        return (self.get(name) or "").strip()

    def source_of(self, name: str) -> Json:
        """Its `file` and `line`, if a file sets it."""
        return self._sources.get(_key(name), {})

    def names(self) -> list[str]:
        return list(self._values)

    def _load(self, path: Path, *, override: bool) -> bool:
        """False when there is no such file."""
        file = read_small_file(path)
        if file is None:
            return False
        self.files.append(str(path))
        if file.fault:
            self.unreadable.append({"file": str(path), "holds": "variables", "cause": file.fault})
            return True
        self.stamp += f"{file.stamp};"
        # The standard library keeps its reader of byte order marks in `json`.
        parsed = parse_dotenv(file.content.decode(json.detect_encoding(file.content), "replace"))
        self.slips += [{"file": str(path), **slip} for slip in parsed.slips[:_MOST_SLIPS]]

        values: dict[str, str | None] = {}

        def expand(reference: re.Match[str]) -> str:
            own = values[reference[1]] or "" if reference[1] in values else None
            found = (own, self.get(reference[1])) if override else (self.get(reference[1]), own)
            return next((value for value in found if value is not None), reference[2] or "")

        lines = {name: line for name, _, line in parsed.assignments}
        for name, written, _ in parsed.assignments:
            values[name] = written and _REFERENCE.sub(expand, written)

        for name, value in values.items():
            if value is not None and (override or self.get(name) in (None, value)):
                # Hermes drops what a paste from a web page adds to a key.
                is_pasted = _PASTED.search(name)
                kept = value.encode("ascii", "ignore").decode() if is_pasted else value
                self._values[_key(name)] = kept
                self._sources[_key(name)] = {"file": str(path), "line": lines[name]}
        return True
