"""A prompt that is one word. With no context the parser guesses badly, so look the word up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.languages.japanese.dictionary import Morpheme, suffix_entry
from tutor.languages.japanese.kana import KANA, hiragana, lengthens, split_morae
from tutor.languages.japanese.latin import romaji_words
from tutor.languages.japanese.lexicon import entries, homophones, is_read, matching_entries
from tutor.languages.japanese.reading import Reading, read_kana
from tutor.languages.japanese.segments import TextSegment, join, segment
from tutor.languages.japanese.sounding import morpheme_reading

_PLACEHOLDERS = ("〜", "～", "~")
"""As in 〜丁目 and 片〜, where the word is only part of one."""
_LONGEST_KANA_WORD = 12
"""Characters. Longer kana are a sentence, whose particles matter more than one bad cut."""


def read_words(text: str, cuts: Sequence[int] = ()) -> list[TextSegment]:
    """The words of a text, with a word boundary at each of `cuts`."""
    words = segment(text, cuts)
    if not words or any(words[0].span[0] < cut < words[-1].span[1] for cut in cuts):
        return words
    if any(before.span[1] < after.span[0] for before, after in pairwise(words)):
        return words
    whole = join(words)
    if whole.reading_given or romaji_words(text):
        return words
    if whole.morphemes[0].has("数") and not KANA.fullmatch(whole.written):
        return words
    if text[: whole.span[0]].endswith(_PLACEHOLDERS):
        suffix = suffix_entry(whole.written)
        return (
            [
                replace(
                    whole,
                    reading=morpheme_reading(suffix),
                    accents=(0,),
                    others=(),
                    in_doubt=False,
                    chances=(),
                )
            ]
            if suffix
            else words
        )
    if KANA.fullmatch(whole.written):
        return _kana_word(whole) or words
    return _kanji_word(whole) or words


def listed_accents(text: str, word: TextSegment) -> tuple[int, ...]:
    """Every accent of a word said alone, the parser's first; none where they cannot be trusted."""
    parsed_whole = len(word.morphemes) == 1 and word.morphemes[0].known
    commonest = _commonest_accents(word)
    # Kana that the parser cut up may be an inflection (きて) that only looks like a listed word.
    if any(mark in text for mark in _PLACEHOLDERS) or (
        KANA.fullmatch(word.written) and not (parsed_whole or commonest)
    ):
        return ()
    found = matching_entries(word.written, word.reading.spelt)
    listed = [accent for entry in found for accent in entry.accents]
    if listed and (parsed_whole or word.accents[0] in listed):
        listed.insert(0, word.accents[0])
    if commonest:
        listed = [*(fall for fall in word.accents[:1] if fall in commonest), *commonest, *listed]
        listed += [fall for each in homophones(word.written) for fall in each.accents]
    return tuple(dict.fromkeys(fall for fall in listed if fall <= len(word.reading.said)))


def _commonest_accents(word: TextSegment) -> tuple[int, ...]:
    """Of the commonest word that hiragana spell, unless they are a form of a commoner one."""
    kana = word.written
    found = homophones(kana) if KANA.fullmatch(kana) and kana == hiragana(kana) else []
    found = [each for each in found if is_read(each, word.reading.spelt)]
    first, *rest = word.morphemes
    if not found or (not rest and first.has("感動詞")):
        return ()
    if rest and first.form != "*" and not _misparsed(word.morphemes):
        verbs = homophones(first.lemma)
        if verbs and verbs[0].frequency > found[0].frequency:
            return ()
    return found[0].accents


def _kanji_word(whole: TextSegment) -> list[TextSegment]:
    if len(whole.morphemes) > 1 and whole.morphemes[-1].has("助詞"):
        return []
    if matching_entries(whole.written, whole.reading.spelt):
        return [whole]
    doubtful = len(whole.morphemes) > 1 or whole.guessed or whole.morphemes[0].has("人名")
    listed = entries(whole.written) if doubtful else []
    if not listed:
        return []
    return [
        replace(
            whole,
            reading=listed[0].reading,
            accents=listed[0].accents[:1],
            guessed=False,
            chances=(),
        )
    ]


def _kana_word(whole: TextSegment) -> list[TextSegment]:
    morphemes, spelt = whole.morphemes, split_morae(whole.written)
    short = len(whole.written) <= _LONGEST_KANA_WORD and "を" not in whole.written
    misparsed = short and _misparsed(morphemes)
    if len(morphemes) > 1 and morphemes[-1].surface in ("は", "へ", "を") and not misparsed:
        return []
    listed = matching_entries(whole.written, spelt)
    if not listed and (not misparsed or _opens_with_topic(morphemes)):
        return []
    readings = [entry.reading for entry in listed] or [read_kana(spelt, Reading())]
    set_phrase = len(morphemes) == 1 and "は" in whole.written[1:]  # それでは
    if not misparsed and (whole.reading in readings or set_phrase):
        readings.insert(0, whole.reading)
    elif not listed:
        readings.append(whole.reading)  # The parser may have been right about a particle.
    fall = listed[0].accents[0] if listed and misparsed else whole.accents[0]
    others = tuple(each.said for each in readings if len(each.said) == len(spelt))
    return [
        replace(
            whole,
            reading=readings[0],
            accents=(min(fall, len(spelt)),),
            others=others,
            chances=() if misparsed else whole.chances,
        )
    ]


def _opens_with_topic(morphemes: Sequence[Morpheme]) -> bool:
    first = morphemes[0]
    is_noun = first.known and first.has("名詞") and len(first.spelt) > 1
    return is_noun and len(morphemes) > 2 and morphemes[1].surface == "は"


def _misparsed(morphemes: Sequence[Morpheme]) -> bool:
    """Whether kana were cut into pieces that no sentence would have in this order."""
    if morphemes[0].has("助詞", "助動詞") or morphemes[-1].has("接頭詞"):
        return True
    if any(each.has("フィラー") or (not each.known and each.surface < "ァ") for each in morphemes):
        return True
    if any(each.conjugation.startswith("文語") for each in morphemes[1:]):
        return True
    return any(_cannot_follow(before, after) for before, after in pairwise(morphemes))


def _cannot_follow(before: Morpheme, after: Morpheme) -> bool:
    if before.surface == "へ":  # The へい of たいへいよう, unless a verb of going follows.
        return after.surface[0] == "い" and not after.lemma.startswith(
            ("いく", "いら", "いそ", "いっ")
        )
    if before.has("助詞"):
        return after.has("助動詞") and after.lemma not in ("だ", "です")
    stem = before.has("動詞", "形容詞") and not before.form.endswith(("基本形", "テ接続"))
    if stem and after.has("名詞", "感動詞", "副詞") and not after.has("接尾"):
        return True
    join_sounds = "".join(before.spelt[-1:]), "".join(after.spelt[:1])
    return not before.has("動詞") and join_sounds[1] in "ウイ" and lengthens(*join_sounds)
