import pytest

from tools.domain.evidence import Evidence
from tools.domain.items import Finding, Related
from tools.domain.reading import Reading, Statement
from tools.domain.security import Asset, Obligation, Security
from tools.sizing.priority import suggest_priority
from tools.text.normalise import language_of


def _suggest(text, stated=None, findings=(), related=(), security=None):
    language = language_of(text)
    reading = Reading(text=text, language=language, text_language=language, statement=Statement())
    return suggest_priority(reading, stated, findings, related, security)


@pytest.mark.parametrize(
    ("text", "priority", "quote"),
    [
        ("Checkout is down for EU customers", "P0", "Checkout is down"),
        ("优惠券重复核销，已造成资损", "P0", "已造成资损"),
        ("URGENT: add VAT to invoices", "P1", "URGENT"),
        ("【紧急】发票增加税号", "P1", "紧急"),
        ("监管要求 6 月底前上线实名认证", "P1", "监管要求 6 月底前"),
        ("Add SAML. We promised it to the customer for March.", "P1", "We promised"),
        ("Missing translations are blocking the release", "P1", "blocking the release"),
        ("Dark mode would be nice", "P3", "would be nice"),
        ("支持自定义皮肤，不急", "P3", "不急"),
        ("[P0] Add VAT to invoices", "P0", "P0"),
        ("发票增加税号，优先级：P3", "P3", "P3"),
    ],
)
def test_words_about_the_request_set_the_priority(text, priority, quote):
    suggestion = _suggest(text)
    assert suggestion.suggested == priority
    assert f"“{quote}" in suggestion.reason


@pytest.mark.parametrize(
    "text",
    [
        "Agents can mark a ticket as urgent",
        "Urgent tickets are listed first",
        "Show a status page when the site is down",
        "Tickets can be set to low, normal, urgent, or critical",
        "P1 tickets page the on-call engineer",
        "Tickets with priority P0 page the on-call engineer",
        "P99 latency stays under 1 s",
        "用户可以设置紧急联系人",
        "工单分为普通，紧急，特急三级",
        "不紧急的工单排在后面",
        "如果已经造成损失，客服可以发起赔付",
    ],
)
def test_words_about_the_feature_do_not(text):
    suggestion = _suggest(text)
    assert (suggestion.suggested, suggestion.reason) == ("P2", "")


def test_the_teams_priority_stands_and_a_higher_signal_is_mentioned():
    assert _suggest("Add VAT", "P3").reason == "The team has set P3."
    suggestion = _suggest("Urgent: add VAT", "P3")
    assert suggestion.suggested == "P3"
    assert "consider P1" in suggestion.reason


@pytest.mark.parametrize(("status", "priority"), [("implemented", "P3"), ("rejected", "P2")])
def test_a_duplicate_of_live_work_can_wait(status, priority):
    twin = Related(key="A-1", text="…", status=status, score=1, relation="duplicate", reason="…")
    suggestion = _suggest("Add VAT", related=[twin])
    assert (suggestion.suggested, "A-1" in suggestion.reason) == (priority, priority == "P3")


@pytest.mark.parametrize(("sensitivity", "priority"), [("high", "P1"), ("medium", "P2")])
def test_a_duty_counts_for_sensitive_data(sensitivity, priority):
    evidence = [Evidence(source="text", quote="卡号", start=0, end=2)]
    security = Security(
        assets=[
            Asset(id="a", name="卡号", data_class="c", label="…", sensitivity=sensitivity, evidence=evidence)
        ],
        obligations=[Obligation(id="o", regulation="PIPL", article="第 28 条", duty="…", evidence=evidence)],
    )
    suggestion = _suggest("卡号须加密", security=security)
    assert (suggestion.suggested, "PIPL 第 28 条" in suggestion.reason) == (priority, priority == "P1")


@pytest.mark.parametrize(("severity", "priority"), [("major", "P1"), ("minor", "P2")])
def test_a_wide_gap_to_the_baseline_counts(severity, priority):
    evidence = [Evidence(source="baseline", ref="search")]
    gap = Finding(
        id="g",
        kind="baseline_gap",
        category="performance",
        severity=severity,
        message="…",
        suggestion="…",
        evidence=evidence,
    )
    suggestion = _suggest("Search in 200 ms", findings=[gap])
    assert (suggestion.suggested, "“search”" in suggestion.reason) == (priority, priority == "P1")
