"""Where shipped files and users' data live."""

import os
import shutil
import sys
import uuid
from pathlib import Path

import platformdirs

from tutor.core.durable import flush
from tutor.core.errors import TutorError

_NAME = "pronunciation-tutor"
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

RESOURCES = _SHIPPED / "resources"
MODELS = _SHIPPED / "models"
PINS = _SHIPPED / "pins"


def data_folder() -> Path:
    """The folder for takes, settings and downloaded models. `TUTOR_HOME` moves it."""
    if home := os.environ.get("TUTOR_HOME"):
        return Path(home).expanduser()
    usual = platformdirs.user_data_path(_NAME, appauthor=False)
    if sys.platform != "win32":
        return usual
    # Windows keeps what the Store's Python writes to AppData with that Python, and deletes the two
    # together. Once this folder exists every Python uses it, so the next one finds the data.
    lasting = Path.home() / f".{_NAME}"
    if "WindowsApps" in Path(sys.base_prefix).parts:
        if usual.is_dir() and not lasting.exists():
            _move_whole(usual, lasting)
        return lasting
    return lasting if lasting.is_dir() else usual


def private_folder(*parts: str) -> Path:
    """The data folder, or a folder inside it, created so that only its owner can read it."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for part in parts:
        folder /= part
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _move_whole(source: Path, target: Path) -> None:
    """By a copy, since Windows shows `source` as a blend of two real folders."""
    draft = target.with_name(f"{uuid.uuid4()}.part")
    try:
        shutil.copytree(source, draft)
        for path in filter(Path.is_file, draft.rglob("*")):
            flush(path)
        draft.rename(target)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        if not target.is_dir():  # Or another copy of the tutor has just moved it.
            raise TutorError(
                "Cannot move the data from {0} to {1}. Close other copies of the tutor, check that "
                "the disk has room, and try again.",
                source,
                target,
            ) from error
    else:
        shutil.rmtree(source, ignore_errors=True)
