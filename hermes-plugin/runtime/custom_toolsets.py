"""Registers the config's `custom_toolsets`, which Hermes documents but does not read.

Hermes has no public way to do so, so this is the one module that needs its private `toolsets`.
"""

import contextlib
import importlib
import logging
from collections.abc import Mapping
from typing import Any

from .yaml_values import name_list

log = logging.getLogger(__name__)


def add_custom_toolsets(config: Mapping[str, Any]) -> dict[str, list[str]] | None:
    """Returns those that were added, with their members, or None if this Hermes takes none."""
    entries = config.get("custom_toolsets")
    try:
        toolsets = _toolsets_module()
        is_toolset, create = toolsets.validate_toolset, toolsets.create_custom_toolset
        # Hermes caches the tools of each name, even of a name that was no toolset yet.
        clear_cache = toolsets._resolve_toolset_memo.clear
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
            clear_cache()
            added[name] = includes
    return added


def remove_custom_toolset(name: str) -> None:
    toolsets = _toolsets_module()
    toolsets.TOOLSETS.pop(name, None)
    toolsets._resolve_toolset_memo.clear()


def _toolsets_module() -> Any:
    """Hermes 1.0.3 keeps it in `tools`, and earlier releases at the top."""
    with contextlib.suppress(ImportError):
        return importlib.import_module("tools.toolsets")
    return importlib.import_module("toolsets")


def _server_toolsets(config: Mapping[str, Any]) -> set[str]:
    """Names that MCP servers take once they connect.

    Hermes turns a server on by its bare name, so a bundle of that name would reach every platform.
    """
    servers = config.get("mcp_servers")
    names = servers if isinstance(servers, Mapping) else {}
    return {f"{prefix}{name}" for name in names for prefix in ("", "mcp-")}
