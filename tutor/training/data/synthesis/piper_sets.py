"""The corpora that Piper's English voices speak."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from huggingface_hub import hf_hub_download

from tutor.assets.voice import VOICES_REPO
from tutor.core.recording import Recording
from tutor.training.data.synthesis.accents import in_english_phones
from tutor.training.data.synthesis.corpus import SyntheticClip
from tutor.training.data.synthesis.english_texts import EnglishTexts, sometimes_with_added_vowel
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts, japanese_labels
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice

_VOICES = ("ljspeech", "john")


def accented_japanese(texts: JapaneseTexts, random: Random) -> Iterator[SyntheticClip]:
    morae = texts.real_word(random)
    yield SyntheticClip(*_say(in_english_phones(morae, random), random), japanese_labels(morae))


def english_words(texts: EnglishTexts, random: Random) -> Iterator[SyntheticClip]:
    script = sometimes_with_added_vowel(texts.word(random), random)
    yield SyntheticClip(*_say(script.phones[0], random), script.labels())


def _say(phones: Sequence[str], random: Random) -> tuple[Recording, str]:
    name = random.choice(_VOICES)
    speed, noise = random.uniform(0.65, 1.05), random.uniform(0.2, 0.6)
    return _voice(name).say(spell(phones, PIPER) + ".", speed=speed, noise=noise), f"piper-{name}"


@cache
def _voice(name: str) -> PiperVoice:
    model = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    files = (hf_hub_download(VOICES_REPO, file) for file in (model, f"{model}.json"))
    return PiperVoice(*map(Path, files))
