import pytest

from tests.speech import say
from tutor.languages import make_prompt


def bars(engine, said, text):
    (word,) = engine.assess(say(said), make_prompt(text)).words
    assert [(u.start, u.end) for u in word.units] == [(b.start, b.end) for b in word.beats]
    return word.beats


def test_a_long_vowel_that_was_heard_takes_its_share_of_the_syllable(neural):
    short, hold, _ = bars(neural, "ビール", "ビール")
    assert (hold.end - hold.start) / (hold.end - short.start) == pytest.approx(0.45, abs=0.04)
    assert hold.shortest < hold.end - hold.start < hold.longest


def test_a_missing_long_vowel_is_drawn_under_the_native_range(neural):
    hold = bars(neural, "おばさん", "おばあさん")[2]
    assert hold.length == "short" and hold.end - hold.start < hold.shortest
