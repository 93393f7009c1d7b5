"""Finding the speech in a recording, levelling it, and judging whether it can be scored."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.files import resample
from tutor.core.recording import Recording
from tutor.core.units import Decibels, Flags, Floats, Ints, Seconds

RATE = 16_000
FRAME: Seconds = 0.01
HOP = round(RATE * FRAME)

_MARGIN_FRAMES = 24  # Keeps weak sounds, such as f and a final burst, that the detector misses.
_SMOOTHING_FRAMES = 7  # A median this wide ignores key clicks.
_BLIP_FRAMES, _BLIP_GAP_FRAMES = 12, 50  # Shorter than any word, and further than any closure.
_PEAK_FRAMES = 8  # The speaker's peak is a level held this long, so that a knock does not set it.
_NEAR: Decibels = 12.0  # Under the peak. A learner's words reach it, and a voice further off not.
_APART_FRAMES = 25  # Sound that is parted from the words by a longer quiet is not their edge.
_REACH_FRAMES = 40  # The longest that weak sounds at the edge of the words last, as in しました.
_BESIDE_FRAMES = 150  # Beyond those, where another voice is looked for.
_AUDIBLE_VOICE: Decibels = 28.0  # Under the peak. One that is further down does no harm.
_WEAK_EDGE_FRAMES, _FADE_FRAMES = 5, 6  # Kept of what lies under that voice, and then faded out.
_DUCKED: Decibels = -30.0
_SPEECH_LEVEL: Decibels = -20.0
_DITHER_LEVEL: Decibels = -75.0  # Makes digital silence look like any quiet room.
_DIGITAL_SILENCE: Decibels = -100.0
_TREBLE_BANDS = ((2000, 3300), (4300, 7000))  # Hertz.
_SHORTEST_WITH_PAUSE: Seconds = 1.5  # A shorter clip may be all speech, hiding its noise floor.


@dataclass(frozen=True, slots=True, eq=False)
class Speech:
    """The spoken part of a recording at `RATE` and a fixed level, with a margin at each end."""

    samples: Floats
    offset: Seconds
    """Where the samples start in the recording; negative if the margin had to be padded."""
    duration: Seconds
    """Of the whole recording."""
    level: Decibels
    """Of the loud parts as recorded, relative to full scale."""
    contrast: Decibels | None
    """The loud parts over the background, where the recording is long enough to tell."""
    clipped: float
    """The share of the spoken samples that sit at the recording's ceiling."""
    crowded: bool = False
    """Whether another voice went on both before it and after, and so presumably under it."""

    @property
    def frames(self) -> int:
        return len(self.samples) // HOP

    def time_of(self, frame: float) -> Seconds:
        """When a frame starts in the recording."""
        return round(min(max(self.offset + frame * FRAME, 0.0), self.duration), 3)


def frame_levels(samples: Floats, *, hop: int = HOP) -> Floats:
    """Each frame's power in decibels, without hum and rumble."""
    power = _spectra(samples, hop)[:, 2:].sum(axis=1) / (hop**2 * 3 / 16)
    return 10 * np.log10(power + 1e-12)


def treble_loss(speech: Speech) -> Decibels:
    """How far the spectrum falls from inside a telephone's band to above it."""
    undithered = speech.samples - np.resize(_dither(), len(speech.samples))
    power = _spectra(undithered, HOP).mean(axis=0) + 1e-12
    hertz = np.fft.rfftfreq(HOP, 1 / RATE)
    inside, above = (power[(hertz >= low) & (hertz < high)].mean() for low, high in _TREBLE_BANDS)
    return float(10 * np.log10(inside / above))


def quietest(levels: Floats, frames: int) -> int:
    """The middle of the quietest run of so many frames: where to cut speech that is too long."""
    return int(sliding_window_view(levels, frames).mean(axis=1).argmin()) + frames // 2


def smoothed(levels: Floats) -> Floats:
    padded = np.pad(levels, _SMOOTHING_FRAMES // 2, mode="reflect")
    return np.median(sliding_window_view(padded, _SMOOTHING_FRAMES), axis=1)


def spoken_frames(levels: Floats) -> Ints:
    """Those that stand out from the background: at least one, and all where none does."""
    peak = float(levels.max())
    threshold = np.clip(_floor(levels) + 10, peak - 35, peak - 18)
    return np.flatnonzero(_without_blips(levels > threshold))


def audible_level(levels: Floats) -> Decibels:
    """Over which a frame may be a weak sound, such as f or a final burst, and not just the room."""
    return max(_floor(levels) + 12, float(levels.max()) - 40)


def near_frames(levels: Floats) -> Ints:
    """The spoken frames of the voice at the microphone, without quieter ones before and after."""
    spoken = spoken_frames(levels)
    near = np.flatnonzero(levels[spoken] > _peak(levels[spoken]) - _NEAR)
    islands = np.cumsum(np.diff(spoken, prepend=spoken[0]) > _APART_FRAMES)
    joined = (islands >= islands[near[0]]) & (islands <= islands[near[-1]])
    first, last = spoken[near[0]] - _REACH_FRAMES, spoken[near[-1]] + _REACH_FRAMES
    return spoken[joined & (spoken >= first) & (spoken <= last)]


def own_frames(levels: Floats, near: Ints) -> range:
    """All, but where another voice goes on right up to the near one: then those that rise over it.

    That voice would be heard as sounds added to the first and the last word.
    """
    peak = _peak(levels[near])
    loud = near[levels[near] > peak - _NEAR]

    def reach(outwards: Floats, spoken: int) -> int:
        others = outwards[spoken:][:_BESIDE_FRAMES]
        if len(others) < _APART_FRAMES or spoken < _REACH_FRAMES // 2:
            return len(outwards)
        level = np.percentile(others, 85)
        if level < max(peak - _AUDIBLE_VOICE, _floor(levels) + 10):
            return len(outwards)
        return min(int(np.argmax(outwards < level)) + _WEAK_EDGE_FRAMES, len(outwards))

    first, stop = int(loud[0]), int(loud[-1]) + 1
    before = reach(levels[:first][::-1], first - int(near[0]))
    return range(first - before, stop + reach(levels[stop:], int(near[-1]) + 1 - stop))


def find_speech(recording: Recording, *, faint: bool = False) -> Speech:
    """Trim and level, so that neither gain, silence nor other voices around it change a score.

    With `faint`, the quiet speech at either end is kept too.
    """
    samples: Floats = resample(recording, RATE).samples.astype(np.float32)
    samples = np.pad(samples, (0, max(0, _SMOOTHING_FRAMES * HOP - len(samples))))
    levels = smoothed(frame_levels(samples))
    near = near_frames(levels)
    own = range(len(levels)) if faint else own_frames(levels, near)
    active = spoken_frames(levels) if faint else near[(near >= own.start) & (near < own.stop)]
    if len(own) < len(levels):
        samples = samples * _fades(own, len(samples))
    audible = np.count_nonzero(levels > _DIGITAL_SILENCE)
    loud = levels[near][levels[near] > np.percentile(levels[near], 95) - _NEAR]
    level = float(np.percentile(loud, 75))

    first, last = int(active[0]) - _MARGIN_FRAMES, int(active[-1]) + 1 + _MARGIN_FRAMES
    last += (last - first) % 2  # The encoder takes frames in twos.
    kept = samples[max(first, 0) * HOP : last * HOP]
    kept = (kept - kept.mean()) * np.float32(10 ** ((_SPEECH_LEVEL - level) / 20))
    before = max(-first, 0) * HOP
    kept = np.pad(kept, (before, (last - first) * HOP - before - len(kept)))
    return Speech(
        samples=kept + np.resize(_dither(), len(kept)),
        offset=first * FRAME,
        duration=recording.seconds,
        level=level,
        contrast=level - _floor(levels) if audible * FRAME >= _SHORTEST_WITH_PAUSE else None,
        clipped=_clipped_share(recording, len(active) * FRAME),
        crowded=own.start > 0 and own.stop < len(levels),
    )


def without(recording: Recording, speech: Speech) -> Recording | None:
    """The recording with that speech silenced, all but its margins; None if little else is left."""
    start = speech.offset + (_MARGIN_FRAMES - _SMOOTHING_FRAMES) * FRAME
    end = speech.offset + (speech.frames - _MARGIN_FRAMES + _SMOOTHING_FRAMES) * FRAME
    if recording.seconds - (end - start) < _SHORTEST_WITH_PAUSE / 2:
        return None
    samples = recording.samples.copy()
    samples[max(0, round(start * recording.rate)) : round(end * recording.rate)] = 0
    return Recording(samples, recording.rate)


def runs(flags: Flags) -> Ints:
    """The start and the end of each stretch of True, shape (stretches, 2)."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def _fades(own: range, samples: int) -> Floats:
    edges = np.array([own.start - _FADE_FRAMES, own.start, own.stop, own.stop + _FADE_FRAMES]) * HOP
    decibels = np.interp(np.arange(samples), edges, [_DUCKED, 0, 0, _DUCKED])
    return (10 ** (decibels / 20)).astype(np.float32)


def _spectra(samples: Floats, hop: int) -> Floats:
    frames = samples[: len(samples) // hop * hop].reshape(-1, hop)
    spectrum = np.fft.rfft(frames * np.hanning(hop).astype(np.float32))
    return np.square(spectrum.real) + np.square(spectrum.imag)


def _peak(levels: Floats) -> Decibels:
    return np.sort(levels)[-_PEAK_FRAMES:][0]


def _floor(levels: Floats) -> Decibels:
    audible = levels[levels > _DIGITAL_SILENCE]
    return float(np.percentile(audible, 5) if len(audible) else levels.max())


def _without_blips(active: Flags) -> Flags:
    stretches = runs(active)
    gaps = np.concatenate([[np.inf], stretches[1:, 0] - stretches[:-1, 1], [np.inf]])
    kept = active.copy()
    for (start, end), before, after in zip(stretches, gaps, gaps[1:], strict=False):
        if end - start < _BLIP_FRAMES and min(before, after) > _BLIP_GAP_FRAMES:
            kept[start:end] = False
    return kept if kept.any() else active


def _clipped_share(recording: Recording, spoken: Seconds) -> float:
    magnitudes = np.abs(recording.samples)
    at_ceiling = np.count_nonzero(magnitudes > 0.98 * magnitudes.max(initial=0))
    return float(at_ceiling / (spoken * recording.rate))


@cache
def _dither() -> Floats:
    noise = np.random.default_rng(0).standard_normal(RATE, dtype=np.float32)
    return noise * np.float32(10 ** (_DITHER_LEVEL / 20))
