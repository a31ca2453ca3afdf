"""Reads the denials and locks, and keeps the last good ones while the config's are malformed."""

import logging
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .names import Names

log = logging.getLogger(__name__)

EVERYWHERE = "all"
PLUGIN_NAME = "toolboard"
SETTINGS_PATH = ("plugins", "entries", PLUGIN_NAME, "settings")
DENIALS = ("disabled_tools", "disabled_toolsets")
LOCKS = ("allowed_tools", "allowed_toolsets")

# One list per column. None stands for a list, or a section, that has never been readable.
_Section = Mapping[str, Names | None] | None


@dataclass(frozen=True)
class Listed:
    """Tools by name, and whole rows. It is false when it lists nothing."""

    tools: Names = frozenset()
    rows: Names = frozenset()

    def __bool__(self) -> bool:
        return bool(self.tools or self.rows)


@dataclass(frozen=True)
class Limits:
    """What some columns' settings come to together. It is false when they set no limit."""

    denied: Listed
    locks: tuple[Listed, ...]

    def __bool__(self) -> bool:
        return bool(self.denied or self.locks)


def name_list(value: object) -> list[str] | None:
    """A YAML list of scalars as names, or None for anything else."""
    if not isinstance(value, list) or any(isinstance(item, list | Mapping) for item in value):
        return None
    return [str(item) for item in value if item is not None]


def value_at(config: object, *path: str) -> object:
    for key in path:
        config = config.get(key) if isinstance(config, Mapping) else None
    return config


class Settings:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._config: object = None
        self._sections: Mapping[str, _Section] = dict.fromkeys((*DENIALS, *LOCKS))

    def limits_of(self, config: Mapping[str, Any], columns: Iterable[str]) -> Limits | None:
        """Every denial and lock of the columns, or None if those cannot be told."""
        sections = self._read(config)
        denied, locks = Listed(), []
        for column in columns:
            own = {}
            for key, section in sections.items():
                if section is None or (listed := section.get(column, frozenset())) is None:
                    return None
                own[key] = listed
            tools, rows = (own[key] for key in DENIALS)
            denied = Listed(denied.tools | tools, denied.rows | rows)
            if any(column in (sections[key] or ()) for key in LOCKS):
                locks.append(Listed(*(own[key] for key in LOCKS)))
        return Limits(denied, tuple(locks))

    def _read(self, config: Mapping[str, Any]) -> Mapping[str, _Section]:
        with self._lock:
            if config is not self._config and (self._config is None or not _lost_us(config)):
                settings = value_at(config, *SETTINGS_PATH)
                self._sections = {
                    key: _read_section(settings, key, last) for key, last in self._sections.items()
                }
            self._config = config
            return self._sections


def _lost_us(config: Mapping[str, Any]) -> bool:
    """A file that was emptied or cut short still parses, and must not pass for an unlocking."""
    enabled = name_list(value_at(config, "plugins", "enabled")) or ()
    return value_at(config, *SETTINGS_PATH) is None and PLUGIN_NAME not in enabled


def _read_section(settings: object, key: str, last: _Section) -> _Section:
    if settings is not None and not isinstance(settings, Mapping):
        _report((), f"a mapping that holds {key}", last)
        return last
    section = value_at(settings, key)
    if section is not None and not isinstance(section, Mapping):
        _report((key,), "a mapping of platforms to lists", last)
        return last
    listed: dict[str, Names | None] = {}
    for raw_column, value in (section or {}).items():
        column = str(raw_column)
        names = [] if value is None else name_list(value)
        if names is None:
            # Before it had a list, a column was denied nothing, but a lock has no such fallback.
            unlisted: Names | None = frozenset() if key in DENIALS else None
            listed[column] = None if last is None else last.get(column, unlisted)
            _report((key, column), "a list of names", listed[column])
        else:
            listed[column] = frozenset(names)
    return listed


def _report(path: tuple[str, ...], expected: str, last_good: object) -> None:
    outcome = (
        "withholding every tool on the platforms concerned"
        if last_good is None
        else "keeping the last good setting"
    )
    log.error("Toolboard: %s must be %s; %s", ".".join(SETTINGS_PATH + path), expected, outcome)
