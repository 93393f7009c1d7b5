"""The corpora that Piper's English voices speak."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from tutor.assets.download import HubFile
from tutor.assets.voice import FILES
from tutor.core.recording import Recording
from tutor.training.data.synthesis.accents import in_english_phones
from tutor.training.data.synthesis.corpus import SyntheticClip
from tutor.training.data.synthesis.downloads import from_hub
from tutor.training.data.synthesis.english_texts import EnglishTexts, sometimes_with_added_vowel
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts, japanese_labels
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice

Voices = dict[str, PiperVoice]


def voices(downloads: Path) -> Voices:
    def load(files: list[HubFile]) -> PiperVoice:
        return PiperVoice(*(from_hub(file, downloads) for file in files))

    return {"ljspeech": load(FILES["woman"]), "john": load(FILES["man"])}


def accented_japanese(
    voices: Voices, texts: JapaneseTexts, random: Random
) -> Iterator[SyntheticClip]:
    morae = texts.real_word(random)
    yield SyntheticClip(
        *_say(voices, in_english_phones(morae, random), random), japanese_labels(morae)
    )


def english_words(voices: Voices, texts: EnglishTexts, random: Random) -> Iterator[SyntheticClip]:
    script = sometimes_with_added_vowel(texts.word(random), random)
    yield SyntheticClip(*_say(voices, script.phones[0], random), script.labels())


def _say(voices: Voices, phones: Sequence[str], random: Random) -> tuple[Recording, str]:
    name = random.choice(list(voices))
    speed, noise = random.uniform(0.65, 1.05), random.uniform(0.2, 0.6)
    return voices[name].say(spell(phones, PIPER) + ".", speed=speed, noise=noise), f"piper-{name}"
