import json
import os
import stat
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from fake_hermes import STATIC, chat_tool, config_with
from runtime import loaded
from runtime.plugin import register

MANIFEST = yaml.safe_load((Path(__file__).parents[1] / "hermes-plugin/plugin.yaml").read_text())
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and signals")


def custom_toolsets(hermes):
    return {name: each["includes"] for name, each in hermes.static.items() if name not in STATIC}


def reload(hermes, toolsets):
    hermes.config = {"custom_toolsets": toolsets}
    hermes.reload()


def test_custom_toolsets_have_their_members_until_the_plugin_unloads(hermes):
    hermes.config = {"custom_toolsets": {"research": ["web", "later"], "later": [], 7: ["file"]}}
    hermes.resolved["research"] = []
    register(hermes)
    assert custom_toolsets(hermes) == {"research": ["web", "later"], "later": [], "7": ["file"]}
    assert hermes.resolved == {}
    hermes.resolved["research"] = ["web_search"]
    hermes.fire("unload")
    assert custom_toolsets(hermes) == {"research": [], "later": [], "7": []}
    assert hermes.resolved == {}


def test_a_reload_defines_the_custom_toolsets_anew(hermes):
    reload(hermes, {"changed": ["web"], "deleted": ["web"]})
    reload(hermes, {"changed": ["file"]})
    assert custom_toolsets(hermes) == {"changed": ["file"], "deleted": []}


def test_a_name_that_another_plugin_took_meanwhile_stays_theirs(hermes, caplog):
    reload(hermes, {"mine": ["web"]})
    reload(hermes, {})
    hermes.static["mine"]["tools"] = ["their_tool"]
    reload(hermes, {"mine": ["terminal"]})
    assert custom_toolsets(hermes) == {"mine": []}
    assert "another toolset's name" in caplog.text


@pytest.mark.parametrize(
    "entries",
    [
        {"web": ["terminal"]},
        {"all": ["terminal"]},
        {"notes": ["terminal"]},
        {"mcp-notes": ["terminal"]},
        {"mine": "terminal"},
        {"mine": None},
        {"mine": [["terminal"]]},
        ["mine"],
    ],
)
def test_a_clashing_or_malformed_custom_toolset_is_skipped(hermes, caplog, entries):
    hermes.config = {"custom_toolsets": entries, "mcp_servers": {"notes": {}}}
    register(hermes)
    assert hermes.static == STATIC
    [line] = caplog.messages
    assert line.endswith("skipped")


@pytest.mark.parametrize("module", [None, object()])
def test_without_hermes_toolsets_only_custom_ones_stop(
    hermes, monkeypatch, tmp_path, caplog, module
):
    denying = config_with({"disabled_toolsets": {"all": ["yuanbao"]}})
    hermes.config = {**denying, "custom_toolsets": {"mine": ["web"]}}
    monkeypatch.setitem(sys.modules, "toolsets", module)
    register(hermes)
    assert hermes.withheld("cli") == {"yb_send_dm"}
    assert "custom_toolsets cannot work" in caplog.text
    [record] = (tmp_path / "toolboard" / "loaded").iterdir()
    assert json.loads(record.read_text())["customToolsetsFail"] is True


def test_an_isolated_plugin_filters_without_next_call_or_a_registry(hermes):
    hermes.config = config_with({"disabled_toolsets": {"cli": ["file", "mcp-my-notes"]}})
    hermes.config["plugins"]["isolation"] = "host"
    hermes.registered = {}
    register(hermes)
    tools = [chat_tool(name) for name in ("todo", "write_file", "mcp__my_notes__add")]
    answers = hermes.fire("llm_request", request={"tools": tools}, platform="cli")
    assert answers == [{"request": {"tools": tools[:1]}}]


def test_custom_toolsets_use_the_module_where_hermes_1_0_3_keeps_it(hermes, monkeypatch):
    monkeypatch.setitem(sys.modules, "tools.toolsets", hermes.modules["toolsets"])
    monkeypatch.setitem(sys.modules, "toolsets", None)
    hermes.config = {"custom_toolsets": {"mine": ["web"]}}
    register(hermes)
    assert custom_toolsets(hermes) == {"mine": ["web"]}
    hermes.fire("unload")
    assert custom_toolsets(hermes) == {"mine": []}


def test_the_manifest_declares_all_that_is_registered(hermes):
    hermes.config = {"plugins": {"isolation": "host"}}
    register(hermes)
    declared = {*MANIFEST["provides_hooks"], *MANIFEST["provides_middleware"]}
    assert hermes.callbacks.keys() - {"unload"} == declared


def start_tick(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[19])


def test_loading_leaves_a_record_until_the_plugin_unloads(start, tmp_path):
    hermes = start({})
    path = tmp_path / "toolboard" / "loaded" / f"{os.getpid()}.json"
    record = json.loads(path.read_text())
    assert datetime.fromisoformat(record.pop("startedAt")).tzinfo
    if sys.platform == "linux":
        latest = record.pop("start_time")["atMost"]
        time.sleep(0.03)
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as later:
            assert start_tick(os.getpid()) <= latest < start_tick(later.pid)
    assert record.pop("customToolsets") == {}
    assert record == {"format": 1, "pid": os.getpid(), "version": MANIFEST["version"]}
    assert (tmp_path / "toolboard" / ".gitignore").read_text() == "*\n"
    hermes.fire("unload")
    assert not path.exists()


@posix_only
def test_the_folder_is_private_and_dead_records_go(tmp_path):
    loaded.record_loaded(tmp_path, {})
    assert stat.S_IMODE((tmp_path / "toolboard").stat().st_mode) == 0o700
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    folder = tmp_path / "toolboard" / "loaded"
    for pid in (ended.pid, os.getppid(), 10**30):
        (folder / f"{pid}.json").write_text("{}")
    loaded.record_loaded(tmp_path, {})
    assert {int(path.stem) for path in folder.iterdir()} == {os.getpid(), os.getppid()}


def test_the_oldest_records_go_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(loaded, "_may_be_running", lambda _: True)
    monkeypatch.setattr(loaded, "MAX_RECORDS", 1)
    older = tmp_path / "toolboard" / "loaded" / "1.json"
    older.parent.mkdir(parents=True)
    older.write_text("{}")
    os.utime(older, (1, 1))
    loaded.record_loaded(tmp_path, {})
    assert [path.stem for path in older.parent.iterdir()] == [str(os.getpid())]


def test_a_home_that_cannot_be_written_does_not_stop_enforcement(start, tmp_path, caplog):
    (tmp_path / "toolboard").write_text("in the way")
    assert start({"disabled_tools": {"all": ["process"]}}).refuses("process")
    assert "cannot record" in caplog.text
