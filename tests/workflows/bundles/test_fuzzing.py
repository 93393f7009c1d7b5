"""A bundle is refused with one line and changes nothing, or all that it brought can be used."""

import json
import struct
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import reduce
from operator import getitem
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.computers import computer, everything, record
from tests.reports.talks import add_talk, talk_of
from tests.ui.builders import tone, with_word
from tests.workflows.bundles.test_bundles import take_in
from tutor.cli.readable import describe
from tutor.core.assessment import (
    Aside,
    Insertion,
    PairCheck,
    Pause,
    ScoringOptions,
    Stress,
    Stretch,
)
from tutor.core.errors import InputError
from tutor.core.melody import melody_of
from tutor.lessons import lesson_from_text, remarks_on
from tutor.records import Ruling
from tutor.records.material.study import QuizResult, Study
from tutor.records.profiles import Profile, Profiles
from tutor.workflows import bundles
from tutor.workflows.batch.results import result_of
from tutor.workflows.marking.overruling import overrule, remark
from tutor.workflows.practice.praat import export_textgrid
from tutor.workflows.practice.rehearsals import compare_rehearsals, open_talk, weak_word_drill
from tutor.workflows.practice.review import open_take
from tutor.workflows.rating import ratings
from tutor.workflows.rating.agreement import rater_agreement, understandings
from tutor.workflows.study.homework import lesson_of, set_homework
from tutor.workflows.study.lessons import keep_lesson
from tutor.workflows.study.progress import overview_of
from tutor.workflows.study.shelf import shelf_of
from tutor.workflows.study.spaced_review import record_review
from tutor.workflows.teaching.authoring import LessonLine, save_lesson
from tutor.workflows.teaching.reports import write_report

QUICK = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
REMOVED, TWICE = "<removed>", "<twice>"
NUMBERS = [0, -1, 999, 2**63, 10**400, 1e308, 5e-324]
TEXTS = [
    *("", "xx", "ja", "\0", "\ud800", "a\nb", "x" * 70_000, "{}", "[]", "[" * 5000),
    *("9999-12-31", "9999-12-31T23:59:59-23:00", "scored", "omitted", "漢"),
]
ANYTHING = [REMOVED, TWICE, None, [], {}, True]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The members of a whole bundle of each kind, with something in every field."""
    folder = tmp_path_factory.mktemp("bundles")
    with computer(folder / "home") as records:
        learner = records.learners.add("Ken", number="7")
        records.classes.enrol(records.classes.add("2A"), learner)
        Profiles(records.database).keep(learner, Profile("en", "ja"))
        keep_lesson(records, lesson_from_text("Mine", "Hello."), learner)
        Study(records.database).keep_quiz_result(learner, "quiz", QuizResult(1, 2))
        _add_takes(records, learner)
        shelf_of(records, learner)
        bundles.export_learner(records, learner, folder / "export")
        bundles.send_comments(records, [learner], folder)[0].rename(folder / "comments")
        lesson = save_lesson(records, "R", [LessonLine("read", "R EH1 D")], voices={0: tone(0.3)})
        work = set_homework(records, lesson, due=date.today() + timedelta(days=1))
        bundles.send_assignment(records, work, folder / "assignment")
    members = {}
    for kind in ("export", "comments", "assignment"):
        with ZipFile(folder / kind) as archive:
            members[kind] = {name: archive.read(name) for name in archive.namelist()}
    return members


def _add_takes(records, learner):
    take = record(records, learner, "river", flag=True)
    result = replace(
        with_word(take.assessment, 0, stress=Stress(0, 1, 20.0)),
        insertions=(Insertion(0.2, 0.25, "UW", 0),),
        pauses=(Pause(0.1, 0.2),),
        pairs=(PairCheck(0, 0, "R", "L", 0.1, True, "l/r"),),
        measures={"lr": 1.0},
    )
    take = records.takes.set_assessment(take.id, result, ScoringOptions())
    take = remark(records, take, comment="Good", score=70)
    record_review(records, learner, take)
    overrule(records, take, Ruling(0, 1, "IH", False), flagged=True)
    for rater in (ratings.find_or_add_rater(records, name) for name in "AB"):
        ratings.rate(records, rater, take.id, 4)
        ratings.transcribe(records, rater, take.id, "liver")
    record(records, learner, "雨", flag=True)
    extras = {"asides": (Aside(0, 1, 0),), "hesitations": (Pause(1, 2),), "unread": ((2, 3),)}
    talk = talk_of("Go. We run.", wrong={0: 9.0}, monotone=(Stretch(1, 2),), **extras)
    add_talk(records, learner, talk, time_limit=60)


def paths_in(value, path=()):
    """Of a long list, only the first items."""
    if isinstance(value, dict | list):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        for key in keys[: None if path == ("takes",) or isinstance(value, dict) else 1]:
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def edits_of(members):
    index = json.loads(members["bundle.json"])
    for path in paths_in(index):
        old = reduce(getitem, path, index)
        alike = {str: TEXTS, int: NUMBERS, float: NUMBERS, type(None): [0, 999, "xx"]}
        yield from ((path, value) for value in (*alike.get(type(old), ()), *ANYTHING))


def edited(members, *edits):
    index = json.loads(members["bundle.json"])
    for (*way, key), value in edits:
        with suppress(LookupError, TypeError):  # An earlier edit may have removed the place.
            parent = reduce(getitem, way, index)
            if value == REMOVED:
                del parent[key]
            else:
                parent[key] = parent[key] * 2 if value == TWICE else value
    return members | {"bundle.json": json.dumps(index)}


def zipped(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def refusal_of(folder, members, *, after=None):
    """Import them on a new computer and, if they go in, use all that is there."""
    with computer(folder := folder / str(uuid4())) as records:
        if after:
            take_in(records, zipped(folder / "first.tutor", after))
        before = everything(records)
        refused = take_in(records, zipped(folder / "bad.tutor", members)).refused
        if refused:
            assert everything(records) == before
            assert "bad.tutor" in refused[0] and "\n" not in refused[0] and len(refused[0]) < 400
            return refused[0]
        use_everything(records, folder)
    return None


def use_everything(records, folder):
    for assignment in records.assignments.all():
        assert all(item.prompt().words for item in lesson_of(assignment).items)
    for language in ("en", "ja"):
        rater_agreement(records, language)
        list(understandings(records, language))
    for learner in records.learners.all():
        shelf_of(records, learner)
        overview_of(records, learner)
        write_report(records, learner, folder / "report.csv")
        for summary in records.takes.latest(learner):
            use_take(records, summary, folder)
            take = records.takes.get(summary.id)
            record_review(records, learner, replace(take, time=take.time + timedelta(days=9)))


def use_take(records, take, folder):
    review = open_take(records, take.id)
    result_of(review.assessment)
    list(describe(review.assessment))
    with suppress(InputError):
        export_textgrid(records, take.id, folder / "take")
    if take.is_talk:
        rehearsal = open_talk(records, take.id)
        with suppress(InputError):
            compare_rehearsals(rehearsal, rehearsal)
            weak_word_drill(rehearsal)
        return
    melody_of(review.assessment)
    review.captions()
    remarks_on(review.assessment, first_language="ja", interface="en")
    for word in review.assessment.words:
        review.spell_beats(word)
        for unit in word.units:
            review.spell(unit.heard or unit.label)


def test_the_whole_bundles_go_in(made, tmp_path):
    for members in made.values():
        assert refusal_of(tmp_path, members, after=made["export"]) is None


@pytest.mark.parametrize(
    ("kind", "examples"), [("export", 40), ("comments", 8), ("assignment", 15)]
)
def test_any_value_in_any_field(made, tmp_path, kind, examples):
    @settings(QUICK, max_examples=examples)
    @given(st.lists(st.sampled_from(list(edits_of(made[kind]))), min_size=1, max_size=2))
    def check(edits):
        after = made["export"] if kind == "comments" else None
        refusal_of(tmp_path, edited(made[kind], *edits), after=after)

    check()


def test_any_damage_to_a_recordings_header(made, tmp_path):
    members = made["assignment"]
    name = next(name for name in members if name.endswith(".wav"))

    @settings(QUICK, max_examples=25)
    @given(st.integers(0, 22), st.sampled_from([0, 1, 3, 0xFFFE, 0xFFFF]))
    def check(field, value):
        sound = bytearray(members[name])
        struct.pack_into("<H", sound, 2 * field, value)
        refusal_of(tmp_path, members | {name: bytes(sound)})

    check()


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        (b'{"format": 1, "x": ' + b"[" * 100_000, "damaged"),
        (b'{"format": 1, "kind": "\xff"}', "damaged"),
        (b" " * 11_000_000, "too big"),
    ],
    ids=["nested", "not UTF-8", "swollen"],
)
def test_a_hostile_index_is_refused(tmp_path, index, cause):
    assert cause in refusal_of(tmp_path, {"bundle.json": index})
