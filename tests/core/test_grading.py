import random
from dataclasses import replace

from tests.ui.builders import flawless, with_word
from tutor.core.grading import graded
from tutor.core.word_score import word_score
from tutor.languages import make_prompt

BANDS = {"wrong": range(60), "close": range(60, 90), "good": range(90, 101)}


def with_overall(take, overall):
    return replace(take, scores=replace(take.scores, overall=overall))


def test_every_number_is_in_its_grades_band_and_overall_stays_near_them():
    prompt, rng = make_prompt("a big red rock"), random.Random(0)
    for _ in range(200):
        take = with_overall(flawless(prompt), rng.uniform(0, 100))
        for index, word in enumerate(take.words):
            score, error = word_score(rng.uniform(40, 100), faulted=rng.random() < 0.2)
            units = tuple(replace(unit, close=rng.random() < 0.1) for unit in word.units)
            take = with_word(take, index, score=score, error=error, units=units)
        take = graded(take, prompt)
        assert all(round(word.score) in BANDS[word.grade] for word in take.words)
        assert take.scores.overall <= max(word.score for word in take.words) + 5


def test_a_low_take_doubts_its_weakest_sound_and_a_good_one_does_not():
    prompt = make_prompt("go, Zorblax!")
    take = flawless(prompt)
    go, oh = take.words[0].units
    take = with_word(take, 0, units=(go, replace(oh, score=86.0)))
    low, good = (graded(with_overall(take, overall), prompt) for overall in (75, 90))
    assert (low.words[0].units[1].grade, good.words[0].grade) == ("close", "good")
    assert [(word.punctuation, word.guessed) for word in low.words] == [(",", False), ("!", True)]


def test_a_wrong_accent_counts_in_overall():
    prompt = make_prompt("箸")
    take = with_overall(flawless(prompt), 98)
    wrong = with_word(take, 0, accent=replace(take.words[0].accent, heard=0, flagged=True))
    assert graded(wrong, prompt).scores.overall < 85 < graded(take, prompt).scores.overall
