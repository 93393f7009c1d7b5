"""Training the network that hears Japanese pitch accent, in words and in sentences.

No person has labelled the sentences: their labels are the accents that we teach.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from tutor.core.prompt import Word
from tutor.core.units import Floats
from tutor.engine.checks import accent
from tutor.engine.pipeline import Engine
from tutor.engine.search.alignment import Slot
from tutor.languages.japanese.morae import PHONOLOGY
from tutor.training.data.tokyo import ACTRESS, AT_HOME, WORDS, AlignedClip, aligned, tokyo_clips
from tutor.training.fit.contours import synthetic_pitch
from tutor.training.fit.fitting import batches_of_equal_length, export, fit
from tutor.training.fit.prominence import ProminencePanel

CORPORA = (WORDS, ACTRESS, AT_HOME, "ja-commonvoice-c")
_HIDDEN, _EPOCHS, _MEMBERS = 48, 4, 2
_COPIES = 6
# The chance that a phrase gets a made-up contour. More of them in sentences hurt natives' own.
_REDRAWN_ALONE, _REDRAWN_IN_SENTENCE = 0.35, 0.12
_WHOLLY_REDRAWN = 2  # More copies of a sentence, as plain as a careful learner's.
_FLAT_SHARE = 0.35
_LEAST_REDRAWN = 16  # Frames, a third of them voiced.
_RANGES = (0.6, 1.35)  # By which a voice's pitch range is scaled.
_PAUSE = 10  # Frames; after one, a speaker's pitch starts afresh.
_UNTAUGHT_WEIGHT = 0.3  # Of a fall that passes, but is not the one taught.
_WRONG_LABELS = 0.02  # Added to the labels' probability, so that a wrong label teaches little.

Phrase = Sequence[Slot]


class TuneSample(NamedTuple):
    tune: Floats
    weights: Floats
    """Of the fall after each mora. All are 0 in a phrase whose accent is unknown."""


class AccentListener(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.entry = nn.Sequential(
            nn.Conv1d(width, 2 * _HIDDEN, 3, padding=1), nn.ReLU(), nn.Dropout(0.2)
        )
        self.context = nn.LSTM(2 * _HIDDEN, _HIDDEN, batch_first=True, bidirectional=True)
        self.exit = nn.Linear(2 * _HIDDEN, 1)

    def forward(self, rows: Tensor) -> Tensor:
        """A logit for a fall after each mora."""
        return self.exit(self.context(self.entry(rows.transpose(1, 2)).transpose(1, 2))[0])[:, :, 0]


def fit_accents(corpora: Path, models: Path) -> None:
    """On the installed engine's alignments, so it comes after the engine's own stages."""
    clips = (clip for name in CORPORA for clip in tokyo_clips(corpora, name, "train"))
    write_network(aligned(Engine("neural"), clips), models / "ja" / accent.FILE)


def write_network(takes: Iterable[AlignedClip], path: Path) -> None:
    rng = np.random.default_rng(0)
    samples = [sample for take in takes for sample in samples_of(take, rng)]
    panel = ProminencePanel(_train(samples, seed) for seed in range(_MEMBERS))
    export(panel, [samples[0].tune.shape[1]], path)


def _train(samples: Sequence[TuneSample], seed: int) -> AccentListener:
    torch.manual_seed(seed)
    listener, rng = AccentListener(samples[0].tune.shape[1]), np.random.default_rng(seed)

    def loss_of(batch: list[TuneSample]) -> Tensor:
        rows, weights = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        phrase = rows[:, :, accent.OPENS_PHRASE].cumsum(dim=1).long()
        odds = listener(rows).clamp(-20, 20).exp()
        empty = torch.zeros(len(rows), rows.shape[1] + 1)
        right, total = (empty.scatter_add(1, phrase, part) for part in (odds * weights, odds))
        known = right > 0
        return -torch.log(right[known] / total[known] + _WRONG_LABELS).sum() / 100

    batches = [
        batch
        for _ in range(_EPOCHS)
        for batch in batches_of_equal_length(samples, lambda s: len(s.tune), rows=600, rng=rng)
    ]
    fit(listener, batches, loss_of, rate=5e-3, decay=0.1, name="accents")
    return listener


def samples_of(take: AlignedClip, rng: np.random.Generator) -> Iterator[TuneSample]:
    """The take and runs of its phrases; and single phrases, redrawn, for words in many voices."""
    groups = accent.phrases(take.slots, take.prompt.words)
    said = [take.slots[group.start : group.stop] for group in groups]
    fresh = [
        0,
        *(k for k in range(1, len(said)) if said[k][0].start - said[k - 1][-1].end > _PAUSE),
    ]
    for _ in range(_WHOLLY_REDRAWN if said[1:] else 0):
        yield from _sample(take, said, 1, rng)
    for _ in range(_COPIES):
        first = rng.choice(fresh)
        run = said if rng.random() < 0.5 else said[first : rng.integers(first, len(said)) + 1]
        yield from _sample(take, run, _REDRAWN_IN_SENTENCE if run[1:] else _REDRAWN_ALONE, rng)
        yield from _sample(take, [said[rng.integers(len(said))]], 1 if said[1:] else 0, rng)


def _sample(
    take: AlignedClip, run: Sequence[Phrase], redrawn: float, rng: np.random.Generator
) -> Iterator[TuneSample]:
    """In another pitch range, and a little out of step with the morae, as another aligner is."""
    span, words = slice(run[0][0].start, run[-1][-1].reach), take.prompt.words
    pitch, weights = np.zeros_like(take.pitch), []
    pitch[span] = take.pitch[span]
    for said in run:
        made_up = _redraw(pitch, said, rng) if rng.random() < redrawn else None
        weights.append(_weights(said, words) if made_up is None else made_up)
    if any(len(each) > 1 and each.any() for each in weights):
        pitch = np.roll(pitch ** rng.uniform(*_RANGES), rng.integers(-1, 2))
        slots = [slot for said in run for slot in said]
        rows = accent.tune(slots, accent.phrases(slots, words), pitch, take.levels, PHONOLOGY)
        yield TuneSample(rows, np.concatenate(weights))


def _weights(said: Phrase, words: Sequence[Word]) -> Floats:
    weights = np.zeros(len(said), np.float32)
    if passing := accent.passing_falls(said, words):
        weights[passing] = _UNTAUGHT_WEIGHT
        weights[accent.taught_fall(said, words)] = 1
    return weights


def _redraw(pitch: Floats, said: Phrase, rng: np.random.Generator) -> Floats | None:
    """Give a phrase any fall, since a learner may put one where natives seldom do.

    It keeps its height. Gives the weights, or None for a phrase too slight to redraw.
    """
    start, own = said[0].start, pitch[said[0].start : said[-1].reach]
    if len(said) < 2 or len(own) < _LEAST_REDRAWN or 3 * np.count_nonzero(own) < _LEAST_REDRAWN:
        return None
    weak = [slot.unit.label in PHONOLOGY.timed_labels for slot in said]
    falls = [at for at in range(len(said) - 1) if not weak[at]]
    fall = int(rng.choice(falls)) if falls and rng.random() > _FLAT_SHARE else len(said) - 1
    moved = [replace(slot, start=slot.start - start, end=slot.end - start) for slot in said]
    drawn = synthetic_pitch(moved, fall, own > 0, heavy_start=weak[1], rng=rng)
    if not drawn.any():
        return None
    own[:] = drawn * np.median(own[own > 0]) / np.median(drawn[drawn > 0])
    return np.eye(len(said), dtype=np.float32)[fall]
