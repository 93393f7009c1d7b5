"""The synthesisers' files, each pinned by its digest."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from tutor.assets.download import HubFile, fetched
from tutor.core.durable import replacing
from tutor.core.errors import TutorError


def from_hub(file: HubFile, downloads: Path) -> Path:
    path = downloads / file.name
    if not file.matches(path):
        with fetched(file) as source:
            _keep(source, path)
    return path


def from_npm(package: str, sha256: str, downloads: Path) -> Path:
    path = downloads / f"{package.replace('@', '-')}.tgz"
    if not path.is_file():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["npm", "pack", package], cwd=folder, check=True, capture_output=True)
            source = Path(folder, path.name)
            if hashlib.sha256(source.read_bytes()).hexdigest() != sha256:
                raise TutorError("The download of {0} is damaged: try again.", path.name)
            _keep(source, path)
    return path


def _keep(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        shutil.copyfile(source, draft)
