import numpy as np
import pytest

from tutor.audio.tempo import slowed
from tutor.core.errors import InputError
from tutor.core.recording import Recording


def tone(seconds, rate):
    times = np.arange(round(seconds * rate)) / rate
    return Recording(0.5 * np.sin(2 * np.pi * 220 * times).astype(np.float32), rate)


@pytest.mark.parametrize(("factor", "rate"), [(0.5, 16_000), (0.7, 44_100), (1.5, 48_000)])
def test_the_length_changes_and_the_pitch_does_not(factor, rate):
    result = slowed(tone(1, rate), factor)
    assert result.seconds == pytest.approx(1 / factor, abs=0.001)
    assert np.abs(np.fft.rfft(result.samples)).argmax() / result.seconds == pytest.approx(
        220, abs=2
    )


def test_a_single_short_sound_is_not_lost():
    assert np.abs(slowed(tone(0.03, 16_000), 0.5).samples).max() > 0.3
    assert slowed(tone(0, 16_000), 0.5).seconds == 0


@pytest.mark.parametrize("factor", [0, -1, 5, float("nan")])
def test_an_impossible_speed_is_refused(factor):
    with pytest.raises(InputError, match="speed"):
        slowed(tone(1, 16_000), factor)
