import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.computers import computer, everything, record
from tests.faults.disks import linux_only
from tutor.cli import main
from tutor.core.errors import TutorError
from tutor.lessons import lesson_from_text
from tutor.workflows.study.lessons import keep_lesson, kept_lessons
from tutor.workflows.upkeep import archives, backup


def test_a_restore_is_refused_where_there_are_only_lessons(records, tmp_path):
    file = str(tmp_path / "b.zip")
    assert main(["backup", "--out", file]) == main(["restore", file]) == 0
    keep_lesson(records, lesson_from_text("Week 1", "Good morning."))
    assert main(["restore", file]) == 2
    assert len(kept_lessons(records, None)) == 1
    assert main(["restore", file, "--replace"]) == 0
    assert kept_lessons(records, None) == []


@pytest.mark.skipif(os.name != "posix", reason="It needs modes.")
@pytest.mark.parametrize("nameless", [True, False])
@pytest.mark.parametrize("command", [["backup"], ["export", "--learner", "Learner"]])
def test_only_its_owner_can_read_it(records, learner, tmp_path, monkeypatch, command, nameless):
    if not nameless:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    assert main([*command, "--out", str(tmp_path / "b.zip")]) == 0
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]


@linux_only
def test_a_kill_leaves_nothing_beside_the_earlier_file(tmp_path):
    (tmp_path / "b.zip").write_text("earlier")
    script = (
        "import os, sys, pathlib; from tutor.workflows.upkeep.archives import packing\n"
        "with packing(pathlib.Path(sys.argv[1])) as archive:\n"
        "    archive.writestr('a', os.urandom(99999)); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "b.zip"]).returncode == -9
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("opens", [True, False])
def test_a_backup_needs_no_room_on_the_data_disk(records, learner, tmp_path, monkeypatch, opens):
    """The full disk is a stand-in: it reports no room, and refuses what needs some."""

    def refuse():
        raise TutorError("The disk is full.")

    record(records, learner)
    with monkeypatch.context() as full:
        usage = shutil.disk_usage(tmp_path)._replace(free=0)
        full.setattr(shutil, "disk_usage", lambda _: usage)
        full.setattr(archives, "private_folder", refuse)
        if not opens:
            full.setattr(backup, "open_records", refuse)
        assert main(["backup", "--out", str(tmp_path / "b.zip")]) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["b.zip"]
    assert len(ZipFile(tmp_path / "b.zip").namelist()) == 2
    with computer(tmp_path / "other") as other:
        backup.restore(other, tmp_path / "b.zip")
        assert everything(other) == everything(records)
