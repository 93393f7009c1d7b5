"""That a lone sound passes for itself and for no other. Sounds cut from words are a stand-in."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutor.core.assessment import Assessment
from tutor.engine.checks.lone_sounds import OTHER_SPEECH
from tutor.engine.pipeline import Engine
from tutor.languages import prompt_from_phones
from tutor.languages.english.phones import PHONOLOGY, VOWELS
from tutor.training.evaluation.figures import Figure, held_out_clips, share
from tutor.training.fit.lone_sounds import cut_sounds
from tutor.voice import speak, voices_of

_SOURCES = {"en-words": 1, "en-rhymes": 4, "en-commands": 3}
_MOST_OF_A_KIND = 3
_RIGHT = "A right lone sound passes"


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    prompts = {
        phone: prompt_from_phones([(f"/{phone}/", [phone + "1" * (phone in VOWELS)])])
        for phone in PHONOLOGY.sounds
    }
    random, outcomes = np.random.default_rng(0), defaultdict(list)
    for name, step in _SOURCES.items():
        for cut in cut_sounds(engine, held_out_clips(corpora, name)[::step], _MOST_OF_A_KIND):
            sound = engine.listen(cut.recording)
            for check, phone in _asked_for(cut.label, cut.form, random):
                outcomes[check].append(_passes(engine.judge(sound, prompts[phone])))
    data = f"Cut from words of {', '.join(_SOURCES)} `test`"
    yield from (share(check, data, outcomes[check]) for check in sorted(outcomes))
    for voice in voices_of(PHONOLOGY.code):
        passed = [
            _passes(engine.assess(speak(each, voice=voice), each)) for each in prompts.values()
        ]
        yield share(_RIGHT, f"Our {voice}, synthetic", passed)


def _asked_for(label: str, form: str, random: np.random.Generator) -> Iterator[tuple[str, str]]:
    other = random.choice([phone for phone in PHONOLOGY.sounds if phone != label])
    if label == OTHER_SPEECH:
        yield "A word passes for a lone sound", other
        return
    yield f"{_RIGHT}: {form}", label
    yield "It passes for a sound taken at random", other
    for contrast in PHONOLOGY.contrasts(PHONOLOGY.pronounce([label])):
        yield "It passes for the other of a confusable pair", contrast.rival


def _passes(result: Assessment) -> bool:
    return bool(result.scores and not result.words[0].error)
