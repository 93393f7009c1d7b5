"""The capture of one take or talk from an open microphone."""

import numpy as np
import soxr

from tutor.audio.endpoint import QUIET, Endpoint
from tutor.audio.microphone import Microphone
from tutor.audio.spool import Spool
from tutor.core.prompt import Prompt
from tutor.core.recording import MAX_TAKE, MAX_TALK, TALK_RATE, Recording, from_pcm, to_pcm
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
# Of the pause that ends a take. The rest is time enough to score it, and few halts last so long.
_WAIT_BEFORE_SCORING = 0.5
# After Stop, scoring starts after the first hush. The second outlasts a consonant's closure.
_HUSH_BEFORE_SCORING: Seconds = 0.03
_HUSH_BEFORE_ENDING: Seconds = 0.15
_LONGEST_HASTY_TAKE: Seconds = 12.0  # A longer one would not be scored before the tail ends.


class Capture:
    """Call `drain` many times a second until it is `finished`, and then `close`.

    One that `looks_ahead` has a `candidate` whenever the speaker seems to have finished. If nothing
    more is said, that very recording is the take, and the silence after it is dropped.
    """

    def __init__(
        self, microphone: Microphone, *, pre_roll: Seconds = PRE_ROLL, talk: bool = False
    ) -> None:
        self.talk = talk
        self.rate = TALK_RATE if talk else microphone.rate
        self.spool: Spool | None = None
        """Gets the sound as it is drained. A talk is kept nowhere else."""
        self.looks_ahead = False
        self.candidate: Recording | None = None
        self._held: list[Floats] = []
        """What has arrived since the candidate."""
        self._hasty = False
        """Whether the candidate ends so soon after the speech that it needs a `verdict`."""
        self._confirmed = self._doubted = False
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
        if self.looks_ahead:
            self._look_ahead()
        if self._endpoint.reached or (self._stopping and self._has_died_away):
            self._end = end

    def verdict(self, *, whole: bool) -> None:
        """Whether the candidate was found to hold the last sound of its text."""
        if self._hasty:
            self._confirmed, self._doubted = whole, not whole
            if not whole:
                self._release()

    def stop(self) -> None:
        """Finish once the tail has arrived, or a take as soon as its speech has died away."""
        self._stopping = True
        self._end = min(self._end, self._microphone.position + self._samples(TAIL))

    def close(self) -> None:
        self.drain()
        self._end, self.looks_ahead = self._position, False
        if self._hasty and not self._has_died_away:
            self._release()
        if self._resampler:
            self._keep(self._resampler.resample_chunk(np.zeros(0, np.float32), last=True))
        if self.spool:
            self.spool.finish()

    def recording(self) -> Recording:
        """Of a take, in the 16 bits that it will be stored in."""
        self.drain()
        return self.candidate or self._so_far()

    def latest(self, seconds: Seconds) -> Recording:
        """The end of what has been drained, at the microphone's own rate."""
        start = max(self._start, self._position - self._samples(seconds))
        block = self._microphone.between(start, self._position)
        return Recording(_choices(block)[self._choice].copy(), self._microphone.rate)

    @property
    def _has_died_away(self) -> bool:
        if self._hasty:
            return self._confirmed and self._endpoint.hushed >= _HUSH_BEFORE_ENDING
        return self._endpoint.quiet >= QUIET

    @property
    def _may_hurry(self) -> bool:
        """Not with a wireless microphone, whose last word may be yet to arrive."""
        short = self.seconds <= _LONGEST_HASTY_TAKE
        return self._stopping and short and not (self._doubted or self._microphone.wireless)

    def _look_ahead(self) -> None:
        endpoint, held = self._endpoint, sum(map(len, self._held)) / self.rate
        if self.candidate and (endpoint.hushed if self._hasty else endpoint.quiet) <= held:
            self._release()
        if self.candidate:
            return
        if endpoint.quiet >= QUIET:
            if endpoint.waited >= _WAIT_BEFORE_SCORING:
                self.candidate = self._so_far()
        elif self._may_hurry and endpoint.hushed >= _HUSH_BEFORE_SCORING:
            self.candidate, self._hasty = self._so_far(), True

    def _release(self) -> None:
        held, self._held = self._held, []
        self.candidate, self._hasty, self._confirmed = None, False, False
        for samples in held:
            self._keep(samples)

    def _so_far(self) -> Recording:
        return Recording(from_pcm(to_pcm(np.concatenate(self._blocks))), self.rate)

    def _mono(self, block: Floats) -> Floats:
        """The mix or, where one channel has been dead or inverted so far, the louder channel."""
        # Doubled, so that the mix is chosen unless it has under half of a channel's power.
        choices = _choices(block)
        self._powers = self._powers + np.square(choices).sum(axis=1, dtype=np.float64)
        weights = [2] + [1] * block.shape[1]
        self._choice = int(np.argmax(self._powers * weights))
        return choices[self._choice].copy()

    def _keep(self, samples: Floats) -> None:
        if self.candidate:
            self._held.append(samples)
            return
        if not self.talk:
            self._blocks.append(samples)
        if self.spool:
            self.spool.append(samples)

    def _samples(self, seconds: Seconds) -> int:
        return round(seconds * self._microphone.rate)


def _choices(block: Floats) -> Floats:
    """The mix and then each channel, shape (1 + channels, samples)."""
    return np.vstack([block.mean(axis=1), block.T])
