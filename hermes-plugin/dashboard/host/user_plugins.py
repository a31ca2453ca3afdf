"""The other plugins of a home, as far as their files tell. Nothing of them is run."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from .messages import Json
from .peek import peek_entries, peek_text

_MANIFESTS = ("plugin.yaml", "plugin.yml", "plugin.json")
_NOT_CODE = ("__pycache__", "node_modules", "venv", "tests")
_CODE = re.compile(r"(\.py|\.ya?ml|^plugin\.json|^mcp\.json)$")
_BEFORE = r"""toolset\w*(?:: ?str)?\s*=|["']toolset["']:|register_tool\([^,()=]{1,200},"""
_TOOLSET = re.compile(rf"""(?:{_BEFORE})\s*["']([\w-]{{1,64}})["']""", re.ASCII | re.IGNORECASE)
_MAX_DEPTH = 3
_MAX_FILE_BYTES = 2**19


def _entries(folder: Path) -> list[Path]:
    return [
        path for path in peek_entries(folder) if path.name[0] != "." and path.name not in _NOT_CODE
    ]


def _code_in(folder: Path, depth: int = _MAX_DEPTH) -> list[Path]:
    code = []
    for path in _entries(folder):
        if _CODE.search(path.name):
            code.append(path)
        elif depth > 0:
            code += _code_in(path, depth - 1)
    return code


def _stamp(paths: list[Path]) -> str:
    stats = []
    for path in paths:
        with suppress(OSError):
            stats.append(path.stat())
    return f"{sum(each.st_size for each in stats)}.{sum(each.st_mtime_ns for each in stats)}"


@lru_cache(maxsize=256)
def _toolsets(code: tuple[Path, ...], _stamp: str) -> list[str]:
    texts = (peek_text(path, _MAX_FILE_BYTES) or "" for path in code if path.suffix == ".py")
    return sorted({name for text in texts for name in _TOOLSET.findall(text)})


def _plugins_at(folder: Path, category: str = "") -> list[Json]:
    names = [path.name for path in peek_entries(folder)]
    manifest = next((folder / name for name in _MANIFESTS if name in names), None)
    if manifest is None:
        inner = [] if category else _entries(folder)
        return [plugin for path in inner for plugin in _plugins_at(path, f"{folder.name}/")]
    code = _code_in(folder)
    stamp = _stamp(code)
    text = None if manifest.suffix == ".json" else peek_text(manifest, _MAX_FILE_BYTES)
    toolsets = _toolsets(tuple(code), stamp)
    key = category + folder.name
    return [{"folder": key, "manifest": text or "", "toolsets": toolsets, "stamp": stamp}]


def read_user_plugins(home: Path) -> list[Json]:
    folders = [path for path in _entries(home / "plugins") if path.name != "toolboard"]
    return [plugin for folder in folders for plugin in _plugins_at(folder)]
