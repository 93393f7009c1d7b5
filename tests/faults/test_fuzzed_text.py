"""Any text gives a prompt that can be shown, stored and scored, or one line that says why not."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.faults.fuzzing import at_worst_one_line, examples, made_of
from tutor.languages import LANGUAGES, make_prompt
from tutor.workflows.practice.prompts import script_of

SHARED = [
    *" \n\t\r\0.,:;!?-–—/'’\"()[]{}<>&%$€£¥#@+=*~^_|\\°½²③Ⅳ…0159",
    *("12", "000", "1,000", "2019", "3.5", "10:30", "9" * 20, "٣", "😀", "é", "\u0301", "\u200d"),
    *("\u202e", "\u2028", "\ud800", "\udcff", "ß", "İ", "ǆ", "㌖", "ﷺ", "A", "I", "www.a.com"),
]
ENGLISH = "the read Dr. St. May 3rd th 's n't km kg a.m. U.S. Zorblax hmm live No."
KANA = "あ は へ を っ ッ ー ん ゃ ぁ ゎ ヴ ヶ ゝ ゞ 々 〆 〇 ゛ ゜ ﾞ ｶ ｰ ゐ ヷ ゟ 〜 ・ 。 、 「 」"
WORDS = "一 十 百 万 円 日 人 本 分 時 第 学校 雨 が 降り 袋 はいり ます です そう 𠮷 鬱 ゔ"
PIECES = {"en": SHARED + ENGLISH.split(), "ja": SHARED + KANA.split() + WORDS.split()}
READINGS = {
    "en": ["AH0", "AH1", "IY", "IY3", "R", "ER1", "NG", *"/|,-1ə  "],
    "ja": [*"あかっーんゃはをヴぁ゛ゝ、’┐ ", "ka"],
}


def check(prompt):
    phonology = LANGUAGES[prompt.language].phonology
    edges = [0, *(edge for word in prompt.words for edge in word.span), len(prompt.text)]
    assert edges == sorted(edges)
    for word in prompt.words:
        assert word.text == prompt.text[slice(*word.span)] != ""
        for units in word.pronunciations:
            assert units and {sound for unit in units for sound in unit.sounds} <= {
                *phonology.sounds
            }
    assert len(script_of(prompt).captions) == len(prompt.words)
    assert msgspec.json.encode(prompt)


@pytest.mark.parametrize("language", ["en", "ja"])
@examples(60)
@given(data=st.data())
def test_any_text_and_reading(language, data, capfd):
    text = data.draw(made_of(PIECES[language], 12))
    reading = data.draw(st.none() | st.none() | made_of(READINGS[language], 8))
    with at_worst_one_line():
        check(make_prompt(text, language=language, reading=reading))
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize("language", ["en", "ja"])
@examples(60)
@given(data=st.data())
def test_sentences_are_pieces_of_the_text_in_order(language, data):
    text = data.draw(made_of(PIECES[language], 30))
    rest = "".join(text.split())
    for sentence in LANGUAGES[language].sentences(text):
        _, found, rest = rest.partition("".join(sentence.split()))
        assert found
