"""A take aligned with its prompt: what every measure and check reads."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.core.prompt import Prompt
from tutor.core.units import Flags, Floats
from tutor.engine.acoustic.models import AcousticModel, Hearing
from tutor.engine.search.alignment import Alignment, align, forgiving, recognise
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE, Inventory
from tutor.engine.search.viterbi import Path
from tutor.languages.phonology import Phonology


@dataclass(frozen=True, eq=False)
class Attempt:
    prompt: Prompt
    hearing: Hearing
    model: AcousticModel
    inventory: Inventory

    @property
    def phonology(self) -> Phonology:
        return self.inventory.phonology

    @cached_property
    def alignment(self) -> Alignment:
        scores = self.hearing.for_alignment()
        return align(scores, self.prompt, self.inventory, self.model.costs)

    def forgiving_scores(self) -> Floats:
        return forgiving(self.hearing.for_alignment(), self.inventory, self.model.costs)

    @cached_property
    def recognised(self) -> Path[str]:
        return recognise(self.hearing.native, self.inventory, self.model.costs)

    @cached_property
    def spoken(self) -> Flags:
        """The frames that belong to the prompt's words."""
        states = self.alignment.states
        return (states != SILENCE) & (states != self.inventory.filler)

    @cached_property
    def pitch(self) -> Floats:
        """F0 within the prompt's words, and 0 elsewhere."""
        return np.where(self.spoken, self.hearing.frames.pitch, 0)

    def heard_between(self, start: int, end: int) -> list[str]:
        """The labels of the freely recognised sounds that are centred in these frames."""
        steps = self.recognised.steps
        return [self.phonology.label(s) for s, a, b in steps if s and start <= (a + b) // 2 < end]

    def frames_of(self, role: Role) -> int:
        return sum(part.end - part.start for part in self.alignment.segments if part.role is role)
