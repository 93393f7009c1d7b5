"""Training the network that hears English stress, or Japanese pitch accent."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from tutor.core.units import Flags, Floats
from tutor.engine.checks.prominence import melody
from tutor.engine.search.alignment import Slot
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE
from tutor.languages import LANGUAGES
from tutor.languages.phonology import Phonology
from tutor.training.data.takes import TakeStore, TrainingTake
from tutor.training.fit.contours import synthetic_pitch
from tutor.training.fit.fitting import batches_of_equal_length, export, fit
from tutor.training.stages.workshop import Workshop

_HIDDEN, _MEMBERS = 32, 3
_RANGE_COPIES = 5  # Of each real accent, with its pitch range scaled.
_SYNTHETIC_COPIES = 2
_FLAT_SHARE = 0.35
_LONGEST_PHRASE = 12


class MelodySample(NamedTuple):
    melody: Floats
    right: Flags


class MelodyNetwork(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.entry = nn.Sequential(nn.Linear(width, 2 * _HIDDEN), nn.ReLU(), nn.Dropout(0.1))
        self.context = nn.LSTM(2 * _HIDDEN, _HIDDEN, batch_first=True, bidirectional=True)
        self.exit = nn.Linear(2 * _HIDDEN, 1)

    def forward(self, rows: Tensor) -> Tensor:
        """A logit for each unit; those that cannot carry a beat are ruled out."""
        return self.exit(self.context(self.entry(rows))[0])[:, :, 0] + 30 * (rows[:, :, 0] - 1)


class ProminencePanel(nn.ModuleList):
    def forward(self, rows: Tensor) -> Tensor:
        return torch.stack([network(rows) for network in self]).mean(dim=0)


def train_prominence(work: Workshop, language: str, epochs: int) -> None:
    rng, takes = np.random.default_rng(0), TakeStore(work).takes
    phonology = LANGUAGES[language].phonology
    if phonology.prominence == "stress":
        samples = list(stresses(takes[::2], phonology))
    else:
        rows = (row for stage in work.stages("prompts") for row, _ in work.result(stage))
        listed = {row["id"]: row["accents"] for row in rows if row.get("accents")}
        samples = [
            *real_accents(takes, listed, phonology, rng),
            *synthetic_accents(takes[::2], phonology, rng),
        ]
    panel = ProminencePanel(_train(samples, epochs, seed) for seed in range(_MEMBERS))
    export(panel, [samples[0].melody.shape[1]], work.shipped(language, "prominence.onnx"))


def _train(samples: Sequence[MelodySample], epochs: int, seed: int) -> MelodyNetwork:
    torch.manual_seed(seed)
    network, rng = MelodyNetwork(samples[0].melody.shape[1]), np.random.default_rng(seed)

    def loss_of(batch: list[MelodySample]) -> Tensor:
        rows, right = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        chances = network(rows).softmax(dim=1)
        return -torch.log((chances * right).sum(dim=1) + 0.003).sum() / 64

    batches = [
        batch
        for _ in range(epochs)
        for batch in batches_of_equal_length(samples, lambda s: len(s.right), rows=400, rng=rng)
    ]
    fit(network, batches, loss_of, rate=5e-3, decay=0.05, name="prominence")
    return network


def stresses(takes: Sequence[TrainingTake], phonology: Phonology) -> Iterator[MelodySample]:
    for take in takes:
        for word, group in groupby(_slots(take), lambda slot: slot.word):
            slots, marked = list(group), take.marks.words[word]
            right = np.array([slot.unit.stress == 1 for slot in slots])
            beats = sum(phonology.carries_beat(slot.unit) for slot in slots)
            if beats > 1 and right.any() and marked.stress == 1 and marked.accuracy >= 0.8:
                yield MelodySample(
                    melody(slots, _pitch(take), take.frames.levels, phonology), right
                )


def real_accents(
    takes: Sequence[TrainingTake],
    listed: dict[str, list[int]],
    phonology: Phonology,
    rng: np.random.Generator,
) -> Iterator[MelodySample]:
    """Words whose manifest lists their Tokyo accents."""
    for take in takes:
        slots = _slots(take)
        unchanged = not take.marks.planted and all(m.word.accents for m in take.marks.words)
        if take.clip in listed and unchanged and len(slots) > 1 and len(take.said) == 1:
            falls = [(accent or len(slots)) - 1 for accent in listed[take.clip]]
            right = np.isin(np.arange(len(slots)), falls)
            for _ in range(_RANGE_COPIES * right.any()):
                pitch = _pitch(take) ** rng.uniform(0.55, 1.3)
                yield MelodySample(melody(slots, pitch, take.frames.levels, phonology), right)


def synthetic_accents(
    takes: Sequence[TrainingTake], phonology: Phonology, rng: np.random.Generator
) -> Iterator[MelodySample]:
    """Real timing and voicing under a made-up contour. The speaker's own pitch is not used."""
    for take in takes:
        placed = [(take.marks.words[slot.word].word.phrase, slot) for slot in _slots(take)]
        for _, group in groupby(placed, itemgetter(0)):
            slots = [slot for _, slot in group]
            weak = [slot.unit.label in phonology.timed_labels for slot in slots]
            falls = [at for at in range(len(slots) - 1) if not weak[at]]
            for _ in range(_SYNTHETIC_COPIES if falls and len(slots) <= _LONGEST_PHRASE else 0):
                fall = len(slots) - 1 if rng.random() < _FLAT_SHARE else int(rng.choice(falls))
                pitch = synthetic_pitch(slots, fall, _pitch(take) > 0, heavy_start=weak[1], rng=rng)
                rows = melody(slots, pitch, take.frames.levels, phonology)
                yield MelodySample(rows, np.arange(len(slots)) == fall)


def _pitch(take: TrainingTake) -> Floats:
    return np.where(take.states != SILENCE, take.frames.pitch, 0)


def _slots(take: TrainingTake) -> list[Slot]:
    """From the aligner's segments; none if varying the take cut a unit away."""
    units = [
        (word, at, unit) for word, said in enumerate(take.said) for at, unit in enumerate(said)
    ]
    parts = [part for part in take.segments if part.role is Role.UNIT and part.end > part.start]
    if len(parts) != len(units):
        return []
    return [
        Slot(word, unit, position, part.sound, 0, part.start, part.end, None, part.end)
        for (word, position, unit), part in zip(units, parts, strict=True)
    ]
