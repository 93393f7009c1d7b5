import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.workflows.batch.manifest import ManifestEntry, read_manifest

CORPORA = Path(__file__).parents[4] / "shared" / "corpora"


def rows_of(path, text):
    path.write_text(text, encoding="utf-8")
    return list(read_manifest(path))


def test_json_lines_and_csv_give_the_same_entry(tmp_path):
    line = '\ufeff{"id": "007", "audio": "a.wav", "text": "水", "other": [1], "reading": null}\n\n'
    (from_json,) = rows_of(tmp_path / "m.jsonl", line)
    (from_csv,) = rows_of(tmp_path / "m.csv", "ID;File name;Text;other;reading\n007;a.wav;水;1;\n")
    assert from_json.entry == from_csv.entry == ManifestEntry("a.wav", "水", "007")


def test_a_bad_row_keeps_its_place_and_its_id(tmp_path):
    lines = ["{oops", '{"id": 2, "audio": "a", "text": 5}', '{"text": "a"}', '{"audio": "a"}']
    rows = rows_of(tmp_path / "m.jsonl", "\n".join(lines))
    assert [row.number for row in rows] == [1, 2, 3, 4]
    assert "JSON" in rows[0].problem
    assert "text" in rows[1].problem and rows[1].entry.id == 2
    assert "no audio" in rows[2].problem
    with pytest.raises(InputError, match="text is empty"):
        rows[3].entry.prompt()


def test_a_file_with_no_json_object_is_refused(tmp_path):
    with pytest.raises(InputError, match="one JSON object on each line"):
        rows_of(tmp_path / "m.jsonl", "audio,text\na.wav,hello\n")


def test_given_words_fix_the_pronunciation(tmp_path):
    row = {"audio": "a", "text": "x", "words": [{"text": "WE", "phones": ["W", "EY1"], "n": 1}]}
    (word,) = rows_of(tmp_path / "m.jsonl", json.dumps(row))[0].entry.prompt().words
    assert [[unit.label for unit in units] for units in word.pronunciations] == [["W", "EY"]]


@pytest.mark.parametrize("accents", [(0, 2), "0,2", "[0.0, 2.0]", "０、２"])
@pytest.mark.parametrize(("reading", "read"), [(None, "ミズ"), ("すい", "スイ")])
def test_accents_replace_the_dictionarys(accents, reading, read):
    (word,) = ManifestEntry(text="水。", reading=reading, accents=accents).prompt().words
    assert (word.reading, word.accents) == (read, (0, 2))


@pytest.mark.parametrize(("text", "accents"), [("水", "high"), ("水", "-1"), ("水", 9), ("hi", 1)])
def test_an_impossible_accent_is_refused(text, accents):
    with pytest.raises(InputError, match="ccent"):
        ManifestEntry(text=text, accents=accents).prompt()


@pytest.mark.parametrize("language", ["ja", "JA", "ja-JP", "Japanese"])
def test_a_rows_language_wins_however_it_is_spelt(language):
    assert ManifestEntry(text="3", language=language).prompt("en").language == "ja"


VALUES = st.recursive(st.none() | st.integers() | st.text(max_size=3), st.lists, max_leaves=3)
NAMES = st.sampled_from(["id", "audio", "text", "accents", "words", "speaker"])


@settings(derandomize=True, max_examples=50, deadline=None)
@given(objects=st.lists(st.dictionaries(NAMES, VALUES), min_size=1, max_size=3))
def test_every_json_object_gives_one_row(tmp_path_factory, objects):
    rows = rows_of(tmp_path_factory.getbasetemp() / "m.jsonl", "\n".join(map(json.dumps, objects)))
    assert len(rows) == len(objects)
    assert all(row.problem or row.entry.audio for row in rows)


@pytest.mark.skipif(not CORPORA.is_dir(), reason="needs the corpora")
def test_the_corpora_are_valid_manifests():
    rows = [row for path in CORPORA.glob("*/manifest.jsonl") for row in read_manifest(path)]
    assert rows and not [row for row in rows if row.problem]
