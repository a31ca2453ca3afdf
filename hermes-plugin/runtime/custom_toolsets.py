"""Registers the config's `custom_toolsets`, which Hermes documents but does not read."""

import logging
from collections.abc import Mapping
from typing import Any

from . import hermes
from .settings import name_list

log = logging.getLogger(__name__)


def add_custom_toolsets(config: Mapping[str, Any]) -> dict[str, list[str]]:
    """Returns those that were added, with their members."""
    entries = config.get("custom_toolsets")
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
        elif hermes.is_toolset(name) or name in _server_toolsets(config):
            log.warning("Toolboard: custom_toolsets.%s has another toolset's name; skipped", name)
        else:
            hermes.add_toolset(name, includes)
            added[name] = includes
    return added


def _server_toolsets(config: Mapping[str, Any]) -> set[str]:
    """Names that MCP servers take once they connect.

    Hermes turns a server on by its bare name, so a bundle of that name would reach every platform.
    """
    servers = config.get("mcp_servers")
    names = servers if isinstance(servers, Mapping) else {}
    return {f"{prefix}{name}" for name in names for prefix in ("", "mcp-")}
