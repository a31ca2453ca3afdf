"""Keeps a home's secrets out of its MCP tools, since servers describe themselves by their settings.

Those that stand in config.yaml itself are left to the panel, which parses it.
"""

import re
from collections.abc import Callable
from pathlib import Path

from .environment import Environment
from .messages import Json
from .peek import peek_entries, peek_text
from .place import Place
from .rules import MAX_CONFIG_BYTES

_REFERENCE = re.compile(r"\$\{\s*(?:env:\s*)?(\w+)")
_STORED_LOGIN = re.compile(r'"\w*(?:token|key|secret)"\s*:\s*"([^"]+)"')
_RANDOM = re.compile(r"\d[a-zA-Z]+\d|\d{9}")
_PLAIN_SETTING = re.compile(r"[a-z]*|\d*")
_SECRET_NAME = re.compile(r"(?i)(?:pass(?:word|wd|phrase)?|pwd|pin|token|key|secret|authorization)$")
_SWITCH = re.compile(r"(?i)[01]?|true|false|yes|no|on|off|none")


def scrubber(place: Place) -> Callable[[list[Json]], list[Json]]:
    """Hides secrets in descriptions, and leaves out a tool that is named after a key."""
    secrets = sorted(_secrets(place), key=len, reverse=True)
    keys = list(filter(_is_key, secrets))

    def scrub(tool: Json) -> Json:
        if (text := tool.get("description")) is None:
            return tool
        for secret in secrets:
            text = _hide(text, secret)
        return {**tool, "description": text}

    return lambda tools: [scrub(t) for t in tools if not any(key in t["name"] for key in keys)]


def _secrets(place: Place) -> set[str]:
    environment = Environment(place)
    login_files = [place.home / "auth.json", *peek_entries(place.home / "mcp-tokens")]
    referenced = [(name, environment.get(name) or "") for name in _find_all(_REFERENCE, place.config)]
    entries = environment.entries_from_files()
    likely = [
        *(piece for _, value in referenced for piece in _pieces(value)),
        *(value for _, value in entries if not _PLAIN_SETTING.fullmatch(value)),
        *(login for file in login_files for login in _find_all(_STORED_LOGIN, file)),
    ]
    evident = [secret for name, value in referenced + entries for secret in _evident_secrets(name, value)]
    return {*filter(_is_long_enough, likely), *evident}


def _evident_secrets(name: str, value: str) -> list[str]:
    """What is a secret however short it is: by its name, or as the password of an address."""
    named = [re.sub(r"(?i)^(?:bearer|basic) ", "", value)] if _SECRET_NAME.search(name) else []
    passwords: list[str] = re.findall(r"://[^/:@]*:([^/@]+)@", value)
    return [text for text in named + passwords[:1] if not _SWITCH.fullmatch(text)]


def _hide(text: str, secret: str) -> str:
    """A short secret counts only as a word of its own."""
    if _is_long_enough(secret):
        return text.replace(secret, "•••")
    return re.sub(rf"(?a)(?<!\w){re.escape(secret)}(?!\w)", "•••", text)


def _find_all(pattern: re.Pattern[str], path: Path) -> list[str]:
    return pattern.findall(peek_text(path, MAX_CONFIG_BYTES) or "")


def _pieces(value: str) -> list[str]:
    """A server may repeat one alone. A path's pieces are everyday words."""
    is_path = re.fullmatch(r"~?/[a-z./_-]*", value)
    return [value] if is_path else [value, *re.split(r"""[\s=:@/?#&;"',]+""", value)]


def _is_key(text: str) -> bool:
    """Unlike `sales_report_2024`, which a tool may well be named after."""
    return len(text) >= 16 and len(re.findall(r"\d", text)) >= 3 and bool(_RANDOM.search(text))


def _is_long_enough(text: str) -> bool:
    """Anything shorter would be found in most descriptions."""
    return len(text) >= (6 if text.isascii() and text.isalpha() else 4)
