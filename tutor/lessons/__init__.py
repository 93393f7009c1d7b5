"""Lessons, drills and advice. docs/lessons.md describes their files."""

from tutor.lessons.advice import Advice, advise, advise_on
from tutor.lessons.articulation import Articulation, articulations
from tutor.lessons.catalogue import catalogue, drill_for, find_lesson
from tutor.lessons.faults import Fault, faults_in, top_faults, worst_first
from tutor.lessons.lesson import Item, Lesson, lesson_from_text
from tutor.lessons.priorities import FIRST_LANGUAGES, priorities
from tutor.lessons.quiz import MOST_CHOICES, Question, has_quiz, listening_quiz
from tutor.lessons.tips import Tip, remarks_on, tips_for
from tutor.lessons.tips.reasons import EXPLAINS, Part, low_parts
from tutor.lessons.tips.retry import Outcome, outcome_of
from tutor.lessons.tips.wording import FaultWording

__all__ = [
    "EXPLAINS",
    "FIRST_LANGUAGES",
    "MOST_CHOICES",
    "Advice",
    "Articulation",
    "Fault",
    "FaultWording",
    "Item",
    "Lesson",
    "Outcome",
    "Part",
    "Question",
    "Tip",
    "advise",
    "advise_on",
    "articulations",
    "catalogue",
    "drill_for",
    "faults_in",
    "find_lesson",
    "has_quiz",
    "lesson_from_text",
    "listening_quiz",
    "low_parts",
    "outcome_of",
    "priorities",
    "remarks_on",
    "tips_for",
    "top_faults",
    "worst_first",
]
