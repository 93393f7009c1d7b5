"""Time the teacher's desk on a made-up school of 300 learners and 100,000 takes.

    python packaging/benchmark_desk.py FOLDER [--picture docs/images/desk.png]

FOLDER becomes the data folder. It is filled on the first run, and used again by later ones.
The takes have results but no audio, except the one that is opened.
"""

import argparse
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from uuid import UUID

from PySide6.QtWidgets import QApplication

from tutor.core.assessment import ScoringOptions
from tutor.core.paths import data_folder
from tutor.engine import load_engine
from tutor.lessons import catalogue
from tutor.records import Records, open_records
from tutor.records.database import to_json, to_stamp
from tutor.ui import theme
from tutor.ui.desk.dialogs import pick
from tutor.ui.desk.page import DeskPage
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.workspace import Workspace
from tutor.voice import speak
from tutor.workflows.homework import lesson_of, set_homework
from tutor.workflows.reports import write_report
from tutor.workflows.takes import score_and_store

CLASSES, LEARNERS_A_CLASS, TAKES = 10, 30, 100_000
TAKES_A_SESSION, DAYS, REPEATS = 10, 180, 3
# How much more often than others these are flagged, so that the tables have something to show.
HARD = {"R": 0.5, "L": 0.4, "TH": 0.5, "DH": 0.35, "V": 0.3, "AE": 0.2, "ER": 0.25}


def fill(records: Records) -> None:
    chance, now = random.Random(0), datetime.now(UTC)
    lessons = [lesson for lesson in catalogue("en") if lesson.kind == "sentences"]
    sounds = {
        item.text: [unit.label for word in item.prompt().words for unit in word.pronunciations[0]]
        for lesson in lessons
        for item in lesson.items
    }
    takes, tallies = [], []
    for number in range(CLASSES * LEARNERS_A_CLASS):
        if number % LEARNERS_A_CLASS == 0:
            school_class = records.classes.add(f"Class {chr(65 + number // LEARNERS_A_CLASS)}")
            work = set_homework(records, lessons[0], due=date.today(), school_class=school_class)
        learner = records.learners.add(f"Learner {number + 1:03}", number=f"S{number + 1:04}")
        records.classes.enrol(school_class, learner)
        if chance.random() < 0.85:
            records.assignments.note_hand_in(work.uuid, learner, now)
        ability, growth, idle = (
            chance.uniform(50, 85),
            chance.uniform(-15, 40),
            chance.expovariate(0.3),
        )
        trouble = {label: share * chance.uniform(0, 1.6) for label, share in HARD.items()}
        count = -(-TAKES // (CLASSES * LEARNERS_A_CLASS))
        for place in range(count):
            if place % TAKES_A_SESSION == 0:
                start = now - timedelta(
                    days=idle + DAYS * max(0, 1 - (place + 10) / count), hours=1
                )
                lesson = lesson_of(work) if place > count - 40 else chance.choice(lessons)
            text = lesson.items[place % len(lesson.items)].text
            score = min(100, max(0, chance.gauss(ability + growth * (place / count - 1), 7)))
            when = start + timedelta(minutes=place % TAKES_A_SESSION)
            flags = [(s, chance.random() < 0.03 + trouble.get(s, 0)) for s in sounds[text] if s]
            right = 100 - 100 * sum(flag for _, flag in flags) / len(flags)
            takes.append((when, learner.id, text, score, lesson.id, right, flags))
    rows = []
    # In order of time, so that each learner's takes are scattered through the file as in life.
    for take_id, (when, owner, *values, flags) in enumerate(sorted(takes)[-TAKES:], 1):
        uuid = str(UUID(int=chance.getrandbits(128)))
        rows.append((take_id, uuid, owner, to_stamp(when), *values))
        for label in {label for label, _ in flags}:
            its = [flag for each, flag in flags if each == label]
            tallies.append((take_id, label, len(its), sum(its), 92.0 * len(its) - 70 * sum(its)))
    columns = "id, uuid, learner_id, time, text, overall, lesson, sounds_right"
    fixed = "language, corrections, source, seconds, status, engine, model_version"
    same = "'en', '[]', 'microphone', 3.2, 'scored', 'classic', 'made-up'"
    records.database.execute(
        f"INSERT INTO takes ({columns}, {fixed}) SELECT {_fields(8)}, {same} FROM json_each(?)",
        to_json(rows),
    )
    records.database.execute(
        f"INSERT INTO sound_tallies SELECT {_fields(5)} FROM json_each(?)", to_json(tallies)
    )
    _add_results(records)


def _fields(count: int) -> str:
    return ", ".join(f"json_extract(value, '$[{place}]')" for place in range(count))


def _add_results(records: Records) -> None:
    """One real take of synthetic speech, whose result is copied to give the file its true size."""
    prompt = next(n for n in catalogue("ja") if n.kind == "sentences").items[0].prompt()
    learner, engine = records.learners.all()[-1], load_engine("classic")
    take = score_and_store(
        records, engine, learner, speak(prompt), prompt, ScoringOptions(), source="file"
    )
    records.database.execute(
        "INSERT OR IGNORE INTO assessments SELECT id, options, assessment"
        " FROM takes, assessments WHERE take_id = ?",
        take.id,
    )


@contextmanager
def timed(times: list[tuple[float, float]]) -> Iterator[None]:
    start = time.perf_counter(), time.process_time()
    yield
    times.append((time.perf_counter() - start[0], time.process_time() - start[1]))


def measure(name: str, work: Callable[[], object], repeats: int = REPEATS) -> None:
    times: list[tuple[float, float]] = []
    for _ in range(repeats):
        with timed(times):
            work()
    walls, cpus = (sorted(each) for each in zip(*times, strict=True))
    middle = repeats // 2
    print(f"| {name} | {times[0][1]:.2f} | {cpus[middle]:.2f} | {walls[middle]:.2f} |", flush=True)


def run(app: QApplication, records: Records, picture: Path | None) -> None:
    workspace = Workspace(records)
    page: DeskPage

    def settle(ready: Callable[[], object] = lambda: True) -> None:
        """Until the worker has answered and the page has been drawn."""
        answered: list[None] = []
        workspace.jobs.run(lambda: None, done=answered.append)
        while not (answered and ready()):
            time.sleep(0.002)
            app.processEvents()
        page.repaint()

    def open_desk() -> None:
        nonlocal page
        page = DeskPage(workspace)
        page.resize(1142, 700)
        page.show()
        settle(lambda: not page.desk.reading)

    def view(tab: str, *, whole: bool = True) -> None:
        page.show_tab(tab)
        settle(lambda: not (whole and page.desk.reading))

    def open_take() -> None:
        sheet = TakeSheet(page.desk, page, [TAKES + 1], 0)
        settle(lambda: sheet.review)
        sheet.repaint()
        sheet.hide()

    print("| View | CPU s, first | CPU s, median | Wall s, median |\n|---|---|---|---|")
    measure("the desk, at its first class", open_desk, 1)
    if picture:
        page.grab().save(str(picture))
    for school_class in (records.classes.all()[0], None):
        pick(page.classes, school_class)
        page.desk.school_class = school_class
        scope = "a class of 30" if school_class else "all 300"
        for tab in ("class", "sounds", "history", "lessons", "homework", "ratings", "privacy"):
            in_parts = tab in ("class", "sounds") and not school_class
            if in_parts:
                measure(f"{tab}, {scope}, first screen", partial(view, tab, whole=False))
            measure(f"{tab}, {scope}", partial(view, tab))
    measure("a take", open_take)
    for suffix in (".pdf", ".xlsx", ".csv"):
        path, subject = data_folder() / f"report{suffix}", records.classes.all()[0]
        measure(f"class report, {suffix}", partial(write_report, records, subject, path), 1)
        path.unlink()
    workspace.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--picture", type=Path, help="save a screenshot of the class table")
    arguments = parser.parse_args()
    folder = arguments.folder
    os.environ["TUTOR_HOME"] = str(folder)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    theme.follow_system(app)
    with open_records() as records:
        if not records.learners.all():
            with records.database.transaction():
                fill(records)
        if not records.takes.select("id = ? AND model_version = 'made-up'", TAKES):
            sys.exit(f"{folder} holds other data. Name an empty folder.")
        run(app, records, arguments.picture)


if __name__ == "__main__":
    main()
