"""The Japanese interface. `python packaging/translations.py` mends what is stale or uncompiled."""

import ast
import re
import runpy
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.builders import with_flag
from tests.ui.looking import text_in
from tutor.core.assessment import Assessment
from tutor.core.errors import InputError
from tutor.engine.verdicts.screening import NO_SPEECH
from tutor.languages import make_prompt
from tutor.ui.services.messages import TRANSLATIONS, explain
from tutor.ui.services.translation import InterfaceChooser, translated
from tutor.ui.shell.app import show_window
from tutor.ui.shell.window import MainWindow
from tutor.workflows.people.learners import add_learner

ROOT = Path(__file__).parent.parent.parent.parent
CATALOGUE = TRANSLATIONS / "ja.ts"


def entries(catalogue=CATALOGUE):
    """Each context, source and comment with its translation."""
    return {
        (context.findtext("name"), each.findtext("source"), each.findtext("comment")): each.find(
            "translation"
        )
        for context in ElementTree.parse(catalogue).iterfind("context")
        for each in context.iterfind("message")
    }


@pytest.fixture
def japanese(qapp):
    with translated("ja"):
        yield


def test_the_catalogue_has_just_the_strings_of_the_source(tmp_path):
    fresh = Path(shutil.copy(CATALOGUE, tmp_path))
    runpy.run_path(str(ROOT / "packaging" / "translations.py"))["update"](fresh)
    assert set(entries(fresh)) == set(entries())


def test_no_string_is_hidden_from_qts_tools():
    known = {source for _, source, _ in entries()}
    for path in (ROOT / "tutor").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "tr":
                assert getattr(node.args[0], "value", None) in known, f"{path}:{node.lineno}"


def test_everything_is_translated_and_compiled_with_its_placeholders(japanese):
    def placeholders(text):
        return sorted(re.findall(r"\{[^{}]*\}|%n", text))

    for (context, source, comment), translation in entries().items():
        text = "".join(translation.itertext()).strip("\n")
        assert text and not translation.get("type"), source
        assert placeholders(text) == placeholders(source), source
        assert QCoreApplication.translate(context, source, comment) == text


def test_errors_are_translated_around_what_they_quote(japanese, records):
    with pytest.raises(InputError) as too_long:
        make_prompt("a" * 1001)
    assert explain(too_long.value) == "文が長すぎます（1,001文字、上限は1,000文字）。"
    with pytest.raises(InputError) as unnamed:
        add_learner(records, " ")
    assert explain(f"{{1}}.csv, row 3: {unnamed.value}") == (
        "{1}.csv の3行目：学習者の名前を入力してください。"
    )
    assert explain("Unheard of.") == "Unheard of."


@pytest.mark.parametrize(
    "message",
    [
        "That did not sound like this script. Check that it is the right one.",
        "Cannot download 1 from 2: check the internet connection and try again.",
        "Cannot restore 1: its database is damaged.",
    ],
)
def test_messages_that_are_made_indirectly_are_translated_whole(japanese, message):
    assert not re.search("[a-z]", explain(message))


def test_findings_advice_and_refusals_are_in_japanese(japanese, page, result):
    view = result("right", lambda each: with_flag(each, 0, 0, heard="L"))
    assert "/r/ が /l/ のように聞こえました。" in text_in(view)
    assert not page.coach.tips[0].advice.text.isascii()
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
