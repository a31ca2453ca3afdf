"""Carries the last good settings over a restart, in `toolboard/last-good.json`.

A running plugin lifts no limit while the config has a misspelt key. Without this record the next
start would, since it has never seen the settings as they were.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import hermes, store
from .misplaced import PLUGIN_NAME, SETTINGS_PATH
from .settings import SETTING_NAMES, Settings, slips_in
from .yaml_values import value_at

FORMAT = 1


def carry_over(settings: Settings) -> None:
    """Call it before `settings` reads the config for the first time."""
    path = store.folder_in(hermes.home(), "last-good.json")
    if slips_in(hermes.config()) and (last := _recorded(path)):
        settings.read({"plugins": {"entries": {PLUGIN_NAME: {"settings": last}}}})
    settings.on_change(lambda _: _record(path, hermes.config()))


def _record(path: Path, config: Mapping[str, Any]) -> None:
    known = {name: value_at(config, *SETTINGS_PATH, name) for name in SETTING_NAMES}
    current = json.loads(
        json.dumps({name: each for name, each in known.items() if each}, default=str)
    )
    # The file may have changed again since the reading that led here.
    if not slips_in(config) and current != _recorded(path):
        store.write_record(path, {"format": FORMAT, "settings": current})


def _recorded(path: Path) -> object:
    return store.read_record(path, FORMAT).get("settings", {})
