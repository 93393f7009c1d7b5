"""The shipped models on a sample of real speech. `tutor evaluate` gives the full figures."""

import random
from pathlib import Path

import numpy as np
import pytest

from tutor.training.data.corpora import read_clips
from tutor.training.evaluation.figures import blamed, overall, units_of
from tutor.training.evaluation.japanese_edits import edits

CORPORA = Path(__file__).resolve().parents[3] / "shared" / "corpora"
pytestmark = pytest.mark.skipif(not CORPORA.is_dir(), reason="the corpora are not here")


def scored(scorer, name, every):
    clips = read_clips(CORPORA / name, "test")[::every]
    return clips, [scorer.assess(clip.recording(), clip.prompt()) for clip in clips]


# A little under what the shipped models reach on these samples. Raise them with the models.
FLOORS = {"classic": (0.595, 0.57, 0.825), "neural": (0.75, 0.71, 0.895)}


def test_phones_words_and_sentences_follow_the_experts(engine):
    clips, results = scored(engine, "en-speechocean762", 9)
    phones, words, totals = [], [], []
    for clip, result in zip(clips, results, strict=True):
        totals.append((overall(result), np.median(clip.row["ratings"]["total"])))
        for word, rated in zip(result.words, clip.row["words"], strict=False):
            words.append((word.score, np.median(rated["accuracy"])))
            phones += zip((unit.score for unit in word.units), rated["phone_scores"], strict=True)
    found = [np.corrcoef(np.transpose(pairs))[0, 1] for pairs in (phones, words, totals)]
    assert all(np.greater(found, FLOORS[engine.name])), found


@pytest.mark.parametrize("name", ["en-words", "ja-kanjialive"])
def test_natives_are_seldom_blamed(engine, name):
    _, results = scored(engine, name, 4)
    assert np.mean([*map(blamed, results)]) < {"classic": 0.12, "neural": 0.08}[engine.name]
    assert np.median([*map(overall, results)]) > {"classic": 84, "neural": 92}[engine.name]


def test_a_lost_length_or_a_changed_mora_is_flagged(neural):
    rng, found = random.Random(0), []
    for clip in read_clips(CORPORA / "ja-kanjialive", "test")[::6]:
        sound = neural.listen(clip.recording())
        for kind, prompt, places in edits(clip.prompt(), rng):
            if "removed" not in kind:
                units = units_of(neural.judge(sound, prompt))[places.start : places.stop]
                found.append(any(unit.flagged for unit in units))
    assert np.mean(found) > 0.88
