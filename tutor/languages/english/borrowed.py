"""A Japanese word in an English sentence, as a speaker of English says it."""

import re
from functools import lru_cache

from tutor.core.errors import InputError
from tutor.languages.english.phones import VOWELS
from tutor.languages.facts import JAPANESE_LETTERS

JAPANESE = f"[{JAPANESE_LETTERS}][{JAPANESE_LETTERS}ーｰﾞﾟ\u3099\u309a]*"
"""A pattern, left to be compiled on first use: such wide classes take milliseconds."""
_NEAREST = {
    **{"a": "AA/AH/AE", "i": "IY/IH", "u": "UW/UH", "e": "EH/EY", "o": "OW/AO"},
    **{"h": "HH", "j": "JH", "ts": "T S", "r": "R/L/D", "f": "F/HH"},
}


@lru_cache(maxsize=256)
def borrowed_form(text: str) -> str:
    """A pattern, stressed on the last syllable but one."""
    from tutor.languages.japanese.kana import romaji
    from tutor.languages.japanese.text import LANGUAGE

    morae = [unit.label for word in LANGUAGE.words(text) for unit in word.pronunciations[0]]
    spelt = romaji(morae).translate(str.maketrans("āīūēō", "aiueo"))
    # English has no long vowels or double consonants of this kind.
    letters = re.findall("[sc]h|ts|[a-z]", re.sub(r"(.)(?=\1)|t(?=ch)|(?<=o)u|(?<=e)i", "", spelt))
    if not letters:
        raise InputError("“{0}” cannot be read as Japanese. Write it in kana.", text[:20])
    places = [_NEAREST.get(each, each.upper()) for each in letters]
    vowels = [index for index, place in enumerate(places) if place[:2] in VOWELS]
    for index in vowels:
        stress = "1" if index == vowels[-2:][0] else "0"
        places[index] = places[index][:2] + stress + places[index][2:]
    return " ".join(places)
