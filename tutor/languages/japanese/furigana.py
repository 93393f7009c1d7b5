"""A word's reading shared out over its kanji and digits."""

import re

from tutor.core.prompt import Word
from tutor.languages.japanese.kana import Morae, hiragana, spell_out, split_morae
from tutor.languages.japanese.lexicon import matching_entries
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, align
from tutor.languages.japanese.ruby import find_ruby
from tutor.languages.japanese.segments import segment
from tutor.languages.japanese.spelling import plain_text

# ヵ and ヶ are left out: in 三ヶ月 they stand for a kanji.
# Marks can stand inside a word: 「あ」って.
_KANA_RUN = re.compile("([ぁ-ゔゝゞァ-ヴーヽヾｦ-ﾟ\u3099-\u309c「」『』〜～~]+)")


def furigana(word: Word) -> tuple[tuple[str, str], ...]:
    """The pieces of the word's text, each with its hiragana, or with "" if it is kana itself."""
    pieces = [piece for piece in _KANA_RUN.split(word.text) if piece]
    if _KANA_RUN.fullmatch(word.text) or find_ruby(word.text):
        return ((word.text, ""),)
    spelt = _spelling(word.text, tuple(unit.label for unit in word.pronunciations[0]))
    pattern = "".join(
        f"({_any_spelling(piece)})" if _KANA_RUN.fullmatch(piece) else "(.+?)" for piece in pieces
    )
    found = re.fullmatch(pattern, spelt)
    if not found:
        return ((word.text, spelt),)
    return tuple(
        (piece, "" if _KANA_RUN.fullmatch(piece) else kana)
        for piece, kana in zip(pieces, found.groups(), strict=True)
    )


def _spelling(text: str, said: Morae) -> str:
    """The reading in hiragana, with long vowels spelt as the dictionary spells this word's."""
    guide = sum((word.reading for word in segment(text)), Reading())
    if guide.said != said and (listed := matching_entries(plain_text(text).text, said)):
        guide = listed[0].reading
    spelt = list(spell_out(said))
    for index, place in enumerate(align(said, guide.spelt)):
        if place is not None and guide.said[place] == said[index]:
            spelt[index] = guide.spelt[place]
    return hiragana("".join(spelt))


def _any_spelling(kana: str) -> str:
    written = hiragana("".join(split_morae(plain_text(kana).text)))
    return written.replace(LONG, "[ーあいうえお]")
