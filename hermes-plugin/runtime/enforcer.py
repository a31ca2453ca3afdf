"""The callbacks that Hermes runs around each chat message, model request and tool call.

Hermes carries on unfiltered when a callback raises, so a fault here withholds tools instead.
"""

import contextlib
import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from . import bridge, commands, hermes, jobs, origins, scheduling
from .callers import Callers
from .denial import DESCRIBE, EVERYTHING, SEARCH, Denial
from .policy import Policy, Verdict
from .request import Json, filter_request
from .witness import Witness

log = logging.getLogger(__name__)

_NOT_RUN = "It was not run; do not retry."


class Enforcer:
    def __init__(self, callers: Callers, policy: Policy, witness: Witness) -> None:
        self._callers = callers
        self._policy = policy
        self._witness = witness
        self._rewrites = False

    def check_message(self, event: Any, gateway: object = None, **_: Any) -> Json | None:
        """Hermes has not yet admitted the sender, so a command of ours gives the answer."""
        origin = origins.receive(event, gateway)
        text = str(hermes.field(event, "text") or "")
        if not commands.starts_work(text, hermes.quick_commands(gateway)):
            return None
        if not self._policy.confines(origin, str(hermes.field(event, "source", "profile") or "")):
            return None
        # In the middle of a turn Hermes hands this to the model, which can then say why.
        rewritten = f"/{commands.OUR_COMMAND} {commands.REFUSAL}"
        with contextlib.suppress(AttributeError):
            event.text = rewritten  # An earlier plugin's `allow` would overrule the answer alone.
        return {"action": "rewrite", "text": rewritten}

    def send_request(self, request: Json, next_call: Callable[[Json], Any], **context: Any) -> Any:
        # A request that was rewritten is noted already, as it was before its first filtering.
        return next_call(self._filtered(request, context, note=not self._rewrites))

    def rewrite_request(self, request: Json, **context: Any) -> Json:
        self._rewrites = True
        return {"request": self._filtered(request, context, note=True)}

    def check_call(self, tool_name: str, args: object = None, **ids: Any) -> Json | None:
        refusal = self._refusal(tool_name, args, self._policy.judge(self._callers.of_call(ids)))
        return {"action": "block", "message": refusal} if refusal else None

    def run_call(
        self, tool_name: str, args: Json, next_call: Callable[[Json], Any], **ids: Any
    ) -> Any:
        """Refuses too, since another plugin's `approve` overrules the block of `check_call`."""
        caller = self._callers.of_call(ids)
        verdict = self._policy.judge(caller)
        if refusal := self._refusal(tool_name, args, verdict):
            log.info("Toolboard: refused %s on %s", tool_name, ", ".join(verdict.columns))
            return json.dumps({"error": refusal})
        with self._callers.calling(caller):
            result = next_call(args)
        if verdict.denial and tool_name in (SEARCH, DESCRIBE):
            return bridge.filter_result(result, verdict.denial)
        return result

    def finish_call(self, tool_name: str, args: Json, result: object, **ids: Any) -> None:
        if tool_name not in scheduling.TOOLS:
            return
        columns = self._policy.judge(self._callers.of_call(ids)).columns
        if self._policy.limited(columns) and (job := scheduling.job_written(args, result)):
            jobs.note(job, columns)

    def _filtered(self, request: Json, context: Mapping[str, Any], *, note: bool) -> Json:
        caller = self._callers.of_request(context)
        verdict = self._policy.judge(caller)
        filtered = _without_denied(request, verdict.denial)
        if note:
            self._witness.note(request, filtered, replace(caller, columns=verdict.columns), context)
        return filtered

    def _refusal(self, tool: str, given: object, verdict: Verdict) -> str | None:
        denial = verdict.denial
        if denial.everything:
            return "Toolboard cannot read its settings, so no tool may run here. See Hermes' log."
        args = given if isinstance(given, Mapping) else {}
        for name in bridge.tools_reached(tool, args):
            if denial.covers(name):
                return f"The user switched {name} off here in Toolboard. {_NOT_RUN}"
        if not denial or tool not in scheduling.TOOLS:
            return None
        try:
            refusal = scheduling.refusal(args, denial, self._policy.limited(verdict.columns))
        except Exception:
            log.exception("Toolboard: cannot keep track of cron jobs; refusing %s", tool)
            refusal = "Toolboard cannot keep track of this job. See Hermes' log."
        return refusal and f"{refusal} {_NOT_RUN}"


def _without_denied(request: Json, denial: Denial) -> Json:
    try:
        return filter_request(request, denial) if denial else request
    except Exception:
        log.exception("Toolboard: cannot filter the request; withholding every tool")
        return filter_request(request, EVERYTHING)
