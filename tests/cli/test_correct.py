import json

import numpy as np
import pytest

from tests.speech import say
from tutor.audio.files import write_wav
from tutor.core.recording import Recording


def word_of(tutor, audio, *options):
    return json.loads(tutor("score", audio, *options, "--json").out)["words"][0]


def test_a_short_vowel_is_made_long(tutor, tmp_path):
    write_wav(tmp_path / "take.wav", say("おばさん"))
    text = "--text", "おばあさん"
    assert tutor("correct", "take.wav", *text, "--out", "out.wav").status == 0
    before, after = (word_of(tutor, name, *text)["units"][1:3] for name in ("take.wav", "out.wav"))
    assert before[1]["flagged"] and not after[1]["flagged"]
    assert after[1]["end"] - after[0]["start"] > 1.3 * (before[1]["end"] - before[0]["start"])


@pytest.mark.parametrize("accent", [1, 2])
def test_the_fall_goes_where_it_is_asked_for(tutor, tmp_path, accent):
    write_wav(tmp_path / "take.wav", say("名前"))
    text = "--text", "名前", "--accent", accent
    tutor("correct", "take.wav", *text, "--out", "out.wav")
    heard = [word_of(tutor, name, *text)["accent"]["heard"] for name in ("take.wav", "out.wav")]
    assert heard == [0, accent]


def test_what_cannot_be_corrected_is_refused_and_nothing_is_lost(tutor, tmp_path):
    write_wav(tmp_path / "quiet.wav", Recording(np.zeros(16_000, np.float32), 16_000))
    command = "correct", "quiet.wav", "--text", "名前", "--out"
    assert tutor(*command, "out.wav").is_refusal("cannot be corrected")
    assert tutor(*command, "quiet.wav").is_refusal("replace the recording")
    assert tutor(*command, "out.mp3").is_refusal(".wav")
    assert not (tmp_path / "out.wav").exists()
