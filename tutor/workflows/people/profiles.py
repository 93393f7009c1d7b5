"""A learner's language to learn and first language."""

from tutor.records import Learner, Records
from tutor.records.profiles import Profile, Profiles
from tutor.workflows.people.learners import add_learner


def profile_of(records: Records, learner: Learner) -> Profile:
    return Profiles(records.database).of(learner)


def keep_profile(records: Records, learner: Learner, profile: Profile) -> None:
    Profiles(records.database).keep(learner, profile)


def enrol(records: Records, name: str, profile: Profile, *, unnamed: Learner | None) -> Learner:
    """`unnamed` stood in until now. It goes, unless someone has used it."""
    with records.database.transaction():
        learner = add_learner(records, name)
        if unnamed and is_first_run(records) and not records.takes.latest(unnamed, limit=1):
            records.learners.delete(unnamed)
        keep_profile(records, learner, profile)
    return learner


def is_first_run(records: Records) -> bool:
    return not Profiles(records.database).any()
