from contextlib import closing

import pytest

from tests.ui.builders import StandInEngine, flawless, tone
from tutor.audio.files import write_wav
from tutor.ui.services.interpreter import Interpreter
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.window import MainWindow
from tutor.ui.widgets import theme


@pytest.fixture(scope="session")
def themed(qapp):
    theme.follow_system(qapp)
    theme.apply(qapp, theme.LIGHT)


@pytest.fixture(autouse=True)
def interpreter(qapp):
    """As in the app. Otherwise a worker may collect an earlier test's widgets, and deadlock."""
    with closing(Interpreter()) as interpreter:
        yield interpreter


@pytest.fixture
def launch(qtbot, themed, records):
    """Opens the real window, as many times as a test likes."""
    opened = []

    def launch(engines=None, *, first_run=False):
        workspace = Workspace(records, engines)
        if not first_run:
            workspace.change_profile(workspace.profile)
        window = MainWindow(workspace)
        opened.append(window)
        window.resize(1366, 700)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        qtbot.waitUntil(lambda: window.practice.field.script is not None, timeout=30_000)
        return window

    yield launch
    for window in opened:
        window.close()
        window.deleteLater()
        window.workspace.deleteLater()


@pytest.fixture
def engine():
    return StandInEngine()


@pytest.fixture
def window(launch, engine, portaudio):
    return launch(engine)


@pytest.fixture
def page(window):
    return window.practice


@pytest.fixture
def wav(tmp_path):
    write_wav(tmp_path / "take.wav", tone(4))
    return tmp_path / "take.wav"


@pytest.fixture
def result(qtbot, page, engine, wav):
    """Scores a file against a text, with `edit` applied to a flawless result."""

    def result(text, edit=lambda assessment: assessment):
        engine.answer = lambda prompt: edit(flawless(prompt))
        page.set_text(text)
        page.open_file(wav)
        qtbot.waitUntil(lambda: page.attempt.review is not None, timeout=30_000)
        qtbot.waitUntil(page.take_view.updatesEnabled)
        qtbot.wait(1)
        return page.take_view

    return result
