"""The tables that both Hosts go by. A test keeps the files equal to them."""

import json
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent.parent
_RULES = json.loads((_FOLDER / "tool_settings.json").read_bytes())
_KEPT = json.loads((_FOLDER / "records.json").read_bytes())
_GATES = json.loads((_FOLDER / "gates.json").read_bytes())

PLUGIN_NAME = "toolboard"
CAUSES: dict[str, str] = _RULES["causes"]
MAX_CONFIG_BYTES: int = _RULES["maxConfigBytes"]
RECORDS: dict[str, Any] = _KEPT["records"]
AUTH: dict[str, Any] = _KEPT["auth"]
DESCRIPTIONS: dict[str, Any] = _KEPT["descriptions"]
TOOL_SETTINGS: list[tuple[str, ...]] = [tuple(path.split(".")) for path in _RULES["paths"]]
GATE_FILES: dict[str, Any] = _GATES["files"]
GATE_VARIABLE: str = _GATES["variable"]
PRIVATE_ENDING: str = _GATES["secretEnding"]
NO_AUTH: str = _GATES["noAuth"]
