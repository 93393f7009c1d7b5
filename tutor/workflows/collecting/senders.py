"""Who sent each file, and which item it says that it is, as far as its path tells."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from tutor.lessons import Lesson
from tutor.records import Learner
from tutor.workflows.collecting.delivery import DeliveredFile
from tutor.workflows.people.learners import MAX_NAME_CHARACTERS, comparable, same_name

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
# Drive tells a second file of one name by its number, or by its date.
_COPY_NUMBER = re.compile(r"\s*\((?:\d+|[^()]*20\d\d[^()]*)\)$")
# Moodle's downloader starts a folder's name so, or a file's where folders are turned off.
_MOODLE = re.compile(r"(?P<name>[^/]+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<rest>.*)")
_PARTS = re.compile(r"\s+[-–—]\s+")
_LAST_PART = re.compile(r"(.+?)[\s_-]+([^_-]+)")
# What phones, messengers and students call a recording, in place of their own name.
_NO_NAME = frozenset(
    """new recording recordings record recorder rec voice memo memos audio aud sound sounds clip
    video vid img mov pxl ptt wa whatsapp at am pm note notes message file files untitled my
    homework hw assignment list word words vocab vocabulary pronunciation practice reading take
    part final copy version of week lesson unit item no responses submissions submitted standard a
    新規録音 録音 音声 ボイス ボイスメモ メモ 宿題 課題 発音 提出
    新录音 录音 新錄音 음성 녹음 새로운
    nueva grabación nouvel enregistrement neue aufnahme nova gravação""".split()  # noqa: SIM905
)
# The part of a file's name that says what it is, before or after whose it is.
_TASK = (
    r"(?:new[ _]?recording|recording|voice(?:[ _]?memo)?|audio|homework|hw|assignment|pronunciation"
    r"|part|take|week|lesson|unit|新規録音|録音|音声|宿題|課題|発音)(?![a-z])[\d\s_.-]*"
)
_BESIDE_NAME = re.compile(
    rf"^(?:{_TASK})+|(?:[\s_-]+|(?<![a-z])){_TASK}.*|[\s_]+\d{{1,3}}[-~〜]\d{{1,3}}$", re.IGNORECASE
)
_NUMBERED_PEOPLE = frozenset({"student", "learner", "speaker", "participant", "pupil", "user"})
_LEAST_NAMES_IN_A_CLASS = 3
_ROOM_FOR_NAME = MAX_NAME_CHARACTERS - 15

Tokens = list[str]


@dataclass(frozen=True, slots=True)
class Submission:
    file: DeliveredFile
    learner: Learner | None = None
    name: str = ""
    """The sender's, where the path gives one, for a learner who is not known yet."""
    participant: str = ""
    """Moodle's number for the sender."""
    item: int | None = None
    """The one item that the file's name gives. What is said in it has the last word."""


def submissions_of(
    files: Sequence[DeliveredFile], lesson: Lesson, learners: Sequence[Learner]
) -> list[Submission]:
    """A file that is no recording is kept only where it is all that its sender sent."""
    texts = [_tokens(item.text) for item in lesson.items]
    names = _Names([file.name for file in files if file.is_sound], lesson)
    signs = {learner: _signs(learner) for learner in learners}
    found = []
    for file in files:
        path = _COPY_NUMBER.sub("", file.name.with_suffix("").as_posix())
        if moodle := _MOODLE.search(path):
            name = moodle["name"].replace("_", " ").strip()[:MAX_NAME_CHARACTERS]
            named = [each for each in learners if same_name(each.name, name)]
            learner = named[0] if len(named) == 1 else _speaker(_tokens(name), signs, only=True)
            item = _item(_tokens(moodle["rest"]), texts)
            found.append(Submission(file, learner, name, moodle["id"], item))
        else:
            learner = _speaker(_tokens(path), signs)
            name = names.of(file.name) if file.is_sound or names.fits(file.name) else ""
            rest = _tokens(_COPY_NUMBER.sub("", file.name.stem))
            number, spellings = signs[learner] if learner else ([], [_tokens(name)])
            for sign in (*spellings, number):
                rest = rest if (shorter := _without(rest, sign)) is None else shorter
            found.append(Submission(file, learner, name, "", _item(rest, texts)))
    heard_from = {"", *(_sender(each) for each in found if each.file.is_sound)}
    return _without_namesakes(
        [each for each in found if each.file.is_sound or _sender(each) not in heard_from]
    )


def _sender(submission: Submission) -> Learner | str:
    return submission.participant or submission.learner or submission.name


def _without_namesakes(found: list[Submission]) -> list[Submission]:
    """Two of Moodle's participants are two people, whatever they are called."""
    numbers = defaultdict(set)
    for each in (each for each in found if each.participant):
        numbers[each.learner or each.name].add(each.participant)
    return [
        replace(each, learner=None, name=f"{each.name[:_ROOM_FOR_NAME]} ({each.participant[:12]})")
        if each.participant and len(numbers[each.learner or each.name]) > 1
        else each
        for each in found
    ]


class _Names:
    """With no roster, a sender's name is what sets their files' paths apart from the others'."""

    def __init__(self, paths: Sequence[PurePosixPath], lesson: Lesson) -> None:
        self._common_words = _NO_NAME | set(_tokens(lesson.title))
        self._texts = [_tokens(item.text) for item in lesson.items]
        self._files = len(paths)
        self._parts = Counter(part for path in paths for part in set(_stem_parts(path)))
        self._folders = Counter(name for path in paths for name in set(path.parent.parts))
        self._shapes = Counter(map(_shape, paths))
        dashed = [parts for parts in map(_stem_parts, paths) if len(parts) > 1]
        first, last = (sum(self._is_plain_name(each[end]) for each in dashed) for end in (0, -1))
        self._end = 0 if first > last else -1
        # Hana_1 and Hana_2 are one student's, but s_01 and s_02 are two students'.
        stems = [self._in_stem(path) for path in paths]
        self._openings = Counter(map(self._opening, filter(None, stems)))
        self._in_folder = defaultdict(set)
        for path in paths:
            self._in_folder[path.parent].add(self._in_file_name(path))

    def of(self, path: PurePosixPath) -> str:
        folders = path.parent.parts[::-1]
        own = [folder for folder in folders if self._folders[folder] < self._files]
        named = list(filter(self._is_name, own))
        name = self._in_file_name(path)
        is_class = len(self._in_folder[path.parent] - {""}) >= _LEAST_NAMES_IN_A_CLASS
        if named and not (name and is_class):
            name = named[0]
        elif not name and self._files == 1:
            name = next(filter(self._is_name, folders), "")
        elif not name:  # A folder such as 07, or Rose where that is an item too.
            name = next((each for each in own if set(_tokens(each)) - self._common_words), "")
        return " ".join(name.split())[:MAX_NAME_CHARACTERS]

    def fits(self, path: PurePosixPath) -> bool:
        """Whether it lies in a sender's folder, or is named for one, as most recordings are."""
        in_own_folder = any(self._folders[folder] < self._files for folder in path.parent.parts)
        is_usual = 2 * self._shapes[_shape(path)] > self._files
        return is_usual and (in_own_folder or len(_stem_parts(path)) > 1)

    def _in_file_name(self, path: PurePosixPath) -> str:
        stem = self._in_stem(path)
        opening = self._opening(stem)
        return opening if opening and len(self._openings) > 1 else stem

    def _in_stem(self, path: PurePosixPath) -> str:
        """Google Classroom joins the student's name to a file's own with a dash, on either side."""
        parts = [part for part in _stem_parts(path) if self._is_name(part)]
        varied = [part for part in parts if self._parts[part] < self._files] or parts
        stem = varied[self._end] if varied else ""
        bare = _BESIDE_NAME.sub("", stem).strip(" _-")
        return bare if self._is_name(bare) else stem

    def _is_plain_name(self, text: str) -> bool:
        """A phone names a recording for the street that it was made in, with a number."""
        return self._is_name(text) and not any(map(str.isdecimal, text))

    def _opening(self, stem: str) -> str:
        """What comes before an item's number or text, if that can be someone's name."""
        parts = _LAST_PART.fullmatch(stem)
        if not parts or _item(_tokens(parts[2]), self._texts) is None:
            return ""
        words = _tokens(parts[1])
        is_code = re.fullmatch("[a-z]|[A-Z]{1,3}", parts[1])
        is_label = is_code or (len(words) == 1 and words[0] in _NUMBERED_PEOPLE)
        return parts[1] if self._is_name(parts[1]) and not is_label else ""

    def _is_name(self, text: str) -> bool:
        tokens = _tokens(text)
        if len(tokens) == 1 and tokens[0].isdecimal():
            return len(text) > 3
        words = {token for token in tokens if not token.isdecimal()}
        return bool(words - self._common_words) and tokens not in self._texts


def _shape(path: PurePosixPath) -> tuple[int, bool]:
    return len(path.parts), len(_stem_parts(path)) > 1


def _stem_parts(path: PurePosixPath) -> list[str]:
    return _PARTS.split(_COPY_NUMBER.sub("", path.stem))


def _tokens(text: str) -> Tokens:
    found = _TOKEN.findall(comparable(text).replace("'", ""))
    return [token.lstrip("0") or "0" for token in found]


def _signs(learner: Learner) -> tuple[Tokens, list[Tokens]]:
    name = _tokens(learner.name)
    spellings = [name, name[::-1], ["".join(name)], ["".join(name[::-1])]]
    return _tokens(learner.number), spellings


def _without(tokens: Tokens, part: Tokens) -> Tokens | None:
    """None if `part` is not among the tokens."""
    for start in range(len(tokens) if part else 0):
        if tokens[start : start + len(part)] == part:
            return tokens[:start] + tokens[start + len(part) :]
    return None


def _speaker(
    tokens: Tokens, signs: dict[Learner, tuple[Tokens, list[Tokens]]], *, only: bool = False
) -> Learner | None:
    """Where two learners fit equally, neither is chosen. With `only`, no word may be left over."""
    fits: list[tuple[float, Learner, Tokens]] = []
    for learner, (number, spellings) in signs.items():
        rests = (_without(tokens, spelling) for spelling in spellings)
        rest = next((each for each in rests if each is not None), None)
        named, rest = rest is not None, tokens if rest is None else rest
        # A short number could as well be the item's, so it counts only at the very start.
        numbered = tokens[: len(number)] == number or len("".join(number)) > 3
        if numbered and (shorter := _without(rest, number)) is not None:
            fits.append((1 + 2 * named, learner, shorter))
        elif named:
            fits.append((2 + 0.1 * (len(tokens) - len(rest)), learner, rest))
    fits = [fit for fit in fits if not (only and fit[2])]
    best = [fit for fit in fits if fit[0] == max(weight for weight, *_ in fits)]
    return best[0][1] if len(best) == 1 else None


def _item(tokens: Tokens, texts: Sequence[Tokens]) -> int | None:
    """The number that a phone gave its recording is no item's."""
    if tokens in texts:
        return texts.index(tokens) if texts.count(tokens) == 1 else None
    tokens = [token for token in tokens if token not in ("item", "no")]
    if len(tokens) == 1 and tokens[0].isdecimal() and 1 <= int(tokens[0][:9]) <= len(texts):
        return int(tokens[0]) - 1
    return None
