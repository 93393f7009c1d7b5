"""Where one stage reads from and writes to."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SHIPPED = "models"
_RESULT = "result.pickle"


@dataclass(frozen=True)
class Workshop:
    corpora: Path
    downloads: Path
    folder: Path
    """The stage's own. It keeps what a stopped run wrote."""
    inputs: Mapping[str, Path]
    """The folders of the stages that it needs, and of no others."""

    def result(self, stage: str) -> Any:
        """What that stage's function returned."""
        return pickle.loads((self.inputs[stage] / _RESULT).read_bytes())

    def stages(self, kind: str) -> list[str]:
        """Those of its inputs whose names start with this word."""
        return [name for name in self.inputs if name.partition(":")[0] == kind]

    def shipped(self, *parts: str) -> Path:
        """Where to write a file of models/."""
        path = self.folder.joinpath(SHIPPED, *parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def model(self, *parts: str) -> Path:
        """A file of models/, as one of its inputs wrote it."""
        paths = (folder.joinpath(SHIPPED, *parts) for folder in self.inputs.values())
        (path,) = filter(Path.exists, paths)
        return path

    def keep(self, result: object) -> None:
        (self.folder / _RESULT).write_bytes(pickle.dumps(result))
