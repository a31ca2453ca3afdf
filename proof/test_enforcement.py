"""The ways round a denial, each tried on a real Hermes."""

import json

import pytest

from calls import REFUSAL, note, write, write_from_script
from home import BRIDGE, PROOF
from mock_server import prompt_for


def test_a_script_cannot_call_what_its_platform_is_denied(home):
    home.disable("write_file --platform telegram")
    seen = home.converse(
        {name: [write_from_script(home.folder / name)] for name in ("telegram", "api_server")}
    )
    assert "write_file(" not in seen["telegram"].tools["execute_code"]
    assert REFUSAL in seen["telegram"].results[0]
    assert not (home.folder / "telegram").exists()
    assert "write_file(" in seen["api_server"].tools["execute_code"]
    assert (home.folder / "api_server").exists()


def test_a_subagent_inherits_its_parents_denials(home):
    home.disable("write_file --platform telegram")
    children = {"telegram": "denied", "api_server": "allowed"}
    seen = home.converse(
        {name: [("delegate_task", {"goal": prompt_for(c)})] for name, c in children.items()},
        subagents={
            child: [write(home.folder / child), write_from_script(home.folder / child)]
            for child in children.values()
        },
    )
    assert seen["allowed"].offered - seen["denied"].offered == {"write_file"}
    assert [REFUSAL in result for result in seen["denied"].results] == [True, True]
    assert not (home.folder / "denied").exists()
    assert (home.folder / "allowed").exists()


def test_a_deferred_tool_is_not_listed_found_described_or_run(home):
    home.add_notes_server()
    home.disable("notes:erase --platform cli")
    calls = [
        ("tool_search", {"query": "note"}),
        ("tool_describe", {"name": "mcp__notes__erase"}),
        note("erase", home.folder / "erased"),
        note("add", home.folder / "added"),
    ]
    seen = home.converse({"cli": calls})["cli"]
    found, described, erased, _ = seen.results
    assert "mcp__notes__add" in seen.offered
    assert "mcp__notes__erase" not in seen.tools["tool_search"]
    assert [match["name"] for match in json.loads(found)["matches"]] == ["mcp__notes__add"]
    assert REFUSAL in described
    assert REFUSAL in erased
    assert not (home.folder / "erased").exists()
    assert (home.folder / "added").exists()


def test_the_bridge_goes_with_the_last_deferred_tool(home):
    home.add_notes_server()
    home.disable("notes:add notes:erase --platform cli")
    seen = home.converse({"cli": [note("add", home.folder / "added")]})["cli"]
    assert not BRIDGE & seen.tools.keys()
    assert REFUSAL in seen.results[0]
    assert not (home.folder / "added").exists()


def test_denying_terminal_takes_browser_exec_too(home):
    home.configure(browser={"backend": "browser-use"})
    home.disable("terminal --tool --platform telegram")
    seen = home.converse({"telegram": [], "api_server": []})
    assert {"terminal", "browser_exec"} <= seen["api_server"].offered - seen["telegram"].offered


@pytest.mark.parametrize("name", ["a-loaded-first", "z-loaded-last"])
def test_another_plugin_cannot_undo_a_denial(home, name):
    home.disable("write_file --platform cli")
    home.add_plugin(name, (PROOF / "meddler.py").read_text())
    seen = home.converse({"cli": [write(home.folder / "out")]})["cli"]
    assert sum(tool.startswith("meddled_") for tool in seen.offered) == 2
    assert "write_file" not in seen.offered
    assert REFUSAL in seen.results[0]
    assert not (home.folder / "out").exists()


def test_a_malformed_list_withholds_every_tool_on_its_platform_alone(home):
    home.limit(disabled_tools={"telegram": "terminal"})
    seen = home.converse({name: [write(home.folder / name)] for name in ("telegram", "api_server")})
    assert not {"tools", "tool_choice"} & set(seen["telegram"].keys)
    assert home.shown()["telegram"]["offered"] == []
    assert not (home.folder / "telegram").exists()
    assert (home.folder / "api_server").exists()
    assert "disabled_tools.telegram must be a list" in (home.path / "logs/errors.log").read_text()


def test_a_custom_toolset_works_in_the_toolsets_flag(home):
    home.configure(custom_toolsets={"inner": ["todo"], "desk": ["inner", "clarify"]})
    home.toolboard("plugin install")
    seen = home.converse({"cli": []}, flags=("--toolsets", "desk"))["cli"]
    assert (
        seen.offered == {"todo", "clarify"} == set(home.shown("--toolsets desk")["cli"]["offered"])
    )


def test_a_custom_toolset_follows_each_load_and_unload_past_hermes_caches(home):
    home.toolboard("plugin install")
    home.configure(plugins={"enabled": []})
    printed = home.in_hermes("drive_reload.py", str(home.path / "config.yaml"))
    expected = {
        "before": [],
        "loaded": ["todo"],
        "reloaded": ["clarify"],
        "unloaded": [],
        "loaded again": ["todo"],
    }
    steps = json.loads(printed.splitlines()[-1])
    assert steps == {step: [tools] * 3 for step, tools in expected.items()}


def test_a_running_hermes_has_a_record_that_goes_when_it_ends(home):
    home.toolboard("plugin install")
    records = home.path / "toolboard" / "loaded"
    seen = home.converse({"cli": [("terminal", {"command": f"cat '{records}'/*.json"})]})["cli"]
    assert json.loads(json.loads(seen.results[0])["output"])["format"] == 1
    assert list(records.iterdir()) == []
