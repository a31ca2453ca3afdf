"""Keeps a caller from getting past its limits by way of a cron job, and a guest to their own."""

import json
from collections.abc import Mapping
from typing import Any

from . import attachments, hermes, jobs, names
from .guest_table import READ_SKILLS, READ_URL, RUN_PROGRAM
from .jobs import Job
from .policy import standing_of
from .request import Json
from .rules import Standing
from .verdict import Cause, RefusedError, Verdict
from .yaml_values import value_at

TOOLS = names.denied_spellings(frozenset({"cronjob"}))

_WRITING = ("create", "update")
# Any other action, a later release's too, is taken to start the job.
_HARMLESS = ("list", "pause", "remove", "cancel")
_GUEST_ACTIONS = (*_WRITING, *_HARMLESS, "resume", "run", "run_now", "trigger")
# A job runs these itself, where no hook sees it, so each takes the tool that does the same.
_NEEDS = {"script": RUN_PROGRAM, "monitor_script": RUN_PROGRAM, "monitor_url": READ_URL}
_SKILLS = ("skill", "skills")
_DELIVERY = ("deliver", "failure_deliver")
# In later releases these hand a job's output to another agent, as if its user had written it.
_TO_ANOTHER_AGENT = ("bot-chat", "room")
_GUEST_ARGUMENTS = frozenset(
    {
        *("action", "job_id", "name", "prompt", "schedule", "repeat", "reason", "no_agent"),
        *("include_disabled", "enabled_toolsets", "attach_to_session", "continuity"),
        *("context_from", "workdir", "monitor", *_NEEDS, *_SKILLS, *_DELIVERY),
    }
)


def checked_arguments(args: Json, verdict: Verdict) -> Json:
    """The arguments to run the call with. Raises `RefusedError` if it may not run."""
    if not verdict.denial and not verdict.is_guest:
        return args
    action = _action(args)
    if verdict.is_guest:
        _check_guests_arguments(args, verdict)
    existing = [] if action in ("create", "list") else _jobs_named(args, verdict)
    if action not in _HARMLESS:
        changes = _changes(args) if action in _WRITING else {}
        for job in existing or [{}]:
            _check_job({**job, **changes}, verdict)
        _check_limits_will_follow(action, existing, verdict)
    # Hermes looks a name up among all jobs, so it is given the id of the guest's own.
    return {**args, "job_id": existing[0]["id"]} if verdict.is_guest and existing else args


def checked_result(args: Json, result: object, verdict: Verdict) -> object:
    """A guest's list of jobs holds only their own."""
    if not verdict.is_guest or _action(args) != "list":
        return result
    own = {job["id"] for job in _own_jobs(verdict)}
    listed = [job for job in json.loads(str(result))["jobs"] if job["job_id"] in own]
    return json.dumps({"success": True, "count": len(listed), "jobs": listed})


def note_writer(args: Json, result: object, verdict: Verdict) -> None:
    """After a call that made or rewrote a job."""
    action, caller = _action(args), verdict.caller
    answer = json.loads(result) if action in _WRITING and isinstance(result, str) else result
    job_id = value_at(answer, "job_id") or value_at(answer, "job", "job_id")
    if action not in _WRITING or not job_id:
        return
    person, limited = caller.person, verdict.limited_columns
    if action == "create":
        is_remote = person is not None and person.is_remote
        if is_remote or limited:
            jobs.write_note(str(job_id), limited, person if is_remote else None)
    elif verdict.standing is Standing.OWNER and caller.plain and args.get("prompt"):
        # The job now says what an owner wants, so it is theirs. A new time alone would not show
        # that they have read what it does.
        jobs.write_note(str(job_id), limited, person)
    elif limited:
        jobs.add_columns(str(job_id), limited)


def _check_guests_arguments(args: Json, verdict: Verdict) -> None:
    action = _action(args)
    given = {name: value for name, value in args.items() if value}
    if action not in _GUEST_ACTIONS or not given.keys() <= _GUEST_ARGUMENTS:
        raise _refusal("Toolboard does not know that action, or one of those arguments.", verdict)
    # Hermes puts a job's name, or else the start of its prompt, above each delivery.
    if any(attachments.TAG.search(str(given.get(name))) for name in ("name", "prompt")):
        raise _refusal("A job's name and prompt may not name a file to attach.", verdict)
    if given.keys() & _SKILLS and not verdict.opens(READ_SKILLS):
        raise _lacking("skills", READ_SKILLS, verdict)
    if not {place for name in _DELIVERY for place in _items(given.get(name))} <= _own_places(
        verdict
    ):
        raise _refusal("A job made here can deliver only to this chat. Leave out deliver.", verdict)
    sources = set(_items(given.get("context_from"))) - {"self"}
    if sources and not sources <= {job["id"] for job in _own_jobs(verdict)}:
        raise _refusal("A job can read the output of this person's own jobs only.", verdict)
    # Only the job's origin would tell whose it is once our note is gone, as after an export.
    # An isolated plugin sees no session, although Hermes has one.
    has_origin = hermes.session("CHAT_ID") or hermes.isolates_plugins()
    if action == "create" and not has_origin:
        raise _refusal("A job can be made only in the chat itself, not in the background.", verdict)


def _check_job(job: Job, verdict: Verdict) -> None:
    for field, tool in _NEEDS.items():
        is_off = verdict.denial.covers(tool) or verdict.approval.covers(tool)
        if job.get(field) and (is_off or not verdict.opens(tool)):
            raise _lacking(field, tool, verdict)
    places = (place for name in _DELIVERY for place in _items(job.get(name)))
    if any(place.lower().partition(":")[0] in _TO_ANOTHER_AGENT for place in places):
        raise _refusal("A job made here may not hand its output to another agent.", verdict)


def _check_limits_will_follow(action: str, existing: list[Job], verdict: Verdict) -> None:
    limited = verdict.limited_columns
    if action in _WRITING:
        if limited or verdict.is_guest:
            jobs.make_room()
    elif limited and not verdict.is_guest:
        notes = (jobs.note_of(str(job["id"]), job) for job in existing)
        if not existing or not all(limited <= note.columns for note in notes):
            raise _refusal(
                "Starting a job that was not made here is off here in Toolboard.", verdict
            )


def _changes(args: Json) -> Json:
    """Later releases have one `monitor` argument, which overrules the two that jobs store."""
    changes = {name: value for name, value in args.items() if value is not None}
    if monitor := str(changes.get("monitor") or "").strip():
        is_link = monitor.startswith(("http://", "https://"))
        changes["monitor_url" if is_link else "monitor_script"] = monitor
    return changes


def _jobs_named(args: Json, verdict: Verdict) -> list[Job]:
    """As in Hermes, an id goes before a name."""
    reference = str(args.get("job_id") or "")
    among = _own_jobs(verdict) if verdict.is_guest else jobs.scheduled()
    found = [job for job in among if job["id"] == reference] or [
        job for job in among if str(job.get("name") or "").lower() == reference.lower()
    ]
    if verdict.is_guest and len(found) != 1:
        raise _refusal("That is not the id of one of this person's own jobs.", verdict)
    return found


def _own_jobs(verdict: Verdict) -> list[Job]:
    """An owner who is a guest in a group does not reach the jobs of their direct messages there."""

    def is_own(job: Job) -> bool:
        maker = jobs.note_of(str(job["id"]), job).maker
        if maker is None or verdict.rules is None:
            return False
        is_guests = standing_of(verdict.rules, maker.origin) is Standing.GUEST
        return is_guests and maker.origin.identity == verdict.caller.identity

    return list(filter(is_own, jobs.scheduled()))


def _own_places(verdict: Verdict) -> set[str]:
    """The ways to spell the places to which a guest's job may deliver."""
    person = verdict.caller.person
    if person is None or not person.chat:
        return {"origin", "local"}
    chat = f"{person.platform}:{person.chat}"
    return {"origin", "local", f"{chat}:{person.thread}" if person.thread else chat}


def _items(value: object) -> list[str]:
    """Hermes takes a list, or a text with commas."""
    texts = value if isinstance(value, list) else [value or ""]
    return [item.strip() for text in texts for item in str(text).split(",") if item.strip()]


def _action(args: Mapping[str, Any]) -> str:
    return str(args.get("action") or "").strip().lower()


def _lacking(field: str, tool: str, verdict: Verdict) -> RefusedError:
    message = f"A job's {field} needs {tool}, which is off here in Toolboard."
    return RefusedError(message, verdict.cause_of_denying(tool))


def _refusal(message: str, verdict: Verdict) -> RefusedError:
    return RefusedError(message, Cause("guest", verdict.column))
