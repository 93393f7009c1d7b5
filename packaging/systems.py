"""The systems that every library has a wheel for. As a program, it says what this one lacks.

`run` tries it on each Python that it finds, however old, so its syntax is plain.
"""

import platform
import sys
import sysconfig

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_WINDOWS, OLDEST_MACOS, OLDEST_GLIBC = (10,), (14,), (2, 34)
_GET_PYTHON = ": https://www.python.org/downloads/"


def lack(newest=NEWEST_PYTHON):
    """What the tutor needs and this computer or this Python is not, or ""."""
    if not OLDEST_PYTHON <= sys.version_info[:2] <= newest:
        return "Python 3.11 to 3.14, and this is " + platform.python_version() + _GET_PYTHON
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the standard build of Python" + _GET_PYTHON
    if sys.platform == "win32":
        if _numbers(platform.version()) < OLDEST_WINDOWS:
            return "Windows 10 or later."
        if sysconfig.get_platform() != "win-amd64":
            return 'the Python marked "64-bit", even on an Arm computer' + _GET_PYTHON
    elif sys.platform == "darwin":
        if platform.machine() != "arm64":
            return "a Mac with Apple silicon, and a Python that is built for it."
        if _numbers(platform.mac_ver()[0]) < OLDEST_MACOS:
            return "macOS 14 or later, and this is " + platform.mac_ver()[0] + "."
    elif sys.platform != "linux" or platform.machine() != "x86_64" or sys.maxsize < 2**32:
        return "Windows, a Mac with Apple silicon, or 64-bit Linux on an Intel or AMD processor."
    elif platform.libc_ver()[0] != "glibc" or _numbers(platform.libc_ver()[1]) < OLDEST_GLIBC:
        return "a Linux with glibc 2.34 or later, such as Ubuntu 22.04 or Debian 12."
    return ""


def refuse_unsuitable(newest=NEWEST_PYTHON):
    if lack(newest):
        sys.exit("The tutor needs " + lack(newest))


def _numbers(version):
    return tuple(int(part) for part in version.split(".") if part.isdigit())


if __name__ == "__main__":
    refuse_unsuitable(_numbers("".join(sys.argv[1:])) or NEWEST_PYTHON)
