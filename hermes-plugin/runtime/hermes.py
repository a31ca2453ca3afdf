"""All that the plugin takes from Hermes. Imports are late, so the rest loads without Hermes."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol, cast


class Registration(Protocol):
    def dispose(self) -> None: ...


class PluginContext(Protocol):
    def register_hook(self, name: str, callback: Callable[..., Any], /) -> Registration: ...
    def register_middleware(self, kind: str, callback: Callable[..., Any], /) -> Registration: ...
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


def registered_tools() -> Mapping[str, str]:
    """Each tool's name, and the toolset that it was registered in."""
    from tools.registry import registry

    return cast("Mapping[str, str]", registry.get_tool_to_toolset_map())


def static_toolsets() -> Mapping[str, Mapping[str, Any]]:
    import toolsets

    return cast("Mapping[str, Mapping[str, Any]]", toolsets.TOOLSETS)


def is_toolset(name: str) -> bool:
    import toolsets

    return bool(toolsets.validate_toolset(name))


def add_toolset(name: str, includes: list[str]) -> None:
    import toolsets

    toolsets.create_custom_toolset(
        name, f"Custom toolset: {', '.join(includes)}", includes=includes
    )
    # Hermes remembers what a name stood for, even when that was nothing.
    toolsets._resolve_toolset_memo.clear()


def remove_toolset(name: str) -> None:
    import toolsets

    toolsets.TOOLSETS.pop(name, None)
    toolsets._resolve_toolset_memo.clear()
