"""Japanese pitch accent as it is heard in sentences, and in words that differ in it alone.

No recorded sentence has accents labelled by a person, so the taught accent stands in for the label.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np

from tutor.core.assessment import WELL_SAID, Assessment
from tutor.core.paths import MODELS
from tutor.core.prompt import Prompt, Word
from tutor.engine import Engine
from tutor.engine.checks import accent
from tutor.engine.networks import Network
from tutor.engine.pipeline import Sound
from tutor.languages import make_prompt
from tutor.languages.japanese.lexicon import homophones
from tutor.languages.japanese.morae import PHONOLOGY
from tutor.training.data.read_texts import TEST_FOLD, read_jsut
from tutor.training.data.tokyo import (
    ACTRESS,
    AT_HOME,
    OTHER_WORDS,
    WORDS,
    listed_prompt,
    tokyo_clips,
)
from tutor.training.evaluation.figures import Figure, in_turn, share, source
from tutor.voice import speak

_SENTENCES = {
    (ACTRESS,): "ja-jvnv, held-out sentences of a voice in training",
    (AT_HOME, "ja-commonvoice"): "ja-commonvoice and -b `test`, natives at home",
}
_SYNTHETIC_SENTENCES = 40

Phrase = list[int]
"""The places of its words in the prompt."""


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    for names, data in _SENTENCES.items():
        clips = [clip for name in names for clip in tokyo_clips(corpora, name, "test")]
        said = [(engine.listen(c.recording()), c.plain_prompt()) for c, _ in in_turn(clips)]
        yield from _natives(engine, said, data)
        yield _without_the_text(engine, said, data)
        changed = [(sound, *_with_another_fall(p, Random(p.text))) for sound, p in said]
        yield from _wrong(engine, changed, "Another accent expected", data)
    yield from _synthetic(engine, corpora)
    for name in (OTHER_WORDS, WORDS):
        yield from _homophones(engine, corpora, name)


def _natives(engine: Engine, said: Sequence[tuple[Sound, Prompt]], data: str) -> Iterator[Figure]:
    results = [(engine.judge(sound, prompt), prompt) for sound, prompt in said]
    phrases = [
        (_heard_as_taught(result, prompt, phrase), _is_certain(prompt, phrase))
        for result, prompt in results
        for phrase in _phrases(prompt)
    ]
    scores = [_score(result) for result, _ in results]
    given = [score for score in scores if score is not None]
    checks = {
        "Phrases heard with the taught fall": [heard for heard, _ in phrases],
        "Certain phrases heard with it": [heard for heard, certain in phrases if certain],
        "Sentences with an accent score": [score is not None for score in scores],
        f"Accent scores under {WELL_SAID:.0f}": [score < WELL_SAID for score in given],
        "Words flagged for accent": [flag for result, _ in results for flag in _flags(result)],
        "Sentences with such a word": [any(_flags(result)) for result, _ in results],
    }
    return (share(check, data, outcomes) for check, outcomes in checks.items())


def _without_the_text(engine: Engine, said: Sequence[tuple[Sound, Prompt]], data: str) -> Figure:
    networks = [Network(MODELS / "ja" / name) for name in (accent.FILE, "prominence.onnx")]
    agreed = []
    for sound, prompt in said:
        attempt = engine.attempt(sound, prompt)
        for group in accent.find_falls(attempt, *networks) if attempt.alignment.slots else ():
            slots = attempt.alignment.slots[group.slots.start : group.slots.stop]
            if accent.is_certain(slots, prompt.words):
                agreed.append(
                    group.probabilities.argmax() == accent.taught_fall(slots, prompt.words)
                )
    return share("Certain phrases heard with it by the network alone", data, agreed)


def _wrong(
    engine: Engine, cases: Sequence[tuple[Sound, Prompt, Phrase]], kind: str, data: str
) -> Iterator[Figure]:
    """In each, one phrase was said with a fall that its prompt does not allow."""
    judged = [(engine.judge(sound, p), p, phrase) for sound, p, phrase in cases if phrase]
    flagged = [any(_flags(result)[at[0] : at[-1] + 1]) for result, _, at in judged]
    yield share(f"{kind}: flagged", data, flagged)
    yield share(f"{kind}: heard as right", data, [_heard_as_taught(*each) for each in judged])
    scores = [score for result, _, _ in judged if (score := _score(result)) is not None]
    yield Figure(f"{kind}: median accent score", data, len(scores), f"{np.median(scores):.0f}")


def _synthetic(engine: Engine, corpora: Path) -> Iterator[Figure]:
    texts = [each.text for each in read_jsut(corpora) if each.fold == TEST_FOLD]
    cases = []
    for text in texts[:_SYNTHETIC_SENTENCES]:
        prompt = make_prompt(text, language="ja")
        wrong, phrase = _with_another_fall(prompt, Random(text))
        cases.append((engine.listen(speak(wrong)), prompt, phrase))
    yield from _wrong(engine, cases, "Another accent said", "synthetic: JSUT's held-out texts")


def _homophones(engine: Engine, corpora: Path, name: str) -> Iterator[Figure]:
    """Recorded words for which the lexicon has a word of the same sounds and another accent."""
    clips, outcomes = tokyo_clips(corpora, name, "test"), defaultdict(list)
    for clip, _ in in_turn(clips):
        prompt = listed_prompt(clip)
        word, phrase = prompt.words[0], [0]
        morae = len(word.pronunciations[0])
        own = {fall % morae for fall in word.accents}
        rivals = (each.accents for each in homophones(clip.row["reading"]))
        rival = next((each for each in rivals if own.isdisjoint(f % morae for f in each)), None)
        if rival and len(prompt.words) == 1:
            sound = engine.listen(clip.recording())
            for check, accents in (
                ("heard right, against its own text", word.accents),
                ("heard right, where either word would pass", (*rival, *word.accents)),
            ):
                result = engine.judge(sound, _with_accents(prompt, phrase, [accents]))
                outcomes[check].append(any(heard in own for heard in _heard(result)))
            result = engine.judge(sound, _with_accents(prompt, phrase, [rival]))
            outcomes["flagged, against the other word"].append(any(_flags(result)))
    for check, found in outcomes.items():
        yield share(f"A word with a homophone: {check}", source(name, len(clips)), found)


def _with_another_fall(prompt: Prompt, random: Random) -> tuple[Prompt, Phrase]:
    """One certain phrase gets an accent that it may not have. The phrase is empty if none can."""
    options = [(at, list(_other_falls(prompt, at))) for at in _phrases(prompt)]
    options = [(at, falls) for at, falls in options if falls and _is_certain(prompt, at)]
    if not options:
        return prompt, []
    phrase, falls = random.choice(options)
    return _with_accents(prompt, phrase, [(fall,) for fall in random.choice(falls)]), phrase


def _other_falls(prompt: Prompt, phrase: Phrase) -> Iterator[list[int]]:
    """Each gives every word of the phrase its accent."""
    words = [prompt.words[at] for at in phrase]
    morae = [(word, unit) for word in words for unit in word.pronunciations[0]]
    for word, unit in morae[:-1]:
        if unit.label not in PHONOLOGY.timed_labels and unit.beat + 1 not in word.accents:
            yield [unit.beat + 1 if each is word else 0 for each in words]
    if (
        not all(0 in word.accents for word in words)
        and morae[-1][1].beat + 1 not in words[-1].accents
    ):
        yield [0] * len(words)


def _with_accents(prompt: Prompt, phrase: Phrase, accents: Sequence[tuple[int, ...]]) -> Prompt:
    words = list(prompt.words)
    for at, own in zip(phrase, accents, strict=True):
        words[at] = replace(words[at], accents=own, accents_certain=True)
    return replace(prompt, words=tuple(words))


def _phrases(prompt: Prompt) -> list[Phrase]:
    runs = groupby(range(len(prompt.words)), lambda at: prompt.words[at].phrase)
    return [list(run) for _, run in runs]


def _is_certain(prompt: Prompt, phrase: Phrase) -> bool:
    return all(prompt.words[at].accents_certain for at in phrase)


def _heard_as_taught(result: Assessment, prompt: Prompt, phrase: Phrase) -> bool:
    """Not where it was unclear, or the take was refused."""
    taught = [_taught(prompt.words[at], closes=at == phrase[-1]) for at in phrase]
    return _heard(result)[phrase[0] : phrase[-1] + 1] == taught


def _taught(word: Word, *, closes: bool) -> int:
    fall = word.accents[0] if word.accents else 0
    return 0 if closes and fall == len(word.pronunciations[0]) else fall


def _heard(result: Assessment) -> list[int | None]:
    return [word.accent.heard if word.accent else None for word in result.words]


def _flags(result: Assessment) -> list[bool]:
    return [bool(word.accent and word.accent.flagged) for word in result.words]


def _score(result: Assessment) -> float | None:
    return result.scores.accent if result.scores else None
