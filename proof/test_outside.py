"""Settings outside the lists give what Toolboard shows, and what they give can be switched off."""

import pytest

TODO = {key: ["todo"] for key in ("cli", "cron", "telegram")}
BY_VARIABLE = {key: ["todo", "${EXTRA}"] for key in TODO}
SEARCH = {"SEARXNG_URL": "http://127.0.0.1:9", "platform_toolsets": {key: ["web"] for key in TODO}}


@pytest.mark.parametrize(
    ("settings", "tool", "having", "lacking"),
    [
        ({"platform_toolsets": TODO}, "patch", "desktop", "cli"),
        ({"platform_toolsets": TODO, "agent": {"coding_context": "focus"}}, "patch", "cli", "cron"),
        ({"platform_toolsets": BY_VARIABLE}, "terminal", "cron", "telegram"),
        ({"agent": {"disabled_toolsets": ["${EXTRA}"]}}, "terminal", "telegram", "cli"),
        (SEARCH, "web_search", "telegram", "cli"),
    ],
    ids=["tui-toolsets", "coding-focus", "variable", "variable-in-block", "variable-in-config"],
)
def test_a_tool_comes_as_shown_and_goes(home, settings, tool, having, lacking):
    (home.path / ".env").write_text("EXTRA=terminal\nHERMES_TUI_TOOLSETS=file,nonsense\n")
    # Hermes takes no user's own folder for a code workspace.
    home.env["HOME"] = str(home.path)
    (home.folder / "pyproject.toml").touch()
    home.configure(**settings)
    shown = home.shown()
    for platform in (having, lacking):
        offered = home.converse({platform: []})[platform].offered
        listed, uncertain = (set(shown[platform][key]) for key in ("offered", "uncertain"))
        assert (tool in offered) == (tool in listed) == (platform == having)
        assert offered <= listed
        assert listed - offered <= uncertain
    home.disable(f"{tool} --platform {having}")
    home.forget_chats()
    assert tool not in home.converse({having: []})[having].offered
