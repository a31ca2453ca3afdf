"""Hermes' toolsets, tools and platforms, in the format of docs/catalogs.md."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from .places import Misses, private
from .start import CONTEXT_ENGINE, Config, registry

MAX_DESCRIPTION = 200
PICKER = "hermes_cli.tools_config"


def _described(toolset: str, schema: dict[str, Any], has_check: bool) -> dict[str, Any]:
    first_line = str(schema.get("description") or "").strip().partition("\n")[0]
    return {
        "toolset": toolset,
        "schemaBytes": len(json.dumps(schema, default=str)),
        **({"description": first_line[:MAX_DESCRIPTION]} if first_line else {}),
        "unknownCheck": has_check,
    }


def _tool(name: str) -> dict[str, Any]:
    entry = registry().get_entry(name)
    return _described(entry.toolset, entry.schema, entry.check_fn is not None)


def _toolset(declared: dict[str, Any] | None) -> dict[str, Any]:
    fields = declared or {}
    return {
        "static": declared is not None,
        "tools": list(fields.get("tools", [])),
        "includes": list(fields.get("includes", [])),
        "posture": bool(fields.get("posture")),
        **({"onlyOn": sorted(fields["platforms"])} if "platforms" in fields else {}),
    }


def _toolsets() -> dict[str, Any]:
    declared = private("toolsets", "TOOLSETS")
    names = [*declared, *registry().get_registered_toolset_names()]
    return {name: _toolset(declared.get(name)) for name in names}


def _platforms() -> dict[str, Any]:
    platforms = import_module("hermes_cli.platforms")
    return {
        key: {"defaultToolset": info.default_toolset, "plugin": key not in platforms.PLATFORMS}
        for key, info in platforms.get_all_platforms().items()
    }


# The platforms come first, because listing them loads their plugins, which may register tools.
FIELDS: dict[str, Callable[[], object]] = {
    "platforms": _platforms,
    "toolsets": _toolsets,
    "coreTools": lambda: list(private("toolsets", "_HERMES_CORE_TOOLS")),
    "configurable": lambda: [name for name, *_ in private(PICKER, "CONFIGURABLE_TOOLSETS")],
    "pluginToolsets": lambda: sorted(private(PICKER, "_get_plugin_toolset_keys")()),
    "defaultOff": lambda: sorted(private(PICKER, "_DEFAULT_OFF_TOOLSETS")),
    "restrictedTo": lambda: {
        name: sorted(on) for name, on in private(PICKER, "_TOOLSET_PLATFORM_RESTRICTIONS").items()
    },
}


def read_catalog(misses: Misses) -> dict[str, Any]:
    """Hermes' catalog. Its tools come from the public registry; any other field may be missing."""
    catalog: dict[str, Any] = {"recentlyShipped": [], "legacyNames": {}}
    for field, read in FIELDS.items():
        with misses.of(field):
            catalog[field] = read()
    # Only some releases have these.
    with suppress(ImportError, AttributeError):
        catalog["recentlyShipped"] = sorted(private(PICKER, "_RECENTLY_SHIPPED_TOOLSETS"))
    with suppress(ImportError, AttributeError):
        catalog["legacyNames"] = private("model_tools", "_LEGACY_TOOLSET_MAP")
    with suppress(ImportError, AttributeError):
        deferred = private("tools.tool_search", "_DEFAULT_DEFERRED_TOOLS")
        catalog["deferredCoreTools"] = sorted(deferred)
    return {
        **catalog,
        "hermesVersion": str(getattr(import_module("hermes_cli"), "__version__", "0.0.0")),
        "tools": {name: _tool(name) for name in sorted(registry().get_all_tool_names())},
    }


def _engine_name(config: Config) -> str:
    return str((config.get("context") or {}).get("engine") or "compressor")


def engine_tools(config: Config) -> dict[str, Any]:
    """The tools of the context engine, which gives them to the agent without the registry."""
    name = _engine_name(config)
    if name == "compressor":
        return {}
    engine = import_module("plugins.context_engine").load_context_engine(name)
    engine = engine or import_module("hermes_cli.plugins").get_plugin_context_engine()
    if engine is None or engine.name != name:
        raise LookupError(f"{name} did not load")
    schemas = [schema.get("function", schema) for schema in engine.get_tool_schemas()]
    return {schema["name"]: _described(CONTEXT_ENGINE, schema, False) for schema in schemas}


def unloaded_plugins(enabled: list[str], config: Config) -> list[str]:
    """The enabled plugins that failed here or registered nothing, as one may without its key."""

    def is_silent(plugin: dict[str, Any]) -> bool:
        # Hermes reports no counts for providers and engines, so those never count as silent.
        is_counted = plugin["kind"] == "standalone" and plugin["name"] != _engine_name(config)
        return is_counted and not any(map(plugin.get, ("tools", "hooks", "middleware", "commands")))

    return [
        plugin["name"]
        for plugin in import_module("hermes_cli.plugins").get_plugin_manager().list_plugins()
        if (plugin["name"] in enabled or plugin["key"] in enabled)
        and (plugin["error"] or is_silent(plugin))
    ]
