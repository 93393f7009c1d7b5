import numpy as np
import parselmouth
import pytest

from tutor.languages import make_prompt
from tutor.voice import speak


def voiced_seconds(recording):
    track = parselmouth.Sound(recording.samples, recording.rate).to_pitch(0.01, 70)
    return np.count_nonzero(track.selected_array["frequency"]) / 100


def loud_seconds(recording):
    frames = recording.samples[: len(recording.samples) // 220 * 220].reshape(-1, 220).std(axis=1)
    return np.count_nonzero(frames > 0.2 * frames.max()) / 100


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    ("text", "held", "voiced"),
    [
        ("/æ/", True, True),
        ("θ", True, False),
        ("/ð/", True, True),
        ("/ŋ/", True, True),
        ("/p/", False, False),
        ("/b/", False, True),
    ],
)
def test_a_lone_sound_has_its_length_and_its_voicing(text, held, voiced):
    sound = speak(make_prompt(text, language="en"))
    assert loud_seconds(sound) > 0.3 if held else 0.03 < loud_seconds(sound) < 0.2
    assert (voiced_seconds(sound) > 0.4 * loud_seconds(sound)) == voiced


@pytest.mark.usefixtures("installed")
def test_the_hiss_of_a_word_does_not_buzz():
    word = speak(make_prompt("sheep"))
    track = parselmouth.Sound(word.samples, word.rate).to_pitch_ac(0.005, 60)
    hertz = track.selected_array["frequency"]
    assert np.count_nonzero((hertz > 80) & (hertz < 92)) < 10
