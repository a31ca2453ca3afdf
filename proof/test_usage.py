"""Counts from a history that a real gateway wrote, while it runs and after it was killed."""

import json
import sys

import pytest

from calls import note, write
from home import PROOF, isolation
from mock_server import prompt_for

PAGES = 8


def files_of(home):
    return {path.name: path.read_bytes() for path in home.path.glob("state.db*")}


@pytest.mark.parametrize("in_place", [True, False])
def test_counts_what_was_called(home, in_place):
    home.add_notes_server()
    home.configure(
        compression={"protect_last_n": 4, "in_place": in_place},
        display={"tool_progress": "off"},
    )
    home.limit(disabled_tools={"telegram": ["write_file", "mcp__notes__erase"]})
    pages = [home.folder / f"page{number}" for number in range(PAGES)]
    for page in pages:
        page.write_text(f"Private words of {page.name}.\n" * 400)
    script = "from hermes_tools import terminal\nprint(terminal('true'))"
    calls = [
        ("delegate_task", {"goal": prompt_for("child")}),
        write(home.folder / "out"),
        ("ha_get_state", {}),
        *[("read_file", {"path": str(page)}) for page in pages],
        note("add", home.folder / "note"),
        note("erase", home.folder / "note"),
        ("execute_code", {"code": script}),
        ("todo", {}),
    ]
    child = [("search_files", {"pattern": "x", "path": str(pages[0])})]
    usage = [str(PROOF.parent / "bin" / "toolboard.js"), "usage", "--json"]
    scenario = {
        "isolated": bool(isolation()),
        "port": home.port,
        "scripts": {"telegram": calls, "child": child},
        # The second answer is to the subagent's result.
        "afterwards": [["", "Finished"], ["", "Finished"], ["/compress", "Compressed"]],
        "command": ["node", *usage],
    }
    driver = [*isolation(), sys.executable, str(PROOF / "drive_history.py")]
    meanwhile = json.loads(home._run(driver, json.dumps(scenario)))

    (key, telegram), *others = meanwhile["surfaces"].items()
    assert (key, others, telegram["sessions"]) == ("telegram", [], 1)
    once = ["delegate_task", "search_files", "mcp__notes__add", "execute_code", "todo"]
    assert telegram["calls"] == {"read_file": PAGES, **dict.fromkeys(once, 1)}
    assert telegram["refused"] == {"write_file": 1, "ha_get_state": 1, "mcp__notes__erase": 1}

    before = files_of(home)
    assert json.loads(home.toolboard("usage --json")) == meanwhile
    assert files_of(home) == before
