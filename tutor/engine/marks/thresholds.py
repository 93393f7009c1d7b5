"""Where marks turn into grades."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from tutor.core.assessment import Grade, Strictness
from tutor.core.units import Floats
from tutor.engine.constants import (
    HELD,
    LIKELY_AS_WRITTEN,
    LONE_WORD_UNITS,
    POOR_ROOM,
    SENTENCE_UNITS,
    STRICTNESS_ODDS,
)
from tutor.engine.marks.regression import Opinion


@dataclass(frozen=True, slots=True)
class Limits:
    """For one take: the outputs of the scorer and the spotter under which something is amiss."""

    unit: float
    close: float
    as_written: float
    nothing_added: float
    stress: float
    on_script: float
    held: float = HELD
    """As `as_written`, for a sound that only lengthens another."""
    accented: float = 0.0
    """From 0 for a take with a native's prosody to 1 for a learner's, whose errors are likelier."""

    clear: bool = True
    """Whether the room lets fine differences be heard."""

    def in_a_poor_room(self) -> Self:
        """Only the plainest errors are blamed on the speaker there."""
        names = "unit", "as_written", "nothing_added", "stress", "held"
        lowered: dict[str, Any] = {name: POOR_ROOM * getattr(self, name) for name in names}
        return replace(self, **lowered, clear=False)

    def unit_marks(self, opinion: Opinion) -> Floats:
        """The scorer's, but wrong where the spotter is sure of it, and not where it has no doubt.

        With a learner's prosody the experts have more say: the spotter lowers one grade at most.
        """
        marks, as_written = opinion.slots("unit").astype(float), opinion.spotted[:, 0]
        if self.accented < 1:
            marks = np.where(as_written > LIKELY_AS_WRITTEN, np.maximum(marks, self.unit), marks)
        sureness = as_written / self.as_written
        ceilings = np.where(
            (marks < self.close) | (self.accented < 1),
            self.unit * (1 + sureness) / 2,
            self.close - (self.close - self.unit) * (1 - sureness) / 2,
        )
        return np.where(sureness < 1, np.minimum(marks, ceilings), marks)

    def grade(self, mark: float) -> Grade:
        return "wrong" if mark < self.unit else "close" if mark < self.close else "good"


@dataclass(frozen=True, slots=True, eq=False)
class Thresholds:
    """Fitted on held-out speakers."""

    alone: Floats
    """The fields of `Limits`, for a word said alone."""
    running: Floats
    """The same for a sentence, in which natives slur, and have more chances to be blamed."""
    accented: Floats
    """The same for a sentence with a learner's prosody."""
    prosody: Floats
    """The scorer's mark under which a take is a learner's, and that over which it is a native's."""

    def limits(self, opinion: Opinion, strictness: Strictness) -> Limits:
        sizes = np.log([LONE_WORD_UNITS, SENTENCE_UNITS])
        long = np.interp(np.log(len(opinion.of_slots)), sizes, [0, 1])
        accented = float(np.interp(opinion.take("prosody"), self.prosody, [1, 0]))
        native = self.alone * (1 - long) + self.running * long
        *found, on_script = np.maximum(native, native ** (1 - accented) * self.accented**accented)
        odds = STRICTNESS_ODDS[strictness]
        *moved, held = (float(odds * each / (odds * each + 1 - each)) for each in (*found, HELD))
        return Limits(*moved, float(on_script), held, accented)  # type: ignore[call-arg, arg-type]
