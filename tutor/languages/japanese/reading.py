"""How kana are said, with the dictionary's reading of the same text as a guide."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from tutor.languages.japanese.kana import Morae, label_of, lengthens, vowel_of
from tutor.languages.japanese.morae import LONG, MORA_OF

_PARTICLES = {"ハ": "ワ", "ヘ": "エ"}


@dataclass(frozen=True, slots=True)
class Reading:
    """The same morae twice: ガ・ッ・コ・ウ and ガ・ッ・コ・ー."""

    spelt: Morae = ()
    said: Morae = ()

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(self.spelt + other.spelt, self.said + other.said)


def align(typed: Sequence[str], guide: Sequence[str]) -> list[int | None]:
    """For each typed mora, the guide's mora that it stands for; None for an added one."""
    places: list[int | None] = [None] * len(typed)
    for step in Levenshtein.opcodes(skeleton(typed), skeleton(guide)):
        if step.tag in ("equal", "replace"):
            for offset in range(step.src_end - step.src_start):
                places[step.src_start + offset] = step.dest_start + offset
    return places


def skeleton(morae: Sequence[str]) -> list[str]:
    """The morae with the differences between spelling and sound taken out."""
    plain: list[str] = []
    for mora in morae:
        before = plain[-1] if plain else ""
        mora = _PARTICLES.get(mora) or label_of(mora)
        held = lengthens(before, mora) or (mora == LONG and vowel_of(before))
        plain.append(MORA_OF["", vowel_of(before)] if held else mora)
    return plain


def read_kana(spelt: Morae, guide: Reading) -> Reading:
    """Kana read as written. The guide only settles what kana leave open: は, へ and long vowels."""
    said: list[str] = []
    for mora, place in zip(spelt, align(spelt, guide.spelt), strict=True):
        expected = "" if place is None else guide.said[place]
        if place is not None and guide.spelt[place] == mora and _PARTICLES.get(mora) == expected:
            said.append(expected)
        elif said and lengthens(said[-1], mora) and mora != expected:
            said.append(LONG)
        else:
            said.append(label_of(mora))
    return Reading(spelt, tuple(said))
