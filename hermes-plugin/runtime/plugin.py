"""Connects the plugin to Hermes."""

import atexit
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from . import hermes
from .custom_toolsets import add_custom_toolsets
from .enforcer import Enforcer
from .loaded import forget_loaded, record_loaded
from .settings import EVERYWHERE

log = logging.getLogger(__name__)


def register(ctx: hermes.PluginContext) -> None:
    _enforce(ctx)
    custom_toolsets: dict[str, list[str]] = {}
    with _optional_step():
        custom_toolsets = _offer_custom_toolsets(ctx)
    with _optional_step():
        _announce(ctx, custom_toolsets)


@contextmanager
def _optional_step() -> Iterator[None]:
    """Hermes drops a plugin whose `register` raises, and the denials would go with it."""
    try:
        yield
    except Exception:
        log.exception("Toolboard: a start-up step failed; denials are still enforced")


def _enforce(ctx: hermes.PluginContext) -> None:
    enforcer = Enforcer()
    enforcer.denial_on(EVERYWHERE)  # The settings at start are the first "last good" ones.
    ctx.register_hook("pre_llm_call", enforcer.start_turn)
    ctx.register_hook("subagent_start", enforcer.start_subagent)
    ctx.register_hook("pre_tool_call", enforcer.check_call)
    ctx.register_middleware("tool_execution", enforcer.run_call)

    # Not `llm_request`: another plugin can undo that, and Hermes deep-copies the request for it.
    early = ctx.register_middleware("llm_execution", enforcer.send_request)
    once = threading.Lock()

    def move_filter_last(**_: Any) -> None:
        """By the first turn every plugin has loaded, so none will get the request after us."""
        if once.acquire(blocking=False):
            ctx.register_middleware("llm_execution", enforcer.send_request)
            early.dispose()

    ctx.register_hook("pre_llm_call", move_filter_last)


def _offer_custom_toolsets(ctx: hermes.PluginContext) -> dict[str, list[str]]:
    added = add_custom_toolsets(hermes.config())
    for name in added:
        ctx.on_unload(partial(hermes.remove_toolset, name))
    return added


def _announce(ctx: hermes.PluginContext, custom_toolsets: dict[str, list[str]]) -> None:
    home = hermes.home()
    record_loaded(home, custom_toolsets)
    atexit.register(forget_loaded, home)
    ctx.on_unload(partial(forget_loaded, home))
