"""Each engine's `model_version`."""

import hashlib
import json
from pathlib import Path
from typing import get_args

from tutor.core.assessment import EngineName
from tutor.engine import words
from tutor.engine.marks import intelligibility


def write_versions(models: Path) -> None:
    """An engine's version is a digest of the files behind its `overall` and its flags."""
    files = sorted(filter(_is_versioned, models.rglob("*")))
    versions = {}
    for engine in get_args(EngineName):
        own = [
            p for p in files if p.parent.name == engine or p.parent.name not in get_args(EngineName)
        ]
        versions[engine] = hashlib.sha256(b"".join(map(Path.read_bytes, own))).hexdigest()[:12]
    (models / "versions.json").write_text(json.dumps(versions, indent=2) + "\n")


def _is_versioned(path: Path) -> bool:
    """Calibrations and trends are tied to the version, so what they never read is left out."""
    apart = path.parent.name == words.FOLDER or path.name == intelligibility.FILE
    return path.suffix in (".npz", ".onnx") and not apart
