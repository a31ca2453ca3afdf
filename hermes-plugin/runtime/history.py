"""Keeps what a caller may not read out of the history that Hermes stores of their conversation.

Each request is filtered anyway. But Hermes compresses a conversation from its history, in a request
that no plugin sees, and the summary would then bring the text back in other words. Hermes takes no
answer from a plugin at these two points, so the objects that it hands over are changed in place.
"""

from functools import lru_cache, partial
from itertools import takewhile
from pathlib import Path

from . import disk, hermes, references
from .files import FileAccess, real_path
from .request import Json
from .request_texts import TOOL, USER, rewrite_texts
from .verdict import Verdict

# After any call, even a refused one, Hermes looks at these arguments. To the result it appends the
# notes that it finds in the folders which they name, and in the folders above those.
_PATH_ARGUMENTS = ("path", "file_path", "workdir")
_NOTES = ("AGENTS.override.md", "AGENTS.md", "agents.md", "CLAUDE.md", "claude.md", ".cursorrules")


def cut_expansions(history: list[Json], verdict: Verdict) -> None:
    """Call it as a turn starts. A message that arrived during another turn passed no plugin, so
    Hermes has expanded its references, but has yet to store it.
    """
    cut = partial(references.without_expansions, verdict=verdict)
    for message in takewhile(lambda each: each.get("role") == "user", reversed(history)):
        [cleaned] = rewrite_texts({"messages": [message]}, {USER: cut, TOOL: str})["messages"]
        message.update(cleaned)


def hide_folder_notes(tool: str, args: Json, files: FileAccess, *, has_run: bool) -> None:
    """Call it once a call is over. It drops the arguments that would lead Hermes to such notes."""
    for name in _PATH_ARGUMENTS:
        if isinstance(args.get(name), str) and _leads_to_private_notes(args[name], files):
            del args[name]
    # Hermes also takes paths from a command. One that may run could read the notes by itself.
    if tool == "terminal" and not has_run:
        args.pop("command", None)


def _leads_to_private_notes(written: str, files: FileAccess) -> bool:
    """Hermes looks only below the working folder, whose own notes are meant for everyone."""
    path, top = files.resolved(written), _resolved(hermes.working_folder())
    if path is None or top is None:
        return True
    if not path.is_relative_to(top):
        return False
    folders = [path, *path.parents][: len(path.parts) - len(top.parts)]
    notes = (folder / name for folder in folders for name in _NOTES)
    return any(disk.stamp(each) and not files.may_read(str(each)) for each in notes)


@lru_cache(1)
def _resolved(working_folder: Path) -> Path | None:
    """Cached, since Hermes too resolves it only as it builds an agent."""
    return real_path(str(working_folder))
