from dataclasses import replace

import pytest

from tests.computers import marking, record
from tests.ui.builders import with_word
from tutor.core.assessment import ScoringOptions, Stress
from tutor.lessons import faults_in, remarks_on
from tutor.records.figures.periods import Sounds
from tutor.workflows.marking.overruling import (
    add_fault,
    addable_faults,
    is_flagged,
    overrule,
    remark,
    verdicts_of,
    verdicts_on,
)
from tutor.workflows.scoring.on_request import rescore


def flags(records, learner):
    ids = [take.id for take in records.takes.latest(learner)]
    return {each.label: each.flagged for each in Sounds(records.database).tallies(ids)}


def test_an_overruled_flag_counts_and_the_engines_is_kept(records, learner):
    original = take = record(records, learner, "right", flag=True)
    r, _, t = verdicts_of(take.assessment)
    take = overrule(records, overrule(records, take, r, flagged=False), t, flagged=True)
    assert [unit.flagged for unit in take.ruled.words[0].units] == [False, False, True]
    assert take.assessment == original.assessment
    assert flags(records, learner) == {"R": 0, "AY": 0, "T": 1}
    take = overrule(records, overrule(records, take, r, flagged=True), t, flagged=False)
    assert take == original


def test_a_stress_flag_can_be_lifted(records, learner):
    take = record(records, learner, "hello")
    words = (replace(take.assessment.words[0], stress=Stress(1, 0, 10.0)),)
    take = records.takes.set_assessment(
        take.id, replace(take.assessment, words=words), ScoringOptions()
    )
    assert take.sounds_right == 80
    *_, stress = verdicts_of(take.assessment)
    assert overrule(records, take, stress, flagged=False).sounds_right == 100


def test_rescoring_does_old_takes_only_and_keeps_the_teachers_word(records, learner):
    old = remark(records, record(records, learner, score=40.0), comment="Better", score=65)
    record(records, learner, version="new")
    records.takes.audio_path(record(records, learner, "lost").uuid).unlink()
    outcome = rescore(records, marking(90.0, version="new"), records.takes.latest(learner))
    take = records.takes.get(old.id)
    assert outcome.scored == 1 and "lost" in outcome.problems[0]
    assert (take.overall, take.score, take.comment, take.model_version) == (90, 65, "Better", "new")


@pytest.mark.parametrize("text", ["学校", "hello"])
def test_every_fault_that_a_teacher_can_add_is_told_and_can_be_taken_back(records, learner, text):
    take = record(records, learner, text, 95.0)
    if text == "hello":
        stressed = with_word(take.assessment, 0, stress=Stress(1, 1, 90.0))
        take = records.takes.set_assessment(take.id, stressed, ScoringOptions())
    kinds = set()
    for fault in addable_faults(take.assessment, 0):
        faulted = add_fault(records, take, fault)
        ((found,),) = faults_in(faulted.ruled)
        kinds.add(found.kind)
        assert faulted.sounds_right < 100 and remarks_on(faulted.ruled)[0].text
        assert faulted.ruled.words[0].score < take.assessment.words[0].score
        (verdict,) = (each for each in verdicts_on(faulted) if is_flagged(faulted, each))
        assert overrule(records, faulted, verdict, flagged=False) == take
    assert kinds >= {"length", "added", "stress" if text == "hello" else "accent"}
