"""The English paper's measures (g) and (j), over the sentences of a take or a talk."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from tutor.engine.words.bigrams import UNKNOWN, Bigrams
from tutor.engine.words.lexicon import LexiconWord

Sentences = Sequence[Sequence[LexiconWord]]
Heard = Sequence[Sequence[str]]
"""For each sentence, the usual pronunciations of the words recognised."""


def word_correct(sentences: Sentences, heard: Heard) -> float:
    """Word recog (Cor.) (g): the share of the words recognised. A homophone is as good."""
    return 1 - _share_edited(sentences, heard, "replace", "delete")


def word_deletion(sentences: Sentences, heard: Heard) -> float:
    """Word recog (Del.) (g): the share of the words with nothing recognised in their place."""
    return _share_edited(sentences, heard, "delete")


def entropy(sentences: Sentences, bigrams: Bigrams) -> float:
    """H (j; equation 2), in bits a word. All unknown words count as one word."""
    each = [bigrams.probabilities(bigrams.numbers(words)) for words in sentences]
    return float(-np.log2(np.concatenate(each)).mean())


def perplexity(sentences: Sentences, bigrams: Bigrams) -> float:
    """PP (j; equation 3)."""
    return float(2 ** entropy(sentences, bigrams))


def adjusted_perplexity(sentences: Sentences, bigrams: Bigrams) -> float:
    """APP (j): the different unknown words share their probability; equation 4 multiplies it."""
    words = [word for sentence in sentences for word in sentence]
    numbered = zip(words, bigrams.numbers(words), strict=True)
    unknown = [word.spelling for word, number in numbered if number == UNKNOWN]
    return float(perplexity(sentences, bigrams) * len(set(unknown)) ** (len(unknown) / len(words)))


def _share_edited(sentences: Sentences, heard: Heard, *tags: str) -> float:
    edits = (
        edit
        for words, found in zip(sentences, heard, strict=True)
        for edit in Levenshtein.editops([word.pronunciations[0] for word in words], found)
    )
    return sum(edit.tag in tags for edit in edits) / sum(map(len, sentences))
