import json
import os
import stat

import pytest

from fake_gateway import GUEST, GUEST_IN_GROUP, OTHER_GUEST, OWNER
from runtime import activity

FAMILY = "telegram/people/family"


@pytest.fixture
def gateway(share):
    return share(
        people={"telegram": {"family": [GUEST.user]}},
        disabled_tools={"telegram": ["process"]},
        allowed_tools={FAMILY: ["read_file", "ha_call_service"], "telegram/others": ["web_search"]},
        folders={FAMILY: {"read": ["~/Recipes"]}},
        needs_approval={FAMILY: ["ha_call_service"]},
    )


@pytest.fixture
def record(tmp_path):
    return tmp_path / "toolboard" / "activity.jsonl"


def test_it_says_who_tried_what_and_which_limit_decided(gateway, record):
    private = {"path": "Private words"}
    gateway.turn(OTHER_GUEST, "Private words @diff").call("web_search", private)
    gateway.say(OTHER_GUEST, "/sethome Private words")
    gateway.say(OTHER_GUEST, "/title Private words")
    for tool in ("terminal", "read_file", "ha_call_service"):
        gateway.turn(GUEST_IN_GROUP).call(tool, private)
    gateway.say(OWNER, gateway.sent_to(OWNER)[-1].splitlines()[-2])
    gateway.turn(GUEST_IN_GROUP).call("ha_call_service", private)
    for tool in ("terminal", "process"):
        gateway.turn(OWNER).call(tool, private)

    def summary(entry):
        limit = ":".join(entry.get("limit", {}).values())
        return " ".join(
            [*(entry[key] for key in ("user", "chat", "column", "name", "outcome")), limit]
        )

    assert [summary(json.loads(line)) for line in record.read_text().splitlines()] == [
        "9 9 telegram/others @diff refused lock:telegram/others",
        "9 9 telegram/others web_search ran ",
        "9 9 telegram/others /sethome refused commands:telegram/others",
        "9 9 telegram/others /title ran ",
        f"8 -1 {FAMILY} terminal refused lock:{FAMILY}",
        f"8 -1 {FAMILY} read_file refused folders:{FAMILY}",
        f"8 -1 {FAMILY} ha_call_service asked approval:{FAMILY}",
        f"8 -1 {FAMILY} ha_call_service approved approval:{FAMILY}",
        f"8 -1 {FAMILY} ha_call_service ran approval:{FAMILY}",
        "7 7 telegram process refused deny:telegram",
    ]
    assert "Private" not in record.read_text()
    assert os.name == "nt" or stat.S_IMODE(record.stat().st_mode) == 0o600


def test_it_keeps_the_newest_and_a_cut_off_line_costs_only_itself(gateway, record, monkeypatch):
    monkeypatch.setattr(activity, "KEPT_ENTRIES", 3)
    monkeypatch.setattr(activity, "_TRIM_EVERY", 1)
    record.write_text('{"name": "oldest"}\n{"name": "old"}\n{"name": "cut')
    gateway.turn(OTHER_GUEST).call("web_search")
    old, cut, new = record.read_text().splitlines()
    assert (old, cut, json.loads(new)["name"]) == ('{"name": "old"}', '{"name": "cut', "web_search")


def test_failing_to_write_it_changes_no_verdict(gateway, record):
    record.mkdir()
    turn = gateway.turn(OTHER_GUEST)
    assert (turn.refuses("web_search"), turn.refuses("terminal")) == (False, True)
