"""Lessons, progress and what a teacher does."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from clips import sentences
from driver import Driver

from tutor.core.assessment import ScoringOptions
from tutor.core.progress import Progress
from tutor.engine import load_engine
from tutor.training.evaluation.benchmark.collecting import CORPORA, write_class
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.homework.collecting import RecordingsSheet
from tutor.ui.homework.marks_sheet import MarksSheet
from tutor.ui.rating.background import BackgroundLearning
from tutor.ui.widgets.dialogs import pick
from tutor.workflows.bundles import SUFFIX, export_learner, import_bundles
from tutor.workflows.collecting.delivery import files_in
from tutor.workflows.marking.handing_back import hand_back, load_pdf_writers
from tutor.workflows.people.learners import delete_learner
from tutor.workflows.rating import ratings
from tutor.workflows.rating.learning import start_learning
from tutor.workflows.scoring import takes
from tutor.workflows.study.homework import set_homework
from tutor.workflows.teaching.authoring import save_lesson
from tutor.workflows.teaching.lesson_files import lesson_lines
from tutor.workflows.teaching.reports import FORMATS, write_report
from tutor.workflows.upkeep.backup import back_up, restore

_VIEW = "300 ms"
_TABS = ("class", "sounds", "history", "lessons", "homework", "ratings", "privacy")
_REPEATS, _SPEAKERS, _STUDENTS = 3, 10, 3
_SIZES = 100, 1000


def desk(driver: Driver) -> None:
    driver.warm_up()
    records, window = driver.records, driver.window
    page = _open_desk(driver)
    first_class = records.classes.all()[0]
    pick(page.classes, None)
    page.desk.school_class = None
    _first_look(driver, page, "300 learners whose takes are all new")
    for size, school_class in (("30 learners", first_class), ("300 learners", None)):
        _choose(page, school_class)
        for tab in _TABS * _REPEATS:
            what = f"{tab.capitalize()}, {size}"
            driver.time(what, partial(page.show_tab, tab), _read(driver, page), _VIEW)
        _mark(driver, page, size)
    for learner in records.classes.members(first_class):
        records.database.execute(
            "UPDATE takes SET overall = overall / 2 WHERE learner_id = ?", learner.id
        )
    _first_look(driver, page, "300 learners of whom 30 have just practised")
    for what in ("The first take opened", *["A take"] * _REPEATS):
        _open_take(driver, page, what)
    learners = records.classes.members(first_class)
    for size, subject in (("333 takes", learners[0]), ("10,000 takes", first_class)):
        for suffix in FORMATS:
            write = partial(write_report, records, subject, driver.folder / f"report{suffix}")
            _task(driver, page, f"A {suffix} report, {size}", write)
    for size, others in (("333 takes", []), ("3,330 takes", learners[1:10])):
        for other in others:
            records.database.execute(
                "UPDATE takes SET learner_id = ? WHERE learner_id = ?", learners[0].id, other.id
            )
        window.show_page("practice")
        driver.wait(driver.idle(), partial(driver.workspace.choose_learner, learners[0]))
        for name in ("lessons", "progress") * _REPEATS:
            show = partial(window.show_page, name)
            driver.time(f"A learner's {name}, {size}", show, driver.idle(), _VIEW)


def _choose(page, school_class) -> None:
    pick(page.classes, school_class)
    page.desk.school_class = school_class
    page.show_tab("homework").assignments.setCurrentIndex(0)  # The latest.


def _first_look(driver: Driver, page, who: str) -> None:
    driver.time(f"Class, {who}", partial(page.show_tab, "class"), driver.idle(), _VIEW)
    driver.time(f"Class, {who}: until every row is full", bool, lambda: not page.desk.reading)


def _mark(driver: Driver, page, size: str) -> None:
    tab = page.show_tab("homework")
    driver.wait(tab.marks_button.isEnabled)
    assert len(tab.table.rows) == len(page.desk.learners())
    queue, marks = partial(driver.shown, TakeSheet), partial(driver.shown, MarksSheet)
    driver.time(f"The marking queue, {size}", tab.queue_button.click, lambda: queue().review, _VIEW)
    for _ in range(_REPEATS):
        driver.time(
            "Right, and the next take", queue().right_button.click, lambda: queue().review, _VIEW
        )
    driver.time(f"Back to the grid, {size}", queue().accept, _read(driver, page), _VIEW)
    driver.time(f"Marks and comments, {size}", tab.marks_button.click, driver.idle(), _VIEW)
    for _ in range(_REPEATS):
        driver.time(f"Confirm a mark, {size}", marks().next_button.click, driver.idle(), _VIEW)
    driver.wait(_read(driver, page), marks().accept)
    if page.desk.school_class:
        load_pdf_writers()
        work = partial(hand_back, driver.records, tab.chosen, driver.folder)
        _task(driver, page, f"Hand back, {size}", work)


def _open_desk(driver: Driver):
    show, idle = partial(driver.window.show_page, "desk"), driver.idle()
    driver.time("The desk opened", show, lambda: idle() and show().desk.glances, _VIEW)
    return show()


def _read(driver: Driver, page) -> Callable[[], bool]:
    idle = driver.idle()
    return lambda: idle() and not page.desk.reading


def _open_take(driver: Driver, page, what: str) -> None:
    take, sheets = driver.records.takes.select("source = 'file'")[0], []
    driver.time(
        what,
        lambda: sheets.append(TakeSheet(page.desk, page, [take.id], 0)),
        lambda: sheets[0].review,
        _VIEW,
    )
    driver.wait(_read(driver, page), sheets[0].accept)


def _task(driver: Driver, page, what: str, work: Callable[..., object]) -> object:
    """Behind the desk's progress bar. `work` takes `progress`."""
    results: list[object] = []
    run = partial(page.desk.run, page, what, lambda tell: work(progress=tell), results.append)
    driver.time(what, run, lambda: results)
    driver.wait(_read(driver, page))
    return results[0]


def collect(driver: Driver) -> None:
    driver.warm_up()
    page, records, folder = driver.window.show_page("desk"), driver.records, driver.folder
    write_class(driver.corpora, CORPORA[driver.language], folder, _STUDENTS)
    lesson = save_lesson(records, "A list", lesson_lines(folder / "list.csv"))
    tab, work = page.show_tab("homework"), set_homework(records, lesson, due=date.today())
    sheet = RecordingsSheet(
        page.desk, tab, "Collect", work, "class.zip", files_in(folder / "class.zip")
    )
    what = f"Collect {_STUDENTS} recordings of 25 items"
    driver.time(what, sheet.main_button.click, lambda: tab.table.rows)


def files(driver: Driver) -> None:
    driver.warm_up()
    page = driver.window.show_page("desk")
    for count in _SIZES:
        _move(driver, page, count)


def _move(driver: Driver, page, count: int) -> None:
    records, folder = driver.records, driver.folder / f"{count}"
    folder.mkdir()
    learners, _ = _enrol(driver, count)
    if count == _SIZES[0]:
        _rescore(driver, count)

    def export(progress: Progress) -> None:
        for learner in learners:
            export_learner(records, learner, folder / f"{learner.name}{SUFFIX}", progress)

    def delete(progress: Progress) -> None:
        for learner in records.learners.all():
            if learner != driver.workspace.learner:
                delete_learner(records, learner)

    backup = driver.folder / "backup.zip"
    for what, work in {
        "Calibrate": partial(start_learning, records, page.desk.engines, driver.language),
        "Export": export,
        "Back up": partial(back_up, records, backup),
        "Restore": partial(restore, records, backup),
        "Delete": delete,
    }.items():
        _task(driver, page, f"{what}, {count:,} takes", work)
    take_in = partial(import_bundles, records, page.desk.engines, [folder])
    receipt = _task(driver, page, f"Import, {count:,} takes", take_in)
    assert len(records.takes.select("1")) == count, receipt
    _task(driver, page, f"Delete, {count:,} takes", delete)


def _rescore(driver: Driver, count: int) -> None:
    """As after an update."""
    driver.records.database.execute("UPDATE takes SET checked_version = NULL")
    (background,) = driver.window.findChildren(BackgroundLearning)
    driver.wait(lambda: not background.running)
    what = f"Rescoring in the background, {count:,} takes"
    driver.time(what, background.run, lambda: not background.running)


def _enrol(driver: Driver, count: int) -> tuple[list, str]:
    """Learners who share fifty real takes, with made-up ratings, and the engine's version."""
    records, engine, chance = driver.records, load_engine("neural"), random.Random(0)
    clips = sentences(driver.corpora, driver.language, 50)
    said = [(clip.recording(), clip.plain_prompt()) for clip in clips]
    results = [(*each, *takes.examine(engine, *each, ScoringOptions())) for each in said]
    results = [each for each in results if each[2].scores]
    learners = [records.learners.add(f"Learner {number}") for number in range(_SPEAKERS)]
    rater = ratings.find_or_add_rater(records, "Rater")
    with records.database.transaction():
        for number in range(count):
            recording, prompt, assessment, sketch = results[number % len(results)]
            take = takes.store(
                records, learners[number % _SPEAKERS], recording, prompt, source="file"
            )
            takes.keep_result(records, take, assessment, sketch, ScoringOptions())
            ratings.rate(records, rater, take.id, chance.randint(1, 5))
    return learners, engine.model_version
