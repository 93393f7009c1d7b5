"""Which takes today's engine has heard, and what it made of those that keep an older result."""

import msgspec

from tutor.core.assessment import Assessment, EngineName
from tutor.records.database import Database, to_json

# The neural engine's results are never given up for the classic one's.
_STALE = (
    "FROM takes WHERE status != 'unscored' AND checked_version IS NOT ?1"
    " AND NOT (?2 = 'classic' AND coalesce(latest_engine, engine) IS 'neural')"
    " AND NOT (is_talk AND model_version IS ?1)"
)


class Rescorings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, engine: EngineName, version: str) -> list[int]:
        """Newest first, and talks last."""
        rows = self._database.execute(
            f"SELECT id {_STALE} ORDER BY is_talk, id DESC", version, engine
        )
        return [take_id for (take_id,) in rows]

    def is_waiting(self, take_id: int, engine: EngineName, version: str) -> bool:
        query = f"SELECT 1 {_STALE} AND id = ?3"
        return bool(self._database.execute(query, version, engine, take_id))

    def note_checked(self, take_id: int, version: str | None, sketch: bytes | None = None) -> None:
        with self._database.transaction():
            self._database.execute(
                "UPDATE takes SET checked_version = ? WHERE id = ?", version, take_id
            )
            if sketch:
                self._database.execute(
                    "REPLACE INTO sketches SELECT id, ?, ? FROM takes WHERE id = ?",
                    version,
                    sketch,
                    take_id,
                )

    def sketch_of(self, take_id: int, version: str) -> bytes | None:
        rows = self._database.execute(
            "SELECT sketch FROM sketches WHERE take_id = ? AND engine_version = ?", take_id, version
        )
        return rows[0][0] if rows else None

    def set_latest(self, take_id: int, result: Assessment | None) -> None:
        """A scored result beside the take's own, which stays as it is."""
        overall = result.scores.overall if result and result.scores else None
        with self._database.transaction():
            self._database.execute(
                "UPDATE takes SET latest_overall = ?, latest_engine = ?, latest_version = ?"
                " WHERE id = ?",
                *(overall, result and result.engine, result and result.model_version, take_id),
            )
            self._database.execute("DELETE FROM latest_results WHERE take_id = ?", take_id)
            if result:
                self._database.insert("latest_results", take_id=take_id, assessment=to_json(result))

    def latest_of(self, take_id: int) -> Assessment | None:
        rows = self._database.execute(
            "SELECT assessment FROM latest_results WHERE take_id = ?", take_id
        )
        return msgspec.json.decode(rows[0][0], type=Assessment) if rows else None
