import pytest

from tools.clarify.answers import settle
from tools.report.rewrite import rewrite
from tools.security.assets import find_assets
from tools.security.questions import security_inquiries
from tools.security.screen import screen
from tools.wording.check import check_wording

OPEN = {
    "用户的身份证号和银行卡号必须加密存储": ["key_custody", "full_values", "lookup"],
    "The system must be secure": ["goal"],
    "系统需满足等保三级要求": ["compliance_proof"],
    "Sensitive data must be encrypted in transit": ["which_data", "encrypted_links"],
    "多次输错密码后应锁定账号": ["lockout_threshold", "lockout_release"],
    "Passwords must be stored encrypted": ["password_storage"],
    "Only authorized users can view invoices": ["who_is_authorised"],
    "Sign users out after a period of inactivity": ["idle_limit"],
    "关键操作须记录审计日志": ["audit_events", "audit_retention"],
    "运营可以导出用户的手机号": ["export_control"],
    "Administrators must use two-factor authentication": ["second_factor", "factor_recovery"],
    "数据库需定期备份": ["backup_interval", "restore_time"],
}


def ask(read, findings=()):
    return security_inquiries(read, find_assets(read), findings)


@pytest.mark.parametrize(("text", "expected"), OPEN.items())
def test_what_the_text_leaves_open_is_asked(reading, text, expected):
    assert [inquiry.id for inquiry in ask(reading(text))] == [f"security.{name}" for name in expected]


@pytest.mark.parametrize(
    "text",
    [
        "连续 5 次登录失败后锁定账号 30 分钟",
        "Sign users out after 15 minutes of inactivity",
        "Passwords must be hashed with bcrypt",
        "Only managers may view salary bands",
        "Lock the account after failed sign-ins\n- after 5 attempts\n- for 30 minutes",
    ],
)
def test_what_the_text_says_is_not_asked(reading, text):
    assert ask(reading(text)) == []


@pytest.mark.parametrize("text", OPEN)
@pytest.mark.parametrize("choice", [0, 1, -1])
def test_an_accepted_rewrite_is_safe_and_raises_no_more_questions(reading, text, choice):
    read = reading(text)
    outcomes = [settle(each, each.question.options[choice], read.language)[1] for each in ask(read)]
    again = reading(rewrite(text, [c for outcome in outcomes for c in outcome.clauses], read.language))
    assert ask(again) == []
    assert screen(again).findings == []


@pytest.mark.parametrize(
    ("text", "essential"),
    [
        ("多次输错密码后应锁定账号", ["lockout_threshold"]),
        ("用户的身份证号和银行卡号必须加密存储", ["key_custody"]),
    ],
)
def test_only_what_nobody_could_build_without_is_essential(reading, text, essential):
    asked = [each.id.removeprefix("security.") for each in ask(reading(text)) if each.question.essential]
    assert asked == essential


def test_the_bullets_of_a_heading_do_raise_questions(reading):
    assert [inquiry.id for inquiry in ask(reading("登录安全：\n- 长时间无操作自动退出"))] == [
        "security.idle_limit"
    ]


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("长时间无操作自动退出", "20 分钟吧", "20 分钟无操作自动退出"),
        (
            "Sign users out after a period of inactivity",
            "30 minutes",
            "Sign users out after 30 minutes of inactivity",
        ),
        ("系统必须保证安全", "防止越权访问", "系统必须保证达到下述防护目标\n- 防护目标：防止越权访问"),
    ],
)
def test_an_answer_settles_the_vague_word_and_takes_its_place(reading, text, answer, expected):
    read = reading(text)
    findings = check_wording(read).findings
    (inquiry,) = ask(read, findings)
    _, outcome = settle(inquiry, answer, read.language)
    assert outcome.withdraws == [finding.id for finding in findings] != []
    assert rewrite(text, outcome.clauses, read.language) == expected


def test_other_vague_words_are_left_to_their_own_questions(reading):
    read = reading("The system must be secure and user-friendly")
    findings = check_wording(read).findings
    (inquiry,) = ask(read, findings)
    settled = {finding.evidence[0].quote: finding.id in inquiry.settles for finding in findings}
    assert settled["secure"]
    assert not settled["user-friendly"]
