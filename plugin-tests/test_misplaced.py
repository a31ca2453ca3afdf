import pytest

from fake_hermes import REGISTERED, config_with
from runtime.plugin import register
from runtime.settings import Settings

LOCK = {"allowed_tools": {"telegram": ["web_search"]}}
ON = {"enabled": ["toolboard"]}
SLIPS = {
    "setings": {"plugins": {**ON, "entries": {"toolboard": {"setings": LOCK}}}},
    "allowed_tool": config_with({"allowed_tool": LOCK["allowed_tools"]}),
    "entry": {"plugins": {**ON, "entry": {"toolboard": {"settings": LOCK}}}},
    "Toolboard": {"plugins": {**ON, "entries": {"Toolboard": {"settings": LOCK}}}},
    "toolbord": {"plugins": {**ON, "entries": {"toolbord": {"settings": LOCK}}}},
    "no settings": {"plugins": {**ON, "entries": {"toolboard": LOCK}}},
    "no toolboard": {"plugins": {**ON, "entries": {"settings": LOCK}}},
    "no entries": {"plugins": {**ON, "toolboard": {"settings": LOCK}}},
    "no allowed_tools": config_with(LOCK["allowed_tools"]),
    "at the top": {"plugins": ON, "entries": {"toolboard": {"settings": LOCK}}},
    "under a neighbour": config_with({"disabled_tools": LOCK}),
    "no kind of part": config_with({"allowed_tools": {"telegram/other": []}}),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_lifts_no_limit_until_it_is_mended(start, slip, caplog):
    hermes = start(LOCK)
    hermes.config = SLIPS[slip]
    assert hermes.offered("telegram") == {"web_search"}
    assert "no limit is lifted" in caplog.text
    hermes.config = config_with({})
    assert hermes.offered("telegram") == set(REGISTERED)


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_lifts_no_limit_after_a_restart_either(start, slip):
    def restart(config):
        hermes.callbacks.clear()
        hermes.config = config
        register(hermes)
        return hermes.offered("telegram")

    hermes = start(LOCK)
    assert [restart(SLIPS[slip]) for _ in range(2)] == [{"web_search"}] * 2
    assert restart(config_with({})) == set(REGISTERED)
    assert restart(SLIPS["setings"]) == set(REGISTERED)


def test_known_keys_apply_on_top_of_the_last_good_rules(start):
    hermes = start({**LOCK, "disabled_tools": {"slack": ["process"], "cli": ["process"]}})
    hermes.config = config_with({"allowed_tool": {}, "disabled_tools": {"slack": ["read_file"]}})
    assert hermes.offered("telegram") == {"web_search"}
    assert (hermes.withheld("slack"), hermes.withheld("cli")) == ({"read_file"}, {"process"})


@pytest.mark.parametrize(
    "entries",
    [
        {},
        {"toolboard": {"allow_tool_override": False}},
        {"toolboard": {"settings": None}, "other": {"settings": LOCK}},
    ],
)
def test_the_last_limit_can_be_removed_on_purpose(start, entries):
    hermes = start(LOCK)
    hermes.config = {"plugins": {**ON, "entries": entries}, "agent": {"disabled_toolsets": []}}
    assert hermes.offered("telegram") == set(REGISTERED)


def test_listeners_hear_only_of_settings_without_a_slip():
    settings, heard = Settings(), []
    settings.on_change(lambda rules: heard.append(rules.has_limits))
    for config in (
        config_with(LOCK),
        SLIPS["setings"],
        config_with({"disabled_tools": {"cli": []}}),
    ):
        settings.read(config)
    assert heard == [True, False]
