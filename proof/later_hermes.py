"""Alters Hermes 0.20 as it starts, the way later releases are said to differ. It is a simulation.

A test installs it as `sitecustomize`, and names the change in PROOF_CHANGE.
"""

import builtins
import contextvars
import importlib
import json
import os
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

PUBLIC = {"tools.registry", "hermes_cli.config", "hermes_constants", "gateway.session_context"}
PRIVATE = {"toolsets", "model_tools", "hermes_cli", "tools", "gateway", "cron", "agent"}


def intercept_imports(instead: Callable[[str], object]) -> None:
    """Only those of Toolboard's plugin, since Hermes 0.20 itself needs its modules as they are."""

    def intercepting(real: Callable[..., Any]) -> Callable[..., Any]:
        def load(name: str, *args: Any, **options: Any) -> Any:
            importer = sys._getframe().f_back
            is_ours = importer and "/plugins/toolboard/" in importer.f_code.co_filename
            is_relative = bool(args[3:] and args[3])
            found = instead(name) if is_ours and not is_relative else None
            return found or real(name, *args, **options)

        return load

    builtins.__import__ = intercepting(builtins.__import__)
    importlib.import_module = intercepting(importlib.import_module)


def without_private_modules(name: str) -> None:
    if name not in PUBLIC and name.partition(".")[0] in PRIVATE:
        raise ModuleNotFoundError(f"No module named {name!r}")


def without_pyyaml(name: str) -> object:
    if name == "yaml":
        raise ModuleNotFoundError("No module named 'yaml'")
    if name == "hermes_yaml":
        reader = importlib.import_module("ruamel.yaml").YAML(typ="safe")
        return SimpleNamespace(safe_load=reader.load)
    return None


def in_another_process(name: str) -> object:
    """No tool is registered there, and Hermes' callbacks get only data."""
    if name == "tools.registry":
        return SimpleNamespace(registry=SimpleNamespace(get_tool_to_toolset_map=dict))
    if name == "atexit":  # The plugin is being imported, and has yet to register anything.
        context = sys.modules["hermes_cli.plugins"].PluginContext
        for method in ("register_hook", "register_middleware"):
            setattr(context, method, _passing_data(getattr(context, method)))
    return None


def _passing_data(register: Callable[..., Any]) -> Callable[..., Any]:
    def register_remote(ctx: Any, name: str, callback: Callable[..., Any]) -> Any:
        def remote(**given: Any) -> Any:
            data = json.loads(json.dumps(given, default=lambda _: None))
            return contextvars.Context().run(callback, **data)

        return register(ctx, name, remote if ctx.plugin_id == "toolboard" else callback)

    return register_remote


CHANGES: dict[str, Callable[[str], object]] = {
    "private": without_private_modules,
    "pyyaml": without_pyyaml,
    "isolation": in_another_process,
}

if change := os.environ.get("PROOF_CHANGE"):
    intercept_imports(CHANGES[change])
