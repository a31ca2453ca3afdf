"""Brings Hermes to the state of a session that is about to pick its tools."""

from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NoReturn

from .places import private

Config = dict[str, Any]
CONTEXT_ENGINE = "context_engine"


class Selection(BaseException):
    """Carries the picked names out of Hermes, past its `except Exception`, before any check."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)


def registry() -> Any:
    return import_module("tools.registry").registry


def _stop_before_checks(tool_names: Iterable[str], *_: Any, **__: Any) -> NoReturn:
    raise Selection(tool_names)


def _register_tools() -> None:
    try:
        import_module("model_tools")
    except ImportError:
        # `model_tools` is private and may be gone. On import it only does these two discoveries.
        if not hasattr(import_module("tools.registry"), "discover_builtin_tools"):
            raise
        import_module("tools.registry").discover_builtin_tools()
        import_module("hermes_cli.plugins").discover_plugins()


def start_hermes() -> Config:
    # Hermes' .env loader is disabled: it would read, and rewrite, a .env in the installation.
    with suppress(ImportError):
        loader: Any = import_module("hermes_cli.env_loader")
        loader.load_hermes_dotenv = lambda *_, **__: []
    _register_tools()
    # Stop before the tools' availability checks, which refresh logins and install packages.
    registry().get_definitions = _stop_before_checks
    config: Config = import_module("hermes_cli.config").load_config()
    return config


def add_custom_toolsets(bundles: list[dict[str, Any]], config: Config) -> None:
    """Registers the custom toolsets as Toolboard's plugin would. The plugin itself is not loaded,
    so that the catalog holds only Hermes' own toolsets.
    """
    servers = {prefix + name for name in config.get("mcp_servers") or {} for prefix in ("", "mcp-")}
    for bundle in bundles:
        name = bundle["name"]
        if not private("toolsets", "validate_toolset")(name) and name not in servers:
            private("toolsets", "create_custom_toolset")(name, name, includes=bundle["members"])
    with suppress(ImportError, AttributeError):
        private("toolsets", "_resolve_toolset_memo").clear()


def add_servers(servers: list[dict[str, Any]], config: Config) -> None:
    """Registers known tools the way Hermes does from its cache, which starts no server."""
    for server in servers:
        name = server["name"]
        if name not in private("hermes_cli.tools_config", "enabled_mcp_server_names")(config):
            continue
        listing = {
            "tools": [{"name": tool} for tool in server["tools"]],
            "utility_tools": [
                {"schema": {"name": utility["name"]}, "handler_key": utility["label"]}
                for utility in server["utilities"]
            ],
        }
        later = "tools.mcp_tool_registration"
        module = import_module(later if find_spec(later) else "tools.mcp_tool")
        module._register_from_cache_sync(name, config["mcp_servers"].get(name, {}), listing)
