import threading
from contextlib import closing

import pytest

from tutor.core.errors import InputError
from tutor.ui.services.jobs import Jobs
from tutor.ui.shell.crashes import CrashReporter


@pytest.fixture
def jobs(qapp):
    with closing(Jobs()) as jobs:
        yield jobs


def test_work_runs_in_order_off_the_ui_thread_and_calls_back_on_it(qtbot, jobs):
    def refuse():
        raise InputError("No.")

    seen, here = [], threading.get_ident()
    jobs.run(threading.get_ident, done=lambda worker: seen.append(worker != here))
    jobs.run(lambda: "cancelled", done=seen.append).cancel()
    jobs.run(refuse, failed=seen.append)
    jobs.run(int, done=lambda _: seen.append(threading.get_ident() == here))
    qtbot.waitUntil(lambda: seen == [True, "No.", True])


@pytest.mark.qt_no_exception_capture
def test_a_bug_reaches_the_caller_the_log_and_one_dialog(qtbot, jobs):
    messages = []
    with closing(CrashReporter()) as reporter:
        for _ in range(2):
            jobs.run(lambda: 1 / 0, failed=messages.append)
        qtbot.waitUntil(lambda: len(messages) == 2 and reporter.dialog is not None)
        assert str(reporter.log_path) in reporter.dialog.text()
        assert "ZeroDivisionError" in reporter.dialog.detailedText()
        assert reporter.log_path.read_text().count("Unexpected error") == 2
        qtbot.wait(1)
        reporter.dialog.accept()
        assert reporter.dialog is None
