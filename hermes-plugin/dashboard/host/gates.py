"""What a home says about who is admitted: ids and names, never a secret."""

import re
from collections.abc import Iterator
from pathlib import Path

from .environment import Environment
from .messages import Json, present
from .peek import peek_json
from .place import Place
from .records import keep
from .rules import GATE_FILES, GATE_VARIABLE, PRIVATE_ENDING

_SHORTEST_PRIVATE = 8


def gate_variables(environment: Environment) -> Json:
    names = environment.names()
    secrets = [environment.trimmed(name) for name in names if re.search(f"{PRIVATE_ENDING}$", name)]

    def variable(name: str) -> Json:
        value = environment.trimmed(name)
        leaks = any(len(each) >= _SHORTEST_PRIVATE and each in value for each in secrets)
        is_safe = not leaks and not re.search(f"\n|{PRIVATE_ENDING}=", value)
        return present(value=value if is_safe else None, **environment.source_of(name))

    return {name: variable(name) for name in names if re.fullmatch(GATE_VARIABLE, name)}


def read_gate_files(place: Place) -> list[Json]:
    return [
        found
        for kind, rule in GATE_FILES.items()
        for folder in rule["folders"]
        for found in _read_folder(kind, rule, place.home / folder)
    ]


def _read_folder(kind: str, rule: Json, folder: Path) -> Iterator[Json]:
    try:
        paths = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError:
        yield {"kind": kind, "file": str(folder)}
        return
    for path in paths:
        if match := re.fullmatch(rule["name"], path.name):
            found = present(kind=kind, file=str(path), key=next(iter(match.groups()), None))
            content = peek_json(path)
            yield found if content is None else {**found, "kept": keep(content, rule["keep"])}
