from datetime import date, timedelta

from tests.history import say
from tutor.workflows.teaching.overview import Search, find_takes, sessions_of


def test_history_is_filtered_and_grouped_into_sessions(records, learner):
    other, today = records.learners.add("Other"), date.today()
    old = say(records, learner, "right", 59.6, days_ago=3, wrong=["R"], lesson="drill")
    first, theirs = say(records, learner, "学校"), say(records, other, "light", engine="neural")
    second = say(records, learner, "light", 20.0, engine="neural")

    def found(**filters):
        return [take.id for take in find_takes(records, Search((learner,), **filters))]

    three_days_ago = today - timedelta(days=3)
    assert found(since=three_days_ago, until=three_days_ago) == found(lesson="drill") == [old.id]
    assert found(lowest=60, highest=60) == [old.id]
    assert found(language="ja") == [first.id]
    sessions = sessions_of(find_takes(records, Search((learner, other))))
    grouped = [[take.id for take in each.takes] for each in sessions]
    assert grouped == [[second.id, first.id], [theirs.id], [old.id]]
    assert [each.mean for each in sessions] == [None, 85, 59.6]
