"""What each learner is learning, and from which language."""

from dataclasses import dataclass

from tutor.records.database import Database
from tutor.records.learners import Learner


@dataclass(frozen=True, slots=True)
class Profile:
    language: str = "en"
    """The one to learn."""
    first_language: str = "other"
    """A key of `tutor.lessons.FIRST_LANGUAGES`."""


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, learner: Learner) -> Profile:
        """A learner who was never asked is taken to be learning the language of their last take."""
        rows = self._database.execute(
            "SELECT language, first_language FROM profiles WHERE learner_id = ?", learner.id
        ) or self._database.execute(
            "SELECT language FROM takes WHERE learner_id = ? ORDER BY time DESC LIMIT 1", learner.id
        )
        return Profile(*rows[0]) if rows else Profile()

    def keep(self, learner: Learner, profile: Profile) -> None:
        self._database.execute(
            "REPLACE INTO profiles VALUES (?, ?, ?)",
            learner.id,
            profile.language,
            profile.first_language,
        )

    def any(self) -> bool:
        return bool(self._database.execute("SELECT 1 FROM profiles LIMIT 1"))
