"""What the writer's furigana and the lexicon know better than the parser."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from tutor.languages.japanese.dictionary import Morpheme, analyse
from tutor.languages.japanese.kana import KANA, Morae, hiragana, split_morae
from tutor.languages.japanese.latin import romaji_words
from tutor.languages.japanese.lexicon import NOUN, homophones, matching_entries
from tutor.languages.japanese.reading import Reading, read_kana, skeleton
from tutor.languages.japanese.rivals import said_of
from tutor.languages.japanese.ruby import Ruby, find_ruby
from tutor.languages.japanese.sounding import morpheme_reading
from tutor.languages.japanese.spelling import plain_text

_NEAR = 0.34
"""The share of morae by which furigana may differ from a word that they are taken to be for."""


def with_ruby(text: str, morphemes: Sequence[Morpheme]) -> list[Morpheme]:
    mended = list(morphemes)
    rubies = [_narrowed(each, morphemes) for each in find_ruby(text)]
    for ruby in rubies:
        under = [at for at, each in enumerate(mended) if _overlaps(ruby, each)]
        if under:
            run = mended[under[0] : under[-1] + 1]
            morae = _kana_of(text, run[0].span[0], run[-1].span[1], rubies)
            mended[under[0] : under[-1] + 1] = _read_as(run, morae)
    return mended


def _overlaps(ruby: Ruby, morpheme: Morpheme) -> bool:
    return morpheme.span[0] < ruby.bracket and ruby.start < morpheme.span[1]


def _narrowed(ruby: Ruby, morphemes: Sequence[Morpheme]) -> Ruby:
    """The furigana of 毎日学校（がっこう） are for the last word alone."""
    run, kana = [each for each in morphemes if _overlaps(ruby, each)], split_morae(ruby.kana)
    distances = [
        Levenshtein.normalized_distance(skeleton(said_of(run[at:])), skeleton(kana))
        for at in range(len(run))
    ]
    if not run or min(distances) > _NEAR:
        return ruby
    return ruby._replace(start=max(ruby.start, run[distances.index(min(distances))].span[0]))


def _kana_of(text: str, start: int, end: int, rubies: Sequence[Ruby]) -> Morae:
    def bare(left: int, right: int) -> str:
        plain = plain_text(text, left, max(left, right))
        return plain.text if KANA.fullmatch(plain.text) else "".join(said_of(analyse(plain)))

    kana = ""
    for ruby in rubies:
        if start <= ruby.start < end:
            kana, start = kana + bare(start, ruby.start) + ruby.kana, ruby.end
    return split_morae(kana + bare(start, end))


def _read_as(run: Sequence[Morpheme], morae: Morae) -> list[Morpheme]:
    guide = sum(map(morpheme_reading, run), Reading())
    reading = read_kana(morae, guide)
    if reading.said == guide.said:
        return [replace(each, others=(), known=True, given=True) for each in run]
    written = "".join(each.surface for each in run)
    listed = matching_entries(written, morae)
    accent = listed[0].accents[0] if listed else None
    whole = replace(run[-1], surface=written, span=(run[0].span[0], run[-1].span[1]), others=())
    whole = replace(whole, spelt=reading.spelt, said=reading.said, known=True, given=True)
    return [replace(whole, accent=accent, fall=accent or 0, chained=run[0].chained)]


def with_whole_romaji(text: str, morphemes: Sequence[Morpheme]) -> Iterator[Morpheme]:
    """The writer's spaces show that eki is one noun, where the parser finds え and き."""
    entries = {word.span: word.entry for word in romaji_words(text)}
    for span, pieces in groupby(morphemes, key=lambda each: each.span):
        run, entry = list(pieces), entries.get(span)
        inflected = any(each.form != "*" for each in run)
        if entry and entry.accents and NOUN in entry.marks and len(run) > 1 and not inflected:
            written, fall = "".join(each.surface for each in run), entry.accents[0]
            spelt, said = entry.reading.spelt, entry.reading.said
            yield Morpheme(written, span, ("名詞", "一般", "*"), spelt, said, fall, fall)
        else:
            yield from run


def with_commonest_accents(morphemes: Sequence[Morpheme]) -> Iterator[Morpheme]:
    """A noun in hiragana is taken for the commonest word so spelt: せんせい is 先生, not 専制."""
    fallen = False
    for at, each in enumerate(morphemes):
        fallen = fallen and each.chained
        if fallen:
            each = replace(each, fall=0)
        elif falls := kana_noun_falls(each):
            compound = each.chained or any(
                after.chained and after.has("名詞") for after in morphemes[at + 1 : at + 2]
            )
            if each.accent not in falls[0] and not compound:
                each = replace(each, accent=falls[0][0], fall=falls[0][0])
                fallen = each.fall > 0
        yield each


def kana_noun_falls(morpheme: Morpheme) -> list[tuple[int, ...]]:
    """The accents of each noun that these hiragana may well stand for, commonest first."""
    kana = morpheme.surface
    plain_noun = morpheme.tags[0] == "名詞" and not morpheme.has("非自立", "接尾", "代名詞", "数")
    if not plain_noun or len(kana) < 2 or not KANA.fullmatch(kana) or kana != hiragana(kana):
        return []
    nouns = [each for each in homophones(kana) if NOUN in each.marks]
    return [each.accents for each in nouns if each.frequency >= nouns[0].frequency - 10]
