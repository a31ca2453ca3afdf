import pytest

from fake_gateway import (
    GUEST,
    GUEST_IN_GROUP,
    NOT_ADMITTED,
    OWNER,
    OWNER_IN_GROUP,
    SKILL,
    Seat,
    attached_to,
)
from fake_hermes import config_with
from runtime.guest_table import BUILT_IN_COMMANDS, COMMAND_ALIASES, COMMANDS

LOCKS = {"allowed_tools": {"telegram/others": [], "telegram/groups": []}}


def runs(gateway, seat, text):
    return "Nothing was run" not in gateway.say(seat, text)


def test_a_guest_keeps_only_the_commands_of_their_own_session(share):
    gateway = share(**LOCKS)
    names = [*BUILT_IN_COMMANDS, *COMMAND_ALIASES, "of-a-later-release", SKILL, "PAUSE@bot"]
    kept = {name for name in names if runs(gateway, GUEST, f"/{name} x")}
    assert {COMMAND_ALIASES.get(name, name) for name in kept} == COMMANDS["everyGuest"]
    assert {text.split()[0][1:] for text in gateway.handled} == kept - {"help"}


@pytest.mark.parametrize("seat", [OWNER, OWNER_IN_GROUP, Seat("7", "-1", topic="5")])
def test_an_owner_keeps_the_commands_but_those_that_start_work_beyond_a_lock(share, seat):
    gateway = share(allowed_tools={"telegram": []})
    refused = {name for name in BUILT_IN_COMMANDS if not runs(gateway, seat, f"/{name} x")}
    assert refused == COMMANDS["startWorkBeyondLock"]


def test_each_limited_column_must_name_a_further_command(share):
    named = {"telegram/others": ["/Model", "tasks", "kanban"], "telegram/groups": ["agents"]}
    gateway = share(**LOCKS, allowed_commands=named, disabled_tools={"telegram": ["terminal"]})
    texts = ("/model a/b", "/agents", "/kanban", "/model a --global", "/model a \u2014global")
    assert [text for text in texts if runs(gateway, GUEST, text)] == ["/model a/b", "/agents"]
    assert [text for text in texts if runs(gateway, GUEST_IN_GROUP, text)] == ["/agents"]
    assert gateway.handled[0] == "/model a/b --session"


def test_skills_are_named_and_loaded_only_with_skill_view(share):
    gateway = share(**LOCKS)
    assert gateway.say(GUEST, "/help").startswith("You can use: /background, /branch")
    assert not runs(gateway, GUEST, "/context all")
    assert gateway.handled == []
    gateway.hermes.config = config_with({"allowed_tools": {"telegram": ["skill_view"]}})
    assert runs(gateway, GUEST, f"/{SKILL}")
    assert runs(gateway, GUEST, "/context all")
    assert not runs(gateway, GUEST, "/no-skill")


def test_a_quick_command_is_judged_by_what_it_stands_for(share):
    gateway = share(**LOCKS, allowed_commands={"telegram/others": ["disk", "wide"]})
    gateway.config.quick_commands = {
        "s": {"type": "alias", "target": "/status"},
        "calm": {"type": "alias", "target": "pause"},
        "wide": {"type": "alias", "target": "/model a --global"},
        "disk": {"type": "exec", "command": "df"},
    }
    assert [name for name in ("s", "calm", "wide", "disk") if runs(gateway, GUEST, f"/{name}")] == [
        "s"
    ]


def test_a_sender_whom_hermes_does_not_admit_gets_no_answer_and_no_record(share, tmp_path):
    gateway = share(**LOCKS)
    for text in ("/pause", "/status", "/start allow abcdef", "@file:a"):
        gateway.say(Seat(NOT_ADMITTED, NOT_ADMITTED), text)
    assert gateway.flush() == []
    assert not (tmp_path / "toolboard" / "activity.jsonl").exists()


def test_a_commands_answer_attaches_nothing(share, user_folder):
    (user_folder / "secret.md").write_text("CANARY")
    gateway = share(**LOCKS)
    gateway.answer = "Undid: ~/secret.md"
    assert attached_to(gateway.say(OWNER, "/undo")) == ["CANARY"]
    for seat in (GUEST, OWNER_IN_GROUP):
        assert attached_to(gateway.say(seat, "/undo")) == []
    link = "https://example.com/a/-/no-such-folder/b"
    gateway.say(GUEST, f'/background ~/"secret".md {link} http://a/?b={user_folder}/secret.md')
    assert attached_to(gateway.handled[-1].replace('"', "")) == []
    assert link in gateway.handled[-1]


def test_a_guest_is_never_left_with_the_choice_always(share):
    gateway = share(**LOCKS)
    assert gateway.say(GUEST, "/new") == "Confirmed once."
    assert gateway.pending is None
    gateway.say(OWNER_IN_GROUP, "/new")
    assert gateway.pending
