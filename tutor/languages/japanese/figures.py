"""Signs, units, dates and ranges among figures, written out as people say them."""

import re
from collections.abc import Callable

Rewrite = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]

_NUMBER = r"[0-9]+(?:[,.][0-9]+)*"
_AMOUNT = rf"{_NUMBER}[千万億兆]*"
_ALONE = r"(?<![0-9A-Za-z/.:-])"
_MONTH, _DAY = "0?(1[0-2]|[1-9])", "0?(3[01]|[12][0-9]|[1-9])"
_AFTER_FIGURE = "(?:(?<=[0-9])|(?<=[0-9] ))"
_COUNTERS = "年月日時分秒円歳度人個回%半"
_WEEKDAY = "[月火水木金土日]"
_WAVE = "[〜~]"
_CURRENCIES = {"¥": "円", "$": "ドル", "€": "ユーロ", "£": "ポンド", "₩": "ウォン"}
_OPERATORS = {"+": "たす", "÷": "わる", "=": "イコール"}
_OPERATORS |= dict.fromkeys("-−", "ひく") | dict.fromkeys("×*x", "かける")
_PREFIXES = {"": "", "k": "キロ", "c": "センチ", "m": "ミリ", "d": "デシ", "μ": "マイクロ"}
_MULTIPLES = {"k": "キロ", "K": "キロ", "M": "メガ", "G": "ギガ", "T": "テラ"}
_METRIC = {"m": "メートル", "g": "グラム", "l": "リットル", "L": "リットル"}
_LARGE = {"B": "バイト", "Hz": "ヘルツ", "W": "ワット"}
_UNITS = {
    **{sign + unit: said + _METRIC[unit] for sign, said in _PREFIXES.items() for unit in _METRIC},
    **{sign + unit: said + _LARGE[unit] for sign, said in _MULTIPLES.items() for unit in _LARGE},
    "Hz": "ヘルツ", "W": "ワット", "V": "ボルト", "t": "トン", "ha": "ヘクタール",
    "cal": "カロリー", "kcal": "キロカロリー", "dB": "デシベル", "hPa": "ヘクトパスカル",
    "kWh": "キロワット時", "ms": "ミリ秒", "sec": "秒", "min": "分", "cc": "シーシー",
}  # fmt: skip
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))
_POWERS = {"": "", "2": "平方", "3": "立方"}
_SPEEDS = {"h": "時速", "min": "分速", "s": "秒速"}
# What follows a date and what follows a fraction; with neither, the figures decide.
_AFTER_DATE = re.compile(
    r" ?(?:\(?[月火水木金土日](?:\)|曜)|から|まで|[〜~]|の?(?:朝|夜|午[前後]))"
)
_AFTER_FRACTION = re.compile(
    r" ?(?:[ァ-ヴa-z=+×÷]|[個本杯枚切丁束玉片倍量程]|以[上下]|ほど|ずつ|しか|を|が|の[人大長量]"
    r"|に(?:[減切縮な]|あた|当た|すぎ|過ぎ))"
)
_BEFORE_FRACTION = re.compile("(?:さじ|約|およそ|全体の|人口の|確率は|[=+×÷])$")


def _slash(found: re.Match[str]) -> str:
    """4/10に is a day and 1/2カップ a half."""
    top, bottom = int(found[1]), int(found[2])
    before, after = found.string[: found.start()], found.string[found.end() :]
    if not (1 <= top <= 12 and 1 <= bottom <= 31):
        is_date = False
    elif _AFTER_DATE.match(after) or before.endswith(("日から", "〜", "~")):
        is_date = True
    elif _AFTER_FRACTION.match(after) or _BEFORE_FRACTION.search(before):
        is_date = False
    else:
        is_date = not top < bottom <= 5 or after.startswith(("に", "は"))
    return f"{top}月{bottom}日" if is_date else f"{bottom}分の{top}"


def _measure(found: re.Match[str]) -> str:
    said, amount, unit, power, per = found.groups(default="")
    return f"{said or _SPEEDS.get(per, '')}{amount}{_POWERS[power]}{_UNITS[unit]}"


def _operator(found: re.Match[str]) -> str:
    return _OPERATORS[found[0]]


def _clock(found: re.Match[str]) -> str:
    parts = zip(found.groups(default="0"), "時分秒", strict=True)
    return "".join(f"{int(figure)}{unit}" for figure, unit in parts if int(figure) or unit == "時")


_TABLE: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # A Japanese keyboard gives ー for the hyphen of a telephone number.
    (r"(?<=[0-9])ー(?=[0-9])", "-"),
    (rf"([¥$€£₩])({_AMOUNT})円?", lambda found: found[2] + _CURRENCIES[found[1]]),
    (rf"{_ALONE}([12][0-9]{{3}})([/.-]){_MONTH}(?:\2){_DAY}(?![0-9])", r"\1年\3月\4日"),
    (r"(?<![0-9:])([012]?[0-9]):([0-5][0-9])(?::([0-5][0-9]))?(?![0-9:])", _clock),
    (r"(?<=[0-9]):(?=[0-9])", "対"),
    (rf"{_ALONE}([0-9]{{1,4}})[/⁄]([0-9]{{1,4}})(?![0-9/]|\.[0-9])", _slash),
    (rf"(?<=[0-9]日) ?\(({_WEEKDAY})\)", r"、\1曜日"),
    (rf"{_AFTER_FIGURE}[-−*x](?= ?[0-9][0-9 ,.+×*x÷−-]{{0,60}}=)", _operator),
    (rf"{_AFTER_FIGURE}(?:[+×x÷](?= ?[0-9])|=)", _operator),
    (
        rf"([時分秒]速)?(?<![0-9A-Za-z,.])({_AMOUNT}) ?({_UNIT})"
        r"([23])?(?:/(h|min|s))?(?![0-9A-Za-z])",
        _measure,
    ),
    (r"(?<=[0-9]) ?(?:℃|°C?)(?!F)", "度"),
    (rf"(?<![0-9A-Za-z,.])({_NUMBER}) ?(?:℉|°F)", r"華氏\1度"),
    (
        rf"(?<=[0-9{_COUNTERS}])(?<!から) ?{_WAVE} ?(?=[0-9午翌約]|[-−][0-9])",
        "から",
    ),
    (rf"(?<=[0-9][年月日時分円歳]){_WAVE}(?!から)", "から"),
    (rf"(?<![0-9一-鿿])({_WEEKDAY})(?={_WAVE}{_WEEKDAY})", r"\1曜"),
    (rf"(?<=曜{_WAVE})({_WEEKDAY})(?![一-鿿])", r"\1曜"),
    (rf"(?<=[ァ-ヴ一-鿿]){_WAVE}(?=[一-鿿0-9])", "から"),
    (r"(?<![0-9.,])0(?=[時度点℃])", "零"),
    (r"(?<=[0-9][年月日時分]) ?[-–] ?(?=[0-9]+[年月日時])", "から"),
    (rf"{_ALONE}([12][0-9]{{3}})[-–](?=[12][0-9]{{3}}年)", r"\1年から"),
    # Two figures before a counter are a range; three are a telephone number or an address.
    (rf"{_ALONE}([1-9][0-9]?)[-–](?=[0-9]{{1,3}}[人個日年回分歳時週名度倍%ヶか])", r"\1から"),
    (r"(?<![0-9A-Za-zー])(?<![0-9] )[-−](?=[0-9]+(?![0-9]*-))", "マイナス"),
    (r"±(?=[0-9])", "プラスマイナス"),
    (r"(?<![0-9A-Za-z+])\+(?=[0-9])", "プラス"),
    (r"(?<![A-Za-z])No\. ?(?=[0-9])", "ナンバー"),
)
REWRITES: tuple[Rewrite, ...] = tuple((re.compile(pattern), said) for pattern, said in _TABLE)
