"""How one morpheme is said: which of its vowels are long, and which only meet."""

from itertools import pairwise

from tutor.languages.japanese.dictionary import Morpheme
from tutor.languages.japanese.kana import KANA, katakana, label_of, lengthens, split_morae, vowel_of
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, align, read_kana


def morpheme_reading(morpheme: Morpheme) -> Reading:
    """The dictionary's reading, with every long vowel as ー and kana read as they are written."""
    # ヶ in 三ヶ月 and the like are kana that stand for a kanji.
    if KANA.fullmatch(morpheme.surface) and not set(morpheme.surface) <= set("ヶケヵ"):
        spelt = split_morae(morpheme.surface)
    elif len(morpheme.spelt) == len(morpheme.said) and morpheme.spelt != ("ゼ", "ロ"):
        # Counters change their consonant in the sound alone: ホン is spelt, ポン said.
        spelt = tuple(
            letter
            if sound in (LONG, label_of(letter)) or letter + sound in ("ハワ", "ヘエ")
            else sound
            for letter, sound in zip(morpheme.spelt, morpheme.said, strict=True)
        )
    else:
        spelt = morpheme.said
    hints = ["" if place is None else morpheme.said[place] for place in align(spelt, morpheme.said)]
    for index, (before, mora) in enumerate(pairwise(spelt), start=1):
        if not lengthens(before, mora):
            continue
        last = index == len(spelt) - 1
        if last and morpheme.has("動詞") and morpheme.form.startswith(("基本形", "連用タ")):
            hints[index] = mora
        elif _one_vowel(morpheme.surface, before, mora, last=last):
            hints[index] = LONG
    return read_kana(spelt, Reading(spelt, tuple(hints)))


def _one_vowel(surface: str, before: str, mora: str, *, last: bool) -> bool:
    """Whether two like vowels are surely one long vowel, and not a join as in 場合 or 負け犬."""
    written = katakana(surface)
    if before + mora in written or (last and written.endswith(mora)):
        return True
    within_kanji = vowel_of(before) + mora == "eイ" or (mora == "ウ" and before[-1] in "ュョユヨ")
    return within_kanji and before not in written
