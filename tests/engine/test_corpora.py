"""The shipped models on a sample of real speech. `tutor evaluate` gives the full figures."""

from pathlib import Path

import numpy as np
import pytest

from tutor.training.data.corpora import read_clips
from tutor.training.evaluation.figures import blamed, overall

CORPORA = Path(__file__).resolve().parents[3] / "shared" / "corpora"
pytestmark = pytest.mark.skipif(not CORPORA.is_dir(), reason="the corpora are not here")


def scored(scorer, name, every):
    clips = read_clips(CORPORA / name, "test")[::every]
    return clips, [scorer.assess(clip.recording(), clip.prompt()) for clip in clips]


def test_overall_follows_the_experts(engine):
    clips, results = scored(engine, "en-speechocean762", 11)
    totals = [np.median(clip.row["ratings"]["total"]) for clip in clips]
    assert (
        np.corrcoef(totals, [*map(overall, results)])[0, 1]
        > {"classic": 0.7, "neural": 0.8}[engine.name]
    )


@pytest.mark.parametrize("name", ["en-words", "ja-kanjialive"])
def test_natives_are_seldom_blamed(engine, name):
    _, results = scored(engine, name, 4)
    assert np.mean([*map(blamed, results)]) < 0.12
    assert np.median([*map(overall, results)]) > {"classic": 75, "neural": 90}[engine.name]
