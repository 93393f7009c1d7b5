"""A made-up school of 300 learners and 100,000 takes, which have results but no audio."""

import random
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from uuid import UUID

from clips import sentences

from tutor.core.assessment import ScoringOptions
from tutor.engine import load_engine
from tutor.lessons import catalogue
from tutor.records import Records
from tutor.records.database import to_json, to_stamp
from tutor.workflows.scoring.takes import score_and_store
from tutor.workflows.study.homework import lesson_of, set_homework

CLASSES, LEARNERS_A_CLASS, TAKES = 10, 30, 100_000
TAKES_A_SESSION, DAYS, RESULTS = 10, 180, 30
# How much more often than others these are flagged, so that the tables have something to show.
HARD = {"R": 0.5, "L": 0.4, "TH": 0.5, "DH": 0.35, "V": 0.3, "AE": 0.2, "ER": 0.25}
HARD |= {"ッ": 0.5, "ー": 0.4, "ツ": 0.4, "リ": 0.3, "ン": 0.2}


def fill(records: Records, language: str, corpora: Path) -> None:
    chance, now = random.Random(0), datetime.now(UTC)
    lessons = [lesson for lesson in catalogue(language) if lesson.kind == "sentences"]
    sounds = {
        item.text: [unit.label for word in item.prompt().words for unit in word.pronunciations[0]]
        for lesson in lessons
        for item in lesson.items
    }
    takes, tallies = [], []
    for_all = set_homework(records, lessons[1], due=date.today() + timedelta(days=1))
    for number in range(CLASSES * LEARNERS_A_CLASS):
        if number % LEARNERS_A_CLASS == 0:
            school_class = records.classes.add(f"Class {chr(65 + number // LEARNERS_A_CLASS)}")
            work = set_homework(records, lessons[0], due=date.today(), school_class=school_class)
        learner = records.learners.add(f"Learner {number + 1:03}", number=f"S{number + 1:04}")
        records.classes.enrol(school_class, learner)
        if chance.random() < 0.85:
            for each in (work, for_all):
                records.assignments.note_hand_in(each.uuid, learner, now)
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
                homework = for_all if place > count - 25 else work
                lesson = lesson_of(homework) if place > count - 50 else chance.choice(lessons)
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
    same = "?, '[]', 'microphone', 3.2, 'scored', 'classic', 'made-up'"
    records.database.execute(
        f"INSERT INTO takes ({columns}, {fixed}) SELECT {_fields(8)}, {same} FROM json_each(?)",
        language,
        to_json(rows),
    )
    records.database.execute(
        f"INSERT INTO sound_tallies SELECT {_fields(5)} FROM json_each(?)", to_json(tallies)
    )
    _add_results(records, language, corpora)


def _fields(count: int) -> str:
    return ", ".join(f"json_extract(value, '$[{place}]')" for place in range(count))


def _add_results(records: Records, language: str, corpora: Path) -> None:
    """A few real takes, whose results are shared out to give the habits and the file's size."""
    learner, engine = records.learners.all()[-1], load_engine("neural")
    for clip in sentences(corpora, language, RESULTS):
        said = clip.recording(), clip.plain_prompt(), ScoringOptions()
        score_and_store(records, engine, learner, *said, source="file")
    records.database.execute(
        "INSERT OR IGNORE INTO assessments SELECT id, options, assessment"
        " FROM takes JOIN assessments ON take_id = ? + id % ?",
        *(TAKES + 1, RESULTS),
    )
    records.database.execute("UPDATE takes SET checked_version = ?", engine.model_version)
