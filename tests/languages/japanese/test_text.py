import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.core.prompt import Correction
from tutor.languages import LANGUAGES, make_prompt
from tutor.languages.japanese.morae import PARTS, PHONOLOGY

JAPANESE = LANGUAGES["ja"]
CORPORA = Path(__file__).parents[4] / "shared" / "corpora"
QUICK = settings(
    derandomize=True,
    max_examples=80,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def words(text, **options):
    return make_prompt(text, language="ja", **options).words


def said(text, **options):
    return " ".join(word.reading for word in words(text, **options))


def readings(word):
    return ["".join(unit.label for unit in units) for units in word.pronunciations]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("三百円", "サンビャクエン"),
        ("2日", "フツカ"),
        ("一本", "イッポン"),
        ("3時半", "サンジハン"),
        ("1,500円", "センゴヒャクエン"),
        ("¥300", "サンビャクエン"),
        ("9:05", "クジゴフン"),
        ("3.14", "サンテンイチヨン"),
        ("3ヶ月", "サンカゲツ"),
        ("目と目", "メ ト メ"),
        ("思う", "オモウ"),
        ("場合", "バアイ"),
        ("大きい", "オーキー"),
        ("私は本を駅へ", "ワタシ ワ ホン オ エキ エ"),
        ("いいえ、行きませんでした。", "イーエ イキマセンデシタ"),
        ("日本語を勉強しています", "ニホンゴ オ ベンキョーシテイマス"),
        ("わたしはがくせいです", "ワタシ ワ ガクセー デス"),
        ("こんにちは", "コンニチワ"),
        ("〜人", "ニン"),
        ("正義", "セーギ"),
        ("すご〜い", "スゴーイ"),
        ("hello", "ハロー"),
        ("ちぢむ", "チジム"),
        ("こゝろ", "ココロ"),
        ("雨が降りそう", "アメ ガ フリソー"),
        ("大雪がたくさん降りました", "オーユキ ガ タクサン フリマシタ"),
        ("雨が空から降ります", "アメ ガ ソラ カラ フリマス"),
        ("雨が強いので降ります", "アメ ガ ツヨイ ノデ オリマス"),
        ("雪はバスを降りた", "ユキ ワ バス オ オリタ"),
        ("雨の日に降ります", "アメ ノ ヒ ニ オリマス"),
        ("袋はいりません", "フクロ ワ イリマセン"),
        ("ﾚｼｰﾄはいりますか", "レシート ワ イリマス カ"),
        ("部屋にはいりません", "ヘヤ ニ ハイリマセン"),
        ("お風呂はいります", "オフロ ハイリマス"),
    ],
)
def test_readings(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "morae"),
    [("距離感", "キョ リ カ ン"), ("学校", "ガ ッ コ ー"), ("ヴァイオリン", "ヴァ イ オ リ ン")],
)
def test_morae(text, morae):
    [word] = words(text)
    assert [unit.label for unit in word.pronunciations[0]] == morae.split()


@pytest.mark.parametrize(
    ("odd", "ordinary"),
    [("ｶﾞｯｺｳ", "ガッコウ"), ("か\u3099っこう", "がっこう"), ("ＡＢＣ１２３", "ABC123")],
)
def test_odd_spellings_are_read_as_ordinary_ones_and_shown_as_typed(odd, ordinary):
    assert said(odd) == said(ordinary)
    assert "".join(word.text for word in words(odd)) == odd


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("はで", "ハデ"),
        ("へいこう", "ヘーコー"),
        ("たいへいよう", "タイヘーヨー"),
        ("ぬぽぉはへ", "ヌポーハヘ"),
    ],
)
def test_kana_words_are_not_mistaken_for_particles(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("学校", "がっこう", "ガッコー"),
        ("お婆さん", "おばあさん", "オバーサン"),
        ("先生", "せんせい", "センセー"),
        ("大きい", "おおきい", "オーキー"),
        ("思う", "おもう", "オモウ"),
        ("こんにちは", "こんにちは", "コンニチワ"),
        ("〜丁目", "ちょうめ", "チョーメ"),
        ("おばさん", "おばあさん", "オバーサン"),
        ("学校", "がこう", "ガコー"),
        ("学校", "がっこ", "ガッコ"),
        ("学校", "がっかう", "ガッカウ"),
        ("私は本を読む", "わたくしは ほんを よむ。", "ワタクシ ワ ホン オ ヨム"),
        ("私は本を読む", "ワタシワーホンオヨム", "ワタシ ワー ホン オ ヨム"),
        ("彁", "か", "カ"),
    ],
)
def test_a_given_reading_is_followed(text, reading, expected):
    assert said(text, reading=reading) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("日本", ["ニホン", "ニッポン"]),
        ("行きます", ["イキマス", "ユキマス"]),
        ("言う", ["ユー", "イウ"]),
        ("十分", ["ジュップン", "ジューブン", "ジップン"]),
        ("何を", ["ナニ"]),
        ("何ですか", ["ナン"]),
    ],
)
def test_native_variants(text, expected):
    assert readings(words(text)[0]) == expected


@pytest.mark.parametrize(
    ("text", "place", "sounds"),
    [
        ("です", 1, {"ス", "ス°"}),
        ("好き", 0, {"ス", "ス°"}),
        ("先生", 3, {"ーe", "イ"}),
        ("映画", 1, {"ーe", "イ"}),
        ("映画", 2, {"ガ"}),
    ],
)
def test_devoiced_vowels_and_either_long_e_pass(text, place, sounds):
    assert sounds <= set(words(text)[0].pronunciations[0][place].sounds)


@pytest.mark.parametrize(
    ("text", "reading", "cause"), [("学校\udc83", None, "UTF-8"), ("学校", "あ" * 5001, "at most")]
)
def test_undecoded_bytes_and_an_endless_reading_are_refused(text, reading, cause):
    with pytest.raises(InputError, match=cause):
        words(text, reading=reading)


def test_a_reading_covers_the_whole_of_a_very_long_number():
    assert said("9" * 20, reading="きゅう") == "キュー"


def test_a_given_reading_rules_out_the_others():
    assert readings(words("日本", reading="にっぽん")[0]) == ["ニッポン"]


def test_sounds_see_the_next_word_unless_a_pause_parts_them():
    assert "キ°" in words("駅から")[0].pronunciations[0][-1].sounds
    assert "キ°" not in words("駅まで")[0].pronunciations[0][-1].sounds
    assert "ーo" in words("ここを")[1].pronunciations[0][0].sounds
    assert "ーo" not in words("ここ、お金")[1].pronunciations[0][0].sounds


def test_a_correction_may_cut_a_word_of_the_dictionary():
    corrected = words("東京大学へ", corrections=[Correction((0, 1), "ひがし")])
    assert (corrected[0].text, corrected[0].reading) == ("東", "ヒガシ")
    assert corrected[-1].reading == "エ"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("。、！😀", {}, "no words"),
        ("っ", {}, "no words"),
        ("㌖" * 900, {}, "too long"),
        ("これは한국", {}, "한국"),
        ("Привет", {}, "Привет"),
        ("学校", {"reading": "school"}, "kana or romaji"),
        ("学校", {"reading": "ーこ"}, "cannot begin"),
        ("学校", {"corrections": [Correction((0, 2), "", (5,))]}, "0 to 4"),
        ("学校", {"corrections": [Correction((0, 9), "あ")]}, "outside"),
    ],
)
def test_unusable_input_names_its_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        words(text, **options)


@pytest.mark.parametrize(
    ("text", "pieces", "romaji"),
    [
        ("食べ物", [("食", "た"), ("べ", ""), ("物", "もの")], "tabemono"),
        ("大きい", [("大", "おお"), ("きい", "")], "ōkī"),
        ("お茶", [("お", ""), ("茶", "ちゃ")], "ocha"),
        ("3本", [("3本", "さんぼん")], "sanbon"),
        ("抹茶", [("抹茶", "まっちゃ")], "matcha"),
        ("禁煙", [("禁煙", "きんえん")], "kin'en"),
        ("鼻血", [("鼻血", "はなぢ")], "hanaji"),
        ("コーヒー", [("コーヒー", "")], "kōhī"),
    ],
)
def test_furigana_and_romaji(text, pieces, romaji):
    [word] = words(text)
    assert list(JAPANESE.annotate(word)) == pieces
    assert JAPANESE.annotate(word, romanise=True) == ((text, romaji),)


def test_sentences():
    pasted = "雨です。彼は「寒い。帰ろう」と言った！本当？\n\n3.5キロ\n……"
    assert JAPANESE.sentences(pasted) == [
        "雨です。",
        "彼は「寒い。帰ろう」と言った！",
        "本当？",
        "3.5キロ",
    ]


def test_threads_share_the_dictionary():
    texts = [f"{number}本の傘を買った" for number in range(100, 140)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(said, texts)) == [said(text) for text in texts]


def test_importing_loads_no_dictionary():
    code = "import sys, tutor.languages.japanese.text; sys.exit('pyopenjtalk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


KANA = "あいうえおかがきくしちぢっつてとのはへをんゃょぁぉゝアイヴクァィッンーヶ"
MIXED = KANA + "日本語行言一十百々彁0123,.:$aZ 　、。「」〜😀ｶﾞ\u3099\u200b\x00\n"


@QUICK
@given(st.text(MIXED, min_size=1, max_size=14), st.none() | st.text(KANA, min_size=1, max_size=9))
def test_any_text_gives_a_sound_prompt_or_a_message_and_prints_nothing(capfd, text, reading):
    try:
        prompt = make_prompt(text, language="ja", reading=reading)
    except InputError:
        return
    assert prompt == make_prompt(text, language="ja", corrections=prompt.corrections)
    assert all(first.span[1] <= second.span[0] for first, second in pairwise(prompt.words))
    for word in prompt.words:
        assert word.text == text[slice(*word.span)] != ""
        assert "".join(piece for piece, _ in JAPANESE.annotate(word)) == word.text
        assert max(word.accents) <= len(word.pronunciations[0])
        for units in word.pronunciations:
            assert [unit.beat for unit in units] == list(range(len(units))) != []
            assert all(unit.label in PARTS or unit.label in "ーッン" for unit in units)
            assert all(sound in PHONOLOGY.sounds for unit in units for sound in unit.sounds)
    assert capfd.readouterr() == ("", "")


CONSONANT_MORAE = [mora for mora, (onset, _) in PARTS.items() if onset and mora not in "ハヘ"]


@QUICK
@given(st.lists(st.sampled_from(CONSONANT_MORAE), min_size=1, max_size=8).map("".join))
def test_nonsense_is_read_as_written(kana):
    in_hiragana = "".join(chr(ord(letter) - 0x60) for letter in kana)
    assert said(kana).replace(" ", "") == said(in_hiragana).replace(" ", "") == kana
    assert said("今日は雨です", reading=kana).replace(" ", "") == kana


@pytest.mark.skipif(not CORPORA.is_dir(), reason="needs the corpora")
def test_the_corpora_give_prompts():
    for manifest in CORPORA.glob("ja-*/manifest.jsonl"):
        for line in manifest.read_text(encoding="utf-8").splitlines()[::50]:
            row = json.loads(line)
            assert words(row["text"], reading=row.get("reading"))
