"""Takes out of a model request what Hermes put there from the owner's memory, skills and files."""

import re
from collections.abc import Callable
from functools import partial

from . import attachments, references
from .guest_table import MEMORY, READ_SKILLS
from .request import Json
from .request_texts import SYSTEM, TOOL, USER, Rewrite, rewrite_texts
from .stored_memory import StoredMemory, stored_memory
from .verdict import Verdict

_RULE = "═" * 46
# The heading of the memory or of the user's profile. Nothing closes either, but it gives the size.
_MEMORY_HEADING = re.compile(rf"{_RULE}\n[^\n]*?(?P<size>\d[\d,]*)/[\d,]+ chars\]\n{_RULE}\n")
# What follows a memory provider's own words, which come after the memory and have no heading.
_AFTER_MEMORY = ("\n\n<!-- hermes-plugin-sections:start", "\n\nConversation started: ")
_SKILLS_ADVICE = "## Skills (mandatory)\n"
_SKILLS = ("<available_skills>", "</available_skills>")
_RECALLED = ("<memory-context>", "</memory-context>")
_HOME_CHANNELS = re.compile(r"\*\*Home Channels[^\n]*(?:\n  - [^\n]*)*|→ Home channel \([^\n]*")
_FOLDER_NOTES = re.compile(r"\[Subdirectory context discovered: (?P<path>[^\n]*)\]\n")
_MID_TURN_MESSAGE = "\n\n[OUT-OF-BAND USER MESSAGE"

_MAX_REMEMBERED = 50_000


class PrivateContext:
    def __init__(self) -> None:
        # The hashes of texts with none of Hermes' marks. Each request repeats the earlier texts.
        self._plain: set[int] = set()
        self._turn_of_tag: dict[int, object] = {}

    def removed_from(self, request: Json, verdict: Verdict, turn: object) -> tuple[Json, bool]:
        """The second value says that a message with a `MEDIA:` tag was sent while a tool of this
        turn ran. Hermes appends it to the tool's result, where no plugin sees it.
        """
        if len(self._plain) + len(self._turn_of_tag) > _MAX_REMEMBERED:
            self._plain.clear()
            self._turn_of_tag.clear()
        memory = None if verdict.opens(MEMORY) else stored_memory()
        tagged: list[str] = []
        user = self._if_marked(partial(_user_text, verdict=verdict))
        rewrites: dict[str, Rewrite] = {
            SYSTEM: partial(_system_text, verdict=verdict, memory=memory),
            USER: user if memory is None else lambda text: memory.removed_from(user(text)),
            TOOL: self._if_marked(partial(_tool_text, verdict=verdict, on_tag=tagged.append)),
        }
        cleaned = rewrite_texts(request, rewrites)
        turns = [self._turn_of_tag.setdefault(hash(text), turn) for text in tagged]
        return cleaned, turn in turns

    def _if_marked(self, rewrite: Rewrite) -> Rewrite:
        plain = self._plain

        def rewritten(text: str) -> str:
            if hash(text) in plain:
                return text
            if _is_marked(text):
                return rewrite(text)
            plain.add(hash(text))
            return text

        return rewritten


def _is_marked(text: str) -> bool:
    marks = (_RECALLED[0], references.EXPANSION_MARK, attachments.INVISIBLE, _MID_TURN_MESSAGE)
    return any(mark in text for mark in marks) or _FOLDER_NOTES.search(text) is not None


def _system_text(text: str, verdict: Verdict, memory: StoredMemory | None) -> str:
    if not verdict.is_guest:
        return text
    if memory is not None:
        text = _without_memory_blocks(text)
    if not verdict.opens(READ_SKILLS):
        text = _without_skills(text)
    if (at := text.find("**Home Channels")) >= 0:
        text = text[:at] + _HOME_CHANNELS.sub("", text[at:])
    return text if memory is None else memory.removed_from(text)


def _without_memory_blocks(text: str) -> str:
    heading = _next_heading(text, 0)
    if heading is None:
        return text
    start = end = heading.start()
    while heading:
        end = heading.end() + int(heading["size"].replace(",", ""))
        heading = _next_heading(text, heading.end())
    # Hermes rewords the prompt for some providers, so the size may be a little off.
    following = [at for mark in _AFTER_MEMORY if (at := text.rfind(mark, start)) >= 0]
    return text[:start].rstrip("\n") + text[min(following, default=end) :]


def _next_heading(text: str, start: int) -> re.Match[str] | None:
    """A plain search skips the long text before a heading faster than the pattern would."""
    at = text.find(_RULE, start)
    return _MEMORY_HEADING.search(text, at) if at >= 0 else None


def _without_skills(text: str) -> str:
    opening = text.find(_SKILLS[0])
    if opening < 0:
        return text
    advice = text.rfind(_SKILLS_ADVICE, 0, opening)
    return _cut(text, opening if advice < 0 else advice, _SKILLS[1])


def _user_text(text: str, verdict: Verdict) -> str:
    if not verdict.opens(MEMORY) and (opening := text.find(_RECALLED[0])) >= 0:
        text = _cut(text, opening, _RECALLED[1])
    return references.as_typed(references.without_expansions(text, verdict))


def _cut(text: str, start: int, closing: str) -> str:
    """From `start` to the last closing mark, since what lies between may imitate one."""
    end = text.rfind(closing, start)
    return text[:start].rstrip("\n") + ("" if end < 0 else text[end + len(closing) :])


def _tool_text(text: str, verdict: Verdict, on_tag: Callable[[str], None]) -> str:
    """Hermes appends a folder's `AGENTS.md` to the result of any call that names that folder."""
    at = text.rfind(_MID_TURN_MESSAGE)
    result, message = (text, "") if at < 0 else (text[:at], text[at:])
    if message and attachments.TAG.search(text, text.find(_MID_TURN_MESSAGE)):
        on_tag(text)
    for notes in _FOLDER_NOTES.finditer(result):
        if verdict.files and not verdict.files.may_read(notes["path"]):
            return result[: notes.start()].rstrip("\n") + message
    return text
