"""The memory of a long practice. It imports no library that the window would not."""

from functools import partial
from pathlib import Path

from clips import sentences
from driver import Driver

from tutor.audio.files import resample, write_wav

_MEMORY_TAKES = 200


def memory(driver: Driver) -> None:
    """Each take has another text, which the voice says and the engine aligns."""
    driver.warm_up()
    _note_memory(driver, "Ready to score")
    page, voice, path = driver.page, driver.workspace.voice, driver.folder / "take.wav"
    for number, clip in enumerate(sentences(driver.corpora, driver.language, _MEMORY_TAKES), 1):
        driver.wait(lambda: page.field.script, partial(page.set_text, clip.row["text"]))
        driver.wait(lambda: not voice.busy, page.listening.model_button.click)
        write_wav(path, resample(clip.recording(), 48_000))
        driver.wait(driver.result, partial(page.open_file, path))
        driver.wait(driver.idle_engine())
        if number in (10, _MEMORY_TAKES // 4, _MEMORY_TAKES // 2, _MEMORY_TAKES):
            _note_memory(driver, f"After {number} takes, with the voice")
    driver.note("Of that, not mapped from files", _megabytes("RssAnon"), unit="MB")
    driver.note("The peak", _megabytes("VmHWM"), unit="MB")


def _note_memory(driver: Driver, what: str) -> None:
    driver.note(what, _megabytes("VmRSS"), "500 MB", unit="MB")


def _megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6
