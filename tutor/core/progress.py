"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much. It may raise to cancel."""


def unwatched(done: int, total: int) -> None:
    """The `Progress` of work that nobody is watching."""


def stage(progress: Progress | None, start: int, end: int) -> Progress:
    """Reports a stage that runs from `start` to `end` per cent of the whole."""
    if progress is None:
        return unwatched
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), 100)
