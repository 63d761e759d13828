"""Numbers in digits, Chinese numerals and English words."""

import re
from typing import Literal, NamedTuple

from tools.language.quantities.lexicon import WORDS, any_of

_DIGITS: dict[str, int] = WORDS["digits"]
_POWERS: dict[str, int] = WORDS["powers"]
_NUMERALS: dict[str, int] = WORDS["numerals"]
_MAGNITUDES: dict[str, int] = WORDS["magnitudes"]
_SCALES: dict[str, int] = _POWERS | _MAGNITUDES | WORDS["suffixes"]

_DIGIT = f"[{''.join(_DIGITS)}]"
_NUMERAL = rf"{any_of(_NUMERALS)}\b"
_MAGNITUDE = rf"{any_of(_MAGNITUDES)}\b"
# 千米, 千克 and 千瓦 are units, and 百分 begins a fraction.
_POWER = "(?:[十万亿]|百(?!分[之比位])|千(?![米克瓦]))"
NUMBER = re.compile(
    r"(?<![a-z0-9_.])(?<![a-z][-_])"
    r"(?P<digits>[0-9]{1,3}(?:(?:,[0-9]{3}){1,5}|(?: 000| [0-9]{3}(?= 000)){1,5})(?![0-9])(?:\.[0-9]{1,9})?"
    r"|[0-9]{1,12}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})(?![0-9])"
    rf"(?P<scale> ?[多余]?{_POWER}{{1,2}}| ?{_MAGNITUDE}| ?{any_of(WORDS['suffixes'])}(?![a-z]))?"
    r"(?P<rest>(?<=万)[1-9]千)?"
    rf"|(?P<han>(?:{_DIGIT}|{_POWER}){{1,16}}(?:点{_DIGIT}{{1,6}}[万亿]?)?|半)"
    rf"|(?<![a-z-])(?P<words>(?:{_NUMERAL}|a {_MAGNITUDE})"
    rf"(?:[ -](?:{_NUMERAL}|{_MAGNITUDE})|(?<=[dn]) and {_NUMERAL}(?<!one)){{0,8}}"
    r"|half(?: an?\b|(?=[ -]))|an?(?= )|once\b|twice\b)"
)
_SCALE = re.compile(any_of(_SCALES))
_SINGLE_WORDS = {"half": 0.5, "a": 1, "an": 1, "once": 1, "twice": 2}


class Number(NamedTuple):
    value: float
    start: int
    end: int
    written: Literal["digits", "han", "words"]
    #: The 万 or "million" at its end, which also scales the start of a range such as 1-2 万.
    scale: float = 1
    #: 两三 is from 2 to 3.
    upper: float | None = None


def number_of(match: re.Match[str]) -> Number:
    start, end = match.span()
    if match["digits"]:
        scale = 1
        for word in _SCALE.findall(match["scale"] or ""):
            scale *= _SCALES[word]
        rest = int(match["rest"][0]) * 1000 if match["rest"] else 0
        return Number(float(re.sub("[, ]", "", match["digits"])) * scale + rest, start, end, "digits", scale)
    if match["words"]:
        return Number(word_value(match["words"]), start, end, "words")
    numeral = match["han"]
    if (
        len(numeral) == 2
        and numeral[0] != "零"
        and _DIGITS.get(numeral[1]) == _DIGITS.get(numeral[0], -9) + 1
    ):
        return Number(_DIGITS[numeral[0]], start, end, "han", upper=_DIGITS[numeral[1]])
    return Number(han_value(numeral), start, end, "han", _POWERS[numeral[-1]] if numeral[-1] in "万亿" else 1)


def han_value(numeral: str) -> float:
    if numeral == "半":
        return 0.5
    whole, _, decimals = numeral.partition("点")
    if decimals:
        fraction = "".join(str(_DIGITS[digit]) for digit in decimals if digit in _DIGITS)
        return (han_value(whole) + float(f"0.{fraction}")) * _POWERS.get(decimals[-1], 1)
    total = section = digit = 0
    for character in whole:
        power = _POWERS.get(character)
        if power is None:
            digit = digit * 10 + _DIGITS[character]
        elif power < 10_000:
            section, digit = section + (digit or 1) * power, 0
        elif total < power:
            total, section, digit = ((total + section + digit) or 1) * power, 0, 0
        else:
            total, section, digit = total + (section + digit) * power, 0, 0
    # In 一万五 and 两千五, the last digit counts in the next lower place.
    if digit and len(whole) > 2 and whole[-2] in _POWERS:
        digit *= _POWERS[whole[-2]] // 10
    return total + section + digit


def word_value(phrase: str) -> float:
    words = [word for word in re.split("[ -]", phrase) if word != "and"]
    if words[0] in _SINGLE_WORDS and words[-1] in _SINGLE_WORDS:
        return _SINGLE_WORDS[words[0]]
    total = group = 0
    for word in words:
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _MAGNITUDES:
            total, group = total + (group or 1) * _MAGNITUDES[word], 0
        else:
            group += _NUMERALS.get(word, 0)
    return total + group
