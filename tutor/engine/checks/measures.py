"""The measures of the two papers. Letters are the English paper's, numbers the Japanese one's."""

import numpy as np
from rapidfuzz.distance import Levenshtein

from tutor.audio.speech import FRAME
from tutor.core.units import Floats, Ints
from tutor.engine.acoustic.frames import CEPSTRA
from tutor.engine.attempt import Attempt
from tutor.engine.checks.lengths import beat_spans
from tutor.engine.constants import PAIR_STEPS
from tutor.engine.search.alignment import recognise

Measures = dict[str, float]


def measure(attempt: Attempt, pair_probabilities: Floats) -> Measures:
    return {
        **likelihoods(attempt),
        **recognition_rates(attempt),
        "rate_of_speech": rate_of_speech(attempt),
        "mora_length_sd": mora_length_sd(attempt),
        "power_sd": power_sd(attempt),
        "pitch_sd": pitch_sd(attempt),
        **spectrum_change(attempt),
        "pair_score": pair_score(pair_probabilities),
    }


def likelihoods(attempt: Attempt) -> Measures:
    """LL_native, LL_non-native (a), LL_best (b), LR (c), LR′ (d) and LR_adap (e)."""
    hearing, states = attempt.hearing, attempt.alignment.states
    native = _per_frame(attempt, hearing.native, states)
    non_native = _per_frame(attempt, hearing.adapted, states)
    best = _per_frame(attempt, hearing.native, attempt.recognised.states)
    freely_adapted = recognise(hearing.adapted, attempt.inventory, attempt.model.costs)
    return {
        "ll_native": native,
        "ll_non_native": non_native,
        "ll_best": best,
        "lr": native - non_native,
        "lr_posterior": native - best,
        "lr_adapted": best - _per_frame(attempt, hearing.adapted, freely_adapted.states),
    }


def lr_mother(attempt: Attempt, mother_scores: Floats, mother_states: Ints) -> float:
    """LR_mother (e): LL_best less the same under the mother tongue's HMMs."""
    best = _per_frame(attempt, attempt.hearing.native, attempt.recognised.states)
    return best - _per_frame(attempt, mother_scores, mother_states)


def recognition_rates(attempt: Attempt) -> Measures:
    """Sub., Ins., Del., Cor. and Acc. (f; 4.5), against the variant of the prompt that was said."""
    alignment, label = attempt.alignment, attempt.phonology.label
    expected: list[str] = []
    for index, word in enumerate(attempt.prompt.words):
        said = [alignment.slots[slot].sound for slot in alignment.words.get(index, ())]
        expected += map(label, said or [unit.sounds[0] for unit in word.pronunciations[0]])
    edits = Levenshtein.editops(expected, attempt.heard_between(0, len(alignment.states)))
    substituted, inserted, deleted = (
        sum(edit.tag == tag for edit in edits) / len(expected)
        for tag in ("replace", "insert", "delete")
    )
    return {
        "substitution_rate": substituted,
        "insertion_rate": inserted,
        "deletion_rate": deleted,
        "correct_rate": 1 - substituted - deleted,
        "accuracy_rate": 1 - substituted - deleted - inserted,
    }


def rate_of_speech(attempt: Attempt) -> float:
    """ROS (i; 4.6): units a second, without silences."""
    return len(attempt.alignment.slots) / (int(attempt.spoken.sum()) * FRAME)


def mora_length_sd(attempt: Attempt) -> float:
    """Mora (4.7), in seconds; of syllables in English."""
    return float(np.std([beat.frames for beat in beat_spans(attempt.alignment)]) * FRAME)


def power_sd(attempt: Attempt) -> float:
    """Power (h; 4.8), in decibels."""
    return float(attempt.hearing.frames.levels[attempt.spoken].std())


def pitch_sd(attempt: Attempt) -> float:
    """Pitch (h; 4.8), in semitones, so that high and low voices compare."""
    voiced = attempt.pitch[attempt.pitch > 0]
    return float(12 * np.log2(voiced).std()) if len(voiced) else 0.0


def spectrum_change(attempt: Attempt) -> Measures:
    """Spectrum changing rate (k): the Euclidean distance between adjacent frames' MFCCs."""
    steps = np.diff(attempt.hearing.frames.cepstra[:, 1:CEPSTRA], axis=0)
    distances = np.linalg.norm(steps, axis=1)[attempt.spoken[1:]]
    return {
        "spectrum_change_mean": float(distances.mean()),
        "spectrum_change_sd": float(distances.std()),
        "spectrum_change_variance": float(distances.var()),
    }


def pair_score(probabilities: Floats) -> float:
    """Phoneme-pair score (l): the share of checks passed, in steps from 1 to 4."""
    passed = np.mean(probabilities >= 0.5) if len(probabilities) else 1.0
    return 1.0 + sum(bool(passed >= step) for step in PAIR_STEPS)


def _per_frame(attempt: Attempt, scores: Floats, states: Ints) -> float:
    frames = np.flatnonzero(attempt.spoken)
    return float(scores[frames, states[frames]].mean())
