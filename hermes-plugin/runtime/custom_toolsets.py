"""Registers the config's `custom_toolsets`, which Hermes documents but does not read.

Hermes has no public way to do so, so this is the one module that needs its private `toolsets`.
"""

import importlib
import logging
from collections.abc import Mapping
from typing import Any

from .settings import name_list

log = logging.getLogger(__name__)


def add_custom_toolsets(config: Mapping[str, Any]) -> dict[str, list[str]] | None:
    """Returns those that were added, with their members, or None if this Hermes takes none."""
    entries = config.get("custom_toolsets")
    try:
        toolsets = importlib.import_module("toolsets")
        is_toolset, create = toolsets.validate_toolset, toolsets.create_custom_toolset
        # Hermes remembers what a name stood for, even when that was nothing.
        forget_meanings = toolsets._resolve_toolset_memo.clear
    except (ImportError, AttributeError) as error:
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
        elif is_toolset(name) or name in _server_toolsets(config):
            log.warning("Toolboard: custom_toolsets.%s has another toolset's name; skipped", name)
        else:
            create(name, f"Custom toolset: {', '.join(includes)}", includes=includes)
            forget_meanings()
            added[name] = includes
    return added


def remove_custom_toolset(name: str) -> None:
    toolsets = importlib.import_module("toolsets")
    toolsets.TOOLSETS.pop(name, None)
    toolsets._resolve_toolset_memo.clear()


def _server_toolsets(config: Mapping[str, Any]) -> set[str]:
    """Names that MCP servers take once they connect.

    Hermes turns a server on by its bare name, so a bundle of that name would reach every platform.
    """
    servers = config.get("mcp_servers")
    names = servers if isinstance(servers, Mapping) else {}
    return {f"{prefix}{name}" for name in names for prefix in ("", "mcp-")}
