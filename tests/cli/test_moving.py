import io

import pytest

from tests.computers import computer, everything, record
from tutor.workflows.people import access


def test_a_learner_moves_to_another_computer(tutor, records, learner, tmp_path):
    take = record(records, learner)
    assert tutor("export", "--learner", "learner", "--out", "moved.zip").status == 0
    assert tutor("export", "--learner", "Nobody", "--out", "x").is_refusal("Nobody")
    (tmp_path / "cut.tutor").write_bytes((tmp_path / "moved.zip").read_bytes()[:-40])
    with computer(tmp_path / "other") as other:
        assert tutor("import", "cut.tutor").is_refusal("cut.tutor")
        assert tutor("import", "absent.tutor").is_refusal("absent.tutor")
        assert tutor("import", "moved.zip").status == 0
        assert other.takes.find(take.uuid) == take


@pytest.mark.parametrize(
    ("command", "pin_will_do"),
    [
        ("export --learner Learner --out out.tutor", True),
        ("report --learner Learner --out out.csv", True),
        ("score ja.wav --text 学校 --learner Learner --engine classic", True),
        ("import own.tutor", False),
        ("backup --out out.zip", False),
        ("restore own.zip --replace", False),
    ],
)
def test_commands_ask_as_the_window_does(
    tutor, records, learner, takes, monkeypatch, command, pin_will_do
):
    record(records, learner)
    tutor("export", "--learner", "Learner", "--out", "own.tutor")
    tutor("backup", "--out", "own.zip")
    monkeypatch.setattr(access, "_COST", (16, 8, 1))
    access.set_password(records, "chalk and talk")
    access.set_pin(records, learner, "1234")

    def typing(secret):
        monkeypatch.setattr("sys.stdin", io.StringIO(secret))
        return tutor(*(takes / word if word == "ja.wav" else word for word in command.split()))

    assert typing("").is_refusal("password") and typing("4321\n").is_refusal("password")
    assert (typing("1234\n").status == 0) == pin_will_do
    assert typing("chalk and talk\n").status == 0


def test_a_backup_replaces_a_damaged_database_but_only_when_told_to(
    tutor, records, learner, tmp_path
):
    record(records, learner)
    tutor("backup", "--out", "all.zip")
    assert tutor("restore", "all.zip").is_refusal("--replace")
    with computer(tmp_path / "other") as other:
        other.close()
        other.database.path.write_text("damaged" * 99)
        assert tutor("restore", "all.zip", "--replace").status == 0
    with computer(tmp_path / "other") as other:
        assert everything(other) == everything(records)
