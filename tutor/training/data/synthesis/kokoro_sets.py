"""The corpora that Kokoro's voices speak."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tutor.training.data.synthesis.accents import (
    FOREIGN_SOUNDS,
    in_english_phones,
    in_foreign_symbols,
    in_katakana,
)
from tutor.training.data.synthesis.corpus import SyntheticClip
from tutor.training.data.synthesis.english_texts import EnglishTexts, sometimes_with_added_vowel
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts, japanese_labels
from tutor.training.data.synthesis.kokoro import Blend, Kokoro
from tutor.training.data.synthesis.spelling import AMERICAN, BRITISH, japanese_symbols
from tutor.voice.ipa import spell

_JAPANESE_CARRIER = "kʲoː βa totemo iː teŋkʲi deɕita."
_ENGLISH_CARRIER = "ðə nˈɛkst wˈɜɹd ɑn ðə lˈɪst ɪz ɹˈɛdi nˈW."
_JAPANESE_VOICES = "j"
_ENGLISH_SPELLINGS = {"a": AMERICAN, "b": BRITISH}
_WHISPERER = "af_nicole"


def japanese(kokoro: Kokoro, texts: JapaneseTexts, random: Random) -> Iterator[SyntheticClip]:
    morae = texts.word(random) if random.random() < 0.85 else texts.phrase(random)
    blend, speed = _japanese_blend(kokoro, random), random.uniform(0.8, 1.2)
    labels = japanese_labels(morae)
    yield from _clip(kokoro, japanese_symbols(morae), blend, _JAPANESE_CARRIER, speed, labels)


def english(kokoro: Kokoro, texts: EnglishTexts, random: Random) -> Iterator[SyntheticClip]:
    script = texts.word(random) if random.random() < 0.9 else texts.sentence(random)
    script = sometimes_with_added_vowel(script, random)
    voice = _any_voice(kokoro, random, *_ENGLISH_SPELLINGS)
    symbols = " ".join(spell(phones, _ENGLISH_SPELLINGS[voice[0]]) for phones in script.phones)
    speed = random.uniform(0.8, 1.1)
    yield from _clip(kokoro, symbols, {voice: 1}, _ENGLISH_CARRIER, speed, script.labels())


def katakana_english(
    kokoro: Kokoro, texts: EnglishTexts, random: Random
) -> Iterator[SyntheticClip]:
    script = texts.sentence(random)
    symbols = " ".join(japanese_symbols(in_katakana(phones)) for phones in script.phones)
    blend, speed = _japanese_blend(kokoro, random), random.uniform(1.0, 1.25)
    yield from _clip(kokoro, symbols, blend, _JAPANESE_CARRIER, speed, script.labels())


def accented_japanese(
    kokoro: Kokoro, texts: JapaneseTexts, random: Random
) -> Iterator[SyntheticClip]:
    morae = texts.real_word(random)
    voice = _any_voice(kokoro, random, "a", *FOREIGN_SOUNDS)
    if voice[0] in FOREIGN_SOUNDS:
        symbols = in_foreign_symbols(morae, voice[0], random)
    else:
        symbols = spell(in_english_phones(morae, random), AMERICAN)
    speed = random.uniform(0.75, 1.0)
    yield from _clip(kokoro, symbols, {voice: 1}, _ENGLISH_CARRIER, speed, japanese_labels(morae))


def _any_voice(kokoro: Kokoro, random: Random, *prefixes: str) -> str:
    return random.choice([voice for voice in kokoro.voices(*prefixes) if voice != _WHISPERER])


def _japanese_blend(kokoro: Kokoro, random: Random) -> Blend:
    """A Japanese voice, often with a smaller share of another; only one of the five is a man's."""
    main = _any_voice(kokoro, random, random.choice(("jf", "jf", "jm")))
    other = _any_voice(kokoro, random, random.choice((_JAPANESE_VOICES, "")))
    if other == main or random.random() < 0.2:
        return {main: 1}
    share = round(random.uniform(0.15, 0.5 if other.startswith(_JAPANESE_VOICES) else 0.35), 2)
    return {main: 1 - share, other: share}


def _clip(
    kokoro: Kokoro, symbols: str, blend: Blend, carrier: str, speed: float, labels: dict[str, Any]
) -> Iterator[SyntheticClip]:
    if recording := kokoro.say(f"{symbols}.", blend, carrier=carrier, speed=speed):
        yield SyntheticClip(recording, "+".join(blend), labels)
