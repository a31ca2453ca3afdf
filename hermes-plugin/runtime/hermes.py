"""What the limits and records take from Hermes: only what it keeps public for plugins.

Imports are late, so the rest loads without Hermes.
"""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Mapping
from functools import cache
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


def home_of(profile: str) -> Path:
    """That of a profile which this gateway serves. Hermes serves one that is gone from this one."""
    its_home = _root() if profile == "default" else _root() / "profiles" / profile
    return its_home if profile and its_home.is_dir() else home()


def default_home_of(its_home: Path) -> Path:
    """The default profile's home, which holds the other profiles' homes."""
    return its_home.parents[1] if its_home.parent.name == "profiles" else its_home


def profiles() -> list[str]:
    return ["default", *(path.name for path in _root().glob("profiles/*") if path.is_dir())]


def _root() -> Path:
    from hermes_constants import get_default_hermes_root

    return Path(get_default_hermes_root())


def config_of(profile: str) -> Mapping[str, Any]:
    """That of another profile which this gateway serves."""
    import hermes_constants

    token = hermes_constants.set_hermes_home_override(home_of(profile))
    try:
        return config()
    finally:
        hermes_constants.reset_hermes_home_override(token)


def registered_tools() -> Mapping[str, str]:
    """Each tool's name, and the toolset that it was registered in."""
    from tools.registry import registry

    return cast("Mapping[str, str]", registry.get_tool_to_toolset_map())


def announce_toolset(name: str) -> None:
    """Makes Hermes work out its toolsets anew, after the one of this name has changed.

    Hermes caches the tools of each toolset and of each list until its registry next changes. An
    alias from a name to itself is such a change, and adds no name and no tool.
    """
    from tools.registry import registry

    registry.register_toolset_alias(name, name)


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


def sole_person(platform: str) -> str:
    """The one person whom a platform's allow-lists name, if they name just one."""
    prefix = "QQ" if platform == "qqbot" else platform.upper()
    lists = ",".join(map(_variable, (f"{prefix}_ALLOWED_USERS", "GATEWAY_ALLOWED_USERS")))
    named = {each.strip() for each in lists.split(",")} - {""}
    return named.pop() if len(named) == 1 and "*" not in named else ""


def _variable(name: str) -> str:
    """As the gateway reads an allow-list: from the profile being served, else from the process."""
    with contextlib.suppress(Exception):
        from agent.secret_scope import get_secret

        if value := get_secret(name):
            return str(value)
    return os.environ.get(name, "")


def working_folder() -> Path:
    """Where a relative path starts."""
    return Path(os.environ.get("TERMINAL_CWD") or ".").expanduser().absolute()


def has_local_files(config: Mapping[str, Any]) -> bool:
    """Whether the file tools work on this machine, and not in a container or over SSH."""
    backends = (os.environ.get("TERMINAL_ENV"), field(config, "terminal", "backend"))
    return all(backend in (None, "", "local") for backend in backends)


def step_limit(config: Mapping[str, Any], *, is_subagent: bool) -> int:
    """How many model requests Hermes allows in one turn."""
    if is_subagent:
        given = [field(config, "delegation", "max_iterations") or 50]
    else:
        given = [field(config, "agent", "max_turns"), os.environ.get("HERMES_MAX_ITERATIONS")]
    return min(
        (int(each) for each in map(str, given) if each.isdecimal() and int(each)), default=500
    )


def files_attached_to(text: str) -> list[str]:
    """The local files that a chat adapter would send along with this text."""
    from gateway.platforms.base import BasePlatformAdapter

    files: list[str] = []
    # Some adapters go over what is left of a text a second time.
    for _ in range(2):
        before = text
        tagged, text = BasePlatformAdapter.extract_media(text)
        text = BasePlatformAdapter.extract_images(text)[1]
        text = BasePlatformAdapter.strip_media_directives_for_display(text)
        bare, text = BasePlatformAdapter.extract_local_files(text)
        files += [path for path, _ in tagged] + bare
        if text == before:
            break
    return files


def is_reviewing() -> bool:
    """Whether this thread runs Hermes' own review of a turn that is over."""
    return threading.current_thread().name == "bg-review"


@cache
def isolates_plugins() -> bool:
    """Whether plugins run in a process of their own, which only data can reach.

    That is settled as the plugin loads, whatever the config says later.
    """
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
