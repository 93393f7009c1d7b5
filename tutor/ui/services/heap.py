"""Keeping glibc's allocator from holding on to memory."""

import ctypes
import platform
import sys
from functools import cache

from PySide6.QtCore import QObject, QTimer

_M_ARENA_MAX = -8
# Not oftener, since the take after a trim is 15 ms slower.
_TRIM_EVERY_MS = 30_000


def keep_heap_small(parent: QObject) -> None:
    """Call it before any worker starts."""
    if libc := _glibc():
        # Each thread would get a heap of its own, where what it frees is of no use to the others.
        libc.mallopt(_M_ARENA_MAX, 1)
        timer = QTimer(parent, interval=_TRIM_EVERY_MS)
        timer.timeout.connect(trim_heap)
        timer.start()


def trim_heap() -> None:
    """Hand back to the system what has been freed. Any thread may call this."""
    if libc := _glibc():
        libc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    is_glibc = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if is_glibc else None
