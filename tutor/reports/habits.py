"""A learner's habits, and a class's, from their stored takes and talks."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from tutor.core.errors import Message, TutorError
from tutor.core.progress import Progress
from tutor.core.units import Seconds
from tutor.habits import Habit, HabitKind, find_habits
from tutor.habits.finding import HeardTake
from tutor.habits.norms import norms_digest
from tutor.records import Learner, Records
from tutor.records.database import to_json
from tutor.records.figures.habits import HabitStore, KnownHabits, ScoredRow
from tutor.records.figures.periods import Period

HABIT_TAKES = 150
HABIT_TRIES = 3
"""Of one text. More would let one sentence pass for a habit."""
_MOST_SPEECH: Seconds = 20 * 60
_RULES = 5
"""Raise it when `find_habits` changes, so that the habits in users' records are found anew."""
_ALWAYS = Period()
_HABITS = msgspec.json.Decoder(tuple[Habit, ...])


@dataclass(frozen=True, slots=True)
class SharedHabit:
    """The learners of a class who have a habit on one topic, those whom it costs most first."""

    members: tuple[tuple[Learner, Habit], ...]

    @property
    def topic(self) -> tuple[HabitKind, str]:
        return self.members[0][1].topic

    @property
    def typical(self) -> Habit:
        """As most of them have it, for its wording and its drill. Its counts are everyone's."""
        habits = [habit for _, habit in self.members]
        ways = Counter((each.expected, each.heard) for each in habits)
        (expected, heard), alike = ways.most_common(1)[0]
        return replace(
            habits[0],
            expected=expected,
            heard=heard if 2 * alike >= len(habits) else None,
            place=habits[0].place if len({each.place for each in habits}) == 1 else "",
            count=sum(each.count for each in habits),
            of=sum(each.of for each in habits),
        )

    @property
    def name(self) -> Message:
        return self.typical.name


def habits_of(
    records: Records,
    learner: Learner,
    language: str,
    period: Period = _ALWAYS,
    *,
    with_mended: bool = False,
) -> tuple[Habit, ...]:
    """Surest first, as they stood at the end of the period."""
    return habits_of_each(records, [learner], language, period, with_mended=with_mended)[learner]


def habits_of_each(
    records: Records,
    learners: Sequence[Learner],
    language: str,
    period: Period = _ALWAYS,
    *,
    with_mended: bool = False,
    progress: Progress | None = None,
) -> dict[Learner, tuple[Habit, ...]]:
    """Results are read only for learners whose takes have changed since they were last asked for.

    `progress` counts learners, and may raise to cancel.
    """
    store, found, news = HabitStore(records.database), {}, []
    for done, learner in enumerate(learners, 1):
        rows = list(_counted(store.latest(learner, language, period, limit=HABIT_TAKES)))
        basis = hashlib.sha256(msgspec.json.encode((habit_rules(), rows))).hexdigest()
        habits = _known(store.known(learner, language, basis)) if rows else ()
        if habits is None:
            habits = find_habits(list(_heard(store, rows)))
            news.append(KnownHabits(learner.id, language, rows[0].id, basis, to_json(habits)))
        found[learner] = tuple(each for each in habits if with_mended or each.stage != "mended")
        if progress:
            progress(done, len(learners))
    if news and period == _ALWAYS:
        with suppress(TutorError):  # On a full disk they are only found again the next time.
            store.keep(news)
    return found


def habit_rules() -> str:
    """It differs wherever the same takes might show other habits."""
    return f"{_RULES} {norms_digest()}"


def shared_habits(habits: Mapping[Learner, Sequence[Habit]]) -> tuple[SharedHabit, ...]:
    """A class's habits by topic, the one that most learners have first."""
    by_topic = defaultdict(list)
    for learner, own in habits.items():
        for habit in own:
            by_topic[habit.topic].append((learner, habit))
    groups = [sorted(group, key=lambda member: -member[1].weight) for group in by_topic.values()]
    groups.sort(key=lambda group: (-len(group), -sum(habit.weight for _, habit in group)))
    return tuple(SharedHabit(tuple(group)) for group in groups)


def example_words(records: Records, habit: Habit) -> tuple[str, ...]:
    """The word of each of its examples."""
    return words_of_examples(records, [habit])[0]


def words_of_examples(records: Records, habits: Sequence[Habit]) -> list[tuple[str, ...]]:
    """Each take is read once, since a talk's result is large and may show every habit."""
    takes = {example.take for habit in habits for example in habit.examples}
    words = {take: records.takes.get(take).assessment.words for take in takes}
    return [tuple(words[take][word].text for take, word, _ in each.examples) for each in habits]


def _counted(rows: Sequence[ScoredRow]) -> Iterator[ScoredRow]:
    tries: Counter[str] = Counter()
    seconds = 0.0
    for row in rows:
        tries[row.text] += not row.is_talk
        if seconds < _MOST_SPEECH and (row.is_talk or tries[row.text] <= HABIT_TRIES):
            seconds += row.seconds
            yield row


def _known(stored: str | None) -> tuple[Habit, ...] | None:
    with suppress(msgspec.MsgspecError):
        return None if stored is None else _HABITS.decode(stored)
    return None


def _heard(store: HabitStore, rows: Sequence[ScoredRow]) -> Iterator[HeardTake]:
    for take, result, rulings in store.results(rows):
        yield HeardTake(take, result, {(r.word, r.unit, r.label): r.flagged for r in rulings})
