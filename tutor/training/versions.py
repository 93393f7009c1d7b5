"""Each engine's `model_version`. Run this module after raising `REVISION`."""

import hashlib
import json
from pathlib import Path
from typing import get_args

from tutor.core.assessment import EngineName
from tutor.core.paths import MODELS
from tutor.engine import words
from tutor.engine.constants import REVISION

_APART = (words.FOLDER, "text")  # They give further measures and prompts, and judge no take.


def versions_of(models: Path) -> dict[str, str]:
    """An engine's version is a digest of its code's revision and of the files that it reads."""
    engines = get_args(EngineName)
    files = sorted(path for path in models.rglob("*") if path.suffix in (".npz", ".onnx"))
    versions = {}
    for engine in engines:
        own = [p for p in files if p.parent.name == engine or p.parent.name not in engines + _APART]
        content = b"".join([str(REVISION).encode(), *map(Path.read_bytes, own)])
        versions[engine] = hashlib.sha256(content).hexdigest()[:12]
    return versions


def write_versions(models: Path) -> None:
    (models / "versions.json").write_text(json.dumps(versions_of(models), indent=2) + "\n")


if __name__ == "__main__":
    write_versions(MODELS)
