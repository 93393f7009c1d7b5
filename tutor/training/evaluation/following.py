"""How soon each word lights up, in recordings that are fed to the follower as a microphone would.

The words' times are the engine's own alignment of each clip. docs/talk-scoring.md has the method.
"""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.core.following import CONTEXT, STEP
from tutor.core.prompt import Word
from tutor.core.recording import Recording
from tutor.core.units import Floats, Seconds
from tutor.engine import Engine, load_engine
from tutor.engine.following import Follower
from tutor.training.data.corpora import LEARNERS, Clip, by_speaker
from tutor.training.evaluation.figures import Figure, held_out_clips, share, source
from tutor.training.evaluation.joining import joined

_SOON: Seconds = 0.3
_TALKS, _CLIPS = 8, 4


class TimedReading(NamedTuple):
    recording: Recording
    language: str
    lines: list[tuple[Word, ...]]
    times: Floats
    """Each word's start and end, or NaN where it was not said."""


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    classic = load_engine("classic")
    for name in (LEARNERS, "en-commonvoice", "ja-commonvoice"):
        clips = [clip for own in by_speaker(held_out_clips(corpora, name)) for clip in own]
        firsts = np.linspace(0, len(clips) - _CLIPS, _TALKS).astype(int)
        talks = [[timed(engine, clip) for clip in clips[at : at + _CLIPS]] for at in firsts]
        data = source(name, _TALKS * _CLIPS)
        takes = [take for talk in talks for take in talk]
        yield from figures_of(classic, "Takes", data, takes)
        rehearsals = [
            with_a_skip(talk, [take for other in talks if other is not talk for take in other])
            for talk in talks
        ]
        yield from figures_of(classic, "Talks with a skip", data, rehearsals)


def figures_of(
    classic: Engine, kind: str, data: str, readings: Sequence[TimedReading]
) -> Iterator[Figure]:
    classic.warm_up(readings[0].language)
    began = time.process_time()
    lit = np.concatenate([_lit_at(classic, reading) for reading in readings])
    load = (time.process_time() - began) / sum(each.recording.seconds for each in readings)
    starts, ends = np.concatenate([reading.times for reading in readings]).T
    lit, starts, ends = (each[np.isfinite(ends)] for each in (lit, starts, ends))
    early = lit < starts
    timely = ~early & (lit <= ends + _SOON)
    yield share(f"{kind}: lit between its start and 300 ms after its end", data, timely.tolist())
    yield share(f"{kind}: lit before its start", data, early.tolist())
    for name, centile in (("median", 50), ("90th centile", 90)):
        delay = f"{1000 * np.percentile(lit - ends, centile, method='higher'):.0f} ms"
        yield Figure(f"{kind}: delay after the word's end, {name}", data, len(lit), delay)
    yield Figure(f"{kind}: share of one core", data, len(readings), f"{load:.1%}")


def timed(engine: Engine, clip: Clip) -> TimedReading:
    recording, prompt = clip.recording(), clip.plain_prompt()
    words = engine.assess(recording, prompt).words
    times = [(word.start, word.end) for word in words] or [(None, None)] * len(prompt.words)
    return TimedReading(recording, prompt.language, [prompt.words], np.array(times, float))


def with_a_skip(takes: Sequence[TimedReading], rest: Sequence[TimedReading]) -> TimedReading:
    """The takes joined, with the second left unsaid. The script goes on with the `rest`."""
    recording, places = joined([take.recording for take in (takes[0], *takes[2:])])
    offsets = [places[0].start, np.nan, *(place.start for place in places[1:])]
    times = [take.times + offset for take, offset in zip(takes, offsets, strict=True)]
    times += (take.times + np.nan for take in rest)
    lines = [line for take in (*takes, *rest) for line in take.lines]
    return TimedReading(recording, takes[0].language, lines, np.concatenate(times))


def _lit_at(classic: Engine, reading: TimedReading) -> Floats:
    """When each word lit up for the last time, with the time that the follower took; or never."""
    follower = Follower(classic, reading.language, reading.lines)
    lit = np.full(len(reading.times), np.inf)
    for now in np.arange(STEP, reading.recording.seconds + STEP, STEP):
        now = min(now, reading.recording.seconds)
        began = time.process_time()
        said = follower.hear(reading.recording.between(max(now - CONTEXT, 0), now), now)
        lit[:said] = np.minimum(lit[:said], now + time.process_time() - began)
        lit[said:] = np.inf
    return lit
