"""Synthetic training speech: more voices, planted errors and foreign accents."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.training.data.synthesis import kokoro_sets, piper_sets
from tutor.training.data.synthesis.corpus import write_corpus
from tutor.training.data.synthesis.english_texts import EnglishTexts
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts
from tutor.training.data.synthesis.kokoro import Kokoro
from tutor.training.stages.workshop import Workshop

_SETS: dict[str, tuple[Callable[..., Any], Callable[..., Any], type, int]] = {
    "ja-piper-accented": (piper_sets.accented_japanese, piper_sets.voices, JapaneseTexts, 900),
    "en-piper-words": (piper_sets.english_words, piper_sets.voices, EnglishTexts, 1400),
    "ja-kokoro": (kokoro_sets.japanese, Kokoro, JapaneseTexts, 378),
    "en-kokoro-words": (kokoro_sets.english, Kokoro, EnglishTexts, 143),
    "en-katakana": (kokoro_sets.katakana_english, Kokoro, EnglishTexts, 48),
    "ja-kokoro-accented": (kokoro_sets.accented_japanese, Kokoro, JapaneseTexts, 60),
}


def synthesise(work: Workshop, name: str) -> None:
    make, voices, texts, count = _SETS[name]
    write_corpus(
        work.folder / name, partial(make, voices(work.downloads), texts(work.corpora)), count
    )
