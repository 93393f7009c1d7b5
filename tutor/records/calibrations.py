"""Regressions fitted to teachers' ratings. The newest for an engine and language is in force."""

from dataclasses import dataclass
from datetime import datetime

import msgspec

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


class Calibrations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, calibration: Calibration) -> None:
        self._database.insert(
            "calibrations",
            id=calibration.id,
            language=calibration.language,
            engine_version=calibration.engine_version,
            time=calibration.time.isoformat(),
            calibration=to_json(calibration),
        )

    def remove(self, calibration: Calibration) -> None:
        self._database.execute("DELETE FROM calibrations WHERE id = ?", calibration.id)

    def history(self, language: str | None, engine_version: str) -> list[Calibration]:
        """Newest first."""
        rows = self._database.execute(
            "SELECT calibration FROM calibrations WHERE language = ? AND engine_version = ?"
            " ORDER BY rowid DESC",
            language,
            engine_version,
        )
        return [msgspec.json.decode(row[0], type=Calibration) for row in rows]

    def engine_versions(self, language: str) -> list[str]:
        """Those that have a calibration."""
        rows = self._database.execute(
            "SELECT DISTINCT engine_version FROM calibrations WHERE language = ?", language
        )
        return [version for (version,) in rows]

    def takes_not_at(self, language: str, engine_version: str, model_version: str) -> list[int]:
        """The takes that this engine scored and that bear another `model_version`, newest first."""
        rows = self._database.execute(
            "SELECT id FROM takes WHERE language = ?1 AND status = 'scored' AND model_version != ?3"
            " AND (model_version = ?2 OR instr(model_version, ?2 || '+') = 1)"
            " AND NOT is_talk ORDER BY id DESC",
            language,
            engine_version,
            model_version,
        )
        return [take_id for (take_id,) in rows]
