import msgspec
import numpy as np
import pytest
from scipy.signal import butter, lfilter, sosfilt

from tests.speech import RATE, say
from tutor.core.recording import Recording
from tutor.languages import make_prompt

SAMPLES = RATE // 2


def alone(samples):
    shaped = samples * np.hanning(len(samples)) ** 0.3
    return Recording(np.pad(0.3 * shaped / np.abs(shaped).max(), RATE).astype(np.float32), RATE)


def hiss(lowest, highest):
    noise = np.random.default_rng(0).standard_normal(SAMPLES)
    return alone(sosfilt(butter(3, (lowest, highest), "bandpass", fs=RATE, output="sos"), noise))


def vowel(*formants):
    samples = lfilter([1], [1, -0.9], np.arange(SAMPLES) % (RATE // 120) == 0)
    for hertz in (*formants, 3500, 4500):
        radius = np.exp(-np.pi * 90 / RATE)
        samples = lfilter(
            [1], [1, -2 * radius * np.cos(2 * np.pi * hertz / RATE), radius**2], samples
        )
    return alone(np.diff(samples))


TAKES = {
    "/s/": hiss(4500, 7800),
    "/ʃ/": hiss(2200, 5000),
    "/i/": vowel(280, 2250, 2950),
    "/ɑ/": vowel(740, 1100, 2450),
}


@pytest.mark.parametrize("said", TAKES)
def test_a_lone_sound_passes_for_itself_and_for_no_other(classic, said):
    results = {text: classic.assess(TAKES[said], make_prompt(text)) for text in TAKES}
    assert [text for text, result in results.items() if not result.words[0].error] == [said]
    unit = results[said].words[0].units[0]
    assert (unit.start, unit.end) == pytest.approx((1, 1.5), abs=0.05)
    assert msgspec.json.decode(msgspec.json.encode(results[said]))["status"] == "scored"


def test_neither_a_sentence_nor_silence_passes(classic):
    prompt = make_prompt("/æ/")
    assert classic.assess(say("Please turn on the light"), prompt).status == "off_script"
    assert classic.assess(Recording(np.zeros(RATE, np.float32), RATE), prompt).status == "no_speech"


@pytest.mark.parametrize(
    ("text", "lone"), [("θ", True), ("/p/", True), ("I", False), ("歯", False)]
)
def test_only_a_sound_typed_as_one_is_lone(text, lone):
    assert make_prompt(text).is_lone_sound == lone
