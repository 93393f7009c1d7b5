"""Typed text in the one spelling that the dictionary knows, with a way back to what was typed."""

import re
import unicodedata
from dataclasses import dataclass

from tutor.languages.japanese.figures import REWRITES, Rewrite
from tutor.languages.japanese.latin import romaji_words
from tutor.languages.japanese.ruby import find_ruby

# A character with the voicing marks and variation selectors that modify it.
_CLUSTER = re.compile(".[\u3099-\u309cﾞﾟ\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL)
_COMBINING = str.maketrans("゛゜", "\u3099\u309a")
_WAVE_AS_LONG_VOWEL = re.compile("(?<=[ぁ-ゖ])[〜～~](?=[いんっ])")
# The dictionary reads these, but not their compatibility forms.
_KEPT = frozenset("℃℉ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ")
_REWRITES: tuple[Rewrite, ...] = (
    *REWRITES,
    # Open JTalk complains on standard error of these marks before the first word.
    (re.compile(r"^[\W_]*[!?]"), "、"),
    # With no sound before it to lengthen, ー was typed for a dash.
    (re.compile(r"(?<![0-9A-Za-z々ぁ-ゞァ-ヺー-ヾ一-鿿])ー+"), "、"),
)


@dataclass(frozen=True, slots=True)
class PlainText:
    text: str
    origins: tuple[tuple[int, int], ...]
    """For each character, the stretch of the typed text that it came from."""

    def typed_span(self, start: int, end: int) -> tuple[int, int]:
        return self.origins[start][0], self.origins[end - 1][1]


def plain_text(typed: str, start: int = 0, end: int | None = None) -> PlainText:
    """Characters made ordinary, romaji made kana, signs written out, and furigana left out."""
    letters: list[str] = []
    origins: list[tuple[int, int]] = []
    end = len(typed) if end is None else end
    standing_for, reached = _stand_ins(typed), start
    for cluster in _CLUSTER.finditer(_WAVE_AS_LONG_VOWEL.sub("ー", typed), start, end):
        if cluster.start() < reached:
            continue
        reached, spelt = standing_for.get(cluster.start(), (cluster.end(), cluster[0]))
        spelt = spelt.translate(_COMBINING)
        for letter in spelt if spelt in _KEPT else unicodedata.normalize("NFKC", spelt):
            category = unicodedata.category(letter)
            if category not in ("Cf", "Mn"):
                letters.append("、" if category[0] == "C" else letter)
                origins.append((cluster.start(), min(reached, end)))
    plain = PlainText("".join(letters), tuple(origins))
    for rewrite in _REWRITES:
        plain = _rewrite(plain, rewrite)
    return plain


def _stand_ins(typed: str) -> dict[int, tuple[int, str]]:
    """By their start, the stretches that the parser gets something else for: their end, and it."""
    found: dict[int, tuple[int, str]] = {}
    for word in romaji_words(typed):
        start, end = word.span
        found[start] = (end, word.kana)
        if typed[end : end + 1] == " ":
            found[end] = (end + 1, "")
    for ruby in find_ruby(typed):
        if ruby.start and typed[ruby.start - 1] in " |｜":
            found[ruby.start - 1] = (ruby.start, "")
        found[ruby.bracket - 1] = (ruby.end, typed[ruby.bracket - 1])
    return found


def _rewrite(plain: PlainText, rewrite: Rewrite) -> PlainText:
    pattern, said = rewrite
    text, origins = plain.text, plain.origins
    for found in reversed(list(pattern.finditer(text))):
        start, end = found.span()
        words = said(found) if callable(said) else found.expand(said)
        text = text[:start] + words + text[end:]
        origins = origins[:start] + (plain.typed_span(start, end),) * len(words) + origins[end:]
    return PlainText(text, origins)
