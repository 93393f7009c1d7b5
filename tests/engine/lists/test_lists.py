"""On synthetic speech."""

import random

import numpy as np
import pytest

from tests.speech import RATE, read_out, say
from tutor.core.recording import Recording
from tutor.engine.lists import ListFinder
from tutor.engine.lists.choosing import choose
from tutor.engine.lists.spotting import Spots
from tutor.languages import make_prompt

WORDS = "学校", "さくら", "ともだち", "えんぴつ", "きっぷ", "おばあさん"
PAUSE = 0.4


def found_at(engine, items, said):
    """For each item, the places in `said` at which it was scored."""
    finder = ListFinder(engine, [make_prompt(text) for text in items])
    reading = finder.read(read_out(*said, language="ja", pause=PAUSE))
    ends = np.cumsum([say(text, "ja").seconds + PAUSE for text in said]) + PAUSE / 2
    return [
        [int(ends.searchsorted((n.place.start + n.place.end) / 2)) for n in its if n.result.scores]
        for its in reading.tries
    ]


def test_a_name_numbers_a_retry_and_a_skip_are_told_apart(engine):
    said = "スミスです", "1", WORDS[0], "2", WORDS[1], WORDS[1], "4", WORDS[3], "5番", WORDS[4]
    assert found_at(engine, WORDS[:5], said) == [[2], [4, 5], [], [7], [9]]


@pytest.mark.parametrize("seed", range(2))
def test_the_items_may_come_in_any_order(engine, seed):
    said = random.Random(seed).sample(WORDS, len(WORDS))
    assert found_at(engine, WORDS, said) == [[said.index(word)] for word in WORDS]


def test_numbers_in_the_readers_own_language_are_not_taken_for_a_skipped_item(engine):
    said = "ワン", WORDS[0], "トゥー", WORDS[1], "フォー", WORDS[3]
    assert found_at(engine, (*WORDS[:2], "ほう", WORDS[3]), said) == [[1], [3], [], [5]]


def test_a_pair_said_alike_is_two_items_and_not_a_retry(engine):
    items = "さくら", "おばさん", "おばあさん", "ともだち"
    said = "さくら", "おばさん", "おばさん", "ともだち"
    assert found_at(engine, items, said) == [[0], [1], [2], [3]]


def test_silence_has_no_tries(engine):
    finder = ListFinder(engine, [make_prompt(WORDS[0])])
    for seconds in (0, 3):
        assert finder.read(Recording(np.zeros(seconds * RATE, np.float32), RATE)).tries == [[]]


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_spotted_the_chosen_tries_never_overlap(seed):
    rng = np.random.default_rng(seed)
    cuts, items = rng.integers(2, 40), int(rng.integers(1, 6))
    gains = rng.normal(-5, 30, (cuts, 2 * items)).astype(np.float32)
    gains[0] = -1e30
    starts = (np.arange(cuts)[:, None] - rng.integers(0, 5, gains.shape)).clip(0)
    chosen = choose(Spots(gains, starts), items)
    edges = [edge for spot in chosen for edge in (spot.first, spot.stop)]
    assert edges == sorted(edges) and all(spot.first < spot.stop for spot in chosen)
