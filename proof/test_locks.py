"""Each way past a platform's list, tried against the lock that `toolboard lock` writes.

The API server has the same list as Telegram and no lock, to show that the way is real.
"""

import shutil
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


def lock(home, only="todo"):
    home.toolboard(f"lock --platform telegram --only {only} --install-plugin")
    for section in ("platform_toolsets", "known_builtin_toolsets"):
        if names := home.config().get(section, {}).get("telegram"):
            home.configure(**{section: {name: list(names) for name in BOTH}})


def assert_holds(seen, gained, kept="todo"):
    assert gained in seen["api_server"].offered
    assert seen["telegram"].tools.keys() == {kept}
    assert REFUSAL in seen["telegram"].results[0]


def assert_as_shown(home, seen, platform="telegram"):
    """By the rules alone, and not by what the plugin noted of this very request."""
    shutil.rmtree(home.path / "toolboard" / "requests", ignore_errors=True)
    shown = home.shown()[platform]
    assert (shown["locked"], shown["evidence"]) == (True, "rules")
    assert set(shown["offered"]) == seen[platform].offered


@pytest.mark.parametrize("toolset", ["brand_new", "file"])
def test_a_new_plugin(home, toolset):
    lock(home, "read_file")
    home.add_plugin("new", PLUGIN.format(toolset=toolset))
    call = ("tool_call", {"name": "intruder", "arguments": {}})
    seen = home.converse({"telegram": [call], "api_server": []})
    assert_holds(seen, "intruder", kept="read_file")
    assert_as_shown(home, seen)


def test_hermes_tools_disable_drops_no_mcp(home):
    home.add_notes_server()
    lock(home, "todo,skills")
    assert "no_mcp" in home.config()["platform_toolsets"]["telegram"]
    for name in BOTH:
        home.hermes("tools", "disable", "skills", "--platform", name)
    seen = home.converse({"telegram": [note("add", home.folder / "out")], "api_server": []})
    assert_holds(seen, "mcp__notes__add")
    assert_as_shown(home, seen)
    assert not (home.folder / "out").exists()


def test_hermes_mcp_remove_leaves_a_list_that_means_every_server(home):
    home.add_notes_server()
    notes = home.config()["mcp_servers"]["notes"]
    home.configure(mcp_servers={"notes": notes, "docs": dict(notes)})
    lock(home, "todo,docs")
    home.hermes("mcp", "remove", "docs")
    seen = home.converse({"telegram": [note("add", home.folder / "out")], "api_server": []})
    assert_holds(seen, "mcp__notes__add")
    assert_as_shown(home, seen)
    assert not (home.folder / "out").exists()


@pytest.mark.parametrize("slip", ["unclosed", "cut short"])
def test_a_config_that_breaks_while_the_gateway_runs(home, slip):
    lock(home)
    whole = (home.path / "config.yaml").read_text()
    broken = {
        "unclosed": f"{whole}a: [unclosed",
        "cut short": whole.partition("platform_toolsets:")[0],
    }[slip]
    scripts = {"telegram": [write(home.folder / "out")], "api_server": []}
    assert_holds(home.converse_once_broken(broken, scripts), "terminal")
    assert not (home.folder / "out").exists()


@pytest.mark.parametrize("key", ["settings:", "allowed_tools:", "entries:"])
def test_a_misspelt_key_lifts_no_lock_not_even_after_a_restart(home, key):
    home.limit(allowed_tools={"telegram": ["todo"]})
    misspelt = (home.path / "config.yaml").read_text().replace(key, f"{key[:-2]}:")
    scripts = {"telegram": [write(home.folder / "out")], "api_server": []}
    assert_holds(home.converse_once_broken(misspelt, scripts), "terminal")
    home.forget_chats()
    assert_holds(home.converse(scripts), "terminal")
    assert not (home.folder / "out").exists()


def test_coding_focus(home):
    home.env["HOME"] = str(home.path)  # A repository in the user's home is no workspace.
    subprocess.run(["git", "init", "--quiet", home.folder], check=True)
    (home.folder / "pyproject.toml").touch()
    home.configure(platform_toolsets={"cli": ["todo"]}, agent={"coding_context": "focus"})
    assert "write_file" in home.converse({"cli": []})["cli"].offered
    home.toolboard("lock --platform cli --only todo --install-plugin")
    seen = home.converse({"cli": [write(home.folder / "out")]})
    assert seen["cli"].tools.keys() == {"todo"}
    assert REFUSAL in seen["cli"].results[0]
    assert not (home.folder / "out").exists()
    assert_as_shown(home, seen, "cli")


def test_a_lock_on_what_it_has_changes_no_request_and_holds_when_the_list_grows(home):
    home.configure(platform_toolsets={"cli": ["todo", "file"]})
    before = home.converse({"cli": []})["cli"].offered
    home.toolboard("lock --platform cli --install-plugin")
    home.hermes("tools", "enable", "terminal")
    seen = home.converse({"cli": []})
    assert seen["cli"].offered == before
    assert_as_shown(home, seen, "cli")
    home.toolboard("unlock --platform cli")
    assert "terminal" in home.converse({"cli": []})["cli"].offered


def test_a_row_that_is_kept_whole_works_through_the_bridge(home):
    home.add_notes_server()
    home.toolboard("lock --platform cli --only notes --install-plugin")
    home.disable("notes:erase --platform cli")
    seen = home.converse({"cli": [note("add", home.folder / "added")]})["cli"]
    assert seen.tools.keys() == BRIDGE
    assert seen.offered == {"mcp__notes__add"}
    assert (home.folder / "added").exists()
