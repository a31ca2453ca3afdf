"""Access follows the running gateway, also where its settings are in no file of the home."""

import json
import os
import shutil
import subprocess

from home import PROOF
from mock_server import TELEGRAM_USER
from stage import Seat

STRANGER = 990001


def toolboard_outside(home, command):
    """Runs a command with none of the gateway's variables, as in the user's own shell."""
    env = {name: home.env[name] for name in ("PATH", "HOME", "HERMES_HOME")}
    program = ["node", str(PROOF.parent / "bin" / "toolboard.js"), *command.split(), "--json"]
    done = subprocess.run(program, env=env, capture_output=True, check=False)
    return done.returncode, json.loads(done.stdout)


def let_a_stranger_write(home):
    """The gateway has process ids of its own, as in a container, and leaves its records behind."""
    home.env["TELEGRAM_ALLOW_ALL_USERS"] = "true"
    steps = [("say", STRANGER, STRANGER, None, "proof-script-stranger")]
    assert "terminal" in home.chat(steps, {"stranger": []})[0]["stranger"].offered


def who_on(answer, column):
    return {row["who"] for row in answer["entries"] if row["column"] == column}


def unenforced_on_telegram(home):
    return toolboard_outside(home, "list")[1]["surfaces"]["telegram"]["unenforced"]


def test_a_flag_that_only_the_service_sets(home):
    (home.path / ".env").write_text(
        "".join(f"{name}={value}\n" for name, value in home.env.items() if "TELEGRAM_" in name)
    )
    home.disable("write_file --platform telegram")
    assert toolboard_outside(home, "audit")[0] == 0
    let_a_stranger_write(home)

    code, answer = toolboard_outside(home, "audit")
    assert (code, who_on(answer, "telegram")) == (1, {"anyone"})
    assert who_on(answer, "api_server") == {"secret"}
    assert unenforced_on_telegram(home) == []
    [note] = (home.path / "toolboard" / "gateways").iterdir()
    for name in ("TELEGRAM_BOT_TOKEN", "API_SERVER_KEY"):
        assert home.env[name] not in note.read_text()


def test_a_tools_key_that_only_the_service_sets(home):
    home.toolboard("plugin install")
    home.configure(platform_toolsets={"telegram": ["hermes-telegram"]})
    home.env["HASS_TOKEN"] = "invented-token-of-no-house"
    owner = int(home.env["TELEGRAM_ALLOWED_USERS"])
    steps = [("say", owner, owner, None, "proof-script-owner")]
    assert "ha_call_service" in home.chat(steps, {"owner": []})[0]["owner"].offered

    # Without the record of that request, only the gateway's note tells of the key.
    shutil.rmtree(home.path / "toolboard" / "requests")
    columns = toolboard_outside(home, "list")[1]["surfaces"]
    assert "ha_call_service" in columns["telegram"]["offered"]
    assert "ha_call_service" not in columns["cli"]["offered"]
    [note] = (home.path / "toolboard" / "gateways").iterdir()
    assert home.env["HASS_TOKEN"] not in note.read_text()


def play_a_program_on_the_services_path(stage):
    usual_path, programs = os.environ["PATH"], stage.user_folder / "service-bin"
    programs.mkdir()
    (programs / "uvx").write_text("#!/bin/sh\n")
    (programs / "uvx").chmod(0o755)
    os.environ["PATH"] = f"{programs}{os.pathsep}{usual_path}"
    stage.start()
    os.environ["PATH"] = usual_path

    columns = stage.toolboard("list")["surfaces"]
    assert "browser_exec" in columns["telegram"]["offered"]
    assert "browser_exec" not in columns["cli"]["offered"]
    owner = Seat(int(TELEGRAM_USER), int(TELEGRAM_USER))
    assert '"name": "browser_exec"' in stage.turn(owner).shown


def test_a_program_that_only_the_services_path_has(home):
    home.toolboard("plugin install")
    home.configure(platform_toolsets={"telegram": ["hermes-telegram"], "cli": ["hermes-cli"]})
    home.perform(play_a_program_on_the_services_path)


def test_a_flag_that_the_env_file_had_for_a_while(home):
    home.toolboard("plugin install")
    edited = home.folder / "edited.env"
    edited.write_text("TELEGRAM_ALLOW_ALL_USERS=true\n")
    owner = int(home.env["TELEGRAM_ALLOWED_USERS"])
    steps = [
        ("move", str(edited), ".env"),
        ("say", owner, owner, None, "proof-script-owner"),
        ("finished", "owner"),
        ("move", ".env", str(edited)),
        ("say", STRANGER, STRANGER, None, "proof-script-stranger"),
    ]
    assert "stranger" in home.chat(steps, {"owner": [], "stranger": []})[0]
    assert who_on(toolboard_outside(home, "audit")[1], "telegram") == {"anyone"}


def test_a_gateway_that_started_without_the_plugin(home):
    let_a_stranger_write(home)
    home.disable("write_file --platform telegram")

    code, answer = toolboard_outside(home, "audit")
    assert (code, who_on(answer, "telegram")) == (1, {"unknown"})
    assert unenforced_on_telegram(home) == ["write_file"]
