"""The tool settings and limits of shared/config. A test keeps the file equal to them."""

import json
from pathlib import Path

_RULES = json.loads((Path(__file__).parent.parent / "tool_settings.json").read_bytes())

PLUGIN_NAME = "toolboard"
MAX_CONFIG_BYTES: int = _RULES["maxConfigBytes"]
MAX_MCP_TOOLS: int = _RULES["maxMcpTools"]
TOOL_SETTINGS: list[tuple[str, ...]] = [tuple(path.split(".")) for path in _RULES["paths"]]
