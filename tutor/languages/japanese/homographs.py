"""Verbs that Open JTalk mistakes for others, which the words around them tell apart."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.languages.japanese.dictionary import Morpheme, analyse
from tutor.languages.japanese.spelling import PlainText

_WEATHER = re.compile("(?:[雨雪雹霰霙]|あめ|ゆき|ひょう|あられ|みぞれ|夕立|火山灰)$")
_SUBJECT_MARKS = frozenset({"が", "は", "も", "でも"})
# Before these 降る would be 降っ or 降ら, so 降り is 降りる.
_AFTER_ORIRU = re.compile("て|た(?!い|く|かっ)|な[いかくけ]|よ|ら|ず|ちゃ")
_MAY_BE_IRU = frozenset({"はいら", "はいり", "はいる"})


def parse(plain: PlainText) -> list[Morpheme]:
    morphemes = analyse(_with_iru(plain))
    return [_settled(morphemes, place) for place in range(len(morphemes))]


def _settled(morphemes: Sequence[Morpheme], place: int) -> Morpheme:
    word, following = morphemes[place], morphemes[place + 1 : place + 2]
    before_noun = any(each.has("名詞") and not each.has("接尾") for each in following)
    if word.surface == "いい" and word.has("動詞") and before_noun:
        return replace(analyse(PlainText("いい", (word.span,) * 2))[0], accent=1, fall=1)
    return _as_furu(word) if _is_furu(morphemes, place) else word


def _with_iru(plain: PlainText) -> PlainText:
    """Straight after a noun, はいり is は and 要り. 入る would have に or が before it."""
    letters = list(plain.text)
    for noun, verb in pairwise(analyse(plain)):
        is_topic = noun.has("名詞") and not noun.has("助数詞") and "風呂" not in noun.surface
        if is_topic and verb.surface in _MAY_BE_IRU and verb.has("動詞"):
            starts = (start for start, _ in plain.origins)
            letters[next(n for n, start in enumerate(starts) if start >= verb.span[0]) + 1] = "要"
    return replace(plain, text="".join(letters))


def _is_furu(morphemes: Sequence[Morpheme], place: int) -> bool:
    """Whether it is 降り with rain or snow as the subject of its clause."""
    verb, following = morphemes[place], morphemes[place + 1 : place + 3]
    if verb.surface != "降り" or verb.said != ("オ", "リ"):
        return False
    if _AFTER_ORIRU.match("".join(each.surface for each in following)):
        return False
    for earlier in reversed(range(place)):
        word, after = morphemes[earlier], morphemes[earlier + 1]
        if word.surface == "を" or word.has("接続助詞", "句点"):
            return False
        if _WEATHER.search(word.surface) and (after is verb or after.surface in _SUBJECT_MARKS):
            return True
    return False


def _as_furu(verb: Morpheme) -> Morpheme:
    """The two stems have the same accent."""
    return replace(verb, spelt=("フ", "リ"), said=("フ", "リ"), ruled=True, lemma="降る")
