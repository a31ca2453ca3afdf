"""The note that a gateway leaves of its access settings."""

import json
import os
import sys

import pytest

from runtime.gateway_note import MAX_NOTES, leave_note

TOKEN = "1:invented-token-that-opens-nothing"


@pytest.fixture
def notes(hermes, tmp_path, monkeypatch):
    """Starts the plugin in a process with these arguments, variables and config."""

    def start(arguments, variables=None, config=None):
        monkeypatch.setattr(sys, "argv", ["hermes", *arguments.split()])
        monkeypatch.setattr(os, "environ", {"TELEGRAM_BOT_TOKEN": TOKEN, **(variables or {})})
        hermes.modules["hermes_cli.config"].read_raw_config = lambda: config or {}
        leave_note(hermes)
        return [json.loads(path.read_text()) for path in tmp_path.glob("toolboard/gateways/*")]

    return start


def test_holds_ids_and_flags_and_no_secret(notes):
    variables = {
        "TELEGRAM_ALLOW_ALL_USERS": "true",
        "SLACK_ALLOWED_USERS": f"U1,{TOKEN}",
        "MATRIX_ALLOWED_USERS": "@ann:example.orgMATRIX_PASSWORD=short",
        "OTHER": "private",
    }
    config = {
        "discord": {"token": TOKEN, "allow_from": [411000000000000001], "allow_all_users": False},
        "platforms": {"line": {"extra": {"allowed_users": [TOKEN], "admins": [{"key": TOKEN}]}}},
    }
    [note] = notes("gateway run", variables, config)
    assert note["variables"] == {
        "TELEGRAM_ALLOW_ALL_USERS": "true",
        "SLACK_ALLOWED_USERS": None,
        "MATRIX_ALLOWED_USERS": None,
    }
    assert note["settings"] == {
        "discord.allow_from": ["411000000000000001"],
        "discord.allow_all_users": False,
        "platforms.line.extra.allowed_users": None,
    }
    assert TOKEN not in json.dumps(note)


def test_names_the_keys_that_are_set_without_their_values(notes):
    variables = {
        "HASS_TOKEN": "invented",
        "HASS_URL": "http://invented",
        "FAL_KEY": " ",
        "LANG": "C",
    }
    [note] = notes("gateway run", variables)
    assert note["keysSet"] == ["HASS_TOKEN", "HASS_URL", "TELEGRAM_BOT_TOKEN"]
    assert "invented" not in json.dumps(note)


def test_holds_the_path_on_which_the_gateway_finds_programs(notes):
    [note] = notes("gateway run", {"PATH": "/opt/service/bin"})
    assert note["path"] == "/opt/service/bin"


def test_follows_what_hermes_takes_from_an_edited_env_file(notes, hermes, tmp_path):
    notes("gateway run")
    (tmp_path / ".env").write_text("TELEGRAM_ALLOW_ALL_USERS=true\n")
    os.environ["TELEGRAM_ALLOW_ALL_USERS"] = "true"
    assert hermes.fire("pre_llm_call") == [None]
    [note] = notes("chat")
    assert note["variables"] == {"TELEGRAM_ALLOW_ALL_USERS": "true"}


def test_a_chat_in_the_terminal_leaves_none(notes):
    assert notes("chat") == []


def test_goes_when_the_plugin_is_unloaded(notes, hermes):
    assert len(notes("gateway run")) == 1
    hermes.fire("unload")
    assert notes("chat") == []


def test_notes_of_killed_gateways_do_not_pile_up(notes, tmp_path):
    folder = tmp_path / "toolboard" / "gateways"
    folder.mkdir(parents=True)
    for number in range(2 * MAX_NOTES):
        (folder / f"{number}-0.json").write_text("{}")
        os.utime(folder / f"{number}-0.json", (number, number))
    left = notes("gateway run")
    assert len(left) == MAX_NOTES
    assert [note["pid"] for note in left if note] == [os.getpid()]
