"""Several data folders in one test, and takes with audio to move between them."""

import os
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

from tests.ui.builders import StandInEngine, flawless, tone, with_flag
from tutor.core.assessment import ScoringOptions
from tutor.languages import make_prompt
from tutor.records import open_records
from tutor.workflows.scoring.takes import score_and_store
from tutor.workflows.study.homework import set_homework
from tutor.workflows.teaching.authoring import LessonLine, save_lesson


@contextmanager
def computer(folder):
    with patch.dict(os.environ, TUTOR_HOME=str(folder)), open_records() as records:
        yield records


def marking(*scores, version="test", flag=False):
    """A stand-in engine that gives these overall scores in turn, and then the last again."""
    engine, left = StandInEngine(), list(scores)

    def answer(prompt):
        result = with_flag(flawless(prompt), 0, 0, heard="L") if flag else flawless(prompt)
        overall = left.pop(0) if len(left) > 1 else left[0]
        return replace(
            result, scores=replace(result.scores, overall=overall), model_version=version
        )

    engine.answer, engine.name, engine.model_version = answer, "classic", version
    return engine


def record(records, learner, text="right", score=80.0, *, source="microphone", lesson=None, **how):
    prompt = make_prompt(text) if isinstance(text, str) else text
    engine, options = marking(score, **how), ScoringOptions()
    return score_and_store(
        records, engine, learner, tone(0.3), prompt, options, source=source, lesson=lesson
    )


def assign(records, *lines, days=1, **terms):
    typed = [LessonLine(*n) if isinstance(n, tuple) else LessonLine(n) for n in lines]
    lesson = save_lesson(records, "Week 1", typed)
    return set_homework(records, lesson, due=date.today() + timedelta(days=days), **terms)


def everything(records):
    """Every row of every table, and the audio files' names."""
    tables = records.database.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
    )
    rows = {
        name: list(map(tuple, records.database.execute(f"SELECT * FROM {name}")))
        for (name,) in tables
    }
    audio = records.database.path.parent / "audio"
    return rows | {"audio": sorted(path.name for path in audio.iterdir())}
