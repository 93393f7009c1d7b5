"""Telling whether another running copy is using a file."""

import sys
from io import FileIO

# Windows keeps readers out of a locked byte, so it lies past the end of any file of ours.
_LOCKED_BYTE = 2**31 - 2


def lock(file: FileIO) -> bool:
    """Whether the file is now ours alone. It is until it is closed, however the process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(_LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
