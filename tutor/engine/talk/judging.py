"""Cutting a try out of the talk, and scoring it as an ordinary take."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.prompt import Prompt, Word
from tutor.core.units import Floats, Ints, Seconds
from tutor.engine.pipeline import Engine
from tutor.engine.talk.constants import JOINED, ROOM, WORDS_AROUND_A_CUT
from tutor.engine.talk.listening import Heard
from tutor.engine.talk.tries import Part, Try, best_first

# Of a take's length. Encoded along with its neighbours, a learner's sentence loses 2 or 3 points.
_MOST_SURROUNDINGS = 0.3


@dataclass(frozen=True, slots=True)
class SentenceTake:
    """A part's result, whose times count from `offset`."""

    offset: Seconds
    words: tuple[Word, ...]
    result: Assessment

    @property
    def unusable(self) -> bool:
        """Distorted, or drowned by noise. Sounds were heard in it, so it was not silent."""
        return self.result.status in ("unusable_audio", "no_speech")


@dataclass(frozen=True, slots=True)
class Verdict:
    """On the try that stands for a sentence."""

    chosen: Try
    takes: tuple[SentenceTake, ...]

    @property
    def scored(self) -> bool:
        return any(take.result.scores for take in self.takes)

    @property
    def unusable(self) -> bool:
        return any(take.unusable for take in self.takes)

    @property
    def accepted(self) -> bool:
        """Whether it was this sentence, however well it could be heard."""
        return self.scored or self.unusable


@dataclass(frozen=True, slots=True, eq=False)
class Judge:
    engine: Engine
    options: ScoringOptions
    language: str
    words: Sequence[Word]
    """Of the whole script."""
    transcribed: bool
    heard: Heard
    pauses: Floats
    words_heard: Ints
    """The word that each sound heard belongs to, or a negative number."""
    alone: bool = False
    """Whether to encode every take afresh, as if it had been recorded by itself."""

    def verdict(self, tries: Sequence[Try]) -> Verdict:
        """On the best of a sentence's tries that the engine accepts."""
        refused = []
        for each in best_first(tries):
            verdict = Verdict(each, tuple(map(self._take, each.parts)))
            if verdict.scored:
                return verdict
            refused.append(verdict)
        return max(refused, key=lambda verdict: verdict.unusable)

    def _take(self, part: Part) -> SentenceTake:
        start, end = self._cut(part.heard.start)[1], self._cut(part.heard.stop)[0]
        if self.alone or self.heard.surroundings(part.heard) > _MOST_SURROUNDINGS * (end - start):
            sound = self.engine.listen(self.heard.recording.between(start, end), faint=True)
        else:
            sound = self.heard.sound(start, end)
        words = tuple(self.words[part.words.start : part.words.stop])
        result = self.engine.judge(sound, self._prompt(words), self.options)
        # A word of a transcript that was not said is the transcriber's mistake.
        while self.transcribed and any(word.error == "omitted" for word in result.words):
            pairs = zip(words, result.words, strict=True)
            words = tuple(word for word, found in pairs if found.error != "omitted")
            result = self.engine.judge(sound, self._prompt(words), self.options)
        return SentenceTake(start, words, result)

    def _cut(self, sound: int) -> tuple[Seconds, Seconds]:
        """Where a take that stops before this sound ends, and where one that has it starts."""
        heard = self.heard
        before = float(heard.ends[sound - 1]) if sound else -2 * ROOM
        after = float(heard.starts[sound]) if sound < len(heard.starts) else before + 2 * ROOM
        middle = (before + after) / 2
        if self.pauses[sound] < JOINED and (boundary := self._word_boundary(sound)):
            return boundary, boundary
        return min(before + ROOM, middle), max(after - ROOM, middle, 0)

    def _word_boundary(self, sound: int) -> Seconds | None:
        """Free recognition can be a sound out, so align the words on both sides of the cut."""
        (first, before), (last, after) = self._words_from(sound - 1, -1), self._words_from(sound, 1)
        if not before or not after:
            return None
        start = float(self.heard.starts[first])
        around = self.heard.sound(start, float(self.heard.ends[last]))
        prompt = self._prompt([self.words[word] for word in (*reversed(before), *after)])
        alignment = self.engine.attempt(around, prompt).alignment
        ending, opening = alignment.words.get(len(before) - 1), alignment.words.get(len(before))
        if not ending or not opening:
            return None
        frames = alignment.slots[ending[-1]].reach, alignment.slots[opening[0]].start
        return start + around.speech.time_of(sum(frames) // 2)

    def _words_from(self, sound: int, way: int) -> tuple[int, list[int]]:
        """The last sound of the few words that run this way from a sound, and those words."""
        words: list[int] = []
        while 0 <= sound < len(self.words_heard) and (word := self.words_heard[sound]) >= 0:
            if word not in words[-1:]:
                if len(words) == WORDS_AROUND_A_CUT:
                    break
                words.append(word)
            sound += way
        return sound - way, words

    def _prompt(self, words: Sequence[Word]) -> Prompt:
        return Prompt(" ".join(word.text for word in words), self.language, tuple(words))
