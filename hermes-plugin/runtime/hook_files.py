"""Keeps the start-up hook in place, with its note of whether the settings hold any limit.

Toolboard does the same at each install and save. This covers what it does not see: a hand edit,
Hermes' own installer, and a profile's export, which leaves `hooks/` out.
"""

import logging
from pathlib import Path

from . import disk, hermes
from .startup_hook import NOTE

log = logging.getLogger(__name__)

# Each file of the hook, and the file beside this one that it is a copy of.
HOOK_FILES = {"handler.py": "startup_hook.py", "HOOK.yaml": "startup_hook.json"}


def update_hook(home: Path, has_limits: bool) -> None:
    """Never raises for a home that cannot be written: enforcement matters more."""
    try:
        _put_hook(home)
        if not has_limits:
            (home / NOTE).unlink(missing_ok=True)
            return
        if not (home / NOTE).exists():
            (home / NOTE).touch()
        # The default profile's gateway may serve this profile too, and runs only its own hooks.
        _put_hook(hermes.default_home_of(home))
    except OSError as error:
        log.warning("Toolboard: cannot keep its start-up hook up to date: %s", error)


def _put_hook(home: Path) -> None:
    folder = home / NOTE.parent
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in HOOK_FILES.items():
        copy, wanted = folder / name, Path(__file__).with_name(source).read_bytes()
        if not copy.exists() or copy.read_bytes() != wanted:
            # A gateway that is starting must never import half a file.
            disk.replace_file(copy, wanted)
