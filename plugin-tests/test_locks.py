from types import SimpleNamespace

import pytest

from fake_hermes import REGISTERED, chat_tool, config_with
from runtime.message_guard import OUR_COMMAND, REFUSAL

ADD, LIST = "mcp__my_notes__add", "mcp__my_notes__list"
WEB = {"allowed_tools": {"telegram": ["web_search"]}}


def test_a_lock_gives_its_tools_and_rows_less_the_denials(start):
    hermes = start(
        {
            **WEB,
            "allowed_toolsets": {"telegram": ["mcp-my-notes"]},
            "disabled_tools": {"all": [ADD]},
        }
    )
    hermes.registered |= {"brand_new": "web", "mcp__my_notes__new": "mcp-my-notes"}
    assert hermes.offered("telegram", turn_id="t") == {"web_search", LIST, "mcp__my_notes__new"}
    assert hermes.withheld("cli") == {ADD}
    for tool in ("brand_new", "never_registered", ADD):
        assert hermes.refuses(tool, turn_id="t")
    assert not hermes.refuses("web_search", turn_id="t")
    assert not hermes.refuses("tool_call", {"calls": [{"name": LIST}]}, turn_id="t")
    assert hermes.refuses("tool_call", {"name": "brand_new"}, turn_id="t")


@pytest.mark.parametrize("key", ["allowed_tools", "allowed_toolsets"])
@pytest.mark.parametrize("value", [[], None])
def test_a_key_without_names_is_a_lock_on_nothing(start, key, value):
    hermes = start({key: {"telegram": value}})
    assert hermes.offered("telegram") == set()
    assert hermes.offered("cli") == set(REGISTERED)


def test_every_lock_that_fits_applies(start):
    hermes = start(
        {"allowed_tools": {"cli": ["web_search", "terminal"]}, "allowed_toolsets": {"all": ["web"]}}
    )
    assert hermes.offered("cli") == {"web_search"}
    assert hermes.offered("") == hermes.offered("tui") == {"web_search", "web_extract"}


@pytest.mark.parametrize(
    "listing", ["", f"\n\nmy-notes tools (2):\n- {ADD}: Adds.\n- {LIST}: Lists."]
)
@pytest.mark.parametrize("deferred", [[], [LIST]])
def test_the_bridge_stays_only_for_an_allowed_tool(start, listing, deferred):
    hermes = start({"allowed_tools": {"cli": ["read_file", *deferred]}})
    search = chat_tool("tool_search", f"Search 2 tools, and connectors__*.{listing}")
    tools = [chat_tool("read_file"), search, chat_tool("tool_describe"), chat_tool("tool_call")]
    sent = hermes.send({"tools": tools}, platform="cli")["tools"]
    assert len(sent) == (4 if deferred else 1)
    assert ADD not in str(sent)


@pytest.mark.parametrize("lock", ["web_search", ["web_search"], {"telegram": "web_search"}])
def test_a_malformed_lock_is_the_last_good_one_or_leaves_nothing(start, lock):
    hermes = start({"allowed_tools": lock})
    assert hermes.offered("telegram") == set()
    for settings in (WEB, {"allowed_tools": lock}):
        hermes.config = config_with(settings)
        assert hermes.offered("telegram") == {"web_search"}


def test_a_first_lock_that_is_malformed_still_locks(start):
    hermes = start({})
    hermes.config = config_with({"allowed_tools": {"telegram": "web_search"}})
    assert hermes.offered("telegram") == set()


def test_an_emptied_config_is_no_unlocking(start):
    hermes = start(WEB)
    hermes.config = {}
    assert hermes.offered("telegram") == {"web_search"}
    hermes.config = {"plugins": {"enabled": ["toolboard"]}}
    assert hermes.offered("telegram") == set(REGISTERED)


QUICK = {
    "disk": {"type": "exec", "command": "df"},
    "d": {"type": "alias", "target": "/disk"},
    "task": {"type": "alias", "target": "Kanban create"},
    "g": {"type": "alias", "target": "/goal gate"},
    "s": {"type": "alias", "target": "/status"},
    "round": {"type": "alias", "target": "/round"},
}


def rewritten(hermes, text, platform="telegram"):
    source = SimpleNamespace(platform=SimpleNamespace(value=platform))
    event = SimpleNamespace(text=text, source=source)
    gateway = SimpleNamespace(config=SimpleNamespace(quick_commands=QUICK))
    [answer] = hermes.fire("pre_gateway_dispatch", event=event, gateway=gateway)
    assert event.text == (answer["text"] if answer else text)
    return answer is not None and answer["text"].startswith(f"/{OUR_COMMAND} ")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "/kanban create x",
            " /KANBAN@bot\ncreate",
            "/blueprint",
            "/bp x",
            "/suggestions",
            "/suggest",
        ),
        *("/disk", "/d", "/task x", "/goal gate add ls", "/g add ls", "/loop 5m /disk"),
        *("/codex-runtime on", "/codex_runtime codex_app_server"),
    ],
)
def test_a_lock_refuses_commands_that_start_other_work(start, text):
    hermes = start({**WEB, "disabled_tools": {"slack": ["terminal"]}})
    assert rewritten(hermes, text)
    assert not rewritten(hermes, text, "slack")
    assert hermes.commands[OUR_COMMAND]("anything") == REFUSAL


@pytest.mark.parametrize(
    "text",
    ["", "kanban", "see /kanban", "/s", "/bg kanban", "/a/b is a path"],
)
def test_other_messages_pass(start, text):
    assert not rewritten(start(WEB), text)


@pytest.mark.parametrize("text", ["/round", "/goal win", "/loop read a/b"])
def test_commands_whose_work_stays_within_the_lock_can_be_named(start, text):
    hermes = start(WEB)
    assert rewritten(hermes, text)
    hermes.config = config_with(
        {**WEB, "allowed_commands": {"telegram": ["round", "goal", "loop"]}}
    )
    assert not rewritten(hermes, text)
    assert rewritten(hermes, "/goal gate add ls")


def test_a_message_that_arrives_as_data_is_refused_too(start):
    hermes = start(WEB)
    hermes.config["gateway"] = {"quick_commands": QUICK}
    event = {"text": "/disk", "source": {"platform": "telegram"}}
    [answer] = hermes.fire("pre_gateway_dispatch", event=event)
    assert answer["action"] == "rewrite"
