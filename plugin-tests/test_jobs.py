import json

import pytest

from fake_hermes import config_with
from runtime import jobs

SETTINGS = {"disabled_tools": {"telegram": ["terminal"], "slack": ["web_extract"]}}
SHELL = {"terminal", "browser_exec"}


@pytest.fixture
def gateway(start, tmp_path):
    hermes = start(SETTINGS)
    for name in ("telegram", "slack", "cli"):
        hermes.fire("pre_llm_call", platform=name, turn_id=name)
    (tmp_path / "cron").mkdir()
    scheduled = [{"id": "a", "name": "Daily"}, {"id": "b"}, {"id": "scripted", "script": "x.sh"}]
    (tmp_path / "cron" / "jobs.json").write_text(json.dumps({"jobs": scheduled}))
    return hermes


def write(hermes, caller, job, action="create", tool="cronjob"):
    args = {"action": action, "job_id": job, "prompt": "Private words"}
    assert not hermes.refuses(tool, args, turn_id=caller)
    result = json.dumps({"job": {"job_id": job}})
    hermes.fire("post_tool_call", tool_name=tool, args=args, result=result, turn_id=caller)


def withheld_from(hermes, job):
    return hermes.withheld("cron", session_id=f"cron_{job}_20270101_090000")


@pytest.mark.parametrize("tool", ["cronjob", "cronjob_manage"])
def test_a_job_keeps_the_limits_of_all_who_wrote_it(gateway, tmp_path, tool):
    write(gateway, "telegram", "a", tool=tool)
    write(gateway, "cli", "b", tool=tool)
    assert withheld_from(gateway, "a") == SHELL
    assert withheld_from(gateway, "b") == set()
    write(gateway, "slack", "a", " Update ", tool)
    assert withheld_from(gateway, "a") == SHELL | {"web_extract"}
    [note] = (tmp_path / "toolboard" / "jobs").iterdir()
    assert json.loads(note.read_text()) == {
        "format": 1,
        "job": "a",
        "columns": ["slack", "telegram"],
        "maker": {"platform": "telegram"},
    }


def test_a_job_follows_its_makers_settings_and_hands_them_on(gateway):
    write(gateway, "telegram", "a")
    gateway.config = config_with({"disabled_tools": {"telegram": ["read_file"]}})
    ids = {"session_id": "cron_a_20270101_090000", "turn_id": "job"}
    assert gateway.withheld("cron", **ids) == {"read_file"}
    write(gateway, "job", "b")
    assert withheld_from(gateway, "b") == withheld_from(gateway, "a")


def test_a_run_that_names_no_job_could_be_any(gateway):
    write(gateway, "telegram", "a")
    assert gateway.withheld("cron", session_id="unheard-of") == SHELL


def test_a_later_release_names_the_job_in_its_task(gateway):
    write(gateway, "telegram", "a")
    assert gateway.withheld("cron", session_id="local-1f", task_id="cron:a:7") == SHELL
    assert gateway.withheld("cron", session_id="local-2e", task_id="cron:b:7") == set()


@pytest.mark.parametrize(
    ("args", "refused_on"),
    [
        ({"action": "create", "script": "x.sh"}, {"telegram"}),
        ({"action": "update", "job_id": "a", "monitor_script": "x.sh"}, {"telegram"}),
        ({"action": "update", "job_id": "scripted", "script": None}, {"telegram"}),
        ({"action": "update", "job_id": "scripted", "script": ""}, set()),
        ({"action": "create", "monitor_url": "http://127.0.0.1/"}, {"slack"}),
        ({"action": "create", "monitor": "https://127.0.0.1/"}, {"slack"}),
        ({"action": "create", "monitor": "x.sh"}, {"telegram"}),
        ({"action": "create", "deliver": "local, Bot-Chat:work"}, {"telegram", "slack"}),
        ({"action": "create", "failure_deliver": ["room:1@work"]}, {"telegram", "slack"}),
        ({"action": "run", "job_id": "daily"}, {"slack"}),
        ({"action": "trigger", "job_id": "b"}, {"telegram", "slack"}),
        ({"action": "resume", "job_id": "b"}, {"telegram", "slack"}),
        ({"action": "pause", "job_id": "scripted"}, set()),
        ({"action": "list"}, set()),
    ],
)
def test_scripts_and_the_jobs_of_others(gateway, args, refused_on):
    write(gateway, "telegram", "a")
    callers = ("telegram", "slack", "cli")
    assert {
        name for name in callers if gateway.refuses("cronjob", args, turn_id=name)
    } == refused_on


def test_limits_for_all_refuse_only_scripts(gateway):
    gateway.config = config_with({"disabled_tools": {"all": ["terminal"]}})
    assert not gateway.refuses("cronjob", {"action": "run", "job_id": "b"}, turn_id="cli")
    run = {"action": "run", "job_id": "scripted", "script": ""}
    assert gateway.refuses("cronjob", run, turn_id="cli")


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2, "columns": []}'])
def test_a_job_whose_note_is_damaged_gets_no_tool(gateway, tmp_path, text):
    write(gateway, "telegram", "a")
    (tmp_path / "toolboard" / "jobs" / "a.json").write_text(text)
    assert withheld_from(gateway, "a") == set(gateway.registered)
    assert withheld_from(gateway, "b") == set()


def test_the_notes_are_bounded_and_no_live_job_is_forgotten(gateway, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_JOBS", 2)
    for job in ("gone", "a", "b"):
        write(gateway, "telegram", job)
    assert gateway.refuses("cronjob", {"action": "create"}, turn_id="telegram")
    assert sorted(jobs.noted()) == ["a", "b"]


def test_no_job_is_made_that_could_not_be_noted(gateway, tmp_path):
    (tmp_path / "toolboard" / "jobs").write_text("in the way")
    assert gateway.refuses("cronjob", {"action": "create"}, turn_id="telegram")
    assert not gateway.refuses("cronjob", {"action": "create"}, turn_id="cli")
