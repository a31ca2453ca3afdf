"""The callbacks around each tool call: whether it may run, with what, and what it may return.

Hermes runs a call all the same when a callback raises, so a fault here refuses instead.
"""

import json
import logging
import time
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, NamedTuple

from . import activity, approvals, attachments, bridge, hermes, history, scheduling
from .callers import Callers
from .guest_table import MEMORY, READ_SKILLS, RUNS_PROGRAMS, WRITE_SKILLS
from .names import DESCRIBE, SEARCH
from .path_arguments import PathCheck
from .policy import Policy
from .request import Json
from .verdict import Cause, RefusedError, Verdict

log = logging.getLogger(__name__)

# Toolboard's usage counts tell a refusal in Hermes' history by these words.
_OFF = "off here in Toolboard"
_NOT_RUN = "It was not run; do not retry."
_FAULT = "Toolboard cannot check this call. See Hermes' log."
# Hermes' review of a turn can call these although the caller's own list lacks them.
_REVIEW_TOOLS = (MEMORY, READ_SKILLS, WRITE_SKILLS)


class _Checked(NamedTuple):
    args: Json
    # The files that the call is to write.
    outputs: list[str]


class CallGuard:
    def __init__(self, callers: Callers, policy: Policy) -> None:
        self._callers = callers
        self._policy = policy
        # Hermes runs the hook inside `run_call`, where the same call need not be checked again.
        self._running: ContextVar[tuple[str, Json] | None] = ContextVar("call", default=None)

    def check_call(self, tool_name: str, args: object = None, **ids: Any) -> Json | None:
        """The hook before a call. An isolated plugin has only this, and cannot change the call."""
        if self._running.get() == (tool_name, args):
            return None
        verdict = self._policy.judge(self._callers.of_call(ids))
        try:
            checked = _checked(tool_name, args, verdict)
            if verdict.limits and hermes.isolates_plugins():
                _check_without_wrapping(tool_name, args, checked, verdict)
        except RefusedError as refusal:
            return {"action": "block", "message": _refused(tool_name, refusal, verdict)}
        return None

    def run_call(
        self, tool_name: str, args: Json, next_call: Callable[[Json], Any], **ids: Any
    ) -> Any:
        """Refuses too, since another plugin's `approve` overrules the block of `check_call`."""
        caller = self._callers.of_call(ids)
        verdict = self._policy.judge(caller)
        try:
            checked = _checked(tool_name, args, verdict)
            why_not = _wait_for_approval(tool_name, checked.args, verdict)
        except RefusedError as refusal:
            why_not = _refused(tool_name, refusal, verdict)
        if why_not:
            _hide_folder_notes(tool_name, ids.get("original_args", args), verdict, has_run=False)
            return _error(why_not)
        if verdict.approval.covers(tool_name):
            activity.note(verdict, tool_name, "ran", verdict.cause_of_approval(tool_name))
        elif verdict.is_guest:
            activity.note(verdict, tool_name, "ran")
        started = time.time()
        token = self._running.set((tool_name, dict(checked.args)))
        try:
            with self._callers.calling(caller):
                result = next_call(checked.args)
        finally:
            self._running.reset(token)
        try:
            result = _checked_result(tool_name, checked, result, verdict, started)
        except Exception:
            log.exception("Toolboard: cannot check the result of %s; withholding it", tool_name)
            result = _error("Toolboard cannot check this call's result. See Hermes' log.")
        _hide_folder_notes(tool_name, checked.args, verdict, has_run=True)
        return result

    def finish_call(self, tool_name: str, args: Json, result: object, **ids: Any) -> None:
        if tool_name in scheduling.TOOLS:
            scheduling.note_writer(args, result, self._policy.judge(self._callers.of_call(ids)))


def _checked(tool: str, given: object, verdict: Verdict) -> _Checked:
    args = dict(given) if isinstance(given, Mapping) else {}
    _check_tools(tool, args, verdict)
    try:
        if tool in scheduling.TOOLS:
            args = scheduling.checked_arguments(args, verdict)
        if verdict.files is None:
            return _Checked(args, [])
        paths = PathCheck(tool, verdict, verdict.files)
        return _Checked(paths.checked(args), paths.outputs)
    except RefusedError:
        raise
    except Exception as error:
        log.exception("Toolboard: cannot check a call of %s; refusing it", tool)
        raise RefusedError(_FAULT, Cause("guest", verdict.column)) from error


def _check_tools(tool: str, args: Json, verdict: Verdict) -> None:
    if verdict.denial.everything:
        message = "Toolboard cannot read its settings, so no tool may run here. See Hermes' log."
        raise RefusedError(message, Cause("unreadable", verdict.column))
    offered = verdict.caller.offered if verdict.is_guest else None
    for name in bridge.tools_reached(tool, args):
        is_unlisted = name in _REVIEW_TOOLS and offered is not None and name not in offered
        if verdict.denial.covers(name) or is_unlisted:
            message = f"The user switched {name} {_OFF}."
            raise RefusedError(message, verdict.cause_of_denying(name))


def _check_without_wrapping(tool: str, given: object, checked: _Checked, verdict: Verdict) -> None:
    """Refuses what is safe only if we can replace arguments, filter a result or get approval."""
    # Nor is it known here who a guest is, and so which jobs are theirs.
    is_about_jobs = verdict.is_guest and tool in scheduling.TOOLS
    reaches_jobs = is_about_jobs and checked.args.get("action") != "create"
    if checked.args != (given or {}) or reaches_jobs or verdict.approval.covers(tool):
        message = "Toolboard cannot keep this call within its limits while plugins are isolated."
        raise RefusedError(message, Cause("guest", verdict.column))


def _wait_for_approval(tool: str, args: Json, verdict: Verdict) -> str | None:
    """What to tell the model if the call has to wait, or None if it may run now."""
    if not verdict.approval.covers(tool):
        return None
    try:
        return approvals.use_grant_or_request_approval(tool, args, verdict)
    except RefusedError:
        raise
    except Exception as error:
        log.exception("Toolboard: cannot request approval of %s; refusing it", tool)
        raise RefusedError(_FAULT, verdict.cause_of_approval(tool)) from error


def _checked_result(
    tool: str, checked: _Checked, result: object, verdict: Verdict, started: float
) -> object:
    if verdict.denial and tool in (SEARCH, DESCRIBE):
        return bridge.filter_result(result, verdict.denial)
    if tool in scheduling.TOOLS:
        result = scheduling.checked_result(checked.args, result, verdict)
    files = verdict.files
    if files is None or files.reads_anywhere:
        return result
    files.own.note_output(checked.outputs, started)
    files.own.note_result(result, json.dumps(checked.args, default=str), started)
    if tool in RUNS_PROGRAMS:
        files.own.note_program(tool, started)
    # Hermes attaches what the tags in a speech or image tool's result name, even in an error.
    return attachments.without_tags(result, files.may_read) if isinstance(result, str) else result


def _hide_folder_notes(tool: str, args: Json, verdict: Verdict, *, has_run: bool) -> None:
    """Never raises, since Hermes would then run a call that was refused."""
    try:
        if verdict.files and not verdict.files.reads_anywhere:
            history.hide_folder_notes(tool, args, verdict.files, has_run=has_run)
    except Exception:
        log.exception("Toolboard: cannot keep a folder's notes out of the result of %s", tool)


def _refused(tool: str, refusal: RefusedError, verdict: Verdict) -> str:
    log.info("Toolboard: refused %s on %s", tool, ", ".join(verdict.columns))
    activity.note(verdict, tool, "refused", refusal.cause)
    opening = "" if _OFF in str(refusal) else f"This call is {_OFF}. "
    return f"{opening}{refusal} {_NOT_RUN}"


def _error(message: str) -> str:
    return json.dumps({"error": message})
