"""How much a take's room echoes, and how loud its background is."""

from dataclasses import dataclass

import numpy as np

from tutor.core.assessment import RoomFault
from tutor.core.units import Floats
from tutor.engine.acoustic.models import Hearing
from tutor.engine.constants import ECHOING, NOISY_ROOM

_QUANTILES = np.array([0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98])


@dataclass(frozen=True, slots=True, eq=False)
class RoomModel:
    """A linear model on `room_features`, fitted on speech in simulated rooms."""

    weights: Floats
    biases: Floats

    def decibels(self, hearing: Hearing) -> Floats:
        """The late sound over the early, and the background over the speech."""
        return self.weights @ room_features(hearing) + self.biases

    def fault(self, hearing: Hearing) -> RoomFault | None:
        echo, noise = self.decibels(hearing) - (ECHOING, NOISY_ROOM)
        return None if max(echo, noise) < 0 else "echo" if echo > noise else "noise"


def room_features(hearing: Hearing) -> Floats:
    """The mean features, and the spread of the level and of its falls, which an echo slows."""
    levels = np.maximum(hearing.frames.levels, -65)
    tracks = np.sort([levels[8:], levels[8:] - levels[5:-3], levels[8:] - levels[:-8]])
    spreads = tracks[:, (_QUANTILES * tracks.shape[1]).astype(int)].ravel() / 5
    return np.append(hearing.features.mean(axis=0), spreads)
