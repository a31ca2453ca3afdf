"""Keeps Hermes from doing what it ordinarily does at start: updating, connecting, writing.

Importing its desktop backend alone starts a `git fetch` in the installation. This holds back
well-meaning code; it is no sandbox for a hostile plugin.
"""

import os
import sys
from pathlib import Path
from typing import Any

REFUSED = frozenset(
    {
        "os.exec",
        "os.fork",
        "os.posix_spawn",
        "os.spawn",
        "os.startfile",
        "os.system",
        "socket.connect",
        "socket.getaddrinfo",
        "socket.gethostbyname",
        "socket.sendto",
        "subprocess.Popen",
    }
)
# The audit events that change files, with the positions of those files among their arguments.
CHANGES = {
    "os.chmod": (0,),
    "os.chown": (0,),
    "os.link": (1,),
    "os.mkdir": (0,),
    "os.rename": (0, 1),
    "os.rmdir": (0,),
    "os.symlink": (1,),
    "os.truncate": (0,),
    "os.utime": (0,),
    "shutil.rmtree": (0,),
    "sqlite3.connect": (0,),
}
PRIVATE_FILES = frozenset({".env", ".op.env", "auth.json"})
WRITES = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


def keep_to(scratch: Path) -> None:
    def is_outside(path: Any) -> bool:
        if isinstance(path, int) or os.fsdecode(path) == os.devnull:
            return False
        return not Path(os.fsdecode(path)).resolve().is_relative_to(scratch)

    def is_refused(event: str, args: tuple[Any, ...]) -> bool:
        if event == "open":
            path, _, flags = args
            is_private = not isinstance(path, int) and Path(os.fsdecode(path)).name in PRIVATE_FILES
            return bool(is_private or flags & WRITES) and is_outside(path)
        if event == "os.remove":
            # Removing a link leaves what it points to, so only the folder that holds it matters.
            return is_outside(Path(os.fsdecode(args[0])).parent)
        return event in REFUSED or any(is_outside(args[at]) for at in CHANGES.get(event, ()))

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if is_refused(event, args):
            raise PermissionError(f"{event} is not allowed while Toolboard asks Hermes")

    sys.addaudithook(audit)
