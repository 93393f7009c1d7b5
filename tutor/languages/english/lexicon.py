"""English text as the words that are said, in ARPAbet without stress digits."""

from functools import lru_cache

from tutor.core.errors import InputError
from tutor.languages.english.arpabet import bare, usual_phones
from tutor.languages.english.context import read_tokens
from tutor.languages.english.dictionary import cmudict_entries
from tutor.languages.english.tokens import tokenise
from tutor.languages.language import LexiconWord

_MOST_VARIANTS = 3


def said_words(sentence: str) -> list[LexiconWord]:
    """In the likeliest reading, with figures and abbreviations spoken out."""
    readings = read_tokens([token for token in tokenise(sentence) if token.kind == "spelt"])
    return [_entry(word.spelling, word.forms) for choices in readings for word in choices[0]]


def readable_part(sentence: str) -> str:
    """Less the words in other scripts, such as a paper's symbols or a quoted Japanese word."""
    return " ".join(filter(_is_readable, sentence.split()))


@lru_cache(maxsize=1 << 14)
def _is_readable(text: str) -> bool:
    try:
        tokens = tokenise(text)
    except InputError:
        return False
    return all(token.kind == "spelt" for token in tokens)


@lru_cache(maxsize=1 << 14)
def _entry(spelling: str, forms: tuple[str, ...]) -> LexiconWord:
    """PocketSphinx learnt from CMUdict, so its entries come before our own."""
    patterns = cmudict_entries(spelling) or forms
    distinct = dict.fromkeys(" ".join(map(bare, usual_phones(each))) for each in patterns)
    return LexiconWord(spelling, tuple(distinct)[:_MOST_VARIANTS])
