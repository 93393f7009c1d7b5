"""A data folder that is full, read-only, shared, oddly named or littered."""

import json
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import pytest

from tests.computers import everything, record
from tests.faults.disks import contents, linux_only, read_only, room_for
from tests.speech import say
from tutor.audio.files import write_wav
from tutor.cli import main
from tutor.core.errors import TutorError
from tutor.core.paths import private_folder
from tutor.records import open_records
from tutor.records.database import Database
from tutor.records.schema import MIGRATIONS
from tutor.workflows.bundles import export_learner
from tutor.workflows.upkeep.backup import back_up
from tutor.workflows.upkeep.tidying import tidy

TEXT = "Please turn right"
DAY = 24 * 3600


@pytest.fixture
def commands(tmp_path):
    """Every command that writes to the data folder, which has one take."""
    write_wav(tmp_path / "take.wav", say(TEXT))
    with open_records() as records:
        learner = records.learners.add("Mei")
        record(records, learner)
        back_up(records, tmp_path / "backup.zip")
        export_learner(records, learner, tmp_path / "Mei.tutor")
    return {
        "score": ["score", str(tmp_path / "take.wav"), "--text", TEXT, "--learner", "Mei"],
        "backup": ["backup", "--out", str(tmp_path / "new.zip")],
        "restore": ["restore", str(tmp_path / "backup.zip"), "--replace"],
        "import": ["import", str(tmp_path / "Mei.tutor")],
    }


def kept():
    with open_records() as records:
        return everything(records)


@linux_only
@pytest.mark.parametrize("name", ["score", "backup", "restore", "import"])
def test_a_read_only_folder_is_named_and_unchanged(commands, home, capsys, name):
    before = contents(home)
    with read_only(home):
        assert main(commands[name]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Cannot write in {home}" in line and contents(home) == before


@linux_only
@pytest.mark.parametrize("name", ["score", "backup", "restore"])
def test_a_disk_with_no_room_gets_one_line_and_destroys_nothing(commands, capsys, name):
    before = kept()
    main(commands["score"][:4])  # So that the engine has no cache left to write.
    capsys.readouterr()
    with room_for(40_000):
        assert main(commands[name]) != 0
    line = capsys.readouterr().err.splitlines()[-1]
    assert "Cannot" in line and "damaged" not in line and "Error:" not in line
    assert kept() == before


def test_a_database_that_cannot_grow_blames_the_disk_and_carries_on(records, learner):
    records.database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(TutorError, match=r"disk .* is full"), records.database.transaction():
        records.learners.add("Small")
        records.learners.add("Large" * 9999)
    records.database.execute("PRAGMA max_page_count = 99999")
    assert [learner, records.learners.add("Next")] == records.learners.all()


def test_copies_that_start_at_once_share_one_new_database(tmp_path):
    together = threading.Barrier(4)

    def start(path):
        together.wait()
        database = Database(path)
        database.insert("learners", uuid=str(uuid4()), name="Learner")
        return database

    with ThreadPoolExecutor(4) as pool:
        for number in range(5):
            copies = list(pool.map(start, [tmp_path / f"{number}.sqlite"] * 4))
            assert copies[0].version == len(MIGRATIONS)
            assert len(copies[0].execute("SELECT * FROM learners")) == 4
            for copy in copies:
                copy.close()


def test_a_copy_that_holds_the_database_too_long_is_named(records, monkeypatch):
    monkeypatch.setattr("tutor.records.database._LONGEST_WAIT", 0.01)
    with (
        open_records() as second,
        records.database.transaction(),
        pytest.raises(TutorError, match="Another copy"),
    ):
        second.learners.add("Mei")


@pytest.mark.parametrize(("text", "models"), [("Zorblax is here", False), ("学校", True)])
def test_a_path_with_spaces_and_japanese_just_works(tmp_path, monkeypatch, capsys, text, models):
    folder = tmp_path / "山田 太郎の データ #1 100%?".replace("?", "?" * (os.name == "posix"))
    monkeypatch.setenv("TUTOR_HOME", str(folder))
    if models and (source := os.environ.get("TUTOR_TEST_MODELS")):
        shutil.copytree(Path(source, "models"), folder / "models")
    take, backup = private_folder() / "録音 1.wav", folder / "控え 1.zip"
    write_wav(take, say(text))
    assert main(["score", str(take), "--text", text, "--learner", "山田 太郎", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["status"] == "scored"
    before = kept()
    assert (
        main(["backup", "--out", str(backup)]) == main(["restore", str(backup), "--replace"]) == 0
    )
    assert kept() == before


def litter(path, *, days, text="x"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return aged(path, days)


def aged(path, days):
    os.utime(path, (0, path.stat().st_mtime - days * DAY))
    return path


def test_tidying_removes_what_a_crash_left_and_nothing_else(records, learner, home):
    audio = home / "audio"
    stays = [
        aged(records.takes.audio_path(record(records, learner).uuid), 9),
        litter(audio / f"{uuid4()}.wav", days=10),  # Of a database that was moved away.
        litter(audio / f"{uuid4()}.wav", days=0),  # Another copy is about to write its row.
        litter(audio / f"{uuid4()}.part", days=0),
        litter(audio / "my song.wav", days=2),
        litter(home / "film.part", days=2),
        litter(records.spools.new_path(learner), days=400, text="{}\nsound"),
    ]
    goes = [
        litter(audio / f"{uuid4()}.wav", days=2),
        litter(audio / f"{uuid4()}.part", days=2),
        litter(home / "models" / f"{uuid4().hex}.part", days=2),
        aged(litter(home / "incoming-1" / "0", days=2).parent, 2),
        litter(records.spools.new_path(learner), days=2, text=""),
        litter(home / "spool" / f"{uuid4()}.1.spool", days=2, text="{}\nsound"),
    ]
    tidy(records)
    assert [path for path in stays + goes if path.exists()] == stays


def test_no_sound_is_tidied_while_a_database_is_set_aside(records, learner, home):
    aged(records.takes.audio_path(record(records, learner).uuid), 9)
    orphan = litter(home / "audio" / f"{uuid4()}.wav", days=2)
    litter(home / "records.damaged", days=2)
    tidy(records)
    assert orphan.exists()
