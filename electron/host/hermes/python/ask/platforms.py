"""Calls, for each platform, the functions that Hermes builds such a session with.

The branches for releases after 0.20 follow their source and have not been run on one.
"""

import copy
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .places import LATER_PLACE, private
from .start import CONTEXT_ENGINE, Config, Selection, registry

# The names that a session turns on (None for all of them), and those that it subtracts.
Names = tuple[list[str] | None, list[str] | None]

GATEWAY_SOURCES = {"cli": "cli", "tui": "tui", "desktop": "gui", "acp": "acp"}


def _gateway_builds_sessions() -> bool:
    return find_spec("gateway.session_policy") is not None


def _acp_has_list() -> bool:
    if _gateway_builds_sessions():
        return True
    # The adapter's source is searched, because importing it needs an optional package.
    adapter = Path(str(import_module("hermes_cli").__file__)).parent.with_name("acp_adapter")
    return b"_get_platform_tools" in (adapter / "session.py").read_bytes()


def _gui_honours_disabled() -> bool:
    return _gateway_builds_sessions() or hasattr(
        import_module("tui_gateway.server"), "_load_disabled_toolsets"
    )


def observed_rules() -> dict[str, bool]:
    return {"acpHasList": _acp_has_list(), "guiHonoursDisabled": _gui_honours_disabled()}


def _names(platform: str, config: Config) -> Names:
    parse_list = import_module("agent.skill_utils").parse_config_string_list
    disabled = [name.strip() for name in parse_list(config["agent"].get("disabled_toolsets"))]
    if platform in GATEWAY_SOURCES and _gateway_builds_sessions():
        policy = import_module("gateway.session_policy")
        source = GATEWAY_SOURCES[platform]
        return sorted(policy._resolve_toolsets({}, config, source, False)), disabled
    if platform in ("tui", "desktop"):
        names = import_module("tui_gateway.server")._load_enabled_toolsets(platform)
        return names, disabled if _gui_honours_disabled() else None
    if platform == "cron":
        cron = import_module("cron.scheduler")
        names = cron._resolve_cron_enabled_toolsets({}, config)
        return names, cron._resolve_cron_disabled_toolsets(config)
    names = sorted(private("hermes_cli.tools_config", "_get_platform_tools")(config, platform))
    if platform == "acp":
        servers = private("hermes_cli.tools_config", "enabled_mcp_server_names")(config)
        if not _acp_has_list():
            return ["hermes-acp", *(f"mcp-{name}" for name in servers)], None
        names = [f"mcp-{name}" if name in servers else name for name in names]
    return names, None if platform == "api_server" else disabled


def _picked(enabled: list[str] | None, disabled: list[str] | None) -> set[str]:
    # `private` has already imported this module, if the release has it.
    select = getattr(sys.modules.get(LATER_PLACE), "_select_tool_names", None)
    if select:
        return set(select(enabled, disabled, quiet_mode=True))
    try:
        import_module("model_tools")._compute_tool_definitions(enabled, disabled, quiet_mode=True)
    except Selection as selection:
        return selection.names
    raise RuntimeError("Hermes picks its tools in a way that Toolboard does not know")


def selected_tools(platform: str, config: Config, engine_tools: Iterable[str]) -> list[str]:
    enabled, disabled = _names(platform, copy.deepcopy(config))
    tools = _picked(enabled, disabled) & set(registry().get_all_tool_names())
    with suppress(ImportError, AttributeError):
        tools -= set(private("toolsets", "session_platform_tool_drops")(platform))
    if enabled is None or CONTEXT_ENGINE in enabled:
        tools.update(engine_tools)
    return sorted(tools)
