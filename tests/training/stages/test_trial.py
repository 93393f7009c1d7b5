"""Every stage of the engine, from an empty cache to models that score."""

import os
from pathlib import Path

import pytest

from tests.speech import say
from tutor.core.errors import InputError
from tutor.engine import Engine
from tutor.languages import make_prompt
from tutor.training import train

CORPORA = Path(__file__).resolve().parents[4] / "shared" / "corpora"
pytest.importorskip("torch")


@pytest.mark.skipif(
    not (CORPORA.is_dir() and os.environ.get("TUTOR_TEST_MODELS")),
    reason="the corpora or the downloaded models are not here",
)
def test_a_trial_trains_both_engines_for_both_languages(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_HOME", os.environ["TUTOR_TEST_MODELS"])
    models = train(CORPORA, cache=tmp_path, trial=True)
    for name in ("classic", "neural"):
        engine = Engine(name, models=models)
        assert engine.model_version != Engine(name).model_version
        for text in ("The children play in the garden", "私は毎朝パンを食べます"):
            result = engine.assess(say(text), make_prompt(text))
            assert result.scores or result.message
    made = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("digest")}
    train(CORPORA, cache=tmp_path, trial=True)
    assert len(made) > 50 and made == {p: p.stat().st_mtime_ns for p in tmp_path.rglob("digest")}


def test_an_unknown_stage_is_refused_before_any_work(tmp_path):
    with pytest.raises(InputError, match="no stage 'head'"):
        train(tmp_path, cache=tmp_path, stages=["head"])
