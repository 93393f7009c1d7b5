"""A learner's takes, a page at a time."""

from tutor.records import Learner, Records, TakeSummary


def newest_takes(
    records: Records, learner: Learner, *, limit: int, skip: int, with_talks: bool
) -> list[TakeSummary]:
    return records.takes.latest(learner, limit=limit, skip=skip, with_talks=with_talks)
