"""What a report says about a learner or a class over a period."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple, TypeVar

from tutor.core.assessment import Scores
from tutor.core.units import Score, Seconds
from tutor.records import Learner, Records, SchoolClass, TakeSummary
from tutor.records.periods import Period, Sounds
from tutor.records.progress import Mark, Tally
from tutor.records.takes import TalkScript
from tutor.reports.progress import (
    SOUND_TAKES,
    Level,
    Series,
    SoundRecord,
    level_of,
    ranked_sounds,
    scorer_of,
    trend_of,
)
from tutor.reports.talk import TalkFigures, figures_of

Group = TypeVar("Group")

_LEAST_AT_EACH_END, _MOST_AT_EACH_END = 5, 30
_TAKES_FOR_EXAMPLES = 8


class ScoreChange(NamedTuple):
    """The mean score of the first takes of a period, and of as many last ones."""

    first: Score
    latest: Score


@dataclass(frozen=True)
class GivenTalk:
    """Its result runs to megabytes, so it is read only if it is shown, and then let go."""

    take: TakeSummary
    script: TalkScript
    records: Records

    @cached_property
    def result(self) -> tuple[Scores, TalkFigures] | None:
        """With the teacher's rulings. None unless it was scored."""
        ruled = self.records.takes.get(self.take.id).ruled
        figures = figures_of(ruled, self.script.time_limit)
        return (ruled.scores, figures) if ruled.scores and figures else None


@dataclass(frozen=True)
class Work:
    """The takes of a learner, or of a class, in one language.

    Talks are among the takes and count as time speaking, but not in the level, trend or sounds.
    """

    language: str
    takes: tuple[TakeSummary, ...]
    """Oldest first."""
    sounds: tuple[SoundRecord, ...]
    flags: tuple[tuple[int, str], ...]
    """Each take's id with each label flagged in it."""
    talks: tuple[GivenTalk, ...]

    @cached_property
    def marks(self) -> list[Mark]:
        """A teacher's score counts in place of the engine's."""
        return [
            Mark(take.id, take.time, take.text, take.score, take.engine, take.model_version)
            for take in self.takes
            if take.score is not None and take.engine and take.model_version and not take.is_talk
        ]

    @cached_property
    def level(self) -> Level | None:
        return level_of(self.marks)

    @cached_property
    def trend(self) -> tuple[Series, ...]:
        return trend_of(self.marks)

    @cached_property
    def change(self) -> ScoreChange | None:
        """Among the takes that are comparable with the latest one."""
        scores = [m.overall for m in self.marks if scorer_of(m) == self.trend[-1].scorer]
        count = min(len(scores) // 2, _MOST_AT_EACH_END)
        if count < _LEAST_AT_EACH_END:
            return None
        return ScoreChange(fmean(scores[:count]), fmean(scores[-count:]))

    @cached_property
    def practice(self) -> dict[date, Seconds]:
        """The length of each day's recordings."""
        days: dict[date, Seconds] = defaultdict(float)
        for take in self.takes:
            days[take.time.astimezone().date()] += take.seconds
        return dict(days)

    @property
    def seconds(self) -> Seconds:
        return sum(self.practice.values())

    @property
    def to_work_on(self) -> list[SoundRecord]:
        return [sound for sound in self.sounds if sound.standing == "weak"]

    @property
    def on_the_way(self) -> list[SoundRecord]:
        return [sound for sound in self.sounds if sound.standing == "mixed"]

    @property
    def mastered(self) -> list[SoundRecord]:
        """Those said most often first."""
        strong = (sound for sound in self.sounds if sound.standing == "strong")
        return sorted(strong, key=lambda sound: -sound.said)


class Hint(NamedTuple):
    """What makes a weak sound plain to someone who reads no phonetics."""

    words: Sequence[str]
    advice: str


@dataclass(frozen=True, slots=True)
class Glossary:
    """What a report needs to be told about the languages."""

    spell: Callable[[str, str], str]
    """From a language and a unit's label."""
    hint: Callable[[Work, str], Hint]
    checked: Callable[[str, str], bool]
    """Whether scores in a language, by a `model_version`, have been checked against teachers."""


@dataclass(frozen=True)
class Report:
    period: Period
    learners: dict[Learner, tuple[Work, ...]]
    """Each learner's languages, the one with most takes first."""
    school_class: SchoolClass | None = None

    @cached_property
    def together(self) -> tuple[Work, ...]:
        """Everyone's work in each language."""
        works = [work for each in self.learners.values() for work in each]
        languages = dict.fromkeys(work.language for work in works)
        return _most_first(_pooled([w for w in works if w.language == one]) for one in languages)

    @cached_property
    def days(self) -> tuple[date, date]:
        """The period, with an open end closed at the first or last take."""
        first, last = self.period.first, self.period.last
        known = [day for work in self.together for day in work.practice]
        known += filter(None, (first, last))
        return first or min(known, default=date.today()), last or max(known, default=date.today())

    def in_language(self, language: str) -> dict[Learner, Work | None]:
        return {
            learner: next((work for work in works if work.language == language), None)
            for learner, works in self.learners.items()
        }


def report_on(
    records: Records,
    learners: Iterable[Learner],
    period: Period,
    school_class: SchoolClass | None = None,
) -> Report:
    return Report(period, {each: _works(records, each, period) for each in learners}, school_class)


def grouped(series: Series, group_of: Callable[[date], Group]) -> dict[Group, tuple[int, Score]]:
    """The number of takes and their mean score, in each group of days."""
    groups = {key: list(days) for key, days in groupby(series.days, lambda day: group_of(day.day))}
    takes = {key: [day.takes for day in days] for key, days in groups.items()}
    return {
        key: (sum(takes[key]), fmean([day.mean for day in days], takes[key]))
        for key, days in groups.items()
    }


def examples_of(records: Records, work: Work, label: str) -> tuple[list[str], str | None]:
    """The words in which a sound was lately flagged, and what it was most often heard as."""
    words: Counter[str] = Counter()
    heard: Counter[str | None] = Counter()
    having = {take_id for take_id, flagged in work.flags if flagged == label}
    ids = sorted(having - {talk.take.id for talk in work.talks})
    for take_id in ids[-_TAKES_FOR_EXAMPLES:]:
        for word in records.takes.get(take_id).ruled.words:
            for unit in word.units:
                if unit.flagged and unit.label == label and word.error != "omitted":
                    words[word.text.lower()] += 1
                    heard[unit.heard] += 1
    return [word for word, _ in words.most_common()], max(
        heard, key=heard.__getitem__, default=None
    )


def _works(records: Records, learner: Learner, period: Period) -> tuple[Work, ...]:
    by_language: dict[str, list[TakeSummary]] = defaultdict(list)
    for take in records.takes.during(learner, period):
        by_language[take.language].append(take)
    sounds, works = Sounds(records.database), []
    for language, takes in by_language.items():
        counted = [take.id for take in takes if take.overall is not None and not take.is_talk]
        ranked = ranked_sounds(sounds.tallies(counted[-SOUND_TAKES:]))
        flags = sounds.flagged([take.id for take in takes])
        talks = tuple(
            GivenTalk(take, script, records)
            for take in takes
            if take.is_talk and (script := records.takes.script_of(take.id))
        )
        works.append(Work(language, tuple(takes), ranked, tuple(flags), talks))
    return _most_first(works)


def _pooled(works: Sequence[Work]) -> Work:
    takes = sorted((take for work in works for take in work.takes), key=lambda take: take.time)
    sounds = ranked_sounds(
        Tally(sound.label, sound.said, sound.flagged, sound.mean * sound.said)
        for work in works
        for sound in work.sounds
    )
    flags = tuple(flag for work in works for flag in work.flags)
    talks = tuple(talk for work in works for talk in work.talks)
    return Work(works[0].language, tuple(takes), sounds, flags, talks)


def _most_first(works: Iterable[Work]) -> tuple[Work, ...]:
    return tuple(sorted(works, key=lambda work: -len(work.takes)))
