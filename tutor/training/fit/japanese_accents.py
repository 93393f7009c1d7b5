"""The network that gives Japanese text its accent phrases and their falls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from tutor.languages.japanese import phrasing
from tutor.languages.japanese.phrase_clues import PhraseClues, phrase_clues
from tutor.languages.japanese.phrasing import REACHES, ClueBatch, clue_batch, network
from tutor.languages.japanese.reading import align
from tutor.languages.japanese.segments import spoken_morphemes
from tutor.training.data.read_texts import TEST_FOLD, LabelledSentence, read_jsut

_CLUE_WIDTH, _WIDTH = 32, 80
_EPOCHS, _SENTENCES_A_STEP, _RATE, _DECAY = 16, 32, 8e-3, 0.3
_DROPOUT, _CLUE_DROPOUT = 0.25, 0.2
_LEAST_COUNT = 5
_UNKNOWN = -100
"""PyTorch's label for a case that does not count."""


class PhrasedCase(NamedTuple):
    clues: list[PhraseClues]
    labels: np.ndarray
    """For each morpheme: whether its phrase fell before it, whether it opens one, and its fall."""


def phrased_case(sentence: LabelledSentence) -> PhrasedCase:
    text = spoken_morphemes(sentence.text)
    places = align([mora for each in text for mora in each.said], sentence.morae)
    labels, fallen = [], False
    for spoken in text:
        own, places = places[: len(spoken.said)], places[len(spoken.said) :]
        fall = next((at for at, place in enumerate(own, start=1) if place in sentence.falls), 0)
        opens = (
            spoken.after_pause or bool(own and own[0] in sentence.starts) or (fallen and fall > 0)
        )
        misread = not own or None in own
        may_fall = not misread and (opens or not fallen)
        # JSUT leaves out the fall of です and ます where a whispered ス hides it. We teach it.
        if (
            may_fall
            and spoken.morpheme.has("助動詞")
            and spoken.morpheme.surface in ("です", "ます")
        ):
            fall = fall or 1
        asked = _UNKNOWN if misread or spoken.after_pause else opens
        labels.append((fallen, opens, asked, fall if may_fall else _UNKNOWN))
        fallen = fall > 0 or (fallen and not opens)
    return PhrasedCase(phrase_clues(text), np.array(labels))


def _new_weights(clues: int) -> dict[str, torch.Tensor]:
    square = (_WIDTH, _WIDTH)
    shapes = {"in": (_CLUE_WIDTH, _WIDTH), "asked": (_CLUE_WIDTH, _WIDTH)}
    shapes |= {"opening": square, "falling": square, "opens": (_WIDTH, 2), "falls": (_WIDTH, 2)}
    for layer in range(len(REACHES)):
        names = (f"own{layer}", f"near{layer}0", f"near{layer}1", f"out{layer}")
        shapes |= dict.fromkeys(names, square) | {f"bias{layer}": (1, _WIDTH)}
    weights = {name: 0.6 * torch.randn(shape) / max(shape) ** 0.5 for name, shape in shapes.items()}
    weights["clues"] = 0.05 * torch.randn(clues, _CLUE_WIDTH)
    weights["direct"] = torch.zeros(clues, 2)
    return {name: each.requires_grad_() for name, each in weights.items()}


def _loss(
    weights: Mapping[str, torch.Tensor], cases: Sequence[tuple[ClueBatch, np.ndarray]]
) -> torch.Tensor:
    offsets = np.cumsum([0, *(len(labels) for _, labels in cases)])
    shifted = (
        each._replace(owners=each.owners + at)
        for (each, _), at in zip(cases, offsets, strict=False)
    )
    morphemes, falls, owners, places = (
        torch.from_numpy(np.concatenate(part)) for part in zip(*shifted, strict=True)
    )
    morphemes, falls = (
        each * (torch.rand(each.shape) > _CLUE_DROPOUT) for each in (morphemes, falls)
    )
    opening, falling = network(
        weights,
        ClueBatch(morphemes, falls, owners, places),
        lambda state: state * ((torch.rand(state.shape) > _DROPOUT) / (1 - _DROPOUT)),
    )
    fallen, opens, asked, fall = torch.from_numpy(np.concatenate([each for _, each in cases])).T
    morae = torch.arange(len(owners)) - torch.searchsorted(owners, owners)
    options = torch.full((len(fall), int(morae.max()) + 1), -1e4)
    options[owners, morae] = falling.gather(1, opens[owners, None])[:, 0]
    counted = asked != _UNKNOWN
    opened = opening.gather(1, fallen[:, None])[counted, 0]
    return (
        functional.cross_entropy(options, fall, reduction="sum")
        + functional.binary_cross_entropy_with_logits(
            opened, asked[counted].float(), reduction="sum"
        )
    ) / len(fall)


def fit_network(cases: Sequence[PhrasedCase]) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    all_clues = (each for case in cases for each in case.clues)
    counts = Counter(
        clue for each in all_clues for one in (each.morpheme, *each.falls) for clue in one
    )
    names = ["", *sorted(clue for clue, count in counts.items() if count > _LEAST_COUNT)]
    numbers = {name: number for number, name in enumerate(names)}
    data = [(clue_batch(case.clues, numbers), case.labels) for case in cases]
    weights = _new_weights(len(names))
    optimiser = torch.optim.AdamW(weights.values(), _RATE, weight_decay=_DECAY, fused=True)
    steps = -(-len(data) // _SENTENCES_A_STEP)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _EPOCHS * steps, pct_start=0.1)
    for _ in range(_EPOCHS):
        for chosen in torch.randperm(len(data)).split(_SENTENCES_A_STEP):
            optimiser.zero_grad()
            torch.autograd.backward(_loss(weights, [data[at] for at in chosen.tolist()]))
            optimiser.step()
            schedule.step()
    arrays = {name: each.detach().numpy().astype(np.float16) for name, each in weights.items()}
    return arrays | {"names": np.frombuffer("\n".join(names).encode(), np.uint8)}


def fit_japanese_accents(corpora: Path, models: Path) -> None:
    """Reads the sentences with the shipped model of readings, so fit that one first."""
    cases = [phrased_case(each) for each in read_jsut(corpora) if each.fold != TEST_FOLD]
    path = models / phrasing.FILE
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **fit_network(cases))
