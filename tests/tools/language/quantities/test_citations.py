import pytest

from tools.language.quantities.citations import find_citations
from tools.language.quantities.parse import find_quantities


@pytest.mark.parametrize(
    ("text", "citation"),
    [
        ("按 6.20 的规定检验", "按 6.20"),
        ("字段定义见 4.2.1。", "见 4.2.1"),
        ("应满足 5.3 节", "5.3 节"),
        ("限值如表 3-2 所示", "表 3-2"),
        ("依据第 12 条的规定", "第 12 条"),
        ("耐压符合 §7.2/7.3", "§7.2/7.3"),
        ("执行 GB/T 4208-2017", "GB/T 4208-2017"),
        ("as in section 3.4", "section 3.4"),
        ("Retry as described in 3.4 and 3.6.", "described in 3.4 and 3.6"),
        ("the layout of Figure A.2", "Figure A.2"),
    ],
)
def test_a_citation_is_no_quantity(text, citation):
    assert [span.text for span in find_citations(text)] == [citation]
    assert find_quantities(text) == []


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("按 1.5 倍计算加班费", "1.5 倍"),
        ("按 0.6% 收取手续费", "0.6%"),
        ("导出报表 500 份", "500 份"),
        ("Users see 2.5 GB of free space", "2.5 GB"),
        ("Refresh the table 5 times", "5 times"),
        ("按 6.20 的规定保持 30 秒", "30 秒"),
    ],
)
def test_a_figure_after_the_same_words_stays(text, figure):
    assert [quantity.span.text for quantity in find_quantities(text)] == [figure]


@pytest.mark.parametrize("text", ["(20±5)ms", "(20 ± 5) ms", "20±5 ms", "20 ms +/- 5 ms"])
def test_a_tolerance_is_one_range(text):
    [quantity] = find_quantities(text)
    assert (quantity.span.text, quantity.value, quantity.upper) == (text, 0.015, 0.025)
