"""Whether a process still runs. Hermes loads runtime/ apart, so that has a probe of its own."""

import os
from pathlib import Path

from . import hermes
from .peek import as_record, peek_bytes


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
