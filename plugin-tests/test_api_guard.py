import pytest

from dashboard.host.guard import objection

OLD = """\
model: {default: a, temperature: .nan, stream: false, top_k: 1}
agent: {max_turns: 9}
mcp_servers:
  notes: {command: notes, tools: {exclude: [wipe]}}
plugins:
  enabled: [other]
  entries: {other: {settings: {a: 1}}}
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("max_turns: 9", "max_turns: 9, disabled_toolsets: [web]"),
        ("tools: {exclude: [wipe]}", "enabled: false"),
        ("[other]", "[toolboard, other]\n  disabled: []"),
        ("entries: {", "entries: {toolboard: {settings: {disabled_tools: {all: [patch]}}}, "),
        ("agent:", "# A note\nplatforms: {telegram: {toolsets: [web]}}\nagent:"),
    ],
)
def test_a_tool_setting_may_change_either_way(old, new):
    changed = OLD.replace(old, new)
    assert changed != OLD
    assert objection(OLD, changed) is None
    assert objection(changed, OLD) is None


@pytest.mark.parametrize(
    ("old", "new", "setting"),
    [
        ("default: a", "default: b", "model"),
        ("stream: false", "stream: 0", "model"),
        ("top_k: 1", "top_k: true", "model"),
        ("max_turns: 9", "", "agent.max_turns"),
        ("{max_turns: 9}", "[disabled_toolsets]", "agent"),
        ("agent:", "redact: false\nagent:", "redact"),
        ("command: notes", "command: other", "mcp_servers.notes.command"),
        ("  notes:", "  new: {enabled: true, url: x}\n  notes:", "mcp_servers.new.url"),
        ("[other]", "[other, third]", "plugins.enabled"),
        ("[other]", "[toolboard]", "plugins.enabled"),
        ("[other]", "[other]\n  disabled: [other]", "plugins.disabled"),
        ("{a: 1}", "{a: 2}", "plugins.entries.other"),
        (OLD, "[]\n", "model"),
        (OLD, "text\n", "config.yaml"),
    ],
)
def test_anything_else_is_named_and_refused(old, new, setting):
    refusal = {"id": "panel.cause.outside", "values": {"setting": setting}}
    assert objection(OLD, OLD.replace(old, new)) == refusal
    assert objection(OLD.replace(old, new), OLD) == refusal


def test_a_change_that_an_alias_carries_elsewhere_is_refused():
    old = "toolsets: &shared [web]\nskills: {pinned: *shared}\n"
    assert objection(old, old.replace("web", "file"))["values"] == {"setting": "skills"}


def test_an_alias_is_compared_once():
    levels = "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 80))
    old = f"a0: &a0 [x]\n{levels}"
    assert objection(old, f"{old}toolsets: [web]\n") is None


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a: 1\nkey: planted: b\n", 2),
        ("a: 1\n---\nb: 2\n", 2),
        ("a: !!python/name:os.getcwd ''\n", 1),
        ("a: 2026-13-45\n", 0),
        ("a: \ud800\n", 0),
    ],
)
def test_text_that_hermes_cannot_load_is_refused_without_quoting_it(text, line):
    assert objection("", text) == {"id": "panel.cause.unparsed", "values": {"line": line}}
