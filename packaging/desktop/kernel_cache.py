"""Where numba keeps the compiled decoder when the tutor runs from a bundle.

Left to itself, numba names the folder after the current directory and stamps its files with a hash
of the executable. It would compile again in every directory, and whenever the window and the
command line took turns.
"""

import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path

import platformdirs
from numba.core.caching import UserWideCacheLocator


class Lasting(UserWideCacheLocator):
    """In the user's cache folder, since the bundle's own may be read-only."""

    def __init__(self, function: Callable[..., object], source: str) -> None:
        super().__init__(function, source)
        self._module = function.__module__

    def get_cache_path(self) -> str:
        return str(self.folder() / self._module)

    def get_source_stamp(self) -> str:
        return Path(__file__).with_name("build.txt").read_text()

    def folder(self) -> Path:
        return platformdirs.user_cache_path("pronunciation-tutor", appauthor=False) / "kernels"


class Temporary(Lasting):
    """For an account that has no cache folder that it can write to."""

    def folder(self) -> Path:
        return Path(_until_exit().name)


@cache
def _until_exit() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()
