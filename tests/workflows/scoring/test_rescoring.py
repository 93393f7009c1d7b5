import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.computers import marking, record
from tests.reports.talks import add_talk, talk_of
from tests.speech import say
from tutor.audio.files import write_wav
from tutor.core.assessment import Assessment
from tutor.lessons import Item, Lesson
from tutor.records import Ruling, open_records
from tutor.reports.progress import progress_of
from tutor.workflows.marking.standings import standings
from tutor.workflows.rating.learning import catch_up, state_of
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescale import is_calibrated
from tutor.workflows.study.homework import set_homework

# Written by 0.2.0 with its classic engine: eight learners say five texts in the tests' synthetic
# voice, two as homework. It has ratings, a calibration, and on take 3 a comment, score and ruling.
RELEASED = Path(__file__).with_name("release-0.2.sql.gz")


class StoppedError(Exception):
    pass


def stopping_after(calls):
    left = iter(range(calls))

    def progress(done, total):
        if next(left, None) is None:
            raise StoppedError

    return progress


def test_a_data_folder_of_the_last_release_carries_on(home):
    def marks():
        return [(each.mark, each.sounds_right) for each in standings(records, homework)]

    home.mkdir()
    with closing(sqlite3.connect(home / "records.sqlite")) as old:
        old.executescript(gzip.decompress(RELEASED.read_bytes()).decode().replace("8ae35e", "0ld"))
    with open_records() as records:
        before = [records.takes.get(take_id) for take_id in range(1, 41)]
        for take in before:
            write_wav(records.takes.audio_path(take.uuid), say(take.text))
        (homework,), engines = records.assignments.all(), BestEngine()
        given = marks()
        assert len(given) == 8 and all(all(each) for each in given)

        with pytest.raises(StoppedError):
            catch_up(records, engines, stopping_after(10))
        assert catch_up(records, engines) and not catch_up(records, engines)

        assert state_of(records, engines, "en").calibration.takes == 40
        assert marks() == given
        ruled = records.takes.get(3)
        assert ruled.model_version.startswith(engines.model_version)
        assert is_calibrated(ruled.model_version)
        assert (ruled.comment, ruled.score) == ("Slower, please", 61)
        assert ruled.rulings == before[2].rulings != ()
        assert records.takes.earlier_results(3) == [before[2].assessment]
        (series,) = progress_of(records, records.learners.all()[0], "en").trend
        assert series.scorer.model_version == ruled.model_version


def test_an_interrupted_run_scores_no_take_twice(records, learner):
    takes, engines = [record(records, learner) for _ in range(5)], marking(60.0, version="new")
    with pytest.raises(StoppedError):
        catch_up(records, engines, stopping_after(2))
    assert [records.takes.get(take.id).overall for take in takes] == [80, 80, 80, 60, 60]
    catch_up(records, engines)
    assert len(engines.calls) == 5


def test_homework_keeps_its_result_and_has_todays_beside_it(records, learner):
    lesson = Lesson("week", "en", "Week 1", (Item("right", "en"),))
    take = record(records, learner, lesson=set_homework(records, lesson, due=date.today()).uuid)
    catch_up(records, marking(60.0, version="new", flag=True))
    today = {"latest_overall": 60, "latest_engine": take.engine, "latest_version": "new"}
    assert records.takes.get(take.id) == replace(take, **today)


def test_a_take_keeps_its_result_rather_than_lose_a_ruling(records, learner):
    take, engines = record(records, learner), marking(60.0, version="new")
    rulings = [Ruling(0, 0, "R", True)]
    take = records.takes.set_feedback(take.id, comment="", score=None, rulings=rulings)
    other = record(records, learner, "light").assessment
    engines.answer = lambda _: replace(other, model_version="new")
    catch_up(records, engines)
    assert records.takes.get(take.id).ruled == take.ruled


@pytest.mark.parametrize("fault", ["refused", "crash", "no audio"])
def test_a_take_that_cannot_be_scored_again_stays_and_is_tried_once(records, learner, fault):
    take, engines = record(records, learner), marking(60.0, version="new")
    if fault == "no audio":
        records.takes.audio_path(take.uuid).unlink()
    else:
        refusal = Assessment(status="off_script", model_version="new")
        engines.answer = lambda _: refusal if fault == "refused" else 1 / 0
    assert catch_up(records, engines) and not catch_up(records, engines)
    assert records.takes.get(take.id) == take


def test_the_classic_engine_never_replaces_the_neural_ones_result(records, learner):
    take = record(records, learner)
    neural = replace(take.assessment, engine="neural")
    take = records.takes.set_assessment(take.id, neural, records.takes.options_of(take.id))
    assert not catch_up(records, marking(60.0, version="new"))
    assert records.takes.get(take.id) == take


def test_a_talk_is_scored_again_last_and_keeps_its_comment(records, learner, monkeypatch):
    def assess_talk(engine, recording, text, **_):
        assert records.takes.get(take.id).model_version == "new"
        return replace(talk_of(text), model_version="new")

    take, talk = record(records, learner), add_talk(records, learner)
    write_wav(records.takes.audio_path(talk.uuid), say("right"))
    records.takes.set_feedback(talk.id, comment="Good", score=None, rulings=())
    monkeypatch.setattr("tutor.engine.talk.assess_talk", assess_talk)
    catch_up(records, marking(60.0, version="new"))
    after = records.takes.get(talk.id)
    assert (after.model_version, after.comment) == ("new", "Good")
    assert records.takes.earlier_results(talk.id) == [talk.assessment]
