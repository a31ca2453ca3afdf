"""The callback on each chat message, before Hermes has admitted its sender or acted on it.

Only the bot's own profile sees a message. For a chat that is routed to another profile, it applies
the limits of both.
"""

import contextlib
import copy
import logging
import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from . import activity, answers, attachments, commands, hermes, origins, references
from .bot import Bot, bot_of, is_run_by_us
from .callers import Caller, Callers
from .commands import Command, QuickCommands
from .guest_table import READ_FILE, REFERENCE_TOOLS
from .parts import Origin, is_direct_message
from .policy import Policy
from .request import Json
from .rules import Standing
from .verdict import Cause, RefusedError, Verdict

log = logging.getLogger(__name__)

# Where we cannot answer by ourselves, a refused command is turned into this one.
OUR_COMMAND = "toolboard-lock"
REFUSAL = "That command is off in this chat, which is limited in Toolboard. Nothing was run."

_BEYOND_LOCK = (
    "Commands that start work with other tools are off in a chat that is limited in Toolboard."
)
# Hermes expands references in each of these.
_TEXT_FIELDS = ("text", "reply_to_text", "channel_context")
_HANDLED: Json = {"action": "skip", "reason": "handled by Toolboard"}


@dataclass(frozen=True)
class _Message:
    event: Any
    origin: Origin
    sender: str
    bot: Bot | None
    quick_commands: QuickCommands
    # The profile that serves the chat, unless that is this one.
    profile: str
    # By the rules of this profile, and of that one.
    verdicts: list[Verdict]


class MessageGuard:
    def __init__(self, callers: Callers, policy: Policy) -> None:
        self._callers = callers
        self._policy = policy

    def check_message(self, event: Any, gateway: object = None, **_: Any) -> Json | None:
        if is_run_by_us(event):
            return None
        text = str(hermes.field(event, "text") or "")
        is_plain = hermes.field(event, "allow_gateway_control") is False
        command = None if is_plain else commands.command_in(text)
        try:
            message = self._read(event, gateway)
            # Hermes drops the message of a sender whom it does not admit, or offers to pair.
            if (
                message.bot
                and _may_concern_us(message, command)
                and not message.bot.admits_sender()
            ):
                return None
            _note_owners_chat(message)
            if command and message.bot and answers.is_answer(command):
                answers.take_answer(command, message.origin, message.bot, self._policy)
                return _take_over(event)
            _make_references_plain(message)
            handled = _check_command(command, message) if command else None
        except Exception:
            log.exception("Toolboard: cannot check a message; refusing it if it is a command")
            return _rewrite(event, f"/{OUR_COMMAND} {REFUSAL}") if command else None
        changed = hermes.field(event, "text") or ""
        return handled or (None if changed == text else _rewrite(event, changed))

    def _read(self, event: Any, gateway: object) -> _Message:
        bot = bot_of(event, gateway)
        origin = origins.receive(event, gateway, bot)
        sender, profile = (
            str(hermes.field(event, "source", name) or "") for name in ("user_id", "profile")
        )
        caller = Caller((origin.platform,), origin, sender=sender)
        verdicts = [self._policy.judge(replace(caller, offered=self._callers.offered_on(origin)))]
        if hermes.home_of(profile) != hermes.home():
            verdicts.append(self._policy.judge(caller, profile))
        quick_commands = hermes.quick_commands(gateway)
        return _Message(event, origin, sender, bot, quick_commands, profile, verdicts)


def _may_concern_us(message: _Message, command: Command | None) -> bool:
    return command is not None or any(verdict.files for verdict in message.verdicts)


def _note_owners_chat(message: _Message) -> None:
    """Questions for an owner go to the direct chat that they last wrote in."""
    is_owner = any(verdict.standing is Standing.OWNER for verdict in message.verdicts)
    has_limits = any(verdict.home_has_limits for verdict in message.verdicts)
    if message.bot and is_owner and has_limits and is_direct_message(message.origin):
        with contextlib.suppress(OSError):
            message.bot.note_owners_chat(message.sender, message.origin.chat)


def _make_references_plain(message: _Message) -> None:
    for verdict in filter(lambda each: each.files, message.verdicts):
        for name in _TEXT_FIELDS:
            if text := hermes.field(message.event, name):
                on_refusal = partial(_note_reference, message, verdict)
                _set(message.event, name, references.as_plain_text(text, verdict, on_refusal))


def _note_reference(message: _Message, verdict: Verdict, kind: str) -> None:
    """A kind that we do not know is most likely no reference at all, such as a Matrix id."""
    if tool := REFERENCE_TOOLS.get(kind):
        why = verdict.cause_of_keeping_out if tool == READ_FILE else verdict.cause_of_denying
        _note(message, verdict, f"@{kind}", "refused", why(tool))


def _check_command(typed: Command, message: _Message) -> Json | None:
    meant = commands.meant_by(typed, message.quick_commands)
    # The record holds no message, and what follows a slash could be one.
    name = f"/{typed.name}" if re.fullmatch(r"[\w-]{1,32}", typed.name) else "/…"
    as_guest = [each for each in message.verdicts if each.is_guest and not _is_owner(message, each)]
    for verdict in message.verdicts:
        try:
            if verdict.is_confined and commands.starts_work_beyond_lock(
                meant, message.quick_commands
            ):
                raise RefusedError(_BEYOND_LOCK, Cause("guest", verdict.column))
            if verdict in as_guest:
                commands.check_guests_command(typed, meant, verdict)
        except RefusedError as refusal:
            _note(message, verdict, name, "refused", refusal.cause)
            return _answer(message, f"{refusal} Nothing was run.")
    if as_guest:
        _note(message, as_guest[-1], name, "ran")
    if as_guest and meant.name == "help":
        # Hermes' own help names some of the owner's skills.
        allowed = frozenset.intersection(*map(commands.guests_commands, as_guest))
        return _answer(message, f"You can use: {', '.join(f'/{each}' for each in sorted(allowed))}")
    return _run_command(meant, message, as_guest=bool(as_guest))


def _run_command(meant: Command, message: _Message, *, as_guest: bool) -> Json | None:
    """Lets a command through in such a way that its answer attaches no file that is not theirs."""
    limited = [each.files for each in message.verdicts if each.files]
    event, text = message.event, str(hermes.field(message.event, "text"))
    if not all(files.reads_anywhere for files in limited):
        first, *rest = text.split(maxsplit=1)
        text = " ".join([first, *map(attachments.without_paths, rest)])
    if as_guest and meant.name == "model":
        text += " --session"  # A setting of Hermes' can make a switch hold for everyone.
    _set(event, "text", text)
    if not limited or not meant.only_answers or message.bot is None:
        return None

    def may_send(path: str) -> bool:
        return all(files.may_read(path) for files in limited)

    checked = partial(attachments.without_attachments, may_send=may_send)
    message.bot.run_command(copy.copy(event), checked, confirms=as_guest)
    return _take_over(event)


def _is_owner(message: _Message, verdict: Verdict) -> bool:
    """An owner keeps the chat commands in a group too. A message always names its true sender."""
    return message.sender in verdict.owners_of(message.origin.platform)


def _note(
    message: _Message, verdict: Verdict, name: str, outcome: str, cause: Cause | None = None
) -> None:
    """In the profile whose rules decided, and only of a sender who is known to be admitted."""
    if message.bot:
        profile = "" if verdict is message.verdicts[0] else message.profile
        activity.note(verdict, name, outcome, cause, hermes.home_of(profile))


def _answer(message: _Message, text: str) -> Json:
    if message.bot is None:
        # In the middle of a turn Hermes hands this to the model, which can then say why.
        return _rewrite(message.event, f"/{OUR_COMMAND} {REFUSAL}")
    message.bot.reply(text)
    return _take_over(message.event)


def _take_over(event: Any) -> Json:
    """An earlier plugin's `allow` would overrule our answer, so the message is defused as well."""
    _set(event, "text", f"/{OUR_COMMAND} {REFUSAL}")
    return _HANDLED


def _rewrite(event: Any, text: str) -> Json:
    _set(event, "text", text)
    return {"action": "rewrite", "text": text}


def _set(event: Any, name: str, text: str) -> None:
    """An isolated plugin gets the message as a mapping."""
    if isinstance(event, dict):
        event[name] = text
    else:
        setattr(event, name, text)
