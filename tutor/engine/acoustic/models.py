"""The two acoustic models. Each turns a take into per-frame scores for the same HMM states."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

import numpy as np

from tutor.assets.encoder_shape import MIDDLE, UPPER
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.encoder import LayerScale
from tutor.engine.acoustic.frames import CEPSTRA, Frames, hmm_features
from tutor.engine.acoustic.gaussians import state_scores
from tutor.engine.constants import (
    CLASSIC_COSTS,
    CLASSIC_TEMPERATURE,
    NATIVE_SHARE,
    NEURAL_COSTS,
    SearchCosts,
)
from tutor.engine.networks import Network


@dataclass(frozen=True, slots=True, eq=False)
class Hearing:
    """A take as one language's model hears it, before any prompt is known."""

    frames: Frames
    native: Floats
    """Log-likelihoods under the listener, which has heard only natives. Shape (frames, states)."""
    adapted: Floats
    """The same under the model adapted to learners."""
    passable: Floats
    """The same under the model of what experts let pass."""
    features: Floats
    """What the scores were made from, a row for each frame or each two."""

    def for_alignment(self) -> Floats:
        """Under two models, since the speaker may be nearer to either."""
        return NATIVE_SHARE * self.native + (1 - NATIVE_SHARE) * self.adapted

    def pooled(self, starts: Ints, ends: Ints, columns: slice = slice(None)) -> Floats:
        """The mean of the features over each span of frames."""
        step = len(self.native) // len(self.features)
        firsts = starts // step
        stops = np.maximum(-(-ends // step), firsts + 1)
        features = self.features[:, columns]
        spans = zip(firsts.tolist(), stops.tolist(), strict=True)
        sums = np.array([np.add.reduce(features[first:stop]) for first, stop in spans])
        return sums / (stops - firsts)[:, None].astype(np.float32)


class AcousticModel(Protocol):
    costs: ClassVar[SearchCosts]
    temperature: ClassVar[float]
    """Turns the model's log-likelihoods into roughly calibrated posteriors."""
    needs_treble: ClassVar[bool]
    """Whether it would blame the speaker for what a telephone cuts off."""
    scored_features: ClassVar[slice]
    """The columns of its features that the scorer sees."""

    def hear(self, frames: Frames, layers: Floats | None) -> Hearing: ...

    @staticmethod
    def pair_features(hearing: Hearing, starts: Ints, ends: Ints) -> Floats:
        """What an SVM sees of each span of frames."""


@dataclass(frozen=True, eq=False)
class ClassicModel:
    """The papers' Gaussian-mixture HMMs."""

    centre: Floats
    spread: Floats
    native: Floats
    adapted: Floats

    costs: ClassVar = CLASSIC_COSTS
    temperature: ClassVar = CLASSIC_TEMPERATURE
    needs_treble: ClassVar = True
    scored_features: ClassVar = slice(None)

    def hear(self, frames: Frames, layers: Floats | None = None) -> Hearing:
        features = (hmm_features(frames.cepstra) - self.centre) / self.spread
        native, adapted = (state_scores(part, features) for part in (self.native, self.adapted))
        return Hearing(frames, native, adapted, adapted, features)

    @staticmethod
    def pair_features(hearing: Hearing, starts: Ints, ends: Ints) -> Floats:
        """MFCC and Δ of the five frames around the centre, as in the English paper."""
        around = ((starts + ends) // 2)[:, None] + np.arange(-2, 3)
        rows = hearing.features[np.clip(around, 0, len(hearing.features) - 1), : 2 * CEPSTRA]
        return rows.reshape(len(starts), -1)


class NeuralModel:
    """Our heads on the Whisper encoder's layers."""

    costs: ClassVar = NEURAL_COSTS
    temperature: ClassVar = 1.0
    needs_treble: ClassVar = False
    scored_features: ClassVar = UPPER

    def __init__(self, listener: Path, learners: Path, scale: LayerScale) -> None:
        self._listener, self._learners = Network(listener), Network(learners)
        self._scale = scale

    def hear(self, frames: Frames, layers: Floats | None) -> Hearing:
        assert layers is not None
        return self.hear_standardised(frames, self._scale.standardise(layers))

    def hear_standardised(self, frames: Frames, layers: Floats) -> Hearing:
        (native,), (passable, adapted) = self._listener(layers), self._learners(layers)
        return Hearing(frames, native, adapted, passable, layers)

    @staticmethod
    def pair_features(hearing: Hearing, starts: Ints, ends: Ints) -> Floats:
        """The upper layers' mean over the span, and over its first half, where a consonant is."""
        onsets = hearing.pooled(starts, (starts + ends + 1) // 2, MIDDLE)
        return np.hstack([hearing.pooled(starts, ends, UPPER), onsets])
