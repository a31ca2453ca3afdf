import sys

import pytest

from fake_gateway import OWNER, FakeGateway
from fake_hermes import FakeHermes, config_with
from runtime import files
from runtime.hermes import isolates_plugins
from runtime.plugin import register


@pytest.fixture
def hermes(tmp_path, monkeypatch):
    fake = FakeHermes(tmp_path)
    for name, module in fake.modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    isolates_plugins.cache_clear()
    return fake


@pytest.fixture
def start(hermes):
    """Loads the plugin with the given settings."""

    def load(settings):
        hermes.config = config_with(settings)
        register(hermes)
        return hermes

    return load


@pytest.fixture
def user_folder(tmp_path_factory, monkeypatch):
    """The user's own folder, which is also the gateway's working folder."""
    folder = tmp_path_factory.mktemp("user").resolve()
    for name in ("HOME", "USERPROFILE", "TERMINAL_CWD"):
        monkeypatch.setenv(name, str(folder))
    for name in ("TELEGRAM_ALLOWED_USERS", "GATEWAY_ALLOWED_USERS", "TERMINAL_ENV"):
        monkeypatch.delenv(name, raising=False)
    # The plugin remembers for a moment where `~` led in the test before.
    files._real_folders.cache_clear()
    return folder


@pytest.fixture
def share(hermes, start, user_folder, monkeypatch):
    """Loads the plugin into a gateway whose owner is `OWNER`, with the given settings."""
    gateway = FakeGateway(hermes)
    for name, module in gateway.modules.items():
        monkeypatch.setitem(sys.modules, name, module)

    def load(**settings):
        start({"owners": {"telegram": [int(OWNER.user)]}, **settings})
        return gateway

    yield load
    gateway.loop.close()
