"""Results on two fixed synthetic clips, by `model_version`. Run this module to pin a new version.

The clips are files, so that a change to the synthesisers cannot move them.
"""

import json
from pathlib import Path

import numpy as np

from tutor.audio.files import read_audio
from tutor.engine import load_engine
from tutor.languages import make_prompt

FOLDER = Path(__file__).with_name("pinned_results")
TEXTS = {"en": "Turn right at the desk", "ja": "おばあさんはパンを食べます"}
"""Each clip departs from its text, so that verdicts are pinned too."""
# Mean changes that another processor's rounding may bring: points, seconds and hertz.
TOLERANCES = {"take": 1.0, "words": 2.0, "units": 1.5, "times": 0.003, "pitch": 1.0}


def results(engine):
    found = {name: [] for name in TOLERANCES}
    for language, text in TEXTS.items():
        result = engine.assess(read_audio(FOLDER / f"{language}.wav"), make_prompt(text))
        units = [unit for word in result.words for unit in word.units]
        found["take"] += [result.scores.overall, result.scores.accuracy]
        found["words"] += [word.score for word in result.words]
        found["units"] += [unit.score for unit in units]
        found["times"] += [unit.start or 0 for unit in units]
        found["pitch"] += [np.mean(result.pitch.hertz), np.std(result.pitch.hertz)]
    return {name: np.round(values, 3).tolist() for name, values in found.items()}


def pinned(engine):
    path = FOLDER / f"{engine.name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def changed(now, before):
    return [
        name
        for name, most in TOLERANCES.items()
        if len(now[name]) != len(before[name])
        or np.mean(np.abs(np.subtract(now[name], before[name]))) > most
    ]


def pin(engine):
    now, before = results(engine), pinned(engine)
    if before.get("model_version") == engine.model_version and changed(now, before):
        raise SystemExit("Results changed: raise REVISION, and run tutor.training.versions.")
    lines = {"model_version": engine.model_version, **now}.items()
    text = ",\n".join(f'"{name}": {json.dumps(value)}' for name, value in lines)
    (FOLDER / f"{engine.name}.json").write_text(f"{{\n{text}\n}}\n")


if __name__ == "__main__":
    pin(load_engine("classic"))
    pin(load_engine("neural"))
