"""A read-only server keeps a later tool out, and one that asks runs no write unapproved."""

import pytest

from calls import note


@pytest.mark.parametrize("where", ["", "--platform cli --install-plugin"])
def test_read_only_keeps_a_later_tool_out(home, where):
    home.add_notes_server()
    servers = home.config()["mcp_servers"]
    servers["notes"]["args"] += ["find"]
    home.configure(mcp_servers=servers)
    home.toolboard("mcp list notes --yes")
    home.toolboard(f"mcp read-only notes {where}")

    servers = home.config()["mcp_servers"]
    servers["notes"]["args"] += ["later"]
    home.configure(mcp_servers=servers)
    calls = [note(name, home.folder / name) for name in ("find", "erase", "later")]
    seen = home.converse({"cli": calls})["cli"]
    assert {name for name in seen.offered if "notes" in name} == {"mcp__notes__find"}
    ran = [name for name in ("find", "erase", "later") if (home.folder / name).exists()]
    assert ran == ["find"]


def test_read_only_with_no_reading_tool_leaves_none(home):
    home.add_notes_server()
    home.toolboard("mcp list notes --yes")
    home.toolboard("mcp read-only notes")
    assert not [name for name in home.converse({"cli": []})["cli"].offered if "notes" in name]


def test_trust_asks_in_the_chat_before_a_write(home):
    home.add_notes_server()
    servers = home.config()["mcp_servers"]
    servers["notes"]["args"] += ["find"]
    servers["notes"]["trust"] = "untrusted"
    home.configure(mcp_servers=servers, approvals={"mode": "manual", "timeout": 2})
    calls = [note(name, home.folder / name) for name in ("find", "erase")]
    seen = home.converse({"telegram": calls})["telegram"]
    assert "did not approve" in seen.results[1]
    # Hermes says "cancelled" only where it sent the question and got no answer in time.
    assert "user cancelled 'erase'" in (home.path / "logs" / "agent.log").read_text("utf-8")
    assert [name for name in ("find", "erase") if (home.folder / name).exists()] == ["find"]
