import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tutor.core.errors import InputError, TutorError
from tutor.records import open_records
from tutor.records.database import Database
from tutor.records.schema import MIGRATIONS

ADD_COLUMN = ("ALTER TABLE learners ADD COLUMN class TEXT",)


def test_a_new_database_is_current_with_wal_and_foreign_keys(records):
    assert records.database.version == len(MIGRATIONS)
    assert records.database.execute("PRAGMA journal_mode")[0][0] == "wal"
    with pytest.raises(sqlite3.IntegrityError):
        records.database.insert("assessments", take_id=7, options="{}", assessment="{}")


def test_an_older_database_is_migrated_with_its_rows(records, learner):
    with closing(Database(records.database.path, (*MIGRATIONS, ADD_COLUMN))) as newer:
        assert tuple(newer.execute("SELECT name, class FROM learners")[0]) == (learner.name, None)


def test_a_failed_migration_changes_nothing(records):
    with pytest.raises(TutorError):
        Database(records.database.path, (*MIGRATIONS, ADD_COLUMN, ("DROP TABLE absent",)))
    assert records.database.version == len(MIGRATIONS)
    assert "class" not in [
        row["name"] for row in records.database.execute("PRAGMA table_info(learners)")
    ]


def test_a_newer_database_is_refused(records):
    records.database.execute("PRAGMA user_version = 999")
    with pytest.raises(InputError, match="newer"):
        open_records()


@pytest.mark.parametrize("damage", [lambda data: b"text" * 500, lambda data: data[:5000]])
def test_a_damaged_database_is_refused_and_left_alone(damage):
    with open_records() as records:
        path = records.database.path
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(InputError, match="damaged"):
        open_records()
    assert path.read_bytes() == damaged


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    with pytest.raises(InputError, match="another program"):
        Database(tmp_path / "other")


def test_a_data_folder_that_is_a_file_is_named(home):
    home.write_text("")
    with pytest.raises(InputError, match="Cannot keep data"):
        open_records()


def test_threads_share_the_records(records):
    with ThreadPoolExecutor(4) as pool:
        added = list(pool.map(records.learners.add, "abcdefghijkl"))
    assert records.learners.all() == added
