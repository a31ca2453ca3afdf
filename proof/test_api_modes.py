"""Each model API's request shape, as a real Hermes builds it."""

import pytest

from calls import REFUSAL, write


def custom(mode, path):
    def use(home):
        provider = {"name": "mock", "base_url": home.url + path, "api_key": "-", "api_mode": mode}
        home.configure(custom_providers=[provider], model={"provider": "mock", "default": "proof"})

    return use


def anthropic_login(home):
    home.env["ANTHROPIC_TOKEN"] = "sk-ant-oat01-opens-nothing"
    model = {"default": "claude-proof", "base_url": f"{home.url}/anthropic"}
    home.configure(model={"provider": "anthropic", **model})


def bedrock(home):
    home.env.update(AWS_ENDPOINT_URL=home.url, AWS_REGION="us-east-1")
    home.env.update(AWS_ACCESS_KEY_ID="none", AWS_SECRET_ACCESS_KEY="none")
    home.configure(model={"provider": "bedrock", "default": "amazon.nova-pro-v1:0"})


@pytest.mark.parametrize(
    ("use_api", "endpoint", "prefix"),
    [
        pytest.param(custom("anthropic_messages", "/anthropic"), "messages", "", id="anthropic"),
        pytest.param(anthropic_login, "messages", "mcp__", id="anthropic-login"),
        pytest.param(custom("codex_responses", "/v1"), "responses", "", id="responses"),
        pytest.param(bedrock, "converse-stream", "", id="bedrock"),
    ],
)
def test_a_denied_tool_is_absent_and_refused(home, use_api, endpoint, prefix):
    use_api(home)
    home.add_notes_server()
    home.disable("write_file notes:erase --platform cli")
    tool, args = write(home.folder / "out")
    seen = home.converse({"cli": [(prefix + tool, args)]})["cli"]
    assert seen.endpoint == endpoint
    assert f"{prefix}read_file" in seen.tools
    assert f"{prefix}write_file" not in seen.tools
    assert "mcp__notes__add" in seen.tools[f"{prefix}tool_search"]
    assert "mcp__notes__erase" not in seen.tools[f"{prefix}tool_search"]
    assert REFUSAL in seen.results[0]
    assert not (home.folder / "out").exists()


def test_the_search_that_xai_runs_itself_is_left_out_when_denied(home):
    home.env.update(XAI_API_KEY="opens-nothing", XAI_BASE_URL=f"{home.url}/v1")
    model = {"provider": "xai", "default": "grok-proof", "base_url": f"{home.url}/v1"}
    home.configure(model=model, web={"backend": "xai"})
    home.disable("web_search --platform telegram")
    seen = home.converse({"telegram": [], "api_server": []})
    assert seen["api_server"].tools["web_search"] is None, "the provider's own has no description"
    assert not {"web_search", "hermes_web_search"} & seen["telegram"].offered
