import random
from dataclasses import replace

import numpy as np
import pytest

from tests.ui.builders import flawless, with_flag, with_omission, with_word
from tutor.core.assessment import Insertion, PitchTrack, Scores
from tutor.core.grading import graded
from tutor.languages import make_prompt
from tutor.lessons import EXPLAINS, low_parts, outcome_of, remarks_on, tips_for
from tutor.workflows.batch.results import result_of

TEXT = "Tom was at the big red barn."


def take(text=TEXT, *, score=92.0, tune=lambda share: 4 - 8 * share):
    """At a native's pace, with `tune` giving semitones along the way."""
    prompt = make_prompt(text)
    result = retimed(flawless(prompt), lambda time: time * 0.7)
    start, end = result.words[0].start, result.words[-1].end
    shares = (np.arange(0, end, 0.01) - start) / (end - start)
    pitch = PitchTrack(0.0, 0.01, tuple(150 * 2 ** (tune(share) / 12) for share in shares))
    scores = Scores(score, score, score, score, 100.0, 100.0, 4.0)
    return graded(replace(result, scores=scores, pitch=pitch), prompt)


def retimed(result, new_time):
    def moved(part):
        return replace(part, start=new_time(part.start + 1e-9), end=new_time(part.end - 1e-9))

    def in_band(beat):
        usual = beat.seconds
        return replace(beat, expected=usual, shortest=usual * 0.7, longest=usual * 1.3)

    words = (
        replace(
            moved(word),
            units=tuple(map(moved, word.units)),
            beats=tuple(in_band(moved(beat)) for beat in word.beats),
        )
        for word in result.words
    )
    return replace(result, words=tuple(words))


def with_gap(result, word, seconds):
    end = result.words[word].end + 1e-6
    return retimed(result, lambda time: time + seconds * (time > end - 1e-6))


def with_unit(result, word, place, **changes):
    units = list(result.words[word].units)
    units[place] = replace(units[place], **changes)
    return with_word(result, word, units=tuple(units))


def told(result):
    return [(tip.kind, tip.fault.key, tip.title) for tip in tips_for(result)]


def test_a_good_take_has_no_tip_even_with_a_close_sound():
    assert told(take()) == told(with_unit(take(), 4, 0, close=True, score=70.0)) == []


def test_a_close_sound_in_a_low_take_is_a_tip_with_its_leaning():
    result = with_unit(take(score=75), 5, 0, close=True, score=60.0, doubt=0.7, leaning="L")
    tip = result_of(result)["tips"][0]
    assert (tip["kind"], tip["word"], tip["unit"], tip["confidence"]) == ("sound", 5, 0, "likely")
    assert tip["text"].startswith("“red”: /r/ was close, but leant towards /l/. Your tongue")
    word = result_of(result)["words"][5]
    assert [word["grade"], *(unit["grade"] for unit in word["units"][:2])] == [
        "close",
        "close",
        "good",
    ]


def test_an_unstressed_was_gets_the_weak_form_and_a_final_one_the_full_vowel():
    weak, full = (with_flag(take(text), 1, 1, heard="OW") for text in (TEXT, "Tom was."))
    assert "weak form" in tips_for(weak)[0].advice.text and not tips_for(weak)[0].advice.expected
    assert "wide" in tips_for(full)[0].advice.text


def test_an_added_consonant_is_no_vowel():
    result = replace(take(), insertions=(Insertion(1, 1.1, "L", 4, 0),))
    assert told(result) == [("added", "added-sound", "big")]
    assert tips_for(result)[0].finding == "An extra /l/ was added after /b/."


def test_a_guessed_reading_is_never_a_tip():
    result = with_flag(take("Zorblax is red", score=60), 0, 0, heard="S")
    assert tips_for(result) and all(tip.fault.word for tip in tips_for(result))


def test_a_pause_counts_inside_a_phrase_and_not_at_a_comma():
    assert told(with_gap(take(), 3, 0.9)) == [("pause", "pause", "the")]
    assert told(with_gap(take("Well then, big red barns burn."), 1, 0.9)) == []


def test_the_end_of_the_tune_follows_the_sentence():
    def rising(share):
        return max(-3 * share, 100 * (share - 0.92))

    def falling(share):
        return min(3 * share, 80 * (0.92 - share))

    question = "Was Tom at the big red barn?"
    assert told(take(tune=rising)) == [("intonation", "rising-end", "barn")]
    assert told(take(question, tune=rising)) == []
    assert ("intonation", "falling-end", "barn") in told(take(question, score=75, tune=falling))
    assert told(take(tune=lambda share: 0)) == [("intonation", "flat", "barn")]


def test_a_small_word_may_be_neither_long_nor_high():
    at = take().words[2]
    slow = retimed(take(), lambda time: time + 2 * np.clip(time - at.start, 0, at.end - at.start))
    assert told(slow) == [("rhythm", "full-form", "at")]
    high = take(tune=lambda share: 9 if 0.28 < share < 0.43 else 2 - 4 * share)
    assert tips_for(high)[0].finding == "This small word stood out. Put the stress on “barn”."


def test_slow_speech_is_a_fault_only_where_it_costs():
    slow, halting = (retimed(take(score=score), lambda time: 2.5 * time) for score in (92, 70))
    assert "pace" not in [tip.kind for tip in tips_for(slow)]
    assert "pace" in [tip.kind for tip in tips_for(halting)]


@pytest.mark.parametrize("text", [TEXT, "light", "東京に住んでいます。", "学校"])
def test_every_low_take_word_and_part_has_a_reason(text):
    rng, prompt = random.Random(0), make_prompt(text)
    for _ in range(60):
        scores = [rng.uniform(60, 100) for _ in range(4)]
        result = replace(take(text), scores=Scores(*scores, 100.0, scores[1], 4.0))
        index = rng.randrange(len(result.words))
        result = with_unit(result, index, 0, score=rng.uniform(60, 100))
        result = with_word(result, index, score=rng.uniform(60, 100))
        result = graded(result, prompt)
        tips, remarks = tips_for(result), remarks_on(result)
        assert 1 <= len(tips) <= 2 if result.scores.overall < 85 else len(tips) <= 2
        assert tips == remarks[: len(tips)]
        assert all(tip.fault.unit is not None for tip in tips if tip.kind == "sound")
        kinds, words = ({getattr(t.fault, of) for t in remarks} for of in ("kind", "word"))
        assert all(kinds & set(EXPLAINS[part]) for part in low_parts(result))
        assert all(at in words for at, word in enumerate(result.words) if word.grade != "good")


def test_the_next_try_is_praised_only_for_what_it_shows():
    before = with_flag(take(), 5, 0, heard="L")
    fault = tips_for(before)[0].fault
    close = with_unit(take(), 5, 0, close=True, score=60.0)
    tries = take(), close, before, with_omission(take(), 5), take("Another text")
    outcomes = [outcome_of(fault, before, after) for after in tries]
    assert outcomes == ["mended", "better", "same", None, None]

    before = with_gap(take(), 3, 1.5)
    fault = tips_for(before)[0].fault
    tries = take(), with_gap(take(), 3, 0.7), before
    assert [outcome_of(fault, before, after) for after in tries] == ["mended", "better", "same"]
