"""The real window, which a clone's packaging/benchmark drives from inside."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tutor.core.errors import TutorError
from tutor.core.paths import MODELS

_DRIVER = MODELS.parent / "packaging" / "benchmark"


def rows(corpora: Path) -> Iterator[str]:
    if not _DRIVER.is_dir() or sys.platform != "linux":
        yield "The window is timed only in a clone of the source, on Linux."
        return
    command = [sys.executable, str(_DRIVER), "--corpora", str(corpora)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        yield from (line.rstrip("\n") for line in process.stdout or ())
    if process.returncode:
        raise TutorError("The window could not be timed, for the reason above.")
