"""Adding, finding, renaming and deleting learners, and naming their classes."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from tutor.core.errors import InputError, TutorError
from tutor.records import Learner, Records, SchoolClass, TakeSummary
from tutor.records.learners import in_roll_order

MAX_NAME_CHARACTERS = 100


def add_learner(records: Records, name: str, *, number: str = "") -> Learner:
    """A new learner, even where another has the name."""
    return records.learners.add(clean_name(name), number=clean_number(number))


def rename_learner(records: Records, learner: Learner, name: str, number: str) -> Learner:
    return records.learners.change(learner, name=clean_name(name), number=clean_number(number))


def merge_learners(records: Records, duplicates: Iterable[Learner], *, into: Learner) -> None:
    with records.database.transaction():
        for duplicate in duplicates:
            if duplicate.id != into.id:
                records.learners.merge(duplicate, into=records.learners.get(into.id) or into)


def delete_learner(records: Records, learner: Learner) -> None:
    """The audio goes first: after a failure the learner is still there to be deleted again."""
    with records.database.transaction():
        for take in records.takes.latest(learner):
            delete_audio(records, take)
        records.spools.delete(learner)
        records.learners.delete(learner)
    records.database.forget_deleted()


def delete_audio(records: Records, take: TakeSummary) -> None:
    path = records.takes.audio_path(take.uuid)
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError("Cannot delete {0}: {1}.", path, error.strerror) from error


def find_learner(records: Records, name: str) -> Learner | None:
    """The learner with this name or UUID, whatever its case, spacing or character width."""
    key = comparable(name)
    found = [one for one in records.learners.all() if key in (comparable(one.name), one.uuid)]
    if len(found) > 1:
        uuids = ", ".join(learner.uuid for learner in found)
        raise InputError(
            "{0} learners are named {1}. Give one's id instead: {2}.",
            len(found),
            found[0].name,
            uuids,
        )
    return found[0] if found else None


def learner_named(records: Records, name: str) -> Learner:
    if learner := find_learner(records, name):
        return learner
    raise InputError("There is no learner named {0}.", name)


def find_or_create(records: Records, name: str) -> Learner:
    with records.database.transaction():
        return find_learner(records, name) or add_learner(records, name)


def roll_of(records: Records, school_class: SchoolClass | None) -> list[Learner]:
    """A class or, given none, everyone of the present term, by student number."""
    if school_class:
        return records.classes.members(school_class)
    return in_roll_order(records.learners.present())


def find_class(records: Records, name: str) -> SchoolClass | None:
    key = comparable(name)
    return next((each for each in records.classes.all() if comparable(each.name) == key), None)


def name_class(records: Records, name: str, school_class: SchoolClass | None = None) -> SchoolClass:
    """Rename a class or, given none, add one."""
    name = clean_title(name)
    if find_class(records, name) not in (None, school_class):
        raise InputError("There is already a class named {0}.", name)
    if school_class is None:
        return records.classes.add(name)
    records.classes.rename(school_class, name)
    return replace(school_class, name=name)


def clean_name(name: str) -> str:
    if not name.strip():
        raise InputError("A learner needs a name.")
    return clean_title(name)


def clean_title(name: str) -> str:
    """The name of a class, a lesson or anything else."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise InputError("It needs a name.")
    if len(name) > MAX_NAME_CHARACTERS:
        raise InputError("A name can have at most {0} characters.", MAX_NAME_CHARACTERS)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InputError("That name has characters that cannot be shown.")
    return name


def clean_number(number: str) -> str:
    number = unicodedata.normalize("NFKC", number).strip()
    if len(number) > MAX_NAME_CHARACTERS or not number.isprintable():
        raise InputError("That is not a student number.")
    return number


def comparable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def same_name(one: str, other: str) -> bool:
    """Whichever of the family and given names comes first, and with or without a space."""
    first, second = (comparable(name).replace(",", " ").split() for name in (one, other))
    return sorted(first) == sorted(second) or "".join(first) == "".join(second)


def same_number(one: str, other: str) -> bool:
    """Excel drops the zeros in front. No number is the same as none."""
    return bool(one and other) and comparable(one).lstrip("0") == comparable(other).lstrip("0")
