import pytest

from tools.domain.evidence import Span
from tools.domain.items import Amendment
from tools.report.faithfulness import breach
from tools.report.rewrite import sound_rewrite


def swap(text, old, new, id="answer"):
    return Amendment(id=id, text=new, replaces=Span.of(text, text.index(old), text.index(old) + len(old)))


@pytest.mark.parametrize(
    ("old", "new", "how"),
    [
        ("The page should load fast.", "The page should load fast, within 2 seconds.", "keeps"),
        ("The page should load fast.", "The breakfast page shall load within 2 seconds.", None),
        ("测试人员可以把状态改为无法修复", "测试人员可以把状态改为不会修复", "alters"),
        ('Show "Out of stock" on the page.', 'The page shall show "Sold out".', "alters"),
        ('Show "Out of stock" on the page.', "The page shall show “Out of stock”.", None),
        ("Hosts can turn on Instant Book.", "Hosts can turn on instant booking.", "alters"),
        ("Guests must not see prices.", "Guests see prices.", "alters"),
        ("Guests are barred from exporting orders.", "Guests cannot export orders.", None),
        ("Guests can export orders.", "Guests cannot export orders.", "alters"),
        ("Only admins can delete orders.", "Admins can delete orders.", "alters"),
        ("All users except guests can export orders.", "All users can export orders.", "alters"),
        ("Clerks can approve refunds.", "Managers can approve refunds.", "alters"),
        ("Clerks can approve refunds.", "Clerks must approve refunds.", "alters"),
        ("Clerks can approve refunds.", "Refunds can be approved by clerks.", None),
        ("游客不能导出订单", "游客可以导出订单", "alters"),
    ],
)
def test_what_a_rewrite_may_not_do(old, new, how):
    found = breach(old, new, ["fast"])
    assert (found and found.how) == how


def test_an_answer_goes_in_place_only_if_no_flagged_word_is_left():
    text = "Clients are told promptly and easily."
    amendments = [swap(text, "promptly", "within 1 minute"), swap(text, "Clients", "Customers", "fix")]

    def rewritten(*flagged):
        return sound_rewrite(text, amendments, "en", flagged, {"fix"})

    assert rewritten("Clients", "promptly") == "Customers are told within 1 minute and easily."
    assert rewritten("Clients", "promptly", "easily") == f"{text}\n- “promptly”: within 1 minute"


def test_no_tool_may_edit_a_quoted_value():
    text = 'Set the speed to "very fast".'
    assert sound_rewrite(text, [swap(text, "fast", "2 seconds", "fix")], "en", [], {"fix"}) == text


def test_a_late_answer_replaces_its_assumption_whatever_else_is_flagged():
    text = "Clerks can easily import rows.\n- Row limit: 500 (assumed)"
    late = swap(text, "500 (assumed)", "900")
    assert sound_rewrite(text, [late], "en", ["easily"], ()).endswith("easily import rows.\n- Row limit: 900")
