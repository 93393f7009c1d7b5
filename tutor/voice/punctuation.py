"""Where a reader pauses."""

import re
import unicodedata
from collections.abc import Iterator

from tutor.core.prompt import Prompt, Word

_MARKS = {"?": r"\?", ".": r"[.!。\n]", ",": r"[,;:、—–()]|\s-|-\s"}


def clauses(prompt: Prompt) -> Iterator[tuple[list[Word], str]]:
    """Each run of words without a pause, and the mark that ends it: "," or "." or "?"."""
    starts = [word.span[0] for word in prompt.words[1:]]
    words: list[Word] = []
    for word, following in zip(prompt.words, [*starts, None], strict=True):
        words.append(word)
        gap = unicodedata.normalize("NFKC", prompt.text[word.span[1] : following])
        mark = next((mark for mark, signs in _MARKS.items() if re.search(signs, gap)), "")
        if mark or following is None:
            yield words, mark or "."
            words = []
