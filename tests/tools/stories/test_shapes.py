import pytest

from tools.domain.contribution import Contribution
from tools.reading.statement import read
from tools.report.testability import untestable
from tools.stories.criteria import deed_criteria, main_criteria
from tools.stories.split import split_stories
from tools.text.normalise import language_of

FORMS = [
    (
        "Sellers must add a bank account before they can list a product.",
        "a seller who has yet to add a bank account | they try to list a product | the attempt is refused",
    ),
    ("商家缴纳保证金后才能上架商品", "尚未满足“商家缴纳保证金” | 尝试上架商品 | 操作被拒绝"),
    ("修改收款账户必须经过财务审核", "尚未通过财务审核 | 尝试修改收款账户 | 操作被拒绝"),
    (
        "A pass can be redeemed only once per account.",
        "a pass has been redeemed once | this is tried again for the same account | the attempt is refused",
    ),
    ("新人礼包每个账号只能领取一次", "新人礼包每个账号已领取过一次 | 再次领取 | 操作被拒绝"),
    ("The SKU code must be unique.", "with the same SKU code | no duplicate is saved"),
    ("Approvers must give a reason.", "they try to go on without a reason | they cannot"),
    (
        "The system shall hold any order over $2,000 for a credit check.",
        "just over $2,000, and exactly $2,000 | the system handles each | in the first case only",
    ),
    (
        "The system shall email the tenant 3 days before the rent is due.",
        "it is 3 days before the rent is due | the system emails the tenant",
    ),
    (
        "At the end of each shift the system shall print a till summary.",
        "the end of each shift occurs | the system prints a till summary",
    ),
    ("Receipts shall be delivered via SMS.", "receipts are delivered | this is done via SMS"),
    ("As a clerk, I want to have my notes stored on the tablet.", "| their notes are stored on the tablet"),
    ("As a buyer, I want a badge that counts unread offers.", "they use the badge | it counts unread offers"),
    ("The app shall run on Android 12.", "a test set-up with Android 12 |"),
    ("Guests can cancel a stay up to 48 hours before it begins.", "just under 48 hours are left |"),
    ("The portal shall allow cancellation of a booking.", "| the booking is no longer in effect"),
    ("Enable a signed in member to post a photo.", "a signed in member | they post a photo |"),
    ("The wiki must be accessible by contractors.", "contractors open the wiki | each of them gets in"),
    ("Guests can look at a menu.", "| the menu is shown"),
    ("买家付款后 2 小时内可申请取消", "刚超过 2 小时的期限 | 买家尝试申请取消 | 操作被拒绝"),
]


def told(text, language=None):
    found = main_criteria(read(text, language or language_of(text)))
    return [f"{each.given} | {each.when} | {each.then}" for each in found]


@pytest.mark.parametrize(("text", "case"), FORMS)
def test_the_form_of_a_sentence_gives_its_test(text, case):
    assert any(case in each for each in told(text)), told(text)


@pytest.mark.parametrize("text", [text for text, _ in FORMS])
def test_it_does_so_in_the_other_language_too(text):
    other = told(text, "en" if language_of(text) == "zh" else "zh")
    assert len(other) == len(told(text))
    assert "{" not in "".join(other)


@pytest.mark.parametrize(
    ("text", "then"),
    [
        (
            "Admins can archive a board. Its cards stay in the search results.",
            "its cards stay in the search results",
        ),
        (
            "As an owner, I want to lock a file so that editors can no longer change it.",
            "editors can no longer change it",
        ),
        ("店长可以下架商品，顾客不再看到该商品", "顾客不再看到该商品"),
        ("主管可以复制排班表，不包含请假记录", "不包含请假记录"),
    ],
)
def test_what_the_author_says_will_follow_is_tested(text, then):
    assert told(text)[-1].endswith(f"| {then}")


@pytest.mark.parametrize(
    "remark",
    [
        "The team is doing this by hand today.",
        "The current page is too slow.",
        "The limit is the same?",
        "The flow is simple.",
    ],
)
def test_a_remark_is_no_outcome(remark):
    assert len(told(f"Admins can archive a board. {remark}")) == 1


@pytest.mark.parametrize(
    ("text", "kind", "severity"),
    [
        ("The gateway shall support roaming.", "no_outcome", "major"),
        ("As a lead, I want to have the totals handled properly.", "no_outcome", "major"),
        ("消费记录", "no_outcome", "major"),
        ("Florists can garnish a bouquet without leaving the order.", "no_criteria", "minor"),
    ],
)
def test_a_line_with_no_criterion_says_so(text, kind, severity):
    assert told(text) == []
    (finding,) = untestable(read(text, language_of(text)), Contribution())
    assert (finding.kind, finding.severity) == (kind, severity)


def test_only_a_deed_is_tested_beside_threats():
    assert deed_criteria(read("Admins can suspend an account.", "en"))
    assert not deed_criteria(read("Card numbers must be encrypted.", "en"))


def test_a_story_keeps_a_shared_time_and_a_permission():
    stories = split_stories(read("学员可以在开课前报名或取消课程", "zh"))
    assert ["在开课前" in each.text for each in stories] == [True, True]
    (story,) = split_stories(read("The kiosk may print a ticket and send a receipt.", "en"))
    assert " may " in story.text
