"""What Hermes calls its tools, on the wire and from release to release. The board shares the table.

`renamed` maps an old name to its successor, `needs` a tool to the one without which it is withheld,
and `rows` a row of Toolboard's matrix to Hermes' own tools in it.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_name("names.json").read_bytes())

RENAMED: Mapping[str, str] = _TABLE["renamed"]
ON_THE_WIRE: Mapping[str, str] = _TABLE["onTheWire"]
NEEDS: Mapping[str, str] = _TABLE["needs"]
_LONG: Mapping[str, int] = _TABLE["longMcpNames"]
_ROW_OF: Mapping[str, str] = {tool: row for row, tools in _TABLE["rows"].items() for tool in tools}

SEARCH = "tool_search"
DESCRIBE = "tool_describe"
CALL = "tool_call"
BRIDGE_TOOLS = frozenset({SEARCH, DESCRIBE, CALL})

CONNECTOR_PREFIX = "connectors__"
# Stands for every hosted connector, since no registry lists them.
CONNECTORS = f"{CONNECTOR_PREFIX}*"

Names = frozenset[str]


def family(tool: str) -> str:
    """The name under which the table speaks of a tool."""
    return CONNECTORS if tool.startswith(CONNECTOR_PREFIX) else tool


def needed_by(tool: str) -> Names:
    """The tools without which this one is withheld, and those which they need in turn."""
    needed = NEEDS.get(family(tool))
    return needed_by(needed) | {needed} if needed else frozenset()


def shortened(tool: str) -> str:
    """A long MCP name as later releases cut it. Names are compared in this form."""
    if len(tool) <= _LONG["limit"] or not tool.startswith("mcp__"):
        return tool
    digest = hashlib.sha256(tool.encode()).hexdigest()
    return f"{tool[: _LONG['kept']]}_{digest[: _LONG['digest']]}"


def denied_spellings(tools: Names) -> Names:
    """All the names that a denial of these tools covers, in any release.

    Where a release merged several tools into one, denying any of them denies the merged tool, but
    not the other old ones.
    """
    successors = {new for old, new in RENAMED.items() if old in tools}
    return _with_earlier_names(tools) | successors


def allowed_spellings(tools: Names) -> Names:
    """All the names that a lock with these tools allows. A merged tool needs all its old names."""
    lacking_a_part = {new for old, new in RENAMED.items() if old not in tools}
    return _with_earlier_names(tools) | (set(RENAMED.values()) - lacking_a_part)


def _with_earlier_names(tools: Names) -> Names:
    return frozenset(map(shortened, tools)) | {old for old, new in RENAMED.items() if new in tools}


def row_of(tool: str, registered: Mapping[str, str]) -> str | None:
    """A tool's one row. Hermes registers some of its own under a toolset that is no row."""
    toolset = registered.get(tool)
    if toolset and (toolset in _TABLE["rows"] or toolset.startswith("mcp-")):
        return toolset
    return _ROW_OF.get(family(tool), toolset)


def is_named_for_a_server(tool: str, rows: Iterable[str]) -> bool:
    """In a process apart from Hermes', only its name tells that a tool is in one of these rows."""
    servers = (row.removeprefix("mcp-") for row in rows if row.startswith("mcp-"))
    return any(tool.startswith(f"mcp__{re.sub('[^A-Za-z0-9_]', '_', s)}__") for s in servers)
