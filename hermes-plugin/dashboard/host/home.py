"""What a home's files say about its Hermes."""

import os
from pathlib import Path

from . import hermes
from .mcp_cache import read_mcp_cache
from .messages import Json, present
from .peek import as_list, as_names, as_record, as_text, peek_json, peek_text
from .place import Place
from .plugin import read_plugin
from .processes import is_running
from .rules import MAX_CONFIG_BYTES

_GATEWAY_ENDED = ("stopped", "startup_failed")
_PLATFORM_ENDED = ("disconnected", "disabled", "fatal")


def read_home(place: Place) -> Json:
    home = place.home
    plugin_keys = as_record(peek_json(home / "cache/plugin_toolset_keys.json"))
    routes = as_record(peek_json(home / "webhook_subscriptions.json"))
    kind, gateway, prefix = _find_gateway(place)
    return present(
        plugin=read_plugin(place, {kind: gateway["pid"]} if gateway else {}),
        installation=hermes.installation(),
        overlay=_overlay(),
        **read_mcp_cache(place),
        pluginToolsets=as_names(plugin_keys.get("toolset_keys")),
        pluginServers=as_names(plugin_keys.get("portable_mcp")),
        gateway={"running": bool(gateway), "platforms": _platforms(gateway, prefix)},
        cronJobs=_cron_jobs(peek_json(home / "cron/jobs.json")),
        webhookRoutes=_own_toolsets(
            [(name, as_record(route).get("toolsets")) for name, route in routes.items()]
        ),
    )


def _overlay() -> Json | None:
    folder = os.environ.get("HERMES_MANAGED_DIR", "").strip() or "/etc/hermes"
    path = Path(folder, "config.yaml").absolute()
    text = peek_text(path, MAX_CONFIG_BYTES)
    return None if text is None else {"path": str(path), "text": text}


def _find_gateway(place: Place) -> tuple[str, Json, str]:
    """A profile has its own gateway, or the default profile's serves it as `work:telegram`."""
    if own := _live_gateway(place.home):
        return "gateway", own, ""
    shared = _live_gateway(place.root)
    is_served = place.profile in as_names(shared.get("served_profiles"))
    return "shared-gateway", shared if is_served else {}, f"{place.profile}:"


def _platforms(gateway: Json, prefix: str) -> list[str]:
    keys = [
        key.removeprefix(prefix)
        for key, status in as_record(gateway.get("platforms")).items()
        if key.startswith(prefix) and as_record(status).get("state") not in _PLATFORM_ENDED
    ]
    return [key for key in keys if ":" not in key]


def _live_gateway(home: Path) -> Json:
    state = as_record(peek_json(home / "gateway_state.json"))
    is_live = is_running(state.get("pid"), state.get("start_time"))
    return state if is_live and state.get("gateway_state") not in _GATEWAY_ENDED else {}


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
