"""Runs Hermes' own availability checks in each of the scratch environments on stdin."""

import json
import os
import sys
from importlib import import_module


def refuse_network(event: str, _arguments: tuple[object, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise OSError("no network in this test")


def ask() -> dict[str, object]:
    import_module("hermes_cli.env_loader").load_hermes_dotenv()
    import_module("hermes_cli.plugins").discover_plugins()
    registry = import_module("tools.registry").registry
    selects_x_search = import_module("hermes_cli.tools_config")._xai_credentials_present()
    offered = registry.get_definitions(set(registry.get_all_tool_names()), quiet=True)
    platforms = import_module("gateway.config").load_gateway_config().get_connected_platforms()
    return {
        "tools": registry.get_all_tool_names(),
        "available": [tool["function"]["name"] for tool in offered],
        "platforms": [platform.value for platform in platforms],
        "selectsXSearch": selects_x_search,
    }


def main() -> None:
    sys.addaudithook(refuse_network)
    for module in ("openai", "model_tools", "gateway.config", "hermes_cli.tools_config"):
        import_module(module)
    for environment in json.load(sys.stdin):
        # Hermes caches much per process, and importing it takes seconds.
        if child := os.fork():
            os.waitpid(child, 0)
            continue
        os.environ.clear()
        os.environ.update(environment)
        print("ANSWER", json.dumps(ask()), flush=True)
        os._exit(0)


main()
