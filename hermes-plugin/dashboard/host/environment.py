"""The variables that Hermes would have in a home. They are secrets: no route returns one."""

import functools
import os
import re
from collections.abc import Mapping
from pathlib import Path

from . import hermes
from .messages import Json
from .place import Place
from .small_file import SmallFile, read_small_file

_CREDENTIAL = re.compile(r"_(KEY|TOKEN|SECRET)$")
_REFERENCE = re.compile(r"\$\{([^}:]*)(?::-([^}]*))?\}")
_ASSIGNMENT = re.compile(
    r"""^[ \t]*(?:export[ \t]+)?([^=#\s]+)[ \t]*=(?:[ \t]*(["'])(.*?)\2|(.*?)(?=[ \t]#|$))""",
    re.MULTILINE,
)


def _assignments(path: Path, file: SmallFile) -> dict[str, str]:
    """As Hermes reads a profile's secrets; without Hermes, the one-line assignments."""
    if (by_hermes := hermes.env_file(path)) is not None:
        return by_hermes
    lines = _ASSIGNMENT.findall(file.text)
    return {name: quoted or bare.strip() for name, _, quoted, bare in lines}


def _key(name: str) -> str:
    return name.upper() if os.name == "nt" else name


@functools.cache
def inherited() -> dict[str, str]:
    """What the backend was started with, noted as it mounts the routes.

    Hermes copies `.env` files into its process, where a variable outlives its line in the file.
    """
    own = Environment(Place(hermes.launch_home()), os.environ)
    return {
        name: value for name, value in os.environ.items() if name == "PATH" or not own.file_of(name)
    }


class Environment:
    def __init__(self, place: Place, start: Mapping[str, str] | None = None) -> None:
        self.files: list[str] = []
        self.unreadable: list[Json] = []
        self.stamp = ""
        self._values = dict(inherited() if start is None else start)
        self._sources: dict[str, str] = {}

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

    def file_of(self, name: str) -> str | None:
        return self._sources.get(_key(name))

    def entries_from_files(self) -> list[tuple[str, str]]:
        return [(name, self._values[name]) for name in self._sources]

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
        for name, written in _assignments(path, file).items():
            if override or self.get(name) in (None, written):
                value = _REFERENCE.sub(self._expand, written)
                # Hermes drops what a paste from a web page adds to a key.
                if _CREDENTIAL.search(name):
                    value = value.encode("ascii", "ignore").decode()
                self._values[_key(name)], self._sources[_key(name)] = value, str(path)
        return True

    def _expand(self, reference: re.Match[str]) -> str:
        value = self.get(reference[1])
        return reference[2] or "" if value is None else value
