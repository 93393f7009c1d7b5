"""The Japanese interface. `python packaging/translations.py` mends what is stale or uncompiled."""

import ast
import pickle
import re
import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.builders import with_flag
from tests.ui.looking import text_in
from tutor.core.assessment import Assessment
from tutor.core.errors import InputError, Message
from tutor.engine.verdicts.screening import NO_SPEECH
from tutor.languages import make_prompt
from tutor.ui.services.messages import explain
from tutor.ui.services.translation import InterfaceChooser, translated
from tutor.ui.shell.app import show_window
from tutor.ui.shell.window import MainWindow
from tutor.workflows.people.learners import add_learner
from tutor.workflows.upkeep.backup import back_up, restore

ROOT = Path(__file__).parent.parent.parent.parent
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
CATALOGUES = TOOL["catalogues"]("ja")


@pytest.fixture
def japanese(qapp):
    with translated("ja"):
        yield


@pytest.mark.parametrize("area", TOOL["areas"]())
def test_every_string_is_translated_and_compiled_with_its_fields(japanese, area):
    catalogue, texts = CATALOGUES.get(area, {}), TOOL["texts_of"](area)
    assert set(catalogue) == set(texts)
    for text, translation in catalogue.items():
        assert translation and TOOL["fields"](translation) == TOOL["fields"](text.source), text
        assert QCoreApplication.translate(*text) == translation


def test_no_string_is_hidden_from_the_catalogues():
    for path in (ROOT / "tutor").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tr":
                assert isinstance(node.args[0], ast.Constant), f"{path}:{node.lineno}"


def test_errors_are_translated_around_what_they_quote(japanese, records):
    with pytest.raises(InputError) as too_long:
        make_prompt("a" * 1001)
    assert explain(too_long.value) == "文が長すぎます（1,001文字、上限は1,000文字）。"
    with pytest.raises(InputError) as unnamed:
        add_learner(records, " ")
    for quoted in (unnamed.value, unnamed.value.message):
        error = InputError("{0}, row {1}: two columns are named {2}.", "{1}.csv", 3, quoted)
        for each in (error, error.message, pickle.loads(pickle.dumps(error.message))):
            assert explain(each).startswith("{1}.csv の3行目：学習者の名前を入力してください。")


def test_users_text_is_not_mistaken_for_a_message(japanese):
    assert "password" in explain(InputError("{0} is empty.", "password"))
    assert "パスワード" in explain(InputError("{0} is empty.", Message("password")))
    for text in ("Unheard of {0}.", "password\0", "caf\udce9 100%n", "練習", ""):
        assert explain(text) == text


def test_a_refusal_that_a_result_has_stored_is_translated(japanese):
    stored = "That did not sound like this script. Check that it is the right one."
    assert not re.search("[a-z]", explain(stored))


def test_the_cause_of_a_failed_restore_is_translated(japanese, records, tmp_path):
    backup = tmp_path / "1"
    records.database.execute("PRAGMA user_version = 999")
    back_up(records, backup)
    with pytest.raises(InputError, match="its database was saved by a newer tutor") as refused:
        restore(records, backup)
    assert not re.search("[a-z]", explain(refused.value))


def test_findings_advice_and_refusals_are_in_japanese(japanese, page, result):
    view = result("right", lambda each: with_flag(each, 0, 0, heard="L"))
    assert "/r/ が /l/ のように聞こえました。" in text_in(view)
    assert not page.take_view.findings.cards[0].finding.tips[0].advice.text.isascii()
    view = result("right", lambda _: Assessment(status="no_speech", message=NO_SPEECH.message))
    assert "マイクを確認して" in text_in(view)


@pytest.mark.parametrize(("system", "expected"), [("ja_JP", "設定"), ("de_DE", "Settings")])
def test_the_default_follows_the_system(qapp, monkeypatch, system, expected):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    with translated("system"):
        assert QCoreApplication.translate("MainWindow", "Settings") == expected
    monkeypatch.undo()
    QLocale.setDefault(QLocale.system())


def test_choosing_a_language_reopens_the_window_in_it(qapp, themed, records, portaudio):
    titles = []

    def visit(act):
        def look():
            (window,) = (
                each
                for each in QApplication.topLevelWidgets()
                if isinstance(each, MainWindow) and each.isVisible()
            )
            titles.append(window.windowTitle())
            act(window)

        QTimer.singleShot(0, look)
        return show_window(qapp, records)

    def choose_japanese(window):
        chooser = window.findChild(InterfaceChooser)
        chooser.setCurrentIndex(chooser.findData("ja"))
        chooser.activated.emit(chooser.currentIndex())

    assert visit(choose_japanese) and not visit(MainWindow.close)
    assert titles[1] == "発音チューター"
