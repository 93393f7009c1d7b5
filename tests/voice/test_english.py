import shutil

import numpy as np
import pytest

from tutor.assets.voice import voice_files
from tutor.assets.voice_graph import kept_path
from tutor.core.errors import TutorError
from tutor.languages import make_prompt, prompt_from_phones
from tutor.voice import speak
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice
from tutor.voice.punctuation import clauses


def test_without_the_voice_the_message_says_how_to_get_it():
    with pytest.raises(TutorError, match="tutor models install"):
        speak(make_prompt("light"))


@pytest.mark.parametrize(
    ("phones", "symbols"),
    [("R IH0 K AO1 R D", "ɹɪkˈɔːɹd"), ("AH0 B AH1 V", "əbˈʌv"), ("HH AA1 T", "hˈɒt")],
)
def test_phones_are_spelt_with_their_stress(phones, symbols):
    assert spell(phones.split(), PIPER) == symbols


def test_clauses_end_at_punctuation():
    found = clauses(make_prompt("Well, is it a well-known one? Yes"))
    assert [(words[-1].text, mark) for words, mark in found] == [
        ("Well", ","),
        ("one", "?"),
        ("Yes", "."),
    ]


def test_the_phones_alone_decide_what_is_said(installed):
    light, relabelled, right = (
        speak(prompt_from_phones([(text, [onset, "AY1", "T"])])).samples
        for text, onset in (("light", "L"), ("right", "L"), ("right", "R"))
    )
    assert np.array_equal(light, relabelled) and not np.array_equal(light, right)


def test_a_lower_speed_takes_longer(installed):
    prompt = make_prompt("Please turn on the light.")
    assert speak(prompt, speed=0.6).seconds > 1.25 * speak(prompt).seconds


def test_a_word_alone_has_no_carrier_and_no_click(installed):
    word = speak(make_prompt("eight"))
    assert word.seconds < 1.2
    assert np.abs(word.between(word.seconds - 0.121, word.seconds).samples).max() < 0.005


@pytest.mark.parametrize(("text", "voiced"), [("zip", True), ("sip", False)])
def test_the_hiss_of_z_is_voiced(installed, text, voiced):
    word = speak(make_prompt(text))
    size = round(0.03 * word.rate)
    frames = word.samples[: len(word.samples) // size * size].reshape(-1, size)
    power = np.abs(np.fft.rfft(frames * np.hanning(size))) ** 2
    hertz = np.fft.rfftfreq(size, 1 / word.rate)
    hissiest = power[power[:, hertz > 4000].sum(axis=1).argmax()]
    assert (hissiest[hertz < 400].sum() > 0.1 * hissiest.sum()) == voiced


@pytest.mark.parametrize("phones", ["Z", "V AH0", "AH0 Z", "JH AH1 JH"])
@pytest.mark.parametrize("speed", [0.5, 2])
def test_odd_words_are_said_at_any_speed(installed, phones, speed):
    word = speak(prompt_from_phones([("x", phones.split())]), speed=speed)
    assert np.abs(word.samples).max() == pytest.approx(0.7)


def test_a_damaged_copy_of_the_voice_is_made_again(installed, tmp_path):
    original, config = voice_files()
    model = shutil.copy(original, tmp_path)
    kept = kept_path(tmp_path / original.name)
    kept.write_bytes(b"spoilt")
    assert PiperVoice(tmp_path / model, config).say("lˈaɪt.").seconds > 0.2
    assert kept.stat().st_size > original.stat().st_size / 2
