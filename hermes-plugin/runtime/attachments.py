"""Keeps Hermes from attaching a file to a text that goes to a chat.

Hermes attaches whatever file a reply names, by a `MEDIA:` tag or by its bare path. A name is made
harmless with an invisible character, so that the text still reads the same.
"""

import logging
import re
from collections.abc import Callable
from pathlib import Path

from . import hermes

log = logging.getLogger(__name__)

INVISIBLE = "\u2060"

MaySend = Callable[[str], bool]

# A tag, unless an ordinary word follows, as in "social media: a review".
TAG = re.compile(r"MEDIA:(?!\s*(?![a-z]:[/\\])[^\W_])", re.IGNORECASE)
_SLASH = re.compile(r"[/\\]")
_LINK = re.compile(r"https?://\S+")
_WORD = re.compile(r"\S+")
_LINK_OR_WORD = re.compile(rf"(?P<link>{_LINK.pattern})|(?:(?!https?://)\S)+")
_AROUND_A_PATH = "`\"'*_,.;:()[]"
# A slash at which an absolute path could start.
_PATH_START = re.compile(r"(?<!\w)[/\\]")
_LOOKALIKE_SLASH = "\u2215"


def without_attachments(text: str, may_send: MaySend) -> str:
    """The text, changed only if it would attach a file that the caller may not have."""
    if not _SLASH.search(text):
        return text
    try:
        return _without_attachments(text, may_send)
    except Exception:
        log.exception("Toolboard: cannot tell what a text attaches; breaking every path in it")
        return _broken(text)


def _without_attachments(text: str, may_send: MaySend) -> str:
    text = without_tags(text, may_send)
    # Hermes joins the pieces of a text in many ways, so it is asked what it would attach.
    # Links are spared unless one of them hides a path.
    for words in (_LINK_OR_WORD, _WORD):
        if all(map(may_send, hermes.files_attached_to(text))):
            return text
        text = words.sub(lambda word: _checked_word(word, may_send), text)
    return text if all(map(may_send, hermes.files_attached_to(text))) else _broken(text)


def without_tags(text: str, may_send: MaySend) -> str:
    """For a tool's result, from which Hermes takes tags but no bare path."""
    return TAG.sub(lambda tag: _checked_tag(tag, may_send), text)


def without_paths(arguments: str) -> str:
    """For a command's arguments. Hermes may repeat them unquoted, cut short and without invisible
    characters, so nothing is left at which a path could start.
    """

    def checked(word: re.Match[str]) -> str:
        if not word["link"]:
            return _PATH_START.sub(_LOOKALIKE_SLASH, word[0])
        scheme, mark, rest = word[0].partition("://")
        return scheme + mark + _PATH_START.sub(_checked_slash_in_link, rest)

    return _LINK_OR_WORD.sub(checked, arguments)


def _checked_slash_in_link(slash: re.Match[str]) -> str:
    """As in `/-/blob/`: it stays where no such folder exists on this machine."""
    folder = re.match(r"/[\w.-]+/", slash.string[slash.start() :])
    return slash[0] if folder and not Path(folder[0]).exists() else _LOOKALIKE_SLASH


def _checked_tag(tag: re.Match[str], may_send: MaySend) -> str:
    line = tag.string[tag.start() :].partition("\n")[0]
    following = TAG.search(line, 1)
    named = hermes.files_attached_to(line[: following.start()] if following else line)
    return tag[0] if named and may_send(named[0]) else f"{tag[0][:-1]}{INVISIBLE}:"


def _checked_word(word: re.Match[str], may_send: MaySend) -> str:
    if word.lastgroup == "link" or not _SLASH.search(word[0]):
        return word[0]
    path = TAG.split(word[0])[-1].strip(_AROUND_A_PATH)
    return word[0] if may_send(path) and Path(path).expanduser().is_file() else _broken(word[0])


def _broken(text: str) -> str:
    return _SLASH.sub(lambda slash: slash[0] + INVISIBLE, text)
