"""Time the real window on real speech, and print the tables of docs/speed.md.

    python packaging/benchmark --corpora FOLDER [PART ...]

It needs Linux, Xvfb, PulseAudio, and the neural model and English voice installed. Each part runs
in a fresh process for each language, on data of its own that is deleted afterwards.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import school

from tutor.core.paths import data_folder
from tutor.records import open_records
from tutor.records.profiles import Profile
from tutor.workflows.people.profiles import enrol
from tutor.workflows.upkeep.downloads import is_installed

HERE = Path(__file__).resolve().parent
LANGUAGES = {"en": "English", "ja": "Japanese"}
PARTS = {
    "start": "driver:start",
    "takes": "practice:takes",
    "memory": "memory:memory",
    "prompts": "practice:prompts",
    "results": "studying:results",
    "check": "studying:check",
    "material": "studying:material",
    "talks": "practice:talks",
    "desk": "teaching:desk",
    "collect": "teaching:collect",
    "files": "teaching:files",
}
STARTS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--corpora", type=Path, required=True)
    parser.add_argument("--language", choices=LANGUAGES, help="both, unless one is named")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if not (is_installed("encoder") and is_installed("voice")):
        sys.exit("First run: tutor models install")
    if missing := [name for name in ("Xvfb", "pulseaudio", "paplay") if not shutil.which(name)]:
        sys.exit(f"To time the window, first install {' and '.join(missing)}.")
    sys.path.append(str(HERE.parent.parent))
    from tests.pulseaudio import private_pulseaudio

    models = (data_folder() / "models").resolve()
    languages = [options.language] if options.language else list(LANGUAGES)
    with private_screen(), private_pulseaudio():
        for part in options.parts or PARTS:
            print_table(part, {each: run(part, each, models, options) for each in languages})


@contextmanager
def private_screen() -> Iterator[None]:
    from tests.pulseaudio import running

    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp")
    with running(*command, "-noreset", stdout=subprocess.PIPE, text=True) as server:
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb")
        yield


def run(part: str, language: str, models: Path, options: argparse.Namespace) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        (home := Path(folder, "home")).mkdir()
        (home / "models").symlink_to(models)
        os.environ["TUTOR_HOME"] = str(home)
        with open_records() as records, records.database.transaction():
            if part == "desk":
                school.fill(records, language, options.corpora)
            enrol(records, "A learner", Profile(language, "zh"), unnamed=None)
        lines = []
        for _ in range(STARTS if part == "start" else 1):
            given = (PARTS[part], language, options.corpora, folder)
            command = [sys.executable, HERE / "driver.py", *given, str(time.monotonic())]
            lines += subprocess.check_output(command, text=True).splitlines()
    return [json.loads(line) for line in lines]


def print_table(part: str, results: dict[str, list[dict]]) -> None:
    rows: dict[tuple[str, str], dict[str, list[dict]]] = defaultdict(lambda: defaultdict(list))
    for language, figures in results.items():
        for figure in figures:
            rows[figure["what"], figure["target"]][language].append(figure)
    headings = "".join(f" {LANGUAGES[language]} | Stall |" for language in results)
    print(f"\n| {part.capitalize()} | Target |{headings}\n|---|--:|{'--:|--:|' * len(results)}")
    for (what, target), figures in rows.items():
        shown = [cell for language in results for cell in cells(figures[language])]
        print("|", " | ".join([what, target, *shown]), "|", flush=True)


def cells(figures: list[dict]) -> tuple[str, str]:
    """The median with the worst in brackets, and the longest stall of all."""
    if not figures:
        return "", ""
    values = [figure["value"] for figure in figures]
    worst = f" ({max(values):,.0f})" if len(values) > 1 else ""
    stall = max(figure["stall"] for figure in figures)
    return f"{median(values):,.0f}{worst} {figures[0]['unit']}", f"{stall:,.0f} ms" if stall else ""


if __name__ == "__main__":
    main()
