"""Where shipped files and users' data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

RESOURCES = _SHIPPED / "resources"
MODELS = _SHIPPED / "models"


def data_folder() -> Path:
    """The folder for takes, settings and downloaded models. `TUTOR_HOME` moves it."""
    if home := os.environ.get("TUTOR_HOME"):
        return Path(home).expanduser()
    return platformdirs.user_data_path("pronunciation-tutor", appauthor=False)


def private_folder(*parts: str) -> Path:
    """The data folder, or a folder inside it, created so that only its owner can read it."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for part in parts:
        folder /= part
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder
