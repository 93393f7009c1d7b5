"""What is said for a token with no sentence to go by."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product

from tutor.languages.english import numbers
from tutor.languages.english.dictionary import cmudict_entries, look_up
from tutor.languages.english.guess import guess
from tutor.languages.english.homographs import homographs, plausible_senses
from tutor.languages.english.lists import table, word_class
from tutor.languages.english.spoken import (
    MAX_PRONUNCIATIONS,
    Reading,
    Spoken,
    as_guesses,
    in_senses,
    phrases,
    spelled,
    with_s,
)
from tutor.languages.english.tokens import ADDRESS

_PIECE = re.compile(
    rf"\d+(?:st|nd|rd|th)(?![a-z])|{numbers.NUMBER}|[A-Z]+(?![a-z])|[A-Z]?[a-z']+|[&@%μ]"
)
_ADDRESS_SIGNS = {
    **{".": "dot", "@": "at", "/": "slash", ":": "colon", "_": "underscore", "-": "dash"},
    **{"?": "question mark", "=": "equals", "&": "and", "#": "hash", "~": "tilde", "+": "plus"},
}
_SPELT_IN_ADDRESSES = frozenset({"www", "ac", "uk", "jp", "io", "edu", "py", "js", "us", "ai"})


@lru_cache(maxsize=1 << 16)
def read_alone(token: str, cased: bool) -> tuple[Reading, ...]:
    """The likeliest first. `cased` says that the token's capitals are a cue."""
    word = token.lower()
    if names := table("abbreviations").get(word):
        return phrases(names)
    if len(word) == 1 and not word.isascii():
        return phrases([unicodedata.name(word).split()[-1].lower().replace("lamda", "lambda")])
    if re.fullmatch(r"([a-z]\.)+[a-z]", word):
        return (spelled(word.replace(".", "")),)
    if not word.isalpha() and (ways := numbers.say_figures(token)):
        return phrases(ways)
    if ADDRESS.fullmatch(token):
        return _address(word)
    if cased and re.fullmatch("[IVX]{2,}", token) and (figures := numbers.from_roman(token)):
        ways = [*numbers.quantity(figures), f"the {numbers.ordinal(figures)[0]}"]
        return (*phrases(ways), spelled(word))
    if word in homographs():
        return ((in_senses(word, plausible_senses([word], 0)),),)
    if forms := look_up(word) or (look_up(f"{word}'") if word.endswith("in") else ()):
        known = (Spoken(word, forms),)
        if not (cased and token.isupper() and 1 < len(word) < 5 and word.isalpha()):
            return (known,)
        if word in word_class("initialisms") or not cmudict_entries(word):
            return spelled(word), known
        return (known,)
    return _from_pieces(token, cased)


def joined(choices: Sequence[Sequence[Reading]]) -> tuple[Reading, ...]:
    """One reading of each piece after another."""
    return tuple(sum(parts, ()) for parts in islice(product(*choices), MAX_PRONUNCIATIONS))


def _address(address: str) -> tuple[Reading, ...]:
    """The https:// is mostly left unsaid."""
    scheme, _, rest = address.rpartition("://")
    choices = []
    for piece in re.findall(r"[a-z]+|\d+|.", rest):
        if piece in _ADDRESS_SIGNS:
            choices.append(phrases([_ADDRESS_SIGNS[piece], *(["hyphen"] * (piece == "-"))]))
        elif piece in _SPELT_IN_ADDRESSES or (len(piece) == 1 and piece.isalpha()):
            choices.append((spelled(piece),))
        else:
            choices.append(read_alone(piece, False))
    ways = joined(choices)
    opening = spelled(scheme) + phrases(["colon slash slash"])[0] if scheme else ()
    return (ways[0], opening + ways[0], *ways[1:]) if scheme else ways


def _from_pieces(token: str, cased: bool) -> tuple[Reading, ...]:
    """A token that no dictionary has whole."""
    word = token.lower()
    if re.fullmatch("[A-Z]{1,2}&[A-Z]{1,2}", token):
        first, second = map(spelled, word.split("&"))
        return (first + phrases(["and"])[0] + second,)
    if plural := re.fullmatch(r"(.+)'[sS]|([A-Z]{2,})s", token):
        return tuple(map(with_s, read_alone(plural[1] or plural[2], cased)))
    if power := re.fullmatch(r"([^^]+)\^(-?\d+)", token):
        return joined([read_alone(power[1], cased), phrases(numbers.power(power[2]))])
    if word.endswith("s") and word.isalpha() and len(word) > 4 and look_up(word[:-1]):
        return (with_s((Spoken(word, look_up(word[:-1]), guessed=True),)),)
    if measure := re.fullmatch(r"([\d.,]+-[A-Za-z]+)-(.+)", token):
        pieces = [measure[1], measure[2]]
    else:
        pieces = token.split("-") if "-" in token.strip("-") else _PIECE.findall(token)
    if pieces == [token]:
        return _unknown(token, cased)
    readings = joined([_read_piece(piece, cased) for piece in pieces if piece.strip("'")])
    # Letters after figures are probably a unit that we lack.
    return as_guesses(readings) if re.search(r"\d[a-z]{2}|\d[A-Z]?[a-z][A-Z]", token) else readings


def _read_piece(piece: str, cased: bool) -> tuple[Reading, ...]:
    return (spelled("a"),) if piece == "A" else read_alone(piece, cased)


def _unknown(token: str, cased: bool) -> tuple[Reading, ...]:
    word = token.lower()
    letters = as_guesses([spelled(word.replace("'", ""))])[0]
    if not re.search("[aeiouy]", word) or not (form := guess(word)):
        return (letters,)
    as_word = (Spoken(word, (form,), guessed=True),)
    if token.isupper() and len(word) <= (5 if cased else 3):
        return (letters, as_word) if len(word) <= 3 else (as_word, letters)
    return (as_word,)
