import numpy as np
import pytest

from tutor.audio.playback import PADDING, Player, padded
from tutor.core.recording import Recording

WORD = Recording(np.full(3200, 0.5, np.float32), 16000)


def test_a_short_word_is_padded_and_faded_but_whole():
    samples = padded(WORD).samples
    lead = round(PADDING * WORD.rate)
    assert not samples[:lead].any() and not samples[-lead:].any()
    assert np.abs(np.diff(samples)).max() < 0.01
    assert np.count_nonzero(samples == 0.5) > 3000


def test_playback_is_resampled_for_the_device(portaudio):
    Player().play(WORD)
    assert portaudio.played == [pytest.approx(0.2 + 2 * PADDING)]
