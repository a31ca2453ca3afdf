"""Times what the plugin adds to a model request with 200 tools, inside a real Hermes.

Run it with Hermes' Python. It uses a scratch home, and calls no model. It counts CPU time,
which a busy machine does not stretch.
"""

import itertools
import json
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

TOOLS = 200
ROUNDS = 2000
CHATS = [f"-100{number}" for number in range(200)]
SETTINGS = {
    "owners": {"telegram": ["7"]},
    "disabled_tools": {
        "all": ["terminal"],
        "telegram": ["write_file", "mcp__server0__tool0"],
        "telegram/groups": ["patch"],
        "telegram/others": ["search_files"],
        **{f"telegram/chat/{chat}": [f"mcp__server3__tool{n}"] for n, chat in enumerate(CHATS)},
    },
    "disabled_toolsets": {"telegram": ["browser", "mcp-server1"]},
    "allowed_tools": {"telegram": [f"mcp__server2__tool{number}" for number in range(100)]},
    "allowed_toolsets": {
        "all": ["web", "file", "skills", *(f"mcp-server{number}" for number in range(5))],
        "telegram": ["web", "file", "mcp-server0", "mcp-server3"],
        **{
            f"telegram/chat/{chat}": ["web", "file", "mcp-server0", "mcp-server3", f"row{chat}"]
            for chat in CHATS
        },
    },
}


def report(label: str, action: Callable[[], object]) -> None:
    samples = []
    for _ in range(ROUNDS):
        start = time.thread_time()
        action()
        samples.append((time.thread_time() - start) * 1000)
    slow = statistics.quantiles(samples, n=20)[-1]
    print(f"{label:<34} median {statistics.median(samples):.3f} ms   p95 {slow:.3f} ms")


def tool_definitions() -> list[dict[str, Any]]:
    """Hermes' own tools, and MCP ones to make up the number."""
    import model_tools  # noqa: F401 - importing it registers Hermes' tools and loads the plugin.
    from tools.registry import registry

    for number in range(TOOLS - len(registry.get_all_tool_names())):
        server = f"server{number % 5}"
        name = f"mcp__{server}__tool{number}"
        schema = {**registry.get_schema("read_file"), "name": name}
        registry.register(name=name, toolset=f"mcp-{server}", schema=schema, handler=print)
    return [
        {"type": "function", "function": {**registry.get_schema(name), "name": name}}
        for name in registry.get_all_tool_names()
    ]


def measure() -> None:
    from gateway.session_context import set_session_vars
    from hermes_cli.config import load_config_readonly
    from hermes_cli.middleware import apply_llm_request_middleware, run_llm_execution_middleware
    from tools.tool_search import assemble_tool_defs

    turns = itertools.count(1)

    def send(tools: list[dict[str, Any]], chat: str = CHATS[0]) -> Any:
        """Each request is the first of a turn, for which the plugin must tell the caller."""
        key = f"agent:main:telegram:group:{chat}:8"
        set_session_vars("telegram", chat_id=chat, chat_type="group", user_id="8", session_key=key)
        ids = {"platform": "telegram", "session_id": "s", "task_id": "t", "turn_id": next(turns)}
        request = apply_llm_request_middleware({"messages": [], "tools": tools}, **ids).payload
        return run_llm_execution_middleware(request, lambda sent: sent["tools"], **ids)

    listed = tool_definitions()
    bridged = assemble_tool_defs(listed, context_length=1_000_000).tool_defs
    print(f"{len(listed)} tools, of which {len(send(listed))} are left in a group")
    report("all listed in the request", lambda: send(listed))
    report(f"{len(listed) - len(bridged) + 3} behind tool_search", lambda: send(bridged))
    chats = itertools.cycle(CHATS)
    report(f"{len(CHATS)} chats in turn", lambda: send(listed, next(chats)))
    report("an unknown chat, with every part", lambda: send(listed, ""))
    report("of which reading the settings", load_config_readonly)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        os.environ.update(HOME=scratch, HERMES_HOME=scratch, HERMES_DISABLE_LAZY_INSTALLS="1")
        shutil.copytree(Path(__file__).parents[1] / "hermes-plugin", home / "plugins/toolboard")
        plugins = {"enabled": ["toolboard"], "entries": {"toolboard": {"settings": SETTINGS}}}
        (home / "config.yaml").write_text(json.dumps({"plugins": plugins}), "utf-8")
        measure()
