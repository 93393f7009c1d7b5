"""Alignment of made-up scores, in which it is known what was said and when."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.acoustic.models import NeuralModel
from tutor.engine.search.alignment import align, recognise
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import SILENCE, inventory_of
from tutor.languages import LANGUAGES, make_prompt

ENGLISH = inventory_of(LANGUAGES["en"].phonology)
COSTS = NeuralModel.costs


def said(phones):
    """Nine frames for each phone, and twenty for each "_", which is silence."""
    states = []
    for phone in f"_ {phones} _".split():
        states += [SILENCE] * 20 if phone == "_" else np.repeat(ENGLISH.chains[phone], 3).tolist()
    return np.where(np.arange(ENGLISH.size) == np.array(states)[:, None], 0, -9).astype(np.float32)


def aligned(text, phones):
    return align(said(phones), make_prompt(text), ENGLISH, COSTS)


def test_units_get_their_own_frames_around_a_pause():
    slots = aligned("see me", "S IY _ M IY").slots
    assert [(s.sound, s.start, s.end) for s in slots] == [
        ("S", 20, 29),
        ("IY", 29, 38),
        ("M", 58, 67),
        ("IY", 67, 76),
    ]


def test_the_variant_that_was_said_is_chosen():
    assert [s.sound for s in aligned("either", "AY DH ER").slots] == ["AY", "DH", "ER"]
    assert [s.sound for s in aligned("car", "K AA").slots] == ["K", "AA"]


def test_a_skipped_word_is_omitted():
    assert list(aligned("black cats sleep", "B L AE K S L IY P").words) == [0, 2]


def test_a_word_said_wrongly_is_not_omitted():
    assert list(aligned("black cats sleep", "B L AE K M UW N Z S L IY P").words) == [0, 1, 2]


def test_a_restart_is_stray_speech():
    alignment = aligned("black cats", "B L AE _ B L AE K K AE T S")
    (stray,) = [segment for segment in alignment.segments if segment.role is Role.FILLER]
    assert (stray.start, stray.end) == pytest.approx((20, 47), abs=3)
    assert alignment.slots[0].start == 67


@pytest.mark.parametrize("extra", ["K AE T S", "AH AH M"], ids=["repeat", "um"])
def test_a_stumble_takes_no_frames_from_the_words(extra):
    alignment = aligned("black cats sleep", f"B L AE K _ {extra} _ K AE T S S L IY P")
    assert {slot.end - slot.start for slot in alignment.slots} == {9}
    assert [s.start for s in alignment.segments if s.role is Role.FILLER] == [76]


def test_other_speech_after_a_word_is_not_taken_for_its_second_try():
    alignment = aligned("black cats", "B L AE K _ M OW M AH N IY Z _ K AE T S")
    assert alignment.slots[0].start == 20


def test_added_vowels_leave_their_neighbours_alone():
    slots = aligned("desk", "D EH S UW K UW").slots
    assert [slot.added and slot.added.sound for slot in slots] == [None, None, "UW", "UW"]
    assert {slot.end - slot.start for slot in slots} == {9}


def test_free_recognition_keeps_repeated_sounds():
    steps = recognise(said("T T AA"), ENGLISH, COSTS).steps
    assert [sound for sound, _, _ in steps if sound] == ["T", "T", "AA"]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["a", "I paid $12.50", "what are you doing", "学校", "私は本を読みます"]),
    st.integers(3, 300),
    st.integers(0, 10_000),
)
def test_any_scores_give_an_orderly_alignment(text, frames, seed):
    prompt = make_prompt(text)
    inventory = inventory_of(LANGUAGES[prompt.language].phonology)
    scores = np.random.default_rng(seed).normal(0, 2, (frames, inventory.size))
    alignment = align(scores, prompt, inventory, COSTS)
    segments = alignment.segments
    assert (segments[0].start, segments[-1].end) == (0, frames)
    assert all(a.start < a.end == b.start for a, b in pairwise(segments))
    assert list(alignment.words) == sorted(alignment.words)
    for word in alignment.words:
        units = alignment.units(word)
        assert any(
            [unit for unit in way if unit in units or not unit.optional] == units
            for way in prompt.words[word].pronunciations
        )
