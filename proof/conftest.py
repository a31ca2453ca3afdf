import os
from pathlib import Path

import pytest

from home import Home


@pytest.fixture
def home(tmp_path: Path) -> Home:
    if not os.environ.get("HERMES_PYTHON"):
        pytest.skip("needs a real Hermes: set HERMES_PYTHON to the Python that it is installed in")
    return Home(tmp_path)
