"""Toolboard's start-up hook: stops a gateway whose broken config would lift the plugin's limits.

Hermes loads no plugin from a config that it cannot read, but it still imports the hooks in
`<home>/hooks`, before any chat connects. So this file is copied to `hooks/toolboard/handler.py`,
and must not import from the plugin. It comes and goes with the plugin.
"""

import json
import logging
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

NAME = "toolboard"
# This file is there for as long as a home's last good settings hold any limit.
NOTE = Path("hooks", NAME, "has-limits")
# Hermes' own code for a fatal config, after which its systemd unit does not restart the gateway.
EXIT_BAD_CONFIG = 78


def handle(event_type: str, context: object) -> None:
    """Hermes requires this function. Its event comes after the chats connect, which is too late."""


def check(home: Path) -> None:
    """Ends the process if the gateway of this home would run without its last good limits."""
    profiles = [each for each in sorted(home.glob("profiles/*")) if _had_limits(each)]
    if not profiles and not _has_plugin(home):
        # `hermes plugins remove` knows nothing of this hook, and has left it behind.
        shutil.rmtree(home / NOTE.parent, ignore_errors=True)
    for broken, limited in _unprotected(home, profiles):
        logging.getLogger("gateway").critical(
            "Toolboard stopped the gateway: %s is broken or has lost its settings, so the tools "
            "that you turned off would be back on. Mend that file (`toolboard check` names the "
            "line) and start again. To start without your limits, delete %s.",
            broken / "config.yaml",
            limited / NOTE,
        )
        raise SystemExit(EXIT_BAD_CONFIG)


def _unprotected(home: Path, profiles: list[Path]) -> Iterator[tuple[Path, Path]]:
    """Each home whose config is broken, with the home whose limits would be lost."""
    if _had_limits(home) and _lost_its_limits(home):
        yield home, home
    for profile in profiles:
        if _lost_its_limits(profile) and profile.name in _served_now():
            yield profile, profile
        # Without its routes, this gateway would answer that profile's chats by itself.
        if profile.name in _served_last_time(home) and _own_config_is_empty():
            yield home, profile


def _has_plugin(home: Path) -> bool:
    return (home / "plugins" / NAME).exists()


def _had_limits(home: Path) -> bool:
    return _has_plugin(home) and (home / NOTE).exists()


def _lost_its_limits(home: Path) -> bool:
    """Whether Hermes finds no word of the plugin in the config, as when it is broken or emptied."""
    import hermes_constants
    from hermes_cli.config import load_config_readonly

    token = hermes_constants.set_hermes_home_override(home)
    try:
        plugins = load_config_readonly().get("plugins")
    finally:
        hermes_constants.reset_hermes_home_override(token)
    if _names_us(plugins, "disabled"):
        # The user switched the plugin off, so the last good settings limit nobody.
        (home / NOTE).unlink(missing_ok=True)
    return not any(_names_us(plugins, key) for key in ("enabled", "disabled", "entries"))


def _names_us(plugins: Any, key: str) -> bool:
    names = plugins.get(key) if isinstance(plugins, dict) else None
    return isinstance(names, list | dict) and NAME in names


def _own_config_is_empty() -> bool:
    """Hermes reads a broken file as an empty one."""
    from hermes_cli.config import read_raw_config

    return not read_raw_config()


def _served_now() -> list[str]:
    from gateway.config import load_gateway_config
    from hermes_cli.profiles import profiles_to_serve

    config = load_gateway_config()
    served = profiles_to_serve(config.multiplex_profiles, config.multiplex_profile_allowlist)
    return [name for name, _ in served]


def _served_last_time(home: Path) -> list[str]:
    try:
        return list(json.loads((home / "gateway_state.json").read_bytes())["served_profiles"])
    except (OSError, ValueError, KeyError, TypeError):
        return []


if Path(__file__).name == "handler.py":
    check(Path(__file__).parents[2])
