"""Scoring a take while its last silence is still being recorded."""

from functools import lru_cache
from uuid import uuid4

from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.records import Learner, Records, Take
from tutor.workflows.scoring import takes
from tutor.workflows.scoring.engines import BestEngine


class TakeScorer:
    """It does not examine again a recording that it has just foreseen. For one thread."""

    def __init__(self, records: Records, engines: BestEngine) -> None:
        self._records, self._engines = records, engines
        self._examine = lru_cache(maxsize=1)(takes.examine)

    def foresee(
        self,
        learner: Learner,
        recording: Recording,
        prompt: Prompt,
        options: ScoringOptions,
        lesson: str | None,
    ) -> Take:
        """The take that storing and scoring this would make. Nothing is kept."""
        records, engine = self._records, self._engines.ready_for(prompt.language)
        options = takes.options_in(records, lesson, options)
        found = self._examine(engine, recording, prompt, options)
        with records.database.rolled_back():
            uuid, seconds = str(uuid4()), recording.seconds
            take = records.takes.add(
                uuid, learner, prompt, source="microphone", seconds=seconds, lesson=lesson
            )
            return takes.keep_result(records, take, *found, options)

    def score(
        self, take: Take, recording: Recording, prompt: Prompt, options: ScoringOptions
    ) -> Take:
        """A saved take, in place of any result that it had."""
        engine = self._engines.ready_for(take.language)
        options = takes.options_in(self._records, take.lesson, options)
        found = self._examine(engine, recording, prompt, options)
        self._examine.cache_clear()
        return takes.keep_result(self._records, take, *found, options)


def has_last_sound(result: Assessment) -> bool:
    """Whether the text was heard to its end, with no fault there that a cut could have made."""
    last = result.words[-1] if result.scores else None
    return last is not None and last.error != "omitted" and not last.units[-1].flagged
