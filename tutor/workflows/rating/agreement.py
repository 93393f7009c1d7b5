"""Raters beside one another and beside the engine, and what listeners understood."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from tutor.core.assessment import Assessment, EngineName, band_of
from tutor.core.errors import InputError
from tutor.core.units import Score
from tutor.records import Records
from tutor.records.rating.ratings import Rater, Ratings
from tutor.reports import intelligibility
from tutor.reports.agreement import SET_SIZES, Agreements, Pair, agreements, mean_correlation
from tutor.workflows.rating.ratings import words_in
from tutor.workflows.scoring.rescoring import latest_own_result
from tutor.workflows.scoring.takes import prompt_of

__all__ = ["SET_SIZES", "mean_correlation"]


@dataclass(frozen=True, slots=True)
class RatedTake:
    take_id: int
    speaker: int
    assessment: Assessment
    """The engine's own: a calibration has seen these ratings, so it would flatter the figures."""
    ratings: dict[int, float]
    """By the rater's id."""

    @property
    def band(self) -> float:
        assert self.assessment.scores
        return band_of(self.assessment.scores.overall)

    @property
    def mean_rating(self) -> float:
        return fmean(self.ratings.values())


@dataclass(frozen=True, slots=True)
class EngineAgreement:
    """Each pair has the engine's band first."""

    engine: EngineName | None
    version: str
    takes: int
    speakers: int
    with_mean: Agreements
    with_each: dict[Rater, Agreements]


@dataclass(frozen=True, slots=True)
class RaterAgreement:
    between: dict[tuple[Rater, Rater], Agreements]
    engines: tuple[EngineAgreement, ...]
    """One for each version that scored a rated take, the most rated first."""


@dataclass(frozen=True, slots=True)
class Understanding:
    """Of a take that two or more listeners wrote down."""

    take_id: int
    speaker: int
    text: str
    listeners: int
    with_script: Score | None
    """None where something other than the text was said."""
    without_script: Score
    estimated: Score | None
    """The engine's estimate."""


def rated_takes(records: Records, language: str) -> list[RatedTake]:
    """Those that have a score, oldest first."""
    found = []
    for take_id, ratings in Ratings(records.database).answers("ratings", language).items():
        take = records.takes.get(take_id)
        if (own := latest_own_result(records, take)).scores:
            found.append(RatedTake(take_id, take.learner_id, own, ratings))
    return found


def rater_agreement(records: Records, language: str) -> RaterAgreement:
    takes, raters = rated_takes(records, language), Ratings(records.database).raters()
    between = {}
    for one, other in combinations(raters, 2):
        both = (take for take in takes if {one.id, other.id} <= take.ratings.keys())
        if pairs := [Pair(t.speaker, t.ratings[one.id], t.ratings[other.id]) for t in both]:
            between[one, other] = agreements(pairs)
    counts = Counter(take.assessment.model_version or "" for take in takes)
    engines = (_engine_agreement(version, takes, raters) for version, _ in counts.most_common())
    return RaterAgreement(between, tuple(engines))


def understandings(records: Records, language: str) -> Iterator[Understanding]:
    for take_id, texts in Ratings(records.database).answers("transcripts", language).items():
        if len(texts) >= intelligibility.LEAST_LISTENERS:
            with suppress(InputError):  # Today's dictionary may refuse an old text.
                yield _understanding(records, take_id, list(texts.values()))


def estimate_agreement(takes: Sequence[Understanding]) -> Agreements:
    """The engine's estimate of intelligibility beside the listeners'."""
    return agreements(
        Pair(take.speaker, take.estimated, take.with_script)
        for take in takes
        if take.estimated is not None and take.with_script is not None
    )


def _engine_agreement(
    version: str, rated: Sequence[RatedTake], raters: Sequence[Rater]
) -> EngineAgreement:
    takes = [take for take in rated if take.assessment.model_version == version]
    each = {
        rater: [
            Pair(t.speaker, t.band, t.ratings[rater.id]) for t in takes if rater.id in t.ratings
        ]
        for rater in raters
    }
    return EngineAgreement(
        engine=takes[0].assessment.engine,
        version=version,
        takes=len(takes),
        speakers=len({take.speaker for take in takes}),
        with_mean=agreements(Pair(take.speaker, take.band, take.mean_rating) for take in takes),
        with_each={rater: agreements(pairs) for rater, pairs in each.items() if pairs},
    )


def _understanding(records: Records, take_id: int, texts: Sequence[str]) -> Understanding:
    take = records.takes.get(take_id)
    transcripts = [words_in(text, take.language) for text in texts]
    scores, scripted = take.assessment.scores, None
    if scores:
        prompt = prompt_of(take)
        scripted = 100 * intelligibility.with_script(prompt.words, transcripts)
    return Understanding(
        take_id,
        take.learner_id,
        take.text,
        listeners=len(texts),
        with_script=scripted,
        without_script=100 * intelligibility.without_script(transcripts),
        estimated=scores.intelligibility if scores else None,
    )
