"""Answers a SurroundingsQuery from files and the environment: it starts and writes nothing."""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from pydantic import BaseModel, Field

from . import hermes
from .addresses import ENDPOINTS, address_of
from .environment import Environment
from .gates import gate_variables
from .messages import Json, present
from .peek import peek_entries
from .place import Place
from .records import read_auth_file

_LENGTHS = (16, 4, 1, 0)


class Query(BaseModel):
    variables: list[str]
    texts: list[str]
    words: list[str]
    names: list[str] = []
    lists: list[str] = []
    addresses: list[str] = []
    programs: dict[str, list[str]]
    files: dict[str, list[str]]
    packages: list[str]
    cdp_url: str | None = Field(None, alias="cdpUrl")


def read_surroundings(place: Place, query: Query) -> Json:
    environment = Environment(place)
    finder = _Finder(place, environment)

    def word_of(value: str) -> str | None:
        word = value.strip().lower()
        return word if word in query.words else None

    def variable(name: str) -> Json | None:
        if environment.get(name) is None:
            return None
        value = environment.trimmed(name)
        length = next(length for length in _LENGTHS if len(value) >= length)
        items = map(str.strip, value.split(","))
        names = [item for item in items if item in query.names] if name in query.lists else None
        file = environment.source_of(name).get("file")
        is_web = value.lower().startswith(("http://", "https://"))
        scheme = is_web if name in query.addresses else None
        word = word_of(value)
        return present(file=file, minLength=length, word=word, names=names, hasScheme=scheme)

    def expand(reference: re.Match[str]) -> str:
        value = environment.get(re.sub(r"^env:\s*", "", reference[1].strip()))
        return reference[0] if value is None else value

    def text(written: str) -> str | None:
        value = re.sub(r"\$\{([^}]+)\}", expand, written)
        return value if value in query.names else word_of(value)

    def endpoint(name: str) -> Json | None:
        address = address_of(name, environment, query.cdp_url)
        return present(origin=address.origin, stamp=address.stamp) if address else None

    logins = [read_auth_file(home) for home in dict.fromkeys([place.home, place.root])]
    return {"auth": logins} | present(
        envFiles=environment.files,
        envSlips=environment.slips,
        unreadable=environment.unreadable,
        variables=_collect(query.variables, variable),
        gateVariables=gate_variables(environment),
        profiles=[each.profile for each in place.profiles()],
        texts=_collect(query.texts, text),
        programs=_first_found(query.programs, finder.program),
        files=_first_found(query.files, finder.file),
        packages=hermes.packages(query.packages),
        endpoints=_collect(ENDPOINTS, endpoint),
    )


def _collect(keys: Iterable[str], answer: Callable[[str], object]) -> Json:
    return {key: value for key in keys if (value := answer(key)) is not None}


def _first_found(candidates: dict[str, list[str]], find: Callable[[str], str | None]) -> Json:
    return _collect(candidates, lambda key: next(filter(None, map(find, candidates[key])), None))


class _Finder:
    def __init__(self, place: Place, environment: Environment) -> None:
        self._environment = environment
        self._folders = {"HERMES_HOME": str(place.home), "INSTALL": str(hermes.folder() or "")}

    def program(self, candidate: str) -> str | None:
        program = self._expand(candidate)
        found = program and shutil.which(program, path=self._environment.trimmed("PATH"))
        if not found:
            return None
        # Windows spells the ending as PATHEXT does.
        path = Path(os.path.normpath(found))
        return str(path.with_suffix(path.suffix.lower()) if os.name == "nt" else path)

    def file(self, candidate: str) -> str | None:
        expanded = self._expand(candidate)
        if expanded is None:
            return None
        path = Path(os.path.normpath(expanded))
        if not candidate.endswith("*"):
            return str(path) if os.access(path, os.F_OK) else None
        entries = peek_entries(path.parent)
        return next((str(each) for each in entries if each.name.startswith(path.name[:-1])), None)

    def _expand(self, candidate: str) -> str | None:
        """None when it names something that is not set."""
        user = "${USERPROFILE}" if os.name == "nt" else "${HOME}"
        parts = re.split(r"\$\{(\w+)\}", re.sub(r"^~(?=[\\/])", user, candidate))
        values = [self._folders.get(name, self._environment.trimmed(name)) for name in parts[1::2]]
        parts[1::2] = values
        path = "".join(parts)
        if path.startswith("~/"):  # A variable's value may begin so, too.
            path = self._environment.trimmed(user[2:-1]) + path[1:]
        return path if all(values) else None
