"""Turns a caller's limits into a verdict on each tool."""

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
        verdict = self._verdicts.get(tool)
        return self._judge(tool) if verdict is None else verdict

    @cached_property
    def _verdicts(self) -> Mapping[str, bool]:
        return {tool: self._judge(tool) for tool in self.registered}

    def _judge(self, tool: str) -> bool:
        if self.everything or self._lists(self.denied, tool):
            return True
        # The bridge can do no more than the tools behind it, so it needs no place in a lock.
        if tool not in BRIDGE_TOOLS and not all(self._lists(lock, tool) for lock in self.locks):
            return True
        needed = names.NEEDS.get(names.family(tool))
        return needed is not None and self._judge(needed)

    def _lists(self, listed: Listed, tool: str) -> bool:
        if names.shortened(tool) in listed.tools:
            return True
        if not listed.rows:
            return False
        if names.in_rows(tool, listed.rows, self.registered):
            return True
        is_injected = tool not in BRIDGE_TOOLS and not names.row_of(tool, self.registered)
        return is_injected and self.injectors.origin_of(tool)[0] in listed.rows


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
    """Most requests have the limits and the tools of an earlier one, and reuse its verdicts."""
    return Denial(
        Listed(names.denied_spellings(limits.denied.tools), limits.denied.rows),
        tuple(Listed(names.allowed_spellings(lock.tools), lock.rows) for lock in limits.locks),
        dict(registered),
        injectors=injectors,
    )
