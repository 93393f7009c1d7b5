import json
from datetime import date, timedelta
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.computers import computer, everything, marking, record
from tests.ui.builders import tone
from tutor.core.prompt import Correction
from tutor.languages import make_prompt
from tutor.lessons import lesson_from_text
from tutor.records.profiles import Profile, Profiles
from tutor.records.upkeep.belongings import Belongings
from tutor.workflows import bundles
from tutor.workflows.bundles import contents
from tutor.workflows.marking.overruling import remark
from tutor.workflows.marking.standings import standings
from tutor.workflows.people import access
from tutor.workflows.people.learners import merge_learners
from tutor.workflows.study.homework import set_homework
from tutor.workflows.study.lessons import keep_lesson
from tutor.workflows.study.spaced_review import record_review
from tutor.workflows.teaching.authoring import LessonLine, save_lesson


@pytest.fixture
def work(records, tmp_path):
    school_class = records.classes.add("2A")
    records.classes.enrol(school_class, records.learners.add("Hana Sato", number="7"))
    lesson = save_lesson(
        records, "R", [LessonLine("right"), LessonLine("read", "R EH1 D")], voices={0: tone(0.3)}
    )
    due = date.today() + timedelta(days=1)
    work = set_homework(records, lesson, due=due, strictness="strict", school_class=school_class)
    bundles.send_assignment(records, work, tmp_path / "work.tutor")
    (tmp_path / "inbox").mkdir()
    return work


@pytest.fixture
def hand_in(work, tmp_path):
    def hand_in(name, number="", texts=("right",)):
        path = tmp_path / "inbox" / f"{uuid4()}.tutor"
        with computer(tmp_path / path.stem) as home:
            assert take_in(home, tmp_path / "work.tutor").assignments == 1
            learner = home.learners.add(name, number=number)
            for text in texts:
                take = record(home, learner, text, 99.0, lesson=work.uuid, source="file")
                remark(home, take, comment="Perfect", score=100)
            record(home, learner, "private practice")
            bundles.hand_in(home, home.assignments.get(work.uuid), learner, path)
        return path

    return hand_in


def take_in(records, path, engine=None, **options):
    return bundles.import_bundles(records, engine or marking(60.0), [path], **options)


def rewritten(path, edit):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["bundle.json"])
    edit(index, members)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in (members | {"bundle.json": json.dumps(index)}).items():
            archive.writestr(name, data)


def test_an_assignment_brings_its_terms_and_the_teachers_voice(work, tmp_path):
    with computer(tmp_path / "home") as home:
        take_in(home, tmp_path / "work.tutor")
        (arrived,) = home.assignments.all()
        assert (arrived.lesson, arrived.due, arrived.set_here) == (work.lesson, work.due, False)
        assert home.voices.find("right", "en").seconds == pytest.approx(0.3, abs=0.01)
        take = record(home, home.learners.add("Ken"), lesson=work.uuid)
        assert home.takes.options_of(take.id).strictness == "strict"


def test_a_hand_in_is_marked_by_the_teachers_engine_and_reading(records, work, hand_in):
    eased = make_prompt("read", corrections=[Correction((0, 4), "R IY1 D")])
    engine = marking(60.0)
    receipt = take_in(records, hand_in("SATO hana", "007", [eased]), engine)
    (hana,) = records.learners.all()
    (take,) = records.takes.latest(hana)
    assert (receipt.takes, receipt.learners, receipt.refused) == (1, [], [])
    assert (take.score, take.comment, take.source) == (60, "", "file")
    ((_, prompt, options, _),) = engine.calls
    assert (prompt.words[0].reading, options.strictness) == ("R EH1 D", "strict")


def test_namesakes_stay_two_and_a_second_import_changes_nothing(records, hand_in):
    hand_in("Hana Sato")
    inbox = hand_in("Hana Sato").parent
    assert len(take_in(records, inbox).learners) == 2
    before, engine = everything(records), marking(1.0, version="newer")
    assert take_in(records, inbox, engine).takes == 0
    assert (everything(records), engine.calls) == (before, [])


def test_a_merged_learner_is_known_by_their_next_bundle(records, hand_in):
    (hana,), path = records.learners.all(), hand_in("はな")
    merge_learners(records, take_in(records, path).learners, into=hana)
    take_in(records, path)
    assert records.learners.all() == [hana] and len(records.takes.latest(hana)) == 1


def test_a_cancelled_import_is_finished_by_the_next(records, work, hand_in):
    path = hand_in("Hana Sato", "7", ["right", "read"])

    def cancel(done, total):
        if (done, total) == (1, 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        take_in(records, path, progress=cancel)
    assert [(s.state, s.mark) for s in standings(records, work)] == [("not scored yet", None)]
    take_in(records, path)
    assert [(s.state, s.mark) for s in standings(records, work)] == [("handed in", 60)]


def test_comments_go_back_but_cannot_change_the_teachers_marks(records, hand_in, tmp_path):
    path = hand_in("Hana Sato", "7")
    take_in(records, path)
    (hana,) = records.learners.all()
    take = records.takes.get(records.takes.latest(hana)[0].id)
    remark(records, take, comment="Round your lips", score=55)
    (comments,) = bundles.send_comments(records, [hana, records.learners.add("Ken")], tmp_path)
    with computer(tmp_path / path.stem) as home:
        assert [take_in(home, comments).comments for _ in range(2)] == [1, 0]
        there = home.takes.find(take.uuid)
        assert (there.comment, there.score, there.overall) == ("Round your lips", 55, 99)
    rewritten(comments, lambda index, _: index["feedback"][take.uuid].update(score=100))
    take_in(records, comments)
    assert records.takes.get(take.id).score == 55


def test_an_export_carries_all_that_is_the_learners_but_their_pin(records, learner, tmp_path):
    take = remark(records, record(records, learner, flag=True), comment="Good", score=70)
    record_review(records, learner, take)
    Profiles(records.database).keep(learner, Profile("en", "ja"))
    keep_lesson(records, lesson_from_text("Mine", "Hello."), learner)
    records.classes.enrol(records.classes.add("2A"), learner)
    rater = records.database.insert("raters", name="First")
    records.database.insert("ratings", take_id=take.id, rater_id=rater, rating=4.0)
    records.locks.set_hash(learner, "hash")
    rows, audio = Belongings(records.database).of(learner), records.takes.audio_path(take.uuid)
    assert all(rows[name] for name in ("cards", "profiles", "lessons", "class_members", "ratings"))
    bundles.export_learner(records, learner, tmp_path / "all.tutor")
    with computer(tmp_path / "other") as other:
        record(other, other.learners.add("First there"))
        (moved,) = take_in(other, tmp_path / "all.tutor").learners
        copy = other.takes.find(take.uuid)
        assert (copy.ruled, copy.comment, copy.time) == (take.ruled, "Good", take.time)
        assert other.takes.audio_path(take.uuid).read_bytes() == audio.read_bytes()
        assert Belongings(other.database).of(moved) == rows and not access.has_pin(other, moved)
        before = everything(other)
        take_in(other, tmp_path / "all.tutor")
        assert everything(other) == before


def _last_audio(members):
    return max(name for name in members if name.startswith("audio/"))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda index, files: files.update({"../outside.wav": b"x"}), "strange"),
        (lambda index, files: index["takes"][1].update(uuid="../../outside"), "damaged"),
        (lambda index, files: files.pop(_last_audio(files)), "lacks"),
        (lambda index, files: files.update({_last_audio(files): b"text"}), "not a WAV"),
        (
            lambda _, files: files.update({_last_audio(files): files[_last_audio(files)][:99]}),
            "dam",
        ),
        (lambda index, files: index["takes"][1].update(language="xx"), "damaged"),
        (lambda index, files: index["takes"][1].update(lesson=None), "not of its assignment"),
        (lambda index, files: index["learner"].update(name=" "), "needs a name"),
        (lambda index, files: index.update(format=3), "newer"),
        (lambda index, files: index.update(assignment=str(uuid4())), "not set on this computer"),
        (lambda index, files: index.update(rows={"profiles": [{"language": 1}]}), "wrong kind"),
    ],
)
def test_a_bad_bundle_is_refused_whole(records, hand_in, home, edit, cause):
    path = hand_in("Ken", texts=["right", "read"])
    rewritten(path, edit)
    before, files = everything(records), set(home.parent.rglob("*"))
    (refusal,) = take_in(records, path).refused
    assert cause in refusal and path.name in refusal
    assert (everything(records), set(home.parent.rglob("*"))) == (before, files)


def test_an_oversized_bundle_is_refused_and_the_others_go_in(records, hand_in, monkeypatch):
    hand_in("Ken")
    inbox = hand_in("Aya", texts=["right"] * 4).parent
    monkeypatch.setattr(contents, "MAX_HOMEWORK_BYTES", 20_000)
    receipt = take_in(records, inbox)
    assert [each.name for each in receipt.learners] == ["Ken"] and "too big" in receipt.refused[0]


def test_any_damage_leaves_all_of_a_bundle_or_none(records, hand_in, tmp_path):
    whole = hand_in("Ken").read_bytes()

    @settings(
        derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.integers(0, len(whole) - 1), st.binary(max_size=3), st.integers(1, 4))
    def check(place, patch, lost):
        (tmp_path / "bad.tutor").write_bytes(whole[:place] + patch + whole[place + lost :])
        before = everything(records)
        receipt = take_in(records, tmp_path / "bad.tutor")
        assert everything(records) == before if receipt.refused else receipt.files == 1

    check()


@pytest.mark.parametrize("name", ["../x", "C:\\a/b", "<b>x</b>", "..", "あ" * 300])
def test_a_name_makes_one_plain_file(name, tmp_path):
    path = tmp_path / bundles.file_name(name, name)
    path.touch()
    assert list(tmp_path.iterdir()) == [path]
