import pytest

from tools.clarify.answers import settle
from tools.language.intake.kinds import read_input
from tools.language.quantities.parse import find_quantities
from tools.reading.statement import read
from tools.report.rewrite import rewrite
from tools.text.normalise import language_of
from tools.wording.check import check_wording
from tools.wording.questions import wording_inquiries
from tools.wording.terms import all_terms, find_terms

OPEN_TEXTS = [
    *(
        "支付成功后应尽快通知商家",
        "支持导入大量订单",
        "支持 Excel、CSV 等格式",
        "必要时发送短信",
        "退款时效待定",
    ),
    *(
        "库存要实时同步到门店",
        "数据需定期备份",
        "日志保留一段时间",
        "长时间未操作时自动退出",
        "密码多次输错后锁定账号",
    ),
    *(
        "大额订单需要主管审批",
        "支持上传大文件",
        "系统需要支持高并发",
        "系统要稳定",
        "界面要友好",
        "页面要美观",
    ),
    *(
        "尽量减少输入",
        "兼容主流浏览器",
        "支持多种语言",
        "导出太慢了",
        "网关长时间无响应时提示重试",
        "接口响应时间不超过 200",
        "文件大小不超过 10",
    ),
    *(
        "Notify the buyer as soon as possible.",
        "The app must be fast.",
        "Users can attach PDFs, images, etc.",
    ),
    *("The system shall resize images if necessary.", "Links expire after N days.", "Retention period: TBD"),
    *("Show stock in real time.", "Back up the database regularly.", "Logs are kept for a while."),
    *("Sign users out after a period of inactivity.", "Lock the account after several failed attempts."),
    *("Flag high-value orders", "Users can upload large files.", "The site must cope with heavy traffic."),
    *(
        "The API must be reliable.",
        "The form must be intuitive.",
        "The site must look good.",
        "Support unlimited projects",
    ),
    *("Cache images where possible.", "Support all major browsers", "Support multiple currencies"),
    *("The system shall import a large number of rows.", "The session timeout shall be 30."),
]


def inquiries_of(text, language=None):
    reading = read(text, language or language_of(text))
    return wording_inquiries(reading, check_wording(reading, []).findings)


def rewritten(text, answer):
    (inquiry,) = inquiries_of(text)
    language = language_of(text)
    return rewrite(text, settle(inquiry, answer, language)[1].clauses, language)


def test_every_class_with_a_question_is_tried():
    tried = {hit.term.id for text in OPEN_TEXTS for hit in find_terms(text)}
    assert {term.id for term in all_terms() if term.question} <= tried


@pytest.mark.parametrize("text", OPEN_TEXTS)
def test_each_option_settles_the_finding_for_good(text):
    language = language_of(text)
    (finding,) = check_wording(read(text, language), []).findings
    (inquiry,) = inquiries_of(text)
    assert inquiry.about.text == finding.evidence[0].quote
    assert inquiry.about.text in inquiry.question.question
    for option in inquiry.question.options:
        _, outcome = settle(inquiry, option, language)
        assert outcome.withdraws == [finding.id]
        assert not any(
            "{" in criterion.given + criterion.when + criterion.then for criterion in outcome.criteria
        )
        after = rewrite(text, outcome.clauses, language)
        assert "{" not in after
        assert read_input(after).kind == "requirement"
        assert check_wording(read(after, language), []).findings == []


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
    after = rewritten("支持导入大量订单", None)
    assert [item.kind for item in check_wording(read(after, "zh"), []).findings] == ["unconfirmed_assumption"]
    assert inquiries_of(after) == []


def test_the_answer_becomes_a_criterion_in_the_sentences_setting():
    (inquiry,) = inquiries_of("支付成功后应尽快通知商家")
    (criterion,) = settle(inquiry, "30 秒", "zh")[1].criteria
    assert (criterion.when, criterion.then) == ("支付成功", "用时不超过 30 秒")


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
    assert find_terms(rewrite(reading.text, outcome.clauses, "en")) == ()


def test_an_option_has_a_capital_on_its_own_and_none_after_a_colon():
    reading = read("Users can export CSV, PDF, etc.", "en")
    (inquiry,) = wording_inquiries(reading, check_wording(reading).findings)
    assert inquiry.question.recommended == "Nothing beyond those listed"
    assert settle(inquiry, None, "en")[1].clauses[0].text.endswith(": nothing beyond those listed")


@pytest.mark.parametrize("text", ["发券功能，尽快上线", "Add VAT. We need this asap."])
def test_haste_to_ship_is_no_deadline_of_the_product(text):
    assert find_terms(text) == ()


@pytest.mark.parametrize("text", ["Response time is measured at p95", "响应时间的统计口径为 P95"])
def test_a_percentile_is_no_time_without_a_unit(text):
    assert check_wording(read(text, language_of(text))).findings == []


def test_no_message_holds_a_figure_of_ours():
    assert [text for term in all_terms() for _, text in term.message if find_quantities(text)] == []


def test_a_word_is_the_same_with_and_without_its_particle():
    assert len(find_terms("加密重要的数据和重要参数")) == 1
