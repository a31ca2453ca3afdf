"""Describes the tools of one model request by name, toolset and size, and by nothing else."""

import json
from collections.abc import Mapping
from typing import Any

from . import bridge, hermes
from .injected import injectors_in
from .names import BRIDGE_TOOLS, SEARCH, row_of
from .request import Json, definition_of, registry_name
from .yaml_values import name_list, value_at

MAX_TOOLS = 2000
MAX_NAME = 200


def describe(before: list[Json], after: list[Json], config: Mapping[str, Any]) -> Json:
    """`whole` says that no tool is left unnamed, so that one which is missing was not there."""
    registered = hermes.registered_tools()
    given, sent = (_by_name(tools, registered) for tools in (before, after))
    deferred, whole = _deferred(given, registered)
    kept = {*sent, *_deferred(sent, registered)[0]}
    found = sorted({*given, *deferred} - BRIDGE_TOOLS)
    names = [name for name in found if len(name) <= MAX_NAME][:MAX_TOOLS]
    tools = [
        {
            "name": name,
            **_origin(name, registered, config),
            "bytes": _size(sent.get(name) or given.get(name) or hermes.schema_of(name)),
            "deferred": name not in given,
            "withheld": name not in kept,
        }
        for name in names
    ]
    return {
        "whole": whole and names == found,
        "bridgeBytes": sum(_size(sent[name]) for name in sent.keys() & BRIDGE_TOOLS),
        "tools": tools,
    }


def _by_name(tools: list[Json], registered: Mapping[str, str]) -> dict[str, Json]:
    named = ((registry_name(tool, registered), definition_of(tool)) for tool in tools)
    return {name: definition for name, definition in named if name}


def _deferred(tools: Mapping[str, Json], registered: Mapping[str, str]) -> tuple[list[str], bool]:
    if SEARCH not in tools:
        return [], True
    return bridge.read_listing(str(tools[SEARCH].get("description", "")), registered)


def _size(schema: object) -> int:
    return len(json.dumps(schema, default=str)) if schema else 0


def _origin(tool: str, registered: Mapping[str, str], config: Mapping[str, Any]) -> Json:
    """`source` is the plugin, memory provider or context engine without which the tool is gone."""
    if tool in registered:
        return {"toolset": registered[tool], "source": _plugin_of(tool, config)}
    if row := row_of(tool, registered):
        return {"toolset": row}
    row, source = injectors_in(config, registered).origin_of(tool)
    return {"toolset": row, "source": source}


def _plugin_of(tool: str, config: Mapping[str, Any]) -> str | None:
    """Hermes imports a plugin as `hermes_plugins.<name>`, with a suffix for a second home."""
    package, _, rest = hermes.module_of(tool).partition(".")
    module = rest.partition(".")[0].partition("__home_")[0] if package == "hermes_plugins" else None
    enabled = name_list(value_at(config, "plugins", "enabled")) or ()
    return next((n for n in enabled if n.replace("/", "__").replace("-", "_") == module), None)
