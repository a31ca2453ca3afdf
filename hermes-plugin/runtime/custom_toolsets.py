"""Registers the config's `custom_toolsets`, which Hermes documents but does not read.

Hermes' interface for plugins cannot define a toolset of other toolsets, so this module calls the
functions of Hermes' `toolsets` module. It touches none of that module's tables or caches, which
Hermes' plugin catalog forbids.
"""

import contextlib
import importlib
import logging
from collections.abc import Mapping
from typing import Any

from . import hermes
from .yaml_values import name_list, value_at

log = logging.getLogger(__name__)

_FUNCTIONS = ("create_custom_toolset", "get_toolset", "validate_toolset")
# By this description the next load knows a name that is ours to define again.
_EMPTIED = "Empty, since Toolboard's plugin no longer defines this custom toolset"


def add_custom_toolsets(config: Mapping[str, Any]) -> dict[str, list[str]] | None:
    """Returns those that were added, with their members, or None if this Hermes takes none."""
    entries = config.get("custom_toolsets")
    try:
        toolsets = _toolsets_module()
    except ImportError as error:
        if entries:
            log.error("Toolboard: custom_toolsets cannot work on this Hermes: %s", error)
        return None
    if entries is None:
        return {}
    if not isinstance(entries, Mapping):
        log.warning("Toolboard: custom_toolsets must be a mapping of names to lists; skipped")
        return {}
    added = {}
    for key, value in entries.items():
        name, includes = str(key), name_list(value)
        if includes is None:
            log.warning("Toolboard: custom_toolsets.%s must be a list of names; skipped", name)
        elif _is_taken(toolsets, name) or name in _server_toolsets(config):
            log.warning("Toolboard: custom_toolsets.%s has another toolset's name; skipped", name)
        else:
            _define(toolsets, name, f"Custom toolset: {', '.join(includes)}", includes)
            added[name] = includes
    return added


def empty_custom_toolset(name: str) -> None:
    """Hermes has no call that removes a toolset. One without members gives no tool either."""
    _define(_toolsets_module(), name, _EMPTIED, [])


def _define(toolsets: Any, name: str, description: str, includes: list[str]) -> None:
    toolsets.create_custom_toolset(name, description, includes=includes)
    hermes.announce_toolset(name)


def _is_taken(toolsets: Any, name: str) -> bool:
    """Hermes can reload its plugins while it runs, and then still has the names that we emptied."""
    found = toolsets.get_toolset(name)
    is_emptied = value_at(found, "description") == _EMPTIED and not value_at(found, "tools")
    return bool(toolsets.validate_toolset(name)) and not is_emptied


def _toolsets_module() -> Any:
    """Hermes 1.0.3 keeps it in `tools`, and earlier releases at the top."""
    for place in ("tools.toolsets", "toolsets"):
        with contextlib.suppress(ImportError):
            module = importlib.import_module(place)
            if all(hasattr(module, function) for function in _FUNCTIONS):
                return module
    raise ImportError(f"it has no toolsets module with {', '.join(_FUNCTIONS)}")


def _server_toolsets(config: Mapping[str, Any]) -> set[str]:
    """Names that MCP servers take once they connect.

    Hermes turns a server on by its bare name, so a bundle of that name would reach every platform.
    """
    servers = config.get("mcp_servers")
    names = servers if isinstance(servers, Mapping) else {}
    return {f"{prefix}{name}" for name in names for prefix in ("", "mcp-")}
