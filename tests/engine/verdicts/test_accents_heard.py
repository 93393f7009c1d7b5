"""Pitch accent in sentences, said by the synthetic voice with right and wrong accents."""

from dataclasses import replace

import numpy as np
import parselmouth
import pytest
from parselmouth.praat import call

from tutor.core.assessment import WELL_SAID
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.voice import speak

TEXT = "家族と魚を食べました"


def sentence(**accents):
    prompt = make_prompt(TEXT)
    words = (
        replace(word, accents=accents.get(word.text, word.accents[:1]), accents_certain=True)
        for word in prompt.words
    )
    return replace(prompt, words=tuple(words))


def flagged(result):
    return {word.text: word.accent.heard for word in result.words if word.accent.flagged}


def test_a_sentence_with_its_taught_accents_is_heard_so(engine):
    result = engine.assess(speak(sentence()), make_prompt(TEXT))
    assert [word.accent.heard for word in result.words] == [1, 0, 0, 0, 3]
    assert not flagged(result) and result.scores.accent > 90


@pytest.mark.parametrize(("word", "said"), [("家族", 0), ("魚", 1)])
def test_a_plainly_wrong_accent_is_flagged_in_its_word_and_costs_points(engine, word, said):
    take = speak(sentence(**{word: (said,)}))
    result, meant = (
        engine.assess(take, sentence()),
        engine.assess(take, sentence(**{word: (said,)})),
    )
    assert flagged(result) == {word: said} and not flagged(meant)
    assert result.scores.accent < 80 < meant.scores.accent
    assert result.scores.overall < meant.scores.overall


def test_an_uncertain_accent_is_named_but_never_faulted(engine):
    prompt = sentence()
    words = tuple(replace(word, accents_certain=word.phrase > 0) for word in prompt.words)
    result = engine.assess(speak(sentence(家族=(0,))), replace(prompt, words=words))
    assert result.words[0].accent.heard == 0
    assert not flagged(result) and result.scores.accent > 90


def test_a_monotone_is_not_taken_for_the_taught_accents(engine):
    take = speak(sentence())
    manipulation = call(
        parselmouth.Sound(take.samples, take.rate), "To Manipulation", 0.01, 75, 600
    )
    tier = call("Create PitchTier", "level", 0, take.seconds)
    call(tier, "Add point", 0, 220)
    call([manipulation, tier], "Replace pitch tier")
    level = call(manipulation, "Get resynthesis (overlap-add)").values[0].astype(np.float32)
    result = engine.assess(Recording(level, take.rate), sentence())
    assert result.words[0].accent.heard != 1 and result.scores.accent < WELL_SAID
