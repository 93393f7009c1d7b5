"""What stands in the way of the window, or of its work, and what a learner can do about it."""

import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.computers import record
from tests.faults.disks import contents, linux_only, read_only
from tutor.assets.encoder import encoder_path
from tutor.core.errors import TutorError
from tutor.core.paths import private_folder
from tutor.records import open_records
from tutor.ui.shell import app
from tutor.ui.shell.crashes import CrashReporter
from tutor.ui.shell.housekeeping import Housekeeping
from tutor.ui.shell.rescue import RescueDialog
from tutor.workflows.upkeep.backup import back_up


@pytest.fixture
def start(qapp, themed, monkeypatch):
    """Runs the app, with `answer` for its first dialog. Gives the names that the window got."""

    def start(answer):
        names = []

        def show_window(_, records):
            names.extend(learner.name for learner in records.learners.all())

        monkeypatch.setattr(app, "show_window", show_window)
        QTimer.singleShot(0, lambda: answer(QApplication.activeModalWidget()))
        app.run_in(qapp)
        return names

    return start


def refusal(start):
    shown = []
    with pytest.raises(TutorError):
        start(lambda box: (shown.append(box.text()), box.accept()))
    return shown[0]


@pytest.fixture
def damaged(tmp_path):
    with open_records() as records:
        record(records, records.learners.add("Mei"))
        back_up(records, tmp_path / "backup.zip")
    records.database.path.write_bytes(b"text" * 999)


def test_a_newer_database_is_explained_and_left_alone(start):
    with open_records() as records:
        records.database.execute("PRAGMA user_version = 999")
    before = records.database.path.read_bytes()
    assert "newer tutor" in refusal(start)
    assert records.database.path.read_bytes() == before


@linux_only
def test_a_read_only_folder_is_explained(start, home):
    open_records().close()
    before = contents(home)
    with read_only(home):
        assert "TUTOR_HOME" in refusal(start)
    assert contents(home) == before


def test_a_damaged_database_gives_way_to_a_backup(start, damaged, tmp_path):
    assert start(lambda dialog: dialog.restore_from(tmp_path / "backup.zip")) == ["Mei"]


def test_a_database_with_nothing_readable_starts_afresh_and_keeps_the_sound(start, damaged, home):
    assert start(lambda dialog: dialog.recover_button.click()) == []
    assert (home / "records.damaged").exists() and any((home / "audio").iterdir())


def test_quitting_or_a_wrong_file_leaves_a_damaged_database_as_it_is(
    qtbot, start, damaged, home, wav
):
    dialog = RescueDialog()
    dialog.restore_from(wav)
    qtbot.waitUntil(lambda: "take.wav" in dialog.problem.text())
    dialog.reject()
    with pytest.raises(TutorError, match="damaged"):
        start(lambda dialog: dialog.reject())
    assert (home / "records.sqlite").read_bytes() == b"text" * 999


def test_a_damaged_model_is_downloaded_again_with_one_click(qtbot, window, monkeypatch):
    private_folder("models")
    encoder_path().write_text("text")
    asked = []
    monkeypatch.setattr(
        "tutor.ui.services.download.install_parts", lambda parts, _: asked.extend(parts)
    )
    with closing(Housekeeping(window.workspace, window)) as housekeeping:
        housekeeping.run()
        qtbot.waitUntil(lambda: housekeeping.dialog is not None, timeout=30_000)
        assert "neural model is damaged" in housekeeping.dialog.text()
        (again,) = (each for each in housekeeping.dialog.buttons() if "again" in each.text())
        again.click()
        qtbot.waitUntil(lambda: asked == ["encoder"])
    assert not encoder_path().exists()


def test_with_no_microphone_the_window_opens_and_scores_files(
    qtbot, portaudio, launch, engine, wav
):
    portaudio.unplug("Built-in")
    page = launch(engine).practice
    page.toolbar.record_button.click()
    qtbot.waitUntil(lambda: "No microphone" in page.notice.text() and page.field.isEnabled())
    with qtbot.waitSignal(page.take_scored):
        page.open_file(wav)


@pytest.mark.qt_no_exception_capture
def test_an_error_on_any_thread_is_shown_and_logged_without_users_text(qtbot, qapp):
    def fail(name):
        try:
            {}[name]
        except KeyError as error:
            raise ValueError(f"No {name}") from error

    with closing(CrashReporter()) as reporter:
        threading.Thread(target=fail, args=["山田"]).start()
        qtbot.waitUntil(lambda: reporter.dialog is not None)
        log = reporter.log_path.read_text(encoding="utf-8")
        assert "山田" not in log and all(word in log for word in ("KeyError", "ValueError", "fail"))
        reporter.dialog.accept()


def test_the_log_rotates(qapp, monkeypatch):
    monkeypatch.setattr("tutor.ui.shell.crashes._LOG_BYTES", 200)
    with closing(CrashReporter()) as reporter:
        for _ in range(30):
            reporter._write(ValueError())
    sizes = [path.stat().st_size for path in reporter.log_path.parent.iterdir()]
    assert len(sizes) == 3 and max(sizes) <= 200
