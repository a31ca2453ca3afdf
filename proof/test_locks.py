"""Each way past a platform's list, tried against a lock.

The API server has the same list as Telegram and no lock, to show that the way is real.
"""

import subprocess

import pytest

from calls import REFUSAL, note, write
from home import BRIDGE

BOTH = ("telegram", "api_server")
PLUGIN = """
def register(ctx):
    schema = {{"name": "intruder", "description": "New.", "parameters": {{"type": "object"}}}}
    ctx.register_tool("intruder", {toolset!r}, schema, lambda *_, **__: "ran")
"""


def lock(home, *listed):
    home.configure(platform_toolsets={name: list(listed) for name in BOTH})
    home.limit(allowed_tools={"telegram": ["todo"]})


def assert_holds(seen, gained):
    assert gained in seen["api_server"].offered
    assert seen["telegram"].tools.keys() == {"todo"}
    assert REFUSAL in seen["telegram"].results[0]


@pytest.mark.parametrize("toolset", ["brand_new", "file"])
def test_a_new_plugin(home, toolset):
    lock(home, "todo")
    home.add_plugin("new", PLUGIN.format(toolset=toolset))
    call = ("tool_call", {"name": "intruder", "arguments": {}})
    seen = home.converse({"telegram": [call], "api_server": []})
    assert_holds(seen, "intruder")
    assert ("write_file" in seen["api_server"].offered) == (toolset == "file")


def test_hermes_tools_disable_drops_no_mcp(home):
    home.add_notes_server()
    lock(home, "todo", "skills", "no_mcp")
    for name in BOTH:
        home.hermes("tools", "disable", "skills", "--platform", name)
    seen = home.converse({"telegram": [note("add", home.folder / "out")], "api_server": []})
    assert_holds(seen, "mcp__notes__add")
    assert not (home.folder / "out").exists()


def test_hermes_mcp_remove_leaves_a_list_that_means_every_server(home):
    home.add_notes_server()
    notes = home.config()["mcp_servers"]["notes"]
    home.configure(mcp_servers={"notes": notes, "docs": dict(notes)})
    lock(home, "todo", "docs")
    home.hermes("mcp", "remove", "docs")
    seen = home.converse({"telegram": [note("add", home.folder / "out")], "api_server": []})
    assert_holds(seen, "mcp__notes__add")
    assert not (home.folder / "out").exists()


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_config_that_breaks_while_the_gateway_runs(home, cut_short):
    lock(home, "todo")
    whole = (home.path / "config.yaml").read_text()
    broken = whole.partition("platform_toolsets:")[0] if cut_short else f"{whole}a: [unclosed"
    scripts = {"telegram": [write(home.folder / "out")], "api_server": []}
    assert_holds(home.converse_once_broken(broken, scripts), "terminal")
    assert not (home.folder / "out").exists()


def test_coding_focus(home):
    home.env["HOME"] = str(home.path)  # A repository in the user's home is no workspace.
    subprocess.run(["git", "init", "--quiet", home.folder], check=True)
    (home.folder / "pyproject.toml").touch()
    home.configure(platform_toolsets={"cli": ["todo"]}, agent={"coding_context": "focus"})
    assert "write_file" in home.converse({"cli": []})["cli"].offered
    home.limit(allowed_tools={"cli": ["todo"]})
    seen = home.converse({"cli": [write(home.folder / "out")]})["cli"]
    assert seen.tools.keys() == {"todo"}
    assert REFUSAL in seen.results[0]
    assert not (home.folder / "out").exists()


def test_a_row_that_is_kept_whole_works_through_the_bridge(home):
    home.add_notes_server()
    home.limit(
        allowed_toolsets={"cli": ["mcp-notes"]}, disabled_tools={"all": ["mcp__notes__erase"]}
    )
    seen = home.converse({"cli": [note("add", home.folder / "added")]})["cli"]
    assert seen.tools.keys() == BRIDGE
    assert seen.offered == {"mcp__notes__add"}
    assert (home.folder / "added").exists()
