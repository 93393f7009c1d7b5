"""That what was really said is heard: added sounds, wrong sounds' times and names, and natives."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tutor.core.assessment import Assessment
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.engine import Engine
from tutor.languages import make_prompt, prompt_from_phones
from tutor.languages.english.phones import VOWELS
from tutor.training.data.corpora import Clip
from tutor.training.data.synthesis.accents import in_katakana
from tutor.training.evaluation.figures import Figure, blamed, held_out_clips, share, source
from tutor.voice import speak

_KATAKANA_SENTENCES, _KATAKANA_WORDS = 60, range(4, 9)


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    yield _katakana(engine, held_out_clips(corpora, "en-speechocean762"))
    for name, what in (
        ("en-commonvoice", "English sentences"),
        ("en-commands", "English words"),
        ("ja-commonvoice-b", "Japanese sentences"),
        ("ja-commonvoice", "Japanese sentences"),
    ):
        clips = [clip for clip in held_out_clips(corpora, name) if clip.row.get("native", True)]
        results = [engine.assess(clip.recording(), clip.prompt()) for clip in clips]
        data = source(name, len(clips))
        yield share(f"Natives at home, flagged or refused: {what}", data, [*map(blamed, results)])
        if name == "en-commonvoice":
            yield share(
                "Natives' sentences with an added vowel", data, [*map(_adds_vowel, results)]
            )
    for name in ("en-words", "en-commands"):
        yield from _lacking_a_consonant(engine, held_out_clips(corpora, name), name)


def _adds_vowel(result: Assessment) -> bool:
    return any(each.word is not None and each.heard in VOWELS for each in result.insertions)


def _phones(prompt: Prompt) -> list[list[str]]:
    return [word.reading.split() for word in prompt.words]


def _katakana(engine: Engine, clips: Sequence[Clip]) -> Figure:
    texts = sorted({c.row["text"] for c in clips if len(c.row["text"].split()) in _KATAKANA_WORDS})
    found = []
    for text in random.Random(0).sample(texts, _KATAKANA_SENTENCES):
        prompt = make_prompt(text)
        with suppress(KeyError, InputError):  # Japanese has no mora for some pairs of sounds.
            kana = "".join(mora for phones in _phones(prompt) for mora in in_katakana(phones))
            said = speak(make_prompt(kana, reading=kana))
            found.append(_adds_vowel(engine.assess(said, prompt)))
    data = "synthetic: the Japanese reference voice, unused in training"
    return share("English in katakana: sentences with an added vowel named", data, found)


def _lacking_a_consonant(engine: Engine, clips: Sequence[Clip], name: str) -> Iterator[Figure]:
    noticed, named = defaultdict(list), []
    for clip in clips:
        sound, phones = engine.listen(clip.recording()), _phones(clip.prompt())[0]
        for at, phone in enumerate(phones):
            if not phone[-1].isdigit() and len(clip.row["text"].split()) == 1:
                shorter = prompt_from_phones([(clip.row["text"], phones[:at] + phones[at + 1 :])])
                result = engine.judge(sound, shorter)
                place = "first" if at == 0 else "last" if at + 1 == len(phones) else "inner"
                noticed[place].append(bool(result.insertions) or blamed(result))
                named.append(any(phone in each.heard.split() for each in result.insertions))
    data = source(name, len(clips))
    for place, outcomes in sorted(noticed.items()):
        yield share(f"The text lacks the word's {place} consonant: noticed", data, outcomes)
    yield share("The text lacks any one consonant: it is named", data, named)
