import pytest

from fake_hermes import REGISTERED, config_with

GOOD = {"disabled_tools": {"telegram": ["write_file"]}}
BROKEN_EVERYWHERE = [
    "write_file",
    ["write_file"],
    False,
    {"disabled_tools": ["write_file"]},
    {"disabled_tools": ""},
    {"disabled_tools": {"all": "write_file", "telegram": ["write_file"]}},
    {**GOOD, "disabled_toolsets": []},
]
BROKEN_LISTS = ["write_file", "", 0, {"write_file": True}, [["write_file"]], ["a", {"b": 1}]]


@pytest.mark.parametrize(
    "settings", [None, {}, {"disabled_tools": None}, {"disabled_toolsets": {"cli": None}}]
)
def test_null_or_absent_denies_nothing(start, settings):
    assert start(settings).withheld("cli") == set()


def test_a_platform_gets_its_own_denials_and_those_of_all(start):
    hermes = start({**GOOD, "disabled_toolsets": {"all": ["yuanbao"], "cli": ["web"]}})
    assert hermes.withheld("telegram") == {"write_file", "yb_send_dm"}
    assert hermes.withheld("cli") == {"web_search", "web_extract", "yb_send_dm"}
    assert hermes.withheld("") == hermes.withheld("curator") == {"yb_send_dm"}


def test_any_scalar_may_stand_in_a_list(start):
    hermes = start({"disabled_tools": {"cli": [7, True, None, "write_file"]}})
    assert hermes.withheld("cli") == {"write_file"}


def test_an_edit_applies_to_the_next_request(start):
    hermes = start(GOOD)
    hermes.config = config_with({"disabled_tools": {"telegram": ["read_file"]}})
    assert hermes.withheld("telegram") == {"read_file"}


def test_a_row_covers_a_tool_that_is_registered_later(start):
    hermes = start({"disabled_toolsets": {"cli": ["mcp-late"]}})
    assert hermes.withheld("cli") == set()
    hermes.registered["mcp__late__go"] = "mcp-late"
    assert hermes.withheld("cli") == {"mcp__late__go"}


@pytest.mark.parametrize("settings", BROKEN_EVERYWHERE)
def test_malformed_from_the_start_withholds_every_tool(start, caplog, settings):
    hermes = start(settings)
    assert hermes.offered("cli") == hermes.offered("telegram") == set()
    assert hermes.refuses("read_file")
    assert "withholding every tool" in caplog.text


@pytest.mark.parametrize("value", BROKEN_LISTS)
def test_a_malformed_list_concerns_only_its_platform(start, caplog, value):
    hermes = start({"disabled_tools": {"telegram": value}})
    assert hermes.offered("telegram") == set()
    assert hermes.offered("cli") == set(REGISTERED)
    [line] = caplog.messages
    assert "settings.disabled_tools.telegram must be a list" in line


@pytest.mark.parametrize(
    "settings", BROKEN_EVERYWHERE + [{"disabled_tools": {"telegram": v}} for v in BROKEN_LISTS]
)
def test_a_malformed_edit_keeps_the_last_good_denials(start, caplog, settings):
    hermes = start(GOOD)
    for _ in range(2):
        hermes.config = config_with(settings)
        assert hermes.withheld("telegram") == {"write_file"}
        assert hermes.withheld("cli") == set()
    assert "keeping the last good setting" in caplog.text


def test_a_repair_brings_the_tools_back(start):
    hermes = start("broken")
    hermes.config = config_with(GOOD)
    assert hermes.withheld("telegram") == {"write_file"}


def test_a_fault_while_reading_withholds_every_tool(start, caplog):
    hermes = start(GOOD)
    hermes.modules["hermes_cli.config"].load_config_readonly = lambda: 1 / 0
    assert hermes.offered("cli") == set()
    assert hermes.refuses("read_file")
    assert "ZeroDivisionError" in caplog.text
