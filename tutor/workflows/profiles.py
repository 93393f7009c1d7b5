"""A learner's language to learn and first language."""

from tutor.records import Learner, Records
from tutor.records.profiles import Profile, Profiles


def profile_of(records: Records, learner: Learner) -> Profile:
    return Profiles(records.database).of(learner)


def keep_profile(records: Records, learner: Learner, profile: Profile) -> None:
    Profiles(records.database).keep(learner, profile)


def is_first_run(records: Records) -> bool:
    return not Profiles(records.database).any()
