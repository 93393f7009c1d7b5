"""Changing who is in a class, and deleting one."""

from collections.abc import Iterable

from tutor.records import Learner, Records, SchoolClass


def enrol(records: Records, school_class: SchoolClass, learners: Iterable[Learner]) -> None:
    with records.database.transaction():
        for learner in learners:
            records.classes.enrol(school_class, learner)


def withdraw(records: Records, school_class: SchoolClass, learners: Iterable[Learner]) -> None:
    with records.database.transaction():
        for learner in learners:
            records.classes.withdraw(school_class, learner)


def delete_class(records: Records, school_class: SchoolClass) -> None:
    """Its learners and their takes stay."""
    records.classes.delete(school_class)
