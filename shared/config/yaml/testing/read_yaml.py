"""Reads a JSON list of config texts as Hermes does, and prints what each one holds."""

import io
import json
import math
import sys
from typing import Any

import yaml


def portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {"entries": [[str(key), portable(item)] for key, item in value.items()]}
    if isinstance(value, list):
        return [portable(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"number": json.dumps(value)}
    return value


def read(text: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        data = yaml.load(io.StringIO(text, newline=None), Loader=loader) or {}
        return portable(data) if isinstance(data, dict) else None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError, IndexError, RecursionError):
        return None


json.dump([read(text) for text in json.load(sys.stdin.buffer)], sys.stdout, default=str)
