"""The neural acoustic model: convolutional heads from the encoder's layers to HMM states.

One head is trained without each fold of speakers, so that the scorer can learn from speech that
its head never heard. Their mean is shipped.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.engine.acoustic.encoder import WIDTH
from tutor.engine.search.alignment import align_exactly
from tutor.training.data.corpora import FOLDS
from tutor.training.data.takes import LAYER_STEP, TrainingTake
from tutor.training.data.workspace import Workshop
from tutor.training.fit.examples import Listeners
from tutor.training.fit.fitting import export, fit
from tutor.training.fit.hmms import targets

_HIDDEN, _BATCH_FRAMES = 192, 3600
_EPOCHS = (3, 5)
_SMOOTHING = 0.01
_PRIOR_POWER = 0.7  # Posteriors over priors are likelihoods; in full, rare states win too often.
_GOOD, _FAIR, _WRONG = 0.9, 0.75, 0.4  # The experts' marks for a phone, from 0 to 1.


class Head(nn.Module):
    """Gives two sets of scores, native and adapted, for each of a row's two 10 ms frames."""

    def __init__(self, states: int) -> None:
        super().__init__()
        self.states = states
        self.entry = nn.Linear(WIDTH, _HIDDEN)
        self.norms = nn.ModuleList(nn.LayerNorm(_HIDDEN) for _ in range(3))
        self.blocks = nn.ModuleList(nn.Linear(3 * _HIDDEN, _HIDDEN) for _ in range(2))
        self.exit = nn.Linear(_HIDDEN, 4 * states)

    def forward(self, layers: Tensor) -> Tensor:
        """Log-posteriors, shape (1, frames, 2, states)."""
        hidden = self.entry(layers)
        for reach, (norm, block) in enumerate(zip(self.norms, self.blocks, strict=False), start=1):
            padded = functional.pad(torch.relu(norm(hidden)), (0, 0, reach, reach))
            around = padded[:, : -2 * reach], padded[:, reach:-reach], padded[:, 2 * reach :]
            hidden = hidden + block(torch.cat(around, dim=2))
        logits = self.exit(torch.relu(self.norms[-1](hidden)))
        return logits.reshape(1, -1, 2, self.states).log_softmax(dim=3)


class Likelihoods(nn.Module):
    def __init__(self, heads: Sequence[Head], log_priors: Tensor) -> None:
        super().__init__()
        self.heads, self.log_priors = nn.ModuleList(heads), log_priors

    def forward(self, layers: Tensor) -> tuple[Tensor, Tensor]:
        posteriors = torch.stack([head(layers) for head in self.heads]).mean(dim=0)
        scores = posteriors - _PRIOR_POWER * self.log_priors
        return scores[:, :, 0], scores[:, :, 1]


def train_heads(work: Workshop) -> None:
    """Learn the aligner's frame labels, then go on with the better ones that the heads give."""
    counts = np.bincount(
        np.concatenate([t.states for t in work.takes]), minlength=work.inventory.size
    )
    log_priors = torch.tensor(np.log((counts + 100) / counts.sum()), dtype=torch.float32)
    takes, heads = work.takes, [_untrained(work, fold) for fold in range(FOLDS)]
    for turn, epochs in enumerate(_EPOCHS):
        if turn:
            takes = _realigned(work)
        for fold, head in enumerate(heads):
            saved = work.scratch(f"head{fold}-turn{turn}.weights")
            if not saved.is_file():
                _train(head, work, _batches([t for t in takes if t.fold != fold], epochs))
                torch.save(head.state_dict(), saved)
            head.load_state_dict(torch.load(saved))
        for fold, head in enumerate(heads):
            export(Likelihoods([head], log_priors), [WIDTH], work.scratch(f"head{fold}.onnx"))
    export(Likelihoods(heads, log_priors), [WIDTH], work.shipped("neural", "head.onnx"))


def _untrained(work: Workshop, fold: int) -> Head:
    torch.manual_seed(fold)
    head = Head(work.inventory.size)
    # Three Japanese voices cannot teach what voices have in common; 220 English ones can.
    if (english := work.cache / f"en-head{fold}-turn0.weights").is_file():
        trunk = {name: value for name, value in torch.load(english).items() if "exit" not in name}
        head.load_state_dict(trunk, strict=False)
    return head


def _realigned(work: Workshop) -> list[TrainingTake]:
    """By the head that has not heard each take, since the others have learnt its old labels."""
    listeners, takes = Listeners(work, "neural"), []
    for take in work.takes:
        hearing, prompt = listeners.hear(take), take.marks.prompt(work.language)
        found = align_exactly((hearing.native + hearing.adapted) / 2, prompt, work.inventory)
        if found and take.kind != "noise":
            segments, states = targets(found, work.inventory)
            quality = take.marks.of_frames(found.slots, segments)
            take = replace(take, states=states.astype(np.int16), quality=quality)
        takes.append(take)
    return takes


def _train(head: Head, work: Workshop, batches: list[list[TrainingTake]]) -> None:
    membership = torch.from_numpy(work.inventory.membership)
    siblings = (membership.T @ membership > 0).float()

    def loss_of(batch: list[TrainingTake]) -> Tensor:
        kept = (torch.rand(WIDTH) > 0.15) * float(LAYER_STEP / 0.85)
        layers = torch.from_numpy(np.concatenate([work.store.layer_bytes(take) for take in batch]))
        states = torch.from_numpy(np.concatenate([take.states for take in batch])).long()
        quality = torch.from_numpy(np.concatenate([take.quality for take in batch]))
        return _loss(head((layers.float() * kept)[None])[0], states, quality, siblings)

    fit(head, batches, loss_of, rate=3e-3, decay=0.1, name="head")


def _loss(posteriors: Tensor, states: Tensor, quality: Tensor, siblings: Tensor) -> Tensor:
    """The adapted set learns every frame. The native set learns what was said well, and learns
    that what was said wrongly is not that sound."""
    chosen = posteriors.gather(2, states[:, None, None].expand(-1, 2, 1))[:, :, 0]
    native, adapted = (-(1 - _SMOOTHING) * chosen - _SMOOTHING * posteriors.mean(dim=2)).T
    weights = 0.7 * (quality >= _GOOD) + 0.3 * (quality >= _FAIR)
    wrong = quality < _WRONG
    belief = (posteriors[wrong, 0].exp() * siblings[states[wrong]]).sum(dim=1)
    total = (weights * native).sum() + adapted.sum() / 2 - torch.log(1.001 - belief).sum()
    return total / len(states)


def _batches(takes: Sequence[TrainingTake], epochs: int) -> list[list[TrainingTake]]:
    """Takes are joined end to end; the silence around each keeps them apart."""
    rng, frames = np.random.default_rng(epochs), _BATCH_FRAMES
    batches: list[list[TrainingTake]] = []
    for index in np.concatenate([rng.permutation(len(takes)) for _ in range(epochs)]):
        if frames >= _BATCH_FRAMES:
            batches.append([])
            frames = 0
        batches[-1].append(takes[index])
        frames += len(takes[index].states)
    return batches
