"""With the classic engine, on synthetic speech."""

from zipfile import ZipFile

import pytest

from tests.computers import assign, everything
from tests.speech import read_out, say
from tutor.audio.files import write_wav
from tutor.core.errors import InputError
from tutor.workflows.collecting.delivery import files_in
from tutor.workflows.collecting.phone_recordings import collect_recordings, give_file
from tutor.workflows.collecting.senders import submissions_of
from tutor.workflows.marking.deciding import audio_of, loose_ends
from tutor.workflows.marking.standings import standings
from tutor.workflows.people.learners import delete_learner, merge_learners
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.teaching.undoing import undo_collecting

WORDS = "学校", "さくら", "ともだち", "えんぴつ"


@pytest.fixture(scope="module")
def engines():
    return BestEngine("classic")


@pytest.fixture
def work(records):
    return assign(records, *WORDS)


@pytest.fixture
def collect(records, engines, work, tmp_path):
    def collect(files):
        for name, sound in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            write_wav(tmp_path / name, sound) if sound else (tmp_path / name).write_text("no")
        sent = submissions_of(files_in(tmp_path), lesson_of(work), records.learners.all())
        return collect_recordings(records, engines, work, "inbox", sent)

    return collect


def test_each_item_becomes_a_take_once_and_undoing_leaves_no_trace(records, work, collect):
    before = everything(records)
    assert collect({"Hana/New Recording 3.wav": read_out(*WORDS, pause=31)}).takes == 4
    (standing,) = standings(records, work)
    assert (standing.learner.name, standing.state) == ("Hana", "handed in")
    take = records.takes.get(standing.takes[1].id)
    assert take.text == WORDS[1] and take.seconds < 2 and take.assessment.words[0].accent
    collected = everything(records)
    assert collect({}).repeated == 1 and everything(records) == collected
    undo_collecting(records, *records.imports.of(work.uuid))
    assert everything(records) == before


def test_undoing_spares_a_learner_who_was_merged_with_one_that_it_added(records, work, collect):
    on_roster = records.learners.add("佐藤 花")
    merge_learners(records, collect({"Hana/a.wav": say(WORDS[0])}).learners, into=on_roster)
    undo_collecting(records, *records.imports.of(work.uuid))
    assert records.learners.all() == [on_roster] and not records.takes.latest(on_roster)


def test_several_files_of_one_learner_add_up(records, work, collect):
    records.learners.add("Hana")
    collect(
        {
            "Hana/a.wav": read_out(*WORDS[:2]),
            "Hana/3.wav": say(WORDS[2]),
            "Hana/b.wav": say(WORDS[3]),
        }
    )
    (standing,) = standings(records, work)
    assert [take.text for take in standing.takes] == list(WORDS)


def test_what_cannot_be_used_needs_attention_and_is_never_a_zero(records, work, collect):
    collect(
        {
            "Ann/a.wav": None,
            "Bo/a.wav": read_out("おはようございます"),
            "Cy/a.wav": read_out("おはようございます", *WORDS[1:]),
        }
    )
    ann, bo, cy = found = standings(records, work)
    assert {each.state for each in found} == {"needs attention"}
    assert (ann.mark, bo.mark, cy.answers[0].points) == (None, None, None) and cy.mark
    damaged, *others = loose_ends(records, work, found)
    assert "a.wav is not an audio file" in damaged.problem
    assert {end.learner.name for end in others} == {"Bo", "Cy"}
    assert all(audio_of(records, end).seconds > 0.5 for end in others)
    for each in found:
        delete_learner(records, each.learner)
    assert not everything(records)["sent_files"] + everything(records)["audio"]


def test_a_file_with_no_name_waits_for_the_teacher(records, engines, work, collect, learner):
    assert collect({"Voice 001.wav": read_out(*WORDS)}).takes == 0
    (end,) = loose_ends(records, work, standings(records, work))
    give_file(records, engines, work, end.file, learner)
    found = standings(records, work)
    assert len(found[0].takes) == 4 and not loose_ends(records, work, found)
    assert collect({}).repeated == 1


def test_a_zips_names_are_read_and_never_trusted(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("../../up.m4a", "__MACOSX/._a.m4a", "Bo\\b.m4a", "XXXX/c.m4a"):
            archive.writestr(name, "sound")
    packed = (tmp_path / "a.zip").read_bytes()
    (tmp_path / "a.zip").write_bytes(packed.replace(b"XXXX", "田中".encode("cp932")))
    files = files_in(tmp_path / "a.zip")
    assert [str(each.name) for each in files] == ["Bo/b.m4a", "up.m4a", "田中/c.m4a"]
    with files[1].on_disk() as path:
        assert path.read_text() == "sound"
    assert not path.exists()


@pytest.mark.parametrize(("name", "cause"), [("a.zip", "not a zip"), ("", "no recordings")])
def test_what_holds_no_recordings_is_refused(tmp_path, name, cause):
    (tmp_path / "a.zip").write_text("no")
    with pytest.raises(InputError, match=cause):
        files_in(tmp_path / name)
