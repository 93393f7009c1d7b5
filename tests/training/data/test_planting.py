"""A planted error must be a real one, and be marked where it is."""

from types import SimpleNamespace

import numpy as np
import pytest

from tutor.languages import LANGUAGES, make_prompt
from tutor.training.data.marks import MarkedWord, Marks, TakeRatings
from tutor.training.data.planting import Planter

TEXTS = {
    "en": [
        "the city will support better schools",
        "three cats sleep",
        "light",
        "very good morning",
    ],
    "ja": ["学校", "おばあさん", "きって", "病院へ行きます", "こんや", "たまごやき"],
}


def take_of(text):
    words = make_prompt(text).words
    said = tuple(tuple(unit for unit in w.pronunciations[0] if unit.label) for w in words)
    return SimpleNamespace(marks=Marks(tuple(map(MarkedWord, words)), TakeRatings()), said=said)


@pytest.mark.parametrize("language", TEXTS)
def test_planted_words_differ_from_what_was_said_and_lose_marks(language):
    takes = [take_of(text) for text in TEXTS[language]]
    planter = Planter(LANGUAGES[language].phonology, takes * 5, seed=0)
    planted = [(take, planter.wrong_sounds(take)) for take in takes * 50]
    assert sum(marks is not None for _, marks in planted) > len(planted) * 0.8
    for take, marks in planted:
        for marked, said in zip(marks.words if marks else (), take.said, strict=False):
            units = marked.word.pronunciations[0]
            if marked.accuracy > 0.5:
                continue
            assert len(marked.units) == len(units)
            assert [unit.label for unit in units] != [unit.label for unit in said]
            assert marked.added or np.nanmin(marked.units) < 0.2
            assert marks.ratings.total < 0.9 and marks.planted


def test_an_added_sound_is_marked_after_the_unit_before_it():
    take = take_of("きって")
    planter = Planter(LANGUAGES["ja"].phonology, [take], seed=0)
    words = [marks.words[0] for _ in range(30) if (marks := planter.added_sounds(take))]
    found = {("".join(u.label for u in w.word.pronunciations[0]), *w.added) for w in words}
    assert ("キテ", 0) in found and found <= {("キテ", 0), ("キッ", 1)}


def test_a_last_mora_that_is_drawn_out_is_no_error():
    take = take_of("コピー")
    planter = Planter(LANGUAGES["ja"].phonology, [take], seed=0)
    words = [marks.words[0] for _ in range(30) if (marks := planter.added_sounds(take))]
    drawn_out = [w for w in words if w.word.pronunciations[0][-1].label == "ピ"]
    assert drawn_out and all(word.accuracy == 1 and not word.added for word in drawn_out)
