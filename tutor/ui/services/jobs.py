"""The one way to do slow work off the UI thread."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tutor.core.errors import TutorError
from tutor.core.progress import Progress
from tutor.ui.services.messages import explain

T = TypeVar("T")
Failed = Callable[[str], None]


class _CancelledError(Exception):
    pass


class Job:
    cancelled = False

    def cancel(self) -> None:
        """No callback runs after this. Work under way stops at its next report of progress."""
        self.cancelled = True


class Jobs(QObject):
    """A worker thread that does jobs in order. Work must not touch widgets, or import them.

    PySide makes its types as they are first named, and crashes if two threads do so at once.

    Callbacks run on the UI thread. `failed` gets a TutorError's message. Any other error is a
    bug: `failed` gets a general message, and the error goes on to the crash dialog, as does any
    error of a job with no `failed`.
    """

    _callback_due = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._closed = False
        self._callback_due.connect(self._call_back, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[], T],
        *,
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> Job:
        return self._submit(Job(), work, done, failed)

    def run_with_progress(
        self,
        work: Callable[[Progress], T],
        *,
        progress: Progress,
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
    ) -> Job:
        """`work` is handed a function to call with how much is done, and of how much."""
        job = Job()

        def report(count: int, total: int) -> None:
            if job.cancelled or self._closed:
                raise _CancelledError
            self._callback_due.emit(job, partial(progress, count, total))

        return self._submit(job, partial(work, report), done, failed)

    def close(self, *, finish_queue: bool = False) -> None:
        """Wait for the job under way. No callback runs after this."""
        self._closed = True
        self._worker.shutdown(cancel_futures=not finish_queue)

    def _submit(
        self, job: Job, work: Callable[[], Any], done: Callable | None, failed: Failed | None
    ) -> Job:
        def attempt() -> None:
            try:
                result = None if job.cancelled else work()
            except _CancelledError:
                pass
            except Exception as error:
                self._callback_due.emit(job, partial(self._fail, error, failed))
            else:
                if done:
                    self._callback_due.emit(job, partial(done, result))

        if not self._closed:
            self._worker.submit(attempt)
        return job

    def _call_back(self, job: Job, callback: Callable[[], None]) -> None:
        if not (job.cancelled or self._closed):
            callback()

    def _fail(self, error: Exception, failed: Failed | None) -> None:
        expected = isinstance(error, TutorError)
        if failed:
            general = self.tr("Something went wrong. Please try again.")
            failed(explain(error) if expected else general)
        if not (failed and expected):
            raise error
