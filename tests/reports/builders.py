"""Made-up histories and ratings, for testing reports and calibration apart from scoring."""

from dataclasses import replace
from functools import cache
from uuid import uuid4

import numpy as np

from tests.ui.builders import flawless, tone, with_flag
from tutor.audio.files import write_wav
from tutor.core.assessment import ScoringOptions, band_of
from tutor.languages import make_prompt
from tutor.workflows.rating.ratings import find_or_add_rater, rate

prompt_of = cache(make_prompt)


def result_of(text, overall=80.0, *, faults=None, **changes):
    """`faults` maps a label to what it is heard as, wherever it occurs."""
    result = flawless(prompt_of(text))
    for index, word in enumerate(result.words):
        for place, unit in enumerate(word.units):
            if unit.label in (faults or {}):
                result = with_flag(result, index, place, heard=faults[unit.label])
    scores = replace(result.scores, overall=overall, band=band_of(overall))
    return replace(result, scores=scores, **changes)


def add_take(records, learner, text, overall=80.0, *, time=None, seconds=3.0, audio=False, **more):
    uuid = str(uuid4())
    if audio:
        write_wav(records.takes.audio_path(uuid), tone(seconds))
    take = records.takes.add(
        uuid, learner, prompt_of(text), source="microphone", seconds=seconds, time=time
    )
    return records.takes.set_assessment(take.id, result_of(text, overall, **more), ScoringOptions())


def rated_class(records, teacher, *, speakers=10, takes=5, text="right", noise=0.3, seed=0):
    """Two raters give `teacher(band, measures)` and some noise. Returns the takes."""
    rng, added = np.random.default_rng(seed), []
    raters = [find_or_add_rater(records, name) for name in ("A", "B")]
    with records.database.transaction():
        for number, ability in enumerate(np.linspace(45, 85, speakers)):
            learner = records.learners.add(f"Learner {number + 1}")
            for _ in range(takes):
                overall = float(np.clip(rng.normal(ability, 7), 0, 100))
                measures = {name: rng.normal() for name in ("rate_of_speech", "lr", "pitch_sd")}
                added.append(add_take(records, learner, text, overall, measures=measures))
                for rater in raters:
                    mark = teacher(band_of(overall), measures) + rng.normal(0, noise)
                    rate(records, rater, added[-1].id, float(np.clip(round(mark), 1, 5)))
    return added


def harsh(band, measures):
    return band - 0.8
