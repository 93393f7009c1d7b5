"""What has been learnt from teachers' marks. The newest for an engine and language is in force."""

from dataclasses import dataclass
from datetime import datetime

import msgspec

from tutor.core.trial import Trial
from tutor.records.database import Database, to_json


@dataclass(frozen=True, slots=True)
class Calibration:
    id: str
    language: str
    engine_version: str
    time: datetime
    takes: int
    speakers: int
    inputs: tuple[str, ...]
    centre: tuple[float, ...]
    spread: tuple[float, ...]
    weights: tuple[float, ...]
    bias: float
    graded: bool = True
    """If not, its score is the chance that the teacher says "right"."""
    items: frozenset[str] | None = None
    """The only ones that it was tested on, and so scores. None for any."""
    line: tuple[float, float, float, float] | None = None
    """For other items, if it scores them: the centre, spread and weight of `overall`; a bias."""


@dataclass(frozen=True, slots=True)
class KeptTrial:
    marks: int
    """How many there were then, with those on takes that could not be scored."""
    trial: Trial | None
    """None where too few of them could be used."""


class Calibrations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def replace(self, calibration: Calibration, arrays: bytes) -> None:
        with self._database.transaction():
            self.withdraw(calibration.language, calibration.engine_version)
            self._database.insert(
                "calibrations",
                id=calibration.id,
                language=calibration.language,
                engine_version=calibration.engine_version,
                time=calibration.time.isoformat(),
                calibration=to_json(calibration),
                arrays=arrays,
            )

    def withdraw(self, language: str, engine_version: str) -> None:
        self._database.execute(
            "DELETE FROM calibrations WHERE language = ? AND engine_version = ?",
            language,
            engine_version,
        )

    def forget(self, language: str) -> None:
        """Every engine's calibration and trial."""
        with self._database.transaction():
            for table in ("calibrations", "trials"):
                self._database.execute(f"DELETE FROM {table} WHERE language = ?", language)

    def in_force(self, language: str | None, engine_version: str) -> Calibration | None:
        rows = self._database.execute(
            "SELECT calibration FROM calibrations WHERE language = ? AND engine_version = ?"
            " ORDER BY rowid DESC LIMIT 1",
            language,
            engine_version,
        )
        return msgspec.json.decode(rows[0][0], type=Calibration) if rows else None

    def arrays_of(self, calibration: Calibration) -> bytes | None:
        rows = self._database.execute(
            "SELECT arrays FROM calibrations WHERE id = ?", calibration.id
        )
        return rows[0][0] if rows else None

    def ids(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT id FROM calibrations ORDER BY id")]

    def languages(self) -> set[str]:
        """Those with a calibration of any engine, past or present."""
        return {row[0] for row in self._database.execute("SELECT language FROM calibrations")}

    def keep_trial(self, language: str, engine_version: str, trial: KeptTrial) -> None:
        self._database.execute(
            "REPLACE INTO trials VALUES (?, ?, ?)", language, engine_version, to_json(trial)
        )

    def last_trial(self, language: str, engine_version: str) -> KeptTrial | None:
        rows = self._database.execute(
            "SELECT trial FROM trials WHERE language = ? AND engine_version = ?",
            language,
            engine_version,
        )
        return msgspec.json.decode(rows[0][0], type=KeptTrial) if rows else None

    def choose(self, language: str, *, wanted: bool) -> None:
        self._database.execute("REPLACE INTO learning_choices VALUES (?, ?)", language, wanted)

    def choice(self, language: str) -> bool | None:
        """Whether the teacher wants the tutor to learn, if they have said."""
        rows = self._database.execute(
            "SELECT wanted FROM learning_choices WHERE language = ?", language
        )
        return bool(rows[0][0]) if rows else None

    def takes_not_at(
        self, language: str, engine_version: str, model_version: str
    ) -> list[tuple[int, str, str]]:
        """The id, text and latest version of this engine's takes on another scale, newest first."""
        rows = self._database.execute(
            "SELECT id, text, coalesce(latest_version, model_version) AS version FROM takes"
            " WHERE language = ?1 AND coalesce(latest_overall, overall) IS NOT NULL"
            " AND version != ?3 AND (version = ?2 OR instr(version, ?2 || '+') = 1)"
            " AND NOT is_talk ORDER BY id DESC",
            language,
            engine_version,
            model_version,
        )
        return [tuple(row) for row in rows]
