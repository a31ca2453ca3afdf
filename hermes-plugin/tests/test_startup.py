import json
import os
import stat
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from fake_hermes import STATIC, config_with
from runtime import loaded
from runtime.plugin import register

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and signals")


def test_custom_toolsets_exist_until_the_plugin_unloads(hermes):
    hermes.config = {"custom_toolsets": {"research": ["web", "later"], "later": [], 7: ["file"]}}
    hermes.memo["research"] = []
    register(hermes)
    added = {name: ts["includes"] for name, ts in hermes.static.items() if name not in STATIC}
    assert added == {"research": ["web", "later"], "later": [], "7": ["file"]}
    assert hermes.memo == {}
    hermes.fire("unload")
    assert hermes.static == STATIC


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


def test_denials_hold_when_custom_toolsets_cannot_be_registered(hermes, caplog):
    denying = config_with({"disabled_tools": {"all": ["process"]}})
    hermes.config = {**denying, "custom_toolsets": {"mine": ["web"]}}
    del hermes.modules["toolsets"].create_custom_toolset
    register(hermes)
    assert hermes.refuses("process")
    assert "start-up step failed" in caplog.text


def test_loading_leaves_a_record_until_the_plugin_unloads(start, tmp_path):
    hermes = start({})
    path = tmp_path / "toolboard" / "loaded" / f"{os.getpid()}.json"
    record = json.loads(path.read_text())
    manifest = yaml.safe_load((Path(__file__).parents[1] / "plugin.yaml").read_text())
    assert datetime.fromisoformat(record.pop("startedAt")).tzinfo
    if sys.platform == "linux":
        assert record.pop("start_time") == int(Path("/proc/self/stat").read_text().split()[21])
    assert record.pop("customToolsets") == {}
    assert record == {"format": 1, "pid": os.getpid(), "version": manifest["version"]}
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
    monkeypatch.setattr(loaded, "MAX_RECORDS", 1)
    older = tmp_path / "toolboard" / "loaded" / f"{os.getppid()}.json"
    older.parent.mkdir(parents=True)
    older.write_text("{}")
    os.utime(older, (1, 1))
    loaded.record_loaded(tmp_path, {})
    assert [path.stem for path in older.parent.iterdir()] == [str(os.getpid())]


def test_a_home_that_cannot_be_written_does_not_stop_enforcement(start, tmp_path, caplog):
    (tmp_path / "toolboard").write_text("in the way")
    assert start({"disabled_tools": {"all": ["process"]}}).refuses("process")
    assert "cannot record" in caplog.text
