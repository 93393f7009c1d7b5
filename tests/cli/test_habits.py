import json

from tests.reports.builders import add_take
from tutor.cli import main


def test_habits_are_printed_for_each_language(records, learner, capsys):
    command = ["habits", "--learner", learner.name]
    assert main([*command, "--json"]) == 0 and json.loads(capsys.readouterr().out) == []
    for text in ("zoo", "zip", "zone", "zebra", "つくえ", "なつ", "くつ", "ひとつ", "つき"):
        add_take(records, learner, text, faults={"Z": "S", "ツ": "ス"})
    assert main([*command, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    found = [(row["expected"], row["heard"], row["count"], row["of"]) for row in rows]
    assert found == [("ツ", "ス", 5, 5), ("Z", "S", 4, 4)]
    assert main([*command, "--language", "English"]) == 0
    assert capsys.readouterr().out.startswith("1. /z/ sounds like /s/, 4 times in 4.\n")


def test_an_unknown_learner_or_language_is_refused(learner, capsys):
    assert main(["habits", "--learner", "Nobody"]) == 2
    assert main(["habits", "--learner", learner.name, "--language", "xx"]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 2
