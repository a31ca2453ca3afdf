"""A Hermes of three toolsets and two platforms, with just the parts that Toolboard asks."""

import json
import os
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

OWN = {"web": ["web_search"], "file": ["read_file", "write_file"], "terminal": ["terminal"]}
CORE = [tool for tools in OWN.values() for tool in tools]
REGISTERED = {tool: name for name, tools in OWN.items() for tool in tools}
BUNDLES = dict.fromkeys(["hermes-cli", "hermes-telegram", "hermes-acp"], CORE)
TOOLSETS = {name: {"tools": tools} for name, tools in {**OWN, **BUNDLES}.items()}
PLATFORMS = {key: SimpleNamespace(default_toolset=f"hermes-{key}") for key in ("cli", "telegram")}
# A test makes it disagree by setting what a platform always gets, and what it never does.
ALWAYS: dict[str, set[str]] = {}
NEVER: dict[str, set[str]] = {}

registry = SimpleNamespace(
    get_all_tool_names=lambda: list(REGISTERED),
    get_registered_toolset_names=lambda: list(dict.fromkeys(REGISTERED.values())),
    get_entry=lambda name: SimpleNamespace(toolset=REGISTERED[name], schema={}, check_fn=None),
)


def load_config() -> dict[str, Any]:
    text = (Path(os.environ["HERMES_HOME"]) / "config.yaml").read_bytes()
    return {"agent": {}, "platform_toolsets": {}, **json.loads(text)}


def platform_tools(config: dict[str, Any], key: str) -> set[str]:
    listed = set(config["platform_toolsets"].get(key, OWN))
    return (listed | ALWAYS.get(key, set())) - NEVER.get(key, set())


def compute(enabled: list[str], disabled: list[str] | None, **_: Any) -> None:
    names = set(enabled) - set(disabled or [])
    registry.get_definitions({tool for name in names for tool in TOOLSETS[name]["tools"]})


MODULES: dict[str, dict[str, Any]] = {
    "agent.skill_utils": {"parse_config_string_list": lambda names: names or []},
    "gateway": {"__path__": []},
    "hermes_cli.config": {"load_config": load_config},
    "hermes_cli.env_loader": {},
    "hermes_cli.platforms": {"PLATFORMS": PLATFORMS, "get_all_platforms": lambda: PLATFORMS},
    "hermes_cli.plugins": {"get_plugin_manager": lambda: SimpleNamespace(list_plugins=list)},
    "hermes_cli.tools_config": {
        "CONFIGURABLE_TOOLSETS": [(name, name) for name in OWN],
        "_DEFAULT_OFF_TOOLSETS": set(),
        "_TOOLSET_PLATFORM_RESTRICTIONS": {},
        "_get_platform_tools": platform_tools,
        "_get_plugin_toolset_keys": set,
        "enabled_mcp_server_names": lambda _: set(),
    },
    "tools.registry": {"registry": registry},
    "tools.tool_search": {},
    "toolsets": {"TOOLSETS": TOOLSETS, "_HERMES_CORE_TOOLS": CORE},
    "tui_gateway.server": {
        "_load_enabled_toolsets": lambda _: platform_tools(load_config(), "cli"),
    },
}
for module_name, members in MODULES.items():
    sys.modules[module_name] = ModuleType(module_name)
    vars(sys.modules[module_name]).update(members)
