import json

import pytest

from tests.faults.disks import linux_only, room_for
from tutor.workflows.batch import score_file
from tutor.workflows.files.tables import Column, read_table, write_table

ROWS = [("a", "ja.wav", "学校"), ("=b", "absent.wav", "学校"), ("c", "ja.wav", "学校")]


@pytest.fixture
def manifest(takes):
    write_table(takes / "m.csv", ["id", "audio", "text"], ROWS)
    return takes / "m.csv"


@pytest.mark.parametrize("name", ["r.csv", "r.xlsx"])
def test_a_bad_row_becomes_an_error_and_the_rest_go_on(tutor, manifest, tmp_path, name):
    outcome = tutor("batch", manifest, "--out", name)
    assert (outcome.status, outcome.out) == (0, "")
    assert "Row 3: Cannot read" in outcome.err and "2 scored, 1 error" in outcome.err
    rows = read_table(tmp_path / name, [Column("id"), Column("status")])
    assert [list(row.cells.values()) for row in rows] == [
        ["a", "scored"],
        ["=b", "error"],
        ["c", "scored"],
    ]


def test_worker_processes_give_the_same_results_in_order(tutor, manifest, tmp_path):
    for jobs in (1, 2):
        assert tutor("batch", manifest, "--out", f"{jobs}.jsonl", "--jobs", jobs).status == 0
    alone, shared = ((tmp_path / f"{jobs}.jsonl").read_bytes() for jobs in (1, 2))
    assert shared == alone
    assert [json.loads(line)["id"] for line in shared.splitlines()] == ["a", "=b", "c"]


def test_a_fault_of_ours_costs_one_row(tutor, manifest, monkeypatch):
    read_audio = score_file.read_audio
    monkeypatch.setattr(
        score_file, "read_audio", lambda path: read_audio(path) if path.exists() else 1 / 0
    )
    outcome = tutor("batch", manifest, "--out", "r.jsonl")
    assert "ZeroDivisionError" in outcome.err and "2 scored, 1 error" in outcome.err


def test_a_learner_gets_the_good_rows(tutor, manifest, records):
    assert tutor("batch", manifest, "--out", "r.csv", "--learner", "花子").status == 0
    assert records.database.execute("SELECT count(*) FROM takes")[0][0] == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--out", "r.txt"], ".jsonl, .csv or .xlsx"),
        (["--out", "absent/r.csv"], "Cannot write"),
        (["--out", "r.csv", "--jobs", "0"], "--jobs"),
        (["--out", "r.csv", "--engine", "neural"], "models install"),
        (["--out", "r.csv", "--learner", " "], "needs a name"),
    ],
)
def test_a_refusal_leaves_earlier_results(tutor, manifest, tmp_path, options, cause):
    (tmp_path / "r.csv").write_text("earlier")
    assert tutor("batch", manifest, *options).is_refusal(cause)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_the_manifest_is_never_replaced(tutor, manifest):
    before = manifest.read_bytes()
    assert tutor("batch", manifest, "--out", manifest).is_refusal("replace the manifest")
    assert manifest.read_bytes() == before


def test_a_manifest_with_no_rows_is_refused(tutor, tmp_path):
    (tmp_path / "m.csv").write_text("audio,text\n")
    assert tutor("batch", "m.csv", "--out", "r.csv").is_refusal("no recordings")


@pytest.mark.parametrize("stage", ["read_audio", "score"])
def test_an_interrupted_batch_goes_on_and_stores_each_take_once(
    tutor, takes, tmp_path, monkeypatch, records, stage
):
    write_table(tmp_path / "m.csv", ["audio", "text"], [(str(takes / "ja.wav"), "学校")] * 3)
    command = ("batch", "m.csv", "--out", "r.jsonl", "--learner", "花子")
    real, calls = getattr(score_file, stage), []

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(score_file, stage, interrupted)
    assert tutor(*command).status == 130
    with (tmp_path / "r.jsonl.unfinished").open("ab") as journal:
        journal.write(b'0123{"id": "cut sh')
    assert tutor(*command).status == 0
    assert len(calls) == 4
    assert len(set((tmp_path / "r.jsonl").read_text().splitlines())) == 1
    assert [row[0] for row in records.database.execute("SELECT status FROM takes")] == [
        "scored"
    ] * 3
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.csv", "r.jsonl"]


def test_results_from_other_options_are_not_reused(tutor, manifest, tmp_path, monkeypatch):
    real = score_file.read_audio

    def interrupted(path):
        if not path.exists():
            raise KeyboardInterrupt
        return real(path)

    monkeypatch.setattr(score_file, "read_audio", interrupted)
    assert tutor("batch", manifest, "--out", "r.csv").status == 130
    read = []
    monkeypatch.setattr(score_file, "read_audio", lambda path: read.append(path) or real(path))
    assert tutor("batch", manifest, "--out", "r.csv", "--strictness", "strict").status == 0
    assert len(read) == len(ROWS)


def test_where_every_row_fails_earlier_results_stay(tutor, tmp_path):
    (tmp_path / "m.csv").write_text("audio,text\na.wav,one\nb.wav,two\n")
    (tmp_path / "r.csv").write_text("earlier")
    assert tutor("batch", "m.csv", "--out", "r.csv").is_refusal("No row could be scored. Row 2")
    assert (tmp_path / "r.csv").read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == 2


@linux_only
@pytest.mark.parametrize(("room", "options"), [(500, []), (20_000, ["--learner", "花子"])])
def test_where_the_disk_fills_earlier_results_stay(tutor, manifest, tmp_path, room, options):
    assert tutor("batch", manifest, "--out", "r.jsonl", *options).status == 0
    earlier = (tmp_path / "r.jsonl").read_bytes()
    with room_for(room):
        outcome = tutor("batch", manifest, "--out", "r.jsonl", *options)
    assert outcome.status != 0
    assert (tmp_path / "r.jsonl").read_bytes() == earlier
