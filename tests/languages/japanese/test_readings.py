import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, PersonalReading
from tutor.languages import LANGUAGES, make_prompt, personal_reading, typed_reading
from tutor.languages.japanese.kana import romaji, split_morae
from tutor.languages.japanese.morae import PARTS
from tutor.languages.japanese.romaji import is_romaji, romaji_kana

JAPANESE = LANGUAGES["ja"]
QUICK = settings(derandomize=True, max_examples=80, deadline=None)


def words(text, **options):
    return make_prompt(text, language="ja", **options).words


def said(text, **options):
    return "".join(word.reading for word in words(text, **options))


def passing(text):
    return {reading for word in words(text) for reading in JAPANESE.passing_readings(word)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.5", "レーテンゴ"),
        ("視力は0.8です", "シリョクワレーテンハチデス"),
        ("-3℃", "マイナスサンド"),
        ("9時〜5時", "クジカラゴジ"),
        ("10:00～12:30", "ジュージカラジューニジサンジュップン"),
        ("3-5人", "サンカラゴニン"),
        ("1/2カップ", "ニブンノイチカップ"),
        ("人口の3/10が", "ジンコーノジューブンノサンガ"),
        ("4/10に", "シガツトーカニ"),
        ("1/2から", "イチガツフツカカラ"),
        ("2024/4/1（月）", "ニセンニジューヨネンシガツツイタチゲツヨービ"),
        ("2+3=5", "ニタスサンイコールゴ"),
        ("9 - 4 = 5", "キューヒクヨンイコールゴ"),
        ("3:2", "サンタイニ"),
        ("60km/h", "ジソクロクジュッキロメートル"),
        ("50m²", "ゴジューヘーホーメートル"),
        ("£5", "ゴポンド"),
        ("No.1", "ナンバーイチ"),
    ],
)
def test_figures(text, expected):
    assert said(text) == expected


def test_a_unit_after_a_figure_may_be_cut_short():
    assert {"ゴキロ", "ゴセンチ"} <= passing("5kg") | passing("5cm")
    assert "キロ" not in passing("キログラム")


def test_a_telephone_number_has_no_minus_and_no_range():
    assert said("03-1234-5678") == said("０３ー１２３４ー５６７８")
    assert said("03-1234-5678") == "ゼロサンイチニーサンヨンゴーロクナナハチ"


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("あの方はどなたですか", "カタ"),
        ("歩いた方がいい", "ホー"),
        ("このカレーは辛いです", "カライ"),
        ("今の仕事が辛い", "ツライ"),
        ("お忙しい中", "ナカ"),
        ("金の指輪", "キン"),
        ("空の箱", "カラ"),
        ("空がとても青い", "ソラ"),
        ("一目で", "ヒトメ"),
        ("来週の何曜日がいいですか", "ナンヨービ"),
        ("何色の靴ですか", "ナニイロ"),
        ("一定時間", "イッテー"),
        ("否定形", "ヒテーケー"),
    ],
)
def test_the_context_chooses_the_reading(text, reading):
    assert reading in said(text)


def test_an_open_reading_passes_either_way_and_is_shown_as_doubtful():
    [word] = words("辛い")
    assert passing("辛い") == {"カライ", "ツライ"}
    assert word.reading_in_doubt and not word.accents_certain
    assert not words("辛い", reading="からい")[0].reading_in_doubt


@pytest.mark.parametrize("text", ["三百円", "一本", "四時", "学校", "水を飲む", "山に登る", "手紙"])
def test_a_common_word_has_one_reading(text):
    assert all(len(word.pronunciations) == 1 for word in words(text) if word.text != "を")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("切符（きっぷ）", "キップ"),
        ("歩[ある]く", "アルク"),
        ("紅葉《もみじ》", "モミジ"),
        ("私[わたし]は 学生[がくせい]です", "ワタシワガクセーデス"),
        ("食[た]べ物[もの]", "タベモノ"),
        ("食べる(たべる)", "タベル"),
        ("お茶（おちゃ）", "オチャ"),
        ("毎日学校（がっこう）へ", "マイニチガッコーエ"),
        ("｜超電磁砲《レールガン》", "レールガン"),
        ("日本（にっぽん）", "ニッポン"),
        ("Slack（スラック）", "スラック"),
        ("会議（オンライン）", "カイギオンライン"),
    ],
)
def test_furigana_are_read_once_and_alone_pass(text, expected):
    assert said(text) == expected
    assert all(len(word.pronunciations) == 1 and not word.guessed for word in words(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Slack", "スラック"),
        ("Python", "パイソン"),
        ("Emilyさん", "エミリーサン"),
        ("Tanakaさん", "タナカサン"),
        ("XYZ", "エックスワイゼット"),
    ],
)
def test_latin_names_are_guesses(text, expected):
    [word] = words(text)
    assert (word.reading, word.guessed) == (expected, True)


def test_an_unlisted_compound_is_a_guess():
    assert words("灘虎")[0].guessed and not words("火星")[0].guessed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("watashi wa gakusei desu", "ワタシ ワ ガクセー デス"),
        ("watasi ha gakkou he ikimasu", "ワタシ ワ ガッコー エ イキマス"),
        ("Tōkyō e ikimashō.", "トーキョー エ イキマショー"),
        ("kōhī o kudasai", "コーヒー オ クダサイ"),
        ("ko-hi- wo nomu", "コーヒー オ ノム"),
        ("konnichiha", "コンニチワ"),
        ("haha wa omou", "ハハ ワ オモウ"),
        ("ha ga itai", "ハ ガ イタイ"),
        ("Tokyo", "トーキョー"),
        ("konya", "コンヤ"),
        ("obasan to obaasan", "オバサン ト オバーサン"),
        ("/ka/", "カ"),
        ("/キョ/", "キョ"),
        ("ha", "ハ"),
    ],
)
def test_romaji_and_lone_morae(text, expected):
    assert " ".join(word.reading for word in words(text)) == expected


@pytest.mark.parametrize("word", ["hello", "street", "cat", "-"])
def test_english_is_not_romaji(word):
    assert not is_romaji(word)


@QUICK
@given(st.lists(st.sampled_from([m for m in PARTS if len(m) == 1]), min_size=1, max_size=6))
def test_romaji_that_we_show_can_be_typed(morae):
    assert list(split_morae(romaji_kana(romaji(morae)))) == morae


@QUICK
@given(st.text("aonkhwō'- 1/〜+=.(（[)）]《》漢字かなカm", min_size=1, max_size=14))
def test_any_mixture_gives_ordered_words_or_a_message(text):
    try:
        found = words(text)
    except InputError:
        return
    edges = [edge for word in found for edge in word.span]
    assert edges == sorted(edges)
    assert all(word.text and max(word.accents) <= len(word.pronunciations[0]) for word in found)


def test_a_correction_may_be_romaji():
    prompt = make_prompt("辛い")
    assert typed_reading(prompt, prompt.words[0], "tsurai") == "ツライ"
    assert said("学校", reading="gakkou") == said("学校", reading="gakkō") == "ガッコー"
    assert JAPANESE.respell(words("学校")[0], romanise=True) == "gakkō"


def test_any_kana_can_be_shown_as_romaji():
    assert JAPANESE.romanise("“キョ” in がっこう") == "“kyo” in gakkō"


@pytest.mark.parametrize(
    ("text", "reading", "everywhere"),
    [("今日", "こんにち", False), ("方", "かた", False), ("東海林", "とうかいばやし", True)],
)
def test_picking_a_homograph_is_for_one_text_alone(text, reading, everywhere):
    prompt = make_prompt(text, corrections=[Correction((0, len(text)), reading)])
    assert (personal_reading(prompt, prompt.words[0]) is not None) == everywhere


def test_a_personal_reading_holds_before_a_suffix_but_not_inside_a_word():
    entry = PersonalReading("ja", "東", "あずま")
    assert said("東さんは東京へ", dictionary=[entry]) == "アズマサンワトーキョーエ"
