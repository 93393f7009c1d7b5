"""What scripts and subtitles hold besides speech: speakers' names, times and stage directions."""

import re
from collections import Counter

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
_CUE_TIMES = re.compile(
    rf"^(?:\d+ *\n)? *{_TIME} *(?:-+>|,) *{_TIME}.*$|\AWEBVTT.*"
    # Alone on its line, as YouTube copies it, or after a name, as meetings' transcripts have it.
    rf"|^ *{_TIME} *$|^(?:[A-Z][\w.'’-]* ){{1,3}}(?:\d+ )? {{0,3}}{_TIME} *$"
    rf"|[(\[（]{_TIME}(?: ?[-–] ?{_TIME})?[)\]）]|^ *0\d:\d\d:\d\d +(?=[A-Z])",
    re.MULTILINE,
)
_OPENING_TIME = re.compile(
    rf"^ *{_TIME}(?: ?[-–] ?{_TIME})? +(?![ap]\.?m\b)(?:[-–] )?", re.MULTILINE
)

# A play has the name on a line of its own, and some transcripts a dash after it.
_NAME_WITHOUT_COLON = re.compile(
    r"^ *(?:([A-Z][A-Z .'’-]{1,24}) *\n(?=.*[a-z])"
    r"|([A-Z][\w'’]{0,20}(?: [A-Z\d]\w{0,20})?) [-–—] )",
    re.MULTILINE,
)

_HONORIFIC = r"(?:Mr|Mrs|Ms|Miss|Dr|Prof)\b"
_LABEL = re.compile(
    r"^ *(?:[-–>]+ *)?\**(?P<name>[A-ZÀ-ÞＡ-Ｚ][\w.'’-]{0,20}(?: [A-ZÀ-Þ\d#&][\w.'’-]{0,20}){0,2}"
    r"|[一-鿿々ァ-ー\d ]{1,8}(?:さん|くん|ちゃん|の[人子])?|[ぁ-ん]{2,4}(?:さん)?)"
    r" ?(?:[(（][^()（）\n]{0,30}[)）] ?)?\**(?:：|:(?=[\s*]|$|[^\x00-\x7f]))\** *",
    re.MULTILINE,
)
# A transcript may have several turns in one paragraph.
_NEXT_TURN = re.compile(r"(?<=[.!?)] )([A-Z][\w'’-]{0,20}(?: [A-Z\d][\w'’-]{0,20})?): ")
_ROLE = re.compile(rf"{_HONORIFIC}|(?:Speaker|Person|Student|Presenter|Guest|Man|Woman)\b")
_SIGNPOST = re.compile(
    r"(?:first|second|third|fourth|fifth|last|final)(?:ly)?|one|two|three|next|then|now|so|again"
    r"|note|remember|imagine|think|listen|look|consider|warning|important|also|today|tomorrow"
    r"|(?:step|tip|rule|reason|point|lesson|example|question|answer|problem|solution|result|fact"
    r"|goal|number|part|day|option)(?: \w+)?|conclusion|summary|\d+"
    r"|まず|つまり|たとえば|注意|結論|目的|理由\d?|例\d?|第.|問題\d?|質問\d?",
    re.IGNORECASE,
)
_QUOTED_LINE = re.compile(
    r"^([一-鿿々ァ-ーA-ZＡ-Ｚ]{1,6}(?:さん)?) ?(「[^「」\n]*」) *$", re.MULTILINE
)

# Not furigana, which follow a kanji, nor the text of a link.
_BRACKETED = re.compile(
    r"(?<![一-鿿々])[\[［][^\[\]［］\n]{0,200}[\]］](?!\()[:：]?|[♪♫]+|^ *>>+"
    r"|^ *【[^【】\n]{1,20}】",
    re.MULTILINE,
)
_SLIDE = re.compile(
    r"^ *[\[［(（]((?:slide|スライド) ?\d+[^\[\]［］()（）\n]{0,80})[\]］)）] *$"
    r"|^[-=*【 ]{0,20}((?:slide|スライド) ?\d+"
    r"(?: ?[:：–—-][^.。\[\]\n]{1,80}?)??)[-=*】:： ]{0,20}$",
    re.MULTILINE | re.IGNORECASE,
)
_ASIDE = re.compile(
    r"[(（]([^()（）]{1,120})[)）]|(?<![\w*])\*([^*\n]{1,30})\*(?![\w*])|[<{]([a-z ]{1,30})[>}]"
)
_DIRECTION = re.compile(
    r"(?:\w+ ){0,2}(?:laugh|cough|sigh|chuckl|giggl|gasp|smil|whisper|applau|paus|cheer|inaudible"
    r"|unintelligible|crosstalk|clears|sniff|sneez|shrug|nod|gestur|slide|click|music|beat|breath"
    r"|silence|point(?=\w* (?:to|at))"
    r"|show(?=s? (?:the )?(?:slide|video|picture|photo|chart|graph)))"
    r"(?:s|e|es|ed|ing|ter|se|ning|ding)?(?: \w+){0,3}\.?"
    r"|.{0,6}(?:笑い?|咳|せき払い|咳払い|拍手|ため息|沈黙|一礼|お辞儀|音楽|スライド.{0,8}|ながら)|間",
    re.IGNORECASE,
)
_BETWEEN_SENTENCES = re.compile(r"(?:\A|\n|[.!?…。！？」\"”]) *\Z")
# Some nine words, or 16 kana and kanji. More are a remark that the speaker makes.
_LONGEST_DIRECTION_BYTES = 48


def spoken_part(text: str) -> str:
    """The words to say. A line that starts with `# ` stays, and `[Slide 2]` alone becomes one."""
    text = "\n".join(" ".join(re.split(r"[ \t\xa0]+", line)) for line in text.splitlines())
    text = _with_colons(text)
    parts = re.split(r"(?m)^(# .*\n?)", _SLIDE.sub(r"# [\1\2]", text))
    names = speakers_in(text)
    parts[::2] = (without_directions(without_names(_untimed(part), names)) for part in parts[::2])
    lines = (re.sub(" {2,}", " ", line).strip(" ") for line in "".join(parts).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def speakers_in(text: str) -> frozenset[str]:
    """Of the words before a colon, those that name who speaks, unlike "Step 1" or a title."""
    labels = Counter(found["name"] for found in _LABEL.finditer(_BRACKETED.sub("", _untimed(text))))
    counts = {name: count for name, count in labels.items() if not _SIGNPOST.fullmatch(name)}
    is_dialogue = sum(counts.values()) > 1
    return frozenset(name for name in counts if is_dialogue or " " not in name or _is_speaker(name))


def without_names(text: str, names: frozenset[str]) -> str:
    """Also without square brackets, which hold names as often as sounds."""
    text = _BRACKETED.sub("", text)
    text = _LABEL.sub(lambda found: "" if found["name"] in names else found[0], text)
    text = _NEXT_TURN.sub(lambda found: "" if _is_speaker(found[1], names) else found[0], text)
    return _QUOTED_LINE.sub(r"\2", text)


def without_directions(text: str) -> str:
    spoken, end = "", 0
    for found in _ASIDE.finditer(text):
        spoken += text[end : found.start()]
        end = found.end()
        if not _is_direction(found, spoken[-8:], text[end : end + 4]):
            spoken += found[0]
        elif text[end : end + 1] in ",.!?":
            spoken = spoken.rstrip(" ")
    return spoken + text[end:]


def _with_colons(text: str) -> str:
    """Only where someone speaks twice, since a heading or a list looks the same."""
    turns = Counter(found[1] or found[2] for found in _NAME_WITHOUT_COLON.finditer(text))
    is_dialogue = len(turns) > 1 and max(turns.values()) > 1
    return _NAME_WITHOUT_COLON.sub(r"\1\2: ", text) if is_dialogue else text


def _is_speaker(name: str, known: frozenset[str] = frozenset()) -> bool:
    plainly = name.isupper() or bool(_ROLE.match(name))
    return name in known or (plainly and not _SIGNPOST.fullmatch(name))


def _is_direction(found: re.Match[str], before: str, after: str) -> bool:
    words = (found[1] or found[2] or found[3]).strip()
    if found[2]:  # Stars mostly mark emphasis.
        return bool(_DIRECTION.fullmatch(words)) and words.endswith(("s", "pause"))
    if _DIRECTION.fullmatch(words):
        return True
    is_remark = len(words.encode()) > _LONGEST_DIRECTION_BYTES
    return bool(_BETWEEN_SENTENCES.search(before)) and not is_remark and after[:1] != ","


def _untimed(text: str) -> str:
    text = _CUE_TIMES.sub("", text)
    lines = sum(1 for line in text.split("\n") if line.strip())
    timed = len(_OPENING_TIME.findall(text))
    return _OPENING_TIME.sub("", text) if timed > 1 and 2 * timed >= lines else text
