"""Keeping glibc's allocator, and Praat, from holding on to memory."""

import ctypes
import mmap
import platform
import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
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


def shrink_praat() -> None:
    """Load Praat, and hand back the 40 MB that it fills with zeros for objects that it never has.

    Such a page reads as zeros again if it is needed. Call this while there is only one thread.
    """
    if not (libc := _glibc()):
        return
    import parselmouth

    maps = [line.split() for line in Path("/proc/self/maps").read_bytes().splitlines()]
    name = Path(parselmouth.__file__).name.encode()
    for before, (span, access, _, _, _, *file) in pairwise(maps):
        if before[-1].endswith(name) and access == b"rw-p" and not file:  # Its static variables.
            start, end = (int(address, 16) for address in span.split(b"-"))
            memory = np.ctypeslib.as_array((ctypes.c_uint8 * (end - start)).from_address(start))
            blank = ~memory.reshape(-1, mmap.PAGESIZE).any(axis=1)
            edges = np.flatnonzero(np.diff(blank, prepend=False, append=False)) * mmap.PAGESIZE
            for first, last in edges.reshape(-1, 2).tolist():
                place, size = ctypes.c_void_p(start + first), ctypes.c_size_t(last - first)
                libc.madvise(place, size, mmap.MADV_DONTNEED)


def trim_heap() -> None:
    """Hand back to the system what has been freed. Any thread may call this."""
    if libc := _glibc():
        libc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    is_glibc = sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    return ctypes.CDLL(None) if is_glibc else None
