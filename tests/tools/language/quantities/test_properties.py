"""What must hold for any figure, in any of the ways that people write one."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.language.quantities.parse import find_quantities, to_base
from tools.language.quantities.writing import format_quantity

seeded = settings(derandomize=True, database=None, deadline=None)

UNITS = {
    "s": {
        "ms": 0.001,
        "毫秒": 0.001,
        "seconds": 1,
        "秒": 1,
        "min": 60,
        "分钟": 60,
        "小时": 3600,
        "days": 86400,
    },
    "1/s": {"qps": 1, "TPS": 1, "requests per minute": 1 / 60, "次/秒": 1},
    "ratio": {"%": 0.01},
    "count": {"users": 1, "条": 1},
}
BOUNDS = {"at most ": "<=", "no less than ": ">=", "under ": "<", "不超过": "<=", "至少": ">=", "大于": ">"}
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789%")}

units = st.sampled_from([(base, *each) for base, written in UNITS.items() for each in written.items()])
wholes = st.integers(2, 10**8 - 1)


def in_chinese(number):
    """As it is read aloud: 10,050 is 一万零五十."""
    for size, name in ((10_000, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            high, low = divmod(number, size)
            gap = "零" if 0 < low < size // 10 else ""
            return in_chinese(high) + name + gap + (in_chinese(low) if low else "")
    return "零一二三四五六七八九"[number]


@seeded
@given(wholes, units, st.sampled_from(sorted(BOUNDS)), st.sampled_from(["{}", "{:,}"]), st.booleans())
def test_a_bounded_figure_is_read_whatever_its_spelling(number, unit, bound, grouping, is_wide):
    base, written, factor = unit
    figure = f"{grouping.format(number)} {written}"
    [quantity] = find_quantities(bound + (figure.translate(FULL_WIDTH) if is_wide else figure))
    assert (quantity.unit, quantity.operator) == (base, BOUNDS[bound])
    assert quantity.value == pytest.approx(number * factor)
    assert to_base(number, written) == (pytest.approx(quantity.value), base)


@seeded
@given(wholes)
def test_chinese_numerals_mean_what_digits_do(number):
    [quantity] = find_quantities(f"不超过{in_chinese(number)}条")
    assert (quantity.value, quantity.upper) == (number, None)


@seeded
@given(st.integers(1, 999), st.integers(1, 999), st.sampled_from(["-", " to ", "~", " 到 "]))
def test_a_range_keeps_both_ends(low, width, joint):
    [quantity] = find_quantities(f"{low}{joint}{low + width} ms")
    assert (quantity.value, quantity.upper) == pytest.approx((low / 1000, (low + width) / 1000))


@seeded
@given(st.floats(1e-3, 1e9), st.sampled_from(["s", "1/s", "byte"]), st.sampled_from(["en", "zh"]))
def test_what_reqlens_writes_it_reads_back(value, unit, language):
    value = math.ceil(value) if unit == "byte" else value
    [quantity] = find_quantities(format_quantity(value, unit, language))
    assert (quantity.unit, quantity.value) == (unit, pytest.approx(value, rel=0.006))


@seeded
@given(
    st.lists(
        st.sampled_from(
            [*"0123456789.,-/±~e%万亿千半点分之个每秒 ", "9" * 200, "0" * 200, "ms", "nines", "p"]
        ),
        max_size=12,
    ).map("".join)
)
def test_no_jumble_of_figures_breaks_it(text):
    for quantity in find_quantities(text):
        assert math.isfinite(quantity.value)
        assert quantity.upper is None or quantity.value <= quantity.upper < math.inf
        assert format_quantity(quantity.value, quantity.unit, "zh")
    converted = to_base(1, text)
    assert converted is None or math.isfinite(converted[0])
