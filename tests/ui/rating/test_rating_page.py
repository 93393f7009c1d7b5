from contextlib import closing

import pytest
from PySide6.QtCore import QDate, Qt

from tests.computers import record
from tests.reports.builders import add_take, harsh, rated_class
from tests.ui.looking import text_in
from tutor.records.rating.ratings import Ratings
from tutor.ui.rating.background import BackgroundLearning
from tutor.ui.rating.page import RatingPage
from tutor.ui.rating.praat_button import PraatButton
from tutor.ui.rating.report_dialog import ReportDialog
from tutor.ui.services.workspace import Workspace

pytestmark = pytest.mark.usefixtures("themed", "portaudio")
PATIENCE = 30_000


@pytest.fixture
def workspace(qtbot, records, learner, engine):
    opened = Workspace(records, engine)
    yield opened
    opened.close()


@pytest.fixture
def page(qtbot, workspace):
    page = RatingPage(workspace)
    qtbot.addWidget(page)
    page.resize(1000, 600)
    page.show()
    return page


def start(qtbot, page, name, button):
    page.listen.rater.setEditText(name)
    button.click()
    session = page.listen.session
    with qtbot.waitActive(session):
        session.activateWindow()
    qtbot.waitUntil(lambda: session.sample is not None, timeout=PATIENCE)
    return session


def test_one_key_rates_a_take_whose_score_and_speaker_are_hidden(qtbot, records, learner, page):
    def press(key):
        before = session.sample
        qtbot.keyClick(session, key)
        qtbot.waitUntil(lambda: session.sample not in (None, before), timeout=PATIENCE)

    older, newer = (add_take(records, learner, text, 73.0, audio=True) for text in ("red", "light"))
    session = start(qtbot, page, "Ms One", page.listen.rate_button)
    shown = text_in(session)
    assert "light" in shown and "73" not in shown and learner.name not in shown
    press("4")
    press(Qt.Key.Key_Left)
    press("5")
    qtbot.keyClick(session, "2")
    qtbot.waitUntil(lambda: "no more takes" in text_in(session), timeout=PATIENCE)
    session.accept()
    assert Ratings(records.database).answers("ratings", "en") == {
        older.id: {1: 2},
        newer.id: {1: 5},
    }
    assert "Rated by you: 2" in text_in(page)


def test_two_listeners_write_down_a_take_without_its_text(qtbot, records, learner, page):
    add_take(records, learner, "turn right", audio=True)
    for name in ("Ms One", "Mr Other"):
        session = start(qtbot, page, name, page.listen.write_button)
        assert "turn right" not in text_in(session)
        qtbot.keyClicks(session.field, "turn light")
        qtbot.keyClick(session.field, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda s=session: "no more takes" in text_in(s), timeout=PATIENCE)
        session.accept()
    page.show_pane(page.intelligibility)
    qtbot.waitUntil(lambda: "50% of the words" in text_in(page), timeout=PATIENCE)


def test_a_take_without_audio_cannot_be_rated_but_can_be_skipped(qtbot, records, learner, page):
    add_take(records, learner, "red", audio=True)
    add_take(records, learner, "light")
    page.listen.rater.setEditText("Ms One")
    page.listen.rate_button.click()
    session = page.listen.session
    qtbot.waitUntil(lambda: "cannot be played" in text_in(session), timeout=PATIENCE)
    assert not session.buttons[3].isEnabled()
    session.skip_button.click()
    qtbot.waitUntil(lambda: session.prompt.text() == "red", timeout=PATIENCE)
    session.accept()


def test_agreement_is_tabled_and_plotted(qtbot, records, page):
    rated_class(records, harsh)
    page.show_pane(page.agreement)
    qtbot.waitUntil(lambda: "A and B" in text_in(page), timeout=PATIENCE)
    scatter = page.agreement.scatter
    assert len(scatter.points.data) == 50
    drawn = scatter.plot.grab().toImage()
    scatter.sizes.setCurrentIndex(2)
    assert len(scatter.points.data) == 0 and scatter.plot.grab().toImage() != drawn


def test_a_round_ends_at_its_last_take_and_offers_earlier_ones(qtbot, records, learner, page):
    for _ in range(12):
        add_take(records, learner, "red", audio=True, seconds=0.1)
    session = start(qtbot, page, "Ms One", page.listen.rate_button)
    for place in range(1, 11):
        qtbot.waitUntil(lambda n=place: f"Take {n} of 10" in text_in(session), timeout=PATIENCE)
        session.buttons[3].click()
    qtbot.waitUntil(lambda: "Done." in text_in(session), timeout=PATIENCE)
    assert "Take 10 of 10" in text_in(session)
    session.more_button.click()
    qtbot.waitUntil(lambda: "Take 11 of 12" in text_in(session), timeout=PATIENCE)
    session.accept()


def test_the_tutor_learns_says_how_often_it_agrees_and_stops(qtbot, records, page):
    take, pane = rated_class(records, harsh)[0], page.calibration
    page.show_pane(pane)
    qtbot.waitUntil(pane.learn_button.isEnabled, timeout=PATIENCE)
    pane.learn_button.click()
    qtbot.waitUntil(lambda: "takes in 100" in text_in(pane), timeout=PATIENCE)
    qtbot.waitUntil(pane.stop_button.isVisible, timeout=PATIENCE)
    assert records.takes.get(take.id).overall < take.overall
    pane.stop_button.click()
    qtbot.waitUntil(lambda: records.takes.get(take.id) == take, timeout=PATIENCE)
    qtbot.waitUntil(lambda: "tutor's own." in text_in(pane), timeout=PATIENCE)


def test_it_says_how_many_more_marks_it_needs(qtbot, records, page):
    rated_class(records, lambda band, _: band, speakers=5, takes=5)
    page.show_pane(pane := page.calibration)
    qtbot.waitUntil(lambda: "at least 15 more marks" in text_in(pane), timeout=PATIENCE)
    assert "3 more learners" in text_in(pane) and not pane.learn_button.isEnabled()


def test_old_takes_are_scored_again_but_not_while_someone_practises(
    qtbot, records, learner, workspace, engine
):
    takes = [record(records, learner, version="old") for _ in range(3)]
    engine.may_answer.clear()
    with closing(BackgroundLearning(workspace)) as background:
        background.run()
        qtbot.waitUntil(lambda: len(engine.calls) == 1, timeout=PATIENCE)
        workspace.takes_changed.emit()
        engine.may_answer.set()
        qtbot.waitUntil(lambda: records.takes.get(takes[2].id) != takes[2], timeout=PATIENCE)
        qtbot.wait(50)
        assert len(engine.calls) == 1
        with qtbot.waitSignal(workspace.takes_changed, timeout=PATIENCE):
            background.run()
    assert {take.model_version for take in records.takes.latest(learner)} == {"test"}


def test_the_dialog_saves_a_report_or_says_why_not(qtbot, records, learner, workspace, tmp_path):
    add_take(records, learner, "right")
    qtbot.addWidget(dialog := ReportDialog(workspace, learner=learner))
    dialog.show()
    dialog.save(tmp_path / "report.pdf")
    qtbot.waitUntil(lambda: "Saved report.pdf." in text_in(dialog), timeout=PATIENCE)
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
    dialog.period.setCurrentText("Between two dates")
    dialog.first.setDate(QDate.currentDate().addDays(1))
    dialog.save(tmp_path / "other.pdf")
    assert "before it starts" in text_in(dialog)


def test_saving_for_praat_spares_an_unrelated_wav(qtbot, records, learner, workspace, tmp_path):
    button = PraatButton(workspace, add_take(records, learner, "right", audio=True).id)
    qtbot.addWidget(button)
    (tmp_path / "song.wav").write_bytes(b"mine")
    for name, message in (("song", "already there"), ("take", "Saved take.TextGrid and take.wav")):
        with qtbot.waitSignal(button.reported, timeout=PATIENCE) as signal:
            button.save(tmp_path / f"{name}.TextGrid")
        assert message in signal.args[0]
    assert (tmp_path / "song.wav").read_bytes() == b"mine"
