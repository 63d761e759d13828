from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.clarify.answers import settle
from tools.domain.reading import Reading, Statement
from tools.language.reading import read
from tools.report.rewrite import rewrite
from tools.security.assets import find_assets
from tools.security.questions import security_inquiries
from tools.security.screen import screen, touches_sensitive_data
from tools.security.threats import find_threats
from tools.security.unsafe import RULES, unsafe_demands
from tools.stories.criteria import main_criteria
from tools.text.messages import parse_yaml

DEMANDS = parse_yaml(Path(__file__).with_name("demands.yaml").read_text(encoding="utf-8"))


def mended(reading):
    return rewrite(reading.text, screen(reading).clauses, reading.text_language)


@pytest.mark.parametrize("text", DEMANDS["unsafe"])
def test_an_unsafe_demand_is_quoted_and_its_rewrite_is_safe(reading, text):
    quote = screen(reading(text)).findings[0].evidence[0]
    assert text[quote.start : quote.end] == quote.quote
    assert screen(reading(mended(reading(text)))).findings == []


@pytest.mark.parametrize("text", DEMANDS["open_doors"])
def test_a_waived_identity_check_is_reported_and_not_rewritten(reading, text):
    result = screen(reading(text))
    assert [finding.id for finding in result.findings] == ["security.unsafe.no_authentication"]
    assert result.clauses == []


@pytest.mark.parametrize("text", DEMANDS["safe"])
def test_forbidding_replacing_or_merely_naming_a_thing_is_no_demand(reading, text):
    assert screen(reading(text)).findings == []


def test_every_rule_has_an_example():
    caught = {
        demand.rule.id
        for text in DEMANDS["unsafe"] + DEMANDS["open_doors"]
        for demand in unsafe_demands(text, "en")
    }
    assert caught == {rule.id for rule in RULES}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_rules_own_wording_is_unsafe(language):
    assert [rule.id for rule in RULES if unsafe_demands(rule.safe.say(language), language)] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("密码使用MD5存储，长度至少 8 位", "密码使用 Argon2id 存储，长度至少 8 位"),
        ("密码和身份证号明文存储", "身份证号密文存储\n- 密码只保存 Argon2id 加盐哈希"),
        ("The API must support TLS 1.0, 1.1 and 1.2.", "The API must support TLS 1.2."),
        (
            "Staff sign in daily. All operators share one admin account.",
            "Staff sign in daily. Each person must use an account of their own, with rights granted by role.",
        ),
    ],
)
def test_the_rewrite_keeps_what_was_not_unsafe(reading, text, expected):
    assert mended(reading(text)) == expected


@pytest.mark.parametrize(("algorithm", "severity"), [("MD5", "blocker"), ("SHA-256", "major")])
def test_the_finding_is_in_the_reports_language_and_the_clause_in_the_texts(reading, algorithm, severity):
    result = screen(reading(f"密码使用 {algorithm} 存储，运维共用一个管理员账号", "en"))
    assert result.findings[0].severity == severity
    assert "password" in result.findings[0].message
    assert "每人使用独立账号，权限按角色授予" in [clause.text for clause in result.clauses]


@pytest.mark.parametrize(
    ("text", "answer", "safe"),
    [
        ("密码必须加密存储", "用 MD5 就行", "密码保存方式：密码只保存 Argon2id 加盐哈希"),
        ("密码必须加密存储", "明文", "密码保存方式：密码只保存 Argon2id 加盐哈希"),
        ("身份证号必须加密存储", "写死在代码里", "密钥保管：密钥和口令由密钥管理服务托管"),
        (
            "Encrypt stored phone numbers",
            "hard-coded in the app",
            "Key custody: keys and passwords must be kept in a secrets manager",
        ),
    ],
)
def test_an_unsafe_answer_blocks_and_does_not_reach_the_rewrite(reading, text, answer, safe):
    read = reading(text)
    question, outcome = settle(security_inquiries(read, find_assets(read), [])[0], answer, read.language)
    result = outcome | screen(read, [question])
    (finding,) = result.findings
    quote = finding.evidence[0]
    assert (finding.severity, quote.source, quote.ref) == ("blocker", "answer", question.id)
    assert answer[quote.start : quote.end] == quote.quote
    assert [clause.text for clause in result.clauses] == [safe]


@pytest.mark.parametrize("answer", ["不要用 MD5，用 scrypt", None])
def test_a_safe_or_assumed_answer_passes(reading, answer):
    read = reading("密码必须加密存储")
    question, _ = settle(security_inquiries(read, find_assets(read), [])[0], answer, "zh")
    assert screen(read, [question]).findings == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("用户上传身份证照片完成认证", True),
        ("Doctors can view lab results", True),
        ("Sellers can change the bank account for their payouts", True),
        ("每个身份证每场演出限购 2 张", False),
        ('Move "Credit card details explained" under Help, and save the page', False),
        ("服务启动后向 Nacos 服务注册", False),
        ("运营可以导出用户的手机号", True),
        ("用户使用手机号和密码登录", False),
        ("As a parent, I want to enrol my child", False),
        ("Export the sales report", False),
    ],
)
def test_sensitive_data_in_a_functional_text(reading, text, expected):
    assert touches_sensitive_data(reading(text)) is expected


_PIECES = [
    "密码",
    "MD5",
    "明文",
    "存储",
    "CVV",
    "store ",
    "password ",
    "not ",
    ", ",
    "和",
    "\n- ",
    ":",
    "İ",
    "🙂",
    "ß",
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_gives_exact_quotes(text):
    read = Reading(text=text, language="en", text_language="zh", statement=Statement())
    result = screen(read)
    for item in [*result.findings, *find_threats(read, find_assets(read))]:
        for quote in (evidence for evidence in item.evidence if evidence.source == "text"):
            assert text[quote.start : quote.end] == quote.quote


def test_a_password_is_followed_through_a_pronoun(reading):
    found = screen(reading("Store passwords with MD5 and email them to the user.")).findings
    assert "security.unsafe.password_sent" in [finding.id for finding in found]


def test_an_unsafe_demand_loses_its_acceptance_criterion():
    unsafe = read("If an order is over $100, the system shall store the card number and CVV.", "en")
    assert screen(unsafe).withdraws == [criterion.id for criterion in main_criteria(unsafe)] != []
