import pytest

from tools.domain.evidence import Span
from tools.relations.quotes import quotable, without_repeats


def span_of(text, part):
    return Span.of(text, text.index(part), text.index(part) + len(part))


@pytest.mark.parametrize(
    ("text", "part", "quote"),
    [
        ("打印机缺纸时提醒", "机", "打印机"),
        ("校验票据的有效性", "性", "有效性"),
        ("Set retry_limit on start", "limit", "retry_limit"),
        ("开机自检（含电池）后联网", "自检（含", "自检（含电池）"),
        ("开机自检（含电池）后联网", "电池", "电池"),
        ("开机自检：\n检查电池", "开机自检：\n检查", "开机自检"),
    ],
)
def test_a_quote_is_whole(text, part, quote):
    assert quotable(text, span_of(text, part)) == span_of(text, quote)


def test_a_long_quote_ends_with_a_word():
    text = "reconciliation " * 20
    assert quotable(text, Span.of(text, 3, len(text))).text.split() == ["reconciliation"] * 10


def test_a_quote_inside_another_is_dropped():
    text = "monthly sales report"
    spans = [span_of(text, part) for part in ("report", "sales", "monthly sales")]
    assert [span.text for span in without_repeats(spans)] == ["monthly sales", "report"]
