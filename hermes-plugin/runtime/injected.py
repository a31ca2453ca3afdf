"""Finds a row for the tools that Hermes hands to the model without registering them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .yaml_values import value_at

UNPLACED = "unregistered"

# A memory provider's tools start with the provider's name, except with these providers.
_PREFIXES = {"byterover": "brv_", "holographic": "fact_", "openviking": "viking_"}
_SERVER = re.compile(r"mcp__(.+?)__")


@dataclass(frozen=True)
class Injectors:
    """The memory provider and the context engine, by name."""

    provider: str = ""
    engine: str = ""

    def origin_of(self, tool: str) -> tuple[str, str | None]:
        """The tool's row, and who adds it.

        A request does not say whether the memory provider or the context engine added a tool. In
        doubt the answer is the engine: no list of toolsets takes its tools away, so Toolboard then
        switches the tool off with a denial, which works in both cases.
        """
        if server := _SERVER.match(tool):
            return f"mcp-{server[1]}", None
        prefix = _PREFIXES.get(self.provider, self.provider)
        if self.engine and not (prefix and tool.startswith(prefix)):
            return "context_engine", self.engine
        return ("memory", self.provider) if self.provider else (UNPLACED, None)


def injectors_in(config: Mapping[str, Any], registered: Mapping[str, str]) -> Injectors:
    if not registered:
        return Injectors()  # In a process apart from Hermes', any tool looks unregistered.
    engine = str(value_at(config, "context", "engine") or "")
    provider = str(value_at(config, "memory", "provider") or "")
    return Injectors(provider, "" if engine == "compressor" else engine)
