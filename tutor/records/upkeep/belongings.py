"""A learner's rows in every other table, in a form that can move to another computer.

The tables are found by their foreign keys, so a new one travels with no change here. In place of a
local id, a row holds its take's UUID, or the name of the class or rater that it cites.
"""

import sqlite3
from collections.abc import Collection, Mapping, Sequence

from tutor.core.errors import InputError
from tutor.records.database import Database
from tutor.records.learners import Learner

Value = str | int | float | None
Rows = dict[str, list[dict[str, Value]]]
"""By table."""

# What a bundle carries in its own way, and what is only true of this computer.
_LEFT_OUT = frozenset(
    {"takes", "talks", "assessments", "sound_tallies", "pins", "learner_aliases", "hand_ins"}
    | {"latest_results", "earlier_results", "sketches", "known_glances"}
    | {"missing_items", "sent_files", "found_takes", "imported_learners", "deleted_takes"}
)
_TYPES: Mapping[str, tuple[type, ...]] = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


class Belongings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, learner: Learner) -> Rows:
        return {table: self._rows(table, learner) for table in self._tables()}

    def add(self, learner: Learner, rows: Rows, *, takes: Collection[str]) -> None:
        """Rows that are here already stay as they are. Only the given `takes` may be cited."""
        for table in self._tables():
            parents = self._parents(table)
            columns = self._database.execute("SELECT name, type FROM pragma_table_info(?)", table)
            for row in rows.get(table, ()):
                if all(row.get(name) in takes for name in parents if parents[name] == "takes"):
                    values = [
                        self._local(row.get(name), kind, parents.get(name), learner)
                        for name, kind in columns
                    ]
                    self._insert(table, values)

    def _tables(self) -> list[str]:
        citing = (*self._database.citing("learners"), *self._database.citing("takes"))
        return sorted({table for table, _ in citing} - _LEFT_OUT)

    def _parents(self, table: str) -> dict[str, str]:
        keys = 'SELECT "from", "table" FROM pragma_foreign_key_list(?)'
        return {row[0]: row[1] for row in self._database.execute(keys, table)}

    def _rows(self, table: str, learner: Learner) -> list[dict[str, Value]]:
        parents = self._parents(table)
        owned = {"learners": "= ?", "takes": "IN (SELECT id FROM takes WHERE learner_id = ?)"}
        owner = next(name for name in parents if parents[name] in owned)
        portable = (
            f"(SELECT {_key(parents[name])} FROM {parents[name]} WHERE id = own.{name}) AS {name}"
            if name in parents
            else name
            for (name,) in self._database.execute("SELECT name FROM pragma_table_info(?)", table)
        )
        rows = self._database.execute(
            f"SELECT {', '.join(portable)} FROM {table} own WHERE {owner} {owned[parents[owner]]}",
            learner.id,
        )
        return [dict(row) for row in rows]

    def _local(self, value: Value, kind: str, parent: str | None, learner: Learner) -> Value:
        if parent == "learners":
            return learner.id
        if not isinstance(value, str if parent else (*_TYPES[kind], type(None))):
            raise InputError("One of its rows has a value of the wrong kind.")
        if parent is None:
            return value
        found = self._database.execute(f"SELECT id FROM {parent} WHERE {_key(parent)} = ?", value)
        return found[0][0] if found else self._database.insert(parent, name=value)

    def _insert(self, table: str, values: Sequence[Value]) -> None:
        marks = ", ".join("?" * len(values))
        try:
            self._database.execute(
                f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", *values
            )
        except (sqlite3.IntegrityError, OverflowError) as error:
            raise InputError("One of its rows does not fit the table {0}.", table) from error


def _key(parent: str) -> str:
    return "uuid" if parent in ("learners", "takes") else "name"
