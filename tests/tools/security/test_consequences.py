import pytest

from tools.domain.items import Question
from tools.domain.security import Security
from tools.security.assets import find_assets
from tools.security.compliance import find_controls, find_obligations
from tools.security.consequences import consequences, headline
from tools.security.threats import find_threats

ENCRYPTED = "用户的身份证号和银行卡号必须加密存储"


def assessed(read, questions=()):
    assets = find_assets(read)
    threats = find_threats(read, assets)
    return consequences(read, assets, threats, find_controls(read, threats), questions)


def test_a_criterion_quotes_the_figure_of_its_own_measure(reading):
    criteria = assessed(reading("每天只能改一次昵称，密码连续输错5次锁定账号")).criteria
    assert "5次" in criteria[0].given.replace(" ", "")


def test_threats_come_down_to_distinct_consequences(reading):
    risks = assessed(reading(ENCRYPTED)).risks
    assert [risk.id for risk in risks] == ["security.risk.leak", "security.risk.misuse"]
    assert "身份冒用" in risks[0].description
    assert {evidence.source for evidence in risks[0].evidence} == {"text", "catalogue"}


@pytest.mark.parametrize(("answered_by", "remains"), [("user", False), ("assumed", True)])
def test_only_the_users_own_answer_closes_a_risk(reading, answered_by, remains):
    answer = "默认脱敏，仅客服主管有权限查看"
    question = Question(
        id="q",
        topic="",
        question="",
        why="",
        options=[],
        recommended="",
        answer=answer,
        answered_by=answered_by,
    )
    ids = [risk.id for risk in assessed(reading(ENCRYPTED), [question]).risks]
    assert ("security.risk.misuse" in ids) is remains


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Lock the account for 30 minutes after 7 failed sign-in attempts", "7 failed attempts"),
        ("用户 20 分钟无操作自动退出", "20 分钟"),
        (ENCRYPTED, "“身份证号”和“银行卡号”"),
    ],
)
def test_the_main_criterion_uses_the_texts_own_words_and_figures(reading, text, words):
    result = assessed(reading(text))
    assert result.criteria[0].kind == "main"
    assert words in result.criteria[0].given
    assert not result.criteria[0].assumed


def test_the_headline_names_the_assets_and_the_stricter_rules(reading):
    read = reading(ENCRYPTED)
    assets = find_assets(read)
    security = Security(assets=assets, threats=find_threats(read, assets))
    with_duties = security.model_copy(update={"obligations": find_obligations(read, assets, None)})
    assert "身份证号" in headline(security, "zh")
    assert "敏感个人信息" not in headline(security, "zh")
    assert "敏感个人信息" in headline(with_duties, "zh")
    assert headline(Security(), "en") == ""
