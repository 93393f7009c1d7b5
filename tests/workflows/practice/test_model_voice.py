from itertools import pairwise

import numpy as np
import pytest

from tests.ui.builders import UNIT_SECONDS, flawless, tone, with_omission, with_word
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.workflows.practice.coaching import word_drill
from tutor.workflows.practice.model_voice import (
    ModelPlace,
    Speaker,
    in_turn,
    piece_of,
    quiz_speakers,
    same_place,
    speak,
)


def test_a_sound_is_found_in_a_model_that_said_the_word_another_way():
    model = flawless(make_prompt("my car door"))
    mine = with_word(model, 1, units=model.words[1].units[1:])
    assert same_place(ModelPlace(1, 0), mine, model) == ModelPlace(1, 1)
    assert same_place(ModelPlace(1, 0), model, mine) == ModelPlace(1)
    assert same_place(ModelPlace(2), mine, flawless(make_prompt("my"))) is None


def test_a_short_sound_is_played_with_its_edges_and_a_missed_word_not_at_all():
    result = with_omission(flawless(make_prompt("cat food")), 1)
    assert piece_of(tone(), result, ModelPlace(0, 1)).seconds == pytest.approx(0.2, abs=0.001)
    assert piece_of(tone(), result, ModelPlace(0)).seconds == pytest.approx(3 * UNIT_SECONDS + 0.04)
    assert piece_of(tone(), result, ModelPlace(1, 0)) is None


def test_the_model_and_a_quiet_take_are_played_equally_loud():
    both = in_turn(tone(1, 22050), Recording(tone(1).samples / 8, 16000))
    first, second = np.array_split(both.samples, 2)
    assert both.seconds == pytest.approx(2.5, abs=0.01)
    assert first.max() == pytest.approx(second.max(), rel=0.05)


@pytest.mark.parametrize("text", ["I have read the book", "私は三百円を払った", "our Zorblax"])
def test_a_drilled_word_keeps_the_reading_that_it_had_in_its_sentence(text):
    prompt = make_prompt(text)
    for word in prompt.words:
        (item,) = word_drill(prompt, word).items
        assert "".join(each.reading for each in item.prompt().words) == word.reading


def test_a_quiz_has_several_speakers_and_changes_voice_once():
    speakers = quiz_speakers("ja", 10, seed=1)
    assert len(set(speakers)) == 6
    assert sum(a.voice != b.voice for a, b in pairwise(speakers)) == 1


def test_a_voice_that_is_not_downloaded_gives_way_to_one_that_is(monkeypatch):
    asked = []
    monkeypatch.setattr("tutor.voice.voice_installed", lambda name: name == "woman")
    monkeypatch.setattr("tutor.voice.speak", lambda _, voice: asked.append(voice) or tone())
    higher = speak(make_prompt("light"), Speaker("man", 1.07))
    assert asked == ["woman"] and higher.seconds == pytest.approx(tone().seconds / 1.07, rel=0.01)
    assert {speaker.voice for speaker in quiz_speakers("en", 10, seed=1)} == {"woman"}
