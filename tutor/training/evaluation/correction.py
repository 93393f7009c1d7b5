"""Whether a real Japanese word, once corrected, is heard with the target's accent and lengths."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from tutor import voice
from tutor.core.assessment import Assessment
from tutor.core.prompt import Correction, Prompt
from tutor.core.recording import Recording
from tutor.engine import Engine
from tutor.languages import make_prompt
from tutor.languages.japanese.morae import DOUBLE, LONG, PHONOLOGY
from tutor.training.data.corpora import Clip
from tutor.training.evaluation.figures import Figure, held_out_clips, share, source, units_of
from tutor.training.evaluation.japanese_edits import edits, morae_of
from tutor.voice.correction import corrected

_CORPORA = ("ja-kanjialive", "ja-tofugu")
_MOST_CLIPS = 150
_KEPT_OF_A_HOLD = 0.15
_ACCENT = "Corrected to another accent: heard with that accent"


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    for name in _CORPORA:
        clips = held_out_clips(corpora, name)
        clips = clips[:: -(-len(clips) // _MOST_CLIPS)]
        for check, outcomes in sorted(outcomes_of(engine, clips).items()):
            yield share(check, source(name, len(clips)), outcomes)


def outcomes_of(engine: Engine, clips: Sequence[Clip]) -> dict[str, list[bool]]:
    """A take that cannot be corrected counts as a failure."""
    outcomes, rng = defaultdict(list), random.Random(0)
    for clip in clips:
        recording, prompt = clip.recording(), clip.plain_prompt()
        if len(prompt.words) > 1:
            continue
        if others := _other_accents(clip, prompt):
            accent = rng.choice(others)
            correction = Correction(prompt.words[0].span, clip.row["reading"], (accent,))
            asked = make_prompt(prompt.text, language="ja", corrections=[correction])
            words = _after_correction(engine, recording, asked)[1].words
            heard = words[0].accent.heard if words and words[0].accent else None
            outcomes[_ACCENT].append(heard == accent)
        for kind, said, asked in _without_a_hold(engine, recording, prompt, rng):
            before, after = _after_correction(engine, said, asked)
            outcomes[f"{kind}: passes before correction"].append(_passes(before))
            outcomes[f"{kind}: passes after correction"].append(_passes(after))
    return outcomes


def _other_accents(clip: Clip, prompt: Prompt) -> list[int]:
    """A fall after the last mora sounds like none in a word alone, and holds carry no accent."""
    morae = morae_of(prompt)
    own = {0 if each == len(morae) else each for each in clip.row.get("accents", ())}
    falls = [n for n, mora in enumerate(morae[:-1], 1) if mora not in PHONOLOGY.timed_labels]
    return [each for each in (0, *falls) if own and each not in own and len(morae) > 1]


def _without_a_hold(
    engine: Engine, recording: Recording, prompt: Prompt, rng: random.Random
) -> Iterator[tuple[str, Recording, Prompt]]:
    """The hold cut from the sound, and one added to the text."""
    result = engine.assess(recording, prompt)
    holds = [unit for unit in units_of(result) if unit.label in (LONG, DOUBLE)]
    if holds and _passes(result):
        hold = rng.choice(holds)
        assert hold.start is not None and hold.end is not None
        cut = hold.start + (hold.end - hold.start) * _KEPT_OF_A_HOLD
        # A vowel keeps its own end, and a closure its release.
        shift = (hold.end - hold.start) * _KEPT_OF_A_HOLD if hold.label == LONG else 0
        parts = recording.between(0, cut - shift), recording.between(hold.end - shift, 1e3)
        said = Recording(np.concatenate([part.samples for part in parts]), recording.rate)
        yield "A ー or ッ cut from the sound", said, prompt
    if added := [edit for edit in edits(prompt, rng) if edit.kind.endswith("added to the text")]:
        yield "A ー or ッ added to the text", recording, rng.choice(added).prompt


def _after_correction(
    engine: Engine, recording: Recording, prompt: Prompt
) -> tuple[Assessment, Assessment]:
    before = engine.assess(recording, prompt)
    if not before.scores:
        return before, before
    model = engine.assess(voice.speak(prompt), prompt)
    return before, engine.assess(corrected(recording, before, model), prompt)


def _passes(result: Assessment) -> bool:
    return bool(result.scores) and not any(word.error for word in result.words)
