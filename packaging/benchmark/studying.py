"""What a learner does with results, and with material of their own."""

import csv
from functools import partial

from clips import lasting, sentences, text_of
from driver import Driver

from tutor.audio.files import write_wav
from tutor.training.evaluation.joining import joined, script_of
from tutor.ui.check.view import open_check
from tutor.ui.material.editor import OwnLessonEditor
from tutor.voice import speak


def results(driver: Driver) -> None:
    driver.warm_up()
    page, voice, path = driver.page, driver.workspace.voice, driver.folder / "take.wav"
    first, *clips = sentences(driver.corpora, driver.language, 14)
    cases = [("the first sentence", [first]), *(("a sentence", [clip]) for clip in clips[:3])]
    for size, said in (*cases, ("ten sentences", clips[3:])):
        write_wav(path, joined([clip.recording() for clip in said])[0])
        driver.wait(lambda: page.field.script, partial(page.set_text, text_of(said)))
        scored = driver.result
        driver.time(f"A file scored, with its tips, {size}", partial(page.open_file, path), scored)
        driver.time(f"The model's melody, {size}", bool, driver.idle_engine())
        if page.attempt.review.assessment.scores:
            driver.time(f"A word's tip, {size}", page.take_view.sentence.buttons[0].click, _done)
            correct = page.listening.corrected_button.click
            driver.time(f"Me, corrected, {size}", correct, lambda: not voice.busy)
            assert not voice.problem, voice.problem
    for name in ("lessons", "progress", "talk", "settings", "practice"):
        show = partial(driver.window.show_page, name)
        driver.time(f"The {name} page, for the first time", show, driver.idle())


def check(driver: Driver) -> None:
    """Its sentences are read by the tutor's own voice."""
    driver.warm_up()
    dialogs, workspace = [], driver.workspace
    begin = lambda: dialogs.append(open_check(workspace, driver.window))  # noqa: E731
    driver.time("The check opened", begin, lambda: dialogs[0].view.reading.script)
    view = dialogs[0].view
    reading, lesson = view.reading, view.reading._lesson
    for item in lesson.items:
        prompt, spoken = item.prompt(), []
        workspace.jobs.run(partial(speak, prompt), done=spoken.append)
        driver.wait(spoken.__len__)
        given = workspace.learner, lambda p=prompt: p, "microphone", lesson.id, spoken.pop
        say = partial(reading._attempt.submit, *given)
        if item is lesson.items[-1]:
            driver.time("Its last sentence to its plan", say, lambda: view.outcome)
        else:
            driver.time("A sentence to the next", say, lambda: not reading._attempt.busy)


def material(driver: Driver) -> None:
    driver.warm_up()
    page = driver.window.show_page("lessons")
    editor = partial(driver.shown, OwnLessonEditor)

    def keep(size: str) -> None:
        driver.wait(driver.idle())
        driver.time(
            f"Keep it, {size}", editor().keep_button.click, driver.idle(driver.workspace.file_jobs)
        )
        if editor():  # It has found rows that cannot be read.
            driver.wait(_done, editor().reject)
        driver.wait(lambda: not page.loader.busy)

    for count in (50, 500):
        path = driver.folder / f"{count}.csv"
        clips = sentences(driver.corpora, driver.language, count, split="train")
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["text"], *([clip.row["text"]] for clip in clips)])
        driver.time(
            f"Open a list, {count} sentences", partial(page.material.open_file, path), editor
        )
        keep(f"{count} sentences")
    for minutes in (1, 10):
        path, clips = (
            driver.folder / "talk.wav",
            lasting(driver.corpora, driver.language, 60 * minutes),
        )
        write_wav(path, joined([clip.recording() for clip in clips])[0])
        dialog = page.material.shadow()
        dialog.set_recording(path)
        dialog.text.setPlainText(script_of(clips))
        driver.time(f"Cut a recording to shadow, {minutes} min", dialog.cut_button.click, editor)
        keep(f"{minutes} min")


def _done() -> bool:
    return True
