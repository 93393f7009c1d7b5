"""What a learner does: takes, listening and talks."""

import subprocess
from functools import partial
from time import monotonic

import numpy as np
from clips import lasting, sentences, text_of
from driver import AFTERMATH, Driver

from tutor.audio.files import write_wav
from tutor.audio.speech import FRAME, HOP, RATE, frame_levels, quietest, smoothed, spoken_frames
from tutor.core.recording import Recording
from tutor.core.units import Floats, Seconds
from tutor.training.data.corpora import Clip
from tutor.training.evaluation.joining import joined, script_of
from tutor.ui.talk.session import TalkDraft

_TAKES = 10
_REACTION = 0.5
"""Seconds from the end of the speech to Stop."""
_ROOM_SECONDS, _ROOM_FRAMES = 6, 5


def takes(driver: Driver) -> None:
    driver.warm_up()
    first, *clips = sentences(driver.corpora, driver.language, 1 + _TAKES)
    _speak(driver, [first], None, "The automatic stop to the result, the first take", "30 ms")
    for clip in clips:
        _speak(driver, [clip], None, "The automatic stop to the result", "30 ms")
    _speak(driver, clips, None, "The automatic stop to the result, ten sentences")
    driver.workspace.change_settings(auto_stop=False)
    for clip in clips:
        _speak(driver, [clip], 0.0, "Stop to result, pressed on the last sound", "250 ms")
    for clip in clips[: _TAKES // 2]:
        _speak(driver, [clip], _REACTION, "Stop to result, half a second later", "150 ms")


def _speak(
    driver: Driver, clips: list[Clip], reaction: float | None, what: str, target: str = ""
) -> None:
    """Play into the microphone, and press Stop that long after the last sound has arrived."""
    page, sound, path = driver.page, driver.workspace.sound, driver.folder / "take.wav"
    samples = joined([clip.recording() for clip in clips])[0].samples
    end = (spoken_frames(smoothed(frame_levels(samples)))[-1] + 1) * FRAME
    write_wav(path, Recording(_in_its_room(samples), RATE))
    driver.wait(lambda: page.field.script, partial(page.set_text, text_of(clips)))
    driver.pause(0.5)  # Or the pre-roll would have the end of the clip before.
    press = page.toolbar.record_button.click
    driver.time("Record to recording", press, lambda: sound.state == "recording")
    with subprocess.Popen(["paplay", "--latency-msec=20", "-d", "mic", path]) as player:
        driver.wait(lambda: _sounding(sound.latest(1.0)))
        arrived = (
            _sounding(sound.latest(1.0)) + len(samples) / RATE - _sounding(Recording(samples, RATE))
        )
        stop_at = monotonic() - arrived + end + (reaction or 0) - AFTERMATH
        driver.time("While recording", bool, lambda: monotonic() > stop_at)
        if reaction is None:
            driver.time_from(what, lambda: sound.state != "idle", driver.result, target)
        else:
            driver.time(what, press, driver.result, target)
        player.terminate()
    driver.wait(lambda: not page.attempt.busy)
    driver.time("Then the model's melody", bool, driver.idle_engine())


def _in_its_room(samples: Floats) -> Floats:
    """Followed by its own quietest stretch, again and again, as a real microphone goes on."""
    middle = quietest(frame_levels(samples), 2 * _ROOM_FRAMES)
    room = samples[(middle - _ROOM_FRAMES) * HOP : (middle + _ROOM_FRAMES) * HOP]
    return np.concatenate([samples, np.resize([*room, *room[::-1]], _ROOM_SECONDS * RATE)])


def _sounding(recording: Recording) -> Seconds:
    """From its first sound to its end."""
    return len(np.trim_zeros(recording.samples, "f")) / recording.rate


def _say(driver: Driver, speed: float = 1.0) -> None:
    driver.workspace.say(driver.page.field.script.prompt, speed=speed)


def prompts(driver: Driver) -> None:
    driver.warm_up()
    page, voice = driver.page, driver.workspace.voice
    first, *clips = sentences(driver.corpora, driver.language, 26)
    cases = [("the first sentence", [first])]
    cases += [("a sentence", [clip]) for clip in clips[:5]]
    cases += [("ten sentences", clips[start : start + 10]) for start in (5, 15)]
    for size, said in cases:
        show = partial(page.set_text, text_of(said))
        driver.time(f"The reading of {size}", show, lambda: page.field.script)
        driver.time(f"The voice, {size}", partial(_say, driver), lambda: not voice.busy)
        driver.time(f"Slowed, {size}", partial(_say, driver, 0.7), lambda: not voice.busy)
        assert not voice.problem, voice.problem


def talks(driver: Driver) -> None:
    driver.warm_up()
    window, path = driver.window, driver.folder / "talk.wav"
    show = partial(window.show_page, "talk")
    driver.time("The page, with its plots made", show, lambda: "view" in vars(show()))
    page = show()
    session = page.session
    for minutes in (3, 30):
        clips = lasting(driver.corpora, driver.language, 60 * minutes)
        write_wav(path, joined([clip.recording() for clip in clips])[0])
        driver.wait(lambda: True, session.clear)
        size, script = f"{minutes} minutes", TalkDraft("A talk", script_of(clips))
        driver.time(
            f"Paste the script, {size}", partial(page.form.show_draft, script), lambda: True
        )
        driver.time(
            f"Save the file, {size}", partial(page.open_file, path), lambda: session.prepared
        )
        driver.time(f"Score and draw it, {size}", bool, lambda: not session.scoring)
        assert session.rehearsal.figures, session.problem
        reopen = partial(window.open_take, session.rehearsal.take.id)
        driver.time(f"Open it again, {size}", reopen, lambda: session.prepared)
