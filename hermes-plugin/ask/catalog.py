"""Hermes' toolsets, tools and platforms, in the format of docs/catalogs.md."""

import json
from importlib import import_module
from typing import Any

from .start import registry

MAX_DESCRIPTION = 200


def _tool(name: str) -> dict[str, Any]:
    entry = registry().get_entry(name)
    first_line = str(entry.schema.get("description") or "").strip().partition("\n")[0]
    return {
        "toolset": entry.toolset,
        "schemaBytes": len(json.dumps(entry.schema, default=str)),
        **({"description": first_line[:MAX_DESCRIPTION]} if first_line else {}),
        "unknownCheck": entry.check_fn is not None,
    }


def _toolset(declared: dict[str, Any] | None) -> dict[str, Any]:
    fields = declared or {}
    return {
        "static": declared is not None,
        "tools": list(fields.get("tools", [])),
        "includes": list(fields.get("includes", [])),
        "posture": bool(fields.get("posture")),
        **({"onlyOn": sorted(fields["platforms"])} if "platforms" in fields else {}),
    }


def read_catalog() -> dict[str, Any]:
    toolsets = import_module("toolsets")
    picker = import_module("hermes_cli.tools_config")
    platforms = import_module("hermes_cli.platforms")
    # First, because listing the platforms loads their plugins, which may register tools.
    every_platform = platforms.get_all_platforms()
    deferred = getattr(import_module("tools.tool_search"), "_DEFAULT_DEFERRED_TOOLS", None)
    names = [*toolsets.TOOLSETS, *registry().get_registered_toolset_names()]
    return {
        "hermesVersion": str(getattr(import_module("hermes_cli"), "__version__", "0.0.0")),
        "coreTools": list(toolsets._HERMES_CORE_TOOLS),
        "tools": {name: _tool(name) for name in sorted(registry().get_all_tool_names())},
        "toolsets": {name: _toolset(toolsets.TOOLSETS.get(name)) for name in names},
        "configurable": [name for name, *_ in picker.CONFIGURABLE_TOOLSETS],
        "pluginToolsets": sorted(picker._get_plugin_toolset_keys()),
        "defaultOff": sorted(picker._DEFAULT_OFF_TOOLSETS),
        "recentlyShipped": sorted(getattr(picker, "_RECENTLY_SHIPPED_TOOLSETS", [])),
        "restrictedTo": {n: sorted(on) for n, on in picker._TOOLSET_PLATFORM_RESTRICTIONS.items()},
        "legacyNames": getattr(import_module("model_tools"), "_LEGACY_TOOLSET_MAP", {}),
        "platforms": {
            key: {"defaultToolset": info.default_toolset, "plugin": key not in platforms.PLATFORMS}
            for key, info in every_platform.items()
        },
        **({} if deferred is None else {"deferredCoreTools": sorted(deferred)}),
    }


def unloaded_plugins(enabled: list[str]) -> list[str]:
    """The enabled plugins that failed here. Their tools are missing from the answer."""
    return [
        plugin["name"]
        for plugin in import_module("hermes_cli.plugins").get_plugin_manager().list_plugins()
        if plugin["error"] and (plugin["name"] in enabled or plugin["key"] in enabled)
    ]
