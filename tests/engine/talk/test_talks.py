"""Whole talks, in synthetic speech."""

import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.audio.files import resample
from tutor.core.assessment import PitchTrack
from tutor.core.errors import InputError
from tutor.core.recording import MAX_TALK, Recording
from tutor.engine.talk import assess_talk, pipeline
from tutor.engine.talk.delivery import monotone_stretches
from tutor.engine.talk.tries import find_tries
from tutor.languages import make_prompt

LINES = [
    "Today I will talk about the rivers of my town.",
    "The water rises every spring when the snow melts.",
    "Many families have moved to the hills.",
    "We should plant more trees along the banks.",
]
JAPANESE = [
    "今日は町の川について話します。",
    "春になると水が増えます。",
    "みんなで山に登りましょう。",
]
OTHER = "Please switch off your phone and put it under your chair."


def talk(*parts):
    """Of texts to say, recordings, and seconds of silence."""
    sounds = [say(part) if isinstance(part, str) else part for part in parts]
    samples = [np.zeros(int(s * RATE)) if isinstance(s, float) else s.samples for s in sounds]
    return Recording(np.concatenate(samples).astype(np.float32), RATE)


def statuses(result):
    return [sentence.status for sentence in result.talk.sentences]


@pytest.mark.parametrize("lines", [LINES[:3], JAPANESE], ids=["en", "ja"])
def test_sentences_score_as_they_do_alone_at_their_times_in_the_talk(engine, lines):
    text = " ".join(lines)
    result, offset = assess_talk(engine, talk(*lines), text), 0.0
    assert result.scores.completeness == 100 and not result.talk.asides
    changes = []
    for line, sentence in zip(lines, result.talk.sentences, strict=True):
        alone = engine.assess(say(line), make_prompt(line))
        changes.append(abs(sentence.scores.overall - alone.scores.overall))
        assert text[slice(*sentence.span)] == line
        assert sentence.end == pytest.approx(offset + alone.words[-1].end, abs=0.1)
        offset += say(line).seconds
    assert np.mean(changes) < 3
    assert all(text[slice(*word.span)] == word.text for word in result.words)
    assert all(result.words[p.word].units[p.unit].label == p.expected for p in result.pairs)
    assert len(result.pitch.hertz) < 21 * offset and any(result.pitch.hertz)


def test_skipped_repeated_moved_and_improvised_parts(engine):
    said = talk(LINES[0], LINES[0], OTHER, LINES[3], LINES[1])
    result = assess_talk(engine, said, "My title\n\n" + " ".join(LINES))
    first, second, skipped, moved = result.talk.sentences
    assert statuses(result) == ["scored", "scored", "skipped", "scored"]
    assert say(LINES[0]).seconds < first.start < moved.start < second.start
    assert [aside.repeats for aside in result.talk.asides] == [0, None]
    omitted = [at for at, word in enumerate(result.words) if word.error == "omitted"]
    assert omitted == list(range(*skipped.words))
    assert result.scores.completeness == pytest.approx(100 * (1 - 7 / len(result.words)))


def test_a_sentence_said_poorly_is_scored_and_other_speech_in_its_place_is_not(engine):
    script, poor = " ".join(LINES[1:]), "メニーファミリーズハブムーブドトゥーザヒルズ"
    result = assess_talk(engine, talk(LINES[1], poor, LINES[3]), script)
    assert statuses(result) == ["scored"] * 3 and not result.talk.asides
    first, second, third = (each.scores.overall for each in result.talk.sentences)
    assert second < min(first, third)
    result = assess_talk(engine, talk(LINES[1], OTHER, LINES[3]), script)
    assert statuses(result) == ["scored", "skipped", "scored"] and len(result.talk.asides) == 1


def test_a_sentence_that_matching_loses_is_heard_whole_in_its_place(classic, monkeypatch):
    def without_the_second(*arguments):
        return [each for each in find_tries(*arguments) if each.line != 1]

    monkeypatch.setattr(pipeline, "find_tries", without_the_second)
    monkeypatch.setattr(pipeline, "poor_tries", lambda *_: [])
    result = assess_talk(classic, talk(*LINES[:3]), " ".join(LINES[:3]))
    assert result.scores.completeness == 100 and not result.talk.asides


def test_a_cut_where_the_speaker_did_not_pause_loses_nothing(engine):
    spoken = say("We should plant more trees many families have moved to the hills")
    result = assess_talk(engine, spoken, "We should plant more trees. " + LINES[2])
    whole = engine.assess(spoken, make_prompt("We should plant more trees " + LINES[2]))
    assert result.scores.completeness == 100
    assert result.talk.sentences[0].end == pytest.approx(whole.words[4].end, abs=0.05)
    assert [word.error for word in result.words[4:6]] == [word.error for word in whole.words[4:6]]


def test_a_script_with_no_punctuation_is_cut_where_the_speaker_paused(classic):
    lines = LINES * 2
    text = " ".join(lines).replace(".", "").lower()
    result = assess_talk(classic, talk(*lines), text)
    ends = set(np.cumsum([len(line.split()) for line in lines]))
    assert set(statuses(result)) == {"scored"} and len(statuses(result)) > 2
    assert {sentence.words[1] for sentence in result.talk.sentences} <= ends


def test_only_a_pause_inside_a_phrase_is_a_hesitation(classic):
    said = talk("In the spring", 0.5, "many families have moved to the", 0.5, "green hills")
    result = assess_talk(
        classic, said, "In the spring, many families have moved to the green hills."
    )
    [pause] = result.talk.hesitations
    assert (pause.start, pause.end) == (result.words[-3].end, result.words[-2].start)


def test_what_a_transcriber_invented_is_not_held_against_the_speaker(classic):
    text = f"{LINES[0]} Thanks for watching! We should absolutely plant more trees along the banks."
    result = assess_talk(classic, talk(LINES[0], LINES[3]), text, transcribed=True)
    assert result.scores.completeness == 100 and result.talk.transcribed
    assert [word.text for word in result.words] == f"{LINES[0][:-1]} {LINES[3][:-1]}".split()


def test_another_text_is_off_script(engine):
    result = assess_talk(engine, talk(OTHER, LINES[0]), " ".join(LINES[1:]))
    assert (result.status, result.scores, result.talk.sentences) == ("off_script", None, ())


@pytest.mark.parametrize("seconds", [0, 0.05, 25])
@pytest.mark.parametrize("level", [0, 0.01])
def test_silence_and_hiss_are_no_speech(classic, seconds, level):
    hiss = level * np.random.default_rng(0).standard_normal(int(seconds * RATE), np.float32)
    assert assess_talk(classic, Recording(hiss, RATE), LINES[0]).status == "no_speech"


def test_a_distorted_sentence_is_not_counted_as_skipped(classic):
    loud = Recording((say(LINES[1]).samples * 16).clip(-1, 1), RATE)
    result = assess_talk(classic, talk(LINES[0], loud, LINES[2]), " ".join(LINES[:3]))
    assert statuses(result) == ["scored", "unusable_audio", "scored"]
    assert result.scores.completeness == 100 and not result.talk.asides


def test_progress_rises_to_its_total_and_can_cancel(classic):
    reports, said = [], resample(talk(*LINES[:2]), 44_100)
    assess_talk(classic, said, " ".join(LINES[:2]), progress=lambda *now: reports.append(now))
    assert reports == sorted(reports) and reports[-1] == (100, 100)
    with pytest.raises(ZeroDivisionError):
        assess_talk(classic, said, LINES[0], progress=lambda *_: 1 / 0)


def test_a_talk_over_the_limit_is_refused(classic):
    with pytest.raises(InputError, match="30 minutes"):
        assess_talk(classic, Recording(np.zeros(int(MAX_TALK + 5) * 100), 100), LINES[0])


def test_only_the_flat_part_of_a_contour_is_monotone():
    lively = 150 * 2 ** (4 * np.sin(np.arange(400) / 3) / 12)
    track = PitchTrack(0, 0.05, (*lively, *np.full(400, 150.0), *lively))
    [stretch] = monotone_stretches(track)
    assert (stretch.start, stretch.end) == pytest.approx((20, 40), abs=2)
