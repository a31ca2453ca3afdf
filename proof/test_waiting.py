"""A toolset that waits for its key comes on with it, unless it was switched off beforehand."""

import json

TOOLS = {"homeassistant": "ha_call_service", "x_search": "x_search"}


def test_a_toolset_that_is_switched_off_before_its_key_is_set_stays_off(home):
    for toolset in TOOLS:
        why = json.loads(home.toolboard(f"why {toolset} --platform telegram --json"))
        assert [answer["state"] for answer in why["answers"]] == ["waiting"]
    home.toolboard("disable homeassistant x_search --platform telegram")
    home.disable("ha_call_service --platform api_server")

    # The token would also start Home Assistant's own platform, which has nothing to connect to.
    home.configure(platforms={**home.config()["platforms"], "homeassistant": {"enabled": False}})
    keys = f"HASS_TOKEN=opens-nothing\nHASS_URL={home.url}\nXAI_API_KEY=opens-nothing\n"
    (home.path / ".env").write_text(keys)
    seen = home.converse({"telegram": [], "api_server": []})

    assert seen["telegram"].offered.isdisjoint(TOOLS.values())
    assert "read_file" in seen["telegram"].offered
    assert seen["api_server"].offered & {"ha_call_service", "ha_get_state"} == {"ha_get_state"}
    assert "x_search" in seen["api_server"].offered
