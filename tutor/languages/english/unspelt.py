"""What an English text holds besides English spelling: sounds in IPA, and other scripts."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tutor.languages.detection import GLOSS
from tutor.languages.english.arpabet import from_ipa, is_phone
from tutor.languages.english.borrowed import JAPANESE
from tutor.languages.facts import JAPANESE_LETTERS

_IPA = "æðŋθɐɑɒɔəɚɛɜɝɡɪɹɾʃʊʌʒʤʧˈˌː"
_BETWEEN_SLASHES = re.compile(rf"(?<![\w/.<:])[/\[]([A-Za-z{_IPA}'.:]{{1,40}})[/\]](?![\w/])")
_ONLY_SOUNDS = re.compile(rf"(?:[a-z]{{0,9}}[{_IPA}][a-z{_IPA}]{{0,30}}(?:[\s,]+|$))+")
_ENGLISH_WITH_IPA_LETTERS = re.compile("[a-z]{2,}[æð][a-z]*|[a-z]*[æð][a-z]{3,}")
_FOREIGN = r"[^\W\x00-ɏḀ-ỿ²³⁰-⅟！-～]"
_JAPANESE_STRETCH = rf"(?:(?<![^\n])第\d+|(?<![^\s])\d+)?(?:{JAPANESE})(?:[\d、・〜]*{JAPANESE})*"
_ENGLISH_BEFORE = re.compile(
    r"(?:[A-Za-z0-9],? +[\w'’]+|\b(?i:say|in|on|at|is|the|my)),? *[\"“「]?$"
)
_ENGLISH_AFTER = re.compile(r"[\"”」]?,? *(?:is|are|was|were|means|and|has|[a-z]+ [a-z]+ [a-z]+)\b")
_LOOK = 40
"""Characters read on each side of a Japanese word."""


class UnspeltStretch(NamedTuple):
    start: int
    end: int
    kind: Literal["sounds", "borrowed", "gloss"]
    """A borrowed word is said, as in "I like 寿司". A gloss, a translation or a heading, is not."""


def unspelt_stretches(text: str) -> list[UnspeltStretch]:
    """They do not overlap."""
    if text.isascii() and "/" not in text:
        return []
    kept: list[UnspeltStretch] = []
    taken: set[int] = set()
    for stretch in _candidates(text):
        if taken.isdisjoint(places := range(stretch.start, stretch.end)):
            kept.append(stretch)
            taken.update(places)
    return kept


def sounds_in(typed: str) -> list[str]:
    """The phones of a stretch of sounds. /th/ and /AE/ are understood too."""
    inside = typed.strip("/[]")
    if len(inside) == 2 and is_phone(inside.upper()):
        inside = inside.upper()
        return [f"{inside}1" if inside[0] in "AEIOU" else inside]
    return ["AH0"] if inside == "ə" else from_ipa(inside.lower())


def _candidates(text: str) -> Iterator[UnspeltStretch]:
    for match in _BETWEEN_SLASHES.finditer(text):
        is_short = match[0][0] == "/" and len(match[1].rstrip(":")) <= 2
        if (is_short or not match[1].isascii()) and sounds_in(match[0]):
            # After its word, as a dictionary prints it, a transcription is not said again.
            follows_word = re.search("[A-Za-z] $", text[max(0, match.start() - 2) : match.start()])
            is_note = follows_word and len(sounds_in(match[0])) > 1
            yield UnspeltStretch(*match.span(), "gloss" if is_note else "sounds")
    if text.isascii():
        return
    if _ONLY_SOUNDS.fullmatch(text.strip()) and not _ENGLISH_WITH_IPA_LETTERS.search(text):
        words = re.finditer(r"[^\s,]+", text)
        yield from (UnspeltStretch(*word.span(), "sounds") for word in words if sounds_in(word[0]))
    if not re.search("[A-Za-zＡ-ｚ]", GLOSS.sub("", text)):
        return
    for match in GLOSS.finditer(text):
        if len(re.findall(_FOREIGN, match[0])) > 1 or re.search(f"[{JAPANESE_LETTERS}]", match[0]):
            yield UnspeltStretch(*match.span(), "gloss")
    for match in re.finditer(_JAPANESE_STRETCH, text):
        start, end = match.span()
        is_said = _ENGLISH_AFTER.match(text[end : end + _LOOK]) or (
            _ENGLISH_BEFORE.search(text[max(0, start - _LOOK) : start].replace("\n", "."))
            and text[end : end + 1] not in ("。", "？", "！")
        )
        yield UnspeltStretch(start, end, "borrowed" if is_said else "gloss")
