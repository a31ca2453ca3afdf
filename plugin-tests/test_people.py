import pytest

from fake_gateway import GUEST, OTHER_GUEST, OWNER, Seat
from fake_hermes import config_with

FAMILY = "telegram/people/family"
PEOPLE = {"people": {"telegram": {"family": [GUEST.user]}}}
WEB, MORE = ["web_search", "web_extract"], ["web_search", "read_file"]


def test_a_list_with_its_own_lock_can_have_more_than_everyone_else(share):
    gateway = share(**PEOPLE, allowed_tools={"telegram/others": WEB, FAMILY: MORE})
    assert gateway.turn(GUEST).offered == set(MORE)
    assert gateway.turn(OTHER_GUEST).offered == set(WEB)
    assert "terminal" in gateway.turn(OWNER).offered
    # Where the person is not known, every list and everyone else's limits apply.
    assert gateway.turn(Seat(GUEST.user, "-1", topic="5")).offered == {"web_search"}


def test_naming_someone_gives_them_nothing(share):
    denials = {FAMILY: ["web_extract"]}
    gateway = share(**PEOPLE, allowed_tools={"telegram/others": WEB}, disabled_tools=denials)
    assert gateway.turn(GUEST).offered == {"web_search"}


def test_an_owner_in_a_list_is_a_guest(share):
    gateway = share(people={"telegram": {"family": [OWNER.user]}}, allowed_tools={FAMILY: WEB})
    assert gateway.turn(OWNER).offered == set(WEB)
    assert "Nothing was run" in gateway.say(OWNER, "/pause")


@pytest.mark.parametrize("people", [[8], {"telegram": [8]}, {"telegram": {"family": 8}}])
def test_a_malformed_list_keeps_its_last_good_members(share, people):
    gateway = share(**PEOPLE, allowed_tools={FAMILY: WEB})
    gateway.hermes.config = config_with({"people": people, "allowed_tools": {FAMILY: WEB}})
    assert gateway.turn(GUEST).offered == set(WEB)
