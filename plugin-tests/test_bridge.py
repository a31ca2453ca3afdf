import json

import pytest

from fake_hermes import REGISTERED
from runtime.bridge import filter_listing
from runtime.denial import resolve_denial
from runtime.settings import Limits, Listed

ADD, LIST = "mcp__my_notes__add", "mcp__my_notes__list"
OTHER = "\nweb tools (1):\n- web_search: Finds."


def full(*names):
    return f"\nmy-notes tools ({len(names)}):" + "".join(f"\n- {n}: See tools (2):" for n in names)


def undescribed(*names):
    return f"\nmy-notes tools ({len(names)}):" + "".join(f"\n- {name}" for name in names)


def names_only(*names):
    return f"\nmy-notes tools ({len(names)}):\n" + ", ".join(names)


def counted(*names):
    return f"\nmy-notes ({len(names)} tools — names not listed; discover via `tool_search`)"


def listing(total, groups):
    return f"Search {total} additional tools.\n\nCatalog:{groups}"


def denial(*tools):
    return resolve_denial(Limits(Listed(frozenset(tools))), REGISTERED)


@pytest.mark.parametrize("form", [full, undescribed, names_only, counted])
def test_each_form_of_the_listing_loses_denied_tools(form):
    text = listing(3, form(ADD, LIST) + OTHER)
    assert filter_listing(text, denial("write_file")) == text
    assert filter_listing(text, denial(ADD)) == listing(2, form(LIST) + OTHER)
    assert filter_listing(text, denial(ADD, LIST)) == listing(1, OTHER)
    assert filter_listing(text, denial(ADD, LIST, "web_search")) is None


def test_the_bridge_stays_for_hosted_connectors():
    text = "Search 1 additional tools, and `connectors__<app>__<tool>`." + OTHER
    assert filter_listing(text, denial("web_search")).startswith("Search 0 ")


@pytest.fixture
def hermes_denying_add(start):
    return start({"disabled_tools": {"all": [ADD]}})


@pytest.mark.parametrize(
    ("tool", "answer", "filtered"),
    [
        (
            "tool_search",
            {"total_available": 2, "matches": [{"name": ADD}, {"name": LIST}]},
            {"total_available": 1, "matches": [{"name": LIST}]},
        ),
        (
            "tool_search",
            {"matches": [], "available_sources": [{"name": "my-notes", "tool_count": 2}]},
            {"matches": [], "available_sources": [{"name": "my-notes", "tool_count": 1}]},
        ),
        (
            "tool_search",
            {"total_available": 2, "results": [{"matches": [ADD]}], "tools": {ADD: {}, LIST: {}}},
            {"total_available": 1, "results": [{"matches": []}], "tools": {LIST: {}}},
        ),
        (
            "tool_describe",
            {"tools": {ADD: {}, LIST: {}}},
            {"tools": {LIST: {}}, "not_found": [ADD]},
        ),
        ("tool_search", {"error": "no query"}, {"error": "no query"}),
        ("read_file", {"tools": {ADD: {}}}, {"tools": {ADD: {}}}),
    ],
)
def test_results_name_no_denied_tool(hermes_denying_add, tool, answer, filtered):
    assert json.loads(hermes_denying_add.call(tool, run=lambda _: json.dumps(answer))) == filtered


@pytest.mark.parametrize(
    ("tool", "args", "refused"),
    [
        ("tool_call", {"name": f" {ADD} "}, True),
        ("tool_call", {"calls": [{"name": LIST}, "junk", {"name": ADD}]}, True),
        ("tool_describe", {"name": ADD}, True),
        ("tool_call", {"name": LIST}, False),
        ("tool_call", {"calls": 3}, False),
        ("read_file", {"name": ADD}, False),
    ],
)
def test_the_bridge_does_not_reach_a_denied_tool(hermes_denying_add, tool, args, refused):
    assert hermes_denying_add.refuses(tool, args) is refused
