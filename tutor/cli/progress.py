"""Progress and messages, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tqdm import tqdm

from tutor.core.progress import Progress
from tutor.core.units import Seconds

# A log file keeps every redrawing of the bar.
_REDRAW_ON_SCREEN: Seconds = 0.1
_REDRAW_IN_LOG: Seconds = 10.0


@contextmanager
def progress_bar(title: str, *, unit: str) -> Iterator[Progress]:
    """Yield `show(done, total)`. The bar waits for some progress, so an early error is alone."""
    bar = None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if not done:
            return
        if bar is None:
            interval = _REDRAW_ON_SCREEN if sys.stderr.isatty() else _REDRAW_IN_LOG
            bar = stack.enter_context(
                tqdm(None, title, total, unit=unit, unit_scale=unit == "B", mininterval=interval)
            )
        bar.total = total
        bar.update(done - bar.n)

    with ExitStack() as stack:
        yield show


def note(message: str) -> None:
    """Print a line without breaking a bar."""
    tqdm.write(message, file=sys.stderr)
