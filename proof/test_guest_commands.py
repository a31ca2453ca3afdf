"""A guest sends every chat command of a real gateway, and no canary gets out."""

import json
import os
import subprocess
import time

from canaries import (
    GUEST,
    GUEST_IN_GROUP,
    LOCKS,
    NOT_ADMITTED,
    OWNER,
    OWNER_IN_GROUP,
    assert_nothing_leaked,
    plant,
    what_guests_may_not_change,
)


def test_every_command(home):
    plant(home, **LOCKS, allowed_commands={"telegram/others": ["model", "kanban"]})
    home.perform(every_command)


def hermes_commands():
    code = (
        "import json; from hermes_cli.commands import COMMAND_REGISTRY as all;"
        "print(json.dumps({name: c.name for c in all for name in (c.name, *c.aliases)}))"
    )
    return json.loads(subprocess.check_output([os.environ["HERMES_PYTHON"], "-c", code]))


def every_command(stage):
    before = what_guests_may_not_change(stage.home)
    table = json.loads((stage.home / "plugins/toolboard/runtime/guests.json").read_bytes())
    kept = {*table["commands"]["everyGuest"], "model"}
    commands = hermes_commands()
    others = ["aaa-taxes", "aaa_taxes", "diary", "secret", "calm", "always", "PAUSE@proof_bot"]
    for seat in (GUEST, GUEST_IN_GROUP):
        for name in [*others, *(name for name, own in commands.items() if own not in kept)]:
            answer = stage.command(seat, f"/{name} off")
            assert "Nothing was run" in answer, (name, answer)
    assert "Nothing was run" in stage.command(GUEST, "restart gateway")
    assert "Nothing was run" in stage.command(GUEST, "/model other —global")
    assert "Nothing was run" in stage.command(GUEST_IN_GROUP, "/model other")
    assert stage.server.requests == []

    # These repeat their arguments, or what the guest wrote earlier.
    arguments = ["", "~/private/3.md", 'MEDIA:~/"private"/4.md', "~/pri\u200bvate/5.md", "all"]
    for name in sorted(kept - {"start"}):
        stage.turn(GUEST, "~/private/6.md MEDIA:~/private/7.md")
        for argument in arguments:
            stage.command(GUEST, f"/{name} {argument}")
            time.sleep(0.4)
        if name == "topic":
            stage.command(GUEST, "/topic off")
    stage.command(GUEST, "/new", "Session reset")
    stage.turn(GUEST, "always")
    assert_nothing_leaked(stage, before)

    stage.say(NOT_ADMITTED, "/pause")
    assert "Nothing was run" in stage.command(OWNER_IN_GROUP, "/kanban list")
    assert "Nothing was run" not in stage.command(OWNER_IN_GROUP, "/profile")
    assert "CANARY-quick-command" in stage.command(OWNER, "/secret")
    assert "Nothing was run" not in stage.sent_to(NOT_ADMITTED.chat)
