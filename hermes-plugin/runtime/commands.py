"""Tells which chat commands start work that no tool hook sees, which locks and parts refuse."""

from collections.abc import Mapping

from .settings import value_at

OUR_COMMAND = "toolboard-lock"
REFUSAL = (
    "Commands that start work with other tools are off in a chat that is limited in Toolboard. "
    "Nothing was run."
)

_START_WORK = frozenset({"kanban", "blueprint", "bp", "suggestions", "suggest"})
# Codex has a shell of its own, and its requests pass no plugin.
_SWITCH_RUNTIME = frozenset({"codex-runtime", "codex_runtime"})
_LOOPS = frozenset({"loop", "proactive"})


def starts_work(text: str, quick_commands: Mapping[str, object]) -> bool:
    words = text.lower().split()
    if not words or not words[0].startswith("/"):
        return False
    name, args = words[0].lstrip("/").partition("@")[0], words[1:]
    if name in _START_WORK or (name in _SWITCH_RUNTIME and args):
        return True
    if name == "goal" and args[:2] == ["gate", "add"]:
        return True  # A gate is a shell command.
    if name in _LOOPS and any(word.startswith("/") and word.count("/") == 1 for word in args):
        return True  # Hermes repeats a command without showing it to plugins.
    for key, quick in quick_commands.items():
        if str(key).lower() != name:
            continue
        if value_at(quick, "type") != "alias":
            return True
        target = str(value_at(quick, "target") or "").strip().lstrip("/").strip()
        others = {other: each for other, each in quick_commands.items() if other != key}
        if starts_work(" ".join([f"/{target}", *args]), others):
            return True
    return False
