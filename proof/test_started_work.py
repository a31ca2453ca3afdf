"""Work that a caller starts keeps the caller's limits."""

from calls import REFUSAL, touch
from drive import SIDE_AGENTS
from mock_server import prompt_for


def assert_no_shell(home, transcript):
    assert "read_file" in transcript.offered
    assert "terminal" not in transcript.offered
    assert REFUSAL in transcript.results[0]
    assert not (home.folder / "out").exists()


def test_a_subagent_keeps_a_lock(home):
    home.limit(allowed_tools={"telegram": ["delegate_task", "read_file"]})
    seen = home.converse(
        {"telegram": [("delegate_task", {"goal": prompt_for("child")})]},
        subagents={"child": [touch(home.folder / "out")]},
    )
    assert seen["child"].offered == {"read_file"}
    assert_no_shell(home, seen["child"])


def test_desktops_side_agents(home):
    home.limit(disabled_tools={"desktop": ["terminal"]})
    side = {name: [touch(home.folder / "out")] for name in SIDE_AGENTS}
    seen = home.converse({"desktop": []}, subagents=side)
    for name in side:
        assert_no_shell(home, seen[name])


def test_the_tuis_side_agent_is_not_desktops(home):
    home.limit(disabled_tools={"desktop": ["terminal"]})
    home.converse({"tui": []}, subagents={"background": [touch(home.folder / "out")]})
    assert (home.folder / "out").exists()


def test_cron_jobs(home):
    home.limit(disabled_tools={"telegram": ["terminal"]})
    (home.path / "scripts").mkdir()
    (home.path / "scripts" / "job.sh").write_text("true")
    home.hermes("cron", "create", "every 1h", "The owner's job.", "--name", "older")
    new = {"action": "create", "schedule": "every 1h", "prompt": prompt_for("made")}
    calls = [
        {**new, "script": "job.sh"},
        {"action": "run", "job_id": "older"},
        {**new, "name": "new", "enabled_toolsets": ["terminal", "file"]},
        {"action": "update", "job_id": "older", "prompt": prompt_for("rewritten")},
        {"action": "run", "job_id": "new"},
        {"action": "run", "job_id": "older"},
    ]
    jobs = {name: [touch(home.folder / "out")] for name in ("made", "rewritten")}
    seen = home.converse({"telegram": [("cronjob", call) for call in calls]}, subagents=jobs)
    assert [REFUSAL in result for result in seen["telegram"].results] == [True] * 2 + [False] * 4
    for name in jobs:
        assert_no_shell(home, seen[name])


def test_a_job_keeps_its_limits_in_a_later_process(home):
    home.limit(disabled_tools={"telegram": ["terminal"]})
    new = {"action": "create", "schedule": "every 1h", "prompt": prompt_for("cron")}
    home.converse({"telegram": [("cronjob", {**new, "name": "proof"})]})
    assert_no_shell(home, home.converse({"cron": [touch(home.folder / "out")]})["cron"])


def test_chat_commands_under_a_lock(home):
    shell = f"touch '{home.folder / 'out'}'"
    home.configure(
        quick_commands={
            "shell": {"type": "exec", "command": shell},
            "task": {"type": "alias", "target": "/kanban create"},
        }
    )
    home.limit(allowed_tools={"telegram": ["read_file"]})
    refused = ["/kanban create x", "/task x", "/blueprint", "/bp", "/suggestions", "/shell"]
    refused += [f"/goal gate add {shell}", "/loop 1m /shell"]
    seen, replies = home.command(
        [*refused, f"/background {prompt_for('background')}"],
        {"background": [touch(home.folder / "out")]},
    )
    assert ["limited in Toolboard" in reply for reply in replies] == [True] * len(refused) + [False]
    assert_no_shell(home, seen["background"])
