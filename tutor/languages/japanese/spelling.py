"""Typed text in the one spelling that the dictionary knows, with a way back to what was typed."""

import re
import unicodedata
from dataclasses import dataclass

# A character with the voicing marks and variation selectors that modify it.
_CLUSTER = re.compile(".[\u3099-\u309cﾞﾟ\ufe00-\ufe0f\U000e0100-\U000e01ef]*", re.DOTALL)
_COMBINING = str.maketrans("゛゜", "\u3099\u309a")
_WAVE_AS_LONG_VOWEL = re.compile("(?<=[ぁ-ゖ])[〜～~](?=[いんっ])")
# The dictionary reads these, but not their compatibility forms.
_KEPT = frozenset("℃℉ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ")
_AMOUNT = r"([0-9]+(?:[,.][0-9]+)*[千万億兆]*)"
_REWRITES = (
    (re.compile(rf"¥{_AMOUNT}円?"), r"\1円"),
    (re.compile(rf"\${_AMOUNT}"), r"\1ドル"),
    (re.compile(rf"€{_AMOUNT}"), r"\1ユーロ"),
    (re.compile(r"(?<![0-9:])0?([12]?[0-9]):00(?![0-9:])"), r"\1時"),
    (
        re.compile(r"(?<![0-9:])0?([12]?[0-9]):(?:0|(?=[1-5][0-9]))([0-9]{1,2})(?![0-9:])"),
        r"\1時\2分",
    ),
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
    plain = PlainText("".join(letters), tuple(origins))
    for pattern, template in _REWRITES:
        plain = _rewrite(plain, pattern, template)
    return plain


def _rewrite(plain: PlainText, pattern: re.Pattern[str], template: str) -> PlainText:
    origins = list(plain.origins)
    for found in reversed(list(pattern.finditer(plain.text))):
        whole = plain.typed_span(*found.span())
        origins[slice(*found.span())] = [whole] * len(found.expand(template))
    return PlainText(pattern.sub(template, plain.text), tuple(origins))
