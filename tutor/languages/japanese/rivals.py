"""Other readings that the kanji of a text could have, and the evidence about each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import log2

from tutor.languages.japanese.dictionary import Morpheme, Span, other_parses, short_runs
from tutor.languages.japanese.kana import KANJI, Morae, katakana, split_morae, unvoiced, voiced
from tutor.languages.japanese.lexicon import ON_READING, Lexeme, lexemes
from tutor.languages.japanese.morae import DOUBLE
from tutor.languages.japanese.reading import skeleton
from tutor.languages.japanese.spelling import PlainText

_OKURIGANA = re.compile("[ぁ-ゖ]*$")
_DOUBLING = frozenset("カキクケコサシスセソタチツテトパピプペポ")
_WINDOW = 6
"""Morphemes to each side whose meaning may bear on a reading."""
_COST_STEP = 250
"""Of MeCab's costs, below which two parses are as good as each other."""


@dataclass(slots=True)
class Rival:
    start: int
    end: int
    """It would replace these of the text's morphemes."""
    morphemes: tuple[Morpheme, ...]
    sources: set[str] = field(default_factory=set)
    cost: int | None = None
    """How much less the parser liked it, if the parser knows it."""


def said_of(morphemes: Sequence[Morpheme]) -> Morae:
    return tuple(mora for each in morphemes for mora in each.said)


def find_rivals(plain: PlainText, morphemes: Sequence[Morpheme]) -> list[Rival]:
    starts = {each.span[0]: at for at, each in reversed(list(enumerate(morphemes)))}
    ends = {each.span[1]: at + 1 for at, each in enumerate(morphemes)}
    found: dict[tuple[int, int, Morae], Rival] = {}

    def offer(run: tuple[Morpheme, ...], source: str, cost: int | None = None) -> None:
        start, end = starts.get(run[0].span[0], len(morphemes)), ends.get(run[-1].span[1], 0)
        usual, sound = morphemes[start:end], tuple(skeleton(said_of(run)))
        readable = usual and all(each.said for each in (*usual, *run))
        if not readable or not KANJI.search(_written(run)) or _written(run) != _written(usual):
            return
        if sound == tuple(skeleton(said_of(usual))) or not _fits(morphemes, (start, end), run):
            return
        if shorter := _differing_part(usual, run):
            offer(shorter, "phrase" if len(run) == 1 else source, cost)
        else:
            rival = found.setdefault((start, end, sound), Rival(start, end, run))
            rival.sources.add(source)
            if cost is not None and (rival.cost is None or cost < rival.cost):
                rival.morphemes, rival.cost = run, cost

    for run, cost in other_parses(plain):
        offer(run, "parser", cost)
    for start, end in short_runs([each.surface for each in morphemes]):
        # The lexicon has dictionary forms alone, so its 来 is not the stem of 来る.
        inflected = end - start == 1 and morphemes[start].form not in ("*", "基本形")
        for entry in () if inflected else lexemes(_written(morphemes[start:end])):
            offer((_as_morpheme(morphemes[start:end], entry),), "lexicon")
    for at, morpheme in enumerate(morphemes):
        for source, said in _sound_changes(morphemes, at):
            offer((replace(morpheme, spelt=said, said=said),), source)
    return list(found.values())


def _fits(morphemes: Sequence[Morpheme], place: Span, run: Sequence[Morpheme]) -> bool:
    """Whether a ッ at either end has a consonant to double, and an ending has its own stem."""
    start, end = place
    before, own = said_of(morphemes[:start][-1:])[-1:], said_of(run)
    after = said_of(morphemes[end : end + 1])
    for left, right in ((before, own), (own[-1:], after)):
        if left == (DOUBLE,) and "".join(right)[:1] not in _DOUBLING:
            return False
    last = morphemes[end - 1]
    ending = last.form != "*" and any(e.has("助動詞", "接続助詞") for e in morphemes[end : end + 1])
    return not ending or run[-1].form[:2] == last.form[:2]


def _differing_part(usual: Sequence[Morpheme], run: Sequence[Morpheme]) -> tuple[Morpheme, ...]:
    """The run less an end that it shares with the parser's, if it is more than one word."""
    if len(usual) == 1:
        return ()
    cuts = {each.span[0]: at for at, each in enumerate(usual)}
    for at in range(1, len(run)):
        if cut := cuts.get(run[at].span[0]):
            if skeleton(said_of(run[:at])) == skeleton(said_of(usual[:cut])):
                return tuple(run[at:])
            if skeleton(said_of(run[at:])) == skeleton(said_of(usual[cut:])):
                return tuple(run[:at])
    if len(run) == 1 and any(each.has("助詞", "連体詞") for each in usual):
        spelt, said = run[0].spelt, run[0].said
        for at, each in enumerate(usual):
            before, after = said_of(usual[:at]), said_of(usual[at + 1 :])
            own = slice(len(before), len(said) - len(after))
            if skeleton((*before, *said[own], *after)) == skeleton(said):
                return (replace(each, spelt=spelt[own], said=said[own]),)
    return ()


def _written(morphemes: Sequence[Morpheme]) -> str:
    return "".join(each.surface for each in morphemes)


def _as_morpheme(run: Sequence[Morpheme], entry: Lexeme) -> Morpheme:
    written, accent = _written(run), entry.accents[0] if entry.accents else None
    return replace(
        run[0]
        if len(run) == 1
        else replace(run[-1], tags=("名詞", "一般", "*"), lemma=written, form="*"),
        surface=written,
        span=(run[0].span[0], run[-1].span[1]),
        spelt=entry.reading.spelt,
        said=entry.reading.said,
        accent=accent,
        fall=accent or 0,
    )


def _sound_changes(morphemes: Sequence[Morpheme], at: int) -> Iterator[tuple[str, Morae]]:
    """Where words join, a consonant may be voiced (挿し木) or doubled (三角形)."""
    said = morphemes[at].said
    if not said:
        return
    if at and morphemes[at - 1].has("名詞", "動詞", "接頭詞"):
        yield "voiced", (voiced(said[0]), *said[1:])
    yield "unvoiced", (unvoiced(said[0]), *said[1:])
    onward = (*said, *said_of(morphemes[at + 1 : at + 2])[:1])
    for place in range(1, len(onward) - 1):
        if onward[place] in "キク" and onward[place + 1][0] in "カキクケコ":
            yield "doubled", (*said[:place], DOUBLE, *said[place + 1 :])


def evidence(morphemes: Sequence[Morpheme], rival: Rival) -> dict[str, float]:
    """What speaks for the rival (+1) and, of the same kinds, for the parser's reading (-1)."""
    usual = morphemes[rival.start : rival.end]
    facts = dict.fromkeys(_general(morphemes, rival), 1.0)
    context = list(_context(morphemes, (rival.start, rival.end)))
    for run, sign in ((rival.morphemes, 1.0), (usual, -1.0)):
        word = "/".join(_stem(run))
        facts |= {f"{word} {clue}": sign for clue in context}
    return facts


def _stem(run: Sequence[Morpheme]) -> tuple[str, str]:
    """Spelling and sound without the ending, so that 辛い and 辛くて learn from each other."""
    written, said = _written(run), skeleton(said_of(run))
    stem = _OKURIGANA.sub("", written)
    return stem, "".join(said[: len(said) - len(split_morae(written[len(stem) :]))])


def _context(morphemes: Sequence[Morpheme], place: Span) -> Iterator[str]:
    start, end = place
    before = [each for each in morphemes[max(0, start - _WINDOW) : start] if each.surface.strip()]
    after = [each for each in morphemes[end : end + _WINDOW] if each.surface.strip()]
    written = _written(morphemes[start:end])
    yield from ("", f"={written}")
    if not before and not after:
        yield "alone"
    for side, near in (("<", before[:-3:-1]), (">", after[:2])):
        yield side + _written(near[:1])
        yield side * 2 + "/".join(each.lemma for each in near)
        yield side + ("/".join(near[0].tags[:2]) if near else "edge")
    for each in (*before, *after):
        if each.has("名詞", "動詞", "形容詞", "副詞") and not each.has("非自立"):
            yield from (f"~{clue}" for clue in KANJI.findall(each.surface) or [each.lemma])


def _general(morphemes: Sequence[Morpheme], rival: Rival) -> Iterator[str]:
    """Evidence that carries over to words that training never saw."""
    usual, other = morphemes[rival.start : rival.end], rival.morphemes
    earlier, later = morphemes[: rival.start][-1:], morphemes[rival.end : rival.end + 1]
    before, after = _written(earlier)[-1:], _written(later)[:1]
    written = _written(usual)
    source = "+".join(sorted(rival.sources))
    cost = "cost" if rival.cost is None else f"cost{int(log2(1 + max(0, rival.cost) / _COST_STEP))}"
    joined = "joined" + "".join("01"[bool(KANJI.match(side))] for side in (before, after))
    shape = f"shape{min(3, len(KANJI.findall(written)))}{'k' * (not KANJI.match(written[-1]))}"
    cut = f"cut{min(len(usual), 3)}{min(len(other), 3)}"
    (listed, often), (was_listed, was_often) = listing(other), listing(usual)
    kind, was_kind = ("/".join(run[0].tags[:2]) for run in (other, usual))
    ours, theirs = said_of(usual), said_of(other)
    voicing = ours[1:] == theirs[1:] and unvoiced(ours[0]) == unvoiced(theirs[0])
    new, old = f"new {listed}", f"old {was_listed}"
    singles = [source, cost, joined, shape, cut, new, old, f"new {kind}", f"old {was_kind}"]
    singles += [f"often {often} {was_often}", f"voicing {voicing}", f"ruled {usual[0].ruled}"]
    singles += [f"before {_kind_of(earlier)}", f"after {_kind_of(later)}"]
    singles += ["alone"] * (len(usual) == len(morphemes))
    yield from singles
    yield from (f"{a} & {b}" for at, a in enumerate(singles) for b in singles[at + 1 :])
    yield from (f"{new} & {old} & {third}" for third in (joined, shape, cut))
    yield f"{new} & {joined} & {shape}"
    for side, neighbour in (("before", earlier), ("after", later)):
        yield f"on {_is_on(other[0])} {_is_on(usual[0])} & {shape} & {side} {_kind_of(neighbour)}"


def _is_on(morpheme: Morpheme) -> bool:
    """Whether it begins with a kanji's Chinese reading, as its neighbours in a compound tend to."""
    on = (each.reading.said for each in lexemes(morpheme.surface[0]) if ON_READING in each.marks)
    said = tuple(map(unvoiced, morpheme.said))
    return any(said[: len(each)] == tuple(map(unvoiced, each)) for each in on)


def _kind_of(neighbour: Sequence[Morpheme]) -> str:
    if not neighbour or not neighbour[0].has("名詞", "接頭詞"):
        return "other"
    if neighbour[0].has("数", "人名", "地域"):
        return "number" if neighbour[0].has("数") else "name"
    return "on" if _is_on(neighbour[0]) else "kun" if KANJI.match(neighbour[0].surface) else "kana"


def listing(run: Sequence[Morpheme]) -> tuple[str, int]:
    """How the lexicon marks this reading of the word, and its frequency in powers of ten."""
    written, kana = _written(run), "".join(skeleton(said_of(run)))
    if run[-1].form != "*":
        stem, kana = _stem(run)
        written = _written(run[:-1]) + run[-1].lemma
        kana += katakana(written[len(stem) :])
    sound = skeleton(split_morae(kana))
    for entry in lexemes(written):
        if skeleton(entry.reading.said) == sound:
            return entry.marks.replace("n", "") + "u" * bool(entry.accents), entry.frequency // 10
    return "-" if lexemes(written) else "?", 0
