"""Reads a chat command as Hermes does, and tells whether a caller may run it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from .bot import is_skill_command
from .guest_table import BUILT_IN_COMMANDS, COMMAND_ALIASES, COMMANDS, READ_SKILLS
from .verdict import Cause, RefusedError, Verdict
from .yaml_values import value_at

QuickCommands = Mapping[str, object]

# Phones turn two dashes into one long one, which Hermes turns back.
_GLOBAL_FLAG = re.compile("[-\u2012-\u2015]global", re.IGNORECASE)
# `/context` followed by one of these lists the skills.
_ALL_CONTEXT = ("all", "full", "details")
# These start a turn, or stop or steer one. Any other built-in command only gives an answer.
_ACT_ON_A_TURN = COMMANDS["startWork"] | {
    *("approve", "background", "deny", "queue", "retry", "start", "steer", "stop"),
}


class Command(NamedTuple):
    # As it was typed, and as Hermes calls it.
    typed: str
    name: str
    arguments: str

    @property
    def only_answers(self) -> bool:
        return self.name in BUILT_IN_COMMANDS and self.name not in _ACT_ON_A_TURN


def command_in(text: str) -> Command | None:
    """None for an ordinary message, which may well start with a path."""
    first, *rest = text.split(maxsplit=1) or [""]
    typed = first[1:].lower().partition("@")[0]
    if not first.startswith("/") or not typed or "/" in typed:
        return None
    return Command(typed, COMMAND_ALIASES.get(typed, typed), "".join(rest))


def meant_by(command: Command, quick_commands: QuickCommands) -> Command:
    """The command that a quick command of type `alias` stands for. Any other stands for itself."""
    quick = _quick_command(command, quick_commands)
    if command.name in BUILT_IN_COMMANDS or value_at(quick, "type") != "alias":
        return command
    target = str(value_at(quick, "target") or "").strip().lstrip("/").strip()
    meant = command_in(f"/{target} {command.arguments}".strip())
    others = {name: each for name, each in quick_commands.items() if each is not quick}
    return meant_by(meant, others) if meant else command


def starts_work_beyond_lock(command: Command, quick_commands: QuickCommands) -> bool:
    """Whether it starts work that no tool hook sees. `command` has its aliases resolved."""
    words = command.arguments.lower().split()
    if command.name in COMMANDS["startWorkBeyondLock"]:
        # Codex has a shell of its own, but asking which runtime is in use changes nothing.
        return bool(words) or command.name != "codex-runtime"
    if command.name == "goal":
        return words[:2] == ["gate", "add"]  # A gate is a shell command.
    if command.name == "loop":
        # Hermes repeats a command without showing it to plugins.
        return any(command_in(word) for word in words)
    quick = _quick_command(command, quick_commands)
    is_program = quick is not None and value_at(quick, "type") != "alias"
    return is_program and command.name not in BUILT_IN_COMMANDS


def check_guests_command(typed: Command, meant: Command, verdict: Verdict) -> None:
    """Raises `RefusedError` unless the command is known to be harmless, or the owner named it."""
    if _GLOBAL_FLAG.search(meant.arguments) and meant.only_answers:
        message = "Only the owner can change that for everyone. Leave out --global."
        raise RefusedError(message, Cause("guest", verdict.column))
    lists_skills = meant.name == "context" and meant.arguments.strip().lower() in _ALL_CONTEXT
    if {typed.name, meant.name} & guests_commands(verdict) and not lists_skills:
        return
    if not (verdict.opens(READ_SKILLS) and (lists_skills or is_skill_command(meant.name))):
        message = "That command is not available to you here. /help lists those that are."
        raise RefusedError(message, Cause("commands", verdict.column))


def guests_commands(verdict: Verdict) -> frozenset[str]:
    allowed = COMMANDS["everyGuest"].union(verdict.limits.commands or ())
    return allowed - COMMANDS["startWorkBeyondLock"]


def _quick_command(command: Command, quick_commands: QuickCommands) -> object:
    found = (each for name, each in quick_commands.items() if str(name).lower() == command.typed)
    return next(found, None)
