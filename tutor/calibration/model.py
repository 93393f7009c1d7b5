"""A teacher's mark as a weighted sum: of the engine's scores, the item, and the take's sound."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tutor.calibration.inputs import TakeInputs
from tutor.core.units import Floats

LIKE_ACCEPTED, LIKE_MODEL = "like_accepted", "like_model"
_FURTHEST = 4.0  # Standard deviations: the fit is not trusted beyond its data.
_SOFT_EDGE = 0.05  # Marks bend towards 0 and 1 from this near, so that no two takes tie there.


@dataclass(frozen=True, slots=True, eq=False)
class Exemplar:
    """How an item should sound, and how near to that the marked takes came on average."""

    sound: Floats
    usual: float

    def likeness(self, views: Floats) -> float:
        return float(views[0] @ self.sound) - self.usual


Exemplars = Mapping[str, Mapping[str, Exemplar]]
"""By the name of the input, `LIKE_ACCEPTED` or `LIKE_MODEL`, and then by item."""


@dataclass(frozen=True, slots=True, eq=False)
class TeacherModel:
    inputs: tuple[str, ...]
    centre: Floats
    spread: Floats
    weights: Floats
    bias: float
    lowest: float = 0.0
    """The engine's overall under which the teacher has marked next to nothing."""
    ease: Mapping[str, float] = field(default_factory=dict)
    """What each item that was marked adds."""
    exemplars: Exemplars = field(default_factory=dict)
    sound_weights: Floats | None = None
    """Shape (2, features): the marked takes' mean sketch, and the weights of departures from it."""

    def mark(self, take: TakeInputs) -> float:
        """From 0 to 1: the chance of a right, or a rating's place on its scale."""
        values = dict(take.values)
        total = self.bias + self.ease.get(take.item, 0.0)
        if take.views is not None and self.sound_weights is not None:
            mean, weights = self.sound_weights
            total += float((take.views.ravel() - mean) @ weights)
            for name, by_item in self.exemplars.items():
                if exemplar := by_item.get(take.item):
                    values[name] = exemplar.likeness(take.views)
        row = standard_rows(table_of([values], self.inputs), self.centre, self.spread)[0]
        # An easy item must not carry a take that is worse than any that the teacher has heard.
        trust = min(1.0, values["overall"] / self.lowest) if self.lowest else 1.0
        return _bounded(total + float(row @ self.weights)) * trust * take.share


def linear_model(
    inputs: Sequence[str],
    centre: Sequence[float],
    spread: Sequence[float],
    weights: Sequence[float],
    bias: float,
) -> TeacherModel:
    return TeacherModel(tuple(inputs), np.array(centre), np.array(spread), np.array(weights), bias)


def table_of(takes: Sequence[Mapping[str, float]], inputs: Sequence[str]) -> Floats:
    """NaN where a take lacks an input."""
    return np.array([[take.get(name, np.nan) for name in inputs] for take in takes])


def standard_rows(table: Floats, centre: Floats, spread: Floats) -> Floats:
    """A missing value counts as average."""
    return np.nan_to_num((table - centre) / spread).clip(-_FURTHEST, _FURTHEST)


def packed(model: TeacherModel) -> bytes:
    """The fields after `bias`, as npz."""
    arrays = {"lowest": model.lowest, "items": list(model.ease), "ease": list(model.ease.values())}
    if model.sound_weights is not None:
        arrays["sound_weights"] = model.sound_weights
    for name, by_item in model.exemplars.items():
        arrays[f"{name}_items"] = list(by_item)
        arrays[f"{name}_sounds"] = np.array([each.sound for each in by_item.values()], np.float32)
        arrays[f"{name}_usual"] = [each.usual for each in by_item.values()]
    np.savez(file := io.BytesIO(), **arrays)  # type: ignore[arg-type]
    return file.getvalue()


def unpacked(line: TeacherModel, data: bytes) -> TeacherModel:
    """`line` has the fields that `packed` leaves out."""
    arrays = dict(np.load(io.BytesIO(data)))
    exemplars = {
        name: {
            str(item): Exemplar(sound, float(usual))
            for item, sound, usual in zip(
                *(arrays[f"{name}_{part}"] for part in ("items", "sounds", "usual")), strict=True
            )
        }
        for name in (LIKE_ACCEPTED, LIKE_MODEL)
        if f"{name}_items" in arrays
    }
    return replace(
        line,
        lowest=float(arrays["lowest"]),
        ease=dict(zip(arrays["items"].tolist(), arrays["ease"].tolist(), strict=True)),
        exemplars=exemplars,
        sound_weights=arrays.get("sound_weights"),
    )


def _bounded(mark: float) -> float:
    inside = min(max(mark, _SOFT_EDGE), 1 - _SOFT_EDGE)
    beyond = mark - inside
    return inside + _SOFT_EDGE * beyond / (_SOFT_EDGE + abs(beyond))
