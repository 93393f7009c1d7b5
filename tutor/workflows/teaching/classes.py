"""Changing who is in a class, deleting one, and closing a term."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.core.errors import InputError
from tutor.records import Assignment, Learner, Records, SchoolClass
from tutor.workflows.people.learners import clean_title, name_class


def enrol(records: Records, school_class: SchoolClass, learners: Iterable[Learner]) -> None:
    with records.database.transaction():
        for learner in learners:
            records.classes.enrol(school_class, learner)


def withdraw(records: Records, school_class: SchoolClass, learners: Iterable[Learner]) -> None:
    with records.database.transaction():
        for learner in learners:
            records.classes.withdraw(school_class, learner)


def delete_class(records: Records, school_class: SchoolClass) -> None:
    """Its learners, their takes and its homework stay, in the present term."""
    with records.database.transaction():
        _set_term(records, school_class, "")
        records.classes.delete(school_class)


def close_term(records: Records, name: str, *, everyone: str = "All learners") -> None:
    """Every present class, with its homework, is set aside under the term's name.

    That frees the classes' names. Homework that has no class gets one, named `everyone`.
    """
    term = clean_title(name)
    with records.database.transaction():
        if loose := [each for each in homework_of(records, None) if each.class_id is None]:
            _gather(records, loose, everyone)
        present = [each for each in records.classes.all() if not each.term]
        if not present:
            raise InputError("There is no class or homework to close.")
        for school_class in present:
            name_class(records, f"{school_class.name} ({term})", school_class)
            _set_term(records, school_class, term)


def reopen_class(records: Records, school_class: SchoolClass) -> None:
    """It keeps its term in its name, since a present class may have the plain one."""
    with records.database.transaction():
        _set_term(records, school_class, "")


def homework_of(records: Records, school_class: SchoolClass | None) -> list[Assignment]:
    """What was set here for a class or, given none, in the present term. The latest due first."""
    return [
        each
        for each in records.assignments.all()
        if each.set_here and (each.class_id == school_class.id if school_class else not each.term)
    ]


def _gather(records: Records, assignments: Iterable[Assignment], name: str) -> None:
    school_class = name_class(records, name)
    for each in assignments:
        records.assignments.change(replace(each, class_id=school_class.id))
        handed_in = records.assignments.hand_ins(each)
        enrol(records, school_class, filter(None, map(records.learners.get, handed_in)))


def _set_term(records: Records, school_class: SchoolClass, term: str) -> None:
    records.classes.set_term(school_class, term)
    for each in homework_of(records, school_class):
        records.assignments.change(replace(each, term=term))
