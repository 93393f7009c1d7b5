"""Learning the Japanese voice's pitch and timing from Tokyo speakers. No scorer has a say."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.ndimage import median_filter

from tutor.audio.speech import FRAME
from tutor.core.units import Flags, Floats
from tutor.engine.pipeline import Engine
from tutor.training.data.tokyo import AT_HOME, WORDS, AlignedClip, aligned, tokyo_clips
from tutor.voice import prosody

_RIDGE = 5.0
_ROUNDS = 4
_FAR_TONE, _FAR_LENGTH = 1.5, 0.25  # Semitones and log seconds; a greater miss counts for less.
_SMOOTHED_OVER = 5  # Voiced frames.
_LEAP = 7.0  # Semitones from the pitch around it; further off is a slip of the tracker's.
_HALF_SECOND = 51


def fit_prosody(corpora: Path, models: Path) -> None:
    """The actress is left out: her sentences end in shouts and sobs."""
    engine = Engine("neural")
    words, sentences = (
        [*filter(is_as_taught, aligned(engine, tokyo_clips(corpora, name, "train")))]
        for name in (WORDS, AT_HOME)
    )
    words = [take for take in words if prosody.is_alone(take.prompt)]
    effects = {
        kind: {"tones": _tone_effects(takes), "lengths": _length_effects(takes)}
        for kind, takes in (("word", words), ("sentence", sentences))
    }
    text = json.dumps(effects, ensure_ascii=False)
    (models / "ja" / prosody.FILE).write_text(text + "\n", encoding="utf-8")


def is_as_taught(take: AlignedClip) -> bool:
    """Whether the morae found are those that the voice would say."""
    taught = [unit.label for word in take.prompt.words for unit in word.pronunciations[0]]
    return len(take.slots) == len(taught) and bool(take.pitch.any())


def tones_of(take: AlignedClip) -> tuple[Floats, Flags]:
    """The semitones at each mora's points, and whether the voice is on there."""
    starts, ends = np.array([(slot.start, slot.reach) for slot in take.slots]).T
    fading = np.append(starts[1:] > ends[:-1], True)
    for at in np.flatnonzero(fading):  # Before a pause, a mora's span takes in the dying breath.
        voiced = np.flatnonzero(take.pitch[starts[at] : ends[at]])
        ends[at] = starts[at] + voiced[-1] + 1 if len(voiced) else ends[at]
    frames = starts[:, None] + (ends - starts)[:, None] * np.array(prosody.POINTS)
    voiced = np.flatnonzero(take.pitch)
    tones = median_filter(12 * np.log2(take.pitch[voiced]), _SMOOTHED_OVER, mode="nearest")
    sure = np.zeros(len(take.pitch), bool)
    sure[voiced] = np.abs(tones - median_filter(tones, _HALF_SECOND, mode="reflect")) < _LEAP
    return np.interp(frames, voiced, tones - np.median(tones)), sure[frames.astype(int)]


def log_lengths_of(take: AlignedClip) -> Floats:
    return np.log([(slot.reach - slot.start) * FRAME for slot in take.slots])


def _tone_effects(takes: Sequence[AlignedClip]) -> prosody.Effects:
    """An average moves less than any speaker does, so it is widened halfway to their spread."""
    names, design = _design([clues for take in takes for clues in prosody.tone_clues(take.prompt)])
    tones, voiced = (np.vstack(part) for part in zip(*map(tones_of, takes), strict=True))
    owner = np.repeat(np.arange(len(takes)), [len(take.slots) for take in takes])
    known = voiced & np.array(
        [[not take.prompt.words[s.word].accent_in_doubt] for take in takes for s in take.slots]
    )

    def take_means(values: Floats) -> Floats:
        counts = np.bincount(owner, voiced.sum(axis=1)).clip(1)
        return (np.bincount(owner, (values * voiced).sum(axis=1)) / counts)[owner, None]

    fitted = np.zeros_like(tones)
    for _ in range(_ROUNDS):
        levelled = tones - take_means(tones - fitted)
        weights = known / np.maximum(np.abs(levelled - fitted) / _FAR_TONE, 1)
        effects = _ridge(design, levelled, weights)
        fitted = design @ effects
    real, ours = (np.median(np.abs(each - take_means(each))[known]) for each in (tones, fitted))
    return _named(names, effects * np.sqrt(real / ours))


def _length_effects(takes: Sequence[AlignedClip]) -> prosody.Effects:
    names, design = _design([clue for take in takes for clue in prosody.length_clues(take.prompt)])
    lengths = np.concatenate([log_lengths_of(take) for take in takes])[:, None]
    usual, weights = float(np.median(lengths)), np.ones_like(lengths)
    for _ in range(_ROUNDS):
        effects = _ridge(design, lengths - usual, weights)
        weights = 1 / np.maximum(np.abs(lengths - usual - design @ effects) / _FAR_LENGTH, 1)
    effects[names.index("any")] += usual
    return _named(names, effects)


def _design(morae: Sequence[list[str]]) -> tuple[list[str], Floats]:
    names = sorted({clue for clues in morae for clue in clues})
    column = {name: at for at, name in enumerate(names)}
    design = np.zeros((len(morae), len(names)))
    for row, clues in zip(design, morae, strict=True):
        row[[column[clue] for clue in clues]] = 1
    return names, design


def _ridge(design: Floats, targets: Floats, weights: Floats) -> Floats:
    penalty = _RIDGE * np.eye(design.shape[1])
    return np.column_stack(
        [
            np.linalg.solve((design.T * weight) @ design + penalty, design.T @ (weight * target))
            for target, weight in zip(targets.T, weights.T, strict=True)
        ]
    )


def _named(names: Sequence[str], effects: Floats) -> prosody.Effects:
    return dict(zip(names, effects.round(3).tolist(), strict=True))
