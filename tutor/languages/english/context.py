"""What is said for each token, among its neighbours."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.languages.english import numbers
from tutor.languages.english.borrowed import borrowed_form
from tutor.languages.english.dictionary import look_up
from tutor.languages.english.figures_in_context import beside_figures
from tutor.languages.english.homographs import homographs, plausible_senses
from tutor.languages.english.lists import table, word_class
from tutor.languages.english.readings import joined, read_alone
from tutor.languages.english.spoken import (
    MAX_PRONUNCIATIONS,
    Reading,
    Spoken,
    as_doubtful,
    in_senses,
    phrases,
    spelled,
    with_s,
)
from tutor.languages.english.tokens import Token, TokenPlace, pieces_of, word_stream
from tutor.languages.english.unspelt import sounds_in

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class _Stream(NamedTuple):
    words: list[str]
    places: dict[int, int]
    """Of the words, by where they start in the text."""


def read_tokens(tokens: Sequence[Token]) -> Iterator[tuple[Reading, ...]]:
    """Each token's readings, the likeliest first."""
    # Capitals say nothing about a word where all the text has them.
    cased = any(token.plain != token.plain.upper() for token in tokens)
    words, starts = word_stream(tokens)
    stream = _Stream(words, {start: place for place, start in enumerate(starts)})
    for index, token in enumerate(tokens):
        readings = (
            _unspelt(token)
            or _in_context(TokenPlace(tokens, index), cased)
            or _with_homographs(token, stream, cased)
            or read_alone(token.plain, cased)
        )
        yield tuple(readings[:MAX_PRONUNCIATIONS])


def _unspelt(token: Token) -> Sequence[Reading]:
    if token.kind == "sounds":
        return [(Spoken("", (" ".join(sounds_in(token.plain)),)),)]
    if token.kind == "borrowed":
        return [(Spoken(token.plain, (borrowed_form(token.plain),), guessed=True),)]
    return []


def _with_homographs(token: Token, stream: _Stream, cased: bool) -> Sequence[Reading]:
    pieces = pieces_of(token)
    if homographs().keys().isdisjoint(map(str.lower, pieces)):
        return []
    if len(pieces) > 1 and (look_up(token.plain.lower()) or token.plain[0].isdigit()):
        return []
    choices: list[Sequence[Reading]] = []
    for place, piece in enumerate(pieces, stream.places[token.span[0]]):
        if (word := piece.lower()) in homographs():
            choices.append([(in_senses(word, plausible_senses(stream.words, place)),)])
        elif piece == "'s":
            choices[-1] = [*map(with_s, choices[-1])]
        elif piece != "-":
            choices.append(read_alone(piece, cased))
    return joined(choices)


def _in_context(place: TokenPlace, cased: bool) -> Sequence[Reading]:
    """Empty where the token's neighbours change nothing."""
    plain, word = place.plain(0), place.word(0)
    if plain == "A" and not place.word(-1)[-1:].isdigit():
        return _letter_or_article(place, cased)
    if word in ("dr", "st"):
        return _title_or_street(place)
    if cased and (ways := _roman_numeral(place)):
        return ways
    return phrases(_calendar_name(place) or _before_number(place) or beside_figures(place))


def _title_or_street(place: TokenPlace) -> tuple[Reading, ...]:
    """A title stands before a name, and a street after one."""
    title, street = table("abbreviations")[place.word(0)]
    before_name = place.plain(1)[:1].isupper() and place.word(1) not in word_class(
        "sentence openers"
    )
    has_number = place.word(-2)[:1].isdigit() or bool(re.fullmatch(r"\d+[a-z]{2}", place.word(-1)))
    if before_name and place.word(0) == "dr" and not has_number:
        return phrases([title])
    is_title = (before_name and not has_number) or not place.word(-1)
    return phrases([title, street] if is_title else [street, title])


def _letter_or_article(place: TokenPlace, cased: bool) -> list[Reading]:
    neighbours = [other for other in (place.word(-1), place.word(1)) if other]
    letters = [other for other in neighbours if len(other) == 1 and not other.isdigit()]
    if neighbours and letters == neighbours:
        return [spelled("a")]
    if (cased and place.word(-1)) or set(letters) - {"i"}:
        return [spelled("a"), *phrases(["a"])]
    return []


def _roman_numeral(place: TokenPlace) -> Sequence[Reading]:
    """World War I, Henry V's."""
    numeral = place.plain(0).removesuffix("'s")
    is_ruler = place.word(-1) in word_class("rulers") and place.plain(-1).istitle()
    is_numbered = place.word(-1) in word_class("numbered")
    if not (is_ruler or is_numbered) or not (figures := numbers.from_roman(numeral)):
        return []
    counted, nth = numbers.quantity(figures)[0], f"the {numbers.ordinal(figures)[0]}"
    readings = phrases([nth] if is_ruler else [counted])
    if numeral == "I":
        # "The part I like", "tell Henry I left".
        if place.plain(-1).islower() and place.word(1):
            return []
        title = place.word(-2) in word_class("before rulers")
        if place.word(1) and not title:
            is_likely = place.word(-2) not in ("tell", "told", "ask", "asked", "promised", "to")
            pronoun = phrases(["i"])
            readings = as_doubtful(readings + pronoun if is_likely else pronoun + readings)
    elif len(numeral) == 1:
        is_initial = place.token.dotted and place.plain(1).istitle()
        letter = (spelled(numeral.lower()),)
        readings = letter + readings if is_initial or numeral in "LC" else readings + letter
    return [*map(with_s, readings)] if numeral != place.plain(0) else readings


def _calendar_name(place: TokenPlace) -> list[str]:
    """Jan, Sat and the like are also words, so they need a date or another of them beside them."""
    if not place.plain(0)[0].isupper() or len(place.plain(0)) > 11:
        return []
    names = [*map(_in_full, place.word(0).split("-"))]
    if not all(names):
        return []
    if len(names) == 2:
        return [f"{names[0]} {link} {names[1]}" for link in ("to", "through")]
    beside = [place.word(-1), place.across(1).lower()]
    beyond = [place.word(2 * k) for k in (-1, 1) if place.word(k) in ("to", "and", "~", "through")]
    is_dated = any(word[:1].isdigit() or _in_full(word) for word in beside + beyond)
    return [names[0], place.word(0)] if is_dated and len(names) == 1 else []


def _in_full(word: str) -> str:
    names = (*numbers.MONTHS, *_DAYS)
    is_short = len(word) in (3, 4) or word == "thurs"
    return next(
        (name for name in names if name == word or (is_short and name.startswith(word))), ""
    )


def _before_number(place: TokenPlace) -> Sequence[str]:
    """No. 5, Fig. 2."""
    word, dotted = place.word(0), place.token.dotted
    if not place.across(1)[:1].isdigit():
        return []
    if place.plain(0) in ("No", "NO") and dotted:
        return ["number", "no"]
    is_short = dotted or (place.word(1) and len(word) > 1 and place.plain(0).istitle())
    return table("abbreviations").get(f"{word}.", ()) if is_short else []
