"""A learner's own take, given natives' lengths and the model's pitch by Praat's overlap-add."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tutor.core.assessment import Assessment
from tutor.core.melody import matching_times, melody_of
from tutor.core.recording import Recording
from tutor.core.units import Floats, Seconds
from tutor.languages import LANGUAGES
from tutor.voice.overlap_add import reshaped

_STEP: Seconds = 0.005
_MARGIN: Seconds = 0.2
"""Of the recording, kept on each side of the words."""
_PITCH_EVERY = 2
_SPOT: Seconds = 0.03
"""The part of a vowel or a closure that is drawn out to make a missing beat."""
_MOST_STRETCH, _LEAST_STRETCH = 1.8, 0.45
"""Of an ordinary beat. Past these it warbles, or loses its consonants."""
_CLEAR_HOLD, _LEAST_HOLD = 1.25, 0.13
"""A missing beat comes back a little longer than natives', and than these seconds, to be heard."""
_SKIPPED = 0.02
_GAP_EDGE: Seconds = 0.02
_SLOWEST = 1.15
"""A sentence takes at most this many times as long as the model's."""
_LEAST_WORDS = 3
_VOICE_RANGE = (0.55, 2.2)
"""Where pitch is looked for, in multiples of the speaker's median."""
_GENERAL_PITCH = 150.0


@dataclass(frozen=True, slots=True, eq=False)
class Retiming:
    """How much longer each step of a take becomes, and where its beats then lie."""

    times: Floats
    stretch: Floats

    def new_time(self, old: Floats) -> Floats:
        return np.interp(old, self.times, (np.cumsum(self.stretch) - self.stretch) * _STEP)

    def steps(self, start: Seconds, end: Seconds) -> slice:
        return slice(*np.searchsorted(self.times, [start - _STEP / 2, end - _STEP / 2]))


def corrected(recording: Recording, take: Assessment, model: Assessment) -> Recording:
    """Both results are scored readings of one prompt. The sounds themselves stay the learner's."""
    beats = [beat for word in take.words for beat in word.beats]
    if not beats:
        return recording
    start, end = max(0.0, beats[0].start - _MARGIN), beats[-1].end + _MARGIN
    speech = recording.between(start, end)
    times = start + _STEP * np.arange(int(speech.seconds / _STEP))
    retiming = Retiming(times, np.ones(len(times)))
    edges = _retime(retiming, take, model, _levels(speech, len(times)))
    median = melody_of(take).median
    lowest, highest = (factor * (median or _GENERAL_PITCH) for factor in _VOICE_RANGE)
    points = _pitch_points(retiming, edges, take, model)
    pitch = [(time, median * 2 ** (semitones / 12)) for time, semitones in points] if median else []
    stretch = list(_stretch_points(retiming))
    result = reshaped(speech, pitch=pitch, stretch=stretch, own_range=(lowest, highest))
    return Recording(np.clip(result.samples, -1, 1), speech.rate)


def _retime(
    retiming: Retiming, take: Assessment, model: Assessment, levels: Floats
) -> dict[Seconds, Seconds]:
    """Fills in `retiming`. Returns the new time of each beat's edges, by the old one."""
    phonology = LANGUAGES[take.language or ""].phonology
    holds, vowels = ({*map(phonology.label, of)} for of in (phonology.holds, phonology.long_vowels))
    beats = [beat for word in take.words for beat in word.beats]
    wanted = np.array([beat.expected for beat in beats]) * _tempo(take, model)
    held = {at for at, beat in enumerate(beats) if at and beat.label in holds}
    for at, beat in enumerate(beats):
        in_hold = (at in held or at + 1 in held) and beat.seconds <= beat.longest
        if not in_hold and beat.end > beat.start:
            most = np.inf if beat.length else _MOST_STRETCH
            factor = np.clip(wanted[at] / (beat.end - beat.start), _LEAST_STRETCH, most)
            retiming.stretch[retiming.steps(beat.start, beat.end)] *= factor
    for at in held:
        mora, hold, after = beats[at - 1], beats[at], beats[min(at + 1, len(beats) - 1)]
        lacking = _CLEAR_HOLD * max(wanted[at], _LEAST_HOLD) - hold.seconds
        lacking += max(0.0, wanted[at - 1] - mora.seconds)
        if hold.label in vowels:
            area = retiming.steps((mora.start + hold.end) / 2, hold.end)
            spot = _spot(area, levels)
        else:
            area = retiming.steps(hold.end - 2 * _SPOT, (after.start + after.end) / 2)
            spot = _spot(area, -levels)
        if hold.length == "short" or hold.seconds < hold.shortest:
            retiming.stretch[spot] += max(lacking, 0) / max((spot.stop - spot.start) * _STEP, _STEP)
    _close_gaps(retiming, take, model)
    old = [time for beat in beats for time in (beat.start, beat.end)]
    edges = dict(zip(old, retiming.new_time(np.array(old)).tolist(), strict=True))
    for at in held:
        # A hold and the mora before it are one sound, whose middle the aligner can only guess.
        start, end = edges[beats[at - 1].start], edges[beats[at].end]
        middle = start + (end - start) * wanted[at - 1] / (wanted[at - 1] + wanted[at])
        edges[beats[at - 1].end] = edges[beats[at].start] = middle
    return edges


def _tempo(take: Assessment, model: Assessment) -> float:
    """A word keeps the learner's own pace."""
    mine, theirs = (
        [beat.expected for word in each.words for beat in word.beats] for each in (take, model)
    )
    if len(take.words) < _LEAST_WORDS or not theirs:
        return 1.0
    return min(1.0, _SLOWEST * float(np.mean(theirs) / np.mean(mine)))


def _spot(area: slice, levels: Floats) -> slice:
    """The part of these steps whose levels are highest."""
    width = round(_SPOT / _STEP)
    if area.stop - area.start <= width:
        return area
    at = area.start + int(np.convolve(levels[area], np.ones(width), "valid").argmax())
    return slice(at, at + width)


def _close_gaps(retiming: Retiming, take: Assessment, model: Assessment) -> None:
    """Pauses are cut to the model's, and added sounds and extra speech are cut out."""
    mine, theirs = (np.reshape(each[1:-1], (-1, 2)) for each in matching_times(take, model))
    for (start, end), (other_start, other_end) in zip(mine, theirs, strict=True):
        kept = max(_GAP_EDGE, (other_end - other_start) / 2)
        if end - start > 2 * kept:
            retiming.stretch[retiming.steps(start + kept, end - kept)] = _SKIPPED
    for extra in take.insertions:
        retiming.stretch[retiming.steps(extra.start, extra.end)] = _SKIPPED


def _pitch_points(
    retiming: Retiming, edges: dict[Seconds, Seconds], take: Assessment, model: Assessment
) -> Iterator[tuple[Seconds, float]]:
    """Times from the start of the piece, with the model's semitones at the same place."""
    melody, (mine, theirs) = melody_of(model), matching_times(take, model)
    voiced = np.isfinite(melody.semitones)
    if not (voiced.any() and len(mine)):
        return
    old = np.array(sorted(edges))
    new = np.interp(mine, old, np.maximum.accumulate([edges[each] for each in old]))
    # Where a hold is drawn out, one step of the take spans much of the tune.
    wanted = np.arange(0, retiming.stretch.sum() * _STEP, _PITCH_EVERY * _STEP)
    source = np.interp(wanted, retiming.new_time(retiming.times), retiming.times)
    at_model = np.interp(wanted, new, theirs)
    semitones = np.interp(at_model, melody.times[voiced], melody.semitones[voiced])
    yield from zip((source - retiming.times[0]).tolist(), semitones.tolist(), strict=True)


def _stretch_points(retiming: Retiming) -> Iterator[tuple[Seconds, float]]:
    stretch = np.concatenate([[1.0], retiming.stretch, [1.0]])
    for step in np.flatnonzero(np.diff(stretch)).tolist():
        yield step * _STEP, float(stretch[step])
        yield step * _STEP + 1e-5, float(stretch[step + 1])


def _levels(speech: Recording, steps: int) -> Floats:
    """Log power of each step."""
    starts = (np.arange(steps) * _STEP * speech.rate).astype(int)
    return np.log(np.add.reduceat(np.square(speech.samples), starts) + 1e-9)
