"""The relay, with a small Node program in place of the board."""

import hashlib
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from api_server import SOURCE, end_boards, hermes_modules, mount

NODE = shutil.which("node")
BOARD = """
const [home, backend] = process.argv.slice(2);
const held = [];
console.log('A line from a wrapper around Node');
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const number = line.split(' ')[0];
  const { call, argument } = JSON.parse(line.slice(number.length));
  const { pid, env } = process;
  const answer = { pid, home, backend: JSON.parse(backend), env, argument };
  const reply = () => console.log(number, JSON.stringify({ answer }));
  if (call === 'crash') process.exit(1);
  while (call === 'hang');
  if (call === 'hold') return held.push(reply);
  answer.held = held.length;
  reply();
  if (call === 'release') held.splice(0).forEach((each) => each());
}).on('close', () => require('fs').writeFileSync(`${home}/ended-${process.pid}`, ''));
"""


def write_board(home, code=BOARD):
    folder = home / "plugins/toolboard/board"
    folder.mkdir(exist_ok=True)
    (folder / "main.cjs").write_bytes(code.encode())
    (folder / "files.sha256").write_text(f"{hashlib.sha256(code.encode()).hexdigest()}  main.cjs\n")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def home(tmp_path, monkeypatch):
    # Wine 8 lacks the system call behind the default way of copying.
    copy = tmp_path / "plugins/toolboard/dashboard"
    shutil.copytree(SOURCE / "dashboard", copy, copy_function=shutil.copyfile)
    (tmp_path / "profiles/work").mkdir(parents=True)
    write_board(tmp_path)
    monkeypatch.setenv("HERMES_HOME", str(tmp_path))
    for name, module in hermes_modules().items():
        monkeypatch.setitem(sys.modules, name, module)
    return tmp_path


class Backend:
    def __init__(self, client, module):
        self.client, self.module = client, module

    def post(self, call="echo", argument=None, **params):
        body = {"call": call, "argument": argument}
        return self.client.post("/api/plugins/toolboard/call", params=params, json=body)

    def ask(self, *request, **params):
        return self.post(*request, **params).json()["answer"]


@pytest.fixture
def start(home, request):
    def start_backend():
        app, module = mount(home / "plugins/toolboard")
        client = TestClient(app).__enter__()  # One event loop for all requests, as in Hermes.
        request.addfinalizer(lambda: client.__exit__(None, None, None))
        request.addfinalizer(lambda: end_boards(module))
        return Backend(client, module)

    return start_backend


def test_one_board_serves_each_home_and_starts_on_demand(home, start):
    backend = start()
    assert backend.module.relay.boards == {}
    own, default, work = (backend.ask(profile=name) for name in ("", "default", " Work"))
    assert own["pid"] == default["pid"] != work["pid"]
    assert [own["home"], work["home"]] == [str(home), str(home / "profiles/work")]
    assert work["backend"].items() >= {"pid": os.getpid(), "home": str(home)}.items()


def test_a_backend_started_in_a_profile_reaches_the_default_one(home, start, monkeypatch):
    monkeypatch.setenv("HERMES_HOME", str(home / "profiles/work"))
    backend = start()
    assert backend.ask()["home"] == str(home / "profiles/work")
    assert backend.ask(profile="default")["home"] == str(home)


@pytest.mark.parametrize("profile", ["absent", "..", "work/.."])
def test_an_unknown_profile_is_not_taken_for_the_default(start, profile):
    assert start().post(profile=profile).status_code == 400


def test_any_text_passes_both_ways(start):
    text = "two\nlines\r\u2028 ação 🙂" * 100_000
    assert start().ask("echo", text)["argument"] == text


def test_the_board_gets_only_the_variables_that_the_backend_started_with(home, start, monkeypatch):
    (home / ".env").write_text("FROM_FILE=planted\n")
    monkeypatch.setenv("FROM_FILE", "planted")
    monkeypatch.setenv("FROM_SHELL", "planted")
    backend = start()
    (home / ".env").write_text("")
    monkeypatch.setenv("FROM_LATER", "planted")
    assert [name for name in backend.ask()["env"] if name.startswith("FROM_")] == ["FROM_SHELL"]


def test_a_waiting_call_holds_up_no_other(start):
    backend = start()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(backend.ask, "hold", "slow")
        wait_for(lambda: backend.ask()["held"] == 1)
        backend.ask("release")
        assert waiting.result()["argument"] == "slow"


@pytest.mark.parametrize(
    ("call", "seconds", "outage"), [("crash", 60, "crashed"), ("hang", 0.2, "hung")]
)
def test_a_board_that_fails_is_reported_and_replaced(start, call, seconds, outage):
    backend = start()
    first = backend.ask()["pid"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(backend.post, "hold")
        wait_for(lambda: backend.ask()["held"] == 1)
        assert backend.post(call, seconds=seconds).json() == {"outage": outage}
        assert waiting.result().json() == {"outage": "crashed"}
    assert backend.ask()["pid"] != first


def test_an_idle_board_ends(home, start):
    backend = start()
    backend.module.IDLE_SECONDS = 0.05
    first = backend.ask()["pid"]
    wait_for((home / f"ended-{first}").exists)
    assert backend.ask()["pid"] != first


def test_an_updated_board_takes_over_without_a_restart(home, start):
    backend = start()
    first = backend.ask()["pid"]
    write_board(home, f"{BOARD}// Newer\n")
    assert backend.ask()["pid"] != first
    wait_for((home / f"ended-{first}").exists)


@pytest.mark.parametrize("name", ["main.cjs", "files.sha256"])
@pytest.mark.parametrize("damage", [os.remove, lambda path: path.write_text("process.exit()")])
def test_a_damaged_board_is_not_run_until_it_is_repaired(home, start, name, damage):
    damage(home / "plugins/toolboard/board" / name)
    backend = start()
    assert backend.post().json() == {"outage": "no-board"}
    write_board(home)
    assert backend.ask()["home"] == str(home)


@pytest.mark.skipif(os.name == "nt", reason="uses a shell script")
def test_hermes_own_node_comes_before_the_one_on_path(home, start, monkeypatch):
    with_path = start()
    monkeypatch.setenv("PATH", str(home / "nothing"))
    without_path = start()
    assert without_path.post().json() == {"outage": "no-node"}

    own = home / "node/bin/node"
    own.parent.mkdir(parents=True)
    own.write_text(f'#!/bin/sh\nOWN_NODE=yes exec "{NODE}" "$@"\n')
    own.chmod(0o755)
    for backend in (with_path, without_path):
        assert backend.ask(profile="work")["env"]["OWN_NODE"] == "yes"
