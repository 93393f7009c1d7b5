"""How a talk was delivered: its pitch, its monotone stretches and its pauses inside phrases."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from tutor.core.assessment import Pause, PitchTrack, Stretch, WordResult
from tutor.core.units import Floats, Seconds
from tutor.engine.talk.constants import (
    HESITATION,
    HESITATION_UNPUNCTUATED,
    LONGEST_BREAK,
    MONOTONE_SEMITONES,
    PITCH_STEP,
    VOICE_IN_A_WINDOW,
)
from tutor.engine.talk.judging import SentenceTake
from tutor.engine.talk.layout import ends_sentence
from tutor.engine.talk.merging import Ledger
from tutor.engine.talk.script import Script
from tutor.languages.phrasing import Bond, bond


def pitch_track(takes: Sequence[SentenceTake], seconds: Seconds) -> PitchTrack:
    """In whole hertz, 20 times a second, to keep a stored talk small."""
    hertz = np.zeros(int(seconds / PITCH_STEP) + 1)
    for take in takes:
        if track := take.result.pitch:
            start = take.offset + track.start
            end = start + (len(track.hertz) - 1) * track.step
            points = np.arange(np.ceil(start / PITCH_STEP), end / PITCH_STEP).astype(int)
            points = points[points < len(hertz)]
            nearest = ((points * PITCH_STEP - start) / track.step).round().astype(int)
            hertz[points] = np.maximum(hertz[points], np.array(track.hertz)[nearest])
    return PitchTrack(0.0, PITCH_STEP, tuple(hertz.round().tolist()))


def pitch_ranges(track: PitchTrack) -> Iterator[tuple[Stretch, float]]:
    """Overlapping windows of speech, each with the semitones between its 10th and 90th centiles."""
    hertz = np.array(track.hertz)
    voiced = np.flatnonzero(hertz)
    size = round(VOICE_IN_A_WINDOW / track.step)
    for run in np.split(voiced, np.flatnonzero(np.diff(voiced) * track.step > LONGEST_BREAK) + 1):
        for first in range(0, len(run) - size + 1, size // 8):
            window = run[first : first + size]
            start, end = (track.start + window[[0, -1]] * track.step).round(3).tolist()
            yield Stretch(start, end), _range_of(hertz[window])


def monotone_stretches(track: PitchTrack) -> list[Stretch]:
    found: list[Stretch] = []
    for window, semitones in pitch_ranges(track):
        if semitones < MONOTONE_SEMITONES:
            start = found.pop().start if found and window.start <= found[-1].end else window.start
            found.append(Stretch(start, window.end))
    return found


def hesitations(script: Script, ledger: Ledger, busy: Sequence[Stretch]) -> list[Pause]:
    """Silences between words that belong together. `busy` is speech that is not in the words."""
    starts, ends = np.array([(each.start, each.end) for each in busy]).reshape(-1, 2).T
    found: list[Pause] = []
    for sentence in ledger.sentences:
        punctuated = ends_sentence(script.text[slice(*sentence.span)])
        limits = HESITATION if punctuated else HESITATION_UNPUNCTUATED
        for before, after in pairwise(range(*sentence.words)):
            first, second = ledger.words[before], ledger.words[after]
            if first.end is None or second.start is None:
                continue
            phrases = ledger.phrases[before], ledger.phrases[after]
            shortest = limits.get(_bond(script, first, second, phrases), np.inf)
            if second.start - first.end >= shortest:
                inside = (starts < second.start) & (ends > first.end)
                froms = [first.end, *np.sort(ends[inside]).tolist()]
                tos = [*np.sort(starts[inside]).tolist(), second.start]
                found += (Pause(a, b) for a, b in zip(froms, tos, strict=True) if b - a >= shortest)
    return sorted(found, key=lambda pause: pause.start)


def _bond(script: Script, first: WordResult, second: WordResult, phrases: tuple[int, int]) -> Bond:
    if script.text[first.span[1] : second.span[0]].strip():
        return "none"
    return bond(script.language, first.text, second.text, same_phrase=phrases[0] == phrases[1])


def _range_of(hertz: Floats) -> float:
    low, high = np.percentile(hertz, [10, 90])
    return float(12 * np.log2(high / low))
