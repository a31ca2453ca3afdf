"""When the files that decide a request's tools were last changed."""

import contextlib
from pathlib import Path

from .peek import peek_entries


def read_stamps(home: Path) -> dict[str, int]:
    plugins = [each.name for each in peek_entries(home / "plugins") if each.name != "toolboard"]
    code = (f"plugins/{name}/{file}" for name in plugins for file in ("plugin.yaml", "__init__.py"))
    stamps = {}
    for name in ("config.yaml", ".env", *code):
        with contextlib.suppress(OSError):
            stamps[name] = (home / name).stat().st_mtime_ns // 1_000_000
    return stamps
