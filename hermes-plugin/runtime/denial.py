"""Tells for each tool whether a caller's denials and locks withhold it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from . import names
from .injected import Injectors, injectors_in
from .limits import Limits, Listed
from .rules import REMEMBERED_CALLERS

SEARCH = "tool_search"
DESCRIBE = "tool_describe"
CALL = "tool_call"
BRIDGE_TOOLS = frozenset({SEARCH, DESCRIBE, CALL})


@dataclass(frozen=True)
class Denial:
    """What one caller may not use. It is false when that is nothing."""

    denied: Listed = field(default_factory=Listed)
    locks: tuple[Listed, ...] = ()
    registered: Mapping[str, str] = field(default_factory=dict)
    everything: bool = False
    injectors: Injectors = field(default_factory=Injectors)

    def __bool__(self) -> bool:
        return self.locked or bool(self.denied)

    @property
    def locked(self) -> bool:
        """Whether even a tool that nobody has heard of is withheld."""
        return self.everything or bool(self.locks)

    def covers(self, tool: str) -> bool:
        covered = self._covered.get(tool)
        return self._judge(tool) if covered is None else covered

    @cached_property
    def _covered(self) -> Mapping[str, bool]:
        return {tool: self._judge(tool) for tool in self.registered}

    def _judge(self, tool: str) -> bool:
        if self.everything or self._lists(self.denied, tool):
            return True
        # The bridge, which is `tool_search` and its two companions, only reaches tools that are
        # judged by themselves. So a lock need not name it.
        if tool not in BRIDGE_TOOLS and not all(self._lists(lock, tool) for lock in self.locks):
            return True
        needed = names.NEEDS.get(names.family(tool))
        return needed is not None and self._judge(needed)

    def _lists(self, listed: Listed, tool: str) -> bool:
        name = names.shortened(tool)
        if name in listed.tools or self._is_in(listed.rows, tool):
            return True
        return any(
            name not in kept and self._is_in(rows, tool) for rows, kept in listed.rows_except
        )

    def _is_in(self, rows: names.Names, tool: str) -> bool:
        if not rows:
            return False
        if names.in_rows(tool, rows, self.registered):
            return True
        is_injected = tool not in BRIDGE_TOOLS and not names.row_of(tool, self.registered)
        return is_injected and self.injectors.origin_of(tool)[0] in rows


NOTHING = Denial()
EVERYTHING = Denial(everything=True)


def resolve_denial(
    limits: Limits, registered: Mapping[str, str], config: Mapping[str, object] | None = None
) -> Denial:
    return _resolved(limits, tuple(registered.items()), injectors_in(config or {}, registered))


@lru_cache(REMEMBERED_CALLERS)
def _resolved(
    limits: Limits, registered: tuple[tuple[str, str], ...], injectors: Injectors
) -> Denial:
    """Cached, since most requests have the same limits and tools as an earlier one."""
    denied = limits.denied
    rows_except = frozenset(
        (rows, names.allowed_spellings(kept)) for rows, kept in denied.rows_except
    )
    return Denial(
        Listed(names.denied_spellings(denied.tools), denied.rows, rows_except),
        tuple(Listed(names.allowed_spellings(lock.tools), lock.rows) for lock in limits.locks),
        dict(registered),
        injectors=injectors,
    )
