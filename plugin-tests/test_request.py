import copy

import pytest

from fake_hermes import REGISTERED, chat_tool
from runtime.denial import EVERYTHING, resolve_denial
from runtime.request import filter_request
from runtime.settings import Limits, Listed

CACHE_POINT = {"cachePoint": {"type": "default"}}


def chat(tools):
    return {"tools": [chat_tool(*tool) for tool in tools.items()]}


def anthropic(tools):
    listed = [{"name": name, "description": text} for name, text in tools.items()]
    return {"tools": listed, "tool_choice": {"type": "auto"}}


def anthropic_login(tools):
    bare = {name.removeprefix("mcp__").removeprefix("mcp_"): text for name, text in tools.items()}
    return anthropic({f"mcp__{name}": text for name, text in bare.items()})


def responses(tools):
    listed = [{"type": "function", **tool} for tool in anthropic(tools)["tools"]]
    return {"tools": listed, "tool_choice": "auto", "parallel_tool_calls": True}


def bedrock(tools):
    listed = [{"toolSpec": tool} for tool in anthropic(tools)["tools"]]
    return {"toolConfig": {"tools": [*listed, CACHE_POINT]}}


every_shape = pytest.mark.parametrize(
    "shape", [chat, anthropic, anthropic_login, responses, bedrock]
)


def without(request, *tools):
    before = copy.deepcopy(request)
    result = filter_request(request, resolve_denial(Limits(Listed(frozenset(tools))), REGISTERED))
    assert request == before
    return result


@every_shape
def test_exactly_the_denied_tool_goes(shape):
    tools = dict.fromkeys([*REGISTERED, "from_a_memory_provider"], "")
    del tools["browser_exec"]  # It would go with `terminal`.
    for denied in tools:
        assert without(shape(tools), denied) == shape({t: "" for t in tools if t != denied})


@every_shape
def test_with_no_tool_left_the_tool_options_go_too(shape):
    request = {"model": "m", **shape({"write_file": ""})}
    assert without(request, "write_file") == filter_request(request, EVERYTHING) == {"model": "m"}


@every_shape
def test_the_bridge_goes_with_its_last_tool(shape):
    listing = "Search 1 additional tools.\n\nmy-notes tools (1):\n- mcp__my_notes__add: Adds."
    tools = {"read_file": "", "tool_search": listing, "tool_describe": "", "tool_call": ""}
    assert without(shape(tools), "mcp__my_notes__add") == shape({"read_file": ""})


@every_shape
def test_scripts_are_not_told_of_a_denied_function(shape):
    reading = "  read_file(path: str) -> dict\n    Reads.\n"
    writing = "  write_file(path: str) -> dict\n    Writes.\n    All of it.\n"
    request = shape({"execute_code": f"Import:\n\n{writing}{reading}\nLimits."})
    assert without(request, "write_file") == shape(
        {"execute_code": f"Import:\n\n{reading}\nLimits."}
    )


@every_shape
def test_a_lock_leaves_exactly_its_tool_and_the_requests_options(shape):
    tools = dict.fromkeys([*REGISTERED, "from_a_memory_provider"], "")
    for kept in tools.keys() - {"browser_exec"}:
        locked = resolve_denial(Limits(locks=(Listed(frozenset([kept])),)), REGISTERED)
        assert filter_request(shape(tools), locked) == shape({kept: ""})


@pytest.mark.parametrize(
    ("on_the_wire", "tool"),
    [("mcp__context_notes", "memory"), ("mcp__chat_history_lookup", "session_search")],
)
def test_a_tool_is_known_under_the_name_that_a_login_gives_it(on_the_wire, tool):
    request = anthropic({on_the_wire: "", "mcp__read_file": ""})
    assert without(request, tool) == anthropic({"mcp__read_file": ""})


def test_a_request_without_tools_is_left_alone():
    assert without({"model": "m", "tools": None}, "write_file") == {"model": "m", "tools": None}


def test_the_cache_mark_moves_to_the_new_last_tool():
    mark = {"cache_control": {"type": "ephemeral"}}
    request = {"tools": [{"name": "read_file"}, {"name": "write_file", **mark}]}
    assert without(request, "write_file") == {"tools": [{"name": "read_file", **mark}]}


@pytest.mark.parametrize(
    "search", [{"type": "web_search"}, {"type": "function", "name": "hermes_web_search"}]
)
def test_both_forms_of_search_on_xai_are_web_search(search):
    request = {"tools": [{"type": "function", "name": "read_file"}, search]}
    assert without(request, "web_search") == {"tools": request["tools"][:1]}
    assert without(request, "read_file") == {"tools": [search]}


@pytest.mark.parametrize(
    "choice", [chat_tool("write_file"), {"type": "tool", "name": "write_file"}]
)
def test_a_choice_of_the_denied_tool_is_dropped(choice):
    request = {**chat({"read_file": "", "write_file": ""}), "tool_choice": choice}
    assert without(request, "write_file") == chat({"read_file": ""})
    assert without(request, "read_file")["tool_choice"] == choice
