"""Requests the approval of a platform's owners for a call that needs it.

Nothing waits for the answer: the call is refused now, and may run once when it is made again.
A waiting thread could stall the gateway, or run the tool long after its turn was stopped.
"""

import hashlib
import json
import threading
from pathlib import Path

from . import activity, approval_texts, hermes, questions, store
from .bot import Bot
from .parts import Origin
from .questions import Question
from .request import Json
from .verdict import RefusedError, Verdict

MAX_OPEN_PER_PERSON = 5
MAX_OPEN_PER_HOME = 100
MAX_ARGUMENT_CHARACTERS = 100_000

_lock = threading.Lock()
# For each flood that the owners were told of, the questions that were open then.
_floods: dict[tuple[Path, str, str], set[str]] = {}


def use_grant_or_request_approval(tool: str, args: Json, verdict: Verdict) -> str | None:
    """None if the call may run. Otherwise what to tell the model while it waits for an answer."""
    origin, cause = verdict.caller.origin, verdict.cause_of_approval(tool)
    owners = _approvers(origin, verdict)
    if origin is None or not owners:
        raise RefusedError(f"{tool} needs an owner's approval, and none can be asked here.", cause)
    question = _question_about(tool, args, origin, verdict)
    if len(json.dumps(args)) > MAX_ARGUMENT_CHARACTERS:
        raise RefusedError(f"These arguments of {tool} are too long to show to an owner.", cause)
    home, bot = hermes.home(), verdict.caller.bot
    with _lock:
        if questions.use_grant(home, question.call):
            return None
        waiting = questions.open_questions(home)
        if all(each.call != question.call for each in waiting):
            if flood := _flood_of(question, waiting):
                _tell_of_flood(home, question, flood, bot, owners)
                raise RefusedError("Too many calls already wait for the owner's answer.", cause)
            questions.add(home, question)
            if bot:
                bot.tell_owners(owners, approval_texts.for_approval(question, bot.command_prefix))
    activity.note(verdict, tool, "asked", cause)
    return approval_texts.for_the_model(tool)


def _approvers(origin: Origin | None, verdict: Verdict) -> frozenset[str]:
    """Nobody, for work that no person attends, since nobody would make the call again."""
    if origin is None or not origin.is_remote:
        return frozenset()
    if origin.platform == "webhook" or verdict.caller.is_review:
        return frozenset()
    return verdict.owners_of(origin.platform)


def _question_about(tool: str, args: Json, origin: Origin, verdict: Verdict) -> Question:
    who = (origin.platform, origin.chat, origin.thread, verdict.caller.sender or origin.user)
    call = hashlib.sha256(json.dumps([who, tool, args], sort_keys=True).encode()).hexdigest()
    return Question(questions.new_code(), store.now(), call, verdict.column, *who, tool, args)


def _flood_of(question: Question, waiting: list[Question]) -> list[Question]:
    """The open questions that leave no room for this one, or none."""
    own = [q for q in waiting if (q.platform, q.user) == (question.platform, question.user)]
    if len(own) >= MAX_OPEN_PER_PERSON:
        return own
    return waiting if len(waiting) >= MAX_OPEN_PER_HOME else []


def _tell_of_flood(
    home: Path, question: Question, flood: list[Question], bot: Bot | None, owners: frozenset[str]
) -> None:
    """Once, for as long as any of the questions of that flood stays open."""
    is_one_persons = len(flood) < MAX_OPEN_PER_HOME
    key = (home, question.platform, question.user if is_one_persons else "*")
    codes = {each.code for each in flood}
    if bot and codes.isdisjoint(_floods.get(key, ())):
        _floods[key] = codes
        bot.tell_owners(owners, approval_texts.flood(question if is_one_persons else None))
