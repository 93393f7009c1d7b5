"""One short talk, in each kind of file that a script may come in."""

import docx
import pptx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

FIRST, SECOND = "Good morning, and welcome to our café.", "Today I'll talk about rivers & lakes."
TEXTS = {
    "a.txt": f"# Rivers\n\nANNA: {FIRST} (coughs)\n\n[00:12] Speaker 2: {SECOND}\n",
    "a.md": "---\ntitle: x\n---\nRivers\n======\n\nGood **morning**, and welcome to our "
    f"[café](cafe.html).\n\n![A map](map.png)\n<!-- later -->\n```\nx = 1\n```\n\n{SECOND}",
    "a.html": "<html><head><title>x</title><style>p {}</style></head><body><nav>Home</nav>"
    "<h1>Rivers</h1><p>Good <b>morn</b>ing, and\n welcome to our caf&eacute;.<script>x()</script>"
    "<p>Today I&#39;ll talk about rivers &amp; lakes.</body></html>",
    "a.rtf": "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}Good morning, and welcome to our caf\\'e9.\\par "
    f"{SECOND}}}",
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n♪ [music] ♪\n\n"
    "2\n00:00:02,000 --> 00:00:03,000\nANNA: <i>Good morning,</i>\nand welcome\n\n"
    "3\n00:00:03,000 --> 00:00:04,000\n{\\an8}to our café. (audience laughs)\n\n"
    f"4\n00:00:05,000 --> 00:00:07,000\n- {SECOND}\n",
    "a.vtt": "WEBVTT - A talk\n\nSTYLE\n::cue { color: red }\n\nintro\n"
    f"00:02.000 --> 00:04.000 align:start\n<v Anna>{FIRST}</v>\n\nNOTE check\nthis\n\nsecond-cue\n"
    "00:05.000 --> 00:07.000\nToday <00:00:05.500><c>I'll</c> talk about rivers &amp; lakes.\n",
    "a.ass": "[Script Info]\nScriptType: v4.00+\n\n[Events]\n"
    f"Dialogue: 0,0:00:02.00,0:00:04.00,Default,Anna,0,0,0,,{{\\i1}}{FIRST}\n"
    "Comment: 0,0:00:04.00,0:00:05.00,Default,,0,0,0,,Check this\n"
    "Dialogue: 0,0:00:05.00,0:00:07.00,Default,,0,0,0,,Today I'll talk\\Nabout rivers & lakes.\n",
}
NAMES = (*TEXTS, "a.docx", "a.pptx", "a.pdf")


def write_sample(folder, name):
    path = folder / name
    if name in TEXTS:
        path.write_text(TEXTS[name], encoding="utf-8")
    elif name == "a.docx":
        document = docx.Document()
        document.add_heading("Rivers")
        document.add_paragraph(f"Anna: {FIRST}")
        document.add_table(1, 1).cell(0, 0).text = SECOND
        document.save(path)
    elif name == "a.pptx":
        write_slides(path, {"Rivers": FIRST, "No notes": "", "Lakes": SECOND})
    else:
        write_pdf(path, [["Talk, page 1", FIRST, "1"], ["Talk, page 2", SECOND, "2"]])
    return path


def write_slides(path, notes):
    deck = pptx.Presentation()
    for title, said in notes.items():
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, "Shown, not said"
        if said:
            slide.notes_slide.notes_text_frame.text = said
    deck.save(path)


def write_pdf(path, pages):
    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    font = {"Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
    font = named(**{key: NameObject(value) for key, value in font.items()})
    writer = PdfWriter()
    for lines in pages:
        page, content = writer.add_blank_page(600, 800), DecodedStreamObject()
        shown = "".join(f"<{line.encode('cp1252').hex()}> Tj T* " for line in lines)
        content.set_data(f"BT /F 12 Tf 16 TL 50 750 Td {shown}ET".encode())
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(content)
    writer.write(path)
