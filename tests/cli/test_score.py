import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tutor.audio.files import write_wav
from tutor.core.recording import Recording
from tutor.workflows.scoring.all_measures import MEANINGS

TEXT = "Please turn right at the station."
KEYS = "id status message language engine model_version scores words insertions pairs measures"


def test_json_has_every_documented_part_and_nothing_is_saved(tutor, takes, home):
    outcome = tutor("score", takes / "en.wav", "--text", TEXT, "--json")
    result = json.loads(outcome.out)
    assert (outcome.status, result["status"], result["engine"]) == (0, "scored", "classic")
    assert set(KEYS.split()) <= set(result)
    assert [word["text"] for word in result["words"]] == TEXT[:-1].split()
    assert [unit["label"] for unit in result["words"][2]["units"]] == ["R", "AY", "T"]
    assert not (home / "records.sqlite").exists()


def test_a_readable_result_in_utf_8_on_any_console(takes):
    command = [sys.executable, "-m", "tutor", "score", takes / "ja.wav", "--text", "学校"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True
    )
    assert done.stdout.startswith(b"Overall ") and "学校" in done.stdout.decode()


def test_a_given_reading_and_accent(tutor, takes):
    options = ["--text", "水", "--reading", "がっこう", "--accent", "0,3", "--json"]
    (word,) = json.loads(tutor("score", takes / "ja.wav", *options).out)["words"]
    assert [unit["label"] for unit in word["units"]] == list("ガッコー")


def test_silence_is_a_result(tutor, tmp_path):
    write_wav(tmp_path / "a.wav", Recording(np.zeros(16000, np.float32), 16000))
    outcome = tutor("score", "a.wav", "--text", "hello", "--json")
    result = json.loads(outcome.out)
    assert (outcome.status, result["status"], result["scores"]) == (0, "no_speech", None)


def test_a_learner_is_created_and_gets_the_take(tutor, takes, records):
    assert tutor("score", takes / "en.wav", "--text", TEXT, "--learner", "O'Brien").status == 0
    assert [learner.name for learner in records.learners.all()] == ["O'Brien"]
    assert records.database.execute("SELECT count(*) FROM takes")[0][0] == 1


def test_a_script_in_a_file_is_scored_sentence_by_sentence(tutor, takes, tmp_path):
    (tmp_path / "script.txt").write_text(f"{TEXT}\r\nNobody remembers my umbrella.", "utf-16")
    result = json.loads(tutor("score", takes / "en.wav", "--text-file", "script.txt", "--json").out)
    assert [each["status"] for each in result["talk"]["sentences"]] == ["scored", "skipped"]
    assert result["words"][-1]["error"] == "omitted"


def test_all_measures_are_explained(tutor, takes):
    lines = tutor("score", takes / "en.wav", "--text", TEXT, "--all-measures").out.splitlines()
    (line,) = [line for line in lines if line.startswith("word_correct_general")]
    assert 0 < float(line.split()[1]) <= 1 and MEANINGS["word_correct_general"] in line


def test_a_domain_text_that_has_the_sentence_makes_it_likely(tutor, takes, tmp_path):
    (tmp_path / "own.txt").write_text(f"{TEXT} Then wait for the bus. " * 20)
    options = ["--text", TEXT, "--domain-text", "own.txt", "--json"]
    measures = json.loads(tutor("score", takes / "en.wav", *options).out)["measures"]
    assert measures["perplexity_domain"] < 5 < measures["perplexity_general"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "models install"),
        (["--text", "a", "--text-file", "a.txt"], "not allowed"),
        (["--text-file", "a.txt"], "a.txt"),
        (["--text-file", "a.txt", "--reading", "あ"], "--reading"),
        (["--text", "hello", "--domain-text", "a.txt"], "a.txt"),
        (["--text", ""], "empty"),
        (["--text", "hello", "--language", "fr"], "--language"),
        (["--text", "hello", "--engine", "neural"], "models install"),
        (["--text", "水", "--accent", "x"], "accent"),
    ],
)
def test_unusable_input_gets_one_line(tutor, takes, options, cause):
    assert tutor("score", takes / "en.wav", *options).is_refusal(cause)


def test_a_missing_file_gets_one_line_and_adds_no_learner(tutor, records):
    assert tutor("score", "a\nb.wav", "--text", "hello", "--learner", "A").is_refusal("b.wav")
    assert not records.learners.all()
