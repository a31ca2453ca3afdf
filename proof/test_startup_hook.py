"""A gateway does not start on a broken config while the last good settings held any limit."""

import json
import shutil

import pytest

from test_installer import repository

BROKEN = "plugins: [\n"
LOCK = "lock --platform telegram --install-plugin"
NOTE = "hooks/toolboard/has-limits"
STOPPED = "exit 78"


@pytest.fixture
def home(home):
    """With a broken config.yaml, only this older file still points Telegram at the mock server."""
    platforms = home.config()["platforms"]
    (home.path / "gateway.json").write_text(json.dumps({"platforms": platforms}))
    return home


def start_on(home, text, profile=None):
    """Starts the gateway while a config holds that text, and then puts the config back."""
    config = (profile or home.path) / "config.yaml"
    before = config.read_text()
    config.write_text(text)
    try:
        return home.start_gateway()
    finally:
        config.write_text(before)


def test_a_saved_lock_stops_it_until_the_lock_is_lifted(home, capfd):
    home.toolboard(LOCK)
    assert start_on(home, BROKEN) == STOPPED
    assert "Toolboard stopped the gateway" in capfd.readouterr().err
    assert "Toolboard stopped the gateway" in (home.path / "logs/errors.log").read_text()
    assert start_on(home, "") == STOPPED
    assert home.start_gateway() == "polls"
    home.toolboard("unlock --platform telegram")
    assert start_on(home, BROKEN) == "polls"


def test_a_tool_that_is_off_for_a_whole_platform_stops_it_too(home):
    home.disable("write_file --platform telegram")
    assert start_on(home, BROKEN) == STOPPED
    home.toolboard("enable write_file --platform telegram")
    assert start_on(home, BROKEN) == "polls"


def test_hermes_installer_a_hand_edit_and_hermes_remove(home):
    home.hermes(
        "plugins", "install", f"{repository(home.folder / 'git')}#hermes-plugin", "--enable"
    )
    plugins = home.config()["plugins"]
    lock = {"toolboard": {"settings": {"allowed_tools": {"telegram/others": ["todo"]}}}}
    home.converse_after([], {"telegram": []}, plugins={**plugins, "entries": lock})
    assert start_on(home, BROKEN) == STOPPED

    home.hermes("plugins", "remove", "toolboard")
    assert start_on(home, BROKEN) == "polls"
    assert not (home.path / "hooks/toolboard").exists()


def test_a_plugin_that_the_user_disabled_stops_nothing(home):
    home.toolboard(LOCK)
    home.hermes("plugins", "disable", "toolboard")
    assert home.start_gateway() == "polls"
    assert not (home.path / NOTE).exists()


def test_an_imported_profile_gets_the_hook_back_at_its_first_start(home):
    home.toolboard(LOCK)
    archive = str(home.folder / "profile.tar.gz")
    home.hermes("profile", "export", "default", "--output", archive)
    home.hermes("profile", "import", archive, "--name", "moved")
    moved = home.path / "profiles/moved"
    shutil.copy(home.path / "gateway.json", moved)
    home.path, home.env["HERMES_HOME"] = moved, str(moved)
    assert home.start_gateway() == "polls"
    assert start_on(home, BROKEN) == STOPPED


def test_a_gateway_that_serves_a_profile_with_limits(home):
    work = home.path / "profiles/work"
    work.mkdir(parents=True)
    (work / "config.yaml").write_text("{}\n")
    home.toolboard(f"{LOCK} --profile work")
    assert start_on(home, BROKEN, work) == "polls", "It does not serve that profile yet"

    route = {"name": "work", "platform": "telegram", "profile": "work"}
    home.configure(multiplex_profiles=True, profile_routes=[route])
    variables = "".join(f"{name}={text}\n" for name, text in home.env.items() if "TELE" in name)
    (home.path / ".env").write_text(variables)
    assert start_on(home, BROKEN, work) == STOPPED
    assert home.start_gateway() == "polls"
    assert start_on(home, BROKEN) == STOPPED
