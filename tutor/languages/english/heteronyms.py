"""Which reading of a word such as "read" or "present" its sentence calls for.

A choice makes the other reading an error, so it is made only on a cue that rarely misleads.
On a weaker cue both readings pass, and the likelier is taught.
"""

from collections.abc import Sequence
from typing import Literal

from tutor.languages.english.lists import table, word_class

_Sense = Literal["noun", "verb"]
"""The noun's reading is the adjective's too, and for "read" it stands for the past."""
_Verdict = tuple[_Sense | None, bool]
"""The likelier sense, if there is one, and whether it is certain."""
_SENSES: tuple[_Sense, ...] = ("noun", "verb")


def is_heteronym(word: str) -> bool:
    return f"{word} noun" in table("heteronyms")


def fitting_forms(word: str, before: Sequence[str], after: Sequence[str]) -> tuple[str, ...]:
    """`before` and `after` are the other words of its phrase, in order and in lower case."""
    senses = table("heteronyms")
    sense, certain = _by_collocation(word, before, after)
    if not sense:
        before = [other for other in before if other not in word_class("adverbs")]
        sense, certain = _tense(before, after) if word == "read" else _role(word, before, after)
    sense = sense or ("verb" if word in word_class("mostly verbs") else "noun")
    forms = senses[f"{word} {sense}"]
    if certain:
        return forms
    return tuple(dict.fromkeys(forms + senses[f"{word} noun"] + senses[f"{word} verb"]))


def _by_collocation(word: str, before: Sequence[str], after: Sequence[str]) -> _Verdict:
    for side, neighbours in (("after", before[-1:]), ("before", after[:1])):
        for sense in _SENSES:
            cues = table("heteronyms").get(f"{word} {sense} {side}", ("",))[0].split()
            # A determiner outranks what follows: "their lives here".
            outranked = sense == "verb" and _ends(before, "determiners")
            if neighbours and neighbours[0] in cues and not outranked:
                return sense, True
    return None, False


def _ends(words: Sequence[str], name: str) -> bool:
    """Whether the last word is of this class. A contraction counts as its second half too."""
    return bool(words) and not word_class(name).isdisjoint(
        (words[-1], "'" + words[-1].partition("'")[2])
    )


def _role(word: str, before: Sequence[str], after: Sequence[str]) -> _Verdict:
    takes_object = _ends(after[:1], "objects")
    inflected = word.endswith("s") and not word.endswith("ss")
    if not before:
        return ("verb", True) if takes_object and not inflected else (None, False)
    if _ends(before, "determiners") or _ends(before, "prepositions"):
        return "noun", True
    if _ends(before, "adjectives"):
        return "noun", not takes_object
    if _ends(before, "be") or (_ends(before, "subjects") and _ends(before[:-1], "be")):
        return ("verb", False) if takes_object else ("noun", "do" not in before)
    if before[-1] == "to" and not inflected:
        return "verb", takes_object or len(before) == 1 or _ends(before[:-1], "before infinitives")
    if _ends(before, "auxiliaries") and not inflected:
        # "Does wind hurt?" and "they do close work" put a noun or adjective here.
        inverted = len(before) == 1 and before[0] not in ("please", "don't", "let's")
        return "verb", takes_object or not (inverted or before[-1] in ("do", "does", "did"))
    if _ends(before, "subjects"):
        may_be_object = before[-1] in ("you", "it") and len(before) > 1
        return "verb", takes_object or not may_be_object or _ends(before[:-1], "auxiliaries")
    if not inflected and _in_singular_noun_phrase(before):
        return "noun", not takes_object
    return ("verb" if takes_object else None), False


def _in_singular_noun_phrase(before: Sequence[str]) -> bool:
    """After "this" or "a poor", a verb would end in -s, unless "does" or "let" came earlier."""
    is_singular = before[-1] == "this" or (
        "".join(before[-2:-1]) in ("a", "an") and before[-1] not in ("few", "lot", "couple")
    )
    governors = word_class("auxiliaries") | word_class("before bare infinitives")
    return is_singular and governors.isdisjoint(before)


def _tense(before: Sequence[str], after: Sequence[str]) -> _Verdict:
    if not before:
        return "verb", _ends(after[:1], "objects")
    if _ends(before, "auxiliaries") or before[-1] in ("to", "a", "good"):
        return "verb", True
    if _ends(before, "have") or _ends(before, "be"):
        return "noun", "do" not in before
    if not _ends(before, "subjects"):
        return None, False
    # A question puts its auxiliary before the subject.
    opens_question = len(before) == 2 or _ends(before[:1], "question words")
    if _ends(before[:-1], "auxiliaries"):
        return "verb", opens_question
    if _ends(before[:-1], "have"):
        return "noun", opens_question
    if before[-1] in ("he", "she"):
        return "noun", True
    if "yesterday" in after or "ago" in after:
        return "noun", len(before) == 1 and word_class("subjects").isdisjoint(set(after) - {"it"})
    return ("noun" if "last" in after else None), False
