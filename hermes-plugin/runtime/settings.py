"""Reads the denials and locks, and keeps the last good ones while the config's are malformed."""

import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .names import Names
from .parts import Origin, fits

log = logging.getLogger(__name__)

EVERYWHERE = "all"
PLUGIN_NAME = "toolboard"
SETTINGS_PATH = ("plugins", "entries", PLUGIN_NAME, "settings")
DENIALS = ("disabled_tools", "disabled_toolsets")
LOCKS = ("allowed_tools", "allowed_toolsets")
OWNERS = "owners"
REMEMBERED_CALLERS = 512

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


class Rules:
    """One reading of the settings. It remembers its answers, as most callers come again."""

    def __init__(self, sections: Mapping[str, _Section], owners: Mapping[str, Names]) -> None:
        self.sections = sections
        self._owners = owners
        columns = {column for section in sections.values() for column in section or ()}
        unlimited = Limits(Listed(), ())
        self._parts = sorted(
            column
            for column in columns
            if "/" in column and self._limits_of((column,)) != unlimited
        )
        self.limits_of = lru_cache(REMEMBERED_CALLERS)(self._limits_of)
        self.parts_of = lru_cache(REMEMBERED_CALLERS)(self._parts_of)

    def _parts_of(self, origin: Origin | None) -> tuple[str, ...]:
        """The parts that fit, and that take something away."""
        if origin is None:
            return ()
        owners = self._owners.get(origin.platform, ())
        return tuple(part for part in self._parts if fits(part, origin, owners))

    def _limits_of(self, columns: tuple[str, ...]) -> Limits | None:
        """Every denial and lock of the columns, or None if those cannot be told."""
        denied, locks = Listed(), []
        for column in columns:
            own = {}
            for key, section in self.sections.items():
                if section is None or (listed := section.get(column, frozenset())) is None:
                    return None
                own[key] = listed
            tools, rows = (own[key] for key in DENIALS)
            denied = Listed(denied.tools | tools, denied.rows | rows)
            if any(column in (self.sections[key] or ()) for key in LOCKS):
                locks.append(Listed(*(own[key] for key in LOCKS)))
        return Limits(denied, tuple(dict.fromkeys(locks)))


class Settings:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._config: object = None
        self._rules = Rules(dict.fromkeys((*DENIALS, *LOCKS)), {})

    def read(self, config: Mapping[str, Any]) -> Rules:
        with self._lock:
            if config is not self._config and (self._config is None or not _lost_us(config)):
                settings = value_at(config, *SETTINGS_PATH)
                sections = {
                    key: _read_section(settings, key, last)
                    for key, last in self._rules.sections.items()
                }
                self._rules = Rules(sections, _read_owners(value_at(settings, OWNERS)))
            self._config = config
            return self._rules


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


def _read_owners(section: object) -> Mapping[str, Names]:
    """A malformed list names nobody: the last good one could hold someone who was taken off."""
    if not isinstance(section, Mapping):
        if section is not None:
            _report_owners((), "a mapping of platforms to lists")
        return {}
    owners = {}
    for platform, value in section.items():
        if (ids := name_list(value)) is not None:
            # YAML reads the plus of an unquoted phone number as a sign.
            phones = (f"+{each}" for each in value if isinstance(each, int))
            owners[str(platform)] = frozenset((*ids, *phones))
        elif value is not None:
            _report_owners((str(platform),), "a list of ids")
    return owners


def _report_owners(path: tuple[str, ...], expected: str) -> None:
    setting = ".".join((*SETTINGS_PATH, OWNERS, *path))
    log.error("Toolboard: %s must be %s; nobody there counts as an owner", setting, expected)


def _report(path: tuple[str, ...], expected: str, last_good: object) -> None:
    outcome = (
        "withholding every tool on the platforms concerned"
        if last_good is None
        else "keeping the last good setting"
    )
    log.error("Toolboard: %s must be %s; %s", ".".join(SETTINGS_PATH + path), expected, outcome)
