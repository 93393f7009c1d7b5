"""Making the kernel itself refuse writes, even to root."""

import ctypes
import os
import signal
import sys
from contextlib import contextmanager

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits.")
_CAPABILITIES_V3, _OVERRIDE_MODES = 0x20080522, 1 << 1


@contextmanager
def room_for(size):
    """No file can grow past this many bytes. It stands in for a full disk."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only(folder):
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & 0o555)
    try:
        with _bound_by_modes():
            with pytest.raises(PermissionError):
                (folder / "proof").touch()
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def _bound_by_modes():
    """Root gives up, on this thread and those that it starts, its right to ignore file modes."""
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_OVERRIDE_MODES
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


def spoil(path, start, size, filler=b"\xa5"):
    """Overwrite part of a file as a failing disk would, leaving its length and its date."""
    before = path.stat()
    with path.open("r+b") as file:
        file.seek(start)
        file.write(filler * size)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
