"""From evidence to marks: a small network for units and words, then the papers' regression."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tutor.core.units import Floats
from tutor.engine.constants import FURTHEST_INPUT

SPOTTER_OUTPUTS = ("as_written", "nothing_after", "nothing_before")
UNIT_OUTPUTS = ("unit", "word", "stress")
TAKE_OUTPUTS = ("accuracy", "fluency", "prosody", "total", "intelligibility", "on_script")


@dataclass(frozen=True, slots=True, eq=False)
class Opinion:
    """The scorer's and the spotter's outputs, each from 0 for wrong to 1 for right."""

    of_slots: Floats
    """Shape (slots, UNIT_OUTPUTS)."""
    of_take: Floats
    spotted: Floats
    """Shape (slots, SPOTTER_OUTPUTS)."""

    def slots(self, name: str) -> Floats:
        return self.of_slots[:, UNIT_OUTPUTS.index(name)]

    def take(self, name: str) -> float:
        return float(self.of_take[TAKE_OUTPUTS.index(name)])

    def summary(self) -> dict[str, float]:
        """What the regression may read beside the measures."""
        units, words = self.slots("unit"), self.slots("word")
        return {
            **{f"scorer_{name}": self.take(name) for name in TAKE_OUTPUTS},
            "mean_unit": float(units.mean()),
            "mean_word": float(words.mean()),
            "worst_word": float(words.min()),
        }


@dataclass(frozen=True, slots=True, eq=False)
class Regression:
    """Linear regression on standardised inputs: the English paper's equation 6."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    centre: Floats
    spread: Floats
    weights: Floats
    """Shape (outputs, inputs)."""
    biases: Floats

    def predict(self, values: Mapping[str, float]) -> dict[str, float]:
        """Each output, from 0 to 100."""
        row = standardised(
            np.array([values[name] for name in self.inputs]), self.centre, self.spread
        )
        marks = 100 * (self.weights @ row + self.biases).clip(0, 1)
        return dict(zip(self.outputs, marks.tolist(), strict=True))


def standardised(values: Floats, centre: Floats, spread: Floats) -> Floats:
    return ((values - centre) / spread).clip(-FURTHEST_INPUT, FURTHEST_INPUT)
