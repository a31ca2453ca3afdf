import os
import time
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from api_server import create_app, restart
from dashboard.host import replace

OLD, NEW = "toolsets: [web]\n", "toolsets: [file]\n"
EMPTY_QUERY = {"texts": [], "words": [], "programs": {}, "files": {}, "packages": []}


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(), base_url="http://localhost/api/plugins/toolboard")


@pytest.fixture
def home(client, tmp_path, monkeypatch):
    for folder in (tmp_path, tmp_path / "profiles" / "work"):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "config.yaml").write_bytes(OLD.encode())
    monkeypatch.setenv("HERMES_HOME", str(tmp_path))
    monkeypatch.setenv("HERMES_MANAGED_DIR", str(tmp_path / "managed"))
    restart()
    return tmp_path


def site(client, profile=""):
    found = client.get("/place", params={"profile": profile}).json()
    path, machine = found["place"]["configPath"], found["machine"]
    return {"profile": profile, "expectedPath": path, "expectedMachine": machine}


def save(client, params, **changed):
    revision = client.get("/config", params=params).json()["revision"]
    body = {"text": NEW, "baseRevision": revision}
    return client.put("/config", params={**params, **changed}, json=body)


def texts(home):
    return [(folder / "config.yaml").read_text() for folder in (home, home / "profiles" / "work")]


def variables(client, profile, *names):
    query = {**EMPTY_QUERY, "variables": names}
    answer = client.post("/surroundings", params=site(client, profile), json=query)
    assert "planted" not in answer.text
    return answer.json()["variables"]


@pytest.mark.parametrize(
    ("launched_in", "profile", "expected"),
    [
        ("", "", [NEW, OLD]),
        ("", "work", [OLD, NEW]),
        ("profiles/work", "", [OLD, NEW]),
        ("profiles/work", "default", [NEW, OLD]),
    ],
)
def test_a_save_goes_to_the_requests_profile(
    client, home, monkeypatch, launched_in, profile, expected
):
    monkeypatch.setenv("HERMES_HOME", str(home / launched_in))
    assert save(client, site(client, profile)).json() == {"kind": "done"}
    assert texts(home) == expected


@pytest.mark.parametrize("profile", ["absent", "..", "work/.."])
def test_an_unknown_profile_is_not_taken_for_the_default(client, home, profile):
    assert client.get("/place", params={"profile": profile}).status_code == 400


@pytest.mark.parametrize("change", [{"profile": "work"}, {"expectedMachine": "another"}])
def test_a_save_meant_for_another_config_is_refused_though_the_texts_are_equal(
    client, home, change
):
    assert save(client, site(client), **change).status_code == 409
    assert texts(home) == [OLD, OLD]


def test_managed_mode_by_variable_refuses_a_save(client, home, monkeypatch):
    monkeypatch.setenv("HERMES_MANAGED", "nixos")
    refusal = save(client, site(client)).json()
    assert refusal["message"]["values"]["cause"]["id"] == "host.cause.managed"
    assert texts(home) == [OLD, OLD]


@pytest.mark.skipif(os.name == "nt" or os.getuid() != 0, reason="only root can give a file away")
def test_a_save_keeps_the_owner(client, home):
    os.chown(home / "config.yaml", 1234, 5678)
    assert save(client, site(client)).json() == {"kind": "done"}
    stats = (home / "config.yaml").stat()
    assert (stats.st_uid, stats.st_gid) == (1234, 5678)


def test_a_save_waits_for_a_live_lock_and_sweeps_an_abandoned_one(home, monkeypatch):
    live, abandoned = (home / f".toolboard-{os.getpid()}-{name}.tmp" for name in "ab")
    live.touch()
    abandoned.touch()
    os.utime(abandoned, (0, 0))
    seen = []

    def release(_seconds):
        seen.append(texts(home)[0])
        live.unlink()

    clock = SimpleNamespace(sleep=release, time=time.time, monotonic=time.monotonic)
    monkeypatch.setattr(replace, "time", clock)
    assert replace.replace_file(home / "config.yaml", NEW.encode()) == "replaced"
    assert (seen, texts(home)[0], list(home.glob(".*"))) == ([OLD], NEW, [])


def test_one_profiles_secret_does_not_count_for_another(client, home, monkeypatch):
    (home / ".env").write_text("HASS_TOKEN=planted\n")
    monkeypatch.setenv("HASS_TOKEN", "planted")
    monkeypatch.setenv("XAI_API_KEY", "planted")
    restart()
    assert list(variables(client, "", "HASS_TOKEN", "XAI_API_KEY")) == ["HASS_TOKEN", "XAI_API_KEY"]
    assert list(variables(client, "work", "HASS_TOKEN", "XAI_API_KEY")) == ["XAI_API_KEY"]


@pytest.mark.parametrize("profile", ["", "work"])
@pytest.mark.parametrize("file", [".env", ".op.env", "managed/.env"])
def test_a_secret_deleted_from_its_file_is_no_longer_set(client, home, monkeypatch, file, profile):
    (home / file).parent.mkdir(exist_ok=True)
    (home / file).write_text("HASS_TOKEN=planted\n")
    monkeypatch.setenv("HASS_TOKEN", "planted")
    restart()
    (home / file).write_text("")
    assert variables(client, profile, "HASS_TOKEN") == {}


def test_a_secret_that_hermes_loaded_after_its_start_counts_only_by_its_file(
    client, home, monkeypatch
):
    monkeypatch.setenv("HASS_TOKEN", "planted")
    assert variables(client, "", "HASS_TOKEN") == {}
