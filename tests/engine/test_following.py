"""Following along, in synthetic speech."""

import numpy as np
import pytest

from tests.engine.talk.test_talks import JAPANESE, LINES, OTHER, talk
from tests.speech import RATE, say
from tutor.core.following import CONTEXT, STEP
from tutor.core.recording import Recording
from tutor.engine.following import Follower
from tutor.languages import make_prompt
from tutor.training.evaluation.following import TimedReading, figures_of


def places(classic, lines, recording):
    prompts = [make_prompt(line) for line in lines]
    follower = Follower(classic, prompts[0].language, [each.words for each in prompts])
    times = np.arange(STEP, recording.seconds, STEP)
    return [follower.hear(recording.between(max(now - CONTEXT, 0), now), now) for now in times]


@pytest.mark.parametrize("text", [LINES[1], JAPANESE[0]], ids=["en", "ja"])
def test_words_light_up_as_they_end(classic, text):
    prompt, recording = make_prompt(text), talk(0.5, text, 0.5)
    times = np.array([(word.start, word.end) for word in classic.assess(recording, prompt).words])
    reading = TimedReading(recording, prompt.language, [prompt.words], times)
    timely, *_ = figures_of(classic, "Takes", "synthetic", [reading])
    assert float(timely.value.rstrip("%")) >= 80


def test_it_catches_up_after_an_aside_a_skip_and_a_return(classic):
    parts = LINES[0], OTHER, LINES[3], LINES[1]
    said = places(classic, LINES, talk(*parts))
    ends = np.cumsum([say(part).seconds for part in parts]) / STEP
    first, _, fourth, second = (said[int(end) - 2] for end in ends)
    assert (first, fourth, second) == (10, 34, 19)


@pytest.mark.parametrize("level", [0, 0.01])
def test_silence_and_hiss_light_nothing(classic, level):
    hiss = level * np.random.default_rng(0).standard_normal(3 * RATE, np.float32)
    assert set(places(classic, ["So she saw us."], Recording(hiss, RATE))) == {0}
