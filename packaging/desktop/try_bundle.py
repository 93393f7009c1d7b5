"""Install the Linux bundle in a temporary account with no Python on its path, and use it.

It records synthetic speech in the window, scores and reports, in both languages and with both
engines. It needs Xvfb, xdotool, PulseAudio with ALSA's plug-ins, and pdftotext.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from contents import NAME, ROOT
from trial import Account, TrialError, expect, virtual_screen, wait_for

from tests.pulseaudio import private_pulseaudio
from tests.speech import say
from tutor.audio.files import write_wav

LEARNER = "Learner"
TEXTS = {"en": "Please turn right at the station.", "ja": "ありがとうございます"}
RARE_WORDS = {"en": "Our chatbot is called Zorblax.", "ja": "悪魔憑きの話を読みました。"}
"""One needs eSpeak's data, and the other a kanji that Open JTalk lacks."""
TALKS = {
    "en": "Good morning, everyone. Today I will talk about the weather. It is getting warmer.",
    "ja": "皆さん、おはようございます。今日は天気について話します。毎年暖かくなっています。",
}
_PAGES = 6


class Trial:
    def __init__(self, account: Account, out: Path) -> None:
        self.account, self.out, self.failures = account, out, 0

    def run(self, models: Path | None) -> None:
        untouched = _listing(self.account.installed)
        self.check("first run", self.first_run)
        self.check("the decoder is compiled once", self.compiles_once)
        for engine in ("classic", "neural"):
            if engine == "neural":
                source = ("--from", models) if models else ()
                self.check("models install", self.account.tutor, "models", "install", *source)
            self.check(f"window, {engine}", self.record, engine)
            for language in TEXTS:
                self.check(f"score, {engine}, {language}", self.score, engine, language)
                self.check(f"talk, {engine}, {language}", self.talk, engine, language)
        self.check("transcription", self.transcribe)
        self.check("all measures", self.all_measures)
        self.check("batch in two processes", self.batch)
        self.check("reference voices", self.voices)
        self.check("reports", self.reports)
        self.check("every page", self.pages)
        unchanged = untouched == _listing(self.account.installed)
        self.check("nothing is written in the bundle", expect, unchanged, "Its files changed.")
        traces = list(self.account.home.rglob(".onnxruntime"))
        self.check("no telemetry is kept", expect, not traces, f"It made {traces}.")

    def check(self, name: str, step: Callable[..., object], *arguments: object) -> None:
        start, outcome = time.monotonic(), "ok"
        try:
            step(*arguments)
        except (TrialError, subprocess.SubprocessError) as error:
            self.failures, outcome = self.failures + 1, f"FAILED. {error}"
        print(f"{name} ({time.monotonic() - start:.0f} s): {outcome}", flush=True)

    def audio(self, text: str) -> Path:
        write_wav(path := self.account.home / f"{text[:12]}.wav", say(text))
        return path

    def first_run(self) -> None:
        with self.account.window() as window:
            window.photograph(self.out / "welcome.png")
            window.type(LEARNER)
            names = "SELECT name FROM learners"
            wait_for("a learner", lambda: (LEARNER,) in self.account.rows(names))
            window.photograph(self.out / "first-lesson.png")

    def compiles_once(self) -> None:
        listings = []
        for folder in (self.account.home, self.account.installed):
            self.account.score(self.audio(TEXTS["en"]), "--text", TEXTS["en"], folder=folder)
            listings.append(_listing(self.account.cache))
        expect(listings[0], "Nothing was kept in the cache folder.")
        expect(listings[0] == listings[1], "It was compiled again.")

    def record(self, engine: str) -> None:
        def takes() -> list[tuple]:
            finished = "SELECT text, source, status, engine FROM takes WHERE status != 'unscored'"
            return self.account.rows(f"{finished} ORDER BY id")

        with self.account.window() as window:
            for language, text in TEXTS.items():
                before = len(takes())
                window.set_text(text)
                window.speak(self.audio(text))
                try:
                    wait_for("a score", lambda before=before: takes()[before:])
                finally:
                    window.photograph(self.out / f"take-{engine}-{language}.png")
                take = takes()[-1]
                expect(take == (text, "microphone", "scored", engine), f"The take is {take}.")

    def score(self, engine: str, language: str) -> None:
        text = RARE_WORDS[language]
        result = self.account.score(self.audio(text), "--text", text)
        expect(result["engine"] == engine, f"The {result['engine']} engine scored it.")
        expect(result["scores"]["completeness"] == 100, f"Words were missed: {result['scores']}")

    def talk(self, engine: str, language: str) -> None:
        script = self.account.home / "script.txt"
        script.write_text(TALKS[language], encoding="utf-8")
        options = ("--text-file", script, "--engine", engine, "--learner", LEARNER)
        result = self.account.score(self.audio(TALKS[language]), *options)
        expect(len(result["talk"]["sentences"]) == 3, f"The talk is {result['talk']}.")

    def transcribe(self) -> None:
        text = self.account.score(self.audio(TALKS["en"]))["talk"]["text"]
        expect("morning" in text.lower(), f"It heard: {text}")

    def all_measures(self) -> None:
        options = ("--text", TEXTS["en"], "--all-measures")
        measures = self.account.score(self.audio(TEXTS["en"]), *options)["measures"]
        wanted = {"word_correct_general", "perplexity_domain", "lr_mother"}
        expect(wanted <= measures.keys(), f"It lacks {wanted - measures.keys()}.")

    def batch(self) -> None:
        rows = [{"audio": str(self.audio(text)), "text": text} for text in TEXTS.values()] * 3
        manifest, results = self.account.home / "rows.jsonl", self.account.home / "results.jsonl"
        manifest.write_text("\n".join(map(json.dumps, rows)))
        self.account.tutor("batch", manifest, "--out", results, "--jobs", "2")
        statuses = [json.loads(line)["status"] for line in results.read_bytes().splitlines()]
        expect(statuses == ["scored"] * len(rows), f"The rows are {statuses}.")

    def voices(self) -> None:
        for text in TEXTS.values():
            self.account.tutor("say", text, "--out", "voice.wav")
            self.account.score("voice.wav", "--text", text)

    def reports(self) -> None:
        self.account.score(self.audio(TEXTS["ja"]), "--text", TEXTS["ja"], "--learner", "花子")
        for name, file in ((LEARNER, "report"), ("花子", "report-ja")):
            self.account.tutor("report", "--learner", name, "--out", self.out / f"{file}.pdf")
            text = subprocess.check_output(["pdftotext", self.out / f"{file}.pdf", "-"]).decode()
            expect(name in text, f"{file}.pdf lacks the learner's name.")
        for kind in ("xlsx", "csv"):
            self.account.tutor("report", "--learner", LEARNER, "--out", self.out / f"report.{kind}")
        table = (self.out / "report.csv").read_text(encoding="utf-8")
        expect(all(text in table for text in TEXTS.values()), "report.csv lacks a take.")

    def pages(self) -> None:
        with self.account.window() as window:
            for page in range(1, _PAGES + 1):
                window.press(f"ctrl+{page}")
                window.photograph(self.out / f"page-{page}.png")


def _listing(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", type=Path, default=ROOT / "dist" / NAME)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "trial")
    parser.add_argument("--from", dest="models", type=Path, help="as in `tutor models install`")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, private_pulseaudio(), virtual_screen():
        trial = Trial(Account(options.bundle.resolve(), Path(scratch)), options.out.resolve())
        trial.run(options.models and options.models.resolve())
    print(f"{trial.failures} failed. The screenshots and reports are in {options.out}.")
    return int(trial.failures > 0)


if __name__ == "__main__":
    sys.exit(main())
