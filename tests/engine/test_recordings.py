"""The same speech, as other devices, rooms and speakers would deliver it. All is synthetic."""

import numpy as np
import pytest

from tests.audio.test_files import encode
from tests.speech import RATE, say
from tutor.audio.files import read_audio, resample
from tutor.core.recording import Recording
from tutor.languages import make_prompt

ENGLISH, JAPANESE = "She sells fish at the market", "私は毎朝パンを食べます"
both_languages = pytest.mark.parametrize("text", [ENGLISH, JAPANESE], ids=["en", "ja"])
FORMATS = [
    ("phone.m4a", "aac", 44100, 1),
    ("a.mp3", "libmp3lame", 22050, 2),
    ("a.ogg", "libopus", 48000, 1),
    ("a.webm", "libopus", 48000, 2),
    ("a.flac", "flac", 96000, 2),
    ("24-bit.wav", "pcm_s24le", 96000, 1),
    ("float.wav", "pcm_f32le", 22050, 2),
    ("video.mp4", "aac", 48000, 2),
]


def assess(engine, samples, text):
    return engine.assess(Recording(samples.astype(np.float32), RATE), make_prompt(text))


def in_a_room(text):
    """No microphone gives the synthesiser's digital silence."""
    samples = say(text).samples
    return samples + np.random.default_rng(0).normal(0, 3e-4, len(samples)).astype(np.float32)


@pytest.mark.parametrize("text", ["We live in a small town", JAPANESE], ids=["en", "ja"])
def test_every_format_scores_within_three_points_of_the_wav(engine, tmp_path, text):
    clean, prompt = Recording(in_a_room(text), RATE), make_prompt(text)
    scores = {}
    for name, codec, rate, channels in FORMATS:
        tracks = [resample(clean, rate).samples] * channels
        path = encode(tmp_path / name, codec, tracks, rate, picture=name == "video.mp4")
        scores[name] = engine.assess(read_audio(path), prompt).scores.overall
    wanted = engine.assess(clean, prompt).scores.overall
    assert scores == pytest.approx(dict.fromkeys(scores, wanted), abs=3)


def through_a_telephone(samples):
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(samples) * ((hertz > 300) & (hertz < 3400)))


def with_noise(samples, decibels):
    spread = samples.std() * 10 ** (-decibels / 20)
    return samples + np.random.default_rng(1).normal(0, spread, len(samples))


SPOILINGS = {
    "clipped": lambda samples: np.clip(4 * samples, -1, 1),
    "badly clipped": lambda samples: np.clip(40 * samples, -1, 1),
    "very quiet": lambda samples: np.round(samples / 100 * 32767) / 32767,
    "noisy": lambda samples: with_noise(samples, 15),
    "very noisy": lambda samples: with_noise(samples, 7),
    "telephone": through_a_telephone,
}


@pytest.mark.parametrize("text", ["The children play in the garden", JAPANESE], ids=["en", "ja"])
@pytest.mark.parametrize("spoiling", SPOILINGS)
def test_a_poor_microphone_is_scored_fairly_or_named(engine, spoiling, text):
    clean = assess(engine, in_a_room(text), text)
    result = assess(engine, SPOILINGS[spoiling](in_a_room(text)), text)
    if result.status == "scored":
        assert result.scores.overall > clean.scores.overall - 10
    else:
        assert result.status == "unusable_audio" and "microphone" in result.message


@pytest.mark.parametrize(
    "said",
    ["See, shells, feesh, et, zee, mah kit", "Shee, seh loo zoo, hoo ish, at, za, mah ket toh"],
    ids=["wrong sounds", "halting"],
)
def test_a_very_weak_learner_gets_a_low_score_and_no_refusal(engine, said):
    weak = assess(engine, say(said).samples, ENGLISH)
    assert weak.status == "scored"
    assert weak.scores.overall < assess(engine, say(ENGLISH).samples, ENGLISH).scores.overall - 10


def test_a_skipped_word_is_omitted_and_the_rest_is_scored(engine):
    said = say("The children play every Sunday").samples
    result = assess(engine, said, "The children play football every Sunday")
    assert [word.text for word in result.words if word.error == "omitted"] == ["football"]
    assert result.scores.completeness < 90 and result.scores.accuracy > 50


@pytest.mark.parametrize(
    "said",
    [
        "She sell, she sells fish at the market",
        "She sells fish, fish at the market",
        "She sells fish, um, at the market",
    ],
    ids=["restart", "repeat", "um"],
)
def test_a_stumble_is_an_insertion_and_every_word_still_aligns(engine, said):
    result = assess(engine, say(said).samples, ENGLISH)
    assert result.insertions and result.scores.completeness == 100


def test_lock_for_rock_leaves_the_other_sounds_alone(neural):
    word = assess(neural, say("It is a lock").samples, "It is a rock").words[3]
    assert [(unit.flagged, unit.heard) for unit in word.units] == [
        (True, "L"),
        (False, None),
        (False, None),
    ]
