import pytest

from tools.clarify.replies import is_no_answer, is_not_applicable, why_not_applicable


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Not applicable.", None),
        ("Ｎ/Ａ", None),
        ("this doesn’t apply here", None),
        ("n/a - We keep no files", "We keep no files"),
        ("Does not apply (no exports)", "no exports"),
        ("不适用", None),
        ("本项目不涉及，我们没有海外用户", "我们没有海外用户"),
    ],
)
def test_ways_to_rule_a_question_out(typed, reason):
    assert (is_not_applicable(typed), is_no_answer(typed), why_not_applicable(typed)) == (True, False, reason)


@pytest.mark.parametrize(
    "typed",
    [
        "Not applicable to guests, 5 tries for members",
        'Show "N/A"',
        "不适用优惠券的商品按原价",
        "No",
        "",
        None,
    ],
)
def test_an_answer_that_only_holds_those_words_rules_nothing_out(typed):
    assert (is_not_applicable(typed), why_not_applicable(typed)) == (False, None)
