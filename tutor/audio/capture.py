"""The capture of one take or talk from an open microphone."""

import numpy as np
import soxr

from tutor.audio.endpoint import Endpoint
from tutor.audio.microphone import Microphone
from tutor.audio.spool import Spool
from tutor.core.prompt import Prompt
from tutor.core.recording import MAX_TAKE, MAX_TALK, TALK_RATE, Recording
from tutor.core.units import Floats, Seconds

# People start to speak as the key goes down and press Stop on their last sound; wireless
# headsets add up to 0.3 s of delay.
PRE_ROLL: Seconds = 0.4
TAIL: Seconds = 0.5
# -60 dB of full scale, peak to peak. The quietest usable speech is ten times that.
_FAINTEST_SOUND = 0.002
_SILENCE_BEFORE_WARNING: Seconds = 2.0
# A speaker stops for longer over a slide, and some headsets send nothing at all meanwhile.
_SILENCE_WITHIN_A_TALK: Seconds = 10.0


class Capture:
    """Call `drain` many times a second until it is `finished`, and then `close`."""

    def __init__(
        self, microphone: Microphone, *, pre_roll: Seconds = PRE_ROLL, talk: bool = False
    ) -> None:
        self.talk = talk
        self.rate = TALK_RATE if talk else microphone.rate
        self.spool: Spool | None = None
        """Gets the sound as it is drained. A talk is kept nowhere else."""
        self._microphone = microphone
        self._start = max(0, microphone.position - self._samples(pre_roll))
        self._end = self._start + self._samples(MAX_TALK if talk else MAX_TAKE)
        self._position = self._last_sound = self._start
        self._blocks: list[Floats] = [np.zeros(0, np.float32)]
        self._powers: Floats | float = 0.0
        self._choice = 0
        self._resampler = soxr.ResampleStream(microphone.rate, self.rate, 1) if talk else None
        self._endpoint = Endpoint(microphone.rate)
        self._stopping = False

    @property
    def seconds(self) -> Seconds:
        return (self._position - self._start) / self._microphone.rate

    @property
    def silent(self) -> bool:
        """Whether nothing has been heard for a while, as when muted or denied permission."""
        under_way = self.talk and self._last_sound > self._start
        longest = _SILENCE_WITHIN_A_TALK if under_way else _SILENCE_BEFORE_WARNING
        quiet = self._position - self._last_sound > self._samples(longest)
        return quiet or self._microphone.overdue

    @property
    def finished(self) -> bool:
        return self._position >= self._end or self._microphone.lost

    def stop_after(self, prompt: Prompt) -> None:
        """Finish by itself once this has been said."""
        self._endpoint.expect(prompt)

    def drain(self) -> None:
        end = min(self._microphone.position, self._end)
        block = self._microphone.between(self._position, end)
        self._position = end
        if len(block):
            if np.ptp(block, axis=0).max() > _FAINTEST_SOUND:
                self._last_sound = end
            samples = self._mono(block)
            self._keep(self._resampler.resample_chunk(samples) if self._resampler else samples)
            if not self.talk:
                self._endpoint.hear(samples)
        if self._endpoint.reached or (self._stopping and self._endpoint.quiet):
            self._end = end

    def stop(self) -> None:
        """Finish once the tail has arrived, or a take as soon as its speech has died away."""
        self._stopping = True
        self._end = min(self._end, self._microphone.position + self._samples(TAIL))

    def close(self) -> None:
        self.drain()
        self._end = self._position
        if self._resampler:
            self._keep(self._resampler.resample_chunk(np.zeros(0, np.float32), last=True))
        if self.spool:
            self.spool.finish()

    def recording(self) -> Recording:
        """Of a take."""
        self.drain()
        return Recording(np.concatenate(self._blocks), self.rate)

    def latest(self, seconds: Seconds) -> Recording:
        """The end of what has been drained, at the microphone's own rate."""
        start = max(self._start, self._position - self._samples(seconds))
        block = self._microphone.between(start, self._position)
        return Recording(_choices(block)[self._choice].copy(), self._microphone.rate)

    def _mono(self, block: Floats) -> Floats:
        """The mix or, where one channel has been dead or inverted so far, the louder channel."""
        # Doubled, so that the mix is chosen unless it has under half of a channel's power.
        choices = _choices(block)
        self._powers = self._powers + np.square(choices).sum(axis=1, dtype=np.float64)
        weights = [2] + [1] * block.shape[1]
        self._choice = int(np.argmax(self._powers * weights))
        return choices[self._choice].copy()

    def _keep(self, samples: Floats) -> None:
        if not self.talk:
            self._blocks.append(samples)
        if self.spool:
            self.spool.append(samples)

    def _samples(self, seconds: Seconds) -> int:
        return round(seconds * self._microphone.rate)


def _choices(block: Floats) -> Floats:
    """The mix and then each channel, shape (1 + channels, samples)."""
    return np.vstack([block.mean(axis=1), block.T])
