"""Lessons, progress and what a teacher does."""

import random
from collections.abc import Callable
from functools import partial

from clips import sentences
from driver import Driver

from tutor.core.assessment import ScoringOptions
from tutor.core.progress import Progress
from tutor.engine import load_engine
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.widgets.dialogs import pick
from tutor.workflows.bundles import SUFFIX, export_learner, import_bundles
from tutor.workflows.people.learners import delete_learner
from tutor.workflows.rating import ratings
from tutor.workflows.rating.learning import start_learning
from tutor.workflows.scoring import takes
from tutor.workflows.teaching.reports import FORMATS, write_report
from tutor.workflows.upkeep.backup import back_up, restore

_VIEW = "300 ms"
_TABS = ("class", "sounds", "history", "lessons", "homework", "ratings", "privacy")
_REPEATS, _SPEAKERS = 3, 10


def desk(driver: Driver) -> None:
    driver.warm_up()
    records, window = driver.records, driver.window
    page = _open_desk(driver)
    if driver.pictures and driver.language == "en":
        page.grab().save(str(driver.pictures / "desk.png"))
    first_class = records.classes.all()[0]
    for size, school_class in (("30 learners", first_class), ("300 learners", None)):
        pick(page.classes, school_class)
        page.desk.school_class = school_class
        for tab in _TABS * _REPEATS:
            what = f"{tab.capitalize()}, {size}"
            _forget(driver)
            driver.time(what, partial(page.show_tab, tab), _read(driver, page), _VIEW)
    for tab in _TABS[:2] * _REPEATS:
        driver.wait(_read(driver, page), partial(page.show_tab, "class"))
        what = f"{tab.capitalize()}, 300 learners, with nothing changed since"
        driver.time(what, partial(page.show_tab, tab), _read(driver, page), _VIEW)
    for _ in range(_REPEATS):
        _forget(driver)
        show = partial(page.show_tab, "class")
        driver.time("Class, the first 30 of 300", show, driver.idle(), _VIEW)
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


def _forget(driver: Driver) -> None:
    """Any write makes the desk read everything again."""
    driver.records.database.execute("UPDATE classes SET name = name")


def _open_desk(driver: Driver):
    show, idle = partial(driver.window.show_page, "desk"), driver.idle()
    driver.time("The desk opened", show, lambda: idle() and not show().desk.reading, _VIEW)
    return show()


def _read(driver: Driver, page) -> Callable[[], bool]:
    idle = driver.idle()
    return lambda: idle() and not page.desk.reading


def _open_take(driver: Driver, page, what: str) -> None:
    (take,), sheets = driver.records.takes.select("source = 'file'"), []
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


def files(driver: Driver) -> None:
    driver.warm_up()
    page = driver.window.show_page("desk")
    for count in (100, 1000):
        _move(driver, page, count)


def _move(driver: Driver, page, count: int) -> None:
    records, folder = driver.records, driver.folder / f"{count}"
    folder.mkdir()
    learners, _ = _enrol(driver, count)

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


def _enrol(driver: Driver, count: int) -> tuple[list, str]:
    """Learners who share fifty real takes, with made-up ratings, and the engine's version."""
    records, engine, chance = driver.records, load_engine("neural"), random.Random(0)
    clips = sentences(driver.corpora, driver.language, 50)
    said = [(clip.recording(), clip.plain_prompt()) for clip in clips]
    results = [(*each, engine.assess(*each)) for each in said]
    results = [each for each in results if each[2].scores]
    learners = [records.learners.add(f"Learner {number}") for number in range(_SPEAKERS)]
    rater = ratings.find_or_add_rater(records, "Rater")
    with records.database.transaction():
        for number in range(count):
            recording, prompt, assessment = results[number % len(results)]
            take = takes.store(
                records, learners[number % _SPEAKERS], recording, prompt, source="file"
            )
            records.takes.set_assessment(take.id, assessment, ScoringOptions())
            ratings.rate(records, rater, take.id, chance.randint(1, 5))
    return learners, engine.model_version
