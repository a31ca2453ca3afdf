"""The table of side doors, chat commands and path arguments, which the board reads too.

A side door is a way in which Hermes gives a caller something without a tool call, such as an
`@file:` reference. Each one opens for a guest only with the tool that does the same.
"""

import json
from collections.abc import Mapping
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_name("guests.json").read_bytes())
_DOORS: Mapping[str, str] = _TABLE["sideDoors"]

READ_FILE = _DOORS["readFile"]
WRITE_FILE = _DOORS["writeFile"]
READ_URL = _DOORS["url"]
RUN_PROGRAM = _DOORS["program"]
MEMORY = _DOORS["memory"]
READ_SKILLS = _DOORS["readSkills"]
WRITE_SKILLS = _DOORS["writeSkills"]
DOOR_TOOLS = frozenset(_DOORS.values())

# The tool that each kind of reference needs, such as `read_file` for `@folder:`.
REFERENCE_TOOLS: Mapping[str, str] = {
    kind: _DOORS[door] for kind, door in _TABLE["references"].items()
}

# Hermes' chat commands, grouped by the worst that each can do.
COMMANDS: Mapping[str, frozenset[str]] = {
    group: frozenset(names) for group, names in _TABLE["commands"].items()
}
BUILT_IN_COMMANDS = frozenset().union(*COMMANDS.values())
COMMAND_ALIASES: Mapping[str, str] = _TABLE["commandAliases"]

FILE_TOOLS = frozenset(_TABLE["fileTools"])
RUNS_PROGRAMS = frozenset(_TABLE["runsPrograms"])
# For each tool, the arguments that can name a local file, and what the tool does with each.
PATH_ARGUMENTS: Mapping[str, Mapping[str, str]] = _TABLE["pathArguments"]
