"""The engine and the transcriber are stand-ins here. tests/engine has the real ones."""

from dataclasses import replace

import pytest

from tests.computers import marking
from tests.reports.talks import SCRIPT, add_talk, talk_of
from tests.ui.builders import tone
from tutor.cli.readable import describe
from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS
from tutor.engine import talk as engine_talk
from tutor.records import Ruling, has_records
from tutor.workflows.batch.results import result_of
from tutor.workflows.marking.overruling import overrule, remark
from tutor.workflows.practice.rehearsals import (
    compare_rehearsals,
    open_talk,
    rehearsal_of,
    rehearsals,
    weak_word_drill,
)
from tutor.workflows.scoring import talks
from tutor.workflows.scoring.on_request import rescore

ENGINE, OPTIONS, SOUND = marking(80.0), ScoringOptions(), tone(0.3)


class CancelledError(Exception):
    pass


def cancel(done, total):
    raise CancelledError


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The transcripts that are yet to be made."""
    left = [SCRIPT]

    def transcribe(recording, *, progress=None):
        (progress or max)(1, 2)
        return left.pop()

    def assess_talk(engine, recording, text, *, transcribed, progress, **_):
        (progress or max)(2, 2)
        return replace(talk_of(text, transcribed=transcribed), model_version=engine.model_version)

    monkeypatch.setattr(engine_talk, "transcribe", transcribe)
    monkeypatch.setattr(engine_talk, "assess_talk", assess_talk)
    return left


def test_a_talk_is_saved_at_16_khz_before_it_is_scored(records, learner):
    long = tone(130, rate=8000)
    take = talks.store_talk(records, learner, long, SCRIPT * 700, source="file", time_limit=300)
    with pytest.raises(CancelledError):
        talks.score_talk(records, ENGINE, take, long, OPTIONS, progress=cancel)
    (row,), opened = rehearsals(records, learner), open_talk(records, take.id)
    assert row.is_talk and row.status == "unscored"
    assert row.text == opened.title == "The river is long. We read the report. The light is red.…"
    assert (opened.text, opened.time_limit, opened.figures) == (SCRIPT * 700, 300, None)
    assert (opened.recording.rate, opened.recording.seconds) == (16000, pytest.approx(130))


def test_a_transcript_outlives_a_cancel_in_scoring(records, learner):
    take, shares = talks.store_talk(records, learner, SOUND, None, source="file"), []

    def cancel_at_the_end(done, total):
        shares.append(done / total)
        if done == total:
            raise CancelledError

    with pytest.raises(CancelledError):
        talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, progress=cancel_at_the_end)
    scored = talks.score_talk(records, ENGINE, take, SOUND, OPTIONS)  # None is left to make.
    assert shares == [0.42, 1] and take.text == "" and scored.text.startswith("The river")
    assert scored.script.text == SCRIPT and scored.assessment.talk.transcribed


def test_silence_is_a_result_that_a_typed_text_can_replace(records, learner, heard):
    heard[:] = [""]
    take = talks.store_talk(records, learner, SOUND, None, source="file", title=" My\ntalk\0")
    assert talks.score_talk(records, ENGINE, take, SOUND, OPTIONS).status == "no_speech"
    scored = talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, transcript="We go.")
    assert (scored.status, scored.text) == ("scored", "My talk")


def test_a_correction_replaces_text_and_result_together_or_neither(records, learner):
    take = add_talk(records, learner, talk_of(transcribed=True))
    with pytest.raises(CancelledError):
        talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, transcript="Go.", progress=cancel)
    with pytest.raises(InputError):
        talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, transcript=" ")
    assert records.takes.get(take.id) == take
    fixed = talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, transcript="Go.")
    assert fixed.script.text == fixed.assessment.talk.text == "Go."


def test_rulings_follow_their_words_through_a_correction(records, learner):
    take = add_talk(records, learner, talk_of("A ray ran. Read it."))
    take = remark(records, take, comment="Good", score=70)
    for word in (1, 2, 3):
        take = overrule(records, take, Ruling(word, 0, "R", False), flagged=True)
    # As many sounds as before, so the later words keep their times.
    fixed = talks.score_talk(
        records, ENGINE, take, SOUND, OPTIONS, transcript="Array ran. Ride it."
    )
    assert fixed.rulings == (Ruling(1, 0, "R", True),)
    assert [word.text for word in fixed.ruled.words if word.error] == ["ran"]
    assert (fixed.comment, fixed.score) == ("Good", 70)


def test_the_desk_rescores_a_talk_once(records, learner):
    add_talk(records, learner)
    talks.store_talk(records, learner, SOUND, None, source="file")
    newer = marking(80.0, version="new")
    assert rescore(records, newer, records.takes.latest(learner)).scored == 2
    assert rescore(records, newer, records.takes.latest(learner)).scored == 0


@pytest.mark.parametrize(
    ("script", "terms", "cause"),
    [(None, {"language": "ja"}, "script"), ("Go.", {"time_limit": 0}, "time limit")],
)
def test_what_cannot_be_scored_is_refused(records, learner, script, terms, cause):
    with pytest.raises(InputError, match=cause):
        talks.store_talk(records, learner, SOUND, script, source="file", **terms)


def test_a_file_joins_a_history_only_if_a_learner_is_named():
    terms = {"language": "en", "options": OPTIONS}
    assert talks.assess_recording(ENGINE, SOUND, None, learner=None, **terms).talk.transcribed
    assert not has_records()
    assert not talks.assess_recording(
        ENGINE, SOUND, SCRIPT, learner="Ken", **terms
    ).talk.transcribed
    assert has_records()


@pytest.mark.parametrize(
    ("text", "place", "reading"),
    [("I have read it.", 2, "R EH1 D"), ("I will read it.", 2, "R IY1 D"), ("私は行く。", 1, "ワ")],
)
def test_a_drill_reads_each_word_as_its_sentence_did(records, learner, text, place, reading):
    take = add_talk(records, learner, talk_of(text, wrong={place: 20.0}))
    (item,) = weak_word_drill(open_talk(records, take.id)).items
    assert [word.reading for word in item.prompt().words] == [reading]


def test_a_word_that_the_teacher_passed_is_not_drilled(records, learner):
    take = add_talk(records, learner, talk_of(wrong={1: 20.0}))
    overrule(records, take, Ruling(1, 0, "R", True), flagged=False)
    with pytest.raises(InputError, match="nothing to drill"):
        weak_word_drill(open_talk(records, take.id))


def test_a_teachers_mark_is_not_a_change_between_rehearsals(records, learner):
    marked = remark(records, add_talk(records, learner), comment="", score=20)
    both = (rehearsal_of(take, None) for take in (marked, add_talk(records, learner)))
    assert compare_rehearsals(*both).scores["overall"].gain == 0


def test_names_times_and_directions_in_a_pasted_script_are_not_to_be_said():
    pasted = "00:01 --> 00:04\nANNA: Good morning. (laughs)\nBEN: Welcome."
    assert talks.words_to_say(pasted) == "Good morning.\nWelcome."
    assert talks.words_to_say("") is None
    with pytest.raises(InputError, match="too long"):
        talks.words_to_say("a " * MAX_SCRIPT_CHARACTERS)


def test_a_talk_is_printed_briefly():
    result = talk_of((SCRIPT + " ") * 30, wrong={1: 20.0}, skipped={3}, transcribed=True)
    printed = "\n".join(describe(result))
    assert len(printed.splitlines()) < 40 and "can hide errors" in printed
    assert "119 scored, 1 skipped" in printed
    assert "river, wrong 1 of 30 times  (R heard as W)" in printed
    assert "hide errors" not in "\n".join(describe(talk_of()))


def test_the_json_of_a_talk_has_its_sentences_and_figures():
    result = result_of(talk_of(scores=(80.12345,), wrong={1: 20.0}, skipped={2}))
    first, _, skipped, _ = result["talk"]["sentences"]
    assert (first["text"], first["scores"]["overall"]) == ("The river is long.", 80.12)
    assert first["scores"].keys() == result["scores"].keys() and skipped["scores"] is None
    assert result["talk"]["weak_words"][0]["wrong"][0]["word"] == 1
    assert result["talk"]["delivery"]["pace_unit"] == "words"
    assert [len(result["talk"]["along"][size]) for size in ("1", "5", "10")] == [3, 1, 1]


def test_a_talk_with_no_script_takes_the_language_of_the_text_typed_later(
    records, learner, monkeypatch
):
    def assess_talk(engine, recording, text, *, language, **_):
        return replace(talk_of(text), language=language)

    monkeypatch.setattr(engine_talk, "assess_talk", assess_talk)
    take = talks.store_talk(records, learner, SOUND, None, source="microphone")
    scored = talks.score_talk(records, ENGINE, take, SOUND, OPTIONS, transcript="今日は晴れです。")
    assert (take.language, scored.language, scored.assessment.language) == ("en", "ja", "ja")
