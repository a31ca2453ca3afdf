"""Leaves in paths.json where a Hermes without a virtual environment has its packages.

It runs alone, because Hermes' bootstrap must see the home that holds them, and plugins must not.
"""

import json
import sys
from importlib import import_module
from pathlib import Path

result = Path("paths.json").resolve()
sys.path.insert(0, sys.argv[1])
import_module("hermes_bootstrap")
result.write_text(json.dumps(sys.path), encoding="utf-8")
