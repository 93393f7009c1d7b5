"""Whether low takes get a tip, whether the experts agree with it, and that natives get none."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from tutor.core.assessment import WELL_SAID, Assessment
from tutor.engine import Engine
from tutor.lessons import Tip, tips_for
from tutor.lessons.faults import Confidence, DeliveryKind
from tutor.training.data.corpora import LEARNERS
from tutor.training.evaluation.figures import Figure, held_out_clips, in_turn, share, source

_NATIVES = {"en-commonvoice": "English", "ja-commonvoice-b": "Japanese"}
_UNFAULTED = 2
"""The mean mark of a phone that none of the five experts faulted."""


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips = held_out_clips(corpora, LEARNERS)
    learners = [(c.row, engine.assess(c.recording(), c.prompt())) for c, _ in in_turn(clips)]
    yield from learner_figures(learners, source(LEARNERS, len(clips)))
    for name, language in _NATIVES.items():
        clips = [clip for clip in held_out_clips(corpora, name) if clip.row["native"]]
        takes = [engine.assess(clip.recording(), clip.plain_prompt()) for clip in clips]
        told = [tips_for(take) for take in takes]
        data, delivery = source(name, len(clips)), get_args(DeliveryKind)
        yield share(f"{language} natives at home with any tip", data, [*map(bool, told)])
        under = [bool(take.scores and take.scores.overall < WELL_SAID) for take in takes]
        yield share("The same, scoring under 85, which always brings a tip", data, under)
        on_delivery = [any(tip.kind in delivery for tip in tips) for tips in told]
        yield share("The same, with a tip on pauses, pace, rhythm or melody", data, on_delivery)


def learner_figures(
    learners: Sequence[tuple[dict[str, Any], Assessment]], data: str
) -> Iterator[Figure]:
    low = [
        (row, tips_for(take))
        for row, take in learners
        if take.scores and take.scores.overall < WELL_SAID
    ]
    sounds = [(row, [tip for tip in tips if tip.kind == "sound"]) for row, tips in low]
    yield share("Takes under 85 with a tip", data, [bool(tips) for _, tips in low])
    yield share("With a tip on a sound among the first two", data, [bool(t) for _, t in sounds])
    firsts = [_faulted(row, tips[0]) for row, tips in sounds if tips]
    yield share("That sound is one that an expert faulted", data, firsts)
    for confidence in get_args(Confidence):
        agreed = [
            _faulted(row, tip)
            for row, tips in sounds
            for tip in tips
            if tip.fault.confidence == confidence
        ]
        yield share(f"The same, of all tips on sounds marked `{confidence}`", data, agreed)
    marks = [mark for row, _ in low for word in row["words"] for mark in word["phone_scores"]]
    yield share("The same, of any sound in those takes", data, [m < _UNFAULTED for m in marks])


def _faulted(row: dict[str, Any], tip: Tip) -> bool:
    return bool(row["words"][tip.fault.word]["phone_scores"][tip.fault.unit] < _UNFAULTED)
