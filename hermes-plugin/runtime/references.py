"""Keeps Hermes from expanding a reference, such as `@file:notes.md`, that a caller may not use."""

import re
from collections.abc import Callable, Iterator

from .attachments import INVISIBLE
from .guest_table import READ_FILE, REFERENCE_TOOLS
from .verdict import Verdict

# Any kind matches, since plugins and later releases add their own.
_REFERENCE = re.compile(r"(?<![\w/])@(?=(?P<kind>diff\b|staged\b|[a-zA-Z][\w-]*(?=:\S)))")
_TARGET = re.compile(
    r"""\w+:(?:(?P<quote>["'`])(?P<quoted>[^"'`\n]+)(?P=quote)|(?P<plain>[^\s"'`]+?))"""
    r"(?::\d+(?:-\d+)?)?[,.;!?]*(?:\s|$)"
)
# What Hermes appends to a message whose references it expanded.
_EXPANSIONS = ("\n\n--- Context Warnings ---", "\n\n--- Attached Context ---")
EXPANSION_MARK = "\n\n--- "


def as_plain_text(text: str, verdict: Verdict, on_refusal: Callable[[str], None]) -> str:
    """For a message that Hermes has yet to expand. `on_refusal` gets each refused kind."""

    def checked(reference: re.Match[str]) -> str:
        if _is_allowed(reference, verdict):
            return "@"
        on_refusal(reference["kind"])
        return f"@{INVISIBLE}"

    return _REFERENCE.sub(checked, text)


def without_expansions(text: str, verdict: Verdict) -> str:
    """For a message that Hermes has expanded. One that arrived during a turn passed no plugin."""
    marks = [at for mark in _EXPANSIONS for at in _positions(mark, text)]
    # A guest can type such a mark too, so all that they could have typed is judged.
    if marks and not _are_all_allowed(text[: max(marks)], verdict):
        return text[: min(marks)]
    return text


def as_typed(text: str) -> str:
    """Undoes `as_plain_text`, for a message on its way to the model."""
    return text.replace(f"@{INVISIBLE}", "@")


def _are_all_allowed(typed: str, verdict: Verdict) -> bool:
    """Where we see no reference, whatever Hermes expanded is of a form that we do not know."""
    references = list(_REFERENCE.finditer(typed))
    return bool(references) and all(_is_allowed(each, verdict) for each in references)


def _is_allowed(reference: re.Match[str], verdict: Verdict) -> bool:
    tool = REFERENCE_TOOLS.get(reference["kind"])
    if tool != READ_FILE:
        return verdict.opens(tool) if tool else not verdict.is_guest
    if verdict.files is None or verdict.files.reads_anywhere:
        return True
    target = _TARGET.match(reference.string, reference.end())
    path = target and verdict.files.for_side_door(target["quoted"] or target["plain"])
    # Hermes trims a target in more ways than we do, so one that does not exist may mean another.
    return bool(path and path.exists())


def _positions(mark: str, text: str) -> Iterator[int]:
    return (at for at in (text.find(mark), text.rfind(mark)) if at >= 0)
