"""Keeps denied tools out of the bridge: `tool_search`, `tool_describe` and `tool_call`.

Hermes leaves some tools out of a request to save tokens. The description of `tool_search` lists
those deferred tools, and the model reaches them through the bridge.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from .denial import Denial
from .names import CALL, CONNECTOR_PREFIX, CONNECTORS, DESCRIBE, Names

_REMEMBERED_LISTINGS = 64
_TOTAL = re.compile(r"(?<=^Search )\d+")
# In that description, a group of tools has a line for each, one line for all, or only their number.
_GROUP = re.compile(
    r"\n(?P<label>[^\n]+) tools \(\d+\):(?:(?P<lines>(?:\n- [^\n]+)+)|\n(?P<names>[^\n]+))"
    r"|\n(?P<source>[^\n]+) \((?P<count>\d+)(?P<rest> tools — names not listed[^\n]*)"
)


@lru_cache(_REMEMBERED_LISTINGS)
def filter_listing(description: str, denial: Denial, listed: Names = frozenset()) -> str | None:
    """The search tool's description without denied tools, or None if it has none left to offer.

    `listed` are the tools that the request offers directly. The answer is cached, since each
    request of a turn repeats the description.
    """
    removed = 0

    def rewrite(group: re.Match[str]) -> str:
        nonlocal removed
        if group["source"]:
            before = int(group["count"])
            left = _allowed_count(group["source"], before, denial)
            text = f"\n{group['source']} ({left}{group['rest']}"
        else:
            separator, entries = _entries(group)
            kept = [entry for entry in entries if not denial.covers(entry.partition(":")[0])]
            before, left = len(entries), len(kept)
            opening = separator if group["lines"] else "\n"
            text = f"\n{group['label']} tools ({left}):{opening}{separator.join(kept)}"
        removed += before - left
        return text if left else ""

    filtered = _GROUP.sub(rewrite, description)
    total = _TOTAL.search(filtered)
    remaining = max(int(total[0]) - removed, 0) if total else None
    # Hermes can leave the listing out, and then only its registry says what may lie behind.
    is_empty = remaining == 0 or (
        denial.locked and not _GROUP.search(filtered) and not _may_defer(denial, listed)
    )
    # Later releases also search hosted connectors, which no listing counts.
    if is_empty and (CONNECTOR_PREFIX not in filtered or denial.covers(CONNECTORS)):
        return None
    return _TOTAL.sub(str(remaining), filtered)


def read_listing(description: str, registered: Mapping[str, str]) -> tuple[list[str], bool]:
    """The tools behind the search tool, and whether those are all of them."""
    named: list[str] = []
    for group in _GROUP.finditer(description):
        if source := group["source"]:
            own = [tool for tool, home in registered.items() if home in (source, f"mcp-{source}")]
            named += own if len(own) == int(group["count"]) else []
        else:
            named += (entry.partition(":")[0] for entry in _entries(group)[1])
    total = _TOTAL.search(description)
    return named, total is not None and int(total[0]) == len(named)


def _entries(group: re.Match[str]) -> tuple[str, list[str]]:
    separator = "\n- " if group["lines"] else ", "
    return separator, (group["lines"] or group["names"]).removeprefix(separator).split(separator)


def _may_defer(denial: Denial, listed: Collection[str]) -> bool:
    return any(tool not in listed and not denial.covers(tool) for tool in denial.registered)


def tools_reached(tool: str, args: Mapping[str, Any]) -> list[str]:
    """The tool itself, and those that it would run or describe if it is part of the bridge."""
    entries: list[object] = [args] if tool in (CALL, DESCRIBE) else []
    if tool == CALL and isinstance(args.get("calls"), list):
        entries += args["calls"]
    named = (entry["name"] for entry in entries if isinstance(entry, Mapping) and "name" in entry)
    return [tool, *(str(name).strip() for name in named)]


def filter_result(result: object, denial: Denial) -> object:
    """A search or describe result, of either generation, without denied tools."""
    try:
        answer = json.loads(result) if isinstance(result, str) else None
    except ValueError:
        return result
    if not isinstance(answer, dict):
        return result
    hidden: set[str] = set()
    for group in (answer, *answer.get("results", ())):
        if "matches" in group:
            hidden.update(filter(denial.covers, map(_match_name, group["matches"])))
            group["matches"] = [m for m in group["matches"] if _match_name(m) not in hidden]
        if "available_sources" in group:
            group["available_sources"] = _filter_sources(group["available_sources"], denial)
    for name in list(filter(denial.covers, answer.get("tools", ()))):
        del answer["tools"][name]
        hidden.add(name)
    if "total_available" in answer:
        answer["total_available"] -= len(hidden)
    elif hidden:
        answer["not_found"] = [*answer.get("not_found", ()), *sorted(hidden)]
    return json.dumps(answer, ensure_ascii=False)


def _match_name(match: str | Mapping[str, str]) -> str:
    return match if isinstance(match, str) else match["name"]


def _filter_sources(sources: list[dict[str, Any]], denial: Denial) -> list[dict[str, Any]]:
    kept = []
    for source in sources:
        if not source.get("tool_count"):
            kept.append(source)
        elif left := _allowed_count(source["name"], source["tool_count"], denial):
            kept.append({**source, "tool_count": left})
    return kept


def _allowed_count(source: str, count: int, denial: Denial) -> int:
    """How many of a source's `count` unnamed tools can be left, at most."""
    toolsets = (source, f"mcp-{source}")
    denied = Counter(denial.covers(t) for t, home in denial.registered.items() if home in toolsets)
    return min(count, denied[False]) if denied[True] else count
