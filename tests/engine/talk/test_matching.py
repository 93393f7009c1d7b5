"""Following a script, on made-up sounds whose place in it is known."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.prompt import Unit, Word
from tutor.engine.search.states import inventory_of
from tutor.engine.talk.matching import evidence_for, follow, trail_of
from tutor.engine.talk.script import ScriptLine
from tutor.engine.talk.tries import best_first, find_tries, word_ranges
from tutor.languages import LANGUAGES

INVENTORY = inventory_of(LANGUAGES["en"].phonology)
SOUNDS, WORDS, WORD = len(INVENTORY.sounds), 10, 4
LINE = WORDS * WORD
SEEDED = settings(derandomize=True, max_examples=40, deadline=None)


def made_up(lines, seed=0):
    return np.random.default_rng(seed).integers(SOUNDS, size=(lines, LINE))


def word_of(sounds):
    return Word("", (0, 0), (tuple(Unit("x", (INVENTORY.sounds[s],), 0) for s in sounds),))


def tries_of(script, utterances, *, pause=0.7, misheard=0.0):
    lines = [ScriptLine((0, 0), tuple(map(word_of, line.reshape(-1, WORD)))) for line in script]
    said, rng = np.concatenate(utterances), np.random.default_rng(1)
    said = np.where(rng.random(len(said)) < misheard, rng.integers(SOUNDS, size=len(said)), said)
    pauses = np.zeros(len(said) + 1)
    pauses[np.cumsum([0, *map(len, utterances)])] = pause
    trail = trail_of([line.words for line in lines], INVENTORY)
    path = follow(trail, evidence_for(trail, np.eye(SOUNDS)[said]), pauses)
    return find_tries(word_ranges(lines), trail, path, pauses)


@SEEDED
@given(
    st.lists(st.integers(0, 11), min_size=1, max_size=20),
    st.sampled_from([0.0, 0.7]),
    st.integers(0, 100),
)
def test_lines_said_in_any_order_among_other_speech_are_found_exactly(order, pause, seed):
    everything = made_up(12, seed)
    tries = tries_of(everything[:8], everything[order], pause=pause)
    expected = [(line, range(LINE * at, LINE * (at + 1))) for at, line in enumerate(order)]
    assert [(each.line, each.heard) for each in tries] == [it for it in expected if it[0] < 8]


@SEEDED
@given(st.sets(st.integers(0, 7), min_size=3).map(sorted), st.integers(0, 100))
def test_lines_are_found_with_a_third_of_their_sounds_misheard(said, seed):
    script = made_up(8, seed)
    tries = tries_of(script, script[said], misheard=1 / 3)
    assert [each.line for each in tries] == said
    assert all(abs(each.heard.start - LINE * at) <= WORD for at, each in enumerate(tries))


def test_a_line_that_the_script_has_twice_is_found_in_both_places():
    script = made_up(3)[[0, 1, 0, 2, 0, 1]]
    assert [each.line for each in tries_of(script, script)] == list(range(6))


def test_the_last_whole_try_stands_for_a_line():
    [line] = script = made_up(1)
    tries = tries_of(script, [line[:20], line, line, line[24:]])
    assert len(tries) == 4 and best_first(tries)[0] is tries[2]


def test_a_long_aside_inside_a_line_is_cut_out():
    line, other = made_up(2)
    [found] = tries_of([line], [line[:20], other, line[20:]])
    parts = [(part.words, part.heard) for part in found.parts]
    assert parts == [(range(5), range(20)), (range(5, 10), range(60, 80))]


def test_going_back_a_few_words_is_still_one_try():
    [line] = script = made_up(1)
    [found] = tries_of(script, [line[:28], line[20:]])
    assert found.coverage == 1 and found.heard == range(48)
