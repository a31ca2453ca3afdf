"""What a home's files say about its Hermes."""

import os
from pathlib import Path

from . import hermes
from .mcp_cache import read_mcp_cache
from .messages import Json, present
from .peek import as_list, as_names, as_record, as_text, peek_entries, peek_json, peek_text
from .place import Place
from .processes import is_running
from .rules import MAX_CONFIG_BYTES, PLUGIN_NAME

_GATEWAY_ENDED = ("stopped", "startup_failed")
_PLATFORM_ENDED = ("disconnected", "disabled", "fatal")


def read_home(place: Place) -> Json:
    home = place.home
    plugin_keys = as_record(peek_json(home / "cache/plugin_toolset_keys.json"))
    routes = as_record(peek_json(home / "webhook_subscriptions.json"))
    return present(
        plugin=_plugin(home),
        installation=hermes.installation(),
        overlay=_overlay(),
        **read_mcp_cache(place),
        pluginToolsets=as_names(plugin_keys.get("toolset_keys")),
        pluginServers=as_names(plugin_keys.get("portable_mcp")),
        gateway=_gateway(place),
        cronJobs=_cron_jobs(peek_json(home / "cron/jobs.json")),
        webhookRoutes=_own_toolsets(
            [(name, as_record(route).get("toolsets")) for name, route in routes.items()]
        ),
    )


def _plugin(home: Path) -> Json:
    """It is never `outdated`: the panel knows of no newer plugin than the one it came with."""
    folder = home / "plugins" / PLUGIN_NAME
    is_there = all((folder / name).is_file() for name in ("plugin.yaml", "__init__.py"))
    records = [as_record(peek_json(path)) for path in peek_entries(home / "toolboard/loaded")]
    return {
        "state": "current" if is_there else "missing",
        "loaded": any(record.get("format") == 1 and _is_live(record) for record in records),
        "folder": str(folder),
    }


def _is_live(record: Json) -> bool:
    return is_running(record.get("pid"), record.get("start_time"))


def _overlay() -> Json | None:
    folder = os.environ.get("HERMES_MANAGED_DIR", "").strip() or "/etc/hermes"
    path = Path(folder, "config.yaml").absolute()
    text = peek_text(path, MAX_CONFIG_BYTES)
    return None if text is None else {"path": str(path), "text": text}


def _gateway(place: Place) -> Json:
    """A profile has its own gateway, or the default profile's serves it as `work:telegram`."""
    gateway, prefix = _live_gateway(place.home), ""
    if not gateway:
        shared, prefix = _live_gateway(place.root), f"{place.profile}:"
        gateway = shared if place.profile in as_names(shared.get("served_profiles")) else {}
    keys = [
        key.removeprefix(prefix)
        for key, status in as_record(gateway.get("platforms")).items()
        if key.startswith(prefix) and as_record(status).get("state") not in _PLATFORM_ENDED
    ]
    return {"running": bool(gateway), "platforms": [key for key in keys if ":" not in key]}


def _live_gateway(home: Path) -> Json:
    state = as_record(peek_json(home / "gateway_state.json"))
    return state if state.get("gateway_state") not in _GATEWAY_ENDED and _is_live(state) else {}


def _cron_jobs(file: object) -> list[Json]:
    jobs = [as_record(job) for job in as_list(as_record(file).get("jobs", file))]
    return _own_toolsets(
        [
            (as_text(job.get("name")) or as_text(job.get("id")), job.get("enabled_toolsets"))
            for job in jobs
            if job.get("enabled") is not False
        ]
    )


def _own_toolsets(lists: list[tuple[str | None, object]]) -> list[Json]:
    return [
        {"name": name, "toolsets": as_names(toolsets)}
        for name, toolsets in lists
        if name is not None and as_names(toolsets)
    ]
