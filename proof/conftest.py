import os
from pathlib import Path

import pytest

from home import Home


@pytest.fixture
def home(tmp_path: Path) -> Home:
    python = os.environ.get("HERMES_PYTHON")
    if not python:
        pytest.skip("needs a real Hermes: set HERMES_PYTHON to the Python that it is installed in")
    return Home(tmp_path, Path(python).absolute())
