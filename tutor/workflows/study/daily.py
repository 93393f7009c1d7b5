"""Today's set: a learner's habits, what is due for review, and something new."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import islice
from typing import Literal

import msgspec

from tutor.habits import Habit
from tutor.lessons import Item, Lesson, catalogue
from tutor.records import Learner, Records
from tutor.records.database import to_json
from tutor.records.material.study import Study
from tutor.records.profiles import Profile
from tutor.reports.habits import habits_of
from tutor.workflows.study.drills import drill_for_habit, ordered_drills
from tutor.workflows.study.placement import course_from, starting_level

Reason = Literal["weak", "due", "typical", "new"]
"""A "weak" item drills a habit, and a "typical" one a usual difficulty of their first language."""

DAILY = "daily"
"""The id of the set as a lesson."""
SET_SIZE = 10
"""About five minutes, with retries."""
_HABITS, _ITEMS_A_DRILL = 3, 2
_NEVER = 0.0


@dataclass(frozen=True, slots=True)
class Pick:
    item: Item
    reason: Reason
    topic: tuple[str, ...] = ()
    """Of the habit that it drills."""


@dataclass(frozen=True, slots=True)
class DailySet:
    language: str
    picks: tuple[Pick, ...]
    said: tuple[bool, ...]
    """Whether each has a scored take today."""
    habits: tuple[Habit, ...] = ()
    """Those that it drills."""
    level: int | None = None
    """Of the lessons that the learner's check pointed to. None until they have taken it."""

    def lesson(self, title: str) -> Lesson:
        return Lesson(DAILY, self.language, title, tuple(pick.item for pick in self.picks))


def daily_set(
    records: Records,
    learner: Learner,
    profile: Profile,
    last_said: Mapping[str, datetime],
    *,
    today: date,
    another: bool = False,
) -> DailySet:
    """Once begun, the set stays as it is for the day, unless `another` is asked for."""
    study, language = Study(records.database), profile.language
    said_today = {text for text, time in last_said.items() if time.astimezone().date() == today}
    picks = kept = _kept(records, learner, language, today)
    habits = habits_of(records, learner, language)
    level = starting_level(records, learner, language)
    if another or not any(pick.item.text in said_today for pick in kept):
        offers = _Offers(records, learner, profile, habits, level or 1, last_said, said_today)
        picks = tuple(islice(_unrepeated(offers.in_order(today), said_today), SET_SIZE))
    if picks != kept:
        study.keep_daily_set(learner, language, today, to_json(picks))
    said = tuple(pick.item.text in said_today for pick in picks)
    drilled = tuple(each for each in habits if any(pick.topic == each.topic for pick in picks))
    return DailySet(language, picks, said, drilled, level)


def begun_set(records: Records, learner: Learner, language: str, title: str) -> Lesson:
    """Today's as it was last chosen, with no items if it was not."""
    return DailySet(language, _kept(records, learner, language, date.today()), ()).lesson(title)


def _kept(records: Records, learner: Learner, language: str, day: date) -> tuple[Pick, ...]:
    picks = Study(records.database).daily_set(learner, language, day)
    return msgspec.json.decode(picks, type=tuple[Pick, ...])


@dataclass(frozen=True, slots=True)
class _Offers:
    records: Records
    learner: Learner
    profile: Profile
    habits: tuple[Habit, ...]
    level: int
    last_said: Mapping[str, datetime]
    said_today: set[str]

    def in_order(self, today: date) -> Iterator[Pick]:
        weak = list(self._weak())
        yield from weak
        yield from self._due(today)
        new = self._new()
        # A beginner's first take should be an easy word, not a minimal pair.
        yield from islice(new, SET_SIZE // 2)
        if not weak:
            yield from islice(self._typical(), _ITEMS_A_DRILL)
        yield from new

    def _weak(self) -> Iterator[Pick]:
        for habit in self.habits[:_HABITS]:
            if drill := drill_for_habit(habit, self.profile.first_language):
                yield from (Pick(item, "weak", habit.topic) for item in self._stalest(drill))

    def _due(self, today: date) -> Iterator[Pick]:
        language = self.profile.language
        known = {item.text: item for lesson in catalogue(language) for item in lesson.items}
        limit = SET_SIZE + len(self.said_today)
        due = Study(self.records.database).due(self.learner, language, today, limit=limit)
        for text, corrections in due:
            item = known.get(text, Item(text, language))
            yield Pick(replace(item, corrections=corrections), "due")

    def _typical(self) -> Iterator[Pick]:
        for drill in ordered_drills(self.profile.language, self.profile.first_language):
            yield from (Pick(item, "typical") for item in self._unsaid(drill))

    def _new(self) -> Iterator[Pick]:
        for lesson in course_from(self.profile.language, self.level):
            yield from (Pick(item, "new") for item in self._unsaid(lesson))

    def _unsaid(self, lesson: Lesson) -> Iterator[Item]:
        return (item for item in lesson.items if item.text not in self.last_said)

    def _stalest(self, drill: Lesson) -> list[Item]:
        """What was said longest ago, or never. A minimal pair stays together."""

        def last_time(items: tuple[Item, ...]) -> float:
            times = (self.last_said[item.text] for item in items if item.text in self.last_said)
            return max((time.timestamp() for time in times), default=_NEVER)

        groups: Iterable[tuple[Item, ...]] = drill.minimal_pairs or [(i,) for i in drill.items]
        return [item for group in sorted(groups, key=last_time) for item in group][:_ITEMS_A_DRILL]


def _unrepeated(picks: Iterable[Pick], texts: set[str]) -> Iterator[Pick]:
    seen = set(texts)
    for pick in picks:
        if pick.item.text not in seen:
            seen.add(pick.item.text)
            yield pick
