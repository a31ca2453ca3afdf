"""Finds Hermes' private names, and notes what could not be asked."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

# Hermes 1.0.3 keeps the toolsets and their selection here.
LATER_PLACE = "tools.toolsets"


def private(module: str, name: str) -> Any:
    with suppress(ImportError, AttributeError):
        return getattr(import_module(LATER_PLACE), name)
    return getattr(import_module(module), name)


def cause_of(error: Exception) -> str:
    return traceback.format_exception_only(error)[-1].strip()


class Misses:
    """Notes the parts of the question that fail, so that the others are still answered."""

    def __init__(self) -> None:
        self.noted: list[dict[str, str]] = []

    @contextmanager
    def of(self, part: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.noted.append({"part": part, "error": cause_of(error)})
