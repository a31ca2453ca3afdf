"""The tools that each MCP server had at its last connection, from Hermes' cache."""

import json
import re
import unicodedata

from .messages import Json, present
from .peek import as_list, as_record, as_text, peek_json
from .place import Place
from .rules import MAX_MCP_TOOLS
from .scrub import scrubber

_MAX_NAME_LENGTH = 256
_MAX_DESCRIPTION_LENGTH = 160
_LAST_WORD = re.compile(r"(?<![!-\u04ff])[!-\u04ff]+$")
_UNPRINTABLE = ("Cc", "Cf", "Cs")


def read_mcp_cache(place: Place) -> Json:
    """A server that would pass the limit is left out whole, so that it shows as not listed."""
    cache = as_record(peek_json(place.home / "cache/mcp_schema_cache.json"))
    if not cache:
        return {"mcpTools": []}
    scrub = scrubber(place)
    servers: list[Json] = []
    past_limit: list[str] = []
    room = MAX_MCP_TOOLS
    for server, entry in cache.items():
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
        usable = [tool for tool in tools if 0 < len(tool["name"]) <= _MAX_NAME_LENGTH]
        servers.append({"server": server, "tools": scrub(usable)})
    return present(mcpTools=servers, mcpPastLimit=past_limit or None)


def _utility(schema: Json) -> Json:
    name = (as_text(schema.get("name")) or "").split("__")[-1]
    return {**_tool({**schema, "name": name}, "parameters"), "utility": True}


def _tool(tool: Json, parameters_key: str) -> Json:
    keys = {"name": "name", "description": "description", "parameters": parameters_key}
    schema = {sent: tool[cached] for sent, cached in keys.items() if cached in tool}
    printed = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    return present(
        name=(as_text(tool.get("name")) or "").encode(errors="replace").decode(),
        description=_one_line(as_text(tool.get("description")) or ""),
        schemaBytes=len(printed.encode(errors="backslashreplace")),
    )


def _one_line(text: str) -> str | None:
    line = re.split(r"[\r\n]", text.lstrip(), maxsplit=1)[0]
    if len(line) > _MAX_DESCRIPTION_LENGTH:
        # Between words, since half of a secret would not be recognised later.
        line = _LAST_WORD.sub("", line[: _MAX_DESCRIPTION_LENGTH - 1]) + "…"
    printable = (" " if unicodedata.category(each) in _UNPRINTABLE else each for each in line)
    return " ".join("".join(printable).split()) or None
