"""That native speakers are not blamed, and that plain errors in their speech are found."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from tutor.assets.voice import install_voice
from tutor.core.assessment import Assessment
from tutor.core.prompt import Word
from tutor.engine import Engine
from tutor.languages import make_prompt, prompt_from_phones
from tutor.languages.english.phones import PHONOLOGY
from tutor.training.evaluation.figures import (
    Figure,
    blamed,
    held_out_clips,
    in_turn,
    median_overall,
    share,
    source,
    units_of,
)
from tutor.voice import speak

NATIVES = ("en-librispeech", "en-an4", "en-words")
_STRETCH_WORDS = 10


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    for name in NATIVES:
        clips = held_out_clips(corpora, name)
        results = [engine.assess(clip.recording(), clip.prompt()) for clip, _ in in_turn(clips)]
        data = source(name, len(results))
        yield share("Phones flagged", data, [u.flagged for r in results for u in units_of(r)])
        yield median_overall(data, results)
        estimates = [getattr(result.scores, "intelligibility", 0) for result in results]
        yield Figure("Mean `intelligibility`", data, len(results), f"{np.mean(estimates):.1f}")
        if name == "en-words":
            yield share("Single words with any flag, or refused", data, [*map(blamed, results)])
        else:
            yield share("Refused", data, [not result.scores for result in results])
        if name == "en-librispeech":
            stretches = [
                blamed(result, slice(start, start + _STRETCH_WORDS))
                for result in results
                for start in range(0, len(result.words) - _STRETCH_WORDS + 1, _STRETCH_WORDS)
            ]
            yield share("Stretches of ten words with any flag", data, stretches)
    yield from _rhymes(engine, corpora)
    yield _added_vowels(engine, corpora)


def _rhymes(engine: Engine, corpora: Path) -> Iterator[Figure]:
    clips = held_out_clips(corpora, "en-rhymes")
    wrongly_blamed, flagged, named = [], [], []
    for clip, _ in in_turn(clips):
        sound, prompt = engine.listen(clip.recording()), clip.prompt()
        wrongly_blamed.append(blamed(engine.judge(sound, prompt), slice(-1, None)))
        for rhyme in clip.row["rhymes"]:
            other = make_prompt(clip.row["text"].removesuffix(clip.row["word"]) + rhyme)
            edits = list(Levenshtein.editops(_labels(other.words[-1]), _labels(prompt.words[-1])))
            if len(edits) != 1 or edits[0].tag == "insert":
                continue  # The text has no one phone that differs.
            said = _labels(prompt.words[-1])[edits[0].dest_pos] if edits[0].tag == "replace" else ""
            expected, result = _labels(other.words[-1]), engine.judge(sound, other)
            units = result.words[-1].units if result.words else ()
            found = [u for u in units if u.flagged and u.label == expected[edits[0].src_pos]]
            flagged.append(bool(found))
            named.append(any(unit.heard == said for unit in found))
    data = source("en-rhymes", len(clips))
    yield share("Right text: any flag in the last word", data, wrongly_blamed)
    yield share("Against a rhyme: the differing phone flagged", data, flagged)
    yield share("Against a rhyme: flagged and `heard` right", data, named)


def _labels(word: Word) -> list[str]:
    return [unit.label for unit in word.pronunciations[0] if unit.label]


def _added_vowels(engine: Engine, corpora: Path) -> Figure:
    install_voice()
    rng, found = random.Random(0), []
    for clip in held_out_clips(corpora, "en-words"):
        prompt = clip.prompt()
        units = [unit for unit in prompt.words[0].pronunciations[0] if unit.label]
        places = [at for at in range(len(units)) if PHONOLOGY.intruders(units, at)]
        if places and len(prompt.words) == 1:
            at = rng.choice(places)
            phones = [
                f"{u.label}{u.stress}" if PHONOLOGY.carries_beat(u) else u.label for u in units
            ]
            phones.insert(at + 1, rng.choice(PHONOLOGY.intruders(units, at)) + "0")
            result = engine.assess(speak(prompt_from_phones([(prompt.text, phones)])), prompt)
            found.append(_noticed(result))
    data = "synthetic: en-words' texts in a voice that training also used"
    return share("A vowel added after a consonant is listed in its word", data, found)


def _noticed(result: Assessment) -> bool:
    return any(insertion.word == 0 for insertion in result.insertions)
