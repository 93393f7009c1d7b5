"""From the labels of a result to the sounds and the pair that advice is about."""

from collections.abc import Mapping

from tutor.languages import LANGUAGES
from tutor.languages.japanese.morae import PARTS

# The consonant and vowel of each label that is more than one sound.
_PARTS: Mapping[str, Mapping[str, tuple[str, str]]] = {"ja": PARTS}
# A contrast of length or of joining needs neighbours: between them these allow every one.
_NEIGHBOURS = {"ja": [(["ア"], [after]) for after in "カアイウエオヤユヨ"]}
# Consonants that are made in another place before a certain vowel.
_COLOURED = {("h", "i"): "hy", ("n", "i"): "ny"}
# Onsets of loanwords, taught as their first consonant.
_PLAIN = {onset: onset[0] for onset in ("ty", "dy", "fy", "vy", "kw", "gw")}


def differing_sounds(language: str, expected: str, heard: str | None) -> tuple[str, str]:
    """The sound to teach and the one said in its place ("" for none): k and g for カ and ガ."""
    parts = _PARTS.get(language, {})
    consonant, vowel = parts.get(expected, (expected, ""))
    other_consonant, other_vowel = parts.get(heard or "", (heard or "", ""))
    if vowel and other_vowel and consonant == other_consonant:
        return vowel, other_vowel
    return _first_sound(consonant, vowel), _first_sound(other_consonant, other_vowel)


def _first_sound(consonant: str, vowel: str) -> str:
    return _COLOURED.get((consonant, vowel)) or _PLAIN.get(consonant, consonant) or vowel


def confusion(language: str, expected: str, heard: str | None) -> tuple[str, str] | None:
    """The pair that was confused and the direction, such as ("L/R", "R>L") for R heard as L."""
    phonology = LANGUAGES[language].phonology
    for before, after in _NEIGHBOURS.get(language, [([], [])]):
        for contrast in phonology.contrasts(phonology.pronounce([*before, expected, *after])):
            if contrast.unit == len(before) and contrast.rival == heard:
                members = contrast.pair.split("/")
                return contrast.pair, f"{members[contrast.side]}>{members[1 - contrast.side]}"
    return None
