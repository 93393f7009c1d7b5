"""Made-up histories of takes, for testing what is worked out from them."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from tests.ui.builders import flawless, with_flag
from tutor.core.assessment import ScoringOptions, band_of
from tutor.languages import make_prompt
from tutor.workflows.study.spaced_review import record_review


def say(records, learner, text, score=85.0, *, days_ago=0, wrong=(), lesson=None, **scorer):
    """A scored and reviewed take, with no audio, whose sounds in `wrong` are flagged."""
    prompt = make_prompt(text)
    result = flawless(prompt)
    for index, word in enumerate(result.words):
        for place, unit in enumerate(word.units):
            if unit.label in wrong:
                result = with_flag(result, index, place, heard=None)
    scores = replace(result.scores, overall=score, band=band_of(score))
    time = datetime.now(UTC) - timedelta(days=days_ago)
    take = records.takes.add(
        str(uuid4()), learner, prompt, source="microphone", seconds=1.0, lesson=lesson, time=time
    )
    result = replace(result, scores=scores, **scorer)
    take = records.takes.set_assessment(take.id, result, ScoringOptions())
    record_review(records, learner, take)
    return take
