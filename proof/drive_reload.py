"""Runs in Hermes' Python, and prints the tools of the toolset `desk` as the plugin comes and goes.

Each step first asks for them, so that Hermes has an answer cached which the next step makes stale.
"""

import json
import sys
from pathlib import Path


def main(config: Path) -> None:
    import model_tools
    import toolsets
    from hermes_cli.plugins import discover_plugins, get_plugin_manager

    def tools() -> list[list[str]]:
        """By the toolset's own name, through another that includes it, and for the model."""
        definitions = model_tools.get_tool_definitions(["desk"], quiet_mode=True)
        sent = sorted(each["function"]["name"] for each in definitions)
        return [toolsets.resolve_toolset("desk"), toolsets.resolve_toolset("outer"), sent]

    def reload_with(members: list[str]) -> None:
        settings = {"plugins": {"enabled": ["toolboard"]}, "custom_toolsets": {"desk": members}}
        config.write_text(json.dumps(settings), "utf-8")
        tools()
        discover_plugins(force=True)

    toolsets.create_custom_toolset("outer", "Another plugin's toolset", includes=["desk"])
    steps = {"before": tools()}
    reload_with(["todo"])
    steps["loaded"] = tools()
    reload_with(["clarify"])
    steps["reloaded"] = tools()
    get_plugin_manager().unload("toolboard")
    steps["unloaded"] = tools()
    reload_with(["todo"])
    steps["loaded again"] = tools()
    print(json.dumps(steps))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
