import pytest

from fake_hermes import REGISTERED, STATIC
from runtime.denial import SUCCESSORS, resolve_denial, tool_rows
from runtime.settings import DenyLists


def denied(tools=(), rows=()):
    return resolve_denial(DenyLists(frozenset(tools), frozenset(rows)), REGISTERED, STATIC).tools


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
    assert tool_rows(REGISTERED, STATIC)[tool] == row


def test_denying_browser_leaves_web_search():
    assert denied(rows=["browser"]) == {"browser_navigate", "browser_cdp", "browser_exec"}


def test_a_bundle_is_no_row():
    assert denied(rows=["coding", "search", "hermes-yuanbao", "my-notes"]) == set()


def test_denying_terminal_denies_browser_exec():
    assert denied(tools=["terminal"]) == {"terminal", "browser_exec"}
    assert denied(rows=["terminal"]) == {"terminal", "process", "browser_exec"}
    assert "browser_exec" not in denied(tools=["process"])


@pytest.mark.parametrize(("old", "new"), SUCCESSORS.items())
def test_a_denial_survives_renaming_both_ways(old, new):
    assert denied(tools=[old]) == {old, new}
    assert old in denied(tools=[new])
