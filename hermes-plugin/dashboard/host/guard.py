"""Lets a new config text through only if it differs from the old one in the tool settings alone."""

from collections.abc import Iterator

from . import hermes
from .messages import Json, say
from .rules import PLUGIN_NAME, TOOL_SETTINGS

Keys = tuple[str, ...]

_PLUGIN_LISTS = (("plugins", "enabled"), ("plugins", "disabled"))
_ABSENT = object()


def objection(old_text: str, new_text: str) -> Json | None:
    """Reads as Hermes does: later releases have a loader of their own, and no PyYAML."""
    load = hermes.optional("hermes_yaml", "safe_load") or hermes.optional("yaml", "safe_load")
    try:
        old, new = load(old_text), load(new_text)
        stray = next(_strays(old, new, (), set()), None)
    # A loader raises more than its own errors for an impossible date or a tagged scalar.
    except Exception as error:
        # Its text quotes the file, which may hold a secret.
        mark = getattr(error, "problem_mark", None)
        return say("panel.cause.unparsed", line=mark.line + 1 if mark else 0)
    if stray is None:
        return None
    return say("panel.cause.outside", setting=".".join(stray) or "config.yaml")


def _strays(old: object, new: object, path: Keys, compared: set[tuple[int, int]]) -> Iterator[Keys]:
    patterns = [pattern for pattern in TOOL_SETTINGS if _agree(path, pattern)]
    if path in _PLUGIN_LISTS:
        old, new = _other_plugins(old), _other_plugins(new)
        compared = set()  # These lists are short-lived, so their ids will be used again.
    elif any(len(pattern) <= len(path) for pattern in patterns):
        return
    elif patterns and _is_section(old) and _is_section(new):
        before, after = (side if isinstance(side, dict) else {} for side in (old, new))
        for key in {**before, **after}:
            inside = (before.get(key, _ABSENT), after.get(key, _ABSENT))
            yield from _strays(*inside, (*path, str(key)), compared)
        return
    if not _same(old, new, compared):
        yield path


def _agree(path: Keys, pattern: Keys) -> bool:
    return all(wanted in ("*", key) for key, wanted in zip(path, pattern, strict=False))


def _is_section(value: object) -> bool:
    """Hermes reads anything empty as an empty section."""
    return value is _ABSENT or isinstance(value, dict) or not value


def _other_plugins(value: object) -> object:
    if isinstance(value, list):
        return [name for name in value if name != PLUGIN_NAME]
    return [] if value is _ABSENT or not value else value


def _same(old: object, new: object, compared: set[tuple[int, int]]) -> bool:
    """Unlike `==`, it tells 1 from true, finds NaN equal to itself, and visits an alias once."""
    if isinstance(old, dict | list):
        if (id(old), id(new)) in compared:
            return True
        compared.add((id(old), id(new)))
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_same(old[key], new[key], compared) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        pairs = zip(old, new, strict=False)
        return len(old) == len(new) and all(_same(one, other, compared) for one, other in pairs)
    return type(old) is type(new) and (old == new or repr(old) == repr(new) == "nan")
