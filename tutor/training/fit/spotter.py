"""The network that turns the listener's evidence into the chance that a sound is as written.

It learns from natives alone, against their own texts and changed ones, and sees a unit and its two
neighbours only. So it cannot learn to let an error pass because a learner made it.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.core.units import Floats
from tutor.engine.marks.regression import SPOTTER_OUTPUTS
from tutor.training.data.corpora import FOLDS
from tutor.training.fit.examples import Example, examples_in
from tutor.training.fit.fitting import export, fit
from tutor.training.stages.workshop import Workshop

_HIDDEN, _NEIGHBOUR, _BATCH_UNITS = 128, 48, 2048


class SpotterNetwork(nn.Module):
    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.expected, self.heard = (nn.Linear(width, _HIDDEN) for width in widths)
        self.told = nn.Linear(_HIDDEN, 2 * _NEIGHBOUR)
        self.mix = nn.Linear(_HIDDEN + 2 * _NEIGHBOUR, _HIDDEN)
        self.exit = nn.Linear(_HIDDEN, len(SPOTTER_OUTPUTS))

    def forward(self, expected: Tensor, heard: Tensor) -> Tensor:
        """Logits for each slot. Takes may be joined end to end."""
        own = torch.relu(self.expected(expected) + self.heard(heard))
        told = functional.pad(torch.relu(self.told(own)), (0, 0, 1, 1))
        before = told[:, :-2, :_NEIGHBOUR] * (1 - heard[:, :, :1])
        after = told[:, 2:, _NEIGHBOUR:] * (1 - heard[:, :, 1:2])
        return self.exit(torch.relu(self.mix(torch.cat([before, own, after], dim=2)))).float()


class Spotters(nn.ModuleList):
    def forward(self, expected: Tensor, heard: Tensor) -> Tensor:
        return torch.sigmoid(torch.stack([each(expected, heard) for each in self]).mean(dim=0))


def train_spotters(work: Workshop, language: str, engine: str, epochs: int) -> list[Floats]:
    """Ships the mean of the folds' spotters, and gives each example's held-out chances."""
    examples = examples_in(work)
    known = [example for example in examples if not np.isnan(example.spotted).all()]
    spotters = Spotters(
        _train([e for e in known if e.fold != fold], epochs, fold) for fold in range(FOLDS)
    )
    widths = [values.shape[1] for values in examples[0].evidence[:2]]
    export(spotters, widths, work.shipped(language, engine, "spotter.onnx"))
    chances: dict[Example, Floats] = {}
    for fold, spotter in enumerate(spotters):
        own = [example for example in examples if example.fold == fold]
        with torch.no_grad():
            found = spotter(*(part[None].float() for part in _joined(own)))[0].sigmoid().numpy()
        ends = np.cumsum([len(example.words) for example in own])
        chances |= zip(own, np.split(found, ends[:-1]), strict=True)
    return [chances[example] for example in examples]


def _train(examples: Sequence[Example], epochs: int, seed: int) -> SpotterNetwork:
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    examples = [examples[at] for at in rng.permutation(len(examples))]
    inputs = _joined(examples)
    wanted = torch.from_numpy(np.concatenate([example.spotted for example in examples]))
    known, wanted = ~wanted.isnan(), wanted.nan_to_num()
    spotter = SpotterNetwork([part.shape[1] for part in inputs])

    def loss_of(start: int) -> Tensor:
        rows = slice(start, start + _BATCH_UNITS)
        logits = spotter(*(part[None, rows].float() for part in inputs))[0]
        errors = functional.binary_cross_entropy_with_logits(logits, wanted[rows], reduction="none")
        return (known[rows] * errors).mean()

    batches = max(1, epochs * len(wanted) // _BATCH_UNITS)
    starts = rng.integers(max(1, len(wanted) - _BATCH_UNITS), size=batches).tolist()
    fit(spotter, starts, loss_of, rate=5e-3, decay=0.1, name="spotter", quick=True)
    return spotter


def _joined(examples: Sequence[Example]) -> list[Tensor]:
    parts = zip(*(example.evidence[:2] for example in examples), strict=True)
    return [torch.from_numpy(np.concatenate(part)) for part in parts]
