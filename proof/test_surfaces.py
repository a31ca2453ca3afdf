import pytest

REFUSAL = "off here in Toolboard"


def write(path):
    return ("write_file", {"path": str(path), "content": "written"})


@pytest.mark.parametrize(
    "surfaces", [["cli"], ["tui"], ["desktop"], ["cron"], ["telegram", "api_server"]], ids="+".join
)
def test_a_denied_tool_is_absent_and_refused(home, surfaces):
    denied, *others = surfaces
    home.add_notes_server()
    home.deny(disabled_tools={denied: ["write_file"]})
    seen = home.converse({name: [write(home.folder / name)] for name in surfaces})
    assert "write_file" not in seen[denied].offered
    assert {"read_file", "mcp__notes__add"} <= seen[denied].offered
    assert REFUSAL in seen[denied].results[0]
    assert not (home.folder / denied).exists()
    for other in others:
        assert "write_file" in seen[other].offered
        assert (home.folder / other).read_text() == "written"
