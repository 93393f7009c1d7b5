"""Adding learners and finding them by name."""

import unicodedata

from tutor.core.errors import InputError
from tutor.records import Learner, Records

MAX_NAME_CHARACTERS = 100


def add_learner(records: Records, name: str) -> Learner:
    """A new learner, even where another has the name."""
    name = " ".join(name.split())
    if not name:
        raise InputError("A learner needs a name.")
    if len(name) > MAX_NAME_CHARACTERS:
        raise InputError(f"A learner's name can have at most {MAX_NAME_CHARACTERS} characters.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InputError("That name has characters that cannot be shown.")
    return records.learners.add(name)


def find_learner(records: Records, name: str) -> Learner | None:
    """The learner with this name or UUID, whatever its case, spacing or character width."""
    key = comparable(name)
    found = [one for one in records.learners.all() if key in (comparable(one.name), one.uuid)]
    if len(found) > 1:
        uuids = ", ".join(learner.uuid for learner in found)
        raise InputError(
            f"{len(found)} learners are named {found[0].name}. Give one's id instead: {uuids}."
        )
    return found[0] if found else None


def find_or_create(records: Records, name: str) -> Learner:
    with records.database.transaction():
        return find_learner(records, name) or add_learner(records, name)


def comparable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
