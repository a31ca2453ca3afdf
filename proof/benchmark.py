"""Times what the plugin adds to a guest's model request and tool call, inside a real Hermes.

The request has 200 tools, a 20 KB memory and 200 messages. The settings have 200 chats, 200 people
in 20 lists and 50 folders, and the activity record is full.

Run it with Hermes' Python. It uses a scratch home, and calls no model. It counts CPU time,
which a busy machine stretches less than it does the clock.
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
LISTS = {f"list{n}": [str(1000 + 10 * n + at) for at in range(10)] for n in range(20)}
PEOPLE = [person for members in LISTS.values() for person in members]
FOLDERS = [f"~/Shared/folder{number}" for number in range(50)]
ENTRIES = [
    f"Fact {n}: the owner told me about {'this and that, ' * 5}on day {n}." for n in range(180)
]
SETTINGS = {
    "owners": {"telegram": ["7"]},
    "people": {"telegram": LISTS},
    "folders": {f"telegram/people/{name}": {"read": FOLDERS} for name in LISTS},
    "needs_approval": {f"telegram/people/{name}": ["web_extract"] for name in LISTS},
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


def system_prompt() -> str:
    """About 20 KB of instructions, and the memory as Hermes renders it."""
    from tools.memory_tool import MemoryStore

    memory = MemoryStore(memory_char_limit=30_000)
    memory.load_from_disk()
    advice = "\n".join(f"Rule {n} is to be {'helpful and ' * 7}brief." for n in range(200))
    return f"{advice}\n\n{memory.format_for_system_prompt('memory')}\n\nConversation started: "


def conversation() -> list[dict[str, Any]]:
    """200 messages, 140 KB in all."""
    sizes = {"user": 20, "assistant": 40, "tool": 100}
    roles = itertools.islice(itertools.cycle(("user", "assistant", "tool", "assistant")), 200)
    return [
        {"role": role, "content": f"Message {n}. " + "Words, words. " * sizes[role]}
        for n, role in enumerate(roles)
    ]


def measure() -> None:
    from gateway.session_context import set_session_vars
    from hermes_cli import middleware
    from hermes_cli.plugins import invoke_hook
    from tools.tool_search import assemble_tool_defs

    listed = tool_definitions()
    bridged = assemble_tool_defs(listed, context_length=1_000_000).tool_defs
    turns, prompt, messages = itertools.count(1), system_prompt(), conversation()
    reply = {"choices": [{"message": {"content": "Here is a link: https://example.com/soup"}}]}

    def begin(chat: str, user: str) -> dict[str, Any]:
        key = f"agent:main:telegram:group:{chat}:{user}"
        set_session_vars("telegram", chat_id=chat, chat_type="group", user_id=user, session_key=key)
        return {"platform": "telegram", "session_id": "s", "task_id": "t", "turn_id": next(turns)}

    def send(tools: list[dict[str, Any]], chat: str = CHATS[0], user: str = PEOPLE[0]) -> None:
        """Each request is the first of a turn, with a system prompt and a message that are new."""
        ids = begin(chat, user)
        system = {"role": "system", "content": f"{prompt}{ids['turn_id']}"}
        latest = {"role": "user", "content": f"Question {ids['turn_id']}?"}
        request = {"messages": [system, *messages, latest], "tools": tools}
        request = middleware.apply_llm_request_middleware(request, **ids).payload
        middleware.run_llm_execution_middleware(request, lambda _: reply, **ids)

    def call(tool: str, args: dict[str, Any], ids: dict[str, Any]) -> Any:
        def run(final: dict[str, Any]) -> str:
            invoke_hook("pre_tool_call", tool_name=tool, args=final, **ids)
            return "{}"

        return middleware.run_tool_execution_middleware(tool, args, run, **ids)

    report("a request, all tools listed", lambda: send(listed))
    report(f"{len(listed) - len(bridged) + 3} behind tool_search", lambda: send(bridged))
    callers = itertools.cycle(zip(CHATS, PEOPLE, strict=True))
    report("200 chats and people in turn", lambda: send(listed, *next(callers)))
    report("an unknown caller, with every part", lambda: send(listed, "", ""))
    ids = begin(CHATS[0], PEOPLE[0])
    middleware.run_llm_execution_middleware({"tools": listed}, lambda _: reply, **ids)
    inside, outside = ({"path": path} for path in (f"{FOLDERS[-1]}/soup.md", "~/secret.md"))
    assert call("read_file", inside, ids) == "{}"
    report("a call within the folders", lambda: call("read_file", inside, ids))
    report("a call outside them", lambda: call("read_file", outside, ids))
    report("a call of a denied tool", lambda: call("terminal", {}, ids))
    report("a call that waits for approval", lambda: call("web_extract", {}, ids))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        os.environ.update(HOME=scratch, HERMES_HOME=scratch, HERMES_DISABLE_LAZY_INSTALLS="1")
        shutil.copytree(Path(__file__).parents[1] / "hermes-plugin", home / "plugins/toolboard")
        plugins = {"enabled": ["toolboard"], "entries": {"toolboard": {"settings": SETTINGS}}}
        entry = {"format": 1, "at": 1, "chat": "8", "user": "8", "name": "todo", "outcome": "ran"}
        files = {
            "config.yaml": json.dumps({"plugins": plugins}),
            "memories/MEMORY.md": "\n§\n".join(ENTRIES),
            "toolboard/activity.jsonl": f"{json.dumps(entry)}\n" * 10_000,
        }
        for name, text in files.items():
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text, "utf-8")
        measure()
