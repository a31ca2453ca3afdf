"""Tells for each tool whether a caller's denials and locks withhold it."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from . import names
from .injected import Injectors, injectors_in
from .limits import Limits, Listed
from .names import BRIDGE_TOOLS
from .rules import REMEMBERED_CALLERS
from .tool_index import ToolIndex

_NO_TOOLS = ToolIndex((), {}, Injectors())
# To tell which limit decided, each refused tool is judged in a registry of its own.
_REMEMBERED_REGISTRIES = 256
_REMEMBERED_ANSWERS = 8192


@dataclass(frozen=True, eq=False)
class Denial:
    """What one caller may not use. It is false when that is nothing."""

    denied: Listed = field(default_factory=Listed)
    locks: tuple[Listed, ...] = ()
    # The tools that Hermes has registered.
    index: ToolIndex = _NO_TOOLS
    everything: bool = False

    def __bool__(self) -> bool:
        return self.locked or bool(self.denied)

    @property
    def locked(self) -> bool:
        """Whether even a tool that nobody has heard of is withheld."""
        return self.everything or bool(self.locks)

    @property
    def registered(self) -> Mapping[str, str]:
        return self.index.registered

    def covers(self, tool: str) -> bool:
        if tool in self.index.tools:
            return tool in self._withheld
        return bool(self) and _covers_unregistered(self, tool)

    def covered_among(self, tools: Set[str]) -> set[str]:
        unknown = tools - self.index.tools
        return {*(tools & self._withheld), *filter(self.covers, unknown)}

    @cached_property
    def _withheld(self) -> Set[str]:
        return self.withheld_of(self.index)

    def withheld_of(self, index: ToolIndex) -> Set[str]:
        if self.everything:
            return index.tools
        withheld = index.listed_in(self.denied)
        for lock in self.locks:
            withheld |= _left_out_by(lock, index)
        return withheld | {tool for tool, needed in index.needs.items() if needed & withheld}


NOTHING = Denial()
EVERYTHING = Denial(everything=True)


@lru_cache(REMEMBERED_CALLERS)
def _left_out_by(lock: Listed, index: ToolIndex) -> Set[str]:
    """Cached, since many callers are under the same lock.

    The bridge, which is `tool_search` and its two companions, only reaches tools that are judged by
    themselves. So a lock need not name it.
    """
    allowed = index.listed_in(Listed(names.allowed_spellings(lock.tools), lock.rows))
    return index.tools - allowed - BRIDGE_TOOLS


@lru_cache(_REMEMBERED_ANSWERS)
def _covers_unregistered(denial: Denial, tool: str) -> bool:
    return tool in denial.withheld_of(ToolIndex([tool], denial.registered, denial.index.injectors))


def resolve_denial(
    limits: Limits, registered: Mapping[str, str], config: Mapping[str, object] | None = None
) -> Denial:
    index = _index_of(tuple(registered.items()), injectors_in(config or {}, registered))
    return _resolved(limits, index)


@lru_cache(_REMEMBERED_REGISTRIES)
def _index_of(registered: tuple[tuple[str, str], ...], injectors: Injectors) -> ToolIndex:
    rows = dict(registered)
    return ToolIndex(rows.keys() | BRIDGE_TOOLS, rows, injectors)


@lru_cache(REMEMBERED_CALLERS)
def _resolved(limits: Limits, index: ToolIndex) -> Denial:
    """Cached, since most requests have the same limits and tools as an earlier one."""
    denied = limits.denied
    rows_except = frozenset(
        (rows, names.allowed_spellings(kept)) for rows, kept in denied.rows_except
    )
    return Denial(
        Listed(names.denied_spellings(denied.tools), denied.rows, rows_except),
        limits.locks,
        index,
    )
