"""The tools that each MCP server had at its last connection, from Hermes' cache."""

import json

from .messages import Json, present
from .peek import as_list, as_record, as_text, peek_json
from .place import Place
from .rules import MAX_MCP_TOOLS

_MAX_NAME_LENGTH = 256


def read_mcp_cache(place: Place) -> Json:
    """A server that would pass the limit is left out whole, so that it shows as not listed."""
    servers: list[Json] = []
    past_limit: list[str] = []
    room = MAX_MCP_TOOLS
    for server, entry in _cache(place).items():
        own = as_record(entry).get("tools")
        utilities = as_list(as_record(entry).get("utility_tools"))
        if not isinstance(own, list):
            continue
        if len(own) + len(utilities) > room:
            past_limit.append(server)
            continue
        room -= len(own) + len(utilities)
        tools = [_tool(as_record(tool), "inputSchema") for tool in own]
        tools += [_utility(as_record(as_record(tool).get("schema"))) for tool in utilities]
        usable = [tool for tool in tools if _is_usable(tool["name"])]
        servers.append({"server": server, "tools": usable})
    return present(mcpTools=servers, mcpPastLimit=past_limit or None)


def read_descriptions(place: Place, server: str) -> list[Json]:
    """The server's own words, which may hold a secret. No other route carries them."""
    tools = map(as_record, as_list(as_record(_cache(place).get(server)).get("tools")))
    return [
        {"name": name, "description": _text(tool["description"])}
        for tool in tools
        if _is_usable(name := _text(tool.get("name"))) and isinstance(tool.get("description"), str)
    ]


def _cache(place: Place) -> Json:
    return as_record(peek_json(place.home / "cache/mcp_schema_cache.json"))


def _is_usable(name: str) -> bool:
    return 0 < len(name) <= _MAX_NAME_LENGTH


def _text(value: object) -> str:
    """Without lone surrogates, which an answer could not be encoded with."""
    return (as_text(value) or "").encode(errors="replace").decode()


def _utility(schema: Json) -> Json:
    name = (as_text(schema.get("name")) or "").split("__")[-1]
    return {**_tool({**schema, "name": name}, "parameters"), "utility": True}


def _tool(tool: Json, parameters_key: str) -> Json:
    keys = {"name": "name", "description": "description", "parameters": parameters_key}
    schema = {sent: tool[cached] for sent, cached in keys.items() if cached in tool}
    printed = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    size = len(printed.encode(errors="backslashreplace"))
    return {"name": _text(tool.get("name")), "schemaBytes": size}
