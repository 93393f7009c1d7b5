import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.reports.intelligibility import with_script, without_script, words_got
from tutor.workflows.rating.ratings import words_in


def english(*texts):
    return [words_in(text, "en") for text in texts]


@pytest.mark.parametrize(
    ("language", "script", "heard", "missed"),
    [
        ("en", "Turn right, please.", "TURN WRITE PLEASE", []),
        ("en", "Turn right please", "turn light please", ["right"]),
        ("en", "I have 3 cats", "I have three cat", ["cats"]),
        ("en", "the cat sat", "the cats sat", ["cat"]),
        ("en", "the apple fell", "the table fell", ["apple"]),
        ("en", "we call it bear", "um we ... bear", ["call", "it"]),
        ("en", "red lorry", "???", ["red", "lorry"]),
        ("ja", "学校", "がっこう", []),
        ("ja", "学校へ行きます", "がっこうへいきます", []),
        ("ja", "おばあさん", "おばさん", ["おばあさん"]),
        ("ja", "切手", "来て", ["切手"]),
    ],
)
def test_a_word_is_got_by_its_sound(language, script, heard, missed):
    words = words_in(script, language)
    got = words_got(words, words_in(heard, language))
    assert [word.text for at, word in enumerate(words) if at not in got] == missed


def test_a_word_counts_once_two_listeners_got_it():
    script, *heard = english("we call it bear", "we call it beer", "we tall it beer", "we bear")
    assert with_script(script, heard) == 2 / 4


def test_without_a_script_the_papers_estimate_of_the_length_is_used():
    # A is "we", "it" and "beer"; the listeners have 1, 1 and 2 words that no other has.
    heard = english("we call it beer", "we tall it beer", "we hope not")
    assert without_script(heard) == pytest.approx(3 / (3 + 4 / 3))
    assert without_script(english("", "")) == 0


sentences = st.lists(st.sampled_from(["red", "cat", "cats", "the", "go"]), max_size=6).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(sentences.filter(bool), sentences, sentences)
def test_shares_are_shares_and_perfect_listeners_get_everything(script, one, other):
    words, *heard = english(script, one, other)
    assert 0 <= with_script(words, heard) <= 1
    assert 0 <= without_script(heard) <= 1
    assert with_script(words, [words, words, *heard]) == without_script([words, words]) == 1
