"""Typed text in the one spelling that the dictionary knows, with a way back to what was typed."""

import re
import unicodedata
from dataclasses import dataclass

# A character with the voicing marks and variation selectors that modify it.
_CLUSTER = re.compile(".[\u3099-\u309cﾞﾟ\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL)
_COMBINING = str.maketrans("゛゜", "\u3099\u309a")
_WAVE_AS_LONG_VOWEL = re.compile("(?<=[ぁ-ゖ])[〜～~](?=[いんっ])")
_KEPT = "℃℉"  # The dictionary reads these, but not their compatibility forms.


@dataclass(frozen=True, slots=True)
class PlainText:
    text: str
    origins: tuple[tuple[int, int], ...]
    """For each character, the stretch of the typed text that it came from."""

    def typed_span(self, start: int, end: int) -> tuple[int, int]:
        return self.origins[start][0], self.origins[end - 1][1]


def plain_text(typed: str, start: int = 0, end: int | None = None) -> PlainText:
    """Half-width, full-width and decomposed characters made ordinary, and invisible ones gone."""
    typed = _WAVE_AS_LONG_VOWEL.sub("ー", typed)
    letters: list[str] = []
    origins: list[tuple[int, int]] = []
    for cluster in _CLUSTER.finditer(typed, start, len(typed) if end is None else end):
        spelt = cluster[0].translate(_COMBINING)
        for letter in spelt if spelt in _KEPT else unicodedata.normalize("NFKC", spelt):
            category = unicodedata.category(letter)
            if category not in ("Cf", "Mn"):
                letters.append("、" if category[0] == "C" else letter)
                origins.append(cluster.span())
    return PlainText("".join(letters), tuple(origins))
