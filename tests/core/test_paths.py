"""Where data goes on Windows and how it reaches a Mac's disk, with stand-ins for both systems."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tutor.core import durable, paths
from tutor.core.errors import TutorError

STORE, USUAL = "/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.13", "/Python313"


@pytest.fixture
def folder_for(monkeypatch, tmp_path):
    monkeypatch.delenv("TUTOR_HOME")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "AppData")

    def folder_for(python):
        monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32", base_prefix=python))
        return paths.data_folder()

    return folder_for


def test_the_stores_python_takes_the_data_out_of_appdata_for_every_python(folder_for, tmp_path):
    assert folder_for(USUAL) == tmp_path / "AppData"
    (paths.private_folder("audio") / "take").write_text("kept")
    lasting = folder_for(STORE)
    assert list(tmp_path.iterdir()) == [lasting] and lasting.name != "AppData"
    assert (folder_for(USUAL) / "audio" / "take").read_text() == "kept"


def test_a_move_that_fails_loses_nothing(folder_for, tmp_path, monkeypatch):
    def full(_):
        raise OSError

    (tmp_path / "AppData").mkdir()
    (tmp_path / "AppData" / "take").touch()
    monkeypatch.setattr(paths, "flush", full)
    with pytest.raises(TutorError, match="Cannot move"):
        folder_for(STORE)
    assert [path.name for path in tmp_path.rglob("*")] == ["AppData", "take"]


@pytest.mark.parametrize("drive_has_it", [True, False])
def test_a_mac_is_asked_to_empty_the_drives_cache(monkeypatch, tmp_path, drive_has_it):
    calls = []

    def control(_, command):
        if not drive_has_it:
            raise OSError
        calls.append(command)

    monkeypatch.setattr(durable, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr("os.fsync", lambda _: calls.append("plain"))
    with durable.replacing(tmp_path / "file") as draft:
        draft.touch()
    assert set(calls) == {"full" if drive_has_it else "plain"}


def test_sqlite_asks_a_mac_for_the_same(records):
    assert records.database.execute("PRAGMA fullfsync")[0][0] == 1
