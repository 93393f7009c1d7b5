"""Version 0.1 wrote the files in format-1, with a tone and a stand-in engine. Never edit them."""

import json
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.computers import computer
from tests.workflows.bundles.test_bundles import take_in
from tutor.workflows.scoring.takes import recording_of


def old(name):
    path = Path(__file__).with_name("format-1") / f"{name}.tutor"
    with ZipFile(path) as archive:
        assert json.loads(archive.read("bundle.json"))["format"] == 1
    return path


def only_take(records):
    (learner,) = records.learners.all()
    (take,) = records.takes.latest(learner)
    assert (learner.name, learner.number, take.text) == ("Hana", "7", "right")
    return records.takes.get(take.id)


def test_an_export_and_the_comments_on_it_open(records):
    assert take_in(records, old("export")).takes == take_in(records, old("comments")).comments == 1
    take = only_take(records)
    assert (take.overall, take.score, take.comment) == (62, 70, "Round your lips")
    assert take.assessment.words[0].units[0].heard == "L"
    assert recording_of(records, take).seconds == pytest.approx(0.3, abs=0.01)


def test_an_assignment_and_its_hand_in_open(records, tmp_path):
    with computer(tmp_path / "learner") as learners:
        take_in(learners, old("assignment"))
        (work,) = learners.assignments.all()
        assert work.strictness == "strict" and learners.voices.find("right", "en")
    records.assignments.add(replace(work, set_here=True))
    assert take_in(records, old("hand-in")).takes == 1
    assert (only_take(records).lesson, only_take(records).overall) == (work.uuid, 60)
