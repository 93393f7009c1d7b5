"""What the spotter and the scorer learn from: takes against their own texts, and changed ones."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from math import nan

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import EngineName
from tutor.core.units import Floats, Ints
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Evidence, gather_evidence
from tutor.engine.checks.examination import Checks
from tutor.engine.networks import Network
from tutor.training.data.corpora import Kind
from tutor.training.data.marks import Marks
from tutor.training.data.planting import Planter
from tutor.training.data.takes import TrainingTake
from tutor.training.fit.held_out import HeldOutModels
from tutor.training.stages.workshop import Workshop

# Of the varied takes. The classic model is slower to hear one, and learns less from one more.
_VARIED_LEARNERS: dict[EngineName, float] = {"classic": 0.35, "neural": 1.0}
_VARIED_OTHERS: dict[EngineName, float] = {"classic": 0.2, "neural": 0.6}
_LONGEST = 110  # Units.
_NATIVE_PLANTING, _LEARNER_PLANTING = 0.85, 0.12
_WRONG_WORDS, _OTHER_TEXT = 0.08, 0.1


@dataclass(frozen=True, slots=True, eq=False)
class Example:
    corpus: str
    clip: str
    kind: Kind
    fold: int
    untouched: bool
    planted: bool
    evidence: Evidence
    of_slots: Floats
    of_take: Floats
    """Both as in an `Opinion`, with NaN where the answer is unknown."""
    spotted: Floats
    """The same for the spotter, which learns from natives alone."""
    words: Ints
    """Each slot's word."""
    measures: dict[str, float]


def is_rated(example: Example) -> bool:
    return example.kind == "learner" and not example.planted


def examples_in(work: Workshop) -> list[Example]:
    return [example for stage in work.stages("examples") for example in work.result(stage)]


def make_examples(work: Workshop, language: str, engine: EngineName, fold: int) -> list[Example]:
    rng, models = random.Random(fold), HeldOutModels(work, language, engine)
    takes = [
        take
        for take in models.store.takes
        if take.fold == fold and (take.untouched or rng.random() < _share(take, engine))
    ]
    pairs, lengths = work.result(f"checks:{language}:{engine}")
    stress = Network(work.model(language, "prominence.onnx")) if work.stages("prominence") else None
    checks = Checks(pairs[fold], lengths, stress)
    spoken = [take for take in models.store.takes if not take.marks.off_script]
    planter = Planter(models.inventory.phonology, spoken, seed=fold)
    # Where sentences are scarce, each must stand against another text more often.
    sentence_weight = len(spoken) / max(sum(len(take.said) > 1 for take in spoken), 1)
    # Without experts' marks and many voices, the scorer would learn only who is speaking.
    with_features = any(take.kind == "learner" for take in spoken)
    examples = []
    for take in tqdm(takes, f"{engine} evidence", mininterval=60):
        hearing = models.hear(take)
        for marks in filter(None, _texts(take, planter, sentence_weight, rng)):
            attempt = models.attempt(take, hearing, marks)
            if 0 < len(attempt.alignment.slots) <= _LONGEST:
                examples.append(_example(take, marks, attempt, checks, with_features))
    return examples


def _share(take: TrainingTake, engine: EngineName) -> float:
    if take.marks.off_script:
        return 1.0
    return (_VARIED_LEARNERS if take.kind == "learner" else _VARIED_OTHERS)[engine]


def _texts(
    take: TrainingTake, planter: Planter, sentence_weight: float, rng: random.Random
) -> Iterator[Marks | None]:
    yield take.marks
    if take.marks.planted:
        return
    if take.kind != "accented":
        share = _NATIVE_PLANTING if take.kind == "native" else _LEARNER_PLANTING
        if rng.random() < share:
            yield planter.wrong_sounds(take)
        if take.kind == "native" and rng.random() < 0.7 * share:
            yield planter.added_sounds(take)
        if rng.random() < _WRONG_WORDS:
            yield planter.wrong_words(take)
    if rng.random() < _OTHER_TEXT * (1 if len(take.said) == 1 else sentence_weight):
        yield planter.other_text(take)


def _example(
    take: TrainingTake, marks: Marks, attempt: Attempt, checks: Checks, with_features: bool
) -> Example:
    findings, slots = checks.examine(attempt), attempt.alignment.slots
    of_slots, spotted = np.full((2, len(slots), 3), nan, np.float32)
    for index, slot in enumerate([] if marks.off_script else slots):
        word = marks.words[slot.word]
        of_slots[index] = word.unit_mark(slot.position), word.accuracy, word.stress
        if take.kind == "native" and word.accuracy > 0:
            spotted[index] = word.unit_mark(slot.position), slot.position not in word.added, 1
            if slot.position == 0 and -1 in word.added:
                joined = index and slot.start == slots[index - 1].reach
                spotted[(index - 1, 1) if joined else (index, 2)] = 0
    of_take = [*marks.ratings, marks.intelligibility, not marks.off_script]
    evidence = gather_evidence(attempt, findings)
    evidence = evidence._replace(features=evidence.features[:, : None if with_features else 1])
    return Example(
        take.corpus,
        take.clip,
        take.kind,
        take.fold,
        take.untouched,
        marks.planted,
        Evidence(*(values.astype(np.float16) for values in evidence)),
        of_slots,
        np.array(of_take, np.float32),
        spotted,
        np.array([slot.word for slot in slots], np.int16),
        findings.measures | {"rhythm": findings.timing.rhythm},
    )
