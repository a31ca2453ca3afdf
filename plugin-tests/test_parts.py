import json
from contextvars import ContextVar, copy_context
from pathlib import Path
from types import SimpleNamespace

import pytest

from fake_hermes import REGISTERED, config_with
from runtime import origins

TABLE = json.loads((Path(__file__).parents[1] / "shared/testing/cases/parts.json").read_bytes())
CASES = [
    pytest.param(setup, case, id=f"{setup['name']}: {case['name']}")
    for setup in TABLE["setups"]
    for case in setup["cases"]
]
GROUPS, OTHERS, CHAT = "write_file", "process", "web_search"
SETTINGS = {
    "owners": {"telegram": [7]},
    "disabled_tools": {
        "telegram/groups": [GROUPS],
        "telegram/others": [OTHERS],
        "telegram/chat/-1": [CHAT],
    },
}
OWNER = {"platform": "telegram", "chatType": "dm", "chat": "7", "user": "7"}
GUEST = {**OWNER, "chat": "8", "user": "8"}
IN_GROUP = {**OWNER, "chatType": "group", "chat": "-1"}
IN_TOPIC = {**IN_GROUP, "chat": "-2", "thread": "5", "shared": True}


@pytest.fixture(autouse=True)
def _no_message_yet():
    token = origins._MESSAGE.set(("", origins.Origin("")))
    yield
    origins._MESSAGE.reset(token)


def dispatch(hermes, caller, text="Hello", **more):
    """Whether the message is refused."""
    names = {"chat_type": "chatType", "chat_id": "chat", "thread_id": "thread", "user_id": "user"}
    names |= {"platform": "platform", "parent_chat_id": "parentChat"}
    source = SimpleNamespace(**{name: caller.get(key) for name, key in names.items()}, **more)
    apart = not caller.get("shared")
    config = SimpleNamespace(group_sessions_per_user=apart, thread_sessions_per_user=apart)
    event = SimpleNamespace(text=text, source=source)
    [answer] = hermes.fire("pre_gateway_dispatch", event=event, gateway={"config": config})
    return answer is not None


def begin(hermes, caller, turn="turn", sender=None):
    """Starts a turn as the gateway or the scheduler does, and returns its ids."""
    platform, ids = caller["platform"], {"turn_id": turn, "session_id": turn}
    if "job" in caller:
        ids["session_id"] = f"cron_{caller['job']}_20270101_090000"
    if route := caller.get("route"):
        caller = {**caller, "chat": f"webhook:{route}:1", "user": f"webhook:{route}"}
    kind, chat, thread, user = (caller.get(k, "") for k in ("chatType", "chat", "thread", "user"))
    person = "" if caller.get("shared") or kind == "dm" else user
    key = ":".join(filter(None, ["agent:main", platform, kind, chat, thread, person]))
    if chat:
        dispatch(hermes, caller)
    hermes.session = {"PLATFORM": platform, "CHAT_TYPE": kind, "CHAT_ID": chat, "KEY": key}
    hermes.session |= {"THREAD_ID": thread, "USER_ID": user}
    hermes.fire("pre_llm_call", platform=platform, sender_id=sender or user, **ids)
    return ids


def withheld(hermes, caller, **options):
    hermes.turns = getattr(hermes, "turns", 0) + 1
    ids = begin(hermes, caller, f"turn-{hermes.turns}", **options)
    return hermes.withheld(caller["platform"], **ids)


def in_background(hermes, sender):
    ids = {"session_id": "bg_1", "turn_id": "background"}
    hermes.fire("pre_llm_call", platform="telegram", sender_id=sender, **ids)
    return hermes.withheld("telegram", **ids)


@pytest.mark.parametrize(("setup", "case"), CASES)
def test_which_parts_fit(start, setup, case):
    """Each part denies a tool that has its name."""
    denials = {part: [part] for part in setup["parts"]}
    hermes = start({"owners": setup["owners"], "disabled_tools": denials})
    hermes.registered = dict.fromkeys(setup["parts"], "third-party")
    ids = begin(hermes, case["caller"])
    assert hermes.withheld(case["caller"]["platform"], **ids) == set(case["fits"])
    assert [part for part in setup["parts"] if hermes.refuses(part, **ids)] == case["fits"]


def test_a_part_only_takes_away(start):
    locks = {"telegram": ["read_file", CHAT], "telegram/groups": ["read_file", "terminal"]}
    hermes = start({"allowed_tools": locks, "allowed_toolsets": {"telegram/chat/8": ["web"]}})
    assert set(REGISTERED) - withheld(hermes, OWNER) == {"read_file", CHAT}
    assert set(REGISTERED) - withheld(hermes, IN_GROUP) == {"read_file"}
    assert set(REGISTERED) - withheld(hermes, GUEST) == {CHAT}


def test_a_malformed_part_concerns_only_those_it_fits(start):
    hermes = start({"allowed_tools": {"telegram/groups": "read_file"}})
    assert withheld(hermes, IN_GROUP) == set(REGISTERED)
    assert withheld(hermes, OWNER) == set()


@pytest.mark.parametrize("owners", [7, [7], {"telegram": 7}, {"telegram": [[7]]}])
def test_malformed_owners_are_nobody(start, caplog, owners):
    hermes = start(SETTINGS)
    hermes.config = config_with({**SETTINGS, "owners": owners})
    assert withheld(hermes, OWNER) == {OTHERS}
    assert "nobody there counts as an owner" in caplog.text


def test_a_turn_in_progress_follows_new_parts_and_owners(start):
    hermes = start({})
    ids = begin(hermes, IN_GROUP)
    begin(hermes, OWNER, "another")
    hermes.config = config_with(SETTINGS)
    assert hermes.withheld("telegram", **ids) == {GROUPS, CHAT}
    hermes.config = config_with({**SETTINGS, "owners": {"telegram": [8]}})
    assert hermes.refuses(OTHERS, **ids)


def test_a_sender_who_is_not_the_sessions_person_is_no_owner(start):
    assert withheld(start(SETTINGS), OWNER, sender="8") == {OTHERS}


@pytest.mark.parametrize(("user", "alias"), [("7@s.whatsapp.net", ""), ("+1", "7")])
def test_a_session_that_is_keyed_by_another_id_of_its_person(start, user, alias):
    hermes = start({**SETTINGS, "owners": {"telegram": [user]}})
    begin(hermes, IN_GROUP)
    hermes.session |= {"USER_ID": user, "USER_ID_ALT": alias}
    assert hermes.withheld("telegram", turn_id="new") == {GROUPS, CHAT}


def test_the_session_that_launched_the_gateway_is_not_the_callers(start, monkeypatch):
    hermes = start(SETTINGS)
    monkeypatch.setenv("HERMES_SESSION_KEY", "agent:main:telegram:dm:7")
    assert withheld(hermes, OWNER) == set()
    assert hermes.withheld("telegram", turn_id="review") == {GROUPS, OTHERS, CHAT}


def test_every_part_applies_in_a_process_apart(start):
    hermes = start(SETTINGS)
    hermes.config["plugins"]["isolation"] = "host"
    hermes.reload()
    assert withheld(hermes, OWNER) == in_background(hermes, "7") == {GROUPS, OTHERS, CHAT}


def test_every_part_applies_if_hermes_keeps_the_session_to_itself(start):
    hermes = start(SETTINGS)
    del hermes.modules["gateway.session_context"].get_session_env
    assert withheld(hermes, OWNER) == {GROUPS, OTHERS, CHAT}


def test_subagents_and_scripts_keep_their_callers_parts(start):
    hermes = start(SETTINGS)
    guest = begin(hermes, GUEST, "guest")
    begin(hermes, OWNER, "owner")
    hermes.fire("subagent_start", parent_turn_id="guest", child_session_id="child")
    assert hermes.withheld("subagent", session_id="child") == {OTHERS}
    assert hermes.call("execute_code", run=lambda _: hermes.refuses(OTHERS), **guest) is True


def test_work_of_an_unknown_turn_has_the_parts_of_its_session(start):
    hermes = start(SETTINGS)
    begin(hermes, GUEST)
    assert hermes.refuses(OTHERS, turn_id="never-seen")
    assert hermes.withheld("subagent", session_id="orphan") == {OTHERS}


@pytest.mark.parametrize(
    ("caller", "lost"),
    [(OWNER, set()), (GUEST, {OTHERS}), (IN_GROUP, {GROUPS, CHAT}), (IN_TOPIC, {GROUPS, OTHERS})],
)
def test_background_work_has_the_parts_of_its_message(start, caller, lost):
    hermes = start(SETTINGS)
    dispatch(hermes, caller, "/background Go")
    assert in_background(hermes, caller["user"]) == lost


def test_background_work_takes_nothing_from_anothers_message_or_session(start):
    hermes = start(SETTINGS)
    begin(hermes, OWNER)
    assert in_background(hermes, "8") == {GROUPS, OTHERS, CHAT}


def test_background_work_finds_the_message_that_another_profiles_copy_got(start):
    hermes, context = start(SETTINGS), copy_context()
    theirs = ContextVar(origins._MESSAGE.name)
    context.run(theirs.set, ("8", ("telegram", "dm", "8", "", "", "8")))
    assert context.run(in_background, hermes, "8") == {OTHERS}


def test_a_job_keeps_the_parts_of_its_maker(start, tmp_path):
    hermes = start(SETTINGS)
    (tmp_path / "cron").mkdir()
    (tmp_path / "cron" / "jobs.json").write_text('[{"id": "owner"}, {"id": "group"}]')
    for job, caller in {"owner": OWNER, "group": IN_GROUP}.items():
        call = {"tool_name": "cronjob", "args": {"action": "create"}, "result": {"job_id": job}}
        hermes.fire("post_tool_call", **call, **begin(hermes, caller, job))
    assert withheld(hermes, {"platform": "cron", "job": "group"}) == {GROUPS, CHAT}
    assert withheld(hermes, {"platform": "cron", "job": "owner"}) == set()
    begin(hermes, {**IN_GROUP, "user": "8"}, "guest")
    allowed = {
        (turn, job)
        for turn in ("owner", "group", "guest")
        for job in ("owner", "group")
        if not hermes.refuses("cronjob", {"action": "run", "job_id": job}, turn_id=turn)
    }
    assert allowed == {("owner", "owner"), ("owner", "group"), ("group", "group")}


def test_a_job_hands_its_own_part_on(start):
    hermes = start({"disabled_tools": {"cron/job/a": [CHAT]}})
    call = {"tool_name": "cronjob", "args": {"action": "create"}, "result": {"job_id": "b"}}
    hermes.fire("post_tool_call", **call, **begin(hermes, {"platform": "cron", "job": "a"}))
    assert withheld(hermes, {"platform": "cron", "job": "b"}) == {CHAT}


def test_commands_that_start_other_work_are_refused_under_a_part(start):
    denials = {"telegram": [CHAT], "telegram/others": [OTHERS], "telegram/groups": []}
    hermes = start({**SETTINGS, "disabled_tools": denials})
    callers = (OWNER, IN_GROUP, GUEST, IN_TOPIC)
    assert [dispatch(hermes, each, "/kanban") for each in callers] == [False, False, True, True]
    assert not dispatch(hermes, GUEST, "/status")


@pytest.mark.parametrize("theirs", [SETTINGS, {"allowed_tools": {"telegram": []}}])
def test_a_routed_chats_commands_follow_its_profile(start, tmp_path, theirs):
    hermes = start({})
    (tmp_path / "profiles" / "club").mkdir(parents=True)
    hermes.profiles[tmp_path / "profiles" / "club"] = config_with(theirs)
    assert dispatch(hermes, IN_GROUP, "/kanban", profile="club")
    assert not dispatch(hermes, IN_GROUP, "/kanban")
    assert not dispatch(hermes, IN_GROUP, "/kanban", profile="gone")


def test_a_parts_request_is_not_noted_as_its_platforms(start, tmp_path):
    hermes, note = start(SETTINGS), tmp_path / "toolboard" / "requests" / "telegram.json"
    withheld(hermes, GUEST)
    assert not note.exists()
    withheld(hermes, OWNER)
    whole = note.read_text()
    withheld(hermes, IN_GROUP)
    assert note.read_text() == whole
