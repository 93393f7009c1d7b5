"""The corpora that Piper's English voices speak."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from tutor.assets.download import HubFile
from tutor.assets.voice import VOICES_REPO, VOICES_REVISION
from tutor.core.recording import Recording
from tutor.training.data.synthesis.accents import in_english_phones
from tutor.training.data.synthesis.corpus import SyntheticClip
from tutor.training.data.synthesis.downloads import from_hub
from tutor.training.data.synthesis.english_texts import EnglishTexts, sometimes_with_added_vowel
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts, japanese_labels
from tutor.voice.ipa import PIPER, spell
from tutor.voice.piper import PiperVoice

Voices = dict[str, PiperVoice]

_PINS = {
    "ljspeech": (
        (63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        (4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
    ),
    "john": (
        (63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        (4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
}
"""The size and digest of each voice's model, and of its settings."""


def voices(downloads: Path) -> Voices:
    def load(name: str) -> PiperVoice:
        model = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
        pinned = zip((model, f"{model}.json"), _PINS[name], strict=True)
        files = (HubFile(VOICES_REPO, VOICES_REVISION, path, *pin) for path, pin in pinned)
        return PiperVoice(*(from_hub(file, downloads) for file in files))

    return {name: load(name) for name in _PINS}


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
