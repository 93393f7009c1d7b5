import numpy as np
import pytest

from tests.speech import say
from tutor.audio.speech import RATE, find_speech, frame_levels
from tutor.core.recording import Recording


def changed(change):
    return find_speech(Recording(change(say("good morning").samples).astype(np.float32), RATE))


def test_a_tone_has_its_power():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE)
    assert frame_levels(tone) == pytest.approx(-3.0, abs=0.1)


def test_gain_changes_nothing():
    assert changed(lambda x: x / 30).samples == pytest.approx(changed(np.copy).samples, abs=1e-3)


def test_silence_and_key_clicks_are_trimmed():
    def with_clicks(samples):
        padded = np.pad(samples, 5 * RATE)
        padded[1000:1200] = padded[-1200:-1000] = np.random.default_rng(0).normal(0, 0.4, 200)
        return padded

    plain, padded = changed(np.copy), changed(with_clicks)
    assert padded.offset == pytest.approx(plain.offset + 5)
    assert padded.samples == pytest.approx(plain.samples, abs=1e-3)


def test_clipping_is_measured():
    assert changed(np.copy).clipped < 0.001
    assert changed(lambda x: (40 * x).clip(-1, 1)).clipped > 0.3


@pytest.mark.parametrize("length", [0, 1, 159, 161, RATE])
def test_even_nothing_gives_whole_pairs_of_frames(length):
    speech = find_speech(Recording(np.zeros(length, np.float32), RATE))
    assert speech.frames % 2 == 0 and np.isfinite(speech.samples).all()
    assert 0 <= speech.time_of(0) <= speech.time_of(speech.frames) <= length / RATE + 1e-3
