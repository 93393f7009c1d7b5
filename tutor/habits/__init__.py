"""What a learner does again and again, and natives do not. docs/habits.md has the method."""

from tutor.habits.finding import find_habits
from tutor.habits.habit import Habit, HabitExample, HabitKind

__all__ = ["Habit", "HabitExample", "HabitKind", "find_habits"]
