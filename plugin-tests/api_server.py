"""Mounts the relay as Hermes does. Run as a program, it serves the panel's tests and benchmark."""

import importlib.util
import json
import os
import socket
import sys
import threading
from pathlib import Path
from types import ModuleType

import uvicorn
from fastapi import FastAPI

SOURCE = Path(__file__).parents[1] / "hermes-plugin"


def hermes_modules():
    """Stand-ins for the little that the relay takes from Hermes."""

    def get_hermes_home():
        return Path(os.environ["HERMES_HOME"])

    def load_env():
        file = get_hermes_home() / ".env"
        lines = file.read_text().splitlines() if file.exists() else []
        return dict(line.split("=", 1) for line in lines if "=" in line)

    names = ("hermes_cli", "hermes_cli.config", "hermes_constants")
    modules = {name: ModuleType(name) for name in names}
    modules["hermes_cli"].__file__ = str(SOURCE / "no-hermes/hermes_cli/__init__.py")
    modules["hermes_cli.config"].load_env = load_env
    modules["hermes_constants"].get_hermes_home = get_hermes_home
    return modules


def mount(plugin_folder):
    """Gives the app and the relay's module. `hermes_modules` must be in `sys.modules`."""
    file = plugin_folder / "dashboard/plugin_api.py"
    spec = importlib.util.spec_from_file_location("hermes_dashboard_plugin_toolboard", file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    app = FastAPI()
    app.include_router(module.router, prefix="/api/plugins/toolboard")
    return app, module


def end_boards(module):
    for board in module.relay.boards.values():
        board.kill()


def serve():
    sys.modules.update(hermes_modules())
    os.environ["HERMES_HOME"] = str(SOURCE / "no-home")
    app, module = mount(SOURCE)

    @app.put("/restart")
    def restart(variables: dict[str, str]):
        """As if the backend had started with these variables, without the cost of a process."""
        end_boards(module)
        os.environ.clear()
        os.environ.update(variables)
        module.relay = module.Relay()
        plugin = module.relay.home / "plugins/toolboard"
        module.BUNDLE = (plugin if plugin.exists() else SOURCE) / "board"
        if plugin.exists():
            note_loaded(module.relay.home, plugin)

    @app.put("/kill-boards")
    def kill_boards():
        end_boards(module)

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    threading.Thread(target=end_with_parent, daemon=True).start()
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


def note_loaded(home, plugin):
    """A real backend also loads the enforcing half, which leaves this record."""
    version = (plugin / "plugin.yaml").read_text().split("version: ")[1].split()[0]
    record = home / f"toolboard/loaded/{os.getpid()}.json"
    record.parent.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps({"format": 1, "pid": os.getpid(), "version": version}))


def end_with_parent():
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    serve()
