"""Notes who made a cron job and whose limits it keeps, in `toolboard/jobs/<id>.json`.

A file for each job spares the processes that share a home a lock on one record.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from . import disk, hermes, store
from .parts import Origin
from .yaml_values import name_list, value_at

FORMAT = 1
MAX_JOBS = 1000

Job = Mapping[str, Any]


class Maker(NamedTuple):
    """The person who made a job."""

    origin: Origin
    # False where our note is gone, and Hermes' own record of the job names the person.
    is_noted: bool = True


class Note(NamedTuple):
    # The columns with limits that fitted those who made or rewrote the job, at that time.
    columns: frozenset[str] = frozenset()
    maker: Maker | None = None

    @property
    def fixed_columns(self) -> frozenset[str]:
        """Those that stay. Which parts fit the maker is looked up anew for each run."""
        if self.maker is None or not self.maker.is_noted:
            return self.columns
        parts = f"{self.maker.origin.platform}/"
        return frozenset(column for column in self.columns if not column.startswith(parts))


def note_of(job_id: str, job: Job | None = None) -> Note:
    """Raises if the note is damaged. `job` is Hermes' record, if the caller has it at hand."""
    note = _stored(job_id)
    if note.maker:
        return note
    job = job or next((each for each in scheduled() if each["id"] == job_id), {})
    return note._replace(maker=_maker_by_hermes(job))


def all_notes() -> list[Note]:
    by_id: dict[str, Job] = {job: {"id": job} for job in noted()}
    by_id |= {str(job["id"]): job for job in scheduled()}
    return [note_of(job_id, job) for job_id, job in by_id.items()]


def noted() -> list[str]:
    return [unquote(path.stem) for path in _folder().glob("*.json")]


def write_note(job_id: str, columns: Iterable[str], maker: Origin | None) -> None:
    record: dict[str, object] = {"format": FORMAT, "job": job_id, "columns": sorted(columns)}
    if maker:
        record["maker"] = {key: value for key, value in maker._asdict().items() if value}
    store.write_record(_path(job_id), record)


def add_columns(job_id: str, columns: frozenset[str]) -> None:
    note = _stored(job_id)
    write_note(job_id, note.columns | columns, note.maker.origin if note.maker else None)


def make_room() -> None:
    """Forgets the jobs that are gone. Raises if another could not be noted."""
    store.make_folder(_folder())
    # Listed first, so that a job which is made meanwhile is not taken for one that is gone.
    known = set(noted())
    existing = {str(job["id"]) for job in scheduled()}
    for job in known - existing:
        _path(job).unlink(missing_ok=True)
    if len(known & existing) >= MAX_JOBS or not os.access(_folder(), os.W_OK):
        raise OSError(f"{_folder()} is full or cannot be written")


def scheduled() -> list[Job]:
    """Hermes' own jobs."""
    found = disk.read_json(hermes.home() / "cron" / "jobs.json") or []
    return list(found["jobs"] if isinstance(found, dict) else found)


def _stored(job_id: str) -> Note:
    path = _path(job_id)
    if not path.exists():
        return Note()
    record = disk.read_json(path)
    columns = name_list(record["columns"])
    if record["format"] != FORMAT or columns is None:
        raise ValueError(f"{path} is not of format {FORMAT}")
    return Note(frozenset(columns), Maker(Origin(**record["maker"])) if "maker" in record else None)


def _maker_by_hermes(job: Job) -> Maker | None:
    """A job's `origin` travels with it through `hermes profile export`, and our note does not."""
    platform, chat, thread, user = (
        str(value_at(job, "origin", key) or "")
        for key in ("platform", "chat_id", "thread_id", "user_id")
    )
    if not platform or not Origin(platform).is_remote:
        return None
    if platform == "webhook":
        return Maker(Origin(platform, route=user.partition(":")[2]), is_noted=False)
    chat_type = _chat_type_of(platform, chat, user)
    # Several people may share a thread's session, and there Hermes can name the wrong one.
    is_known = chat_type == "dm" or not thread
    origin = Origin(platform, chat_type, chat, thread, user=user if is_known else "")
    return Maker(origin, is_noted=False)


def _chat_type_of(platform: str, chat: str, user: str) -> str:
    """Hermes does not keep it with the job. A chat of unknown type counts as a group."""
    if (user and chat == user) or (platform == "slack" and chat.startswith("D")):
        return "dm"
    directory = disk.read_json(hermes.home() / "channel_directory.json")
    listed = value_at(directory, "platforms", platform)
    chats = listed if isinstance(listed, list) else []
    return next((str(each.get("type")) for each in chats if str(each.get("id")) == chat), "")


def _folder() -> Path:
    return store.folder_in(hermes.home(), "jobs")


def _path(job: str) -> Path:
    return _folder() / f"{quote(job, safe='')}.json"
