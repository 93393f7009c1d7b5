"""A learner's takes, a page at a time."""

from tutor.records import Learner, Records, TakeSummary


def newest_takes(
    records: Records, learner: Learner, *, limit: int, skip: int, with_talks: bool
) -> list[TakeSummary]:
    if with_talks:
        return records.takes.latest(learner, limit=limit, skip=skip)
    newest = "learner_id = ? AND NOT is_talk ORDER BY time DESC, id DESC LIMIT ? OFFSET ?"
    return records.takes.select(newest, learner.id, limit, skip)
