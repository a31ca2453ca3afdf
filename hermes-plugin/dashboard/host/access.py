"""Carries a file's access control list over to the file that will replace it."""

import errno
import os
import subprocess
import sys
from pathlib import Path

_LIST = "system.posix_acl_access"


def copy_access(file: Path, copy: Path) -> bool:
    """Whether it worked. The list that `copy` inherited from its folder goes."""
    if sys.platform == "linux":
        if (wanted := _list_of(file)) is not None:
            os.setxattr(copy, _LIST, wanted)
        elif _list_of(copy) is not None:
            os.removexattr(copy, _LIST)
    elif sys.platform == "darwin":
        # Python has no call for a list there.
        subprocess.run(["/bin/chmod", "-N", copy], capture_output=True)
        return subprocess.run(["/bin/cp", "-p", file, copy], capture_output=True).returncode == 0
    return True


if sys.platform == "linux":

    def _list_of(path: Path) -> bytes | None:
        try:
            return os.getxattr(path, _LIST)
        except OSError as error:
            if error.errno in (errno.ENODATA, errno.ENOTSUP, errno.ENOENT):
                return None
            raise
