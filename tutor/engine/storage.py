"""Model files: plain arrays in npz, never pickles."""

from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import numpy as np

from tutor.core.errors import TutorError

Model = TypeVar("Model")


def save_model(path: Path, model: Any) -> None:
    """Write a dataclass of arrays, numbers and tuples of names."""
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, **{field.name: getattr(model, field.name) for field in fields(model)})


def load_model(path: Path, kind: type[Model]) -> Model:
    try:
        with np.load(path) as arrays:
            return kind(**{name: _value(arrays[name]) for name in arrays})
    except (OSError, ValueError, TypeError, EOFError, BadZipFile) as error:
        raise TutorError("The model {0} is missing or damaged; install again.", path) from error


def _value(array: Any) -> Any:
    if array.ndim == 0:
        return array.item()
    return tuple(array.tolist()) if array.dtype.kind == "U" else array
