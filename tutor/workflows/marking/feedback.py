"""What a learner is told about a homework, in the PDF and in the app alike."""

from collections.abc import Iterator

from tutor.core.errors import Message
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.habits import Habit
from tutor.languages import LANGUAGES
from tutor.lessons import Item, remarks_on
from tutor.records import Assignment, Learner, Records, Take
from tutor.records.homework.marks import GivenMark
from tutor.reports.habits import example_words, habits_of
from tutor.reports.homework import HabitNote, HomeworkFeedback, ItemNote, WordNote
from tutor.workflows.marking.standings import Answer, Standing, standings
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.study.drills import advice_for_habit
from tutor.workflows.study.homework import lesson_of

_MOST_HABITS, _MOST_FAULTS_A_WORD = 3, 2


def feedback_for(
    records: Records, assignment: Assignment, standing: Standing, interface: str = DEFAULT_INTERFACE
) -> HomeworkFeedback:
    lesson, learner = lesson_of(assignment), standing.learner
    first_language = profile_of(records, learner).first_language
    answers = list(enumerate(zip(lesson.items, standing.answers, strict=True), 1))
    notes = (
        _note(records, number, item, answer, first_language, interface)
        for number, (item, answer) in answers
    )
    own = habits_of(records, learner, lesson.language)[:_MOST_HABITS]
    habits = [habit_note(records, each, interface) for each in own]

    def listed(*outcomes: str) -> tuple[str, ...]:
        return tuple(item.text for _, (item, answer) in answers if answer.outcome in outcomes)

    return HomeworkFeedback(
        learner=learner,
        title=lesson.title_in(interface),
        mark=standing.mark,
        confirmed=standing.confirmed,
        comment=standing.comment,
        items=len(lesson.items),
        notes=tuple(filter(None, notes)),
        habits=tuple(habits),
        right=listed("right"),
        not_done=listed("not done"),
        not_marked=listed("not found", "not scored", "excused"),
    )


def habit_note(records: Records, habit: Habit, interface: str) -> HabitNote:
    advice = advice_for_habit(habit, interface)
    return HabitNote(habit.sentence, example_words(records, habit), advice.text)


def own_feedback(
    records: Records, assignment: Assignment, learner: Learner, interface: str
) -> HomeworkFeedback:
    return feedback_for(records, assignment, standings(records, assignment, learner)[0], interface)


def mark_given(records: Records, assignment: Assignment, learner: Learner) -> GivenMark | None:
    """A learner sees nothing of a mark that the teacher has yet to confirm."""
    given = records.marks.of_assignment(assignment.uuid).get(learner.id)
    return given if given and given.mark is not None else None


def _note(
    records: Records, number: int, item: Item, answer: Answer, first_language: str, interface: str
) -> ItemNote | None:
    if answer.take is None or not (answer.outcome == "wrong" or answer.take.comment):
        return None
    take = records.takes.get(answer.take.id)
    words: tuple[WordNote, ...] = ()
    if answer.outcome == "wrong":
        words = tuple(_words(take, first_language, interface)) or (
            WordNote(
                item.text,
                Message("This one was not quite right."),
                Message("Listen to your teacher's model, and then say it straight after."),
            ),
        )
    # A reading in the language's own letters helps a learner; ARPAbet does not.
    is_code = LANGUAGES[item.language].labels_are_code
    reading = "" if is_code else "".join(word.reading for word in item.prompt().words)
    return ItemNote(number, item.text, reading if reading != item.text else "", words, take.comment)


def _words(take: Take, first_language: str, interface: str) -> Iterator[WordNote]:
    """Each flagged word's worst faults or, where the take has none, the likeliest reason."""
    tips = remarks_on(take.ruled, first_language=first_language, interface=interface)
    flagged = [tip for tip in tips if tip.fault.flagged] or tips[:1]
    most = _MOST_FAULTS_A_WORD if len(take.assessment.words) == 1 else 1
    for word in sorted({tip.fault.word for tip in flagged}):
        for tip in [each for each in flagged if each.fault.word == word][:most]:
            yield WordNote(tip.title, tip.finding, tip.advice.text)
