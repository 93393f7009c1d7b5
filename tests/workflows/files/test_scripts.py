from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from tests.faults.fuzzing import at_worst_one_line, edited, edits, examples, made_of
from tests.faults.test_fuzzed_files import XML, repacked
from tests.workflows.files.samples import (
    FIRST,
    NAMES,
    SECOND,
    write_pdf,
    write_sample,
    write_slides,
)
from tutor.core.errors import InputError
from tutor.engine.talk import script
from tutor.workflows.files.documents import MAX_DOCUMENT_BYTES, MAX_PDF_PAGES
from tutor.workflows.files.scripts import read_script, spoken_part


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    return {name: write_sample(folder, name) for name in NAMES}


def to_say(text):
    lines = script.read_script(text).lines
    return [[word.text for word in line.words] for line in lines if not line.heading]


@pytest.mark.parametrize("name", NAMES)
def test_every_kind_of_file_gives_the_plain_words(samples, name):
    assert to_say(read_script(samples[name])) == to_say(f"{FIRST} {SECOND}")


def test_headings_and_slides_can_be_found_again(samples):
    def headings(name):
        return [line for line in read_script(samples[name]).split("\n") if line.startswith("# ")]

    assert headings("a.docx") == headings("a.md") == headings("a.html") == ["# Rivers"]
    assert headings("a.pptx") == ["# [Slide 1: Rivers]", "# [Slide 3: Lakes]"]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Anna: Hi.\nDr. Lee (smiling): Hello.\nMary Ann: Bye.", "Hi.\nHello.\nBye."),
        ("MR. O'NEIL:\nSit down.", "Sit down."),
        ("**Anna:** Hi.", "Hi."),
        ("(Slide 2: Rivers)\nThey rise. [Slide 3] Look.", "# [Slide 2: Rivers]\nThey rise. Look."),
        ("[Music] ANNA: Hi. BOB: Hello. Speaker 3: Bye.\n[Anna]: Bye.", "Hi. Hello. Bye.\nBye."),
        ("It was (laughs) long (long pause), I know. (walks to the door)", "It was long, I know."),
        ("(Nervously) I *sighs* agree. [Applause]", "I agree."),
        ("0:00\nHello there\n0:04\nand welcome", "Hello there\n\nand welcome"),
        ("00:01 Anna: Hello.\n00:04 Bo: Welcome.", "Hello.\nWelcome."),
        ("Anna Smith 0:03\nHello.", "Hello."),
        ("00:00:05 Bo: Hello <laughs> there {applause}.", "Hello there."),
        ("ANNA\nHello.\nBO\n(quietly)\nHi.\nANNA\nSit.", "Hello.\n\nHi.\nSit."),
        ("Anna - Hello.\nBo - Hi.\nAnna - Sit.", "Hello.\nHi.\nSit."),
        ("--- Slide 1 ---\nHi.\nSlide 2: Cats", "# [Slide 1]\nHi.\n# [Slide 2: Cats]"),
        ("スライド2\n【佐藤】こんにちは。", "# [スライド2]\nこんにちは。"),
        ("1\n00:00:01,000 --> 00:00:02,000\nHello.", "Hello."),
        (
            "田中：おはよう。（笑）\nリーさん: どうも（拍手）ありがとう。",
            "おはよう。\nどうもありがとう。",
        ),
        (
            "（店員）いらっしゃいませ。\n山田「これをください」",
            "いらっしゃいませ。\n「これをください」",
        ),
    ],
)
def test_names_times_and_directions_are_not_speech(written, said):
    assert spoken_part(written) == said


@pytest.mark.parametrize(
    "text",
    [
        "Remember: we leave early.\nStep 1: wash it.\nStep 2: dry it.",
        "Climate Change: a threat to us all.",
        "My point is this: we must act.",
        "Slide 2 shows the result.\nTokyo - a big city.\nKyoto - an old one.",
        "YES\nNO\nYES\nNO",
        "10:30 is too late.\nWe meet at 9:15",
        "The World Health Organization (WHO) lists fruit (apples and pears) as *very* good.",
        "We left. (I still do not know why we ever went there at all.)",
        "切符（きっぷ）を買って歩[ある]く。\n時間（じかん）は10:30です。",
    ],
)
def test_speech_that_looks_like_them_stays(text):
    assert spoken_part(text) == text


def test_word_with_tracked_changes_and_furigana(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("今日は")._p
    for part in (
        "<w:del {}><w:r><w:delText>雨</w:delText></w:r></w:del>",
        "<w:r {}><w:ruby><w:rt><w:r><w:t>は</w:t></w:r></w:rt>"
        "<w:rubyBase><w:r><w:t>晴</w:t></w:r></w:rubyBase></w:ruby></w:r>",
        "<w:ins {}><w:r><w:t>れです。</w:t></w:r></w:ins>",
    ):
        paragraph.append(parse_xml(part.format(nsdecls("w"))))
    document.save(tmp_path / "a.docx")
    assert read_script(tmp_path / "a.docx") == "今日は晴れです。"


def test_a_pdf_breaks_words_at_the_ends_of_lines(tmp_path):
    write_pdf(tmp_path / "a.pdf", [["Her pronun-", "ciation is world-", "famous."]])
    assert read_script(tmp_path / "a.pdf") == "Her pronunciation is world-famous."


def test_rolling_captions_are_read_once(tmp_path):
    shown = ["good morning", "good morning\nand welcome", "and welcome", "and welcome\nto you"]
    cues = (f"00:0{at}.000 --> 00:0{at + 1}.000\n{text}\n\n" for at, text in enumerate(shown))
    (tmp_path / "a.vtt").write_text("WEBVTT\n\n" + "".join(cues))
    assert read_script(tmp_path / "a.vtt") == "good morning\n\nand welcome\n\nto you"


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)


def swollen(path):
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as package:
        package.writestr("word/document.xml", bytes(31_000_000))


@pytest.mark.parametrize(
    ("name", "write", "cause"),
    [
        *((name, lambda path: sparse(path, MAX_DOCUMENT_BYTES + 1), "limit of") for name in NAMES),
        ("a.html", lambda path: sparse(path, 5_000_001), "limit of 5 MB"),
        ("a.docx", swollen, "too much text"),
        ("a.pdf", lambda path: write_pdf(path, [[]] * (MAX_PDF_PAGES + 1)), "200 pages"),
        ("a.pdf", lambda path: write_pdf(path, [[]]), "only pictures"),
        ("a.pptx", lambda path: write_slides(path, {"Title": ""}), "no notes"),
        ("a.docx", lambda path: path.write_text("Hello"), "not what its ending says"),
        ("a.doc", lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0\0\0"), "Save it as"),
        ("a.txt", lambda path: path.write_text("word " * 13_000), "60,000 characters"),
        ("a.vtt", lambda path: path.write_text("-->\n" * 10_001), "10,000 subtitles"),
        ("a.srt", lambda path: path.write_text("Hello"), "no subtitles"),
        ("a.md", lambda path: None, "Cannot read"),
    ],
)
def test_a_refusal_names_the_cause(tmp_path, name, write, cause):
    write(tmp_path / name)
    with pytest.raises(InputError, match=cause):
        read_script(tmp_path / name)


@pytest.mark.parametrize("name", NAMES)
@examples(12)
@given(changes=edits())
def test_spoilt_bytes_are_read_or_refused_in_one_line(samples, tmp_path, name, changes):
    (tmp_path / name).write_bytes(edited(samples[name].read_bytes(), changes))
    with at_worst_one_line():
        assert read_script(tmp_path / name).encode()


@examples(16)
@given(st.sampled_from(["a.docx", "a.pptx"]), st.integers(0, 60), edits(st.sampled_from(XML)))
def test_a_spoilt_part_is_read_or_refused_in_one_line(samples, tmp_path, name, place, changes):
    (tmp_path / name).write_bytes(repacked(samples[name], place, changes))
    with at_worst_one_line():
        assert read_script(tmp_path / name)


@examples(100)
@given(made_of([*"()[]（）*:\n #>「」", "ANNA", "laughs", "0:05", " --> ", "田中", "Hello."], 20))
def test_nothing_is_ever_added_to_a_script(text):
    left = iter(text)
    assert all(each in left for each in "".join(spoken_part(text).split()))
