import numpy as np
import parselmouth
import pytest

from tutor.core.recording import Recording
from tutor.voice.overlap_add import reshaped

RATE = 16000


@pytest.mark.parametrize(("seconds", "factor"), [(2, 4.0), (11, 1.5)])
def test_pitch_and_length_follow_their_tiers_across_the_cuts(seconds, factor):
    times = np.arange(seconds * RATE) / RATE
    buzz = (times * 150 % 1 - 0.5) * (times % 1 < 0.8)
    result = reshaped(
        Recording(buzz.astype(np.float32), RATE),
        pitch=[(0, 120), (seconds, 220)],
        stretch=[(0, factor)],
        own_range=(80, 300),
    )
    assert result.seconds == pytest.approx(seconds * factor, abs=0.001)
    track = parselmouth.Sound(result.samples, RATE).to_pitch()
    for middle in np.arange(seconds) + 0.4:
        wanted = 120 + 100 * middle / seconds
        assert track.get_value_at_time(middle * factor) == pytest.approx(wanted, rel=0.02)
