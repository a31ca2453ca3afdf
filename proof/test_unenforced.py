"""Where the plugin does not hold, Toolboard says so, and gives nobody a tool unasked."""

import shutil

import pytest

from calls import REFUSAL, write

DENY = "disable write_file --platform telegram --install-plugin"
WIDEN = "enable read_file --platform telegram --install-plugin"


def test_a_gateway_that_started_before_the_install(home):
    home.configure(platform_toolsets={"telegram": ["todo"], "api_server": ["file"]})
    commands = [WIDEN, "disable write_file --platform api_server --install-plugin", WIDEN, "list"]
    scripts = {name: [write(home.folder / name)] for name in ("telegram", "api_server")}
    seen, (refused, saved, refused_again, listed) = home.converse_after(commands, scripts)
    for answer in (refused, refused_again, saved):
        assert "hermes gateway restart" in str(answer)
    assert seen["telegram"].offered == {"todo"}
    assert (home.folder / "api_server").exists()
    assert listed["surfaces"]["api_server"]["unenforced"] == ["write_file"]
    assert seen["api_server"].offered == set(listed["surfaces"]["api_server"]["offered"])


def test_a_gateway_that_has_loaded_it_takes_a_wider_list(home):
    home.configure(platform_toolsets={"telegram": ["todo"]})
    home.toolboard("plugin install")
    script = {"telegram": [write(home.folder / "out")]}
    seen, (saved, listed) = home.converse_after([WIDEN, "list"], script)
    assert saved["status"] == "saved"
    assert seen["telegram"].offered == {"todo", "read_file"}
    assert REFUSAL in seen["telegram"].results[0]
    assert listed["surfaces"]["telegram"]["unenforced"] == []


@pytest.mark.parametrize("installed_before", [True, False])
def test_a_profile_that_the_default_profiles_gateway_serves(home, installed_before):
    work = home.path / "profiles" / "work"
    work.mkdir(parents=True)
    home.configure(platform_toolsets={"telegram": ["file"]}, platforms={})
    shutil.copy(home.path / "config.yaml", work)
    home.configure(
        platforms={"telegram": {"extra": {"base_url": f"{home.url}/bot"}}},
        multiplex_profiles=True,
        profile_routes=[{"name": "work", "platform": "telegram", "profile": "work"}],
    )
    (home.path / ".env").write_text(
        "".join(f"{k}={v}\n" for k, v in home.env.items() if "TELE" in k)
    )
    (work / ".env").write_text(f"TELEGRAM_ALLOWED_USERS={home.env['TELEGRAM_ALLOWED_USERS']}\n")
    # That the gateway has the default profile's copy says nothing about this one's.
    home.toolboard("plugin install")
    if installed_before:
        home.toolboard("plugin install --profile work")
    commands = [f"{DENY} --profile work", "list --profile work"]
    _, (_, listed) = home.converse_after(commands, {"telegram": [write(home.folder / "out")]})
    assert (home.folder / "out").exists() != installed_before
    assert listed["surfaces"]["telegram"]["unenforced"] == (
        [] if installed_before else ["write_file"]
    )


@pytest.mark.parametrize(
    ("file", "text"),
    [(".env", "HERMES_SAFE_MODE=1\n"), ("plugins/toolboard/runtime/call_guard.py", "")],
)
def test_a_plugin_that_hermes_does_not_load(home, file, text):
    home.disable("write_file --platform cli")
    (home.path / file).write_text(text)
    home.converse({"cli": [write(home.folder / "out")]})
    assert (home.folder / "out").exists()
    shown = home.shown()["cli"]
    assert shown["unenforced"] == ["write_file"]
    assert "write_file" in shown["allowed"]


def test_a_custom_toolset_that_is_edited_while_the_gateway_runs(home):
    home.configure(
        custom_toolsets={"ops": ["file", "todo"]},
        platform_toolsets={"telegram": ["ops"], "api_server": ["ops"]},
    )
    home.toolboard("plugin install")
    script = {"telegram": [write(home.folder / "out")]}
    seen, (listed,) = home.converse_after(["list"], script, custom_toolsets={"ops": ["todo"]})
    assert (home.folder / "out").exists()
    assert "write_file" in listed["surfaces"]["telegram"]["unenforced"]
    assert seen["telegram"].offered == set(listed["surfaces"]["telegram"]["offered"])
    # Not on Telegram, where a restarted gateway first resumes the turn that was cut off.
    assert home.converse({"api_server": []})["api_server"].offered == {"todo"}
