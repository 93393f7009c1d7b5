"""Make the screenshots in docs/images, from the real window and the real engine.

    python packaging/screenshots.py [--corpora FOLDER]

With corpora, the English takes are one learner's from speechocean762's test split, and the
desk's class is twelve of its learners. Without, the takes are synthetic and there is no desk.
The talk is the English takes joined, with one played twice and one left out.
The Japanese take is always synthetic: Open JTalk says おばさん for おばあさん.
Takes go in a temporary data folder, and are scored by the neural engine where it is installed.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
import shiboken6
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tutor.audio.files import read_audio, read_talk, write_wav
from tutor.core.assessment import ScoringOptions
from tutor.core.paths import data_folder
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.lessons import drill_for
from tutor.records import Take, open_records
from tutor.records.profiles import Profile
from tutor.ui.desk.page import DeskPage
from tutor.ui.services.translation import translated
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.window import MainWindow
from tutor.ui.take.plots import ModelStrip
from tutor.ui.talk.page import TalkPage
from tutor.ui.talk.session import TalkDraft
from tutor.ui.widgets import theme
from tutor.ui.widgets.dialogs import pick
from tutor.workflows.practice.coaching import start_of, tips_for
from tutor.workflows.practice.model_voice import can_speak
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.takes import prompt_of, score_and_store

ROOT = Path(__file__).resolve().parent.parent
SIZE = (1366, 728)
"""A 1366×768 screen without its title bar."""
SYNTHETIC = {
    "Please sit down.": "Please sit down.",
    "I think so too.": "I sink so too.",
    "Thank you very much.": "Thank you very much.",
    "It is a long road.": "It is a long load.",
    "See you tomorrow.": "See you tomorrow.",
    "Turn right at the station.": "Turn light at the station.",
}
"""Each text, and what is said for it."""
_TALK_SIZE = (1366, 940)
_CLASS_SIZE = 12
_SHORTEST_CLEAR_SECONDS = 0.045
_TALK_SENTENCES, _TALK_LIMIT_SECONDS = 14, 60
_PATIENCE_SECONDS = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", type=Path, help="the folder that holds en-speechocean762")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    theme.follow_system(app)
    theme.apply(app, theme.LIGHT)
    with tempfile.TemporaryDirectory() as folder:
        home, installed = Path(folder), data_folder() / "models"
        if installed.is_dir():
            shutil.copytree(installed, home / "models")
        os.environ["TUTOR_HOME"] = folder
        ranked = learners_takes(options.corpora) if options.corpora else []
        # The learner a quarter of the way up has things to fix.
        takes = ranked[len(ranked) // 4] if ranked else synthetic_takes(home)
        with translated("en"), open_records() as records, closing(Workspace(records)) as workspace:
            workspace.change_settings(offer_downloads=False)
            workspace.enrol("Learner", Profile("en", "zh"))
            window = MainWindow(workspace)
            window.resize(*SIZE)
            window.show()
            shoot_english(window, takes, options.out)
            shoot_talk(window, takes[:_TALK_SENTENCES], home, options.out)
            if ranked:
                shoot_desk(window, ranked[:: len(ranked) // _CLASS_SIZE][:_CLASS_SIZE], options.out)
            theme.apply(app, theme.DARK)
            shoot_japanese(window, home, options.out)
    # Plots that outlive Qt's own teardown can crash the process as it exits.
    shiboken6.delete(window)


def learners_takes(corpora: Path) -> list[list[tuple[str, Path]]]:
    """Each learner's texts and audio, from the lowest rated by the experts to the highest."""
    folder, speakers = corpora / "en-speechocean762", defaultdict(list)
    for line in (folder / "manifest.jsonl").read_text(encoding="utf-8").splitlines():
        if (row := json.loads(line))["split"] == "test":
            speakers[row["speaker"]].append(row)
    ranked = sorted(
        speakers.values(),
        key=lambda rows: statistics.mean(mark for row in rows for mark in row["ratings"]["total"]),
    )
    return [
        [(row["text"].capitalize().replace(" i ", " I "), folder / row["audio"]) for row in rows]
        for rows in ranked
    ]


def synthetic_takes(folder: Path) -> list[tuple[str, Path]]:
    return [(text, synthesise(said, folder)) for text, said in SYNTHETIC.items()]


def synthesise(text: str, folder: Path) -> Path:
    sys.path.append(str(ROOT))
    from tests.speech import say

    write_wav(path := folder / f"{text}.wav", say(text))
    return path


def shoot_english(window: MainWindow, takes: list[tuple[str, Path]], out: Path) -> None:
    scored = []
    for text, audio in takes:
        window.practice.set_text(text)
        scored.append(score(window, audio))

    def teaches(take: Take) -> tuple[bool, bool, float]:
        """Best is a sound to draw, in a short take whose faults are visible."""
        tips = tips_for(take.assessment, first_language="zh", interface="en")
        drawn = bool(tips and tips[0].advice.expected and tips[0].fault.flagged)
        visible = all(
            (unit.end or 0) - (unit.start or 0) > _SHORTEST_CLEAR_SECONDS
            for word in take.assessment.words
            for unit in word.units
            if unit.grade != "good"
        )
        return drawn, visible, -take.seconds

    chosen = max(scored, key=teaches)
    window.open_take(chosen.id)
    attempt = window.practice.attempt
    wait_until(lambda: bool(attempt.review and attempt.review.take.id == chosen.id))
    wait_for_model(window, chosen)
    save(window, out / "english.png")
    print(f"english.png: {chosen.text} ({chosen.engine} engine)")
    for name in ("lessons", "progress"):
        window.show_page(name)
        save(window, out / f"{name}.png")


def shoot_talk(window: MainWindow, takes: list[tuple[str, Path]], folder: Path, out: Path) -> None:
    clips = [read_talk(audio) for _, audio in takes]
    said = clips[:2] + clips[1:3] + clips[4:]
    joined = np.concatenate([clip.samples for clip in said])
    write_wav(audio := folder / "talk.wav", Recording(joined, clips[0].rate))
    script = " ".join(f"{text.rstrip('.')}." for text, _ in takes)
    page = window.show_page("talk")
    assert isinstance(page, TalkPage)
    page.form.show_draft(TalkDraft("Reading practice", script, _TALK_LIMIT_SECONDS))
    page.open_file(audio)
    session = page.session
    wait_until(lambda: not (session.loading or session.scoring))
    if not (session.rehearsal and session.rehearsal.figures):
        sys.exit(f"The talk was not scored. {session.problem}")
    window.resize(*_TALK_SIZE)
    save(window, out / "presentation.png")
    window.resize(*SIZE)


def shoot_desk(window: MainWindow, learners: list[list[tuple[str, Path]]], out: Path) -> None:
    records, engine = window.workspace.records, BestEngine().ready_for("en")
    school_class = records.classes.add("Class A")
    for number, takes in enumerate(random.Random(0).sample(learners, len(learners)), start=1):
        learner = records.learners.add(f"Learner {number:02}", number=f"S{number:03}")
        records.classes.enrol(school_class, learner)
        for text, audio in takes:
            said = read_audio(audio), make_prompt(text), ScoringOptions()
            score_and_store(records, engine, learner, *said, source="file")
    page = window.show_page("desk")
    assert isinstance(page, DeskPage)
    pick(page.classes, school_class)
    page.desk.school_class = school_class
    page.show_tab("class")
    wait_until(lambda: page.desk.glances and not page.desk.reading)
    save(window, out / "desk.png")


def shoot_japanese(window: MainWindow, folder: Path, out: Path) -> None:
    window.workspace.enrol("Learner of Japanese", Profile("ja", "en"))
    drill = drill_for("ja", "short/long")
    assert drill
    window.workspace.practise(drill, start=start_of(drill, "おばあさん"))
    wait_for_model(window, score(window, synthesise("おばさん", folder)))
    save(window, out / "japanese.png")


def score(window: MainWindow, audio: Path) -> Take:
    attempt = window.practice.attempt
    window.practice.open_file(audio)
    wait_until(lambda: not attempt.busy)
    if attempt.problem or not attempt.review:
        sys.exit(f"{audio.name}: {attempt.problem}")
    return attempt.review.take


def wait_for_model(window: MainWindow, take: Take) -> None:
    """Its timing and pitch are drawn after the result."""
    if can_speak(prompt_of(take)):
        wait_until(lambda: any(s.isVisible() for s in window.practice.findChildren(ModelStrip)))


def wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            sys.exit("The window did not answer.")
        time.sleep(0.01)
        QApplication.processEvents()


def save(window: MainWindow, path: Path) -> None:
    for _ in range(3):  # A page may ask for more once its first answer is in.
        answers: list[None] = []
        window.workspace.jobs.run(lambda: time.sleep(0.2), done=answers.append)
        wait_until(answers.copy)
    window.workspace.sound.dismiss_problem()  # The machine may have no microphone.
    QApplication.processEvents()
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    picture.save(str(path), quality=0)


if __name__ == "__main__":
    main()
