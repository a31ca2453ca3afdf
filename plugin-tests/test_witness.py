import json
import os
import sys
import threading

import pytest

from fake_hermes import chat_tool, config_with

LISTING = """Search 2 additional tools.
my-notes tools (2):
- mcp__my_notes__add: Adds.
- mcp__my_notes__list"""
COUNTED = "Search {0} additional tools.\n\nmy-notes ({0} tools — names not listed; search)"


@pytest.fixture(autouse=True)
def plain_command_line(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["hermes", "chat"])


def record_path(home, platform="telegram"):
    return home / "toolboard" / "requests" / f"{platform}.json"


def noted(home, platform="telegram"):
    path = record_path(home, platform)
    return json.loads(path.read_text()) if path.exists() else None


def tools_noted(home, platform="telegram"):
    return {tool.pop("name"): tool for tool in noted(home, platform)["tools"]}


def send(hermes, *tools, platform="telegram", **ids):
    request = {"tools": [chat_tool(t) if isinstance(t, str) else t for t in tools]}
    return hermes.send(request, platform=platform, **ids)


def test_notes_the_tools_before_and_after_the_filter(start, tmp_path):
    hermes = start({"disabled_tools": {"telegram": ["write_file", "mcp__my_notes__add"]}})
    sent = send(hermes, "read_file", "write_file", chat_tool("tool_search", LISTING))
    tools = tools_noted(tmp_path)
    assert {name: (t["toolset"], t["deferred"], t["withheld"]) for name, t in tools.items()} == {
        "read_file": ("file", False, False),
        "write_file": ("file", False, True),
        "mcp__my_notes__add": ("mcp-my-notes", True, True),
        "mcp__my_notes__list": ("mcp-my-notes", True, False),
    }
    sizes = [len(json.dumps(tool["function"])) for tool in sent["tools"]]
    record = noted(tmp_path)
    assert [tools["read_file"]["bytes"], record["bridgeBytes"]] == sizes
    assert (record["whole"], record["hermes"]) == (True, "0.20.2")


@pytest.mark.parametrize(("count", "named"), [(2, 2), (1, 0)])
def test_a_listing_that_only_counts_is_whole_if_the_registry_tells(start, tmp_path, count, named):
    send(start({}), chat_tool("tool_search", COUNTED.format(count)))
    assert (len(tools_noted(tmp_path)), noted(tmp_path)["whole"]) == (named, bool(named))


def test_holds_no_content_person_or_secret(start, tmp_path):
    (tmp_path / ".env").write_text("KEY=private")
    request = {"messages": ["private"], "tools": [chat_tool("read_file", "private")]}
    start({}).send(request, platform="telegram", session_id="private", base_url="private")
    assert "private" not in record_path(tmp_path).read_text()
    assert noted(tmp_path)["stamps"] == {".env": (tmp_path / ".env").stat().st_mtime_ns // 10**6}


def test_writes_only_a_change_even_after_a_restart(start, hermes, tmp_path):
    send(start({}), "read_file")
    os.utime(record_path(tmp_path), (1, 1))
    send(hermes, "read_file")
    hermes.callbacks.clear()
    send(start({}), "read_file")
    assert record_path(tmp_path).stat().st_mtime == 1
    send(hermes, "terminal")
    assert list(tools_noted(tmp_path)) == ["terminal"]
    record_path(tmp_path).unlink()
    send(hermes, "terminal")
    assert list(tools_noted(tmp_path)) == ["terminal"]


def test_is_bounded(start, tmp_path):
    hermes = start({})
    send(hermes, "x" * 300, *(f"tool{number}" for number in range(3000)))
    assert (len(tools_noted(tmp_path)), noted(tmp_path)["whole"]) == (2000, False)
    for platform in ("../out", *(f"p{number}" for number in range(80))):
        send(hermes, "read_file", platform=platform)
    assert len(list((tmp_path / "toolboard").rglob("*.json"))) == 64 + 1  # And the loaded record.


def test_says_who_brings_a_tool(start, tmp_path):
    hermes = start({})
    hermes.config = {
        **hermes.config,
        "memory": {"provider": "attic"},
        "context": {"engine": "fold"},
    }
    hermes.config["plugins"]["enabled"].append("third-party")
    hermes.module_of["mcp_legacy"] = "hermes_plugins.third_party__home_1f.tools"
    send(hermes, "attic_find", "unfold", "mcp_legacy")
    assert {name: (t["toolset"], t["source"]) for name, t in tools_noted(tmp_path).items()} == {
        "attic_find": ("memory", "attic"),
        "unfold": ("context_engine", "fold"),
        "mcp_legacy": ("third-party", "third-party"),
    }


@pytest.mark.parametrize(
    ("setting", "row"),
    [
        ({"memory": {"provider": "attic"}}, "memory"),
        ({"context": {"engine": "fold"}}, "context_engine"),
        ({}, "unregistered"),
    ],
)
def test_denying_the_row_that_a_tool_is_noted_in_withholds_it(start, tmp_path, setting, row):
    hermes = start({})
    hermes.config = config_with({"disabled_toolsets": {"telegram": [row]}}) | setting
    sent = send(hermes, "recall", "read_file", chat_tool("tool_search", LISTING), turn_id="t")
    assert [tool["function"]["name"] for tool in sent["tools"]] == ["read_file", "tool_search"]
    assert tools_noted(tmp_path)["recall"]["toolset"] == row
    assert hermes.refuses("recall", turn_id="t")


@pytest.mark.parametrize(
    ("platform", "ids", "env", "argv"),
    [
        ("subagent", {}, {}, []),
        ("curator", {}, {}, []),
        ("telegram", {"session_id": "bg_1"}, {}, []),
        ("cli", {}, {"HERMES_KANBAN_TASK": "1"}, []),
        ("cli", {}, {"HERMES_IGNORE_USER_CONFIG": "1"}, []),
        ("cli", {}, {}, ["--toolsets=web"]),
        ("cli", {}, {}, ["-t", "web"]),
        ("tui", {}, {"HERMES_TUI_TOOLSETS": "web"}, []),
    ],
)
def test_other_runs_are_not_noted(start, tmp_path, monkeypatch, platform, ids, env, argv):
    sys.argv += argv
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    send(start({}), "read_file", platform=platform, **ids)
    assert not (tmp_path / "toolboard" / "requests").exists()


def test_the_review_of_a_turn_is_not_noted(start, tmp_path):
    review = threading.Thread(target=send, args=[start({}), "memory"], name="bg-review")
    review.start()
    review.join()
    assert noted(tmp_path) is None


def test_only_jobs_and_routes_without_a_list_stand_for_their_platform(start, tmp_path):
    (tmp_path / "cron").mkdir()
    jobs = [{"id": "own", "enabled_toolsets": ["web"]}, {"id": "plain"}]
    (tmp_path / "cron" / "jobs.json").write_text(json.dumps({"jobs": jobs}))
    (tmp_path / "webhook_subscriptions.json").write_text('{"own": {"toolsets": ["web"]}}')
    hermes = start({})
    for name in ("own", "plain"):
        hermes.session = {"CHAT_ID": f"webhook:{name}:1"}
        for platform in ("cron", "webhook"):
            send(hermes, "read_file", platform=platform, session_id=f"cron_{name}_20260101_000000")
            assert bool(noted(tmp_path, platform)) == (name == "plain")


@pytest.mark.parametrize(
    ("platform", "newer"),
    [("cli", None), ("desktop", {"session_id": "2"}), ("telegram", {"turn_id": "2"})],
)
def test_an_agent_built_before_an_edit_does_not_vouch_for_it(start, tmp_path, platform, newer):
    hermes, ids = start({}), {"platform": platform, "session_id": "1", "turn_id": "1"}
    send(hermes, "terminal", **ids)
    before = noted(tmp_path, platform)
    (tmp_path / "config.yaml").touch()
    hermes.config = {**hermes.config, "agent": {"disabled_toolsets": ["terminal"]}}
    send(hermes, "terminal", **ids)
    assert noted(tmp_path, platform) == before
    if newer:
        send(hermes, "read_file", **ids | newer)
        assert list(tools_noted(tmp_path, platform)) == ["read_file"]


def test_a_home_that_cannot_be_written_costs_no_request(start, tmp_path):
    (tmp_path / "toolboard").write_text("a file in the way")
    assert send(start({}), "read_file") == {"tools": [chat_tool("read_file")]}
