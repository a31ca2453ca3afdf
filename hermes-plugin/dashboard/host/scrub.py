"""Keeps a home's secrets out of its MCP tools, since servers describe themselves by their settings.

Those that stand in config.yaml itself are left to the panel, which parses it.
"""

import re
from collections.abc import Callable
from itertools import filterfalse
from pathlib import Path

from .environment import Environment
from .messages import Json
from .peek import peek_entries, peek_text
from .place import Place
from .rules import MAX_CONFIG_BYTES

_REFERENCE = re.compile(r"\$\{\s*(?:env:\s*)?(\w+)")
_STORED_LOGIN = re.compile(r'(?i)"\w*(?:token|key|secret|password)"\s*:\s*"([^"]+)"')
_RANDOM = re.compile(r"\d[a-zA-Z]+\d|\d{9}")
_PLAIN_SETTING = re.compile(r"[a-z]*|\d*")
_SECRET_NAME = re.compile(
    r"(?i)(?:pass(?:word|wd|phrase)?|pwd?|pin|_pat|token|key|secret|credential|authorization)$"
)
_ASSIGNMENT = re.compile(
    r"""(?ai)(?<![\w-])([\w-]+)["']?\s*[=:]\s*(?=["']?(?:(?:bearer|basic) )?([^\s&;"']{1,200}))"""
)
_MADE_OF_WORDS = re.compile(r"~?/[a-z./_-]*|(?:--[a-z-]+=)?[a-z_-]+(?:(?:, ?|/)[a-z_-]+)+")
_SWITCH = re.compile(r"(?i)[01]?|true|false|yes|no|on|off|none")


def scrubber(place: Place) -> Callable[[list[Json]], list[Json]]:
    """Hides secrets in descriptions, and leaves out a tool that is named after a key."""
    secrets = sorted(_secrets(place), key=len, reverse=True)
    keys = list(filter(_is_key, secrets))

    def scrub(tool: Json) -> Json:
        if (text := tool.get("description")) is None:
            return tool
        for secret in secrets:
            if secret in text:
                text = _hide(text, secret)
        return {**tool, "description": text}

    return lambda tools: [scrub(t) for t in tools if not any(key in t["name"] for key in keys)]


def _secrets(place: Place) -> set[str]:
    environment = Environment(place)
    login_files = [place.home / "auth.json", *peek_entries(place.home / "mcp-tokens")]
    referenced = [
        (name, environment.get(name) or "") for name in _find_all(_REFERENCE, place.config)
    ]
    entries = environment.entries_from_files()
    likely = [
        *(piece for _, value in referenced for piece in _pieces(value)),
        *(value for _, value in entries if not _PLAIN_SETTING.fullmatch(value)),
        *(login for file in login_files for login in _find_all(_STORED_LOGIN, file)),
    ]
    given = [secret for entry in referenced for secret in _evident_secrets(*entry)]
    # Many a key is a mere word, such as `ollama`. No server gets it unless the config names it.
    others = [secret for entry in entries for secret in _evident_secrets(*entry)]
    return {*filter(_is_long_enough, likely), *given, *filterfalse(_may_be_word, others)}


def _evident_secrets(name: str, value: str) -> list[str]:
    """What is a secret however short it is: by its name, or as a URL's password."""
    named = [
        secret for key, secret in _ASSIGNMENT.findall(f"{name}={value}") if _SECRET_NAME.search(key)
    ]
    passwords: list[str] = re.findall(r"://[^/:@]*:([^/@]+)@", value)
    return [text for text in named + passwords[:1] if not _SWITCH.fullmatch(text)]


def _hide(text: str, secret: str) -> str:
    if _may_be_word(secret):
        return re.sub(rf"(?<![a-zA-Z]){re.escape(secret)}(?![a-zA-Z])", "•••", text)
    return text.replace(secret, "•••")


def _find_all(pattern: re.Pattern[str], path: Path) -> list[str]:
    return pattern.findall(peek_text(path, MAX_CONFIG_BYTES) or "")


def _pieces(value: str) -> list[str]:
    """A server may repeat one alone. Those of a path, a media type or a list are everyday words."""
    return (
        [value]
        if _MADE_OF_WORDS.fullmatch(value)
        else [value, *re.split(r"""[\s=:@/?#&;"',]+""", value)]
    )


def _is_key(text: str) -> bool:
    """Unlike `sales_report_2024`, which a tool may well be named after."""
    return len(text) >= 16 and len(re.findall(r"\d", text)) >= 3 and bool(_RANDOM.search(text))


def _is_long_enough(text: str) -> bool:
    """Anything shorter would be found in most descriptions."""
    return len(text) >= (6 if text.isascii() and text.isalpha() else 4)


def _may_be_word(text: str) -> bool:
    """Such as `postgres`, which is also the start of another word."""
    return not _is_long_enough(text) or bool(re.fullmatch(r"[a-zA-Z]{1,8}", text))
