"""Marked recordings from a manifest. They belong to no learner's history."""

from dataclasses import dataclass, fields
from typing import Literal

import msgspec

from tutor.core.assessment import Assessment
from tutor.core.recording import Recording, from_pcm, to_pcm
from tutor.records.database import Database, to_json

MarkKind = Literal["rating", "verdict", "model"]


@dataclass(frozen=True, slots=True)
class MarkedSample:
    digest: str
    """Of its sound and text."""
    language: str
    speaker: str
    mark: float
    """A rating from 1 to 5, or a verdict of 0 or 1."""
    kind: MarkKind
    """A `model` is the teacher's own reading."""
    entry: str
    """Its manifest's row, as JSON."""
    engine_version: str
    assessment: Assessment
    sketch: bytes
    """Empty where it has no score."""


class MarkedSamples:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, sample: MarkedSample, recording: Recording | None = None) -> None:
        """In place of any with its digest. A new one needs its `recording`."""
        values = {field.name: getattr(sample, field.name) for field in fields(sample)}
        values["assessment"] = to_json(sample.assessment)
        with self._database.transaction():
            if recording is None:
                changes = ", ".join(f"{name} = ?" for name in values)
                self._database.execute(
                    f"UPDATE marked_samples SET {changes} WHERE digest = ?",
                    *values.values(),
                    sample.digest,
                )
                return
            self._database.execute("DELETE FROM marked_samples WHERE digest = ?", sample.digest)
            self._database.insert("marked_samples", **values)
            pcm = to_pcm(recording.samples)
            self._database.insert(
                "sample_sounds", digest=sample.digest, rate=recording.rate, samples=pcm
            )

    def find(self, digest: str) -> MarkedSample | None:
        for row in self._database.execute("SELECT * FROM marked_samples WHERE digest = ?", digest):
            values = dict(row)
            values["assessment"] = msgspec.json.decode(row["assessment"], type=Assessment)
            return MarkedSample(**values)
        return None

    def digests(self, language: str) -> list[str]:
        """Newest first."""
        rows = self._database.execute(
            "SELECT digest FROM marked_samples WHERE language = ? ORDER BY rowid DESC", language
        )
        return [digest for (digest,) in rows]

    def recording_of(self, sample: MarkedSample) -> Recording | None:
        rows = self._database.execute(
            "SELECT samples, rate FROM sample_sounds WHERE digest = ?", sample.digest
        )
        return Recording(from_pcm(rows[0][0]), rows[0][1]) if rows else None

    def count(self, language: str) -> tuple[int, int]:
        """Those with a mark, and their speakers."""
        ((samples, speakers),) = self._database.execute(
            "SELECT count(*), count(DISTINCT speaker) FROM marked_samples"
            " WHERE language = ? AND kind != 'model'",
            language,
        )
        return samples, speakers

    def forget(self, language: str) -> None:
        self._database.execute("DELETE FROM marked_samples WHERE language = ?", language)
        self._database.forget_deleted()
