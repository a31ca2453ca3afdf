"""The side panel's routes. Hermes runs this file as a lone module, so it loads `host/` by path."""

import importlib
import importlib.util
import sys
from pathlib import Path

from fastapi import APIRouter


def _load_router() -> APIRouter:
    name = f"{__name__}_host"
    spec = importlib.util.spec_from_file_location(name, Path(__file__).parent / "host/__init__.py")
    if spec is None:
        raise ImportError("Toolboard's plugin is incomplete. Install it again.")
    sys.modules[name] = importlib.util.module_from_spec(spec)
    found: APIRouter = importlib.import_module(f"{name}.routes").router
    return found


router = _load_router()
