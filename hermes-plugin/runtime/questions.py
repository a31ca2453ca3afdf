"""Keeps the calls that wait for an owner, and the grants that owners gave, in a home.

`toolboard/questions/<code>.json` is a waiting call with its arguments. An answer deletes it, and
one that allows the call writes `toolboard/grants/<call>.json`, where `<call>` is a hash of the
caller, the tool and the arguments. The board answers in the same way. Of two processes that delete
a file only one succeeds, which is why a question is answered once and a grant is used once.
"""

import contextlib
import re
import secrets
import threading
from pathlib import Path
from typing import NamedTuple

from . import store
from .request import Json

FORMAT = 1
QUESTION_LIFE_MS = 24 * 60 * 60 * 1000
GRANT_LIFE_MS = 60 * 60 * 1000

# Without the letters and digits that are easily taken for each other.
_CODE_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 6
_CODE = re.compile(f"[{_CODE_CHARACTERS}]{{{_CODE_LENGTH}}}")

# On Windows, two threads that delete one file at the same moment can both succeed. All the calls of
# one caller come from one gateway, so a lock in this process lets only one of them use a grant.
_using_grant = threading.Lock()


class Question(NamedTuple):
    code: str
    at: int
    call: str
    column: str
    platform: str
    chat: str
    thread: str
    user: str
    name: str
    arguments: Json


def new_code() -> str:
    return "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))


def open_questions(home: Path) -> list[Question]:
    """Deletes those that have expired, with their arguments, and the grants likewise."""
    for path in store.folder_in(home, "grants").glob("*.json"):
        if not _is_live_grant(path):
            path.unlink(missing_ok=True)
    paths = store.folder_in(home, "questions").glob("*.json")
    return list(filter(None, map(_read_question, paths)))


def find(home: Path, code: str) -> Question | None:
    return _read_question(_question_path(home, code)) if _CODE.fullmatch(code) else None


def add(home: Path, question: Question) -> None:
    store.write_record(
        _question_path(home, question.code), {"format": FORMAT, **question._asdict()}
    )


def answer(home: Path, question: Question, *, allows: bool) -> bool:
    """False if someone else answered first."""
    if not _delete(_question_path(home, question.code)):
        return False
    if allows:
        store.write_record(_grant_path(home, question.call), {"format": FORMAT, "at": store.now()})
    return True


def use_grant(home: Path, call: str) -> bool:
    path = _grant_path(home, call)
    with _using_grant:
        return _is_live_grant(path) and _delete(path)


def _is_live_grant(path: Path) -> bool:
    with contextlib.suppress(KeyError, TypeError):
        return bool(store.now() - store.read_record(path, FORMAT)["at"] < GRANT_LIFE_MS)
    return False


def _read_question(path: Path) -> Question | None:
    with contextlib.suppress(KeyError, TypeError):
        record = store.read_record(path, FORMAT)
        question = Question(*(record[field] for field in Question._fields))
        if store.now() - question.at < QUESTION_LIFE_MS:
            return question
    path.unlink(missing_ok=True)
    return None


def _delete(path: Path) -> bool:
    try:
        path.unlink()
    # Windows refuses while another process reads the file, as one does that is about to delete it.
    except (FileNotFoundError, PermissionError):
        return False
    return True


def _question_path(home: Path, code: str) -> Path:
    return store.folder_in(home, "questions") / f"{code}.json"


def _grant_path(home: Path, call: str) -> Path:
    return store.folder_in(home, "grants") / f"{call}.json"
