"""Leaves a record per process, by which Toolboard tells a loaded plugin from an installed one."""

import atexit
import logging
import os
import sys
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from . import disk, hermes, store

log = logging.getLogger(__name__)

VERSION = "0.3.0"
MAX_RECORDS = 200


def record_loaded(home: Path, custom_toolsets: Mapping[str, list[str]] | None) -> None:
    """Never raises for a home that cannot be written: enforcement matters more.

    `custom_toolsets` is None where this Hermes takes none.
    """
    pid = os.getpid()
    path = record_path(home)
    started = datetime.now(UTC).isoformat(timespec="milliseconds")
    record = {
        "format": 1,
        "pid": pid,
        "version": VERSION,
        "startedAt": started,
        "customToolsets": dict(custom_toolsets or {}),
    }
    if custom_toolsets is None:
        record["customToolsetsFail"] = True
    if (tick := current_tick()) is not None:
        record["start_time"] = {"atMost": tick}
    try:
        store.write_record(path, record)
        _prune(path.parent)
    except OSError as error:
        log.warning("Toolboard: cannot record that the plugin is loaded: %s", error)


def current_tick() -> int | None:
    """Linux's clock for process starts. A later process with this pid starts after this tick."""
    if sys.platform != "linux":
        return None
    return int(time.clock_gettime(time.CLOCK_BOOTTIME) * os.sysconf("SC_CLK_TCK"))


def remove_at_end(ctx: hermes.PluginContext, path: Path) -> None:
    """For a record that holds only while this process has the plugin loaded."""
    atexit.register(disk.remove_if_possible, path)
    ctx.on_unload(partial(disk.remove_if_possible, path))


def record_path(home: Path) -> Path:
    return store.folder_in(home, "loaded") / f"{os.getpid()}.json"


def _prune(folder: Path) -> None:
    for path in folder.iterdir():
        if path.stem.isdecimal() and not _may_be_running(int(path.stem)):
            path.unlink(missing_ok=True)  # Another Hermes may be pruning at the same moment.
    disk.keep_newest(folder, MAX_RECORDS)


def _may_be_running(pid: int) -> bool:
    if os.name == "nt":
        return True  # There, signal 0 is Ctrl+C and not a probe.
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass  # Another user's process.
    return True
