"""Finds settings that were meant for this plugin but are misspelt, or stand in the wrong place.

To Hermes, `setings:` is a valid key and our settings are simply absent. Without this check, such a
slip would read as the removal of every limit.
"""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from .parts import PART_KINDS
from .yaml_values import value_at

PLUGIN_NAME = "toolboard"
SETTINGS_PATH = ("plugins", "entries", PLUGIN_NAME, "settings")

_Path = tuple[str, ...]
# One more than the right depth, for settings that were indented a level too far.
_DEEPEST = len(SETTINGS_PATH) + 1


def misplaced_keys(config: Mapping[str, Any], known: Collection[str]) -> list[str]:
    """Their dotted paths. `known` are the names of the plugin's settings."""
    found = list(_unknown_keys(value_at(config, *SETTINGS_PATH), known))
    # A block that is indented too little ends up at the top level, under any key of our path.
    for key, value in config.items():
        if key in SETTINGS_PATH:
            found += _strays((key,), value, known)
        elif key in known and isinstance(value, Mapping):
            found.append((key,))
    return [".".join(path) for path in found]


def _unknown_keys(settings: object, known: Collection[str]) -> Iterator[_Path]:
    for key, section in _items(settings):
        if key not in known:
            yield (*SETTINGS_PATH, key)
        for column, _ in _items(section):
            # Such as `telegram/other`, or a setting that slid under the one above it.
            _, slash, part = column.partition("/")
            if column in known or (slash and part.partition("/")[0] not in PART_KINDS):
                yield (*SETTINGS_PATH, key, column)


def _strays(path: _Path, value: object, known: Collection[str]) -> Iterator[_Path]:
    """The plugin's settings at or below `path`, other than those in their right place."""
    if path == SETTINGS_PATH or len(path) > _DEEPEST or _is_another_plugins(path, known):
        return
    if path[-1] in known:
        yield path
        return
    for key, inner in _items(value):
        yield from _strays((*path, key), inner, known)


def _is_another_plugins(path: _Path, known: Collection[str]) -> bool:
    """Another plugin may well have a setting called `allowed_tools`."""
    if path[:-1] != SETTINGS_PATH[:2] or path[-1] in known:
        return False
    return not get_close_matches(path[-1].lower(), SETTINGS_PATH[2:], cutoff=0.8)


def _items(value: object) -> list[tuple[str, object]]:
    return [(str(key), inner) for key, inner in value.items()] if isinstance(value, Mapping) else []
