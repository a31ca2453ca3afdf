"""The callbacks around each model request: what the model is shown, and what its reply attaches.

Hermes carries on unfiltered when a callback raises, so a fault here withholds instead.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from . import activity, attachments, hermes, history, responses
from .callers import Callers
from .denial import EVERYTHING
from .guest_table import DOOR_TOOLS, READ_FILE
from .policy import Policy
from .private_context import PrivateContext
from .request import Json, filter_request, tool_names
from .request_texts import SYSTEM, TOOL, USER, rewrite_texts
from .verdict import Verdict
from .witness import Witness

log = logging.getLogger(__name__)

_OUT_OF_STEPS = "I reached the limit of steps for one message, and stopped here."
_FAULT = "Toolboard could not check this text, so it is withheld. See Hermes' log."
# Hermes adds the tags in some tools' results to a reply, unless the reply holds this word.
_TAG_IGNORED = "\n\n(A MEDIA: tag in your message was ignored.)"


class RequestGuard:
    def __init__(self, callers: Callers, policy: Policy, witness: Witness) -> None:
        self._callers = callers
        self._policy = policy
        self._witness = witness
        self._private = PrivateContext()
        self._rewrites = False

    def start_turn(
        self, user_message: object = "", conversation_history: Any = None, **context: Any
    ) -> None:
        caller = self._callers.of_request(context)
        if (
            not caller.origin
            or not caller.origin.is_remote
            or context.get("platform") == "subagent"
        ):
            return
        verdict = self._policy.judge(
            replace(caller, offered=self._callers.offered_on(caller.origin))
        )
        # Someone who is no guest in this chat may be one in a group, or become one.
        if verdict.home_has_limits:
            self._policy.own_files.of(caller.identity).start_turn(caller.uploads, str(user_message))
        if verdict.has_side_doors_checked:
            history.cut_expansions(conversation_history or [], verdict)

    def send_request(self, request: Json, next_call: Callable[[Json], Any], **context: Any) -> Any:
        # Where `rewrite_request` ran first, it has noted the request as Hermes built it.
        filtered, verdict = self._filtered(request, context, note=not self._rewrites)
        if verdict.files is None:
            return next_call(filtered)
        # After its last step Hermes would ask for a summary, in a request that no plugin sees.
        is_last = verdict.is_guest and _is_last_step(context, verdict)
        response = next_call(filter_request(filtered, EVERYTHING) if is_last else filtered)
        if is_last:
            response = responses.as_final_answer(response, context.get("api_mode"), _OUT_OF_STEPS)
        try:
            responses.rewrite_texts(response, lambda text: _checked_reply(text, verdict))
        except Exception:
            log.exception("Toolboard: cannot check the model's reply; withholding it")
            return responses.as_final_answer(None, context.get("api_mode"), _FAULT)
        return response

    def rewrite_request(self, request: Json, **context: Any) -> Json:
        self._rewrites = True
        return {"request": self._filtered(request, context, note=True)[0]}

    def check_reply(self, response_text: str, **ids: Any) -> str | None:
        """The reply once more, as Hermes put it together from one or more responses."""
        caller = self._callers.of_session(ids)
        verdict = self._policy.judge(caller)
        if verdict.files is None:
            return None
        checked = _checked_reply(response_text, verdict)
        if caller.was_sent_a_tag and "MEDIA:" not in checked:
            checked += _TAG_IGNORED
        return None if checked == response_text else checked

    def _filtered(
        self, request: Json, context: Mapping[str, Any], *, note: bool
    ) -> tuple[Json, Verdict]:
        caller = self._callers.of_request(context)
        verdict = self._policy.judge(caller)
        filtered, listed = _without_denied(request, verdict)
        if note:
            self._witness.note(request, filtered, replace(caller, columns=verdict.columns), context)
        if not verdict.has_side_doors_checked:
            return filtered, verdict
        try:
            caller = replace(caller, offered=DOOR_TOOLS.intersection(listed))
            verdict = replace(verdict, caller=caller)
            filtered, has_tag = self._private.removed_from(
                filtered, verdict, context.get("turn_id")
            )
            self._callers.update(context, replace(caller, was_sent_a_tag=has_tag))
        except Exception:
            log.exception("Toolboard: cannot tell what is private in a request; withholding it")
            everything = dict.fromkeys((SYSTEM, USER, TOOL), lambda _: _FAULT)
            filtered = rewrite_texts(filter_request(request, EVERYTHING), everything)
        return filtered, verdict


def _without_denied(request: Json, verdict: Verdict) -> tuple[Json, list[str]]:
    """The second value names the tools that Hermes' own lists gave, if any limit applies."""
    denial = verdict.denial
    if not denial and not verdict.has_side_doors_checked:
        return request, []
    try:
        names = tool_names(request, denial.registered or hermes.registered_tools())
        return filter_request(request, denial, names) if denial else request, names
    except Exception:
        log.exception("Toolboard: cannot filter the request; withholding every tool")
        return filter_request(request, EVERYTHING), []


def _is_last_step(context: Mapping[str, Any], verdict: Verdict) -> bool:
    limit = hermes.step_limit(verdict.config, is_subagent=context.get("platform") == "subagent")
    return int(context.get("api_call_count") or 0) >= limit


def _checked_reply(text: str, verdict: Verdict) -> str:
    files, origin = verdict.files, verdict.caller.origin
    if files is None or files.reads_anywhere or (origin and origin.is_at_this_machine):
        return text
    checked = attachments.without_attachments(text, files.may_read)
    if checked != text:
        activity.note(verdict, "attachment", "refused", verdict.cause_of_keeping_out(READ_FILE))
    return checked
