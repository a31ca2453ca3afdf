"""Reads the deny lists, and keeps the last good ones while the config's are malformed."""

import logging
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

log = logging.getLogger(__name__)

EVERYWHERE = "all"
SETTINGS_PATH = ("plugins", "entries", "toolboard", "settings")
SECTIONS = ("disabled_tools", "disabled_toolsets")

Names = frozenset[str]


@dataclass(frozen=True)
class DenyLists:
    tools: Names
    rows: Names


@dataclass(frozen=True)
class _Section:
    """One list per surface. None stands for a list that has never been readable."""

    listed: Mapping[str, Names | None] = field(default_factory=dict)
    unlisted: Names | None = None

    def own(self, surface: str) -> Names | None:
        return self.listed.get(surface, self.unlisted)

    def effective(self, surface: str) -> Names | None:
        own, shared = self.own(surface), self.own(EVERYWHERE)
        return None if own is None or shared is None else own | shared


def name_list(value: object) -> list[str] | None:
    """A YAML list of scalars as names, or None for anything else."""
    if not isinstance(value, list) or any(isinstance(item, list | Mapping) for item in value):
        return None
    return [str(item) for item in value if item is not None]


class Settings:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._config: object = None
        self._sections = dict.fromkeys(SECTIONS, _Section())

    def lists_for(self, config: Mapping[str, Any], surface: str) -> DenyLists | None:
        """What is denied on a surface, or None if that cannot be told."""
        with self._lock:
            if config is not self._config:
                settings = _find_settings(config)
                self._sections = {
                    key: _read_section(settings, key, last) for key, last in self._sections.items()
                }
                self._config = config
            tools, rows = (self._sections[key].effective(surface) for key in SECTIONS)
        return None if tools is None or rows is None else DenyLists(tools, rows)


def _find_settings(config: Mapping[str, Any]) -> object:
    value: object = config
    for key in SETTINGS_PATH:
        value = value.get(key) if isinstance(value, Mapping) else None
    return {} if value is None else value


def _read_section(settings: object, key: str, last: _Section) -> _Section:
    if not isinstance(settings, Mapping):
        _report((), f"a mapping that holds {key}", last.unlisted)
        return last
    section = settings.get(key)
    if section is not None and not isinstance(section, Mapping):
        _report((key,), "a mapping of platforms to lists", last.unlisted)
        return last
    listed: dict[str, Names | None] = {}
    for raw_surface, value in (section or {}).items():
        surface = str(raw_surface)
        names = [] if value is None else name_list(value)
        if names is None:
            listed[surface] = last.own(surface)
            _report((key, surface), "a list of names", listed[surface])
        else:
            listed[surface] = frozenset(names)
    return _Section(listed, frozenset())


def _report(path: tuple[str, ...], expected: str, last_good: Names | None) -> None:
    outcome = (
        "withholding every tool on the platforms concerned"
        if last_good is None
        else "keeping the last good denials"
    )
    log.error("Toolboard: %s must be %s; %s", ".".join(SETTINGS_PATH + path), expected, outcome)
