"""What no rule can know shows in a real request, and can then be switched off."""

import json

import pytest

from mock_server import prompt_for

GARDEN = """
def register(ctx):
    schema = {"name": "garden_water", "description": "Waters. " * 99, "parameters": {}}
    ctx.register_tool("garden_water", "garden", schema, lambda args, **_: "{}")
"""
RECALL = """
from agent.context_engine import ContextEngine

class Recall(ContextEngine):
    name = "recall"
    def update_from_response(self, usage): pass
    def should_compress(self, prompt_tokens=None): return False
    def compress(self, messages, *args, **kwargs): return messages
    def get_tool_schemas(self):
        return [{"name": "recall_find", "description": "Finds.", "parameters": {"type": "object"}}]

def register(ctx):
    ctx.register_context_engine(Recall())
"""
UNFORESEEN = {"fact_store", "recall_find", "garden_water", "ha_call_service"}


def converse_as_service(home, platform):
    """The token is in no file, and not in Toolboard's environment."""
    home.env["HASS_TOKEN"], home.env["HASS_URL"] = "opens-nothing", home.url
    home.forget_chats()
    try:
        return home.converse({platform: []})[platform]
    finally:
        del home.env["HASS_TOKEN"], home.env["HASS_URL"]


def records(home):
    return {path.stem: path for path in home.path.glob("toolboard/requests/*")}


@pytest.mark.parametrize("platform", ["cli", "desktop", "telegram"])
def test_unforeseen_tools_are_seen_and_switched_off(home, platform):
    home.configure(memory={"provider": "holographic"}, context={"engine": "recall"})
    home.toolboard("plugin install")
    home.add_plugin("garden", GARDEN)
    home.add_plugin("recall", RECALL)
    assert not UNFORESEEN & set(home.shown()[platform]["offered"])

    first = converse_as_service(home, platform)
    assert first.offered >= UNFORESEEN
    shown = home.shown()[platform]
    assert shown["evidence"] == "seen"
    assert set(shown["offered"]) == first.offered
    assert shown["uncertain"] == shown["unknown"] == []
    assert "garden_water" in first.tools["tool_search"]
    assert shown["tokens"] == pytest.approx(first.size / 4, rel=0.02)

    home.toolboard(f"disable {' '.join(sorted(UNFORESEEN))} --platform {platform}")
    assert not UNFORESEEN & set(home.shown()[platform]["offered"])
    second = converse_as_service(home, platform)
    assert second.offered == first.offered - UNFORESEEN
    shown = home.shown()[platform]
    assert (shown["evidence"], set(shown["offered"])) == ("seen", second.offered)
    assert shown["tokens"] == pytest.approx(second.size / 4, rel=0.02)


def test_the_record_holds_no_content_and_changes_only_with_the_tools(home):
    home.toolboard("plugin install")
    seen = home.converse({"cli": [("terminal", {"command": "echo PLANTED"})]})["cli"]
    record = records(home)["cli"]
    text, written = record.read_text(), record.stat().st_mtime_ns
    assert "PLANTED" in seen.results[0]
    for content in ("PLANTED", prompt_for("cli"), str(home.folder), seen.tools["terminal"][:20]):
        assert content not in text
    assert len(text) < 200 * len(json.loads(text)["tools"])

    home.converse({"cli": []})
    assert record.stat().st_mtime_ns == written
    home.toolboard("disable todo --platform cli")
    home.converse({"cli": []})
    assert '"todo"' in text
    assert '"todo"' not in record.read_text()


def test_subagents_and_runs_with_their_own_list_are_not_noted(home):
    home.toolboard("plugin install")
    delegate = ("delegate_task", {"goal": prompt_for("child")})
    seen = home.converse({"cli": [delegate]}, {"child": []})
    assert seen["child"].offered < seen["cli"].offered
    home.converse({"cli": []}, flags=("--toolsets", "todo"))

    home.hermes("cron", "create", "every 1h", prompt_for("cron"), "--name", "proof")
    file = home.path / "cron" / "jobs.json"
    (job,) = json.loads(file.read_bytes())["jobs"]
    file.write_text(json.dumps({"jobs": [{**job, "enabled_toolsets": ["todo"]}]}))
    assert home.converse({"cron": []})["cron"].offered == {"todo"}

    assert set(records(home)) == {"cli"}
    shown = home.shown()
    assert set(shown["cli"]["offered"]) == seen["cli"].offered
    assert [shown[key]["evidence"] for key in ("cli", "cron")] == ["seen", "rules"]
