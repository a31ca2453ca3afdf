"""Connects the plugin to Hermes."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from . import hermes, questions
from .call_guard import CallGuard
from .callers import Caller, Callers
from .custom_toolsets import add_custom_toolsets, empty_custom_toolset
from .gateway_note import leave_note
from .hook_files import update_hook
from .last_good import carry_over
from .loaded import record_loaded, record_path, remove_at_end
from .message_guard import OUR_COMMAND, REFUSAL, MessageGuard
from .policy import Policy
from .request_guard import RequestGuard
from .witness import Witness

log = logging.getLogger(__name__)


def register(ctx: hermes.PluginContext) -> None:
    callers = Callers()
    witness = Witness()
    policy = Policy()
    requests = RequestGuard(callers, policy, witness)
    calls = CallGuard(callers, policy)
    with _optional_step():
        carry_over(policy.settings)
    with _optional_step():
        home = hermes.home()
        policy.settings.on_change(lambda rules: update_hook(home, rules.has_limits))
    policy.judge(Caller())  # The settings at start are the first "last good" ones.
    hooks: dict[str, Callable[..., object]] = {
        "pre_tool_call": calls.check_call,
        "post_tool_call": calls.finish_call,
        "pre_gateway_dispatch": MessageGuard(callers, policy).check_message,
        "pre_llm_call": requests.start_turn,
        "transform_llm_output": requests.check_reply,
        "subagent_start": callers.start_subagent,
        "on_session_reset": callers.start_session,
    }
    for name, callback in hooks.items():
        ctx.register_hook(name, callback)
    with _optional_step():
        _wrap_execution(ctx, requests, calls)
    with _optional_step():
        # An isolated plugin cannot call `next_call`, so it filters by `llm_request`. Elsewhere that
        # middleware would only make Hermes copy each request.
        if hermes.isolates_plugins():
            ctx.register_middleware("llm_request", requests.rewrite_request)
    with _optional_step():
        description = "Why a command is off in this chat"
        ctx.register_command(OUR_COMMAND, lambda _: REFUSAL, description)
    with _optional_step():
        questions.open_questions(hermes.home())  # This deletes those that have expired.
    with _optional_step():
        witness.start()
        ctx.register_hook("on_session_reset", witness.start_session)
    custom_toolsets = None
    with _optional_step():
        custom_toolsets = _offer_custom_toolsets(ctx)
    with _optional_step():
        _announce(ctx, custom_toolsets)
    with _optional_step():
        leave_note(ctx)


@contextmanager
def _optional_step() -> Iterator[None]:
    """Hermes drops a plugin whose `register` raises, and the denials would go with it."""
    try:
        yield
    except Exception:
        log.exception("Toolboard: a start-up step failed; the others go on")


def _wrap_execution(ctx: hermes.PluginContext, requests: RequestGuard, calls: CallGuard) -> None:
    ctx.register_middleware("tool_execution", calls.run_call)

    # Another plugin can undo what `llm_request` does, but not what the last `llm_execution` does.
    early = ctx.register_middleware("llm_execution", requests.send_request)
    once = threading.Lock()

    def move_filter_last(**_: Any) -> None:
        """By the first turn every plugin has loaded, so none will get the request after us."""
        if once.acquire(blocking=False):
            ctx.register_middleware("llm_execution", requests.send_request)
            early.dispose()

    ctx.register_hook("pre_llm_call", move_filter_last)


def _offer_custom_toolsets(ctx: hermes.PluginContext) -> dict[str, list[str]] | None:
    added = add_custom_toolsets(hermes.config())
    for name in added or ():
        ctx.on_unload(partial(empty_custom_toolset, name))
    return added


def _announce(ctx: hermes.PluginContext, custom_toolsets: dict[str, list[str]] | None) -> None:
    home = hermes.home()
    record_loaded(home, custom_toolsets)
    remove_at_end(ctx, record_path(home))
