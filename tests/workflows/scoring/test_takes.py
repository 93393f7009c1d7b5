import shutil
from types import SimpleNamespace

import numpy as np
import pytest

from tutor.core.assessment import Assessment, Scores, ScoringOptions
from tutor.core.errors import TutorError
from tutor.core.prompt import Correction, Prompt
from tutor.core.recording import Recording
from tutor.workflows.scoring.takes import recording_of, score, score_and_store, store

PROMPT = Prompt("../secret", "en", (), (Correction((3, 9), "S IY1 K R AH0 T"),))
RECORDING = Recording(np.sin(np.arange(8000, dtype=np.float32)) / 2, 16000)
RESULT = Assessment(
    status="scored", engine="classic", model_version="1", scores=Scores(70, 1, 2, 3, 4, None, 3.8)
)
ENGINE = SimpleNamespace(listen=lambda _: None, judge=lambda *_: RESULT)


def test_a_take_comes_back_as_it_was_stored(records, learner, home):
    take = score_and_store(
        records, ENGINE, learner, RECORDING, PROMPT, ScoringOptions(), source="file"
    )
    assert (take.assessment, take.corrections) == (RESULT, PROMPT.corrections)
    (row,) = records.takes.latest(learner)
    assert (row.text, row.source, row.seconds, row.overall) == (PROMPT.text, "file", 0.5, 70)
    assert (row.status, row.engine, row.model_version) == ("scored", "classic", "1")
    assert [path.name for path in (home / "audio").iterdir()] == [f"{take.uuid}.wav"]
    np.testing.assert_allclose(recording_of(records, take).samples, RECORDING.samples, atol=1e-4)


def test_a_take_survives_a_crash_in_scoring_and_is_scored_later(records, learner):
    broken = SimpleNamespace(listen=lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        score_and_store(
            records, broken, learner, RECORDING, PROMPT, ScoringOptions(), source="microphone"
        )
    take = records.takes.get(records.takes.latest(learner)[0].id)
    assert take.status == "unscored"
    scored = score(records, ENGINE, take, recording_of(records, take), PROMPT, ScoringOptions())
    assert (scored.uuid, scored.overall) == (take.uuid, 70)


def test_no_row_is_made_for_audio_that_cannot_be_saved(records, learner, home):
    shutil.rmtree(home / "audio")
    with pytest.raises(TutorError, match="Cannot save"):
        store(records, learner, RECORDING, PROMPT, source="file")
    assert records.takes.latest(learner) == []


def test_history_is_one_learners_newest_first(records, learner):
    ids = [store(records, learner, RECORDING, PROMPT, source="file").id for _ in range(3)]
    store(records, records.learners.add(learner.name), RECORDING, PROMPT, source="file")
    assert [take.id for take in records.takes.latest(learner)] == ids[::-1]
    assert [take.id for take in records.takes.latest(learner, limit=1, skip=1)] == [ids[1]]
