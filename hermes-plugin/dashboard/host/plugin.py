"""Whether a home's copy of the plugin is whole, and which processes have loaded it."""

import hashlib
import os
import re
from pathlib import Path

from . import hermes
from .messages import Json, present
from .peek import as_names, as_record, as_text, peek_bytes, peek_entries, peek_json, peek_text
from .place import Place
from .processes import is_running
from .rules import PLUGIN_NAME

# It came without runtime.sha256.
_FIRST_RELEASE = "26bc954506cab6b9d2ceed17c2e847221e006c89ee2053267e6330230480ac9a"
_OUR_MANIFEST = re.compile(r"""^name:[ \t]*(["']?)toolboard\1\s*(#.*)?$""", re.MULTILINE)
_VERSION = re.compile(r"^version: (\d[\d.]*)", re.MULTILINE)


def read_plugin(place: Place, gateways: dict[str, int]) -> Json:
    """`gateways` holds the kind and the pid of the one that serves this home, if any does."""
    folder = place.home / "plugins" / PLUGIN_NAME
    manifest = peek_text(folder / "plugin.yaml") or ""
    version = _VERSION.search(manifest)
    loaded = _loaded_by_pid(place.home)
    # The backend loads another profile's plugins only when that profile is first used.
    has_looked = place.home == hermes.launch_home() or os.getpid() in loaded
    backend = {"backend": os.getpid()} if hermes.folder() and has_looked else {}
    return present(
        state=_state(folder, manifest),
        version=version[1] if version else None,
        loaded=bool(loaded),
        processes=[
            present(kind=kind, plugin=loaded.get(pid)) for kind, pid in (gateways | backend).items()
        ],
        folder=str(folder),
    )


def _state(folder: Path, manifest: str) -> str:
    """It is never `outdated`: the panel knows of no newer plugin than the one it came with."""
    panel = as_record(peek_json(folder / "dashboard/manifest.json"))
    if not _OUR_MANIFEST.search(manifest) and panel.get("name") != PLUGIN_NAME:
        return "missing"
    shipped = (peek_text(folder / "runtime.sha256") or "").strip()
    return "current" if _runtime_checksum(folder) in (shipped, _FIRST_RELEASE) else "damaged"


def _runtime_checksum(folder: Path) -> str:
    names = sorted(path.name for path in peek_entries(folder / "runtime"))
    modules = [f"runtime/{name}" for name in names if re.fullmatch(r"\w+\.py", name, re.ASCII)]
    digest = hashlib.sha256()
    for name in ("plugin.yaml", "__init__.py", *modules):
        content = (peek_bytes(folder / name) or b"").replace(b"\r\n", b"\n")
        digest.update(b"%s\0%s\0" % (name.encode(), content))
    return digest.hexdigest()


def _loaded_by_pid(home: Path) -> dict[int, Json]:
    records = [as_record(peek_json(path)) for path in peek_entries(home / "toolboard/loaded")]
    return {
        record["pid"]: _loaded_plugin(record)
        for record in records
        if record.get("format") == 1 and is_running(record.get("pid"), record.get("start_time"))
    }


def _loaded_plugin(record: Json) -> Json:
    custom = record.get("customToolsets")
    toolsets = [
        {"name": name, "toolsets": as_names(members)} for name, members in as_record(custom).items()
    ]
    return present(
        version=as_text(record.get("version")), customToolsets=None if custom is None else toolsets
    )
