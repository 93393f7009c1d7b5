"""Talks scored against a machine's transcript, beside the same talks with their scripts."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from tutor.engine import Engine
from tutor.engine.talk import allowing_for_mishearing, assess_talk, transcribe
from tutor.engine.talk.mishearing import words_in
from tutor.training.data.corpora import LEARNERS, Clip, by_speaker
from tutor.training.evaluation.figures import Figure, held_out_clips, overall, share, source
from tutor.training.evaluation.joining import joined, script_of

_TALKS, _CLIPS = 8, 6
_GARBLED = 0.3


class Unscripted(NamedTuple):
    word_errors: float
    flattery: float
    """`overall` against the transcript, less that against the script."""
    flattery_left: float
    """The same, after allowing for mishearing."""
    intelligibility: float


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    yield from figures_of(engine, held_out_clips(corpora, LEARNERS))


def figures_of(engine: Engine, clips: Sequence[Clip]) -> Iterator[Figure]:
    """Every third learner from the weakest up, since a strong one's transcript is right."""
    ranked = sorted(
        by_speaker(clips), key=lambda own: np.mean([clip.row["ratings"]["total"] for clip in own])
    )
    chosen = tqdm(ranked[::3][:_TALKS], LEARNERS, leave=False, disable=None)
    talks = [_unscripted(engine, own[:_CLIPS]) for own in chosen]
    garbled = [talk for talk in talks if talk.word_errors > _GARBLED]
    clearer = [talk for talk in talks if talk.word_errors <= _GARBLED]
    data = source(LEARNERS, len(talks) * _CLIPS)
    for kind, group in (("Garbled", garbled), ("Clearer", clearer)):
        if not group:
            continue
        mean = Unscripted(*np.mean(group, axis=0))
        for check, value in {
            "word error rate": f"{mean.word_errors:.0%}",
            "intelligibility": f"{mean.intelligibility:.0f}",
            "`overall` less that with the script, with no allowance": f"{mean.flattery:.1f}",
            "the same, as shown": f"{mean.flattery_left:.1f}",
        }.items():
            yield Figure(f"{kind}: {check}", data, len(group), value)
        fair = [talk.flattery_left <= 0 for talk in group]
        yield share(f"{kind}: no higher than with the script", data, fair)


def _unscripted(engine: Engine, clips: Sequence[Clip]) -> Unscripted:
    recording, script = joined([clip.recording() for clip in clips])[0], script_of(clips)
    transcript, meant = transcribe(recording), words_in(script)
    scripted = overall(assess_talk(engine, recording, script))
    plain = assess_talk(engine, recording, transcript, transcribed=True)
    shown = allowing_for_mishearing(plain, recording)
    return Unscripted(
        Levenshtein.distance(meant, words_in(transcript)) / len(meant),
        overall(plain) - scripted,
        overall(shown) - scripted,
        (shown.scores and shown.scores.intelligibility) or 0,
    )
