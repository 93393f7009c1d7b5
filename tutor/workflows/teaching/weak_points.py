"""What a progress report names as things to work on."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tutor.core.errors import Message
from tutor.habits import Habit
from tutor.lessons import faults_in
from tutor.lessons.faults import FaultKind
from tutor.records import Learner, Records
from tutor.reports.habits import shared_habits
from tutor.reports.homework import HabitNote
from tutor.reports.summary import WeakPoints, Work
from tutor.workflows.marking.feedback import habit_note

_LATEST_TAKES = 100
_MOST_HABITS, _MOST_WORDS = 3, 15
_KINDS: dict[FaultKind, Message] = {
    "sound": Message("A sound said as another"),
    "length": Message("A sound too long or too short"),
    "dropped": Message("A sound left out"),
    "added": Message("A sound added"),
    "stress": Message("Stress on the wrong syllable"),
    "accent": Message("Pitch accent in the wrong place"),
}


def weak_points(
    records: Records, work: Work, habits: Sequence[Habit], interface: str
) -> WeakPoints:
    """A word is listed while it is wrong at least half of the time, and was when last said."""
    scored = [take for take in work.takes if take.overall is not None and not take.is_talk]
    tries: dict[str, list[bool]] = defaultdict(list)
    kinds: Counter[str] = Counter()
    for take in scored[-_LATEST_TAKES:]:
        result = records.takes.get(take.id).ruled
        for word, faults in zip(result.words, faults_in(result), strict=True):
            if word.error != "omitted" and not word.guessed:
                tries[word.text.lower()].append(bool(faults))
                kinds.update(_KINDS[kind] for kind in {f.kind for f in faults} & _KINDS.keys())
    wrong = {text: sum(its) for text, its in tries.items() if its[-1] and 2 * sum(its) >= len(its)}
    return WeakPoints(
        tuple(habit_note(records, each, interface) for each in habits[:_MOST_HABITS]),
        _commonest(Counter(wrong), _MOST_WORDS),
        _commonest(kinds, None),
    )


def pooled_points(
    records: Records,
    habits: Mapping[Learner, Sequence[Habit]],
    points: Sequence[WeakPoints],
    interface: str,
) -> WeakPoints:
    """A class's. A word counts once for each learner who has it wrong."""
    notes = []
    for shared in shared_habits(habits)[:_MOST_HABITS]:
        note = habit_note(records, shared.typical, interface)
        sentence = Message("{0} (learners: {1})", shared.typical.description, len(shared.members))
        notes.append(HabitNote(sentence, note.examples, note.advice))
    words = Counter(text for each in points for text, _ in each.words)
    kinds = sum((Counter(dict(each.kinds)) for each in points), Counter[str]())
    return WeakPoints(tuple(notes), _commonest(words, _MOST_WORDS), _commonest(kinds, None))


def _commonest(counts: Counter[str], most: int | None) -> tuple[tuple[str, int], ...]:
    return tuple(counts.most_common(most))
