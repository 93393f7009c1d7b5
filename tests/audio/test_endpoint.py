import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.audio.endpoint import Endpoint
from tutor.audio.files import resample
from tutor.audio.speech import find_speech
from tutor.core.recording import Recording
from tutor.languages import make_prompt

SENTENCE = "Please turn right at the next station."


def stop_time(text, *parts, noise=1e-3, rate=RATE):
    """When a take of these sounds and silences would end, or None."""
    sounds = [np.zeros(round(part * RATE)) if np.isscalar(part) else part for part in parts]
    samples = resample(Recording(np.concatenate(sounds).astype(np.float32), RATE), rate).samples
    samples = samples + np.random.default_rng(0).normal(0, noise, len(samples))
    endpoint, block = Endpoint(rate), rate // 13
    endpoint.expect(make_prompt(text))
    for start in range(0, len(samples), block):
        endpoint.hear(samples[start : start + block])
        if endpoint.reached:
            return (start + block) / rate
    return None


@pytest.mark.parametrize("text", ["cats", SENTENCE, "切手です"])
@pytest.mark.parametrize(("noise", "rate"), [(0, 16000), (1e-3, 48000), (5e-3, 44100)])
def test_it_stops_soon_after_the_speech_and_not_before(text, noise, rate):
    speech = find_speech(say(text))
    end = 3 + speech.time_of(speech.frames)
    assert end + 0.3 < stop_time(text, 3, say(text).samples, 6, noise=noise, rate=rate) < end + 2.5


def test_it_waits_for_someone_who_halts_in_a_sentence():
    first, rest = say("Please").samples, say("turn right at the next station.").samples
    spoken = 0.5 + 3.5 + (len(first) + len(rest)) / RATE
    assert stop_time(SENTENCE, 0.5, first, 3.5, rest, 6) > spoken


def test_silence_a_click_a_breath_and_steady_noise_do_not_stop_it():
    breath = np.random.default_rng(1).normal(0, 2e-3, RATE // 2)
    assert stop_time("cats", 8, noise=0) is None
    assert stop_time("cats", 1, np.full(80, 0.9), 7) is None
    assert stop_time("cats", 1, breath, 7, noise=1e-4) is None
    assert stop_time("cats", 8, noise=0.05) is None
