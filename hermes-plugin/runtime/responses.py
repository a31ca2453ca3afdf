"""Reads and rewrites a model's response, whichever API it came from."""

from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from . import hermes

# The fields under which the APIs keep what the model said or thought.
_SAID = ("choices", "message", "output", "content", "text")
_TEXT_FIELDS = (*_SAID, "output_text", "reasoning", "reasoning_content", "thinking", "summary")


def rewrite_texts(value: Any, rewrite: Callable[[str], str]) -> None:
    """In place, since a response is an object of the provider's own library."""
    for each in value if isinstance(value, list) else [value]:
        for name in _TEXT_FIELDS:
            inner = hermes.field(each, name)
            if not isinstance(inner, str):
                if inner is not None:
                    rewrite_texts(inner, rewrite)
            elif (text := rewrite(inner)) != inner:
                if isinstance(each, dict):
                    each[name] = text
                else:
                    setattr(each, name, text)


def as_final_answer(response: Any, api_mode: object, fallback: str) -> Any:
    """A response with the same words that calls no tool, so that Hermes ends the turn."""
    text = "\n".join(_words_of(response)).strip() or fallback
    common = {name: hermes.field(response, name) for name in ("id", "model", "usage")}
    if api_mode == "anthropic_messages":
        blocks = [SimpleNamespace(type="text", text=text)]
        return SimpleNamespace(**common, content=blocks, stop_reason="end_turn")
    if api_mode == "codex_responses":
        blocks = [SimpleNamespace(type="output_text", text=text)]
        item = SimpleNamespace(type="message", role="assistant", status="completed", content=blocks)
        return SimpleNamespace(**common, status="completed", output=[item], output_text=text)
    message = SimpleNamespace(role="assistant", content=text, tool_calls=None)
    choice = SimpleNamespace(index=0, message=message, finish_reason="stop")
    return SimpleNamespace(**common, choices=[choice])


def _words_of(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from _words_of(each)
    elif value is not None and hermes.field(value, "type") != "reasoning":
        for name in _SAID:
            yield from _words_of(hermes.field(value, name))
