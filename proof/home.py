"""A scratch Hermes home: Toolboard's command line changes it, and a real Hermes runs in it."""

import functools
import inspect
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import yaml

from mock_server import TELEGRAM_USER, Scripts
from wire import Json

PROOF = Path(__file__).parent
BRIDGE = {"tool_search", "tool_describe", "tool_call"}
UNSHARE = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]


@functools.cache
def isolation() -> list[str]:
    """A command prefix that cuts off the network and leaves no process behind, if there is one."""
    found = shutil.which("unshare")
    works = found and subprocess.run([*UNSHARE, "true"], capture_output=True).returncode == 0
    return UNSHARE if works else []


def free_port() -> int:
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        return int(holder.getsockname()[1])


@dataclass(frozen=True)
class Transcript:
    """The first request's tools, their size in bytes and its keys, and the result of each call."""

    endpoint: str
    tools: dict[str, str]
    size: int
    keys: list[str]
    results: list[str]
    # The whole conversation, in a chat. There the tools are those of the last request.
    heard: str = ""

    @property
    def offered(self) -> set[str]:
        """The tools, with the deferred ones in place of the bridge."""
        deferred = re.findall(r"^- (\w+)", self.tools.get("tool_search", ""), re.MULTILINE)
        return self.tools.keys() - BRIDGE | set(deferred)


class Home:
    def __init__(self, folder: Path, python: Path) -> None:
        self.folder = folder
        # Not ~/.hermes, which Hermes takes for a real home and keeps tests out of.
        self.path = folder / "hermes-home"
        self.path.mkdir()
        self._config_file = self.path / "config.yaml"
        self._config_file.touch()
        with socket.socket() as mock, socket.socket() as api:
            for holder in (mock, api):
                holder.bind(("127.0.0.1", 0))
            self.port, api_port = mock.getsockname()[1], api.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        # Nothing else is inherited, so that no real credential reaches Hermes.
        self.env = {
            "HERMES_PYTHON": str(python),
            # Toolboard finds the installation by its launcher, which lies beside its Python.
            "PATH": f"{python.parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(folder),
            "HERMES_HOME": str(self.path),
            "HERMES_DISABLE_LAZY_INSTALLS": "1",
            "HERMES_TELEGRAM_DISABLE_FALLBACK_IPS": "1",
            "AWS_EC2_METADATA_DISABLED": "true",
            # Without a namespace, Hermes' downloads end at the mock server.
            "HTTP_PROXY": self.url,
            "HTTPS_PROXY": self.url,
            "NO_PROXY": "127.0.0.1",
            "TELEGRAM_BOT_TOKEN": "1:proof-token-that-opens-nothing",
            "TELEGRAM_ALLOWED_USERS": TELEGRAM_USER,
            "API_SERVER_KEY": "proof-key-that-opens-nothing-0123456789",
            "API_SERVER_PORT": str(api_port),
        }
        self.configure(
            model={"provider": "custom", "default": "proof", "base_url": f"{self.url}/v1"},
            platforms={"telegram": {"extra": {"base_url": f"{self.url}/bot"}}},
            auxiliary={"title_generation": {"enabled": False}},
            approvals={"mode": "off", "cron_mode": "approve"},
            security={"tirith_enabled": False},
        )

    def config(self) -> Json:
        return yaml.safe_load(self._config_file.read_text("utf-8")) or {}

    def configure(self, **sections: object) -> None:
        """Replaces top-level keys of config.yaml, as a user would by hand."""
        self._config_file.write_text(yaml.safe_dump({**self.config(), **sections}), "utf-8")

    def add_notes_server(self) -> None:
        server = {"command": sys.executable, "args": [str(PROOF / "notes_server.py")]}
        self.configure(mcp_servers={"notes": server}, mcp_discovery_timeout=60)

    def toolboard(self, command: str) -> str:
        """Runs a Toolboard command, which must succeed, on this home."""
        return self._run(self._command_line(command))

    def disable(self, what: str) -> None:
        self.toolboard(f"disable {what} --install-plugin")

    def limit(self, **settings: object) -> None:
        """Installs the plugin, and writes its settings by hand."""
        self.toolboard("plugin install")
        entries = {"toolboard": {"settings": settings}}
        self.configure(plugins={**self.config()["plugins"], "entries": entries})

    def add_plugin(self, name: str, code: str) -> None:
        folder = self.path / "plugins" / name
        folder.mkdir()
        (folder / "plugin.yaml").write_text(f"name: {name}\n", "utf-8")
        (folder / "__init__.py").write_text(code, "utf-8")
        plugins = self.config()["plugins"]
        self.configure(plugins={**plugins, "enabled": [*plugins["enabled"], name]})

    def hermes(self, *args: str) -> None:
        """Runs one of Hermes' own commands, and agrees to what it asks."""
        self._run([*isolation(), self.env["HERMES_PYTHON"], "-m", "hermes_cli.main", *args], "y\n")

    def in_hermes(self, program: str, *args: str) -> str:
        """Runs a program of this folder with Hermes' Python, and returns what it printed."""
        return self._run([*isolation(), self.env["HERMES_PYTHON"], str(PROOF / program), *args])

    def forget_chats(self) -> None:
        """A gateway is killed in the middle of a turn, which the next one would take up again."""
        shutil.rmtree(self.path / "sessions", ignore_errors=True)
        for file in self.path.glob("state.db*"):
            file.unlink()

    def shown(self, flags: str = "") -> Json:
        """What Toolboard shows, by platform."""
        return dict(json.loads(self.toolboard(f"list --json {flags}"))["surfaces"])

    def converse(
        self, scripts: Scripts, subagents: Scripts | None = None, flags: tuple[str, ...] = ()
    ) -> dict[str, Transcript]:
        """Plays each script on the platform that it is named after."""
        return self._play(scripts, subagents or {}, flags, [])[0]

    def converse_after(
        self, commands: list[str], scripts: Scripts, **edited: object
    ) -> tuple[dict[str, Transcript], list[Json]]:
        """Starts the gateway, replaces the `edited` keys, and runs Toolboard's commands.

        Their answers come second.
        """
        later = self.folder / "later.yaml"
        later.write_text(yaml.safe_dump({**self.config(), **edited}), "utf-8")
        edit = ["cp", str(later), str(self._config_file)]
        lines = [self._command_line(f"{command} --json") for command in commands]
        seen, (_, *printed) = self._play(scripts, {}, (), [edit, *lines])
        return seen, [json.loads(text) for text in printed]

    def converse_once_broken(self, text: str, scripts: Scripts) -> dict[str, Transcript]:
        """Starts the gateway, and puts that text in place of config.yaml."""
        broken = self.folder / "broken.yaml"
        broken.write_text(text, "utf-8")
        return self._play(scripts, {}, (), [["cp", str(broken), str(self._config_file)]])[0]

    def command(
        self, messages: list[str], started: Scripts
    ) -> tuple[dict[str, Transcript], list[str]]:
        """Sends chat commands on Telegram. The bot's answers come second."""
        return self._play({"telegram": []}, started, (), [], messages)

    def chat(
        self, steps: list[tuple[object, ...]], scripts: Scripts
    ) -> tuple[dict[str, Transcript], list[str]]:
        """Plays the steps of `chats.py`. The answers that they waited for come second."""
        return self._drive("chats.py", {"steps": steps, "scripts": scripts})

    def perform(self, play: Callable[..., None]) -> None:
        """Runs a function of a test's module with a `Stage`, beside a real gateway.

        It runs in another process, which shares the gateway's network namespace.
        """
        given = {"file": inspect.getfile(play), "name": play.__name__}
        scenario = {**given, "isolated": bool(isolation()), "port": self.port}
        self._run([*isolation(), sys.executable, str(PROOF / "stage.py")], json.dumps(scenario))

    def start_gateway(self) -> str:
        """Starts a gateway, and tells whether it `polls` Telegram or ends, as in `exit 78`."""
        return self._drive("start_gateway.py", {})[1][0]

    def _command_line(self, command: str) -> list[str]:
        program = ["node", str(PROOF.parent / "bin" / "toolboard.js")]
        return [*program, *command.split(), "--home", str(self.path)]

    def _play(
        self,
        scripts: Scripts,
        subagents: Scripts,
        flags: tuple[str, ...],
        meanwhile: list[list[str]],
        messages: list[str] | None = None,
    ) -> tuple[dict[str, Transcript], list[str]]:
        scenario = {
            "platforms": list(scripts),
            "scripts": {**scripts, **subagents},
            "flags": flags,
            "meanwhile": meanwhile,
            "messages": messages or [],
        }
        return self._drive("drive.py", scenario)

    def _drive(self, program: str, scenario: Json) -> tuple[dict[str, Transcript], list[str]]:
        scenario = {**scenario, "isolated": bool(isolation()), "port": self.port}
        command = [*isolation(), sys.executable, str(PROOF / program)]
        played = json.loads(self._run(command, json.dumps(scenario)))
        seen = {name: Transcript(**each) for name, each in played["transcripts"].items()}
        return seen, played["printed"]

    def _run(self, command: list[str], given: str = "") -> str:
        return subprocess.run(
            command,
            input=given,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=self.env,
            cwd=self.folder,
            timeout=900,
            check=True,
        ).stdout
