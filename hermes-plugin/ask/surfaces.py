"""Calls, for each surface, the functions that Hermes builds such a session with.

The branches for releases after 0.20 follow their source and have not been run on one.
"""

import copy
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .start import Config, Selection, registry

# The names that a session turns on (None for all of them), and those that it subtracts.
Names = tuple[list[str] | None, list[str] | None]

GATEWAY_SOURCES = {"cli": "cli", "tui": "tui", "desktop": "gui", "acp": "acp"}


def _gateway_builds_sessions() -> bool:
    return find_spec("gateway.session_policy") is not None


def _acp_has_list() -> bool:
    if _gateway_builds_sessions():
        return True
    # Read, not imported: the adapter needs an optional package.
    adapter = Path(str(import_module("toolsets").__file__)).with_name("acp_adapter")
    return b"_get_platform_tools" in (adapter / "session.py").read_bytes()


def _gui_honours_disabled() -> bool:
    return _gateway_builds_sessions() or hasattr(
        import_module("tui_gateway.server"), "_load_disabled_toolsets"
    )


def observed_rules() -> dict[str, bool]:
    return {"acpHasList": _acp_has_list(), "guiHonoursDisabled": _gui_honours_disabled()}


def _names(surface: str, config: Config) -> Names:
    picker = import_module("hermes_cli.tools_config")
    parse_list = import_module("agent.skill_utils").parse_config_string_list
    disabled = [name.strip() for name in parse_list(config["agent"].get("disabled_toolsets"))]
    if surface in GATEWAY_SOURCES and _gateway_builds_sessions():
        policy = import_module("gateway.session_policy")
        source = GATEWAY_SOURCES[surface]
        return sorted(policy._resolve_toolsets({}, config, source, False)), disabled
    if surface in ("tui", "desktop"):
        names = import_module("tui_gateway.server")._load_enabled_toolsets(surface)
        return names, disabled if _gui_honours_disabled() else None
    if surface == "cron":
        cron = import_module("cron.scheduler")
        names = cron._resolve_cron_enabled_toolsets({}, config)
        return names, cron._resolve_cron_disabled_toolsets(config)
    names = sorted(picker._get_platform_tools(config, surface))
    if surface == "acp":
        servers = picker.enabled_mcp_server_names(config)
        if not _acp_has_list():
            return ["hermes-acp", *(f"mcp-{name}" for name in servers)], None
        names = [f"mcp-{name}" if name in servers else name for name in names]
    return names, None if surface == "api_server" else disabled


def selected_tools(surface: str, config: Config) -> list[str]:
    enabled, disabled = _names(surface, copy.deepcopy(config))
    drops = getattr(import_module("toolsets"), "session_platform_tool_drops", lambda _: ())
    try:
        import_module("model_tools")._compute_tool_definitions(enabled, disabled, quiet_mode=True)
    except Selection as selection:
        registered = set(registry().get_all_tool_names())
        return sorted((selection.names & registered) - set(drops(surface)))
    raise RuntimeError("Hermes picks its tools in a way that Toolboard does not know")
