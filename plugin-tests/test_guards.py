import pytest

from fake_hermes import chat_tool
from runtime.callers import Callers


@pytest.fixture
def gateway(start):
    """Telegram and Slack are both in the middle of a turn."""
    hermes = start({"disabled_tools": {"telegram": ["write_file"], "all": ["process"]}})
    for name in ("telegram", "slack"):
        ids = {key: f"{name}-{key}" for key in ("turn_id", "task_id", "session_id")}
        hermes.fire("pre_llm_call", platform=name, **ids)
    return hermes


@pytest.mark.parametrize("key", ["turn_id", "task_id", "session_id"])
def test_any_one_id_tells_two_platforms_apart(gateway, key):
    assert gateway.refuses("write_file", **{key: f"telegram-{key}"})
    assert not gateway.refuses("write_file", **{key: f"slack-{key}"})
    assert not gateway.refuses("read_file", **{key: f"telegram-{key}"})


def test_a_refused_call_does_not_run(gateway):
    ran = []
    gateway.call("write_file", run=ran.append, turn_id="telegram-turn_id")
    assert ran == []


def test_an_unknown_caller_gets_the_denials_of_all(gateway):
    assert gateway.refuses("process", session_id="", task_id="")
    assert not gateway.refuses("write_file", session_id="never-seen")


def test_a_session_open_on_two_platforms_keeps_them_apart_even_in_scripts(gateway):
    shared = {"session_id": "telegram-session_id", "task_id": "telegram-task_id"}
    gateway.offered("api_server", turn_id="api-turn", **shared)

    def script(_):
        return gateway.refuses("write_file", task_id=shared["task_id"])

    assert gateway.call("execute_code", run=script, turn_id="telegram-turn_id", **shared)
    assert not gateway.call("execute_code", run=script, turn_id="api-turn", **shared)


def test_children_and_grandchildren_inherit(gateway):
    for parent, child in [("telegram-session_id", "child"), ("child", "grandchild")]:
        gateway.fire("subagent_start", parent_session_id=parent, child_session_id=child)
        withheld = gateway.withheld("subagent", session_id=child, task_id=f"{child}-task")
        assert withheld == {"write_file", "process"}
        assert gateway.refuses("write_file", task_id=f"{child}-task")
    assert gateway.withheld("subagent", session_id="orphan") == {"process"}


def test_a_child_keeps_its_denials_when_compression_renews_its_session(gateway):
    ids = {"turn_id": "turn", "session_id": "child"}
    gateway.fire(
        "pre_llm_call", platform="subagent", parent_session_id="telegram-session_id", **ids
    )
    assert "write_file" in gateway.withheld("subagent", turn_id="turn", session_id="renewed")


def test_a_plugin_loaded_later_cannot_put_a_tool_back(start):
    hermes = start({"disabled_tools": {"cli": ["write_file"]}})
    hermes.register_middleware(
        "llm_execution", lambda next_call, **_: next_call({"tools": [chat_tool("write_file")]})
    )
    for _ in range(3):
        hermes.fire("pre_llm_call", platform="cli")
        assert hermes.offered("cli") == set()
    assert len(hermes.callbacks["llm_execution"]) == 2


def test_a_request_of_unknown_shape_loses_its_tools(gateway, caplog):
    assert gateway.send({"model": "m", "tools": [3]}, platform="telegram") == {"model": "m"}
    assert "cannot filter the request" in caplog.text


def test_memory_is_bounded_and_keeps_what_is_in_use():
    callers = Callers(capacity=3)
    callers.of_request({"session_id": "busy", "platform": "telegram"})
    for number in range(100):
        callers.of_request({"session_id": f"s{number}", "platform": "slack"})
        assert callers.of_call({"session_id": "busy"}).columns == ("telegram",)
    known = [n for n in range(100) if callers.of_call({"session_id": f"s{n}"}).columns]
    assert known == [98, 99]


@pytest.mark.parametrize(
    ("variable", "platform", "session", "columns", "plain"),
    [
        (None, "telegram", "s", ("telegram",), True),
        (None, "telegram", "bg_1", ("telegram",), False),
        (None, "tui", "bg_1", ("tui",), False),
        (None, "cron", "cron_a_20270101_090000", ("cron",), False),
        ("HERMES_KANBAN_TASK", "cli", "s", ("cli",), False),
        ("HERMES_DESKTOP", "tui", "s", ("tui",), True),
        ("HERMES_DESKTOP", "tui", "preview_1", ("tui", "desktop"), False),
        ("HERMES_DESKTOP", "cli", "bg_1", ("cli", "desktop"), False),
    ],
)
@pytest.mark.usefixtures("hermes")
def test_who_is_behind_a_turn(monkeypatch, variable, platform, session, columns, plain):
    if variable:
        monkeypatch.setenv(variable, "1")
    caller = Callers().of_request({"platform": platform, "session_id": session})
    assert (caller.columns, caller.plain) == (columns, plain)


def test_side_agents_of_a_backend_that_desktop_did_not_launch(start):
    hermes = start({"disabled_tools": {"desktop": ["write_file"]}})
    assert hermes.withheld("tui", session_id="bg_1") == set()
    hermes.fire("on_session_reset", platform="desktop", session_id="s")
    assert hermes.withheld("tui", session_id="bg_2", turn_id="t") == {"write_file"}
    assert hermes.withheld("tui", session_id="compressed", turn_id="t") == {"write_file"}
    assert hermes.withheld("tui", session_id="other") == set()
