"""Synthetic training speech: more voices, planted errors and foreign accents."""

from functools import cache as once
from functools import partial
from pathlib import Path

from tutor.training.data.synthesis import kokoro_sets, piper_sets
from tutor.training.data.synthesis.corpus import write_corpus
from tutor.training.data.synthesis.english_texts import EnglishTexts
from tutor.training.data.synthesis.japanese_texts import JapaneseTexts
from tutor.training.data.synthesis.kokoro import Kokoro


def synthesise_corpora(corpora: Path, cache: Path) -> None:
    """Write or finish the corpora in `cache`/synthetic. Takes about 15 minutes on one core."""
    japanese, english = JapaneseTexts(corpora), EnglishTexts(corpora)
    kokoro = once(partial(Kokoro, cache))
    for name, count, make in (
        ("ja-piper-accented", 1200, partial(piper_sets.accented_japanese, japanese)),
        ("en-piper-words", 1400, partial(piper_sets.english_words, english)),
        ("ja-kokoro", 378, lambda random: kokoro_sets.japanese(kokoro(), japanese, random)),
        ("en-kokoro-words", 143, lambda random: kokoro_sets.english(kokoro(), english, random)),
        ("en-katakana", 36, lambda random: kokoro_sets.katakana_english(kokoro(), english, random)),
        (
            "ja-kokoro-accented",
            60,
            lambda random: kokoro_sets.accented_japanese(kokoro(), japanese, random),
        ),
    ):
        write_corpus(cache / "synthetic" / name, make, count)
