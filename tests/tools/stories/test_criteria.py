import pytest

from tools.handover.gherkin import in_words
from tools.language.reading import read
from tools.stories.criteria import main_criteria
from tools.stories.stories import user_stories
from tools.text.normalise import language_of


def criteria(text, language=None):
    return main_criteria(read(text, language or language_of(text)))


def said(text, language=None):
    return [in_words(each, language or language_of(text)) for each in criteria(text, language)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Guests are barred from exporting orders",
            ["Given the role “Guests”, when “exporting orders” is attempted, then it is refused."],
        ),
        (
            "Invoices over 10,000 EUR need two approvers; under 5,000 need one",
            [
                "Given a case of just over 10,000 EUR, then the outcome is “need two approvers”.",
                "Given a case of just under 5,000, then the outcome is “need one”.",
            ],
        ),
        (
            "If the line is down for more than 2 days, we credit the account.",
            [
                "Given a case of just over 2 days, when the line is down for more than 2 days, "
                "then we credit the account."
            ],
        ),
        (
            "When a payment fails, the system shall email the customer.",
            ["When a payment fails, then the system shall email the customer."],
        ),
        ("账号注销后，上传的视频一并删除。", ["操作：账号注销；预期：上传的视频一并删除。"]),
        ("三年以上的单据自动归档。", ["前提：恰好三年；预期：自动归档。"]),
    ],
)
def test_criteria_are_made_of_the_authors_whole_phrases(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [
        ("Users can upload up to 5 files.", "exactly 5 files", "one more than 5 files"),
        ("Members cannot borrow more than 5 books.", "exactly 5 books", "one more than 5 books"),
        ("A photo must be under 2 MB.", "just under 2 MB", "exactly 2 MB"),
        ("A password must be at least 12 characters long.", "exactly 12 char", "one fewer than 12"),
        ("A rejected claim can be appealed within 28 days.", "exactly 28 days", "just over 28 days"),
        ("The link is valid for 24 hours.", "just under 24 hours", "just over 24 hours"),
        ("附件大小不得超过20MB", "恰好 20MB", "刚超过 20MB"),
    ],
)
def test_a_limit_is_tested_on_its_inside_and_then_beyond(text, inside, outside):
    [criterion] = criteria(text)
    assert criterion.given.index(inside) < criterion.given.index(outside)


@pytest.mark.parametrize(
    ("text", "allowed", "refused"),
    [
        ("Only managers can approve refunds.", "the role “managers”", "other than “managers”"),
        ("Invoices cannot be deleted by anyone except admins.", "the role “admins”", "other than “admins”"),
        ("All users except guests can export orders.", "other than “guests”", "the role “guests”"),
        ("Members can export orders, but guests cannot.", "“Members”", "“guests”"),
        ("Customers can cancel an order only before it ships.", "the case “only before", "does not hold"),
        ("除管理员外，任何人不得删除订单", "角色为“管理员”", "角色不是“管理员”"),
    ],
)
def test_a_restriction_is_tested_from_both_sides(text, allowed, refused):
    by_outcome = {"refused" in each.then or "拒绝" in each.then: each.given for each in criteria(text)}
    assert allowed in by_outcome[False]
    assert refused in by_outcome[True]


@pytest.mark.parametrize(
    "text",
    [
        "Not applicable",
        "Clerks can export orders.",
        "Passwords must not be stored in plain text.",
        "The search page shows up to 50 results.",
        "Managers can approve expenses over $500.",
        "Customers need not sign in.",
        "Background: when a payment fails, the order is lost.",
        "Probes record temperatures and raise an alarm if one gets warm.",
        "On the orders page, show the total in bold.",
        "Can guests not export orders?",
        "The late fee must not exceed $10.",
        "部分门店暂时不参加。",
        "会员卡不能被别人盗用。",
        "支持导出订单",
        "导出订单\n验收标准：待定",
    ],
)
def test_nothing_is_said_where_it_would_be_a_repeat_or_a_guess(text):
    assert said(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Scenario: ok\nGiven a user\nAnd a valid password\nWhen they sign in\nThen the app opens\n"
            "Scenario: locked\n**Given** a locked user\n**When** they sign in\n**Then** it is refused",
            [
                ("a user and a valid password", "they sign in", "the app opens"),
                ("a locked user", "they sign in", "it is refused"),
            ],
        ),
        (
            "Refunds. Given a paid order, when I cancel, then I am refunded.",
            [("a paid order", "I cancel", "I am refunded")],
        ),
        (
            "Export.\n## Acceptance criteria\n- It is UTF-8\n- Guests cannot export\n- TBD\n\nNotes: soon",
            [("", "", "It is UTF-8"), ("", "", "Guests cannot export")],
        ),
        ("导出订单。验收标准：1. 文件为CSV；2. 含表头", [("", "", "文件为CSV"), ("", "", "含表头")]),
        (
            "导出\n假如我已登录\n并且有订单\n当我点击导出\n那么下载文件",
            [("我已登录，并且有订单", "我点击导出", "下载文件")],
        ),
    ],
)
def test_the_authors_own_criteria_are_kept_word_for_word(text, expected):
    assert [(each.given, each.when, each.then) for each in criteria(text)] == expected


def test_the_authors_own_come_first():
    first, second = said("Users can upload up to 5 files.\nAcceptance criteria:\n- Each file gets a preview")
    assert first == "Each file gets a preview"
    assert "exactly 5 files" in second


def test_an_answer_that_a_rewrite_kept_is_a_criterion():
    assert said("Clerks can export orders.\n- Format: CSV\n- Encoding: TBD\n- Priority: high") == [
        "Format: CSV"
    ]


def test_a_mark_makes_its_own_clause_assumed():
    found = criteria("Guests cannot export orders. Members can borrow up to 5 books (assumed).")
    assert [each.assumed for each in found] == [False, True]


def test_clauses_are_quoted_in_a_report_in_the_other_language():
    assert said("欠费超过30天后，账号自动停用。", "en")[0].endswith("“欠费超过30天”, then “账号自动停用”.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "As a buyer, I want to save my cart so that I can pay later",
            ["As a buyer, I want to save my cart so that I can pay later."],
        ),
        ("A clerk can export orders as CSV.", ["As a clerk, I want to export orders as CSV."]),
        ("Customers can cancel their orders.", ["As customers, we want to “cancel their orders”."]),
        ("店长可以批量修改房价", ["作为店长，我希望批量修改房价。"]),
        ("Guests are barred from exporting orders", []),
        ("Clerks must record a reason.", []),
        ("寄件人在快递员上门前可以取消订单。", []),
        ("Export orders as CSV", []),
    ],
)
def test_a_story_adds_no_role_goal_or_benefit(text, expected):
    assert [each.text for each in user_stories(read(text, language_of(text)))] == expected
