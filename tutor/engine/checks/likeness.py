"""How far each unit lies from natives' own, whatever the voice and the microphone."""

from dataclasses import dataclass

import numpy as np

from tutor.assets.encoder_shape import MIDDLE
from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.constants import NEAREST_NATIVES

FILE = "likeness.npz"
BYTE = 127


@dataclass(frozen=True, slots=True, eq=False)
class NativeBank:
    centre: Floats
    projection: Floats
    """Of `halves`, onto axes along which neither voices nor rooms differ much."""
    examples: Ints
    """Natives' units so projected, of length `BYTE`, in the order of their sounds."""
    bounds: Ints
    """Where each sound's examples start, and where the last one's end."""
    usual: Floats
    spread: Floats
    """The mean and the deviation of each sound's `nearness`, for natives outside the bank."""

    def project(self, rows: Floats) -> Floats:
        projected = (rows - self.centre) @ self.projection
        return projected / np.linalg.norm(projected, axis=1, keepdims=True)

    def nearness(self, projected: Floats, sounds: Ints) -> Floats:
        """The mean cosine to the nearest examples of the same sound; NaN where there are few."""
        found = np.full(len(sounds), np.nan)
        for sound in np.unique(sounds):
            examples = self.examples[self.bounds[sound] : self.bounds[sound + 1]]
            if len(examples) >= 2 * NEAREST_NATIVES:
                cosines = projected[sounds == sound] @ examples.T.astype(np.float32) / BYTE
                found[sounds == sound] = np.sort(cosines)[:, -NEAREST_NATIVES:].mean(axis=1)
        return found

    def remoteness(self, attempt: Attempt) -> Floats:
        """Each slot's, in natives' standard deviations. 0 for a sound that natives seldom say."""
        sounds = attempt.inventory.numbers([slot.sound for slot in attempt.alignment.slots])
        nearness = self.nearness(self.project(halves(attempt)), sounds)
        return np.nan_to_num((self.usual[sounds] - nearness) / self.spread[sounds])


def halves(attempt: Attempt) -> Floats:
    """The encoder's middle layer, over each half of each slot."""
    starts, ends = np.array([(slot.start, slot.end) for slot in attempt.alignment.slots]).T
    middles, pooled = (starts + ends) // 2, attempt.hearing.pooled
    return np.hstack([pooled(starts, middles, MIDDLE), pooled(middles, ends, MIDDLE)])
