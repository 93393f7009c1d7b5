"""A native speaker's sentences, each the model for one item of a learner's own lesson."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.core.recording import Recording, from_pcm, to_pcm
from tutor.records.database import Database
from tutor.records.learners import Learner


@dataclass(frozen=True, slots=True, eq=False)
class SpeakerClip(Recording):
    """A recording that is shadowed, which the window tells from a teacher's."""


class Clips:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, lesson_id: str, text: str, sound: Recording) -> None:
        self._database.execute(
            "REPLACE INTO clips VALUES (?, ?, ?, ?)",
            *(text, lesson_id, sound.rate, to_pcm(sound.samples)),
        )

    def find(self, owner: Learner, text: str, language: str) -> SpeakerClip | None:
        """From the newest of their lessons that has this sentence."""
        rows = self._database.execute(
            "SELECT samples, rate FROM lessons JOIN clips ON lesson = lessons.id"
            " WHERE owner_id = ? AND text = ? AND language = ? ORDER BY lessons.rowid DESC LIMIT 1",
            *(owner.id, text, language),
        )
        return SpeakerClip(from_pcm(rows[0][0]), rows[0][1]) if rows else None

    def of(self, lesson_id: str) -> Mapping[str, SpeakerClip]:
        """By their text."""
        rows = self._database.execute(
            "SELECT text, samples, rate FROM clips WHERE lesson = ?", lesson_id
        )
        return {text: SpeakerClip(from_pcm(samples), rate) for text, samples, rate in rows}

    def lessons(self) -> set[str]:
        """The ids of those that have clips."""
        return {each for (each,) in self._database.execute("SELECT DISTINCT lesson FROM clips")}

    def forget(self, lesson_id: str) -> None:
        self._database.execute("DELETE FROM clips WHERE lesson = ?", lesson_id)
