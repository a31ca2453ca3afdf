"""The callbacks that Hermes runs around each turn, model request and tool call.

Hermes carries on unfiltered when a callback raises, so a fault here withholds tools instead.
"""

import json
import logging
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any

from . import bridge, hermes
from .callers import Callers
from .denial import EVERYTHING, NOTHING, Denial, resolve_denial
from .request import Json, filter_request
from .settings import EVERYWHERE, Settings

log = logging.getLogger(__name__)


class Enforcer:
    def __init__(self) -> None:
        self._settings = Settings()
        self._callers = Callers()
        # Hermes copies the context to the thread that serves a script's tool calls.
        self._enclosing_surface: ContextVar[str | None] = ContextVar("surface", default=None)

    def denial_on(self, surface: str) -> Denial:
        try:
            lists = self._settings.lists_for(hermes.config(), surface)
            if lists is None:
                return EVERYTHING
            if not lists.tools and not lists.rows:
                return NOTHING
            return resolve_denial(lists, hermes.registered_tools(), hermes.static_toolsets())
        except Exception:
            log.exception("Toolboard: cannot tell what is denied; withholding every tool")
            return EVERYTHING

    def start_turn(self, **context: Any) -> None:
        self._identify(context)

    def start_subagent(self, **context: Any) -> None:
        child = {"session_id": context.get("child_session_id")}
        self._callers.remember(child, self._parent_surface(context))

    def send_request(self, request: Json, next_call: Callable[[Json], Any], **context: Any) -> Any:
        denial = self.denial_on(self._identify(context))
        if denial:
            try:
                request = filter_request(request, denial)
            except Exception:
                log.exception("Toolboard: cannot filter the request; withholding every tool")
                request = filter_request(request, EVERYTHING)
        return next_call(request)

    def check_call(self, tool_name: str, args: object = None, **ids: Any) -> Json | None:
        refusal = _refusal(tool_name, args, self.denial_on(self._caller_surface(ids)))
        return {"action": "block", "message": refusal} if refusal else None

    def run_call(
        self, tool_name: str, args: Json, next_call: Callable[[Json], Any], **ids: Any
    ) -> Any:
        """Refuses too, since another plugin's `approve` overrules the block of `check_call`."""
        surface = self._caller_surface(ids)
        denial = self.denial_on(surface)
        if refusal := _refusal(tool_name, args, denial):
            log.info("Toolboard: refused %s on %s", tool_name, surface)
            return json.dumps({"error": refusal})
        token = self._enclosing_surface.set(surface)
        try:
            result = next_call(args)
        finally:
            self._enclosing_surface.reset(token)
        if denial and tool_name in (bridge.SEARCH, bridge.DESCRIBE):
            return bridge.filter_result(result, denial)
        return result

    def _identify(self, context: Mapping[str, Any]) -> str:
        surface = str(context.get("platform") or EVERYWHERE)
        if surface == "subagent":
            surface = self._callers.surface_of(context) or self._parent_surface(context)
        self._callers.remember(context, surface)
        return surface

    def _parent_surface(self, context: Mapping[str, Any]) -> str:
        turn, session = context.get("parent_turn_id"), context.get("parent_session_id")
        return self._caller_surface({"turn_id": turn, "session_id": session})

    def _caller_surface(self, ids: Mapping[str, Any]) -> str:
        # A call from a script has no turn id, and two surfaces can share its task id.
        return (
            self._callers.surface_of({"turn_id": ids.get("turn_id")})
            or self._enclosing_surface.get()
            or self._callers.surface_of(ids)
            or EVERYWHERE
        )


def _refusal(tool: str, args: object, denial: Denial) -> str | None:
    if denial.everything:
        return "Toolboard cannot read its settings, so no tool may run here. See Hermes' log."
    for name in bridge.tools_reached(tool, args if isinstance(args, Mapping) else {}):
        if denial.covers(name):
            return f"The user switched {name} off here in Toolboard. It was not run; do not retry."
    return None
