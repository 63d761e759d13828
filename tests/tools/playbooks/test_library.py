from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.clarify.answers import most_important, settle
from tools.domain.reading import Quality
from tools.playbooks.library import Playbooks, playbook_advice, playbook_inquiries
from tools.reading.statement import read
from tools.text.normalise import language_of
from tools.wording.check import check_wording

LIBRARY = Playbooks()
BULK_IMPORT = "用户希望能够批量导入 Excel 数据"


def analysed(text, quality=None):
    reading = read(text, language_of(text))
    return reading, LIBRARY.match(reading, quality)


def kinds(text, quality=None):
    return [match.id for match in analysed(text, quality)[1]]


def asked(text):
    return [inquiry.id for inquiry in most_important(playbook_inquiries(*analysed(text)))]


def test_bulk_import_asks_first_for_the_row_limit_and_then_about_bad_rows():
    inquiries = most_important(playbook_inquiries(*analysed(BULK_IMPORT)))
    assert [inquiry.id for inquiry in inquiries[:2]] == ["import.row_limit", "import.bad_rows"]
    assert inquiries[0].question.question == "一次导入 Excel 数据，最多允许多少行？"


def test_a_row_limit_in_own_words_is_the_only_one_in_the_criteria_and_the_rewrite():
    reading, matches = analysed(BULK_IMPORT)
    report = playbook_advice(reading, matches)
    for inquiry in playbook_inquiries(reading, matches):
        report |= settle(inquiry, "最多 5 万行" if inquiry.id == "import.row_limit" else None, "zh")[1]
    criteria = [each.given + each.when + each.then for each in report.criteria]
    assert ["最多 5 万行" in text for text in criteria if "上限" in text or "最多" in text] == [True]
    assert "单次导入行数上限：最多 5 万行" in [clause.text for clause in report.clauses]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Users can filter orders and export them.", ["listing", "export"]),
        ("Users can search, export and share reports.", ["search", "export"]),
        ("As a clerk, I want to export orders, so that I can import them elsewhere.", ["export"]),
        ("As a clerk, I want to delete a coupon.", ["deletion"]),
        ("As a member, I want to delete my account.", ["account_closure"]),
        ("Members can use the app to pay.", ["payment"]),
        ("An invoice shall be generated for each order.", ["invoice"]),
        ("Admins can import contacts. Admins can download the rows that failed.", ["import"]),
        ("ＵＳＥＲＳ ＣＡＮ ＥＸＰＯＲＴ ＯＲＤＥＲＳ 🎉", ["export"]),
        ("运营可以导出订单列表", ["export"]),
        ("系统每天自动把库存同步到 ERP", ["scheduled_job", "integration"]),
        ("When a webhook arrives, the system shall show a badge.", []),
        ("Move the export button to the top right.", []),
        ("把导出按钮移到右上角", []),
        ("Guests must not be able to export orders.", []),
    ],
)
def test_kinds_follow_what_the_requirement_does(text, expected):
    assert kinds(text) == expected


@pytest.mark.parametrize("quality", get_args(Quality))
def test_a_named_quality_takes_the_lead(quality):
    assert kinds("Users can export orders.", quality) == [quality, "export"]


def test_a_task_that_tests_a_quality_is_not_a_feature():
    text = "The product shall be easy to use. New users shall be able to generate a report unaided."
    assert kinds(text, "usability") == ["usability"]
    assert kinds("The product shall be easy to use.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Admins can import up to 5,000 contacts from CSV. Rows with errors are skipped and listed; "
        "contacts that already exist are updated.",
        "管理员可以批量导入客户，单次不超过 5000 条；手机号已存在的跳过，格式不对的行不导入并提示原因。",
        "Users sign in with email and password. After 5 wrong passwords the account is locked.",
        "用户可以上传头像，支持 JPG、PNG，不超过 2M。",
        "When an order ships, the system shall email the customer within 5 minutes.",
        "用户可以删除自己的草稿，删除后不可恢复。",
        "Members can book a free desk and cancel until the day before.",
        "用户可以在签收后 7 天内申请整单退款，客服审核通过后原路退回。",
    ],
)
def test_a_thorough_requirement_is_asked_nothing(text):
    assert kinds(text)
    assert asked(text) == []


def test_only_what_the_text_leaves_open_is_asked():
    assert asked("Admins can import up to 500 rows from CSV.") == ["import.bad_rows", "import.existing"]


def test_a_specialised_question_waits_for_its_subject():
    assert "download.preview_types" in asked("用户可以在线预览合同")
    assert "download.preview_types" not in asked("用户可以下载合同")


def test_a_second_playbook_adds_little():
    text = "Users can export and search customers."
    assert "search.order" in asked("Users can search customers.")
    assert "search.order" not in [inquiry.id for inquiry in playbook_inquiries(*analysed(text))]
    advice = playbook_advice(*analysed(text))
    assert [each.id for each in advice.criteria if each.id.startswith("search.")] == ["search.no_results"]


def test_advice_cites_its_trigger_and_playbook():
    advice = playbook_advice(*analysed(BULK_IMPORT))
    assert "import.cell_values" in [each.id for each in advice.criteria]
    for item in [*advice.criteria, *advice.risks]:
        quote, source = item.evidence
        assert quote.quote == BULK_IMPORT[quote.start : quote.end] == "导入"
        assert (source.source, source.ref) == ("catalogue", "playbook:import")


def test_an_option_takes_a_capital_only_on_its_own():
    row_limit = playbook_inquiries(*analysed("Admins can import contacts."))[0]
    assert row_limit.question.recommended == "Up to 10,000 rows"
    assert settle(row_limit, None, "en")[1].clauses[0].text == "Row limit per import: up to 10,000 rows"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Teachers can upload their lesson plans to the portal.",
            "an upload of the lesson plans is under way",
        ),
        ("Teachers can upload their lesson plans to the portal.", "the teacher can try again"),
        ("Lesson plans shall be uploaded.", "an upload of the lesson plans is under way"),
        ("The system shall upload it.", "an upload of the files is under way"),
        ("The system shall upload it.", "the user can try again"),
        ("Users can upload scans of receipts.", "an upload of the files is under way"),
        ("老师可以上传自己的教案", "正在上传教案"),
    ],
)
def test_texts_use_the_requirements_own_nouns_or_the_playbooks(text, expected):
    case = playbook_advice(*analysed(text)).criteria[0]
    assert expected in f"{case.given} {case.then}"


PIECES = [
    "As a ",
    "I want to ",
    "export ",
    "orders",
    " and ",
    "导入",
    "的",
    "可以",
    "，",
    ". ",
    "\n- ",
    "ＳＳＯ",
    "🎉",
    "{x}",
]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12), st.sampled_from([None, "legal"]))
def test_any_text_gives_exact_quotes_and_unique_ids(pieces, quality):
    text = "".join(pieces)
    reading, matches = analysed(text, quality)
    assert len(matches) <= 2
    assert all(text[match.span.start : match.span.end] == match.span.text for match in matches)
    advice = playbook_advice(reading, matches)
    ids = [each.id for each in [*playbook_inquiries(reading, matches), *advice.criteria, *advice.risks]]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize(
    ("text", "quality"),
    [
        ("The app must work on all major browsers.", "portability"),
        ("The app must be intuitive.", "usability"),
        ("界面要美观", "look_and_feel"),
        ("支持导入大量订单", None),
        ("支持上传大文件", None),
    ],
)
def test_a_question_settles_the_wording_finding_on_its_topic(text, quality):
    reading, matches = analysed(text, quality)
    (finding,) = check_wording(reading).findings
    assert [finding.id] in [inquiry.settles for inquiry in playbook_inquiries(reading, matches)]


def test_receiving_goods_is_not_asked_about_running_short():
    assert "stock.shortage" not in asked("仓管员可以办理入库")


def test_adding_to_favourites_is_not_creating_a_record():
    assert kinds("支持用户将商品添加到收藏夹。") == ["favourites"]
