"""Whether a home's copy of the plugin is whole."""

import hashlib
import re
from pathlib import Path

from .messages import Json, present
from .peek import as_record, peek_bytes, peek_entries, peek_json, peek_text
from .place import Place
from .rules import PLUGIN_NAME

# It came without runtime.sha256.
_FIRST_RELEASE = "26bc954506cab6b9d2ceed17c2e847221e006c89ee2053267e6330230480ac9a"
_OUR_MANIFEST = re.compile(r"""^name:[ \t]*(["']?)toolboard\1\s*(#.*)?$""", re.MULTILINE)
_RUNTIME_FILE = re.compile(r"\w+\.(py|json)", re.ASCII)
_VERSION = re.compile(r"^version: (\d[\d.]*)", re.MULTILINE)


def read_plugin(place: Place) -> Json:
    folder = place.home / "plugins" / PLUGIN_NAME
    manifest = peek_text(folder / "plugin.yaml") or ""
    version = _VERSION.search(manifest)
    state = _state(folder, manifest)
    return present(state=state, version=version and version[1], folder=str(folder))


def _state(folder: Path, manifest: str) -> str:
    """It is never `outdated`: the panel knows of no newer plugin than the one it came with."""
    panel = as_record(peek_json(folder / "dashboard/manifest.json"))
    if not _OUR_MANIFEST.search(manifest) and panel.get("name") != PLUGIN_NAME:
        return "missing"
    shipped = (peek_text(folder / "runtime.sha256") or "").strip()
    return "current" if _runtime_checksum(folder) in (shipped, _FIRST_RELEASE) else "damaged"


def _runtime_checksum(folder: Path) -> str:
    names = sorted(path.name for path in peek_entries(folder / "runtime"))
    modules = [f"runtime/{name}" for name in names if _RUNTIME_FILE.fullmatch(name)]
    digest = hashlib.sha256()
    for name in ("plugin.yaml", "__init__.py", *modules):
        content = (peek_bytes(folder / name) or b"").replace(b"\r\n", b"\n")
        digest.update(b"%s\0%s\0" % (name.encode(), content))
    return digest.hexdigest()
