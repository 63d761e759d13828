import pytest

from tools.clarify.answers import settle
from tools.language.intake.kinds import read_input
from tools.language.reading import read
from tools.report.rewrite import rewrite
from tools.text.normalise import language_of
from tools.wording.check import check_wording
from tools.wording.questions import wording_inquiries
from tools.wording.registry import RULES

ASKING = [rule for rule in RULES.values() if rule.question]


def inquiries_of(text, language=None):
    reading = read(text, language or language_of(text))
    return wording_inquiries(reading, check_wording(reading).findings)


def rewritten(text, answer):
    (inquiry,) = inquiries_of(text)
    language = language_of(text)
    return rewrite(text, settle(inquiry, answer, language)[1].clauses, language)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("rule", ASKING, ids=lambda rule: rule.id)
def test_each_option_settles_the_finding_for_good(rule, language):
    text = rule.example(language).replace("**", "")
    (finding,) = check_wording(read(text, language)).findings
    (inquiry,) = inquiries_of(text)
    assert inquiry.about.text == finding.evidence[0].quote
    assert f"“{inquiry.about.text}”" in inquiry.question.question
    for option in inquiry.question.options:
        _, outcome = settle(inquiry, option, language)
        assert outcome.withdraws == [finding.id]
        assert not any(
            "{" in criterion.given + criterion.when + criterion.then for criterion in outcome.criteria
        )
        after = rewrite(text, outcome.clauses, language)
        assert "{" not in after
        assert read_input(after).kind == "requirement"
        assert check_wording(read(after, language)).findings == []


@pytest.mark.parametrize(
    ("text", "answer", "after"),
    [
        ("支付成功后应尽快通知商家", "最好 30 秒以内", "支付成功后应在 30 秒内通知商家"),
        ("Notify the buyer as soon as possible.", "5 minutes", "Notify the buyer within 5 minutes."),
        (
            "Promptly notify the buyer.",
            "5 minutes",
            "Promptly notify the buyer.\n- “Promptly” means within 5 minutes",
        ),
        ("数据需定期备份", "每 7 天", "数据需每 7 天备份"),
        ("数据需定期备份", "每天凌晨", "数据需定期备份\n- “定期”指：每天凌晨"),
        ("Retention period: TBD", "seven years", "Retention period: seven years"),
        ("支持 Excel、CSV 等格式", "还有 PDF", "支持 Excel、CSV 等格式\n- “等”的范围：还有 PDF"),
    ],
)
def test_an_answer_replaces_the_word_only_where_that_is_grammatical(text, answer, after):
    assert rewritten(text, answer) == after
    assert inquiries_of(after) == []


def test_an_assumed_answer_comes_back_as_an_assumption_and_not_as_the_question():
    after = rewritten("支持上传大文件", None)
    assert [item.kind for item in check_wording(read(after, "zh")).findings] == ["unconfirmed_assumption"]
    assert inquiries_of(after) == []


def test_the_question_is_in_the_report_language_and_the_clause_in_the_texts():
    (inquiry,) = inquiries_of("必要时发送短信", "en")
    assert inquiry.question.question == "In “必要时发送短信”, when exactly is “必要时”?"
    assert settle(inquiry, "Every time", "en")[1].clauses[0].text == "“必要时”指：每次都执行"


def test_only_major_findings_that_are_passed_in_are_asked_about():
    assert inquiries_of("Users can easily rename a file.") == []
    assert wording_inquiries(read("The app must be fast.", "en"), []) == []


def test_words_that_one_answer_covers_are_one_finding_and_stay_settled():
    reading = read("The app should be intuitive and easy to use.", "en")
    findings = check_wording(reading).findings
    (inquiry,) = wording_inquiries(reading, findings)
    _, outcome = settle(inquiry, "Clerks like it", "en")
    assert outcome.withdraws == [finding.id for finding in findings]
    assert inquiries_of(rewrite(reading.text, outcome.clauses, "en")) == []


def test_an_option_has_a_capital_on_its_own_and_none_after_a_colon():
    reading = read("Users can export CSV, PDF, etc.", "en")
    (inquiry,) = wording_inquiries(reading, check_wording(reading).findings)
    assert inquiry.question.recommended == "Nothing beyond those listed"
    assert settle(inquiry, None, "en")[1].clauses[0].text.endswith(": nothing beyond those listed")
