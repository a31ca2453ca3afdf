"""Where a finding says that each call fails, a real call does."""

import json
import subprocess

import pytest

from home import PROOF

SEARCH = ("web_search", {"query": "x"})
REMEMBER = ("memory", {"action": "add", "target": "memory", "content": "x"})
NO_STORES = {"memory_enabled": False, "user_profile_enabled": False}


@pytest.mark.parametrize(
    ("settings", "variables", "call", "code", "error"),
    [
        (
            {"web": {"backend": "exa"}, "plugins": {"disabled": ["web-exa"]}},
            {"EXA_API_KEY": "opens-nothing"},
            SEARCH,
            "web-backend-fails",
            "is disabled",
        ),
        ({"web": {"backend": "tavily"}}, {}, SEARCH, "web-backend-fails", "TAVILY_API_KEY"),
        ({"memory": NO_STORES}, {}, REMEMBER, "memory-stores-off", "not available"),
    ],
    ids=["disabled-backend", "backend-without-key", "no-stores"],
)
def test_a_call_fails_as_found(home, settings, variables, call, code, error):
    home.env.update(variables)
    home.configure(**settings)
    assert error in home.converse({"cli": [call]})["cli"].results[0]
    check = ["node", str(PROOF.parent / "bin" / "toolboard.js"), "check", "--json"]
    printed = subprocess.run(check, env=home.env, capture_output=True, check=False).stdout
    assert code in {finding["code"] for finding in json.loads(printed)["findings"]}


def test_a_memory_provider_comes_and_goes_as_shown(home):
    lists = {"cli": ["todo"], "telegram": ["coding"], "cron": ["memory"]}
    home.configure(memory={"provider": "holographic"}, platform_toolsets=lists)
    shown = home.shown()
    seen = {name: home.converse({name: []})[name] for name in lists}
    assert [name for name in lists if "fact_store" in seen[name].offered] == ["telegram"]
    assert [name for name in lists if "memory" in shown[name]["unknown"]] == ["telegram"]
