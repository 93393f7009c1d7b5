"""A talk's length, pace and pauses, and its scores from one passage to the next."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

import numpy as np

from tutor.core.assessment import Assessment, Scores, Talk
from tutor.core.units import Score, Seconds
from tutor.reports.talk.conventions import PaceUnit, conventions_of

PASSAGE_SIZES = (1, 5, 10)
"""In sentences, as in the English paper."""
# Our judgement: a longer silence between sentences is a change of slide, not slow speech.
_LONGEST_BREATH: Seconds = 3.0


@dataclass(frozen=True, slots=True)
class Passage:
    """Scored sentences that were said one after another. Each weighs as much as it has words."""

    sentences: tuple[int, ...]
    """Their places in `Talk.sentences`."""
    start: Seconds
    end: Seconds
    pronunciation: Score
    intelligibility: Score | None
    pace: float
    """Words or morae a minute."""


@dataclass(frozen=True, slots=True)
class Delivery:
    seconds: Seconds
    """From the first speech to the last, asides included."""
    time_limit: Seconds | None
    pace: float
    """A minute, over the scored sentences and the breaths between them."""
    pace_unit: PaceUnit
    easy_pace: tuple[int, int]
    """The slowest and the fastest that suit an audience."""
    hesitations: int
    """Pauses inside phrases."""
    monotone: float
    """The percentage of the scored sentences' time that is in monotone stretches."""
    said: int
    skipped: int
    unusable: int
    """These three count the text's sentences."""

    @property
    def overtime(self) -> Seconds | None:
        """Negative where there was time to spare."""
        return None if self.time_limit is None else self.seconds - self.time_limit

    @property
    def pace_verdict(self) -> Literal["slow", "easy", "fast"]:
        slowest, fastest = self.easy_pace
        pace = round(self.pace)
        return "slow" if pace < slowest else "fast" if pace > fastest else "easy"

    @property
    def surplus(self) -> int:
        """The words or morae to cut so as to end in time, without hurrying past an easy pace."""
        if self.time_limit is None or int(self.seconds) <= self.time_limit:
            return 0
        pace = min(max(self.pace, self.easy_pace[0]), self.easy_pace[1])
        return max(0, ceil((self.pace * self.seconds - pace * self.time_limit) / 60))

    @property
    def hesitations_a_minute(self) -> float:
        return _a_minute(self.hesitations, self.seconds)


@dataclass(frozen=True, slots=True)
class _Said:
    sentence: int
    start: Seconds
    end: Seconds
    scores: Scores
    words: int
    paced: int
    """The words or morae that were said."""
    airtime: Seconds
    """With the breath after it."""


def along(assessment: Assessment, size: int) -> tuple[Passage, ...]:
    """Every run of `size` sentences, a sentence apart. A shorter talk is one passage."""
    said = _said(assessment)
    firsts = range(max(len(said) - size, 0) + 1) if said else ()
    return tuple(_passage(said[first : first + size]) for first in firsts)


def delivery_of(assessment: Assessment, time_limit: Seconds | None = None) -> Delivery:
    talk, said = assessment.talk, _said(assessment)
    assert talk
    speech = _speech(talk)
    starts, ends = np.array([(each.start, each.end) for each in said]).reshape(-1, 2).T
    flat = sum(
        float((np.minimum(ends, each.end) - np.maximum(starts, each.start)).clip(0).sum())
        for each in talk.monotone
    )
    spoken = sum(each.end - each.start for each in said)
    statuses = [sentence.status for sentence in talk.sentences]
    return Delivery(
        seconds=max(end for _, end in speech) - speech[0][0] if speech else 0.0,
        time_limit=time_limit,
        pace=_pace(said),
        pace_unit=conventions_of(assessment.language).pace,
        easy_pace=conventions_of(assessment.language).easy_pace,
        hesitations=len(talk.hesitations),
        monotone=100 * flat / spoken if spoken else 0.0,
        said=len(said),
        skipped=statuses.count("skipped"),
        unusable=statuses.count("unusable_audio"),
    )


def clock(seconds: Seconds) -> str:
    """Minutes and seconds, as a player shows them."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _speech(talk: Talk) -> list[tuple[Seconds, Seconds]]:
    times = [(s.start, s.end) for s in talk.sentences if s.start is not None and s.end is not None]
    return sorted([*times, *((aside.start, aside.end) for aside in talk.asides)])


def _said(assessment: Assessment) -> list[_Said]:
    """In the order of speaking."""
    talk = assessment.talk
    assert talk
    starts = [start for start, _ in _speech(talk)]
    by_mora = conventions_of(assessment.language).pace == "morae"
    found = []
    for place, sentence in enumerate(talk.sentences):
        start, end, scores = sentence.start, sentence.end, sentence.scores
        if scores is None or start is None or end is None:
            continue
        words = assessment.words[slice(*sentence.words)]
        paced = sum(len(w.units) if by_mora else 1 for w in words if w.error != "omitted")
        following = bisect_right(starts, start)
        gap = starts[following] - end if following < len(starts) else 0.0
        airtime = end - start + min(max(gap, 0.0), _LONGEST_BREATH)
        found.append(_Said(place, start, end, scores, max(len(words), 1), paced, airtime))
    return sorted(found, key=lambda each: each.start)


def _passage(said: Sequence[_Said]) -> Passage:
    return Passage(
        sentences=tuple(each.sentence for each in said),
        start=said[0].start,
        end=said[-1].end,
        pronunciation=_mean((each.scores.overall, each.words) for each in said) or 0.0,
        intelligibility=_mean((each.scores.intelligibility, each.words) for each in said),
        pace=_pace(said),
    )


def _mean(weighted: Iterable[tuple[Score | None, int]]) -> Score | None:
    known = [(score, weight) for score, weight in weighted if score is not None]
    return sum(s * w for s, w in known) / sum(w for _, w in known) if known else None


def _pace(said: Sequence[_Said]) -> float:
    return _a_minute(sum(each.paced for each in said), sum(each.airtime for each in said))


def _a_minute(count: int, seconds: Seconds) -> float:
    return 60 * count / seconds if seconds > 0 else 0.0
