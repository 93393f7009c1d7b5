import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reports.builders import add_take
from tutor.workflows.people import access


@pytest.fixture(autouse=True)
def group(records, learner):
    add_take(records, learner, "right")
    records.classes.enrol(records.classes.add("2B"), learner)


def test_a_pdf_needs_no_display(tmp_path):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in screens}
    command = [
        sys.executable,
        "-m",
        "tutor",
        "report",
        "--class",
        "2b",
        "--out",
        tmp_path / "r.pdf",
    ]
    assert subprocess.run(command, env=bare, check=False).returncode == 0
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")


def test_an_empty_period_is_said_to_be_empty(tutor):
    outcome = tutor("report", "--learner", "learner", "--to", "2020/1/31", "--out", "r.csv")
    assert outcome.status == 0 and "no takes" in outcome.err
    assert len(Path("r.csv").read_bytes().splitlines()) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--learner Nobody --out r.csv", "no learner named Nobody"),
        ("--class 9Z --out r.csv", "no class named 9Z"),
        ("--class 2B --out r.docx", ".pdf, .xlsx or .csv"),
        ("--class 2B --out missing/r.csv", "Cannot write"),
        ("--class 2B --out r.csv --from 3/4/2026", "year first"),
        ("--class 2B --out r.csv --from 2026-02-30", "not a date"),
        ("--class 2B --out r.csv --from 0001-01-01", "not between"),
        ("--class 2B --out r.csv --from 2026-05-01 --to 2026-04-01", "before it starts"),
        ("--out r.csv", "--learner"),
    ],
)
def test_unusable_input_is_named(tutor, arguments, cause):
    assert tutor("report", *arguments.split()).is_refusal(cause)
    assert not list(Path().iterdir())


def test_pins_and_the_password_are_respected(tutor, records, learner, monkeypatch):
    def allowed(secret, *subject):
        Path("r.csv").unlink(missing_ok=True)
        monkeypatch.setattr("sys.stdin", io.StringIO(secret))
        status = tutor("report", *subject, "--out", "r.csv").status
        assert status == (0 if Path("r.csv").exists() else 2)
        return status == 0

    access.set_password(records, "staff room")
    access.set_pin(records, learner, "1234")
    assert not allowed("", "--learner", "Learner")
    assert allowed("1234\n", "--learner", "Learner")
    assert not allowed("1234\n", "--learner", "Learner", "--note", "Top of the class")
    assert not allowed("1234\n", "--class", "2B")
    assert allowed("staff room\n", "--class", "2B")
