"""Whether a process still runs. Hermes loads runtime/ apart, so that has a probe of its own."""

import os
import sys
import time
from datetime import datetime
from pathlib import Path

from . import hermes
from .messages import Json
from .peek import as_record, peek_bytes


def is_of_running_process(record: Json) -> bool:
    """A service often has the same number and start tick at each boot, so that is not enough."""
    try:
        predates_boot = datetime.fromisoformat(record["startedAt"]).timestamp() < _boot_time()
    except (KeyError, TypeError, ValueError):
        predates_boot = False
    return not predates_boot and is_running(record.get("pid"), record.get("start_time"))


def _boot_time() -> float:
    if sys.platform == "linux":
        return time.time() - time.clock_gettime(time.CLOCK_BOOTTIME)
    boot_time = hermes.optional("psutil", "boot_time")
    return float(boot_time()) if boot_time else 0


def is_running(pid: object, start_time: object = None) -> bool:
    """On Linux, the start tick tells the process from a later one with the same number."""
    if type(pid) is not int or pid <= 0:
        return False
    if os.name == "nt":  # There, signal 0 is Ctrl+C and not a probe.
        exists = hermes.optional("psutil", "pid_exists")
        return bool(exists(pid)) if exists else True
    try:
        os.kill(pid, 0)
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass  # Another user's process.
    fields = (peek_bytes(Path(f"/proc/{pid}/stat")) or b"").rpartition(b")")[2].split()
    if not fields:
        return True
    return fields[0] != b"Z" and _fits(int(fields[19]), start_time)


def _fits(tick: int, start_time: object) -> bool:
    if type(latest := as_record(start_time).get("atMost")) is int:
        return tick <= latest
    return type(start_time) is not int or tick == start_time
