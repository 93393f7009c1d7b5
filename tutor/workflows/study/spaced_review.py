"""Spaced review: each scored take tells FSRS when its text should come back."""

from datetime import UTC, datetime, time

from tutor.core.assessment import Assessment
from tutor.core.units import Score
from tutor.lessons import top_faults
from tutor.lessons.check import check_id
from tutor.records import Learner, Records, Take
from tutor.records.material.study import Card, Study

# Our judgement, not fitted to data: 3, 4 and 4.8 on the teachers' scale.
_AGAIN_UNDER: Score = 50.0
_HARD_UNDER: Score = 75.0
_EASY_FROM: Score = 95.0
_LONGEST_INTERVAL_DAYS = 365


def record_review(records: Records, learner: Learner, take: Take) -> None:
    """Only a day's first scored take of a text counts: later ones have just heard the answer."""
    if take.overall is None or take.is_talk or take.learner_id != learner.id:
        return
    if take.lesson == check_id(take.language):  # Rehearsing it would flatter the next check.
        return
    import fsrs

    study, day = Study(records.database), take.time.astimezone().date()
    with records.database.transaction():
        card = study.card(take)
        if card and card.reviewed >= day:
            return
        scheduler = fsrs.Scheduler(
            learning_steps=(),
            relearning_steps=(),
            maximum_interval=_LONGEST_INTERVAL_DAYS,
            enable_fuzzing=False,
        )
        # FSRS counts whole spans of 24 hours, which would make last night and this morning one day.
        memory, _ = scheduler.review_card(
            fsrs.Card.from_json(card.memory) if card else fsrs.Card(card_id=take.id),
            fsrs.Rating[_rating(take.overall, take.assessment)],
            datetime.combine(day, time(), UTC),
        )
        study.keep_card(take, Card(day, memory.due.date(), memory.to_json()))


def _rating(overall: Score, assessment: Assessment) -> str:
    if overall < _AGAIN_UNDER:
        return "Again"
    if overall < _HARD_UNDER or top_faults(assessment):
        return "Hard"
    return "Good" if overall < _EASY_FROM else "Easy"
