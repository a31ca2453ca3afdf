"""The start-up hook, as the plugin puts it in place and as a gateway imports it."""

import runpy
import shutil
import sys
from types import SimpleNamespace

import pytest

from fake_hermes import config_with

LOCK = {"allowed_tools": {"telegram": ["web_search"]}}
NOTE = "hooks/toolboard/has-limits"


@pytest.fixture(autouse=True)
def _installed(tmp_path):
    (tmp_path / "plugins/toolboard").mkdir(parents=True)


def starts(hermes, home, config):
    hermes.config = config
    try:
        runpy.run_path(str(home / "hooks/toolboard/handler.py"))
    except SystemExit as stop:
        return stop.code != 78
    return True


@pytest.mark.parametrize(
    ("settings", "has_limits"),
    [
        (LOCK, True),
        ({"disabled_tools": {"telegram/groups": ["terminal"]}}, True),
        ({"disabled_tools": {"telegram": ["terminal"]}}, True),
        ({"disabled_toolsets": {"all": ["browser"]}}, True),
        ({"needs_approval": {"telegram": ["terminal"]}}, True),
        ({"folders": {"cron": {"read": ["~/Recipes"]}}}, True),
        ({"people": {"telegram": {"family": [8]}}}, True),
        ({"disabled_tools": {"telegram": "malformed"}}, True),
        ({"disabled_tools": {"telegram": []}, "owners": {"telegram": [7]}}, False),
        ({}, False),
    ],
)
def test_a_broken_config_stops_the_gateway_only_if_there_were_limits(
    start, tmp_path, settings, has_limits
):
    hermes = start(settings)
    assert starts(hermes, tmp_path, config_with(settings))
    assert starts(hermes, tmp_path, {}) != has_limits


def test_the_note_follows_each_good_edit_and_outlasts_a_bad_one(start, tmp_path):
    hermes = start({})
    for config, has_note in [
        (config_with(LOCK), True),
        ({}, True),
        (config_with({"allowed_tool": LOCK["allowed_tools"]}), True),
        (config_with({}), False),
    ]:
        hermes.config = config
        hermes.offered("telegram")
        assert (tmp_path / NOTE).exists() == has_note, config


def test_a_disabled_plugin_loses_its_note(start, tmp_path):
    hermes = start(LOCK)
    assert starts(hermes, tmp_path, {"plugins": {"disabled": ["toolboard"]}})
    assert starts(hermes, tmp_path, {})


def test_the_hook_of_a_removed_plugin_removes_itself(start, tmp_path):
    hermes = start(LOCK)
    shutil.rmtree(tmp_path / "plugins/toolboard")
    assert starts(hermes, tmp_path, {})
    assert list((tmp_path / "hooks").iterdir()) == []


@pytest.mark.parametrize("is_served", [True, False])
def test_a_profiles_broken_config_stops_the_gateway_that_serves_it(
    hermes, start, tmp_path, monkeypatch, is_served
):
    work = tmp_path / "profiles/work"
    (work / "plugins/toolboard").mkdir(parents=True)
    hermes.modules["hermes_constants"].get_hermes_home = lambda: work
    start(LOCK)
    gateway = SimpleNamespace(multiplex_profiles=is_served, multiplex_profile_allowlist=None)
    for name, module in {
        "gateway.config": SimpleNamespace(load_gateway_config=lambda: gateway),
        "hermes_cli.profiles": SimpleNamespace(
            profiles_to_serve=lambda multiplex, _: [("work", work)] if multiplex else []
        ),
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    hermes.profiles[work] = {}
    assert starts(hermes, tmp_path, {"model": "any"}) != is_served


def test_a_home_that_cannot_be_written_is_still_enforced(start, tmp_path):
    (tmp_path / "hooks").write_text("no folder")
    assert start(LOCK).offered("telegram") == {"web_search"}
