"""The network that turns each unit's evidence into marks for units, words and the take."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.core.assessment import EngineName
from tutor.core.units import Floats
from tutor.engine.marks.regression import TAKE_OUTPUTS, UNIT_OUTPUTS
from tutor.training.fit.examples import Example, examples_in, is_rated
from tutor.training.fit.fitting import batches_of_equal_length, fit
from tutor.training.stages.workshop import Workshop

Marked = tuple[Floats, Floats]
"""The marks for each slot, and for the take."""

_HIDDEN, _SOUND = 64, 48
_BATCH_UNITS = 640
_SLOT_WEIGHTS = torch.tensor([1.0, 1.0, 0.3])
_TAKE_WEIGHTS = torch.tensor([6.0, 6.0, 6.0, 6.0, 2.0, 2.0])
"""In units: a take's marks weigh about as much as its units' do."""


class Recipe(NamedTuple):
    epochs: int
    others: float = 1.0
    """The share of the examples without experts' marks that each epoch draws."""
    others_weight: float = 1.0
    features_dropout: float = 0.3
    full_members: int = 0
    """Networks trained on every speaker, beside the one without each fold."""
    dropout: float = 0.15
    decay: float = 0.2
    rate: float = 3e-3


RECIPES: dict[tuple[bool, EngineName], Recipe] = {
    (True, "classic"): Recipe(epochs=8, others=0.4, others_weight=0.5),
    (True, "neural"): Recipe(epochs=16, others=0.2, others_weight=0.6, full_members=2),
    (False, "classic"): Recipe(epochs=5),
    (False, "neural"): Recipe(epochs=6),
}
"""By whether experts rated the language, and the engine."""


class Scorer(nn.Module):
    def __init__(self, widths: Sequence[int], recipe: Recipe) -> None:
        super().__init__()
        sounds, heard, rated, features = widths
        self.expected = nn.Linear(sounds, _SOUND)
        self.evidence = nn.Linear(heard + rated, 2 * _HIDDEN)
        self.gate = nn.Linear(_SOUND, 2 * _HIDDEN)
        self.features = nn.Linear(features, _SOUND)
        self.features_dropout = recipe.features_dropout
        self.mix = nn.Linear(2 * _HIDDEN + 3 * _SOUND, 2 * _HIDDEN)
        self.dropout = nn.Dropout(recipe.dropout)
        self.context = nn.LSTM(2 * _HIDDEN, _HIDDEN, batch_first=True, bidirectional=True)
        self.of_slots = nn.Linear(2 * _HIDDEN, len(UNIT_OUTPUTS))
        summary = 2 * _HIDDEN + 2 * len(UNIT_OUTPUTS)
        self.of_take = nn.Sequential(
            nn.Linear(summary, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, len(TAKE_OUTPUTS))
        )

    def forward(
        self, expected: Tensor, heard: Tensor, rated: Tensor, features: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits for each slot and for the take."""
        sound = self.expected(expected)
        kept = functional.dropout(
            torch.ones_like(features[:, :1]), self.features_dropout, self.training
        )
        voice, evidence = self.features(features * kept), torch.cat([heard, rated], dim=2)
        weighed = torch.relu(self.evidence(evidence) + self.gate(sound))
        joined = torch.cat([weighed, sound, voice / 2, sound * voice], dim=2)
        hidden = torch.relu(self.mix(self.dropout(joined)))
        hidden = self.dropout(hidden + self.context(hidden)[0])
        of_slots = self.of_slots(hidden).float()
        marks = of_slots.sigmoid()
        summary = torch.cat([hidden.mean(dim=1), 3 * marks.mean(dim=1), marks.amin(dim=1)], dim=1)
        return of_slots, self.of_take(summary).float()


class Panel(nn.ModuleList):
    """The mean of several scorers' marks."""

    def forward(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        of_slots, of_take = zip(*(scorer(*inputs) for scorer in self), strict=True)
        return torch.stack(of_slots).sigmoid().mean(dim=0), torch.stack(of_take).sigmoid().mean(
            dim=0
        )


def input_widths(example: Example) -> list[int]:
    return [values.shape[1] for values in example.evidence]


def train_scorer(work: Workshop, recipe: Recipe, seed: int) -> tuple[Scorer, dict[int, Marked]]:
    """Without the fold that `seed` names, if any. Also its opinions of that fold's examples."""
    everything = examples_in(work)
    scorer = fit_scorer([e for e in everything if e.fold != seed], recipe, seed)
    found = opinions(scorer, [e for e in everything if e.fold == seed])
    return scorer, {at: found[e] for at, e in enumerate(everything) if e in found}


def fit_scorer(examples: Sequence[Example], recipe: Recipe, seed: int) -> Scorer:
    torch.manual_seed(seed)
    scorer, rng = Scorer(input_widths(examples[0]), recipe), np.random.default_rng(seed)

    def loss_of(batch: list[Example]) -> Tensor:
        of_slots, of_take = scorer(*_inputs(batch))
        weights = torch.tensor([1.0 if is_rated(e) else recipe.others_weight for e in batch])
        slots = _error(of_slots, [e.of_slots for e in batch]).sum(dim=1) @ _SLOT_WEIGHTS
        # A single word has few units, and its take's marks say no more than they do.
        size = min(1.0, of_slots.shape[1] / 15)
        takes = size * _error(of_take, [e.of_take for e in batch]) @ _TAKE_WEIGHTS
        return weights @ (slots + takes) / _BATCH_UNITS

    batches = []
    for _ in range(recipe.epochs):
        drawn = [e for e in examples if is_rated(e) or rng.random() < recipe.others]
        batches += batches_of_equal_length(drawn, _length, rows=_BATCH_UNITS, rng=rng)
    fit(scorer, batches, loss_of, rate=recipe.rate, decay=recipe.decay, name=f"scorer {seed}")
    scorer.zero_grad()
    return scorer


@torch.no_grad()
def opinions(scorer: Scorer, examples: Sequence[Example]) -> dict[Example, Marked]:
    found: dict[Example, Marked] = {}
    for batch in batches_of_equal_length(
        examples, _length, rows=4000, rng=np.random.default_rng(0)
    ):
        of_slots, of_take = (marks.numpy() for marks in Panel([scorer])(*_inputs(batch)))
        found |= {
            example: (slots, take)
            for example, slots, take in zip(batch, of_slots, of_take, strict=True)
        }
    return found


def _length(example: Example) -> int:
    return len(example.of_slots)


def _inputs(batch: list[Example]) -> list[Tensor]:
    parts = zip(*(example.evidence for example in batch), strict=True)
    return [torch.from_numpy(np.stack(part)).float() for part in parts]


def _error(logits: Tensor, answers: list[np.ndarray]) -> Tensor:
    """Cross-entropy calibrates the extremes; squared error is what a correlation rewards."""
    wanted = torch.from_numpy(np.stack(answers))
    known, wanted = ~wanted.isnan(), wanted.nan_to_num()
    entropy = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    return known * (entropy + 3 * (logits.sigmoid() - wanted).square())
