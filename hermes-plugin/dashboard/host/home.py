"""What a home's files say about its Hermes."""

import os
from pathlib import Path

from . import hermes
from .messages import Json, present
from .peek import peek_text
from .place import Place
from .plugin import read_plugin
from .records import read_records
from .rules import MAX_CONFIG_BYTES
from .stamps import read_stamps
from .user_plugins import read_user_plugins


def read_home(place: Place) -> Json:
    backend = {"pid": os.getpid(), "isHome": place.home == hermes.launch_home()}
    return present(
        plugin=read_plugin(place),
        installation=hermes.installation(),
        overlay=_overlay(),
        records=read_records(place),
        stamps=read_stamps(place.home),
        userPlugins=read_user_plugins(place.home),
        backend=backend if hermes.folder() else None,
    )


def _overlay() -> Json | None:
    folder = os.environ.get("HERMES_MANAGED_DIR", "").strip() or "/etc/hermes"
    path = Path(folder, "config.yaml").absolute()
    text = peek_text(path, MAX_CONFIG_BYTES)
    return None if text is None else {"path": str(path), "text": text}
