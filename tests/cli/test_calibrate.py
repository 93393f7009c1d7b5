import json

import numpy as np
import pytest

from tests.speech import say
from tutor.audio.files import write_wav
from tutor.core.recording import Recording
from tutor.records import open_records

EASY, HARD = ("学校", "先生", "電車"), ("切手", "病院")


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    """Eight synthetic learners, and a teacher who passes only the easy words."""
    folder, rng, rows = tmp_path_factory.mktemp("class"), np.random.default_rng(0), []
    for speaker in range(8):
        for text in (*EASY, *HARD):
            said, path = say(text), folder / f"{len(rows)}.wav"
            noise = rng.normal(0, 1e-3, len(said.samples)).astype(np.float32)
            write_wav(path, Recording(said.samples + noise, said.rate))
            rows.append([path, text, f"S{speaker}", "Right" if text in EASY else "×"])
    return rows


def manifest_of(folder, rows):
    lines = [["audio", "text", "speaker", "rating"], *rows]
    text = "".join(",".join(map(str, line)) + "\r\n" for line in lines)
    (folder / "marks.csv").write_text(text, encoding="utf-8-sig", newline="")
    return folder / "marks.csv"


def test_marks_are_learnt_used_refitted_after_an_update_and_forgotten(tutor, rows, tmp_path):
    def scored(row):
        outcome = tutor("score", row[0], "--text", row[1], "--json")
        return json.loads(outcome.out)["scores"]["overall"], outcome.err

    own, _ = scored(rows[4])
    unmarked, lost = [*rows[0][:3], ""], ["lost.wav", *rows[0][1:]]
    outcome = tutor("calibrate", manifest_of(tmp_path, [*rows, unmarked, lost]))
    assert outcome.status == 0 and "40 marked takes from 8 learners" in outcome.out
    assert "It helps" in outcome.out and "Row 43" in outcome.err
    learnt, _ = scored(rows[4])
    assert learnt < 50 < min(own, scored(rows[0])[0])
    assert "40 marked takes" in tutor("calibrate", tmp_path / "marks.csv").out

    with open_records() as records:
        assert not records.learners.all()
        for table in ("calibrations", "trials", "marked_samples"):
            records.database.execute(f"UPDATE {table} SET engine_version = 'old'")
    refitted, said = scored(rows[4])
    assert refitted == pytest.approx(learnt, abs=2) and "It helps" in said
    assert scored(rows[4]) == (refitted, "")

    assert tutor("calibrate", "--forget").status == 0
    assert scored(rows[4])[0] == own
    with open_records() as records:
        assert not records.database.execute("SELECT * FROM sample_sounds")


def test_too_few_marks_are_kept_and_counted(tutor, rows, tmp_path):
    outcome = tutor("calibrate", manifest_of(tmp_path, rows[:6]))
    assert outcome.status == 0 and "has 6 from 2" in outcome.out


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["a.wav", "学校", "S1", "0"], "Row 2: a rating is 1 to 5, right or wrong, not '0'"),
        (["a.wav", "学校", "S1", "nan"], "not 'nan'"),
        (["a.wav", "学校", "", "3"], "no speaker"),
        (["a.wav", "学校", "S1", ""], "no rated recordings"),
        (["a.wav", "学校", "S1", "３"], "a.wav"),
    ],
)
def test_an_unusable_manifest_gets_one_line(tutor, tmp_path, row, cause):
    outcome = tutor("calibrate", manifest_of(tmp_path, [row]))
    assert outcome.is_refusal(cause), outcome
