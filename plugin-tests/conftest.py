import sys

import pytest

from fake_hermes import FakeHermes, config_with
from runtime.plugin import register


@pytest.fixture
def hermes(tmp_path, monkeypatch):
    fake = FakeHermes(tmp_path)
    for name, module in fake.modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    return fake


@pytest.fixture
def start(hermes):
    """Loads the plugin with the given settings."""

    def load(settings):
        hermes.config = config_with(settings)
        register(hermes)
        return hermes

    return load
