"""Finds the tools that a setting lists, without going through every tool for each new caller."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from . import names
from .injected import Injectors
from .limits import Listed
from .names import BRIDGE_TOOLS, Names


class ToolIndex:
    """Some tools by name and by row, together with those that they need."""

    def __init__(
        self, tools: Collection[str], registered: Mapping[str, str], injectors: Injectors
    ) -> None:
        self.registered = registered
        self.injectors = injectors
        # For each tool that has any, the tools without which it is withheld.
        self.needs = {tool: needed for tool in tools if (needed := names.needed_by(tool))}
        self.tools = frozenset(tools).union(*self.needs.values())
        self._by_name: defaultdict[str, set[str]] = defaultdict(set)
        self._by_row: defaultdict[str | None, set[str]] = defaultdict(set)
        for tool in self.tools:
            self._by_name[names.shortened(tool)].add(tool)
            self._by_row[names.row_of(tool, registered) or None].add(tool)

    def listed_in(self, listed: Listed) -> set[str]:
        found = self._named(listed.tools) | self._in_rows(listed.rows)
        for rows, kept in listed.rows_except:
            found |= self._in_rows(rows) - self._named(kept)
        return found

    def _named(self, wanted: Names) -> set[str]:
        return set().union(*map(self._by_name.__getitem__, self._by_name.keys() & wanted))

    def _in_rows(self, rows: Names) -> set[str]:
        found = {tool for tool in self._by_row.get(None, ()) if self._belongs_to(rows, tool)}
        return found.union(*(self._by_row.get(row, ()) for row in rows))

    def _belongs_to(self, rows: Names, tool: str) -> bool:
        """For a tool that has no row, since Hermes has not registered it."""
        if tool in BRIDGE_TOOLS:
            return False
        return names.is_named_for_a_server(tool, rows) or self.injectors.origin_of(tool)[0] in rows
