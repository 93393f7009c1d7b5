"""The two acoustic models. Each turns a take into per-frame scores for the same HMM states."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.encoder import WIDTH, LayerScale
from tutor.engine.acoustic.frames import CEPSTRA, Frames, hmm_features
from tutor.engine.acoustic.gaussians import state_scores
from tutor.engine.networks import Network
from tutor.engine.search.graphs import SearchCosts


@dataclass(frozen=True, slots=True, eq=False)
class Hearing:
    """A take as one language's model hears it, before any prompt is known."""

    frames: Frames
    native: Floats
    """Log-likelihoods, shape (frames, states)."""
    adapted: Floats
    """The same under the model adapted to learners."""
    features: Floats
    """What the pair checks and the scorer see, a row for each frame or each two."""

    def pooled(self, starts: Ints, ends: Ints) -> Floats:
        """The mean of the features over each span of frames."""
        step = len(self.native) // len(self.features)
        spans = zip(starts // step, np.maximum(-(-ends // step), starts // step + 1), strict=True)
        return np.array([self.features[a:b].sum(axis=0) / np.float32(b - a) for a, b in spans])


class AcousticModel(Protocol):
    costs: ClassVar[SearchCosts]
    temperature: ClassVar[float]
    """Turns the model's log-likelihoods into roughly calibrated posteriors."""
    needs_treble: ClassVar[bool]
    """Whether it would blame the speaker for what a telephone cuts off."""

    def hear(self, frames: Frames, layers: Floats | None) -> Hearing: ...

    def native_scores(self, frames: Frames, layers: Floats | None) -> Floats:
        """`Hearing.native` alone."""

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

    # Chosen on training speech with words planted in and left out of its text.
    costs: ClassVar = SearchCosts(
        unit=18,
        filler_frame=5,
        filler=40,
        omission=40,
        stumble=70,
        clear_frame=3,
        added=20,
        break_in_word=35,
    )
    temperature: ClassVar = 2.0
    needs_treble: ClassVar = True

    def hear(self, frames: Frames, layers: Floats | None = None) -> Hearing:
        features = self._features(frames)
        native, adapted = (state_scores(part, features) for part in (self.native, self.adapted))
        return Hearing(frames, native, adapted, features)

    def native_scores(self, frames: Frames, layers: Floats | None) -> Floats:
        return state_scores(self.native, self._features(frames))

    def _features(self, frames: Frames) -> Floats:
        return (hmm_features(frames.cepstra) - self.centre) / self.spread

    @staticmethod
    def pair_features(hearing: Hearing, starts: Ints, ends: Ints) -> Floats:
        """MFCC and Δ of the five frames around the centre, as in the English paper."""
        around = ((starts + ends) // 2)[:, None] + np.arange(-2, 3)
        rows = hearing.features[np.clip(around, 0, len(hearing.features) - 1), : 2 * CEPSTRA]
        return rows.reshape(len(starts), -1)


class NeuralModel:
    """Our heads on the Whisper encoder's layers."""

    # Chosen as the classic model's were.
    costs: ClassVar = SearchCosts(
        unit=2,
        filler_frame=3,
        filler=16,
        omission=20,
        stumble=30,
        clear_frame=0.5,
        added=4,
        break_in_word=15,
    )
    temperature: ClassVar = 1.0
    needs_treble: ClassVar = False

    def __init__(self, head: Path, scale: LayerScale) -> None:
        self._head = Network(head)
        self._scale = scale

    def hear(self, frames: Frames, layers: Floats | None) -> Hearing:
        assert layers is not None
        return self.hear_standardised(frames, self._scale.standardise(layers))

    def native_scores(self, frames: Frames, layers: Floats | None) -> Floats:
        return self.hear(frames, layers).native

    def hear_standardised(self, frames: Frames, layers: Floats) -> Hearing:
        native, adapted = self._head(layers)
        return Hearing(frames, native, adapted, layers[:, WIDTH // 3 :])

    @staticmethod
    def pair_features(hearing: Hearing, starts: Ints, ends: Ints) -> Floats:
        """The upper layers' mean over the span, and over its first half, where a consonant is."""
        onsets = hearing.pooled(starts, (starts + ends + 1) // 2)
        return np.hstack([hearing.pooled(starts, ends), onsets[:, : WIDTH // 3]])
