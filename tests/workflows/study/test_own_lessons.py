import sqlite3
from contextlib import closing
from dataclasses import replace
from zipfile import ZipFile

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from tests.faults.fuzzing import at_worst_one_line, edited, edits, examples, made_of
from tests.faults.test_fuzzed_files import repacked
from tests.workflows.files.samples import FIRST, SECOND, write_sample
from tutor.core.errors import InputError
from tutor.workflows.files import anki
from tutor.workflows.files.tables import write_workbook
from tutor.workflows.study.lessons import kept_lessons
from tutor.workflows.study.own_lessons import (
    MAX_LIST_ITEMS,
    DraftRow,
    LessonDraft,
    draft_from_file,
    draft_from_text,
    draft_of,
    in_language,
    keep_draft,
)

WORDS = [("食べる", "たべる", "to eat"), ("学校", "がっこう", "school")]
NOTES = [
    ["<b>食べる</b>[sound:a.mp3]", "たべる", "to&nbsp;eat<br>"],
    ["学校", "がっこう", "<div>school</div>"],
]


def rows(draft):
    return [(row.text, row.reading, row.meaning) for row in draft.rows]


def write_deck(path, member="collection.anki21b"):
    with closing(sqlite3.connect(path.with_suffix(".db"))) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid INTEGER, flds TEXT)")
        database.executemany(
            "INSERT INTO notes VALUES (NULL, 1, ?)", [["\x1f".join(n)] for n in NOTES]
        )
        database.commit()
    data = path.with_suffix(".db").read_bytes()
    with ZipFile(path, "w") as deck:
        deck.writestr(member, zstandard.compress(data) if member.endswith("b") else data)
    return path


@pytest.mark.parametrize(
    "text",
    [
        "食べる\tたべる\tto eat\n学校\tがっこう\tschool",
        "1\tたべる\t食べる\tto eat\r\n2\tがっこう\t学校\tschool\r\n",
        "to eat\t食べる\tたべる\nschool\t学校\tがっこう",
        "第3課\n意味\t単語\t読み\nto eat\t食べる\tたべる\n\nschool\t学校\tがっこう",
        "English\tKana\tKanji\nto eat\tたべる\t食べる\nschool\tがっこう\t学校",
        "1. 食べる - たべる - to eat\n2. 学校 - がっこう - school",
        "My words\n第3課\n食べる\tたべる\tto eat\n学校\tがっこう\tschool",
        "| Word | Reading | Meaning |\n|---|---|---|\n"
        "| 食べる | たべる | to eat |\n| 学校 | がっこう | school |",
        "食べる, たべる, to eat\n学校, がっこう, school",
        "食べる　たべる　to eat\n学校 がっこう school",
        "食べる：たべる：to eat\n学校: がっこう: school",
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:6\n"
        + "\n".join("\t".join([f"a{at}#x", "N5", *note, "verb"]) for at, note in enumerate(NOTES)),
    ],
)
def test_a_list_reads_the_same_however_it_is_laid_out(text):
    draft = draft_from_text(text, "ja")
    assert (draft.language, rows(draft)) == ("ja", WORDS)


@pytest.mark.parametrize("mark", [": ", " - "])
def test_words_with_definitions_in_their_own_language(mark):
    draft = draft_from_text(f"Pear{mark}a sweet fruit\nIce cream{mark}frozen food", "en")
    assert rows(draft) == [("Pear", "", "a sweet fruit"), ("Ice cream", "", "frozen food")]


def test_the_side_to_say_is_the_learners_language_and_can_be_turned():
    draft = draft_from_text("word\t単語\napple\tりんご", "en")
    assert rows(draft) == [("word", "", "単語"), ("apple", "", "りんご")]
    assert rows(in_language(draft, "ja")) == [("単語", "", "word"), ("りんご", "", "apple")]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Yes, I do. No, I don't.\nWell, maybe.", ["Yes, I do.", "No, I don't.", "Well, maybe."]),
        ("A: こんにちは。\nB: どうも。（笑）", ["こんにちは。", "どうも。"]),
        ("1. right\n2. light\n- night", ["right", "light", "night"]),
        ("right\nlight\nice cream", ["right", "light", "ice cream"]),
        ("\tIt rains.\n\tI stay in.", ["It rains.", "I stay in."]),
        ("I like 寿司 very much.", ["I like 寿司 very much."]),
    ],
)
def test_running_text_is_no_list(text, items):
    assert [row.text for row in draft_from_text(text, "en").rows] == items


@pytest.mark.parametrize("member", ["collection.anki2", "collection.anki21", "collection.anki21b"])
def test_an_anki_deck(tmp_path, member):
    draft = draft_from_file(write_deck(tmp_path / "N5.apkg", member), "ja")
    assert (draft.title, rows(draft)) == ("N5", WORDS)


def test_a_spreadsheet_or_a_document(tmp_path):
    write_workbook(tmp_path / "a.xlsx", {"Cover": [["My words"]], "1": WORDS[:1], "2": WORDS[1:]})
    (tmp_path / "a.csv").write_bytes("\r\n".join(map(";".join, WORDS)).encode("cp932"))
    for name in ("a.xlsx", "a.csv"):
        assert rows(draft_from_file(tmp_path / name, "ja")) == WORDS
    draft = draft_from_file(write_sample(tmp_path, "a.docx"), "en")
    assert [row.text for row in draft.rows] == [FIRST, SECOND]


def test_readings_are_used_and_survive_editing(records, learner):
    draft = LessonDraft(
        "", "ja", (DraftRow("今日", "こんにち", meaning="nowadays"), DraftRow("箸", "はし", "1"))
    )
    (lesson,) = keep_draft(records, learner, draft)
    assert [item.prompt().words[0].reading for item in lesson.items] == ["コンニチ", "ハシ"]
    again = replace(draft_of(records, lesson), title="Mine")
    assert keep_draft(records, learner, again) == [replace(lesson, title="Mine")]
    assert len(kept_lessons(records, learner)) == 1


def test_a_dictionarys_transcription_rules_out_no_other_accent(records, learner):
    draft = draft_from_text("car\t/kɑr/\t車\nread\t/rɛd/\t読んだ", "en")
    car, read = keep_draft(records, learner, draft)[0].items
    assert car.prompt() == replace(car, reading="").prompt()
    assert read.prompt().words[0].reading == "R EH1 D"


def test_faulty_rows_are_marked_and_nothing_is_kept(records, learner):
    checked = keep_draft(records, learner, draft_from_text("Good day. Привет, мир. Bye now.", "en"))
    assert [bool(row.problem) for row in checked.rows] == [False, True, False]
    assert not kept_lessons(records, learner)


def test_a_long_deck_is_cut_into_parts(records, learner):
    keep_draft(records, learner, LessonDraft("Deck", "en", (DraftRow("right"),) * 501))
    kept = kept_lessons(records, learner)
    assert [(each.title, len(each.items)) for each in kept[::5]] == [
        ("Deck (1)", 100),
        ("Deck (6)", 1),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no sentences"),
        ("word " * 20_000, "too long"),
        ("a\tb\n" * (MAX_LIST_ITEMS + 1), "limit"),
    ],
    ids=["empty", "text", "list"],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        draft_from_text(text, "en")


def test_a_deck_that_swells_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(anki, "MAX_COLLECTION_BYTES", 1000)
    with pytest.raises(InputError, match="over the limit"):
        draft_from_file(write_deck(tmp_path / "a.apkg"), "ja")


PIECES = [
    *'\t\t\n\n,":;=<>[]',
    "#separator:",
    "#tags column:",
    "1",
    "word",
    "意味",
    "学校",
    "がっこう",
    "{{c1::",
]


@examples(60)
@given(made_of(PIECES, 25), st.sampled_from(["a.txt", "a.csv"]), st.sampled_from(["en", "ja"]))
def test_any_list_is_kept_marked_or_refused(records, learner, tmp_path, text, name, language):
    (tmp_path / name).write_bytes(text.encode(errors="replace"))
    with at_worst_one_line():
        outcome = keep_draft(records, learner, draft_from_file(tmp_path / name, language))
        if isinstance(outcome, LessonDraft):
            assert any(row.problem for row in outcome.rows)
        else:
            assert all(item.prompt().words for item in outcome[0].items)


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return write_deck(tmp_path_factory.mktemp("deck") / "a.apkg", "collection.anki21")


@examples(30)
@given(st.booleans(), edits())
def test_a_spoilt_deck_is_read_or_refused(deck, tmp_path, inside, changes):
    spoilt = repacked(deck, 0, changes) if inside else edited(deck.read_bytes(), changes)
    (tmp_path / "a.apkg").write_bytes(spoilt)
    with at_worst_one_line():
        assert draft_from_file(tmp_path / "a.apkg", "ja").rows
