"""On each platform, the model gets what Toolboard shows, and a denied tool does not run."""

import pytest

from calls import REFUSAL, write

every_platform = pytest.mark.parametrize(
    "platforms", [["cli"], ["tui"], ["desktop"], ["cron"], ["telegram", "api_server"]], ids="+".join
)


def assert_as_shown(home, seen):
    # Asked afterwards, since Toolboard learns a server's tools from Hermes' cache.
    platforms = home.shown()
    for name, transcript in seen.items():
        offered, uncertain = (set(platforms[name][key]) for key in ("offered", "uncertain"))
        assert transcript.offered == offered - (uncertain - transcript.offered), name


@every_platform
def test_one_tool_off_in_a_default_config(home, platforms):
    denied, *others = platforms
    home.add_notes_server()
    home.disable(f"write_file --platform {denied}")
    seen = home.converse({name: [write(home.folder / name)] for name in platforms})
    assert "write_file" not in seen[denied].offered
    assert {"read_file", "mcp__notes__add"} <= seen[denied].offered
    assert REFUSAL in seen[denied].results[0]
    assert not (home.folder / denied).exists()
    for other in others:
        assert (home.folder / other).read_text() == "written"
    assert_as_shown(home, seen)


@every_platform
def test_a_customised_config(home, platforms):
    home.add_notes_server()
    home.env["BROWSER_CDP_URL"] = f"{home.url}/cdp"
    home.configure(
        custom_toolsets={"desk": ["debugging", "browser", "todo", "memory", "cronjob"]},
        platform_toolsets={
            key: ["desk", "skills"] for key in ("cli", "cron", "telegram", "api_server")
        },
    )
    home.toolboard("plugin install")
    here = " ".join(f"--platform {name}" for name in platforms)
    home.disable(f"patch notes:erase {here}")
    home.disable("todo project desktop_ui --everywhere")
    home.toolboard(f"enable kanban session_search {here} --install-plugin")
    edited = home.folder / "edited"
    edited.write_text("before")
    patch = ("patch", {"path": str(edited), "old_string": "before", "new_string": "after"})
    seen = home.converse({name: [patch] for name in platforms})
    off = {"patch", "mcp__notes__erase", "todo", "project_list", "open_preview"}
    for transcript in seen.values():
        assert {"terminal", "write_file", "kanban_list", "session_search"} <= transcript.offered
        assert not off & transcript.offered
        assert REFUSAL in transcript.results[0]
    assert edited.read_text() == "before"
    assert_as_shown(home, seen)


def test_removing_the_plugin_gives_the_tool_back(home):
    home.disable("write_file --platform cli")
    home.toolboard("plugin remove")
    seen = home.converse({"cli": [write(home.folder / "out")]})
    assert (home.folder / "out").exists()
    assert_as_shown(home, seen)
