"""Model files: plain arrays in npz, never pickles."""

from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import numpy as np

from tutor.core.errors import TutorError

Model = TypeVar("Model")
_LARGE, _KEPT_BITS = 50_000, 13


def save_model(path: Path, model: Any) -> None:
    """Write a dataclass of arrays, numbers and tuples of names."""
    path.parent.mkdir(parents=True, exist_ok=True)
    arrays = {field.name: _rounded(getattr(model, field.name)) for field in fields(model)}
    np.savez_compressed(path, **arrays)


def load_model(path: Path, kind: type[Model]) -> Model:
    try:
        with np.load(path) as arrays:
            return kind(**{name: _value(arrays[name]) for name in arrays})
    except (OSError, ValueError, TypeError, EOFError, BadZipFile) as error:
        raise TutorError("The model {0} is missing or damaged; install again.", path) from error


def _rounded(value: Any) -> Any:
    """The last bits of a large array are noise, which would not compress."""
    if np.size(value) < _LARGE or value.dtype != np.float32:
        return value
    fractions, exponents = np.frexp(value)
    return np.ldexp(np.round(np.ldexp(fractions, _KEPT_BITS)), exponents - _KEPT_BITS)


def _value(array: Any) -> Any:
    if array.ndim == 0:
        return array.item()
    return tuple(array.tolist()) if array.dtype.kind == "U" else array
