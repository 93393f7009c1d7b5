"""Each recording of a prompt, with its result."""

import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

import msgspec

from tutor.core.assessment import Assessment, EngineName, ScoringOptions, Status
from tutor.core.errors import InputError
from tutor.core.prompt import Correction, Prompt
from tutor.core.units import Score, Seconds
from tutor.records.database import Database, to_json, to_stamp
from tutor.records.figures.periods import Period
from tutor.records.learners import Learner
from tutor.records.rulings import Ruling, ruled, sounds_right, tallies

Source = Literal["microphone", "file"]

_UNSCORED = Assessment(status="error", message="This take is saved but has not been scored yet.")


@dataclass(frozen=True, slots=True)
class TakeSummary:
    """What a list of takes shows."""

    id: int
    uuid: str
    learner_id: int
    time: datetime
    text: str
    """For a talk, its title: empty where it was given none and has not been transcribed."""
    language: str
    source: Source
    seconds: Seconds
    status: Status | Literal["unscored"]
    overall: Score | None
    """The engine's, whatever the teacher says."""
    engine: EngineName | None
    model_version: str | None
    lesson: str | None
    """The id of the lesson or assignment that it was part of."""
    comment: str
    """The teacher's."""
    teacher_score: Score | None
    sounds_right: Score | None
    """The percentage that passed, after the teacher's rulings."""
    is_talk: bool
    latest_overall: Score | None
    """Today's engine's, where the take keeps an older result, as marked homework does."""
    latest_engine: EngineName | None
    latest_version: str | None

    @property
    def score(self) -> Score | None:
        """The one that counts."""
        return self.overall if self.teacher_score is None else self.teacher_score


@dataclass(frozen=True, slots=True)
class TalkScript:
    """What a talk is scored against."""

    text: str
    """Empty until a talk that has no script is transcribed."""
    transcribed: bool
    time_limit: Seconds | None = None


@dataclass(frozen=True, slots=True)
class Take(TakeSummary):
    corrections: tuple[Correction, ...]
    assessment: Assessment
    """The engine's. For an unscored take, an error that says so."""
    rulings: tuple[Ruling, ...]
    """The flags that the teacher has overruled."""
    script: TalkScript | None
    """Set for a talk."""

    @property
    def ruled(self) -> Assessment:
        """The result with the teacher's flags and score in place of the engine's."""
        return ruled(self.assessment, self.rulings, self.teacher_score)


_SUMMARY_COLUMNS = ", ".join(field.name for field in fields(TakeSummary))
_OLDEST_FIRST, _NEWEST_FIRST = "ORDER BY time, id", "ORDER BY time DESC, id DESC"


class Takes:
    def __init__(self, database: Database, audio_folder: Path) -> None:
        self._database = database
        self._audio_folder = audio_folder

    def audio_path(self, uuid: str) -> Path:
        return self._audio_folder / f"{UUID(uuid)}.wav"

    def add(
        self,
        uuid: str,
        learner: Learner,
        prompt: Prompt,
        *,
        source: Source,
        seconds: Seconds,
        lesson: str | None = None,
        time: datetime | None = None,
        script: TalkScript | None = None,
    ) -> Take:
        """An unscored take, whose audio is already at `audio_path(uuid)`.

        With a `script` it is a talk, and the prompt's text is its title.
        """
        with self._database.transaction():
            take_id = self._database.insert(
                "takes",
                uuid=uuid,
                learner_id=learner.id,
                time=to_stamp(time or datetime.now(UTC)),
                text=prompt.text,
                language=prompt.language,
                corrections=to_json(prompt.corrections),
                source=source,
                seconds=seconds,
                lesson=lesson,
                is_talk=script is not None,
            )
            if script:
                self._database.insert("talks", take_id=take_id, **asdict(script))
        return self.get(take_id)

    def set_script(self, take_id: int, title: str, script: TalkScript) -> None:
        """Replace the result in the same transaction, if there is one and the text has changed."""
        with self._database.transaction():
            self._database.execute("UPDATE takes SET text = ? WHERE id = ?", title, take_id)
            self._database.execute(
                "UPDATE talks SET text = ?, transcribed = ?, time_limit = ? WHERE take_id = ?",
                *astuple(script),
                take_id,
            )

    def set_assessment(self, take_id: int, assessment: Assessment, options: ScoringOptions) -> Take:
        """A result by another engine, or another version of it, joins the `earlier_results`."""
        with self._database.transaction():
            self._keep_earlier(take_id, unless_by=engine_version_of(assessment.model_version))
            self._database.execute("DELETE FROM latest_results WHERE take_id = ?", take_id)
            self._database.execute(
                "UPDATE takes SET status = ?, overall = ?, engine = ?, model_version = ?,"
                " latest_overall = NULL, latest_engine = NULL, latest_version = NULL,"
                " language = coalesce(?, language) WHERE id = ?",
                assessment.status,
                assessment.scores.overall if assessment.scores else None,
                assessment.engine,
                assessment.model_version,
                assessment.language if assessment.talk else None,
                take_id,
            )
            self._database.execute(
                "REPLACE INTO assessments SELECT id, ?, ? FROM takes WHERE id = ?",
                to_json(options),
                to_json(assessment),
                take_id,
            )
            return self._tally(take_id)

    def earlier_results(self, take_id: int) -> list[Assessment]:
        """What earlier engines made of it, oldest first."""
        rows = self._database.execute(
            "SELECT assessment FROM earlier_results WHERE take_id = ? ORDER BY rowid", take_id
        )
        return [msgspec.json.decode(row[0], type=Assessment) for row in rows]

    def set_feedback(
        self, take_id: int, *, comment: str, score: Score | None, rulings: Sequence[Ruling]
    ) -> Take:
        with self._database.transaction():
            self._database.execute(
                "UPDATE takes SET comment = ?, teacher_score = ?, rulings = ? WHERE id = ?",
                comment,
                score,
                to_json(rulings),
                take_id,
            )
            return self._tally(take_id)

    def set_rulings(self, take: Take, rulings: Sequence[Ruling]) -> Take:
        return self.set_feedback(
            take.id, comment=take.comment, score=take.teacher_score, rulings=rulings
        )

    def find(self, uuid: str) -> Take | None:
        rows = self._database.execute("SELECT id FROM takes WHERE uuid = ?", uuid)
        return self.get(rows[0][0]) if rows else None

    def options_of(self, take_id: int) -> ScoringOptions | None:
        """Those that it was last scored with."""
        rows = self._database.execute("SELECT options FROM assessments WHERE take_id = ?", take_id)
        return msgspec.json.decode(rows[0][0], type=ScoringOptions) if rows else None

    def get(self, take_id: int) -> Take:
        rows = self._database.execute(
            f"SELECT {_SUMMARY_COLUMNS}, corrections, rulings, assessment"
            " FROM takes LEFT JOIN assessments ON take_id = id WHERE id = ?",
            take_id,
        )
        if not rows:
            raise InputError("That take has been deleted.")
        values = _values(rows[0])
        corrections, assessment = values.pop("corrections"), values.pop("assessment")
        rulings = msgspec.json.decode(values.pop("rulings"), type=tuple[Ruling, ...])
        return Take(
            **values,
            rulings=rulings,
            script=self.script_of(take_id) if values["is_talk"] else None,
            corrections=msgspec.json.decode(corrections, type=tuple[Correction, ...]),
            assessment=msgspec.json.decode(assessment, type=Assessment)
            if assessment
            else _UNSCORED,
        )

    def latest(
        self, learner: Learner, *, limit: int = -1, skip: int = 0, with_talks: bool = True
    ) -> list[TakeSummary]:
        """A learner's takes, newest first; all of them by default."""
        condition = f"learner_id = ? AND (? OR NOT is_talk) {_NEWEST_FIRST} LIMIT ? OFFSET ?"
        return self.select(condition, learner.id, with_talks, limit, skip)

    def talks(self, learner: Learner) -> list[TakeSummary]:
        return self.select(f"learner_id = ? AND is_talk {_NEWEST_FIRST}", learner.id)

    def remarked(self, learner: Learner) -> list[TakeSummary]:
        """Those with a teacher's comment, score or ruling, newest first."""
        remarked = "comment != '' OR teacher_score IS NOT NULL OR rulings != '[]'"
        return self.select(f"learner_id = ? AND ({remarked}) ORDER BY time DESC", learner.id)

    def since(self, learner: Learner, time: datetime) -> list[TakeSummary]:
        return self.select("learner_id = ? AND time >= ?", learner.id, to_stamp(time))

    def during(self, learner: Learner, period: Period) -> list[TakeSummary]:
        condition = f"learner_id = ? AND time >= ? AND time < ? {_OLDEST_FIRST}"
        return self.select(condition, learner.id, *period.stamps)

    def of_lesson(self, lesson: str, learner: Learner | None = None) -> list[TakeSummary]:
        """Oldest first; everyone's by default."""
        if learner is None:
            return self.select(f"lesson = ? {_OLDEST_FIRST}", lesson)
        return self.select(f"lesson = ? AND learner_id = ? {_OLDEST_FIRST}", lesson, learner.id)

    def of_homework_set_here(self, learner: Learner) -> list[TakeSummary]:
        condition = "learner_id = ? AND lesson IN (SELECT uuid FROM assignments WHERE set_here)"
        return self.select(condition, learner.id)

    def last_added(self) -> TakeSummary | None:
        """Anyone's, but not a talk."""
        return next(iter(self.select("id = (SELECT max(id) FROM takes WHERE NOT is_talk)")), None)

    def uuids(self) -> set[str]:
        return {uuid for (uuid,) in self._database.execute("SELECT uuid FROM takes")}

    def select(self, condition: str, *values: object) -> list[TakeSummary]:
        """For this package alone: `condition` is SQL, and must be a literal."""
        rows = self._database.execute(
            f"SELECT {_SUMMARY_COLUMNS} FROM takes WHERE {condition}", *values
        )
        return [TakeSummary(**_values(row)) for row in rows]

    def script_of(self, take_id: int) -> TalkScript | None:
        rows = self._database.execute(
            "SELECT text, transcribed, time_limit FROM talks WHERE take_id = ?", take_id
        )
        return TalkScript(rows[0][0], bool(rows[0][1]), rows[0][2]) if rows else None

    def _keep_earlier(self, take_id: int, *, unless_by: str) -> None:
        for (version,) in self._database.execute(
            "SELECT model_version FROM takes WHERE id = ? AND model_version IS NOT NULL", take_id
        ):
            if engine_version_of(version) != unless_by:
                self._database.execute(
                    "REPLACE INTO earlier_results"
                    " SELECT take_id, ?, assessment FROM assessments WHERE take_id = ?",
                    engine_version_of(version),
                    take_id,
                )

    def _tally(self, take_id: int) -> Take:
        take = self.get(take_id)
        result = take.ruled
        right = sounds_right(result)
        self._database.execute("UPDATE takes SET sounds_right = ? WHERE id = ?", right, take_id)
        self._database.execute("DELETE FROM sound_tallies WHERE take_id = ?", take_id)
        for tally in tallies(result):
            self._database.execute(
                "INSERT INTO sound_tallies VALUES (?, ?, ?, ?, ?)", take_id, *tally
            )
        return replace(take, sounds_right=right)


def engine_version_of(model_version: str | None) -> str:
    """Without the calibration's id, which follows a "+"."""
    return (model_version or "").partition("+")[0]


def _values(row: sqlite3.Row) -> dict[str, Any]:
    time = datetime.fromisoformat(row["time"])
    return {**dict(row), "time": time, "is_talk": bool(row["is_talk"])}
