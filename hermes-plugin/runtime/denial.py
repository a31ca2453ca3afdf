"""Turns a surface's deny lists into the tools that they cover."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .settings import DenyLists

# Tools that later releases rename or merge: old name -> new name.
SUCCESSORS = {
    "process": "process_manage",
    "todo": "todo_list",
    "cronjob": "cronjob_manage",
    "tour": "gui_tour",
    "tip": "show_tip",
    "project_create": "desktop_project",
    "project_list": "desktop_project",
    "project_switch": "desktop_project",
    "open_preview": "desktop_preview",
    "read_preview": "desktop_preview",
    "close_preview": "desktop_preview",
}


@dataclass(frozen=True)
class Denial:
    """What one caller may not use. It is false when that is nothing."""

    tools: frozenset[str] = frozenset()
    registered: Mapping[str, str] = field(default_factory=dict)
    everything: bool = False

    def __bool__(self) -> bool:
        return self.everything or bool(self.tools)

    def covers(self, tool: str) -> bool:
        return self.everything or tool in self.tools


NOTHING = Denial()
EVERYTHING = Denial(everything=True)


def tool_rows(
    registered: Mapping[str, str], static: Mapping[str, Mapping[str, Any]]
) -> dict[str, str]:
    """The one row of Toolboard's matrix that each tool belongs to."""
    named = {name: toolset for name, toolset in static.items() if not name.startswith("hermes-")}
    rows: dict[str, str] = {}
    for name, toolset in named.items():
        if not toolset.get("includes") and not toolset.get("posture"):
            for tool in toolset.get("tools", ()):
                rows.setdefault(tool, name)
    for tool, name in registered.items():
        if name in named or name.startswith("mcp-") or tool not in rows:
            rows[tool] = name
    return rows


def resolve_denial(
    lists: DenyLists, registered: Mapping[str, str], static: Mapping[str, Mapping[str, Any]]
) -> Denial:
    tools = set(lists.tools)
    # One step only: denying a part of a merged tool leaves the other parts alone.
    tools.update(new for old, new in SUCCESSORS.items() if old in lists.tools)
    tools.update(old for old, new in SUCCESSORS.items() if new in lists.tools)
    if lists.rows:
        tools.update(
            tool for tool, row in tool_rows(registered, static).items() if row in lists.rows
        )
    if "terminal" in tools:
        # It runs Python on the host, and Hermes' own gate for it does not see our denials.
        tools.add("browser_exec")
    return Denial(frozenset(tools), registered)
