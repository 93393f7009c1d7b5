"""The neural acoustic model: convolutional heads from the encoder's layers to HMM states.

The listener hears only natives. The learners' head gives what experts let pass, and the adapted
scores. Each is trained once without each fold of speakers, so that later stages can learn from
speech that it never heard, and the mean of the folds ships.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.assets.encoder_shape import FEATURES
from tutor.engine.search.states import Inventory, inventory_in
from tutor.training.data.takes import LAYER_STEP, TakeStore, TrainingTake
from tutor.training.fit.fitting import export_quantised, fit
from tutor.training.fit.labels import HEAD_FILE, labelled_store
from tutor.training.stages.workshop import Workshop

_BATCH_FRAMES = 4096
_SMOOTHING, _DROPPED_FEATURES = 0.01, 0.15
_PRIOR_POWER = 0.7  # Posteriors over priors are likelihoods; in full, rare states win too often.
_GOOD, _FAIR, _WRONG = 0.9, 0.75, 0.4  # The experts' marks for a phone, from 0 to 1.
_AMPLE_FRAMES = 60_000  # Of one speaker. Those with more are drawn less often.
_NATIVES_AMONG_LEARNERS = 0.3


class HeadShape(NamedTuple):
    sets: int
    """Of scores."""
    hidden: int
    blocks: int


LISTENER, LEARNERS_HEAD = HeadShape(1, 256, 3), HeadShape(2, 192, 2)
Loss = Callable[[Tensor, Tensor, Tensor], Tensor]
"""Of log-posteriors, each frame's state and each frame's mark."""


class Head(nn.Module):
    """Gives each set of scores for each of a row's two 10 ms frames."""

    def __init__(self, states: int, shape: HeadShape) -> None:
        super().__init__()
        self.states, (self.sets, hidden, blocks) = states, shape
        self.entry = nn.Linear(FEATURES, hidden)
        self.norms = nn.ModuleList(nn.LayerNorm(hidden) for _ in range(blocks + 1))
        self.blocks = nn.ModuleList(nn.Linear(3 * hidden, hidden) for _ in range(blocks))
        self.exit = nn.Linear(hidden, 2 * self.sets * states)
        self.log_priors: Tensor
        self.register_buffer("log_priors", torch.zeros(states))

    def forward(self, layers: Tensor, gains: Tensor | None = None) -> Tensor:
        """Log-posteriors, shape (1, frames, sets, states). `gains` scale the features."""
        weights = self.entry.weight if gains is None else self.entry.weight * gains
        hidden = functional.linear(layers, weights, self.entry.bias)
        for reach, (norm, block) in enumerate(zip(self.norms, self.blocks, strict=False), start=1):
            padded = functional.pad(torch.relu(norm(hidden)), (0, 0, reach, reach))
            around = padded[:, : -2 * reach], padded[:, reach:-reach], padded[:, 2 * reach :]
            hidden = hidden + block(torch.cat(around, dim=2))
        logits = self.exit(torch.relu(self.norms[-1](hidden))).float()
        return logits.reshape(1, -1, self.sets, self.states).log_softmax(dim=3)


class Likelihoods(nn.ModuleList):
    def forward(self, layers: Tensor) -> tuple[Tensor, ...]:
        heads = cast(list[Head], list(self))
        priors = torch.stack([head.log_priors for head in heads]).mean(dim=0)
        scores = sum(head(layers) for head in self) / len(self) - _PRIOR_POWER * priors
        return tuple(scores[:, :, number] for number in range(heads[0].sets))


def train_first_head(work: Workshop, language: str, epochs: int) -> Head:
    """On the HMMs' frame labels. Its own alignments are the labels of the other heads."""

    def loss(posteriors: Tensor, states: Tensor, quality: Tensor) -> Tensor:
        native, adapted = _entropies(posteriors, states).T
        return (native * (quality == 1) + adapted).mean()

    store = TakeStore(work)
    shares = {take: 1.0 for take in store.takes if take.kind != "hum"}
    return _train(work, store, shares, _untrained(work, language, LEARNERS_HEAD), loss, epochs)


def train_listener(work: Workshop, language: str, fold: int, epochs: int) -> Head:
    def loss(posteriors: Tensor, states: Tensor, _: Tensor) -> Tensor:
        return _entropies(posteriors, states).mean()

    store = labelled_store(work)
    shares = {t: 1.0 for t in store.takes if t.kind in ("native", "noise") and t.fold != fold}
    return _train(work, store, shares, _untrained(work, language, LISTENER, fold), loss, epochs)


def train_learners_head(work: Workshop, language: str, fold: int, epochs: int) -> Head:
    store = labelled_store(work)
    shares = {
        take: _NATIVES_AMONG_LEARNERS if take.kind == "native" else 1.0
        for take in store.takes
        if take.kind != "hum" and take.fold != fold
    }
    head = _untrained(work, language, LEARNERS_HEAD, fold)
    return _train(work, store, shares, head, _passing_loss(inventory_in(language)), epochs)


def ship_heads(work: Workshop, language: str) -> None:
    for kind in ("listener", "learners"):
        heads = Likelihoods(map(work.result, work.stages(kind)))
        export_quantised(heads, [FEATURES], work.shipped(language, "neural", f"{kind}.onnx"))


def _untrained(work: Workshop, language: str, shape: HeadShape, seed: int = 0) -> Head:
    """A few dozen voices cannot teach what voices have in common, so a language that has no more
    is given another's head, and starts from its trunk."""
    torch.manual_seed(seed)
    head = Head(inventory_in(language).size, shape)
    for stage in (*work.stages("first-head"), *work.stages("listener"), *work.stages("learners")):
        weights = work.result(stage).state_dict().items()
        trunk = {name: value for name, value in weights if not name.startswith(("exit", "log"))}
        head.load_state_dict(trunk, strict=False)
    return head


def _train(
    work: Workshop,
    store: TakeStore,
    shares: dict[TrainingTake, float],
    head: Head,
    loss: Loss,
    epochs: int,
) -> Head:
    def loss_of(batch: list[TrainingTake]) -> Tensor:
        def joined(parts: Sequence[np.ndarray], rows: int) -> Tensor:
            """Batches of one size let PyTorch reuse its kernels."""
            return torch.from_numpy(np.concatenate(parts)[:rows])

        layers = joined([store.layer_bytes(take) for take in batch], _BATCH_FRAMES // 2)
        states = joined([take.states for take in batch], _BATCH_FRAMES).long()
        quality = joined([take.quality for take in batch], _BATCH_FRAMES)
        kept = torch.rand(FEATURES) > _DROPPED_FEATURES
        gains = kept * float(LAYER_STEP / (1 - _DROPPED_FEATURES))
        exact = torch.bfloat16 if torch.is_autocast_enabled("cpu") else torch.float32
        return loss(head(layers.to(exact)[None], gains)[0], states, quality)

    counts = np.bincount(np.concatenate([take.states for take in shares]), minlength=head.states)
    head.log_priors = torch.tensor(np.log((counts + 100) / counts.sum()), dtype=torch.float32)
    fit(head, _batches(shares, epochs), loss_of, rate=3e-3, decay=0.1, name="head", quick=True)
    export_quantised(Likelihoods([head]), [FEATURES], work.folder / HEAD_FILE)
    head.zero_grad()
    return head


def _entropies(posteriors: Tensor, states: Tensor) -> Tensor:
    """Shape (frames, sets)."""
    chosen = posteriors.gather(2, states[:, None, None].expand(-1, posteriors.shape[1], 1))[:, :, 0]
    return -(1 - _SMOOTHING) * chosen - _SMOOTHING * posteriors.mean(dim=2)


def _passing_loss(inventory: Inventory) -> Loss:
    """The adapted set learns every frame. The other learns what was said well, and learns that
    what was said wrongly is not that sound."""
    membership = torch.from_numpy(inventory.membership)
    siblings = (membership.T @ membership > 0).float()

    def loss(posteriors: Tensor, states: Tensor, quality: Tensor) -> Tensor:
        passable, adapted = _entropies(posteriors, states).T
        weights = 0.7 * (quality >= _GOOD) + 0.3 * (quality >= _FAIR)
        wrong = quality < _WRONG
        belief = (posteriors[wrong, 0].exp() * siblings[states[wrong]]).sum(dim=1)
        total = (weights * passable).sum() + adapted.sum() / 2 - torch.log(1.001 - belief).sum()
        return total / len(states)

    return loss


def _batches(shares: dict[TrainingTake, float], epochs: int) -> list[list[TrainingTake]]:
    """Takes are joined end to end; the silence around each keeps them apart."""
    takes, rng, spoken = list(shares), np.random.default_rng(epochs), Counter[str]()
    for take in takes:
        spoken[take.corpus + take.speaker] += len(take.states)
    plenty = np.array([spoken[take.corpus + take.speaker] / _AMPLE_FRAMES for take in takes])
    chances = np.array(list(shares.values())) / np.sqrt(np.maximum(plenty, 1))
    batches: list[list[TrainingTake]] = []
    frames = _BATCH_FRAMES
    for _ in range(epochs):
        for index in rng.permutation(np.flatnonzero(rng.random(len(takes)) < chances)):
            if frames >= _BATCH_FRAMES:
                batches.append([])
                frames = 0
            batches[-1].append(takes[index])
            frames += len(takes[index].states)
    return batches
