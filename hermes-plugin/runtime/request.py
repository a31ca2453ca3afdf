"""Takes denied tools out of a model request, whichever API it is shaped for.

Nothing is changed in place: Hermes shares one tool list between requests and sessions.
"""

import re
from collections.abc import Mapping
from typing import Any

from . import bridge
from .denial import Denial
from .names import BRIDGE_TOOLS, ON_THE_WIRE, SEARCH, row_of

Json = dict[str, Any]

# Where chat completions and Bedrock keep a tool's name; the other APIs do not wrap it.
_WRAPPERS = ("function", "toolSpec")
# Providers reject these in a request that has no tools.
_TOOL_OPTIONS = ("tools", "tool_choice", "parallel_tool_calls", "toolConfig")
_SCRIPT_FUNCTION = re.compile(r"^  (\w+)\(.*\n(?:    .*\n)*", re.MULTILINE)


def tools_of(request: Json) -> list[Json]:
    return list(request.get("toolConfig", request).get("tools") or ())


def tool_names(request: Json, registered: Mapping[str, str]) -> list[str]:
    tools = tools_of(request)
    # Nearly every tool has its own name in the usual place, and a request may have hundreds.
    usual = (tool.get("function", tool).get("name") for tool in tools)
    return [
        name if name in registered else registry_name(tool, registered)
        for name, tool in zip(usual, tools, strict=True)
    ]


def filter_request(request: Json, denial: Denial, names: list[str] | None = None) -> Json:
    """`names` is the request's `tool_names`, where the caller has them already."""
    if denial.everything:
        return _without(request, _TOOL_OPTIONS)
    on_bedrock = "toolConfig" in request
    holder = request["toolConfig"] if on_bedrock else request
    if not holder.get("tools"):
        return request
    tools = _filter_tools(holder["tools"], names or tool_names(request, denial.registered), denial)
    if all("cachePoint" in tool for tool in tools):
        return _without(request, _TOOL_OPTIONS)
    choice = holder.get("tool_choice")
    if isinstance(choice, dict) and _offers(holder["tools"], choice) and not _offers(tools, choice):
        holder = _without(holder, ("tool_choice",))
    holder = {**holder, "tools": tools}
    return {**request, "toolConfig": holder} if on_bedrock else holder


def _offers(tools: list[Json], choice: Json) -> bool:
    return _wire_name(choice) in map(_wire_name, tools)


def _filter_tools(tools: list[Json], names: list[str], denial: Denial) -> list[Json]:
    named = list(zip(names, tools, strict=True))
    listed = frozenset(name for name, tool in named if "cachePoint" not in tool)
    hidden = denial.covered_among(listed)
    kept: list[Json] = []
    descriptions = {}
    for name, tool in named:
        if name == "execute_code":
            descriptions[name] = _filter_script_functions(_description(tool), denial)
        elif name == SEARCH:
            listing = bridge.filter_listing(_description(tool), denial, listed)
            if listing is None:
                hidden |= BRIDGE_TOOLS
            else:
                descriptions[name] = listing
    for name, tool in named:
        if name not in hidden:
            kept.append(_described(tool, descriptions[name]) if name in descriptions else tool)
        elif "cache_control" in tool and kept:
            # `cache_control` marks the end of what the provider caches. If it went with the denied
            # tool, every request would cost more.
            kept[-1] = {**kept[-1], "cache_control": tool["cache_control"]}
    return kept


def _wire_name(tool: Json) -> str:
    # A tool that the provider runs, such as xAI's web_search, has a type and no name.
    return str(definition_of(tool).get("name") or tool.get("type", ""))


def registry_name(tool: Json, registered: Mapping[str, str]) -> str:
    """Undoes the renaming that Hermes does for Anthropic logins and for xAI."""
    name = _wire_name(tool)
    if name in registered:
        return name
    if name in ON_THE_WIRE:
        return ON_THE_WIRE[name]
    if name.startswith("mcp__"):
        bare = name.removeprefix("mcp__")
        if f"mcp_{bare}" in registered:
            return f"mcp_{bare}"
        return name if "__" in bare and bare not in registered else bare
    unprefixed = name.removeprefix("hermes_")
    return unprefixed if row_of(unprefixed, registered) or unprefixed == SEARCH else name


def _filter_script_functions(description: str, denial: Denial) -> str:
    return _SCRIPT_FUNCTION.sub(lambda m: "" if denial.covers(m[1]) else m[0], description)


def definition_of(tool: Json) -> Json:
    for wrapper in _WRAPPERS:
        if wrapper in tool:
            definition: Json = tool[wrapper]
            return definition
    return tool


def _description(tool: Json) -> str:
    return str(definition_of(tool).get("description", ""))


def _described(tool: Json, description: str) -> Json:
    if description == _description(tool):
        return tool
    definition = {**definition_of(tool), "description": description}
    wrapper = next((key for key in _WRAPPERS if key in tool), None)
    return {**tool, wrapper: definition} if wrapper else definition


def _without(request: Json, keys: tuple[str, ...]) -> Json:
    return {key: value for key, value in request.items() if key not in keys}
