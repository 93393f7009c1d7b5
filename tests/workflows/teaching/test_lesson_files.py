import pytest

from tutor.workflows.files.tables import write_workbook
from tutor.workflows.teaching.authoring import LessonLine, item_of, language_of
from tutor.workflows.teaching.lesson_files import lesson_lines

WORDS = ["right", "light", "sheep"]


@pytest.fixture
def read(tmp_path):
    def read(text, name="a.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return lesson_lines(tmp_path / name)

    return read


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "right\nlight\nsheep",
        "1 right\n2 light\n3 sheep",
        "(1) right\n(2) light\n(3) sheep",
        "1.right\n2.light\n3.sheep",
        "a) right\nb) light\nc) sheep",
        "①right\n②light\n③sheep",
        "Homework\nRead these aloud.\n\n1. right\n2. light\n3. sheep",
        "第3課\nright\nlight\nsheep",
        "Week 3: r and l\nright\nlight\nsheep",
        "right - 右\nlight - 光\nsheep - 羊",
        "right 右\nlight 光\nsheep 羊",
        "right\t右\nlight\t光\nsheep\t羊",
    ],
)
def test_numbers_titles_and_meanings_are_not_to_be_said(read, text, name):
    lines = read(text, name)
    assert (language_of(lines), [line.text for line in lines]) == ("en", WORDS)


@pytest.mark.parametrize(
    "text",
    [
        "Item,English\n1,right\n2,light\n3,sheep",
        "item\nright\nlight\nsheep",
        "Animals\n\nNo.,Word\n1,right\n2,light\n3,sheep\n4,\n5,",
        "No,Word,No,Word\n1,right,3,sheep\n2,light,,",
        "word, meaning\nright, correct\nlight, not heavy\nsheep, an animal",
    ],
)
def test_a_table_with_headings(read, text):
    assert [line.text for line in read(text, "a.csv")] == WORDS


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "texts",
    [
        ["apple", "word", "pear"],
        ["Hello, how are you?", "Thank you, Tom."],
        ["1 hour", "2 hours", "3 hours"],
        ["Unit 1", "Unit 2"],
        ["1.5 litres", "2.5 litres"],
        ["今日は あつい", "明日は さむい"],
        ["{今日:きょう:1}は晴れ", "{明日:あす}は雨"],
    ],
)
def test_what_only_looks_like_a_heading_a_number_or_a_column_stays(read, texts, name):
    assert [line.text for line in read("\n".join(texts), name)] == texts


def test_a_column_that_is_headed_text_loses_no_row(tmp_path):
    write_workbook(tmp_path / "a.xlsx", {"A": [["text"], ["Chapter 4"], ["right"]]})
    assert [line.text for line in lesson_lines(tmp_path / "a.xlsx")] == ["Chapter 4", "right"]


def test_plain_text_gives_an_item_for_each_line_or_sentence(read):
    lines = read("- light\n\nHello. I {read:R EH1 D} it.\nANNA: Hi! Bye.")
    assert [n.text for n in lines] == ["light", "Hello. I {read:R EH1 D} it.", "Hi!", "Bye."]


@pytest.mark.parametrize("mark", [",", "　", " - ", "\t", "："])
def test_a_word_with_its_kana(read, mark):
    lines = read(f"学校{mark}がっこう\n食べる{mark}たべる")
    assert lines == [LessonLine("学校", "がっこう"), LessonLine("食べる", "たべる")]


def test_a_list_in_romaji_is_japanese(read):
    assert language_of(read("gakkou\nkippu\nsensei")) == "ja"


def test_an_accent_as_dictionaries_print_it(read):
    (line,) = read("単語,読み,アクセント,意味\n橋,はし,②⓪,bridge\n", "a.csv")
    assert (line.meaning, item_of(line, "ja").prompt().words[0].accents) == ("bridge", (2, 0))


@pytest.mark.parametrize(
    "line", [LessonLine("read", "/rɛd/"), LessonLine("read", "red"), LessonLine("{read:red} it")]
)
def test_an_english_reading_needs_no_arpabet(line):
    word = item_of(line, "en").prompt().words[0]
    assert word.reading == "R EH1 D" and not word.reading_in_doubt


@pytest.mark.parametrize(("word", "given"), [("dance", "/dɑːns/"), ("car", "/kɑː/")])
def test_a_dictionarys_transcription_rules_out_no_other_accent(word, given):
    assert item_of(LessonLine(word, given), "en") == item_of(LessonLine(word), "en")


def test_another_stress_is_another_reading():
    assert item_of(LessonLine("hotel", "HOH-tel"), "en").corrections
