"""Passes on of a home's JSON files only what the rules name. What they mean is the panel's job."""

import json
import math
from pathlib import Path

from .messages import Json
from .peek import as_record, is_absent, peek_entries, peek_json
from .place import Place
from .processes import is_of_running_process
from .rules import AUTH, DESCRIPTIONS, NO_AUTH, RECORDS
from .small_file import read_small_file

_UNREADABLE = False
_CUT = 50


def _is_cut_from(prompt: object, name: object) -> bool:
    """Hermes names a job by the start of its prompt, which may have changed since."""
    return isinstance(name, str) and (name == str(prompt).strip() or len(name) in (_CUT - 1, _CUT))


def keep(value: object, shape: str | list[str] | Json) -> object:
    """Only what the shape names. Anything of another form becomes None."""
    if shape == ["filled"]:
        return isinstance(value, str) and bool(value.strip())
    if shape == ["secret"]:
        return "open" if value == NO_AUTH else "set" if value else "blank"
    if shape == "size":
        printed = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return len(printed.encode(errors="backslashreplace"))
    if isinstance(value, list):
        return [None if isinstance(item, list) else keep(item, shape) for item in value]
    if shape in ("value", "title"):
        is_number = isinstance(value, float) and math.isfinite(value)
        return value if is_number or isinstance(value, str | int) else None
    if not isinstance(value, dict) or not isinstance(shape, dict):
        return None
    inner = {key: shape.get(key, shape.get("*")) for key in value}
    return {
        key: keep(value[key], kept)
        for key, kept in inner.items()
        if kept and not (kept == "title" and _is_cut_from(value.get("prompt"), value[key]))
    }


def read_records(place: Place) -> Json:
    return {name: _read(place, rule) for name, rule in RECORDS.items()}


def _read(place: Place, rule: Json) -> object:
    def read(path: Path) -> object:
        content = peek_json(path)
        if content is None and not rule.get("live") and not is_absent(path):
            return _UNREADABLE
        has_ended = rule.get("live") and not is_of_running_process(as_record(content))
        return None if has_ended else keep(content, rule["keep"])

    path = (place.root if rule.get("root") else place.home) / rule["file"]
    return list(map(read, peek_entries(path))) if rule["file"].endswith("/") else read(path)


def read_descriptions(place: Place, server: str) -> object:
    """The server's own words, which may hold a secret. No other route carries them."""
    cache = peek_json(place.home / RECORDS["mcpCache"]["file"])
    return keep(as_record(cache).get(server), DESCRIPTIONS)


def read_auth_file(home: Path) -> Json:
    """Hermes' own reader will not do: it copies a damaged file."""
    path = home / "auth.json"
    file = read_small_file(path)
    if file is None:
        return {"file": str(path)}
    content = None if file.fault else peek_json(path)
    if content is None:
        return {"file": str(path), "cause": file.fault or "syntax"}
    return {"file": str(path), "kept": keep(content, AUTH)}
