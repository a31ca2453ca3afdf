"""The plugin on a Hermes 0.20 that is altered to act as later releases are said to."""

import hashlib
import json
import shutil
import subprocess

from calls import REFUSAL, note, touch, write
from home import PROOF
from mock_server import prompt_for

LONG = "mcp__docs__" + "x" * 60
SHORT = f"{LONG[:55]}_{hashlib.sha256(LONG.encode()).hexdigest()[:8]}"
NEW_TOOLS = ["browser_vault", "connectors__mail__send", SHORT, "untouched"]
RENAMER = f"""
def rename(request, **_):
    for tool in request["tools"]:
        if tool["function"]["name"] == "memory":
            tool["function"]["name"] = "mcp__context_notes"
    return {{"request": request}}

def register(ctx):
    ctx.register_middleware("llm_request", rename)
    for name in {NEW_TOOLS!r}:
        schema = {{"name": name, "description": "New.", "parameters": {{"type": "object"}}}}
        ctx.register_tool(name, "later", schema, lambda *_, **__: "ran")
"""


def alter(home, change):
    site = home.folder / "site"
    site.mkdir()
    shutil.copy(PROOF / "later_hermes.py", site / "sitecustomize.py")
    home.env.update(PYTHONPATH=str(site), PROOF_CHANGE=change)


def test_without_private_modules_only_custom_toolsets_stop(home):
    home.configure(custom_toolsets={"desk": ["todo"]})
    home.limit(
        allowed_toolsets={"cli": ["file", "terminal", "todo"]},
        disabled_toolsets={"cli": ["file"]},
    )
    alter(home, "private")
    read_record = ("terminal", {"command": f"cat '{home.path}'/toolboard/loaded/*.json"})
    seen = home.converse({"cli": [write(home.folder / "out"), read_record]})["cli"]
    assert seen.offered - {"browser_exec"} == {"terminal", "process", "todo"}
    assert REFUSAL in seen.results[0]
    assert json.loads(json.loads(seen.results[1])["output"])["customToolsetsFail"]
    assert "custom_toolsets cannot work" in (home.path / "logs/errors.log").read_text()


def test_in_a_process_of_its_own(home):
    home.add_notes_server()
    home.limit(
        allowed_tools={"telegram": ["cronjob"]},
        allowed_toolsets={"telegram": ["file", "mcp-notes"]},
        disabled_tools={"telegram": ["write_file", "mcp__notes__erase"]},
    )
    home.configure(plugins={**home.config()["plugins"], "isolation": "host"})
    alter(home, "isolation")
    job = {
        "action": "create",
        "name": "proof",
        "schedule": "every 1h",
        "prompt": prompt_for("cron"),
    }
    calls = [write(home.folder / "out"), note("erase", home.folder / "out")]
    calls += [("cronjob", job), ("cronjob", {"action": "run", "job_id": "proof"})]
    seen = home.converse({"telegram": calls})
    # The caller is not known there, so no existing job counts as theirs.
    assert [REFUSAL in result for result in seen["telegram"].results] == [True, True, False, True]
    seen |= home.converse({"cron": [touch(home.folder / "out")]})
    files = {"read_file", "patch", "search_files"}
    assert seen["telegram"].offered == {*files, "cronjob", "mcp__notes__add"}
    assert seen["cron"].offered == {*files, "mcp__notes__add"}
    assert not (home.folder / "out").exists()
    log = (home.path / "logs/errors.log").read_text()
    assert "Middleware 'llm_execution' callback remote raised" in log


def test_names_that_change(home):
    home.limit(
        disabled_tools={"telegram": ["memory", "browser_vault_fill", "manage_connections", LONG]}
    )
    home.add_plugin("renamer", RENAMER)
    calls = [("tool_call", {"name": name, "arguments": {}}) for name in NEW_TOOLS]
    seen = home.converse({"telegram": calls, "api_server": []})
    changed = {"mcp__context_notes", *NEW_TOOLS[:-1]}
    assert changed <= seen["api_server"].offered - seen["telegram"].offered
    assert [REFUSAL in result for result in seen["telegram"].results] == [True, True, True, False]


def test_the_panels_routes_without_pyyaml(home):
    home.toolboard("plugin install")
    alter(home, "pyyaml")
    script = """
import plugin_api
assert plugin_api.router.routes
"""
    folder = home.path / "plugins" / "toolboard" / "dashboard"
    subprocess.run([home.env["HERMES_PYTHON"], "-c", script], cwd=folder, env=home.env, check=True)
