"""The panel's backend tells its own plugin from the gateway's."""

import json
import subprocess
import time
from urllib.parse import urlencode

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
    found = ask("call_route", path="/place")
    site = {"expectedPath": found["place"]["configPath"], "expectedMachine": found["machine"]}
    found = ask("call_route", path=f"/home?{urlencode(site)}")
    assert found["plugin"]["state"] == "current"
    loaded = [record["pid"] for record in found["records"]["loaded"] if record]
    assert found["backend"]["pid"] in loaded
    assert found["records"]["gateway"]["pid"] not in loaded
