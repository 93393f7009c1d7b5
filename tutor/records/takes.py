"""Each recording of a prompt, with its result."""

import sqlite3
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

import msgspec

from tutor.core.assessment import Assessment, EngineName, ScoringOptions, Status
from tutor.core.errors import InputError
from tutor.core.prompt import Correction, Prompt
from tutor.core.units import Score, Seconds
from tutor.records.database import Database, to_json
from tutor.records.learners import Learner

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
    language: str
    source: Source
    seconds: Seconds
    status: Status | Literal["unscored"]
    overall: Score | None
    engine: EngineName | None
    model_version: str | None


@dataclass(frozen=True, slots=True)
class Take(TakeSummary):
    corrections: tuple[Correction, ...]
    assessment: Assessment
    """For an unscored take, an error that says so."""


_SUMMARY_COLUMNS = ", ".join(field.name for field in fields(TakeSummary))


class Takes:
    def __init__(self, database: Database, audio_folder: Path) -> None:
        self._database = database
        self._audio_folder = audio_folder

    def audio_path(self, uuid: str) -> Path:
        return self._audio_folder / f"{UUID(uuid)}.wav"

    def add(
        self, uuid: str, learner: Learner, prompt: Prompt, *, source: Source, seconds: Seconds
    ) -> Take:
        """An unscored take, whose audio is already at `audio_path(uuid)`."""
        take_id = self._database.insert(
            "takes",
            uuid=uuid,
            learner_id=learner.id,
            time=datetime.now(UTC).isoformat(timespec="milliseconds"),
            text=prompt.text,
            language=prompt.language,
            corrections=to_json(prompt.corrections),
            source=source,
            seconds=seconds,
        )
        return self.get(take_id)

    def set_assessment(self, take_id: int, assessment: Assessment, options: ScoringOptions) -> Take:
        with self._database.transaction():
            self._database.execute(
                "UPDATE takes SET status = ?, overall = ?, engine = ?, model_version = ?"
                " WHERE id = ?",
                assessment.status,
                assessment.scores.overall if assessment.scores else None,
                assessment.engine,
                assessment.model_version,
                take_id,
            )
            self._database.execute(
                "REPLACE INTO assessments SELECT id, ?, ? FROM takes WHERE id = ?",
                to_json(options),
                to_json(assessment),
                take_id,
            )
            return self.get(take_id)

    def get(self, take_id: int) -> Take:
        rows = self._database.execute(
            f"SELECT {_SUMMARY_COLUMNS}, corrections, assessment"
            " FROM takes LEFT JOIN assessments ON take_id = id WHERE id = ?",
            take_id,
        )
        if not rows:
            raise InputError("That take has been deleted.")
        values = _values(rows[0])
        corrections, assessment = values.pop("corrections"), values.pop("assessment")
        return Take(
            **values,
            corrections=msgspec.json.decode(corrections, type=tuple[Correction, ...]),
            assessment=msgspec.json.decode(assessment, type=Assessment)
            if assessment
            else _UNSCORED,
        )

    def latest(self, learner: Learner, *, limit: int = -1, skip: int = 0) -> list[TakeSummary]:
        """A learner's takes, newest first; all of them by default."""
        rows = self._database.execute(
            f"SELECT {_SUMMARY_COLUMNS} FROM takes WHERE learner_id = ?"
            " ORDER BY time DESC, id DESC LIMIT ? OFFSET ?",
            learner.id,
            limit,
            skip,
        )
        return [TakeSummary(**_values(row)) for row in rows]


def _values(row: sqlite3.Row) -> dict[str, Any]:
    return {**dict(row), "time": datetime.fromisoformat(row["time"])}
