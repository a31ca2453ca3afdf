"""Rewrites the texts of a model request, whichever API it is shaped for.

Nothing is changed in place: Hermes keeps these very objects as the session's history.
"""

from collections.abc import Callable, Mapping
from typing import Any

from .request import Json

Rewrite = Callable[[str], str]

SYSTEM, USER, TOOL = "system", "user", "tool"
_ROLES = {"system": SYSTEM, "developer": SYSTEM, "user": USER, "tool": TOOL}
# The keys under which the APIs keep a text, or a list of blocks with texts.
_TEXT_FIELDS = ("content", "text", "output", "toolResult")
# Providers reject an empty text.
_PLACEHOLDER = "[private]"


def rewrite_texts(request: Json, rewrites: Mapping[str, Rewrite]) -> Json:
    """`rewrites` has one function each for the system prompt, users' texts and tools' results."""
    changed = dict(request)
    for key in ("system", "instructions"):
        if key in request:
            changed[key] = _rewritten(request[key], SYSTEM, rewrites)
    for key in ("messages", "input"):
        if isinstance(request.get(key), list):
            changed[key] = [
                each if each.get("role") == "assistant" else _message(each, rewrites)
                for each in request[key]
            ]
    return changed


def _message(message: Any, rewrites: Mapping[str, Rewrite]) -> Any:
    # In the Responses API a tool's result has no role.
    role = _ROLES.get(message.get("role")) or (TOOL if "output" in message else USER)
    content = message.get("content")
    # Nearly every message is of this form, and a request may have hundreds.
    if isinstance(content, str):
        text = rewrites[role](content)
        return message if text is content else {**message, "content": text or _PLACEHOLDER}
    return _rewritten(message, role, rewrites)


def _rewritten(value: Any, role: str, rewrites: Mapping[str, Rewrite]) -> Any:
    if isinstance(value, str):
        return value and (rewrites[role](value) or _PLACEHOLDER)
    if isinstance(value, list):
        return [_rewritten(each, role, rewrites) for each in value]
    if not isinstance(value, dict):
        return value
    # Anthropic and Bedrock put a tool's result in a block of a user's message.
    if value.get("type") == "tool_result" or "toolResult" in value:
        role = TOOL
    inner = {key: _rewritten(value[key], role, rewrites) for key in _TEXT_FIELDS if key in value}
    return value | inner
