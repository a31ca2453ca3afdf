"""Mounts the router as Hermes does. Run as a program, it serves the TypeScript tests."""

import importlib.util
import os
import socket
import ssl
import sys
import threading
from pathlib import Path

import uvicorn
from fastapi import FastAPI

MODULE = "hermes_dashboard_plugin_toolboard"


def create_app():
    file = Path(__file__).parents[1] / "hermes-plugin/dashboard/plugin_api.py"
    spec = importlib.util.spec_from_file_location(MODULE, file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    app = FastAPI()
    app.include_router(module.router, prefix="/api/plugins/toolboard")
    return app


def restart():
    """As if the backend had started just now."""
    inherited = sys.modules[f"{MODULE}_host.environment"].inherited
    inherited.cache_clear()
    inherited()


def set_environment(variables: dict[str, str]):
    """Spares starting a process for each home."""
    os.environ.clear()
    os.environ.update(variables)
    restart()


def end_with_parent():
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    # On Windows, OpenSSL cannot start once `set_environment` has cleared the variables.
    ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    app = create_app()
    app.put("/environment")(set_environment)
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    threading.Thread(target=end_with_parent, daemon=True).start()
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])
