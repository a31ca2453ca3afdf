"""All that the routes take from Hermes. Each is None where Hermes, or that part of it, is not."""

import importlib
import importlib.util
import os
from pathlib import Path
from typing import Any

from .messages import Json, present


def optional(module: str, name: str) -> Any:
    try:
        return getattr(importlib.import_module(module), name, None)
    except ImportError:
        return None


def launch_home() -> Path:
    """The home that this process started with, even while it serves another profile."""
    find = optional("hermes_constants", "get_process_hermes_home")
    home = find() if find else os.environ.get("HERMES_HOME", "").strip() or Path.home() / ".hermes"
    return Path(home).absolute()


def folder() -> Path | None:
    file = optional("hermes_cli", "__file__")
    return Path(file).parent.parent if file else None


def installation() -> Json | None:
    code = folder()
    if code is None:
        return None
    defaults = optional("hermes_cli.config", "DEFAULT_CONFIG") or {}
    return present(
        folder=str(code),
        version=optional("hermes_cli", "__version__"),
        configVersion=defaults.get("_config_version"),
    )


def packages(names: list[str]) -> list[str] | None:
    if folder() is None:
        return None
    # Looking for a dotted name would import its parent.
    return [name for name in names if name.isidentifier() and importlib.util.find_spec(name)]
