"""Reads the plugin's settings, and keeps the last good ones while the config's are not."""

import logging
import threading
from collections.abc import Callable, Mapping
from typing import Any

from .guest_table import COMMAND_ALIASES
from .limits import Folders, Limits, Listed
from .misplaced import PLUGIN_NAME, SETTINGS_PATH, misplaced_keys
from .names import Names
from .rules import EVERYWHERE, Rules
from .yaml_values import name_list, value_at

log = logging.getLogger(__name__)

DENIALS = ("disabled_tools", "disabled_toolsets")
KEPT = "kept_tools"
LOCKS = ("allowed_tools", "allowed_toolsets")
COMMANDS = "allowed_commands"
FOLDERS = "folders"
APPROVAL = "needs_approval"
OWNERS = "owners"
PEOPLE = "people"
_LIMIT_SETTINGS = (*DENIALS, KEPT, *LOCKS, COMMANDS, FOLDERS, APPROVAL)
SETTING_NAMES = (*_LIMIT_SETTINGS, OWNERS, PEOPLE)

# One setting, by column. None stands for a column's value that has never been readable.
_Section = Mapping[str, Any]
_NEVER_READABLE: _Section = {EVERYWHERE: None}


class Settings:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._config: object = None
        self._sections: Mapping[str, _Section] = dict.fromkeys(_LIMIT_SETTINGS, _NEVER_READABLE)
        self._owners: Mapping[str, Names] = {}
        self._people: Mapping[str, Names] = {}
        self._rules = self._current_rules()
        self._listeners: list[Callable[[Rules], None]] = []

    def on_change(self, listener: Callable[[Rules], None]) -> None:
        """Calls `listener` whenever a changed config is read, unless it has misplaced settings."""
        self._listeners.append(listener)

    def read(self, config: Mapping[str, Any]) -> Rules:
        with self._lock:
            if config is not self._config and (self._config is None or not _is_cut_short(config)):
                self._take(config)
            self._config = config
            return self._rules

    def _take(self, config: Mapping[str, Any]) -> None:
        settings = value_at(config, *SETTINGS_PATH)
        sections = {
            key: _read_section(settings, key, self._sections[key]) for key in _LIMIT_SETTINGS
        }
        owners = _read_owners(value_at(settings, OWNERS))
        people = _read_people(value_at(settings, PEOPLE), self._people)
        misplaced = slips_in(config)
        if misplaced:
            log.error(
                "Toolboard: cannot make sense of %s, so no limit is lifted until that is mended",
                ", ".join(misplaced),
            )
        if misplaced and self._config is not None:
            sections = {key: _on_top_of(self._sections[key], sections[key]) for key in sections}
            owners, people = {**self._owners, **owners}, {**self._people, **people}
        self._sections, self._owners, self._people = sections, owners, people
        self._rules = self._current_rules()
        if not misplaced:
            self._tell_listeners()

    def _current_rules(self) -> Rules:
        columns = {column for section in self._sections.values() for column in section}
        limits = {column: _own_limits(self._sections, column) for column in columns}
        return Rules(limits, self._owners, self._people)

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            try:
                listener(self._rules)
            except Exception:
                log.exception("Toolboard: cannot note the changed settings")


def slips_in(config: Mapping[str, Any]) -> list[str]:
    """The paths of settings that are misspelt or stand in the wrong place."""
    return misplaced_keys(config, SETTING_NAMES)


def _is_cut_short(config: Mapping[str, Any]) -> bool:
    """A file that was emptied or cut short still parses, and must not pass for an unlocking."""
    enabled = name_list(value_at(config, "plugins", "enabled")) or ()
    return value_at(config, *SETTINGS_PATH) is None and PLUGIN_NAME not in enabled


def _on_top_of(last: _Section, section: _Section) -> _Section:
    return section if last is _NEVER_READABLE or section is last else {**last, **section}


def _own_limits(sections: Mapping[str, _Section], column: str) -> Limits | None:
    own = {key: section[column] for key, section in sections.items() if column in section}
    if None in own.values():
        return None

    def listed(keys: tuple[str, str]) -> Listed:
        tools, rows = (own.get(key, frozenset()) for key in keys)
        return Listed(tools, rows)

    needing_approval: Names = own.get(APPROVAL, frozenset())
    servers = frozenset(name for name in needing_approval if name.startswith("mcp-"))
    denied, approval = listed(DENIALS), Listed(needing_approval - servers, servers)
    if KEPT in own:
        # Kept tools are exceptions to this column's own `disabled_toolsets`, and to nothing else.
        denied = Listed(denied.tools, rows_except=frozenset({(denied.rows, own[KEPT])}))
    locks = (listed(LOCKS),) if any(key in own for key in LOCKS) else ()
    folders = (own[FOLDERS],) if FOLDERS in own else ()
    # A column whose limits make guests gives them no further command unless it names one.
    makes_guests = locks or ("/" in column and (denied or approval or folders))
    named = own.get(COMMANDS, () if makes_guests else None)
    commands = None if named is None else frozenset(map(_command_name, named))
    return Limits(denied, locks, approval, folders, commands)


def _command_name(written: str) -> str:
    name = written.strip().lstrip("/").lower()
    return COMMAND_ALIASES.get(name, name)


def _read_section(settings: object, key: str, last: _Section) -> _Section:
    last_good = None if last is _NEVER_READABLE else last
    if settings is not None and not isinstance(settings, Mapping):
        _log_malformed_limit((), f"a mapping that holds {key}", last_good)
        return last
    section = value_at(settings, key)
    if section is not None and not isinstance(section, Mapping):
        _log_malformed_limit((key,), "a mapping of platforms to lists", last_good)
        return last
    values: dict[str, object] = {}
    for raw_column, value in (section or {}).items():
        column = str(raw_column)
        values[column] = _read_folders(value) if key == FOLDERS else _read_names(value)
        if values[column] is None:
            # Before it had a list, a column was denied nothing. No other limit has such a fallback.
            unlisted: Names | None = frozenset() if key in DENIALS else None
            values[column] = None if last_good is None else last.get(column, unlisted)
            expected = "lists under read and write" if key == FOLDERS else "a list of names"
            _log_malformed_limit((key, column), expected, values[column])
    return values


def _read_names(value: object) -> Names | None:
    names = [] if value is None else name_list(value)
    return None if names is None else frozenset(names)


def _read_folders(value: object) -> Folders | None:
    if value is not None and not isinstance(value, Mapping):
        return None
    read, write = (_read_names(value_at(value, key)) for key in ("read", "write"))
    return None if read is None or write is None else Folders(read, write)


def _read_ids(value: object) -> Names | None:
    ids = _read_names(value)
    if ids is None or not isinstance(value, list):
        return ids
    # YAML reads the plus of an unquoted phone number as a sign.
    return ids.union(f"+{each}" for each in value if isinstance(each, int))


def _read_owners(section: object) -> Mapping[str, Names]:
    """A malformed list names nobody: the last good one could hold someone who was taken off."""
    outcome = "nobody there counts as an owner"
    if not isinstance(section, Mapping):
        if section is not None:
            _log_malformed((OWNERS,), "a mapping of platforms to lists", outcome)
        return {}
    owners = {}
    for platform, value in section.items():
        if (ids := _read_ids(value)) is None:
            _log_malformed((OWNERS, str(platform)), "a list of ids", outcome)
        owners[str(platform)] = ids or frozenset()
    return owners


def _read_people(section: object, last: Mapping[str, Names]) -> Mapping[str, Names]:
    """Each list by its column's key. A list may have fewer tools than everyone else has, so while
    it is malformed it keeps its last good members.
    """
    kept = "keeping the last good lists"
    if section is not None and not isinstance(section, Mapping):
        _log_malformed((PEOPLE,), "a mapping of platforms to named lists", kept)
        return last
    people: dict[str, Names] = {}
    for platform, lists in (section or {}).items():
        prefix = f"{platform}/people/"
        if lists is not None and not isinstance(lists, Mapping):
            _log_malformed((PEOPLE, str(platform)), "a mapping of names to lists", kept)
            people |= {key: ids for key, ids in last.items() if key.startswith(prefix)}
            continue
        for name, value in (lists or {}).items():
            if (ids := _read_ids(value)) is None:
                _log_malformed((PEOPLE, str(platform), str(name)), "a list of ids", kept)
                ids = last.get(f"{prefix}{name}", frozenset())
            people[f"{prefix}{name}"] = ids
    return people


def _log_malformed(path: tuple[str, ...], expected: str, outcome: str) -> None:
    log.error("Toolboard: %s must be %s; %s", ".".join(SETTINGS_PATH + path), expected, outcome)


def _log_malformed_limit(path: tuple[str, ...], expected: str, last_good: object) -> None:
    outcome = (
        "withholding every tool on the platforms concerned"
        if last_good is None
        else "keeping the last good setting"
    )
    _log_malformed(path, expected, outcome)
