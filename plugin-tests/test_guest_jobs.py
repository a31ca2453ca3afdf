import json
import shutil

import pytest

from fake_gateway import GUEST, OTHER_GUEST, OWNER, OWNER_IN_GROUP, Seat
from fake_hermes import config_with

OWNERS = {"owners": {"telegram": ["7"], "discord": ["7"]}}
LOCKS = {"allowed_tools": {"telegram/others": ["cronjob"], "telegram/groups": ["cronjob"]}}


@pytest.fixture
def gateway(share, tmp_path):
    """With one job each of the owner and of two guests, whose id is that person's."""
    gateway, scheduled = share(**LOCKS), []
    (tmp_path / "cron").mkdir()
    for seat in (OWNER, GUEST, OTHER_GUEST):
        origin = {"platform": "telegram", "chat_id": seat.chat, "user_id": seat.user}
        scheduled.append({"id": seat.user, "name": "Daily", "origin": origin})
        (tmp_path / "cron" / "jobs.json").write_text(json.dumps({"jobs": scheduled}))
        gateway.turn(seat).call("cronjob", {"action": "create", "job_id": seat.user})
    return gateway


def has_shell(gateway, job):
    return "terminal" in gateway.hermes.offered("cron", session_id=f"cron_{job}_20270101_090000")


def listed(gateway, seat):
    everyones = json.dumps({"jobs": [{"job_id": job} for job in "789"]})
    answer = gateway.turn(seat).call("cronjob", {"action": "list"}, lambda _: everyones)
    return [job["job_id"] for job in answer["jobs"]]


@pytest.mark.parametrize("has_notes", [True, False])
def test_a_guest_reaches_only_their_own_jobs(gateway, tmp_path, has_notes):
    if not has_notes:
        shutil.rmtree(tmp_path / "toolboard")
    seats = (OWNER, GUEST, OWNER_IN_GROUP)
    assert [listed(gateway, seat) for seat in seats] == [["7", "8", "9"], ["8"], []]
    turn = gateway.turn(GUEST)
    for action in ("update", "pause", "resume", "remove", "run", "cancel"):
        reached = [
            job for job in "789" if not turn.refuses("cronjob", {"action": action, "job_id": job})
        ]
        assert reached == ["8"]
    assert turn.call("cronjob", {"action": "remove", "job_id": "daily"})["job_id"] == "8"
    assert [has_shell(gateway, job) for job in "789"] == [True, False, False]


@pytest.mark.parametrize(
    ("args", "is_refused"),
    [
        ({"deliver": "origin, local"}, False),
        ({"deliver": "telegram:8", "context_from": ["8", "self"], "script": ""}, False),
        ({"deliver": "telegram"}, True),
        ({"deliver": ["origin", "telegram:7"]}, True),
        ({"failure_deliver": "all"}, True),
        ({"context_from": "7"}, True),
        ({"skills": ["taxes"]}, True),
        ({"workdir": "~"}, True),
        ({"monitor": "https://example.com"}, True),
        ({"name": "media:~/a.md"}, True),
        ({"of_a_later_release": 1}, True),
        ({"action": "of-a-later-release", "job_id": "8"}, True),
    ],
)
def test_what_a_guests_job_may_hold(gateway, args, is_refused):
    assert gateway.turn(GUEST).refuses("cronjob", {"action": "create", **args}) == is_refused


def test_a_guest_makes_no_job_that_hermes_would_give_no_origin(gateway):
    turn = gateway.turn(GUEST)
    gateway.hermes.session = {}
    assert turn.refuses("cronjob", {"action": "create"})


def test_a_job_has_its_makers_limits_as_they_are_now(gateway):
    family = {"people": {"telegram": {"family": [8]}}}
    locks = {**LOCKS["allowed_tools"], "telegram/people/family": ["terminal"]}
    gateway.hermes.config = config_with(
        {"owners": {"telegram": [9]}, **family, "allowed_tools": locks}
    )
    assert [has_shell(gateway, job) for job in "789"] == [False, True, True]


@pytest.mark.parametrize(
    ("seat", "change", "is_freed"),
    [
        (OWNER, {"prompt": "Mine now"}, True),
        (Seat("", "", platform="cli"), {"prompt": "Mine now"}, True),
        (OWNER, {"schedule": "every 1h"}, False),
        (GUEST, {"prompt": "Still mine"}, False),
    ],
)
def test_an_owner_frees_a_job_by_rewriting_it(gateway, seat, change, is_freed):
    gateway.turn(seat).call("cronjob", {"action": "update", "job_id": "8", **change})
    assert has_shell(gateway, "8") == is_freed
    assert listed(gateway, GUEST) == ([] if is_freed else ["8"])


@pytest.mark.parametrize(("chat", "is_free"), [("100", True), ("200", False), ("300", False)])
def test_without_a_note_only_a_known_direct_chat_is_one(share, tmp_path, chat, is_free):
    gateway = share(**OWNERS, allowed_tools={"discord/groups": []})
    chats = [{"id": "100", "type": "dm"}, {"id": "200", "type": "channel"}]
    (tmp_path / "channel_directory.json").write_text(json.dumps({"platforms": {"discord": chats}}))
    (tmp_path / "cron").mkdir()
    job = {"id": "a", "origin": {"platform": "discord", "chat_id": chat, "user_id": "7"}}
    (tmp_path / "cron" / "jobs.json").write_text(json.dumps([job]))
    assert has_shell(gateway, "a") == is_free
