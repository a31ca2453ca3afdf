"""Keeps a caller from getting past its limits by way of a cron job."""

import json
from collections.abc import Mapping
from typing import Any

from . import jobs, names
from .denial import Denial
from .settings import value_at

TOOLS = names.denied_spellings(frozenset({"cronjob"}))

_WRITING = ("create", "update")
# Any other action, a later release's too, is taken to start the job.
_HARMLESS = ("list", "pause", "remove")
# A job runs these itself, where no hook sees it, so each takes the tool that does the same.
_NEEDS = {"script": "terminal", "monitor_script": "terminal", "monitor_url": "web_extract"}


def refusal(args: Mapping[str, Any], denial: Denial, limited: frozenset[str]) -> str | None:
    """`limited` holds those of the caller's columns that have limits of their own."""
    action = _action(args)
    if action in _HARMLESS:
        return None
    existing = [] if action == "create" else _jobs_called(str(args.get("job_id") or ""))
    changes = {k: v for k, v in args.items() if v is not None} if action in _WRITING else {}
    for job in existing or [{}]:
        for field, tool in _NEEDS.items():
            if {**job, **changes}.get(field) and denial.covers(tool):
                return f"A job's {field} needs {tool}, which is off here in Toolboard."
    if not limited:
        return None
    if action in _WRITING:
        jobs.make_room()
    elif not existing or not all(limited <= jobs.makers(str(job["id"])) for job in existing):
        return "Starting a job that was not made here is off here in Toolboard."
    return None


def job_written(args: Mapping[str, Any], result: object) -> str | None:
    """The id of the job that a call made or rewrote."""
    if _action(args) not in _WRITING:
        return None
    answer = json.loads(result) if isinstance(result, str) else result
    job = value_at(answer, "job_id") or value_at(answer, "job", "job_id")
    return str(job) if job else None


def _action(args: Mapping[str, Any]) -> str:
    return str(args.get("action") or "").strip().lower()


def _jobs_called(reference: str) -> list[Mapping[str, Any]]:
    """As in Hermes, an id goes before a name."""
    scheduled = jobs.scheduled()
    return [job for job in scheduled if job["id"] == reference] or [
        job for job in scheduled if str(job.get("name") or "").lower() == reference.lower()
    ]
