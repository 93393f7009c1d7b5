import numpy as np
import pytest

from tutor.core.recording import Recording
from tutor.voice.voicing import with_hum, with_voiced_sibilant

RATE = 16_000


def hiss_vowel_hiss():
    """0.2 s each of silence, hiss, a 200 Hz tone, hiss and silence."""
    hiss = np.diff(np.random.default_rng(0).normal(0, 0.05, 3202), 2)
    vowel = 0.7 * np.sin(2 * np.pi * 200 * np.arange(3200) / RATE)
    return Recording(np.pad(np.concatenate([hiss, vowel, hiss]), 3200).astype(np.float32), RATE)


def voiced_share(recording, start, end):
    samples = recording.between(start, end).samples
    power = np.abs(np.fft.rfft(samples)) ** 2
    return power[np.fft.rfftfreq(len(samples), 1 / RATE) < 500].sum() / power.sum()


def test_a_first_sibilant_is_voiced_and_shortened_and_the_rest_is_kept():
    word = hiss_vowel_hiss()
    voiced = with_voiced_sibilant(word)
    assert voiced_share(word, 0.33, 0.38) < 0.01 and voiced_share(voiced, 0.33, 0.38) > 0.5
    assert not voiced.between(0, 0.26).samples.any()
    assert np.array_equal(voiced.between(0.45, 1).samples, word.between(0.45, 1).samples)


def test_a_word_with_no_voice_is_left_alone():
    hiss = hiss_vowel_hiss().between(0, 0.39)
    assert with_voiced_sibilant(hiss) is hiss


@pytest.mark.parametrize(("start", "end"), [(-0.05, 0.1), (0.95, 1.1)])
def test_a_hum_may_run_past_either_end(start, end):
    word = hiss_vowel_hiss()
    hummed = with_hum(word, start, end, 200)
    assert hummed.seconds == word.seconds and hummed.between(start, end).samples.any()
