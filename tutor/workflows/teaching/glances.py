"""Each learner at a glance. That is kept in the records until their takes change."""

import math
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from tutor.core.errors import TutorError
from tutor.core.progress import Progress
from tutor.core.units import Seconds
from tutor.habits import Habit
from tutor.languages import LANGUAGE_FACTS
from tutor.records import Learner, Records
from tutor.records.database import to_json
from tutor.records.figures.glances import GlanceStore, KnownGlance
from tutor.records.figures.history import Practice, practice_of
from tutor.records.figures.progress import TakeScores
from tutor.reports.habits import SharedHabit, habit_rules, habits_of, shared_habits
from tutor.reports.progress import Level, level_of, scorer_of
from tutor.reports.trend import Trend, trend_in

HABITS_SHOWN = 3
A_MOMENT: Seconds = 0.1
_RULES = 1
"""Raise it when a level or a trend is found otherwise, so that those in users' records are too."""
_NO_PRACTICE = Practice(0, 0.0, None)


@dataclass(frozen=True, slots=True)
class Glance:
    """One row of the class table. `practice` counts every language, and the rest one."""

    learner: Learner
    practice: Practice = _NO_PRACTICE
    level: Level | None = None
    trend: Trend | None = None
    other_scorers: bool = False
    """Whether takes of another engine or calibration were left out of the level and trend."""
    habits: tuple[Habit, ...] = ()
    pending: bool = False
    """Whether all but the learner is yet to be worked out."""


_GLANCE = msgspec.json.Decoder(Glance)


def glance_at(records: Records, learner: Learner, language: str) -> Glance:
    marks = TakeScores(records.database).of(learner, language)
    latest = scorer_of(marks[-1]) if marks else None
    alike = [mark for mark in marks if (mark.engine, mark.model_version) == latest]
    practice = practice_of(records, learner)
    trend, mixed = trend_in(alike, lately=True), len(alike) < len(marks)
    habits = habits_of(records, learner, language)
    return Glance(learner, practice, level_of(alike), trend, mixed, habits)


def glances_at(
    records: Records, learners: Sequence[Learner], language: str, *, patience: Seconds = math.inf
) -> list[Glance]:
    """Those that are not known are worked out in turn until `patience` is spent, one at least."""
    # A trend counts local days.
    store = GlanceStore(records.database, language, f"{_RULES} {habit_rules()} {time.timezone}")
    known, deadline = store.of(learners), time.monotonic() + patience
    glances = []
    news: list[KnownGlance] = []
    for learner in learners:
        kept = known.get(learner.id)
        glance = _decoded(kept.glance) if kept else Glance(learner)
        if kept and not glance and (not news or time.monotonic() < deadline):
            glance = glance_at(records, learner, language)
            nameless = replace(glance, learner=Learner(learner.id, "", ""))
            news.append(kept._replace(glance=to_json(nameless)))
        glances.append(
            replace(glance, learner=learner) if glance else Glance(learner, pending=True)
        )
    if news:
        with suppress(TutorError):  # On a full disk they are only worked out again the next time.
            store.keep(news)
    return glances


def carry_on(records: Records, glances: Sequence[Glance], language: str) -> list[Glance]:
    """The same, with a moment's more of the pending ones worked out."""
    waiting = [glance.learner for glance in glances if glance.pending]
    more = iter(glances_at(records, waiting, language, patience=A_MOMENT))
    return [next(more) if glance.pending else glance for glance in glances]


def all_glances(
    records: Records, learners: Sequence[Learner], language: str, progress: Progress
) -> list[Glance]:
    """`progress` may raise to cancel."""
    glances = [Glance(learner, pending=True) for learner in learners]
    while waiting := sum(glance.pending for glance in glances):
        progress(len(glances) - waiting, len(glances))
        glances = carry_on(records, glances, language)
    return glances


def keep_glances(records: Records, progress: Progress) -> None:
    """Work them out ahead of the teacher's next look."""
    for language in LANGUAGE_FACTS:
        all_glances(records, records.learners.present(), language, progress)


def habits_in_class(glances: Iterable[Glance]) -> tuple[SharedHabit, ...]:
    return shared_habits({glance.learner: glance.habits for glance in glances})


def _decoded(stored: str | None) -> Glance | None:
    with suppress(msgspec.MsgspecError):
        return _GLANCE.decode(stored) if stored else None
    return None
