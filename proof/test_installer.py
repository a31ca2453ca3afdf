"""The plugin as Hermes' own installer, and its export of a profile, deliver it."""

import json
import shutil
import subprocess

from calls import write
from home import PROOF
from mock_server import prompt_for

SOURCE = PROOF.parent / "hermes-plugin"
SCAN = """
import sys, pathlib, tools.plugin_guard as guard
for each in guard.scan_plugin(pathlib.Path(sys.argv[1])).findings:
    if each.severity in ("critical", "high"):
        print(each.severity, each.file, each.line, each.match)
"""


def files_in(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths if path.is_file()}


def repository(folder):
    """The plugin as it is in the working tree, as a clone would get it."""
    shutil.copytree(SOURCE, folder / "hermes-plugin", ignore=shutil.ignore_patterns("__pycache__"))
    git = ["git", "-C", folder, "-c", "user.name=proof", "-c", "user.email=proof@example.invalid"]
    for command in ("init -q", "add .", "commit -q --no-gpg-sign -m plugin"):
        subprocess.run([*git, *command.split()], check=True)
    return folder.as_uri()


def status(home):
    return json.loads(home.toolboard("plugin status --json"))


def assert_enforces(home):
    home.toolboard("disable write_file --platform cli")
    seen = home.converse({"cli": [write(home.folder / "written")]})["cli"]
    assert "read_file" in seen.offered
    assert "write_file" not in seen.offered
    assert not (home.folder / "written").exists()


def test_hermes_scan_has_no_critical_or_high_finding(home):
    clone = home.folder / "clone"
    subprocess.run(["git", "clone", "-q", repository(home.folder / "origin"), clone], check=True)
    command = [home.env["HERMES_PYTHON"], "-c", SCAN, clone / "hermes-plugin"]
    assert subprocess.check_output(command, env=home.env, cwd=home.folder, text=True) == ""


def test_hermes_installs_a_plugin_that_enforces_and_toolboard_adds_the_panel(home):
    url = repository(home.folder / "repository")
    home.hermes("plugins", "install", f"{url}#hermes-plugin", "--enable")
    panel = home.path / "plugins/toolboard/desktop/plugin.js"
    assert not panel.exists()
    assert (
        status(home).items() >= {"status": "active", "outdated": False, "lacksPanel": True}.items()
    )
    assert_enforces(home)

    home.toolboard("plugin install")
    assert panel.read_bytes() == (SOURCE / "desktop/plugin.js").read_bytes()
    assert status(home).items() >= {"active": True, "outdated": False, "lacksPanel": False}.items()


def test_a_clone_lacks_the_plugin_and_every_profile_says_so_until_it_is_installed(home):
    home.disable("write_file --platform cli")
    home.hermes("profile", "create", "clone", "--clone", "--no-alias")
    clone = home.path / "profiles/clone"
    assert "write_file" in (clone / "config.yaml").read_text()
    assert not (clone / "plugins/toolboard").exists()
    assert status(home)["profilesWithoutPlugin"] == ["clone"]

    home.toolboard("plugin install --profile clone")
    assert status(home)["profilesWithoutPlugin"] == []
    home.path, home.env["HERMES_HOME"] = clone, str(clone)
    assert_enforces(home)


def export_and_import(home):
    """Moves the home into a new profile."""
    archive = str(home.folder / "profile.tar.gz")
    home.hermes("profile", "export", "default", "--output", archive)
    home.hermes("profile", "import", archive, "--name", "moved")
    home.path /= "profiles/moved"
    home.env["HERMES_HOME"] = str(home.path)


def test_the_plugin_comes_whole_through_export_and_import(home):
    """An export rewrites what looks like a secret, such as a constant whose name has TOKEN."""
    shutil.copytree(SOURCE, home.path / "plugins/toolboard")
    home.configure(plugins={"enabled": ["toolboard"]})
    export_and_import(home)
    shipped, moved = files_in(SOURCE), files_in(home.path / "plugins/toolboard")
    assert [name for name in shipped if moved.get(name) != shipped[name]] == []
    assert status(home)["status"] == "active"
    assert_enforces(home)


def test_a_guests_job_keeps_its_limits_through_export_and_import(home):
    home.limit(owners={"telegram": ["7"]}, allowed_tools={"telegram/others": ["todo"]})
    home.hermes("cron", "create", "every 1h", prompt_for("cron"), "--name", "proof")
    stored = json.loads((home.path / "cron/jobs.json").read_bytes())
    stored["jobs"][0]["origin"] = {"platform": "telegram", "chat_id": "8", "user_id": "8"}
    (home.path / "cron/jobs.json").write_text(json.dumps(stored))
    export_and_import(home)
    assert home.converse({"cron": []})["cron"].offered == {"todo"}
