"""Teachers' ratings and marks of takes, and what they wrote down on hearing them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from tutor.records.database import Database, to_json

RaterTask = Literal["ratings", "transcripts"]
"""What a teacher does with a take, named as the table that keeps the answers."""

# A take that strayed from its text has no score to compare, but it can still be understood.
_STATUSES: dict[RaterTask, str] = {"ratings": "'scored'", "transcripts": "'scored', 'off_script'"}


@dataclass(frozen=True, slots=True)
class Rater:
    id: int
    name: str


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def raters(self) -> list[Rater]:
        return [Rater(*row) for row in self._database.execute("SELECT * FROM raters ORDER BY id")]

    def add_rater(self, name: str) -> Rater:
        return Rater(self._database.insert("raters", name=name), name)

    def remove_rater(self, rater: Rater) -> None:
        """Their ratings and transcripts go too."""
        self._database.execute("DELETE FROM raters WHERE id = ?", rater.id)

    def keep(self, task: RaterTask, take_id: int, rater: Rater, answer: float | str) -> None:
        """In place of this rater's earlier answer. None is kept for a deleted take or a talk."""
        self._database.execute(
            f"REPLACE INTO {task} SELECT id, ?, ? FROM takes WHERE id = ? AND NOT is_talk",
            rater.id,
            answer,
            take_id,
        )

    def answers(self, task: RaterTask, language: str) -> dict[int, dict[int, Any]]:
        """By take, in the order of recording, and then by rater."""
        found: dict[int, dict[int, Any]] = defaultdict(dict)
        for take_id, rater_id, answer in self._database.execute(
            f"SELECT {task}.* FROM {task} CROSS JOIN takes ON id = take_id"
            " WHERE language = ? ORDER BY time, id, rater_id",
            language,
        ):
            found[take_id][rater_id] = answer
        return dict(found)

    def count(self, task: RaterTask, rater: Rater) -> int:
        rows = self._database.execute(f"SELECT count(*) FROM {task} WHERE rater_id = ?", rater.id)
        return rows[0][0]

    def texts_known_to(self, rater: Rater) -> set[str]:
        """The prompts that this rater has read or heard here."""
        rows = self._database.execute(
            "SELECT text FROM takes WHERE id IN (SELECT take_id FROM ratings WHERE rater_id = ?1"
            " UNION SELECT take_id FROM transcripts WHERE rater_id = ?1)",
            rater.id,
        )
        return {text for (text,) in rows}

    def waiting(
        self, task: RaterTask, rater: Rater, learner_id: int, language: str, *, limit: int
    ) -> list[tuple[int, str]]:
        """The id and text of a learner's newest takes that this rater has yet to answer."""
        rows = self._database.execute(
            "SELECT id, text FROM takes INDEXED BY takes_by_learner"
            f" WHERE learner_id = ? AND language = ? AND status IN ({_STATUSES[task]})"
            " AND NOT is_talk"
            f" AND NOT EXISTS (SELECT 1 FROM {task} WHERE take_id = id AND rater_id = ?)"
            " ORDER BY time DESC LIMIT ?",
            learner_id,
            language,
            rater.id,
            limit,
        )
        return [tuple(row) for row in rows]

    def answered_by_others(
        self, task: RaterTask, rater: Rater, language: str
    ) -> list[tuple[int, str, int]]:
        """The id, text and learner of each take that lacks only this rater's answer."""
        rows = self._database.execute(
            f"SELECT id, takes.text, learner_id FROM {task} CROSS JOIN takes ON id = take_id"
            " WHERE language = ? GROUP BY take_id HAVING NOT max(rater_id = ?)",
            language,
            rater.id,
        )
        return [tuple(row) for row in rows]


class TeacherMarks:
    """Right or wrong, from ordinary marking."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, take_id: int, *, right: bool | None) -> None:
        """None takes the mark back. None is kept for a deleted take or a talk."""
        if right is None:
            self._database.execute("DELETE FROM teacher_marks WHERE take_id = ?", take_id)
        else:
            self._database.execute(
                "REPLACE INTO teacher_marks SELECT id, ? FROM takes WHERE id = ? AND NOT is_talk",
                right,
                take_id,
            )

    def of(self, take_ids: Iterable[int]) -> dict[int, bool]:
        rows = self._database.execute(
            "SELECT * FROM teacher_marks WHERE take_id IN (SELECT value FROM json_each(?))",
            to_json(list(take_ids)),
        )
        return {take_id: bool(right) for take_id, right in rows}

    def in_language(self, language: str) -> dict[int, bool]:
        rows = self._database.execute(
            "SELECT take_id, is_right FROM teacher_marks CROSS JOIN takes ON id = take_id"
            " WHERE language = ?",
            language,
        )
        return {take_id: bool(right) for take_id, right in rows}

    def any_in(self, language: str) -> bool:
        query = "SELECT 1 FROM teacher_marks CROSS JOIN takes ON id = take_id WHERE language = ?"
        return bool(self._database.execute(f"{query} LIMIT 1", language))

    def count_with_ratings(self, language: str) -> tuple[int, int]:
        """The takes that have a mark or a rating, and their learners."""
        ((takes, learners),) = self._database.execute(
            "SELECT count(*), count(DISTINCT learner_id)"
            " FROM (SELECT take_id FROM teacher_marks UNION SELECT take_id FROM ratings)"
            " CROSS JOIN takes ON id = take_id WHERE language = ?",
            language,
        )
        return takes, learners
