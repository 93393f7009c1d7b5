"""Recordings that are not in a history yet: under way, being saved, or left by a crash.

A spool goes only when a stored take is seen to have its sound, or when it is discarded. So what
saves a recording need not know of spools, and a crash just after saving makes no second take.
"""

from tutor.audio.spool import Spool
from tutor.core.prompt import Prompt
from tutor.languages import detect_language
from tutor.records import Learner, Records, Take
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.scoring.takes import store


class Unsaved:
    """The finished recordings that this copy of the tutor answers for. For one thread."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._spools: list[Spool] = []

    def add(self, spool: Spool) -> None:
        self._spools.append(spool)

    def of(self, learner: Learner) -> list[Spool]:
        """The learner's own, oldest first, with those that a crash has left."""
        self._spools += filter(None, map(Spool.abandoned, self._records.spools.of(learner)))
        self._drop_saved()
        own = (spool for spool in self._spools if self._records.spools.is_of(learner, spool.path))
        return sorted(own, key=lambda spool: spool.label.time)

    def keep(self, spool: Spool) -> Take | None:
        """Put it in its learner's history, unscored. None if it has been dealt with already."""
        self._drop_saved()
        learner = self._records.spools.owner_of(spool.path)
        if spool not in self._spools or learner is None:
            return None
        take = self._store(spool, learner)
        self.discard(spool)
        return take

    def discard(self, spool: Spool) -> None:
        if spool in self._spools:
            self._spools.remove(spool)
            spool.remove()

    def close(self) -> None:
        try:
            self._drop_saved()
        finally:
            while self._spools:
                self._spools.pop().close()

    def _drop_saved(self) -> None:
        for spool in list(self._spools):
            learner = self._records.spools.owner_of(spool.path)
            if learner is None or not spool.seconds or self._is_saved(spool, learner):
                self.discard(spool)

    def _is_saved(self, spool: Spool, learner: Learner) -> bool:
        takes = self._records.takes
        since = takes.since(learner, spool.label.time)
        return any(spool.is_in(takes.audio_path(take.uuid)) for take in since)

    def _store(self, spool: Spool, learner: Learner) -> Take:
        records, label, recording = self._records, spool.label, spool.recording()
        if label.talk:
            from tutor.workflows.scoring.talks import (
                store_talk,  # Late: the window opens without it.
            )

            return store_talk(
                records,
                learner,
                recording,
                label.text or None,
                source="microphone",
                title=label.title,
                time_limit=label.time_limit,
                time=label.time,
            )
        language = detect_language(label.text, profile_of(records, learner).language)
        corrections = label.corrections
        if corrections is None:
            corrections = records.readings.corrections(label.text, language)
        return store(
            records,
            learner,
            recording,
            Prompt(label.text, language, (), corrections),
            source="microphone",
            lesson=label.lesson,
            time=label.time,
        )
