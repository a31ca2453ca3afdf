"""Reads `.env` as Hermes does with python-dotenv 1.2.2, whichever version is installed."""

import re
from dataclasses import dataclass, field

from .messages import Json

_BLANK = r"[^\S\n]*"
_NAME = r"'(?P<quoted_name>[^']+)'|(?P<bare_name>[^'=#\s][^=#\s]*)"
_QUOTED = r"""'(?P<single>(?:\\'|[^'])*)'|"(?P<double>(?:\\"|[^"])*)\""""
_VALUE = rf"""{_QUOTED}|(?P<bare>[^'"\s][^\n]*|(?=\n|$))"""
_ASSIGNMENT = rf"(?:{_NAME}){_BLANK}(?:=(?P<blank>{_BLANK})(?:{_VALUE}))?"
# Matches anywhere. What cannot be parsed is left in `rest`.
_STATEMENT = re.compile(rf"(?P<gap>\s*)(?:export[^\S\n]+)?(?:{_ASSIGNMENT})?(?P<rest>[^\n]*)")
# As in `"C:\\dir\\"`, where the last quote was meant to end the value.
_ESCAPED_END = re.compile(r"""[^\n]*\\['"][^\S\n]*(?:#[^\n]*)?\n""")
_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


@dataclass(frozen=True)
class Dotenv:
    """Assignments are in order, unexpanded, with lines. A name without `=` has no value."""

    assignments: list[tuple[str, str | None, int]] = field(default_factory=list)
    slips: list[Json] = field(default_factory=list)


def parse_dotenv(text: str) -> Dotenv:
    parsed = Dotenv()
    last_line = 1
    for statement in _STATEMENT.finditer(_tidied(text)):
        line = last_line + statement["gap"].count("\n")
        last_line += statement[0].count("\n")
        name, blank = statement["quoted_name"] or statement["bare_name"], statement["blank"]
        is_read = statement["rest"].lstrip()[:1] in ("", "#")
        if is_read and name:
            parsed.assignments.append((name, _value_of(statement), line))

        if not is_read or _ESCAPED_END.match(statement[0].lstrip()):
            parsed.slips.append({"kind": "unread", "line": line, "lastLine": last_line})
        elif blank and (statement["bare"] or "").startswith("#"):
            parsed.slips.append({"kind": "comment", "line": line, "lastLine": last_line})
    return parsed


def _tidied(text: str) -> str:
    """Hermes tidies the file like this before python-dotenv sees it."""
    lines = re.split(r"\r\n?|\n", text.replace("\0", ""))
    return "\n".join(line if line.lstrip().startswith("#") else line.strip() for line in lines)


def _value_of(statement: re.Match[str]) -> str | None:
    single, double, bare = statement.group("single", "double", "bare")
    if single is not None:
        return re.sub(r"\\([\\'])", r"\1", single)
    if double is not None:
        return re.sub(r"""\\([\\'"abfnrtv])""", lambda it: _ESCAPES.get(it[1], it[1]), double)
    return None if bare is None else re.split(r"\s#", bare, maxsplit=1)[0].rstrip()
