import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.engine.words import bigrams, bigrams_of, measures
from tutor.engine.words.bigrams import END, FIRST_WORD, START, UNKNOWN, count_bigrams
from tutor.engine.words.lexicon import LexiconWord, said_words

TEXT = "The cat sat. The cat ran. A dog sat."
TEXTS = st.lists(st.lists(st.sampled_from("abcdef"), min_size=1, max_size=6), min_size=1)


def entries(words):
    return [LexiconWord(word, ("AH",)) for word in words]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(TEXTS, st.integers(1, 6))
def test_what_may_follow_any_word_sums_to_one(text, vocabulary):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bigrams, "MOST_WORDS", vocabulary)
        model = count_bigrams([*map(entries, text)])
    assert len(model.words) <= vocabulary
    nexts = np.arange(END, FIRST_WORD + len(model.words))
    for first in (START, *nexts[1:]):
        chances = model.following(np.full(len(nexts), first), nexts)
        assert chances.min() > 0 and chances.sum() == pytest.approx(1)


def test_pocketsphinx_reads_the_same_probabilities(tmp_path):
    sphinx = pytest.importorskip("pocketsphinx")
    model, logs = bigrams_of(TEXT), sphinx.LogMath()
    (tmp_path / "model").write_text("".join(model.arpa()))
    theirs = sphinx.NGramModel(sphinx.Config(lw=1.0, wip=1.0), logs, str(tmp_path / "model"))
    for sentence in ("the cat", "dog the"):
        numbers = model.numbers(said_words(sentence))
        chance = logs.exp(theirs.prob([*map(str, reversed(numbers))]))
        assert chance == pytest.approx(model.probabilities(numbers)[1], rel=0.01)


def test_entropy_and_perplexity_of_a_worked_example():
    # Of nine kinds of pair, one ends in "the" and one in "cat".
    alone = 0.25 / 9
    the, cat = 1.25 / 3 + 0.75 * 2 / 3 * alone, 1.25 / 2 + 0.75 / 2 * alone
    sentences, model = [said_words("The cat")], bigrams_of(TEXT)
    assert measures.entropy(sentences, model) == pytest.approx(-math.log2(the * cat) / 2)
    assert measures.perplexity(sentences, model) == pytest.approx((the * cat) ** -0.5)
    assert measures.adjusted_perplexity(sentences, model) == measures.perplexity(sentences, model)


def test_different_unknown_words_share_the_unknown_words_probability():
    sentences, model = [said_words("the fox"), said_words("owl fox")], bigrams_of(TEXT)
    assert model.numbers(sentences[1]) == [UNKNOWN, UNKNOWN]
    plain = measures.perplexity(sentences, model)
    assert measures.adjusted_perplexity(sentences, model) == pytest.approx(plain * 2 ** (3 / 4))


def test_recognition_rates_forgive_homophones_and_extra_words():
    def sounds(text):
        return [word.pronunciations[0] for word in said_words(text)]

    sentences = [said_words("Turn right at the bank"), said_words("Then stop there")]
    heard = [sounds("um turn write at the tank"), sounds("then there")]
    assert measures.word_correct(sentences, heard) == 6 / 8
    assert measures.word_deletion(sentences, heard) == 1 / 8


def test_words_are_counted_as_they_are_said():
    said = [word.spelling for word in said_words("Dr. Lee’s café: $12")]
    assert said == ["doctor", "lee's", "cafe", "twelve", "dollars"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab Z1$.'-\n<>/(é水", max_size=30))
def test_any_text_gives_a_model_or_one_line(text):
    try:
        model = bigrams_of(text)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert model.words and all(model.pronunciations)
