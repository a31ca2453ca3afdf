"""Remembers the surface behind each id, since Hermes names no platform when a tool is called."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

CAPACITY = 6000

# Narrowest first: a session can be open on two surfaces at once, a turn cannot.
ID_FIELDS = ("turn_id", "task_id", "session_id")


class Callers:
    """Holds the most recently used ids. Every model request renews those of its turn."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._capacity = capacity
        self._lock = threading.Lock()
        self._surfaces: OrderedDict[tuple[str, str], str] = OrderedDict()

    def remember(self, ids: Mapping[str, Any], surface: str) -> None:
        with self._lock:
            for key in _keys(ids):
                self._surfaces[key] = surface
                self._surfaces.move_to_end(key)
            while len(self._surfaces) > self._capacity:
                self._surfaces.popitem(last=False)

    def surface_of(self, ids: Mapping[str, Any]) -> str | None:
        with self._lock:
            for key in _keys(ids):
                if key in self._surfaces:
                    self._surfaces.move_to_end(key)
                    return self._surfaces[key]
        return None


def _keys(ids: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, str(ids[name])) for name in ID_FIELDS if ids.get(name)]
