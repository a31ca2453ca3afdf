"""Words the messages about a call that needs approval, so that a guest's words stay inert text."""

import json
import re

from . import hermes
from .questions import Question

# An answer rides on a built-in command, since only those reach a plugin while the owner's own turn
# runs. Hermes ignores this one, so the answer approves nothing else if the plugin is gone.
ANSWER_COMMAND = "start"
ALLOW, DECLINE = "allow", "decline"

# With the rest, the message stays within Discord's 2,000 characters, and so in one piece.
_MAX_SHOWN = 1400
# These would end the code span, mention someone or make a `MEDIA:` tag.
_ACTIVE = re.compile(r"[`@<]|(?<=media):", re.IGNORECASE)


def for_approval(question: Question, prefix: str) -> str:
    arguments = _inert(json.dumps(question.arguments, ensure_ascii=False))
    lines = [f"{_who(question)} asks to use `{_inert(question.name)}` {_where(question)}, with:"]
    lines.append(f"`{arguments[:_MAX_SHOWN]}`")
    if len(arguments) > _MAX_SHOWN:
        lines.append("That is only the start. Read all of it in Toolboard, under Activity.")
    lines.append("To allow this one call, or to decline it, send one of these lines:")
    lines += (f"{prefix}{ANSWER_COMMAND} {word} {question.code}" for word in (ALLOW, DECLINE))
    return "\n".join(lines)


def flood(question: Question | None) -> str:
    """`question` is the one that found no room, unless the flood is of many people."""
    whose = f"{_who(question)} has too many calls" if question else "Too many calls are"
    return f"{whose} waiting for your answer. More are refused, without a message to you."


def for_the_model(tool: str) -> str:
    return (
        f"Toolboard cannot run {tool} without the owner's approval, and the owner has been asked. "
        "It was not run. Tell the user so, and do not retry now. Once the user says that it was "
        "allowed, make this call again with exactly the same arguments."
    )


def for_the_owner(question: Question, *, allows: bool) -> str:
    tool = _inert(question.name)
    return (
        f"Allowed: that call of `{tool}` may run once, within an hour." if allows else "Declined."
    )


def for_the_guest(question: Question, *, allows: bool) -> str:
    tool = _inert(question.name)
    if allows:
        return f"The owner allowed your use of `{tool}`. Ask me to try again within an hour."
    return f"The owner declined your use of `{tool}`."


def _who(question: Question) -> str:
    """Anyone can take another's name, so the id stands beside it."""
    is_sender = hermes.session("USER_ID") == question.user
    name = _plain(hermes.session("USER_NAME")) if is_sender else ""
    return f"{name or 'Someone'} (`{_inert(question.user) or 'no id'}`)"


def _where(question: Question) -> str:
    if hermes.session("CHAT_TYPE") == "dm":
        return "in a direct message"
    return f"in {_plain(hermes.session('CHAT_NAME')) or 'the chat'} (`{_inert(question.chat)}`)"


def _plain(name: str) -> str:
    """Only the letters and digits of a name that its bearer chose."""
    return " ".join(re.findall(r"[^\W_]+", name))[:40]


def _inert(text: str) -> str:
    """On one line, with JSON's escapes for whatever cannot be seen or would be acted on."""
    visible = "".join(each if each.isprintable() else _escaped(each) for each in text)
    return _ACTIVE.sub(lambda active: _escaped(active[0]), visible)


def _escaped(character: str) -> str:
    return f"\\u{ord(character):04x}"
