"""The panel's backend tells its own plugin from the gateway's."""

import json
import re
import subprocess
import time

import pytest

from home import PROOF, isolation
from mock_server import PATIENCE_SECONDS


@pytest.fixture
def ask(home):
    if not isolation():
        pytest.skip("needs unshare")
    with subprocess.Popen(
        [*isolation(), home.env["HERMES_PYTHON"], PROOF / "serve.py"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        # No mock Telegram runs here.
        env={**home.env, "TELEGRAM_BOT_TOKEN": ""},
        cwd=home.folder,
    ) as relay:

        def send(action, **given):
            print(
                json.dumps({"id": 1, "action": action, "with": given}), file=relay.stdin, flush=True
            )
            return json.loads(relay.stdout.readline())["result"]

        yield send


def wait_for_gateway(home):
    state = home.path / "gateway_state.json"
    for _ in range(PATIENCE_SECONDS * 10):
        if state.exists() and json.loads(state.read_bytes())["gateway_state"] == "running":
            return
        time.sleep(0.1)
    pytest.fail("The gateway did not start")


def test_the_backend_has_the_plugin_and_an_older_gateway_does_not(home, ask):
    ask("start_gateway")
    wait_for_gateway(home)
    home.toolboard("plugin install")
    ask("start_backend")
    panel = (home.path / "plugins/toolboard/desktop/plugin.js").read_text("utf-8")
    version = re.findall(r"/place\?version=(\w+)", panel)[0]
    greeting = ask("call_route", path=f"/place?version={version}")["answer"]
    load = {"version": version, "configId": greeting["configId"], "call": "load", "argument": {}}
    plugin = ask("call_route", path="/call", method="POST", body=load)["answer"]["plugin"]
    assert [warning["id"] for warning in plugin["warnings"]] == ["gap.gateway"]
