"""Recording and playback for every page, with the devices on a thread of their own."""

import math
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tutor.audio.spool import Spool, SpoolLabel
from tutor.core.prompt import Correction, Prompt
from tutor.core.recording import MAX_TAKE, MAX_TALK, Recording
from tutor.core.units import Decibels, Seconds
from tutor.ui.services.jobs import Job, Jobs
from tutor.workflows.practice.devices import PADDING, PRE_ROLL, Capture, Microphone, SoundDevices

State = Literal["idle", "opening", "recording", "finishing"]
Deliver = Callable[[Recording], None]
Foresee = Callable[[Recording | None], None]

_TICK: Seconds = 0.033
_TICK_AFTER_STOP: Seconds = 0.008
_METER_RANGE: Decibels = 54.0


class SoundService(QObject):
    """The microphone is open only while a page listens, which is what gives takes a pre-roll.

    It rests while something is played, or a Bluetooth headset would stay in telephone mode.
    """

    state_changed = Signal()
    heard = Signal(float)
    """The level from 0 to 1, many times a second while the microphone is open."""
    problem_changed = Signal(str)
    """What is wrong with a device and what to do, or "" once it is over."""
    microphones_listed = Signal(list)
    spooled = Signal(object)
    """The Spool of a recording that has just been delivered, to be kept until that is stored."""
    closed = Signal()

    def __init__(self, microphone_name: str | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state: State = "idle"
        self.problem = ""
        self.spool_path: Callable[[], Path] | None = None
        """Names the file for a recording that is starting. It is set by what offers them back."""
        self._name = microphone_name
        self._devices = SoundDevices()
        self._jobs = Jobs(self)
        self._listeners: set[QObject] = set()
        self._microphone: Microphone | None = None
        self._opening: Job | None = None
        self._capture: Capture | None = None
        self._deliver: Deliver | None = None
        self._foresee: Foresee | None = None
        self._candidate: Recording | None = None
        self._label: SpoolLabel | None = None
        self._loading: tuple[Spool, Deliver] | None = None
        self._prompt: Prompt | None = None
        self._playing_until = 0.0
        self._playing: object | None = None
        """Stands for the latest sound, so that an earlier one's outcome is ignored."""
        self._resting = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._end_rest)
        self._timer = QTimer(self, interval=round(_TICK * 1000))
        self._timer.timeout.connect(self._tick)
        self._hurry = QTimer(self, interval=round(_TICK_AFTER_STOP * 1000))
        self._hurry.timeout.connect(lambda: self._capture and self._follow(self._capture))

    @property
    def seconds(self) -> Seconds:
        """Of the take under way."""
        return self._capture.seconds if self._capture else 0.0

    def latest(self, seconds: Seconds) -> Recording | None:
        """The last so many seconds of the take under way."""
        return self._capture.latest(seconds) if self._capture else None

    def listen(self, page: QObject) -> None:
        self._listeners.add(page)
        if not (self._microphone or self._opening or self._resting):
            self.reconnect()

    def stop_listening(self, page: QObject) -> None:
        self._listeners.discard(page)
        if not self._listeners:
            self._release()

    def choose_microphone(self, name: str | None) -> None:
        if name != self._name:
            self._name = name
            self.reconnect()

    def reconnect(self) -> None:
        """Look for devices again, and reopen the microphone if a page is listening."""
        self._release()
        self._stop_playing()
        self._rescan()
        if self._listeners:
            self._open()

    def record(
        self,
        deliver: Deliver,
        *,
        foresee: Foresee | None = None,
        talk: bool = False,
        text: str = "",
        lesson: str | None = None,
        corrections: tuple[Correction, ...] | None = None,
        title: str = "",
        time_limit: Seconds | None = None,
    ) -> None:
        """Start a take or a talk for a listening page. `deliver` gets it unless it is discarded.

        A talk, or a take with a `text`, is spooled, and is offered back unless `deliver` stores it
        unchanged by a job of the workspace's. A talk is at 16 kHz and never ends on silence.

        `foresee` gets what `deliver` will if nothing more is said, and None when more is. It must
        answer with a `verdict`.
        """
        if self.state != "idle":
            return
        if self._resting:
            self._stop_playing()
        elif not (self._microphone or self._opening):
            self.reconnect()
        self._foresee = foresee
        self._label = SpoolLabel(
            datetime.now(UTC), 0, text, talk, lesson, corrections, title, time_limit
        )
        if self._microphone:
            self._begin()
        else:
            self._set_state("opening")
        self._deliver = deliver

    def stop_after(self, prompt: Prompt) -> None:
        """End the take under way, if there is one, once this has been said."""
        if self.state in ("opening", "recording") and not (self._label and self._label.talk):
            self._prompt = prompt
            if self._capture:
                self._capture.stop_after(prompt)

    def verdict(self, foreseen: Recording, *, whole: bool) -> None:
        """Whether it holds the last sound of its text, so that Stop need wait no longer."""
        if (capture := self._capture) and capture.candidate is foreseen:
            capture.verdict(whole=whole)
            self._follow(capture)

    def interrupt(self) -> None:
        """Discard the take under way, and silence what is playing."""
        self.discard_recording()
        self._stop_playing()

    def stop_recording(self) -> None:
        if self._capture:
            self._capture.stop()
            self._hurry.start()
            self._set_state("finishing")
            self._follow(self._capture)
        else:
            self.discard_recording()

    def discard_recording(self) -> None:
        self._deliver = None
        self._finish()

    def play(self, recording: Recording) -> None:
        if self.state != "idle":
            return
        seconds = recording.seconds + 2 * PADDING
        self._playing_until = time.monotonic() + seconds

        self._playing = this = object()

        def start(failed: Callable[[str], None]) -> None:
            self._jobs.run(
                partial(self._devices.play, recording),
                done=lambda _: self._playing is this and self._rest.start(round(seconds * 1000)),
                failed=lambda message: failed(message) if self._playing is this else None,
            )

        def retry(_: str) -> None:
            # The output that PortAudio knew may have been unplugged since.
            self._rescan()
            start(give_up)

        def give_up(message: str) -> None:
            self._end_rest()
            # After the microphone has opened, which clears any problem.
            self._jobs.run(lambda: message, done=self._set_problem)

        if self._microphone or self._opening:
            self._release()
            self._resting = True
        self._rest.stop()
        start(retry)

    def dismiss_problem(self) -> None:
        self._set_problem("")

    def close(self) -> None:
        self._listeners.clear()
        self._devices.hurry()
        self._release()
        self._jobs.run(self._devices.close)
        self._jobs.close(finish_queue=True)
        if self._loading:
            self._hand_over_talk(self._loading[0].recording())
        self.closed.emit()

    def _rescan(self) -> None:
        self._jobs.run(
            self._devices.rescan, done=self.microphones_listed.emit, failed=self._set_problem
        )

    def _open(self) -> None:
        self._opening = self._jobs.run(
            partial(self._devices.open_microphone, self._name),
            done=self._opened,
            failed=self._not_opened,
        )

    def _end_rest(self) -> None:
        self._rest.stop()
        if self._resting:
            self._resting = False
            self._open()

    def _opened(self, microphone: Microphone) -> None:
        self._microphone, self._opening = microphone, None
        self._set_problem("")
        self._timer.start()
        if self.state == "opening":
            self._begin()

    def _not_opened(self, message: str) -> None:
        self._opening = None
        self.discard_recording()
        self._set_problem(message)

    def _begin(self) -> None:
        assert self._microphone and self._label
        # The pre-roll would hold what the loudspeaker has just played.
        quiet_for = max(0.0, time.monotonic() - self._playing_until)
        self._stop_playing()
        label = self._label
        self._capture = Capture(
            self._microphone, pre_roll=min(PRE_ROLL, quiet_for), talk=label.talk
        )
        self._capture.looks_ahead = bool(self._foresee)
        if self.spool_path and (label.talk or label.text):
            self._capture.spool = Spool(self.spool_path(), replace(label, rate=self._capture.rate))
        if self._prompt:
            self._capture.stop_after(self._prompt)
        self._set_problem("")
        self._set_state("recording")

    def _stop_playing(self) -> None:
        self._playing = None
        self._jobs.run(self._devices.stop_playing, failed=self._set_problem)
        self._playing_until = min(self._playing_until, time.monotonic())
        self._end_rest()

    def _tick(self) -> None:
        assert self._microphone
        if self._microphone.lost:
            self._lose()
            return
        decibels = 20 * math.log10(max(self._microphone.peak(2 * _TICK), 1e-6))
        if self._capture:
            self._follow(self._capture)
        self.heard.emit(min(1.0, max(0.0, 1 + decibels / _METER_RANGE)))

    def _follow(self, capture: Capture) -> None:
        capture.drain()
        if self._foresee and capture.candidate is not self._candidate:
            self._candidate = capture.candidate
            self._foresee(capture.candidate)
        muted = self.tr(
            "No sound is arriving. If you are speaking, unmute the microphone, allow it in the "
            "system's privacy settings, or choose another in Settings."
        )
        unsafe = self.tr(
            "The disk is refusing this recording ({cause}). Recording goes on, but free some "
            "space before you close the tutor."
        )
        if cause := capture.spool and capture.spool.failure:
            self._set_problem(unsafe.format(cause=cause))
        else:
            self._set_problem(muted if capture.silent else "")
        if capture.finished:
            self._finish()
            if capture.talk and capture.seconds >= MAX_TALK:
                message = self.tr("Recording stopped at the limit of {minutes:.0f} minutes.")
                self._set_problem(message.format(minutes=MAX_TALK / 60))
            elif not capture.talk and capture.seconds >= MAX_TAKE:
                message = self.tr("Recording stopped at the limit of {seconds:.0f} seconds.")
                self._set_problem(message.format(seconds=MAX_TAKE))

    def _lose(self) -> None:
        kept = self.tr(
            "The microphone was disconnected. What you said until then is kept. Plug it in again, "
            "or choose another in Settings."
        )
        idle = self.tr(
            "The microphone was disconnected. Plug it in, or choose another in Settings."
        )
        message = kept if self.seconds else idle
        self._release()
        self._set_problem(message)

    def _finish(self) -> None:
        capture, deliver = self._capture, self._deliver
        self._capture = self._deliver = self._prompt = self._label = None
        self._foresee = self._candidate = None
        self._hurry.stop()
        if capture:
            capture.close()
            self._set_problem("")
        spool = capture.spool if capture else None
        if not (capture and deliver and capture.seconds):
            if spool:
                self._jobs.run(spool.remove)
            self._set_state("finishing" if self._loading else "idle")
        elif capture.talk and spool:
            # Half an hour takes too long to read back on this thread.
            self._loading = spool, deliver
            self._set_state("finishing")
            self._jobs.run(spool.recording, done=self._hand_over_talk, failed=self._not_loaded)
        else:
            self._hand_over(spool, deliver, capture.recording())

    def _hand_over_talk(self, recording: Recording) -> None:
        assert self._loading
        (spool, deliver), self._loading = self._loading, None
        self._hand_over(spool, deliver, recording)

    def _not_loaded(self, message: str) -> None:
        assert self._loading
        (spool, _), self._loading = self._loading, None
        self._set_state("idle")
        self._set_problem(message)
        self.spooled.emit(spool)

    def _hand_over(self, spool: Spool | None, deliver: Deliver, recording: Recording) -> None:
        self._set_state("idle")
        try:
            deliver(recording)
        finally:
            if spool:
                self.spooled.emit(spool)

    def _release(self) -> None:
        self._finish()
        self._timer.stop()
        if self._opening:
            self._opening.cancel()
        self._microphone = self._opening = None
        self._resting = False
        self._jobs.run(self._devices.close_microphone, failed=self._set_problem)
        self.heard.emit(0.0)

    def _set_state(self, state: State) -> None:
        if state != self.state:
            self.state = state
            self.state_changed.emit()

    def _set_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit(problem)
