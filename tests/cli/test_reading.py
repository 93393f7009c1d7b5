import io
import json

from tutor.cli import main


def test_a_reading_lists_all_that_passes(capsys):
    assert main(["reading", "I read books", "--json"]) == 0
    reading = json.loads(capsys.readouterr().out)
    word = reading["words"][1]
    assert (reading["language"], word["text"], word["span"]) == ("en", "read", [2, 6])
    assert sorted(word["readings"]) == ["R EH1 D", "R IY1 D"]
    assert (word["accent"], word["guessed"], word["reading_in_doubt"]) == (None, False, True)


def test_each_line_of_the_input_gets_a_line(capsys, monkeypatch):
    lines = "\ufeff橋\r\n\r\nПривет\n".encode() + b"\xff\nZorblax"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["reading", "-", "--json"]) == 0
    readings = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ["error" in each for each in readings] == [False, True, True, True, False]
    assert readings[0]["words"][0]["readings"] == ["ハシ"]
    assert readings[0]["words"][0]["accent"] == 2
    assert readings[4]["words"][0]["guessed"]


def test_a_row_from_a_list_is_its_text_alone(capsys):
    assert main(["reading", "食べる\tたべる\tto eat", "--json"]) == 0
    (word,) = json.loads(capsys.readouterr().out)["words"]
    assert (word["span"], word["readings"]) == ([0, 3], ["タベル"])


def test_the_readable_form_is_respelt(capsys):
    assert main(["reading", "happy Zorblax"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "HAP-ee" in lines[1]
    assert lines[2].endswith("(guessed)")


def test_a_text_that_cannot_be_read_is_one_line(capsys):
    assert main(["reading", "?!"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
