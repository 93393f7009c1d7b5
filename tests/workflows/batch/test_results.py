import csv
import json

import numpy as np

from tutor.cli.readable import describe
from tutor.core.assessment import (
    Assessment,
    PitchTrack,
    Scores,
    Stress,
    UnitResult,
    WordResult,
)
from tutor.workflows.batch.manifest import ManifestEntry
from tutor.workflows.batch.results import write_results
from tutor.workflows.batch.score_file import labelled

R = UnitResult("R", 0.1 + 0.2, 0.53, 12.0, True, "L")
NOW = (UnitResult("N", None, None, 0.0, True, ""),)
ASSESSMENT = Assessment(
    status="scored",
    scores=Scores(np.float64(71.4444), 66.0, None, 80.1, 50.0, 88.5, 3.857),
    words=(
        WordResult("writer", 0.3, 0.91, 48.333, "mispronounced", (R,), stress=Stress(0, 1, 20.0)),
        WordResult("now", None, None, 0.0, "omitted", NOW),
    ),
    measures={"lr": -0.000123456789, "pitch_sd": float("nan")},
    pitch=PitchTrack(0.0, 0.01, (100.0,)),
)


def written(path):
    write_results(path, [labelled(ManifestEntry("takes/one.wav", "writer now"), ASSESSMENT)])
    return path.read_text(encoding="utf-8-sig")


def test_json_keeps_nulls_rounds_floats_and_drops_what_does_not_apply(tmp_path):
    result = json.loads(written(tmp_path / "r.jsonl"))
    assert (result["id"], result["message"], result["insertions"]) == ("one", None, [])
    assert (result["scores"]["overall"], result["scores"]["fluency"]) == (71.44, None)
    assert result["measures"] == {"lr": -0.000123457, "pitch_sd": None}
    writer, now = result["words"]
    assert writer["stress"] == {"expected": 0, "heard": 1, "score": 20.0}
    assert writer["units"][0]["start"] == 0.3
    assert (now["start"], now["units"][0]["heard"]) == (None, "")
    assert "pitch" not in result and "accent" not in writer and "stress" not in now


def test_a_table_row_names_the_faults(tmp_path):
    (row,) = csv.DictReader(written(tmp_path / "r.csv").splitlines())
    assert (row["overall"], row["fluency"]) == ("71.44", "")
    assert (row["mispronounced"], row["omitted"]) == ("writer", "now")
    assert row["sounds"] == "writer: R heard as L"


def test_the_readable_result_names_the_faults():
    lines = list(describe(ASSESSMENT))
    assert lines[0] == "Overall 71.4 of 100, band 3.9 of 5"
    assert " 48.3  wrong  writer  (R heard as L; stress on syllable 2, not 1)" in lines
    assert "  0.0  wrong  now  (omitted)" in lines
    assert not any("Fluency" in line for line in lines)
