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
def test_noise_takes_the_buzz_out_of_a_hiss(monkeypatch):
    def buzzing_frames():
        """Those that repeat with the model's frames, 86 times a second."""
        words = (speak(make_prompt(text)) for text in ("sheep", "ship", "vest"))
        tracks = (parselmouth.Sound(w.samples, w.rate).to_pitch_ac(0.005, 60) for w in words)
        return sum(np.sum(np.abs(track.selected_array["frequency"] - 86) < 6) for track in tracks)

    with_noise = buzzing_frames()
    monkeypatch.setattr("tutor.voice.piper._BREATH", 0.0)
    assert with_noise < buzzing_frames() / 3
