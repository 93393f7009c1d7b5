"""Kana to morae, and morae to hiragana and romaji."""

import re
import unicodedata
from collections.abc import Sequence

from tutor.languages.japanese.morae import DOUBLE, LONG, MORA_OF, NASAL, PARTS

Morae = tuple[str, ...]

KANA = re.compile("[ぁ-ゖゝゞァ-ヺーヽヾ]+")
KANJI = re.compile("[々㐀-䶿一-鿿\uf900-\ufaff\U00020000-\U0003134f]")
TRAILING = frozenset({LONG, DOUBLE, NASAL, *"ァィゥェォャュョヮ"})
"""Katakana that lean on the mora before."""

_HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1))) + "ゝゞ"
_KATAKANA = "".join(map(chr, range(ord("ァ"), ord("ヶ") + 1))) + "ヽヾ"
_TO_KATAKANA = str.maketrans(_HIRAGANA, _KATAKANA)
_TO_HIRAGANA = str.maketrans(_KATAKANA, _HIRAGANA)
_MODERN = str.maketrans(
    {"ヰ": "イ", "ヱ": "エ", "ヵ": "カ", "ヶ": "ケ"}
    | {"ヷ": "ヴァ", "ヸ": "ヴィ", "ヹ": "ヴェ", "ヺ": "ヴォ"}
)
_SAME_SOUND = str.maketrans("ヂヅヲ", "ジズオ")
_FULL_SIZE = dict(zip("ァィゥェォャュョヮ", "アイウエオヤユヨワ", strict=True))
_RESPELT = {"クヮ": "クァ", "グヮ": "グァ", "ヲォ": "ウォ"}
_LONG_VOWELS = frozenset({"aa", "ii", "uu", "ee", "oo", "ei", "ou"})
_MACRONS = dict(zip("aiueo", "āīūēō", strict=True))
_VOICING_MARK = "\u3099"


def katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def label_of(mora: str) -> str:
    """ヂ, ヅ and ヲ differ from ジ, ズ and オ in spelling alone."""
    return mora.translate(_SAME_SOUND)


def vowel_of(mora: str) -> str:
    """The vowel as a Latin letter, or "" for ー, ッ and ン."""
    return PARTS.get(label_of(mora), ("", ""))[1]


def lengthens(before: str, mora: str) -> bool:
    """Whether this is how kana spell a long vowel: the ウ of コウ, the ア of バア."""
    consonant, vowel = PARTS.get(mora, ("#", ""))
    return not consonant and vowel_of(before) + vowel in _LONG_VOWELS


def split_morae(kana: str) -> Morae:
    """The morae as spelt, so that コウ stays コ・ウ and ヅ stays. Anything but kana is skipped."""
    morae: list[str] = []
    for letter in katakana("".join(KANA.findall(kana))).translate(_MODERN):
        before = morae[-1] if morae else ""
        if letter in "ヽヾ":
            morae += [(voiced if letter == "ヾ" else unvoiced)(before)] if before else []
        elif letter not in _FULL_SIZE:
            morae.append(letter)
        elif before and label_of(joined := _RESPELT.get(before + letter, before + letter)) in PARTS:
            morae[-1] = joined
        else:
            morae.append(LONG if lengthens(before, _FULL_SIZE[letter]) else _FULL_SIZE[letter])
    return tuple(morae)


def unvoiced(mora: str) -> str:
    plain = unicodedata.normalize("NFD", mora).replace(_VOICING_MARK, "")
    return plain if plain in PARTS else mora


def voiced(mora: str) -> str:
    """The mora itself where it has no voiced form."""
    marked = unicodedata.normalize("NFC", mora[:1] + _VOICING_MARK) + mora[1:]
    return marked if label_of(marked) in PARTS and mora != "ウ" else mora


def spell_out(morae: Sequence[str]) -> Morae:
    """Each ー as the kana that hiragana usually has for it."""
    spelt: list[str] = []
    for mora in morae:
        vowel = vowel_of(spelt[-1]) if spelt and mora == LONG else ""
        spelt.append(MORA_OF["", {"o": "u", "e": "i"}.get(vowel, vowel)] if vowel else mora)
    return tuple(spelt)


def romaji(morae: Sequence[str]) -> str:
    """Modified Hepburn: gakkō, kin'en, matcha."""
    text = ""
    for mora, following in zip(morae, [*morae[1:], ""], strict=False):
        onset, vowel = PARTS.get(following, ("", ""))
        if mora == LONG:
            text = text[:-1] + _MACRONS.get(text[-1:], text[-1:])
        elif mora == DOUBLE:
            text += "t" if onset == "ch" else onset[:1]
        elif mora == NASAL:
            text += "n'" if vowel and onset in ("", "y") else "n"
        else:
            text += "".join(PARTS[mora])
    return text
