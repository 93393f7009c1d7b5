import csv
import shutil
import subprocess
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from tests.speech import read_out
from tutor.audio.files import write_wav
from tutor.cli import main
from tutor.records import has_records

WORDS = "学校", "さくら", "ともだち"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def collect(qapp, tmp_path):
    (tmp_path / "Week 1.txt").write_text("\n".join(WORDS), encoding="utf-8")

    def collect(source, *options):
        paths = tmp_path / source, "--lesson", tmp_path / "Week 1.txt", "--out", tmp_path / "out"
        return main(["collect", *map(str, (*paths, *options))])

    return collect


def test_moodles_zip_comes_back_as_marks_and_feedback(collect, tmp_path):
    write_wav(tmp_path / "a.wav", read_out("スミスです", "1", WORDS[0], "3", WORDS[2]))
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.write(tmp_path / "a.wav", "佐藤 花_7_assignsubmission_file/New Recording 3.wav")
        archive.writestr("=Bo_8_assignsubmission_file/Voice 001.m4a", "no sound")
    (tmp_path / "grades.csv").write_text(
        "Identifier,Full name,Email address,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 7,x,hana@example.org,,10.00,-\nParticipant 8,y,,,10.00,-\n"
    )
    assert collect("class.zip", "--worksheet", tmp_path / "grades.csv") == 0
    out = tmp_path / "out"
    assert [(row["learner"], row["item"], row["status"]) for row in table(out / "items.csv")] == [
        *(("'=Bo", word, "error") for word in WORDS),
        *zip(["佐藤 花"] * 3, WORDS, ("scored", "not_found", "scored"), strict=True),
    ]
    _, bo, hana = load_workbook(out / "gradebook.xlsx")["Marks"].values
    assert bo[3] is None and hana[2] == "hana@example.org" and hana[3] > 0
    assert [row["Grade"] for row in table(out / "moodle-grades.csv")] == [f"{hana[3] / 10:.2f}", ""]
    name = "佐藤 花_7_assignsubmission_file_/Feedback - Week 1.pdf"
    assert name in ZipFile(out / "moodle-feedback.zip").namelist()
    assert (out / table(out / "needs-attention.csv")[1]["audio"]).is_file() and not has_records()
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", out / "feedback/佐藤 花.pdf", "-"]).decode()
        assert all(each in text for each in (f"{hana[3]} / 100", "Not marked", "suggestion"))


def test_a_class_with_nothing_readable_is_no_result(collect, tmp_path, capsys):
    (tmp_path / "Ann.m4a").write_text("no sound")
    assert collect("") == 2 and "Ann.m4a is not an audio file" in capsys.readouterr().err
    assert not (tmp_path / "out" / "items.csv").exists()


def test_a_missing_folder_is_one_line_and_writes_nothing(collect, tmp_path, capsys):
    assert collect("nowhere") == 2
    assert capsys.readouterr().err.count("\n") == 1 and not (tmp_path / "out").exists()
