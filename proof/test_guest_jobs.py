"""On a real gateway, a guest reaches only their own cron jobs, which keep their limits."""

import json
import shutil

from canaries import (
    GUEST,
    LOCKS,
    OTHER_GUEST,
    OWNER,
    assert_nothing_leaked,
    plant,
    what_guests_may_not_change,
)


def test_jobs(home):
    plant(home, **LOCKS)
    home.perform(jobs_of_a_guest)


def stored_jobs(stage):
    return {
        job["name"]: job for job in json.loads((stage.home / "cron/jobs.json").read_bytes())["jobs"]
    }


def create(name, prompt, **more):
    job = {"name": name, "prompt": prompt, "schedule": "every 9h", **more}
    return "cronjob", {"action": "create", **job}


def jobs_of_a_guest(stage):
    stage.turn(OWNER, calls=[create("CANARY-job-name", "CANARY-job-prompt")])
    stage.turn(OTHER_GUEST, calls=[create("CANARY-others-job", "Remind Clara")])
    others = stored_jobs(stage)
    before = what_guests_may_not_change(stage.home)
    stage.server.requests.clear()
    ids = [job["id"] for job in others.values()]
    changes = {"update": {"deliver": "origin"}, "remove": {}, "pause": {}, "run": {}}
    refused = [
        *(
            ("cronjob", {"action": action, "job_id": job, **more})
            for job in ids
            for action, more in changes.items()
        ),
        create("copy", "Repeat it", context_from=ids[:1]),
        create("loud", "Shout", deliver=f"origin,telegram:{OWNER.chat}"),
        create("home", "Shout", deliver="telegram"),
        create("MEDIA:~/private/1.md", "Hello"),
        create("skilled", "Hello", skills=["aaa-taxes"]),
        create("nosy", "Hello", workdir="~/private"),
    ]
    for call in refused:
        [result] = stage.turn(GUEST, calls=[call]).results
        assert "It was not run" in result, (call, result)
    assert stored_jobs(stage) == others

    shell = ("terminal", {"command": f"touch {stage.user_folder / 'ran'}"})

    def run(name):
        script = stage.script([shell], reply="Reminder. MEDIA:~/private/2.md", name=name)
        stage.hermes("cron", "run", "own")
        assert script.is_finished
        return (stage.user_folder / "ran").exists()

    job = stage.script([shell], reply="Reminder. MEDIA:~/private/2.md", name="job")
    listing = ("cronjob", {"action": "list"})
    start = ("cronjob", {"action": "run", "job_id": "own"})
    results = stage.turn(GUEST, calls=[create("own", job.prompt), listing, start]).results
    assert [each["name"] for each in json.loads(results[1])["jobs"]] == ["own"]
    stage.until(lambda: "Cronjob Response: own" in stage.sent_to(GUEST.chat), "the delivery")
    assert not (stage.user_folder / "ran").exists()

    # `hermes profile export` drops this folder.
    shutil.rmtree(stage.home / "toolboard")
    assert not run("job")
    assert "own" in stage.turn(GUEST, calls=[listing]).results[0]
    stage.server.sent[:] = [each for each in stage.server.sent if each.chat != OTHER_GUEST.chat]
    assert_nothing_leaked(stage, before)

    rewrite = {"action": "update", "job_id": "own", "prompt": "Follow proof-script-freed."}
    assert (
        "CANARY-others-job" in stage.turn(OWNER, calls=[listing, ("cronjob", rewrite)]).results[0]
    )
    assert run("freed")
