"""All that denials, locks and records take from Hermes: only what it keeps public for plugins.

Imports are late, so the rest loads without Hermes.
"""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol, cast


class Registration(Protocol):
    def dispose(self) -> None: ...


class PluginContext(Protocol):
    def register_hook(self, name: str, callback: Callable[..., Any], /) -> Registration: ...
    def register_middleware(self, kind: str, callback: Callable[..., Any], /) -> Registration: ...
    def register_command(
        self, name: str, handler: Callable[[str], str], description: str, /
    ) -> object: ...
    def on_unload(self, callback: Callable[[], None], /) -> Registration: ...


def home() -> Path:
    """The current profile's home; one gateway can serve several."""
    from hermes_constants import get_hermes_home

    return Path(get_hermes_home())


def config() -> Mapping[str, Any]:
    """The merged config: the very same object for as long as the files are unchanged.

    `ctx.get_config` will not do, as it reads malformed `settings` as absent ones.
    """
    from hermes_cli.config import load_config_readonly

    return cast("Mapping[str, Any]", load_config_readonly())


def config_as_written() -> Mapping[str, Any]:
    """config.yaml as a gateway reads its lists: with no defaults, and no `${NAME}` filled in."""
    from hermes_cli.config import read_raw_config

    return cast("Mapping[str, Any]", read_raw_config())


def config_of(profile: str) -> Mapping[str, Any]:
    """That of another profile which this gateway serves."""
    import hermes_constants

    root = Path(hermes_constants.get_default_hermes_root())
    its_home = root if profile == "default" else root / "profiles" / profile
    if not its_home.is_dir():
        return config()  # Hermes then serves the chat from this one.
    token = hermes_constants.set_hermes_home_override(its_home)
    try:
        return config()
    finally:
        hermes_constants.reset_hermes_home_override(token)


def registered_tools() -> Mapping[str, str]:
    """Each tool's name, and the toolset that it was registered in."""
    from tools.registry import registry

    return cast("Mapping[str, str]", registry.get_tool_to_toolset_map())


def schema_of(tool: str) -> object:
    from tools.registry import registry

    return registry.get_schema(tool)


def module_of(tool: str) -> str:
    """Where the code of a registered tool is."""
    from tools.registry import registry

    return str(field(registry.get_entry(tool), "handler", "__module__"))


def version() -> str | None:
    found = field(sys.modules.get("hermes_cli"), "__version__")
    return str(found) if found else None


def session(name: str) -> str:
    """What the gateway says of the current session, such as its `CHAT_ID`."""
    from gateway.session_context import get_session_env

    return str(get_session_env(f"HERMES_SESSION_{name}") or "")


def isolates_plugins() -> bool:
    """Whether plugins run in a process of their own, which only data can reach."""
    return bool(field(config(), "plugins", "isolation") == "host")


def field(value: object, *path: str) -> Any:
    """A part of something of Hermes', which reaches an isolated plugin as a mapping."""
    for name in path:
        value = value.get(name) if isinstance(value, Mapping) else getattr(value, name, None)
    return value


def platform_of(event: object) -> str:
    platform = field(event, "source", "platform")
    name = str(field(platform, "value") or platform)
    return "cli" if name == "local" else name


def quick_commands(gateway: object) -> Mapping[str, object]:
    """A gateway keeps those that it started with, whatever the file says now."""
    places = (field(gateway, "config"), config(), field(config(), "gateway"))
    found = (field(place, "quick_commands") for place in places)
    return next((each for each in found if isinstance(each, Mapping) and each), {})
