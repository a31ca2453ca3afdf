"""Tells whether a request shows what its platform gets, rather than a list of its own."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import disk, hermes, jobs
from .callers import Caller
from .yaml_values import value_at

_OWN_SETUP = ("HERMES_IGNORE_USER_CONFIG", "HERMES_IGNORE_RULES")
_PLATFORM_SECTIONS = (("platforms",), ("gateway", "platforms"), ("gateway",), ())


def is_ordinary(caller: Caller, context: Mapping[str, Any], home: Path) -> bool:
    platform = context.get("platform")
    if caller.columns != (platform,) or any(map(os.environ.get, _OWN_SETUP)):
        return False
    # The review of a finished turn has its session, and lacks the memory provider's tools.
    if platform == "curator" or caller.is_review:
        return False
    if platform == "cron":
        return _job_follows_platform(caller.origin.job if caller.origin else "")
    return caller.plain and not _has_own_list(str(platform), home)


def _has_own_list(platform: str, home: Path) -> bool:
    if platform == "cli":
        return any(argument.startswith(("-t", "--tool")) for argument in sys.argv[1:])
    if platform in ("tui", "desktop"):
        return bool(os.environ.get("HERMES_TUI_TOOLSETS"))
    return platform == "webhook" and _route_has_own_list(home)


def _job_follows_platform(job_id: str) -> bool:
    own = [job for job in jobs.scheduled() if job["id"] == job_id]
    return bool(own) and own[0].get("enabled_toolsets") is None


def _route_has_own_list(home: Path) -> bool:
    """A run that does not name its route could be any of them."""
    config = hermes.config()
    places = [value_at(config, *at, "webhook", "extra", "routes") for at in _PLATFORM_SECTIONS]
    places.append(disk.read_json(home / "webhook_subscriptions.json"))
    chat = hermes.session("CHAT_ID")
    return any(
        value_at(route, "toolsets") and (not chat or chat.startswith(f"webhook:{name}:"))
        for routes in places
        if isinstance(routes, Mapping)
        for name, route in routes.items()
    )
