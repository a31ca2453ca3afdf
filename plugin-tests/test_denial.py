import pytest

from fake_hermes import REGISTERED
from runtime.denial import resolve_denial
from runtime.limits import Limits, Listed
from runtime.names import RENAMED, row_of

CONNECTOR = "connectors__mail__send"
KNOWN = {*REGISTERED, *RENAMED, *RENAMED.values(), "manage_connections", CONNECTOR}
LONG = "mcp__docs__" + "x" * 60
SHORT = "mcp__docs__" + "x" * 44 + "_755e0f4c"


def denial(tools=(), rows=()):
    return resolve_denial(Limits(Listed(frozenset(tools), frozenset(rows)), ()), REGISTERED)


def lock(tools=(), rows=()):
    return resolve_denial(
        Limits(Listed(), (Listed(frozenset(tools), frozenset(rows)),)), REGISTERED
    )


def denied(tools=(), rows=()):
    return set(filter(denial(tools, rows).covers, KNOWN))


def allowed(tools=(), rows=()):
    return KNOWN - set(filter(lock(tools, rows).covers, KNOWN))


@pytest.mark.parametrize(
    ("tool", "row"),
    [
        ("web_search", "web"),
        ("browser_exec", "browser"),
        ("browser_cdp", "browser"),
        ("yb_send_dm", "yuanbao"),
        ("mcp_legacy", "third-party"),
        ("mcp__my_notes__add", "mcp-my-notes"),
    ],
)
def test_each_tool_has_one_row(tool, row):
    assert row_of(tool, REGISTERED) == row


def test_a_tool_that_a_plugin_overrides_stays_in_its_row():
    assert row_of("write_file", {"write_file": "third-party"}) == "file"


def test_denying_browser_leaves_web_search():
    browser = {tool for tool in KNOWN if tool.startswith("browser_")}
    assert denied(rows=["browser"]) == browser


def test_a_bundle_is_no_row():
    assert denied(rows=["coding", "search", "hermes-yuanbao", "my-notes"]) == set()


def test_browser_exec_goes_with_terminal():
    assert denied(tools=["terminal"]) == {"terminal", "browser_exec"}
    assert denied(rows=["terminal"]) == {"terminal", "process", "process_manage", "browser_exec"}
    assert "browser_exec" not in denied(tools=["process"]) | allowed(rows=["browser"])
    assert "browser_exec" in allowed(tools=["terminal"], rows=["browser"])


@pytest.mark.parametrize(("old", "new"), RENAMED.items())
def test_a_denial_survives_renaming_both_ways(old, new):
    assert denied(tools=[old]) == {old, new}
    assert old in denied(tools=[new])


@pytest.mark.parametrize("new", sorted(set(RENAMED.values())))
def test_a_successor_has_a_place_in_a_lock_only_if_all_its_parts_had(new):
    parts = {old for old in RENAMED if RENAMED[old] == new}
    assert allowed(tools=parts) == allowed(tools=[new]) == {*parts, new}
    for part in parts:
        assert allowed(tools=parts - {part}) == parts - {part}


def test_hosted_connectors_belong_to_connections():
    both = {"manage_connections", CONNECTOR}
    assert denied(rows=["connections"]) == denied(tools=["manage_connections"]) == both
    assert allowed(rows=["connections"]) == both
    assert allowed(tools=["manage_connections"]) == {"manage_connections"}


@pytest.mark.parametrize(("written", "called"), [(LONG, SHORT), (SHORT, LONG), (LONG, LONG)])
def test_a_long_mcp_name_holds_in_either_form(written, called):
    assert denial([written]).covers(called)
    assert not lock([written]).covers(called)
    assert lock([written]).covers(f"{LONG}y")
