"""What is said for each token: its spoken words and their dictionary forms."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from tutor.languages.english import numbers
from tutor.languages.english.arpabet import usual_phones
from tutor.languages.english.dictionary import look_up
from tutor.languages.english.guess import guess
from tutor.languages.english.heteronyms import fitting_forms, is_heteronym
from tutor.languages.english.lists import table, word_class
from tutor.languages.english.tokens import Token

MAX_PRONUNCIATIONS = 6
"""For one word. The engine aligns every one."""

_PIECE = re.compile(rf"\d+(?:st|nd|rd|th)|{numbers.NUMBER}|[A-Z]+(?![a-z])|[A-Z]?[a-z']+|[&@.%]")
_ROMAN = re.compile(r"(?=..)(X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LARGE_SUM = re.compile(rf"([$£€¥])({numbers.NUMBER}) (thousand|[mb]illion|trillion)")
_DAY = re.compile(r"([12]?\d|3[01])(st|nd|rd|th)?")


class Spoken(NamedTuple):
    """One word as it is said, of which a token such as $12.50 has several."""

    spelling: str
    forms: tuple[str, ...]
    guessed: bool = False
    may_weaken: bool = True


Reading = tuple[Spoken, ...]


def read_tokens(tokens: Sequence[Token]) -> Iterator[tuple[Reading, ...]]:
    """Each token's readings, the likeliest first."""
    # Capitals say nothing about a word where all the text has them.
    cased = any(token.plain != token.plain.upper() for token in tokens)
    start = 0
    for end, last in enumerate(tokens, 1):
        if last.ends_phrase:
            words = [token.plain.lower() for token in tokens[start:end]]
            for index in range(start, end):
                token, place = tokens[index], index - start
                next_token = "".join(other.plain for other in tokens[index + 1 : index + 2])
                readings = _in_context(token, words[:place], words[place + 1 :], next_token, cased)
                yield tuple((readings or read_alone(token.plain, cased))[:MAX_PRONUNCIATIONS])
            start = end


def _in_context(
    token: Token, before: list[str], after: list[str], next_token: str, cased: bool
) -> Sequence[Reading]:
    """Empty where the token's neighbours change nothing. `before` and `after` are its phrase."""
    word = token.plain.lower()
    previous, following = "".join(before[-1:]), "".join(after[:1])
    if is_heteronym(word):
        return [(Spoken(word, fitting_forms(word, before, after)),)]
    if token.plain == "A":
        return _letter_or_article(
            [other for other in (previous, following) if other], cased and bool(before)
        )
    if token.plain in ("No", "NO") and token.dotted and next_token[:1].isdigit():
        return _phrases(["number", "no"])
    if word in ("dr", "st"):
        return _title_or_street(word, previous, next_token if following else "")
    if token.dotted and f"{word}." in table("abbreviations") and next_token[:1].isdigit():
        return _phrases(table("abbreviations")[f"{word}."])
    if word[-1].isdigit() or word[0].isdigit() or previous[-1:].isdigit():
        return _phrases(_beside_figures(word, before, following))
    return []


def _title_or_street(word: str, previous: str, following: str) -> tuple[Reading, ...]:
    """A title stands before a name, and a street after one."""
    title, street = table("abbreviations")[word]
    before_name = following[:1].isupper() and following.lower() not in word_class(
        "sentence openers"
    )
    if before_name and word == "dr":
        return _phrases([title])
    return _phrases([title, street] if before_name or not previous else [street, title])


def _letter_or_article(neighbours: list[str], is_capital_by_choice: bool) -> list[Reading]:
    letters = [other for other in neighbours if len(other) == 1]
    if neighbours and letters == neighbours:
        return [_spelled("a")]
    if is_capital_by_choice or set(letters) - {"i"}:
        return [_spelled("a"), *_phrases(["a"])]
    return []


def _beside_figures(word: str, before: list[str], following: str) -> list[str]:
    previous = "".join(before[-1:])
    if large := _LARGE_SUM.fullmatch(f"{word} {following}"):
        return numbers.quantity(large[2])
    if large := _LARGE_SUM.fullmatch(f"{previous} {word}"):
        return [f"{word} {name}" for name in numbers.CURRENCIES[large[1]][1::-1]]
    if word[0] in numbers.CURRENCIES and previous in ("a", "an") and following:
        # "A $5 bill" is a five-dollar bill.
        one, many = numbers.CURRENCIES[word[0]][:2]
        ways = numbers.say_figures(word)
        return [way.replace(many, one) for way in ways[:1]] + ways
    if word.isdigit() and len(word) == 4 and _counts(following) and previous not in ("in", "the"):
        return numbers.quantity(word) + numbers.say_figures(word)
    if day := _DAY.fullmatch(word):
        nth = numbers.ordinal(day[1])[0]
        plain = [] if day[2] else numbers.quantity(day[1])
        if _is_month(previous):
            return [nth, f"the {nth}", *plain]
        if _is_month(following):
            return [f"{nth} of" if previous == "the" else f"the {nth} of", nth, *plain]
    if previous[-1:].isdigit():
        if word in ("am", "pm"):
            return [f"{word[0]}. m."]
        if re.fullmatch(r"\d/\d", word) and previous.isdigit():
            return [f"and {way}" for way in numbers.say_figures(word)[1::-1]]
        # "5 m" is metres, but a lone letter after a number may be only a letter.
        names = numbers.unit_names(word, previous)
        return [*names, f"{word}."] if names and len(word) == 1 and word.isalpha() else names
    return []


def _counts(following: str) -> bool:
    """Whether the word looks like a plural, before which 1250 is no year."""
    return following in ("people", "yen") or (len(following) > 3 and following.endswith("s"))


def _is_month(word: str) -> bool:
    return len(word) > 2 and any(word in (month, month[:3], month[:4]) for month in numbers.MONTHS)


@lru_cache(maxsize=1 << 16)
def read_alone(token: str, cased: bool) -> tuple[Reading, ...]:
    """A token's readings with no sentence to go by. `cased` says that its capitals are a cue."""
    word = token.lower()
    if names := table("abbreviations").get(word):
        return _phrases(names)
    if re.fullmatch(r"([a-z]\.)+[a-z]", word):
        return (_spelled(word.replace(".", "")),)
    if not word.isalpha() and (ways := numbers.say_figures(word)):
        return _phrases(ways)
    if cased and (roman := _ROMAN.fullmatch(token)):
        figures = str(10 * len(roman[1]) + _ROMAN_UNITS.index(roman[2]))
        ways = [*numbers.quantity(figures), f"the {numbers.ordinal(figures)[0]}"]
        return (*_phrases(ways), _spelled(word))
    if is_heteronym(word):
        return ((Spoken(word, fitting_forms(word, (), ())),),)
    if forms := look_up(word) or (look_up(f"{word}'") if word.endswith("in") else ()):
        known = (Spoken(word, forms),)
        is_initialism = cased and token.isupper() and word in word_class("initialisms")
        return (_spelled(word), known) if is_initialism else (known,)
    return _from_pieces(token, cased)


def _from_pieces(token: str, cased: bool) -> tuple[Reading, ...]:
    """A token that no dictionary has whole."""
    word = token.lower()
    if re.fullmatch("[A-Z]{1,2}&[A-Z]{1,2}", token):
        first, second = map(_spelled, word.split("&"))
        return (first + _phrases(["and"])[0] + second,)
    if plural := re.fullmatch(r"(.+)'[sS]|([A-Z]{2,})s", token):
        return tuple(map(with_s, read_alone(plural[1] or plural[2], cased)))
    if word.endswith("s") and word.isalpha() and len(word) > 4 and look_up(word[:-1]):
        return (with_s((Spoken(word, look_up(word[:-1]), guessed=True),)),)
    pieces = token.split("-") if "-" in token.strip("-") else _PIECE.findall(token)
    if pieces != [token]:
        choices = [_read_piece(piece, cased) for piece in pieces if piece.strip("'")]
        return tuple(sum(parts, ()) for parts in islice(product(*choices), MAX_PRONUNCIATIONS))
    return _unknown(token, cased)


def _read_piece(piece: str, cased: bool) -> tuple[Reading, ...]:
    if piece == "A":
        return (_spelled("a"),)
    return _phrases(["dot"]) if piece == "." else read_alone(piece, cased)


def _unknown(token: str, cased: bool) -> tuple[Reading, ...]:
    word = token.lower()
    letters = tuple(part._replace(guessed=True) for part in _spelled(word.replace("'", "")))
    if not re.search("[aeiouy]", word) or not (form := guess(word)):
        return (letters,)
    as_word = (Spoken(word, (form,), guessed=True),)
    if token.isupper() and len(word) <= (5 if cased else 3):
        return (letters, as_word) if len(word) <= 3 else (as_word, letters)
    return (as_word,)


def _phrases(ways: Sequence[str]) -> tuple[Reading, ...]:
    """Each way is words with spaces between. A letter is written with a full stop."""
    return tuple(
        tuple(Spoken(word, look_up(word) or (guess(word),)) for word in way.split())
        for way in dict.fromkeys(ways)
    )


def _spelled(letters: str) -> Reading:
    """Letter by letter, with the main stress on the last."""
    reading = _phrases([" ".join(f"{letter}." for letter in letters)])[0]
    lighter = (
        part._replace(forms=tuple(form.replace("1", "2") for form in part.forms))
        for part in reading[:-1]
    )
    return (*lighter, reading[-1])


def with_s(reading: Reading) -> Reading:
    """The plural or possessive."""

    def ending(form: str) -> str:
        last = usual_phones(form)[-1]
        if last in ("S", "Z", "SH", "ZH", "CH", "JH"):
            return "IH0 Z"
        return "S" if last in ("P", "T", "K", "F", "TH") else "Z"

    forms = tuple(f"{form} {ending(form)}" for form in reading[-1].forms)
    return (*reading[:-1], reading[-1]._replace(forms=forms, may_weaken=False))
