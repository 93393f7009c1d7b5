"""The scorer's training examples: takes as heard by models that never met their speakers."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from math import nan

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import EngineName
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.encoder import LayerScale
from tutor.engine.acoustic.models import ClassicModel, Hearing, NeuralModel
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import scorer_inputs
from tutor.engine.marks.examiner import Checks
from tutor.engine.networks import Network
from tutor.engine.storage import load_model, save_model
from tutor.training.data.corpora import FOLDS, Kind
from tutor.training.data.marks import Marks
from tutor.training.data.planting import Planter
from tutor.training.data.takes import TrainingTake
from tutor.training.data.workspace import Workshop
from tutor.training.fit.checks import Collector, fit_lengths, fit_pairs

# The classic model is slower to hear a take and learns less from one more.
_VARIED_SHARE: dict[EngineName, float] = {"classic": 0.35, "neural": 1.0}
_TAKES_FOR_CHECKS = 9000
_LONGEST = 110  # Units.
_NATIVE_PLANTING, _LEARNER_PLANTING = 1.0, 0.15
_WRONG_WORDS, _OTHER_TEXT = 0.08, 0.1
_FEW_WORDS = 4
_PLAIN_VOWEL_FRAMES = 6


@dataclass(frozen=True, slots=True, eq=False)
class Example:
    corpus: str
    clip: str
    kind: Kind
    fold: int
    untouched: bool
    planted: bool
    inputs: tuple[Floats, ...]
    of_slots: Floats
    of_take: Floats
    """Both as in an `Opinion`, with NaN where the answer is unknown."""
    words: Ints
    """Each slot's word."""
    measures: dict[str, float]


def is_rated(example: Example) -> bool:
    return example.kind == "learner" and not example.planted


class Listeners:
    """An engine's acoustic model without each fold."""

    def __init__(self, work: Workshop, engine: EngineName) -> None:
        self._work = work
        self._models: list[ClassicModel | NeuralModel] = [
            load_model(work.scratch(f"hmms{fold}.npz"), ClassicModel)
            if engine == "classic"
            else NeuralModel(
                work.scratch(f"head{fold}.onnx"), load_model(work.cache / "layers.npz", LayerScale)
            )
            for fold in range(FOLDS)
        ]

    def hear(self, take: TrainingTake) -> Hearing:
        model = self._models[take.fold]
        if isinstance(model, ClassicModel):
            return model.hear(take.frames)
        return model.hear_standardised(take.frames, self._work.store.layers(take))

    def attempt(self, take: TrainingTake, hearing: Hearing, marks: Marks) -> Attempt:
        prompt = marks.prompt(self._work.language)
        return Attempt(prompt, hearing, self._models[take.fold], self._work.inventory)


def examples_of(work: Workshop, engine: EngineName) -> list[Example]:
    return work.cached(f"{engine}-examples", lambda: make_examples(work, engine))


def make_examples(work: Workshop, engine: EngineName) -> list[Example]:
    """Also fits and ships the pair SVMs and the length model, whose findings are evidence."""
    rng, listeners = random.Random(0), Listeners(work, engine)
    takes = [take for take in work.takes if take.untouched or rng.random() < _VARIED_SHARE[engine]]
    rng.shuffle(takes)
    checks = _fit_checks(work, engine, listeners, takes[:_TAKES_FOR_CHECKS])
    planter = Planter(work.inventory.phonology, [t for t in takes if t.kind != "noise"], seed=0)
    # Where sentences are scarce, each must stand against another text more often.
    sentence_weight = len(takes) / sum(len(take.said) > 1 for take in takes)
    examples = []
    for take in tqdm(takes, f"{engine} evidence", mininterval=30):
        hearing = listeners.hear(take)
        for marks in filter(None, _texts(take, planter, sentence_weight, rng)):
            attempt = listeners.attempt(take, hearing, marks)
            if 0 < len(attempt.alignment.slots) <= _LONGEST:
                examples.append(_example(take, marks, attempt, checks[take.fold]))
    return examples


def _fit_checks(
    work: Workshop, engine: EngineName, listeners: Listeners, takes: list[TrainingTake]
) -> list[Checks]:
    phonology = work.inventory.phonology
    pairs = phonology.classic_pairs if engine == "classic" else phonology.pairs
    collector = Collector(pairs)
    for take in tqdm(takes, f"{engine} checks", mininterval=30):
        if take.kind == "native" or (take.kind == "learner" and take.untouched):
            collector.add(take, listeners.attempt(take, listeners.hear(take), take.marks))
    checker, by_fold = fit_pairs(collector, pairs, kernel=engine == "classic")
    lengths = fit_lengths(collector.beats)
    save_model(work.shipped(engine, "pairs.npz"), checker)
    save_model(work.shipped(engine, "lengths.npz"), lengths)
    prominence = Network(work.shipped("prominence.onnx"))
    return [Checks(checker, lengths, prominence) for checker in by_fold]


def _texts(
    take: TrainingTake, planter: Planter, sentence_weight: float, rng: random.Random
) -> Iterator[Marks | None]:
    yield take.marks
    if take.marks.planted:
        return
    if take.kind != "accented":
        if rng.random() < (_NATIVE_PLANTING if take.kind == "native" else _LEARNER_PLANTING):
            yield planter.wrong_sounds(take)
            yield planter.added_sounds(take) if len(take.said) <= _FEW_WORDS else None
        if rng.random() < _WRONG_WORDS:
            yield planter.wrong_words(take)
    if rng.random() < _OTHER_TEXT * (1 if len(take.said) == 1 else sentence_weight):
        yield planter.other_text(take)


def _example(take: TrainingTake, marks: Marks, attempt: Attempt, checks: Checks) -> Example:
    findings, slots = checks.examine(attempt), attempt.alignment.slots
    of_slots = np.full((len(slots), 4), nan, np.float32)
    for index, slot in enumerate([] if marks.off_script else slots):
        word = marks.words[slot.word]
        # The experts did not mark added vowels, and gave full marks to words with plain ones.
        plain = slot.added and slot.added.end - slot.added.start >= _PLAIN_VOWEL_FRAMES
        known = word.accuracy > 0 if take.kind == "native" else word.accuracy == 1 and not plain
        alone = 0 if slot.position in word.added else 1 if known else nan
        of_slots[index] = word.unit_mark(slot.position), alone, word.accuracy, word.stress
    of_take = [*marks.ratings, marks.intelligibility, not marks.off_script]
    return Example(
        take.corpus,
        take.clip,
        take.kind,
        take.fold,
        take.untouched,
        marks.planted,
        tuple(values.astype(np.float16) for values in scorer_inputs(attempt, findings)),
        of_slots,
        np.array(of_take, np.float32),
        np.array([slot.word for slot in slots], np.int16),
        findings.measures | {"rhythm": findings.timing.rhythm},
    )
