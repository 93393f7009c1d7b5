"""What is due for review, today's set, and the results of listening quizzes."""

from datetime import date
from typing import NamedTuple

import msgspec

from tutor.core.prompt import Correction
from tutor.records.database import Database
from tutor.records.learners import Learner
from tutor.records.takes import TakeSummary


class Card(NamedTuple):
    reviewed: date
    due: date
    memory: str
    """The scheduler's own state, as JSON."""


class QuizResult(NamedTuple):
    correct: int
    asked: int


class Study:
    def __init__(self, database: Database) -> None:
        self._database = database

    def card(self, take: TakeSummary) -> Card | None:
        """Of the take's text."""
        rows = self._database.execute(
            "SELECT reviewed, due, memory FROM cards"
            " WHERE learner_id = ? AND language = ? AND text = ?",
            take.learner_id,
            take.language,
            take.text,
        )
        if not rows:
            return None
        reviewed, due, memory = rows[0]
        return Card(date.fromisoformat(reviewed), date.fromisoformat(due), memory)

    def keep_card(self, take: TakeSummary, card: Card) -> None:
        self._database.execute(
            "REPLACE INTO cards SELECT learner_id, language, text, id, ?, ?, ?"
            " FROM takes WHERE id = ?",
            card.reviewed.isoformat(),
            card.due.isoformat(),
            card.memory,
            take.id,
        )

    def due(
        self, learner: Learner, language: str, day: date, *, limit: int
    ) -> list[tuple[str, tuple[Correction, ...]]]:
        """Texts with the readings that they were said in, the longest overdue first."""
        rows = self._database.execute(
            "SELECT cards.text, corrections FROM cards JOIN takes ON takes.id = take_id"
            " WHERE cards.learner_id = ? AND cards.language = ? AND due <= ? ORDER BY due LIMIT ?",
            learner.id,
            language,
            day.isoformat(),
            limit,
        )
        return [(text, msgspec.json.decode(its, type=tuple[Correction, ...])) for text, its in rows]

    def daily_set(self, learner: Learner, language: str, day: date) -> str:
        """The JSON of that day's picks, an empty list if none were kept."""
        rows = self._database.execute(
            "SELECT picks FROM daily_sets WHERE learner_id = ? AND language = ? AND day = ?",
            learner.id,
            language,
            day.isoformat(),
        )
        return rows[0][0] if rows else "[]"

    def keep_daily_set(self, learner: Learner, language: str, day: date, picks: str) -> None:
        self._database.execute(
            "REPLACE INTO daily_sets SELECT id, ?, ?, ? FROM learners WHERE id = ?",
            language,
            day.isoformat(),
            picks,
            learner.id,
        )

    def quiz_results(self, learner: Learner) -> dict[str, QuizResult]:
        """By the id of the drill."""
        rows = self._database.execute(
            "SELECT lesson, correct, asked FROM quizzes WHERE learner_id = ?", learner.id
        )
        return {lesson: QuizResult(correct, asked) for lesson, correct, asked in rows}

    def keep_quiz_result(self, learner: Learner, lesson_id: str, result: QuizResult) -> None:
        self._database.execute(
            "REPLACE INTO quizzes VALUES (?, ?, ?, ?)", learner.id, lesson_id, *result
        )
