import re
from pathlib import Path

import pytest

from tools.domain.backlog import GlossaryEntry
from tools.reading.statement import read
from tools.text.normalise import language_of
from tools.wording.check import MAX_FINDINGS, MAX_PER_KIND, check_wording

FAULTS = [
    ("支付成功后应尽快通知商家", "vague_term", "major", "尽快"),
    ("支持导入大量订单", "vague_term", "major", "大量"),
    ("界面要友好", "vague_term", "major", "友好"),
    ("数据需定期备份", "vague_term", "major", "定期"),
    ("密码多次输错后锁定账号", "vague_term", "major", "多次"),
    ("大额订单需要主管审批", "vague_term", "major", "大额"),
    ("运营可以快速定位异常订单", "vague_term", "minor", "快速"),
    ("必要时发送短信", "escape_clause", "major", "必要时"),
    ("尽量减少输入", "escape_clause", "major", "尽量"),
    ("支持 Excel、CSV 等格式", "open_ended", "major", "等"),
    ("兼容主流浏览器", "open_ended", "major", "主流浏览器"),
    ("系统永不宕机", "absolute", "major", "永不宕机"),
    ("导出太慢了", "no_measure", "major", "太慢"),
    ("系统需要支持高并发", "no_measure", "major", "高并发"),
    ("接口响应时间不超过 ２００", "no_unit", "major", "２００"),
    ("验证码有效期为 N 分钟", "placeholder", "major", "N"),
    ("退款时效待定", "placeholder", "major", "待定"),
    ("退款需要审批", "missing_actor", "minor", "审批"),
    ("经理把任务分配给员工后，他可以修改截止日期", "unclear_pronoun", "minor", "他"),
    ("当用户点击提交按钮时", "ears_form", "major", "当用户点击提交按钮时"),
    ("Notify the buyer as soon as possible.", "vague_term", "major", "as soon as possible"),
    ("The form must be user-friendly.", "vague_term", "major", "user-friendly"),
    ("Users can easily rename a file.", "vague_term", "minor", "easily"),
    ("The system shall resize images if necessary.", "escape_clause", "major", "if necessary"),
    ("Users can attach PDFs, images, etc.", "open_ended", "major", "etc"),
    ("The service must never fail.", "absolute", "major", "never fail"),
    ("The page must load quickly.", "no_measure", "major", "quickly"),
    ("Improve search performance", "no_measure", "major", "Improve search performance"),
    ("The session timeout shall be 30.", "no_unit", "major", "30"),
    ("Retention period: TBD", "placeholder", "major", "TBD"),
    ("Admins can invite, suspend and remove members.", "multiple_requirements", "minor", "invite"),
    ("The button shall be red and shall beep.", "multiple_requirements", "minor", "and shall"),
    ("Orders can be cancelled.", "missing_actor", "minor", "cancelled"),
    ("It must print a receipt.", "unclear_pronoun", "minor", "It"),
    ("When the disk is full, the system may send an alert.", "ears_form", "minor", "may"),
    ("As a buyer, I want to save my cart.", "story_form", "minor", "buyer"),
    (
        "As a buyer, I want to save my cart, so that my cart is saved.",
        "story_form",
        "minor",
        "my cart is saved",
    ),
]

SOUND = [
    "等待审核的用户不能下单",
    "会员等级分为普通、银卡、金卡三等",
    "金额大于、等于 100 元时免运费",
    "系统、数据库需通过等保三级测评",
    "用户提交后，等审核通过再发货",
    "支持微信、支付宝等两种支付方式",
    "积分和余额按等值抵扣",
    "订单状态包括待支付、待确认、已完成",
    "快速搜索，500 毫秒内返回结果",
    "支持导入大量订单（最多 10 万条）",
    "首页显示“快速开始”按钮",
    "用户可以选择快速配送",
    "用户可以购买定期存款",
    "用户可以核实时间和地点",
    "作为运营，我希望查看异常订单，以便及时处理",
    "订单超过 30 分钟未支付自动取消",
    "List all orders of the current month",
    "As a buyer, I want to save my cart, so that I can check out quickly and easily.",
    "Search must be fast: within 200 ms at p95.",
    "The page must load quickly. It shall take at most 2 seconds.",
    "Users can see how many seats are left.",
    'The button is labelled "Load more, etc."',
    "Mask the card number as XXXX-XXXX-XXXX-1234.",
    "Add infinite scroll to the feed",
    "Passwords must be encrypted.",
    "Orders can be cancelled by the buyer.",
    "It shall be possible to archive projects.",
    "The system shall keep records as required by the tax code.",
    "The timeout shall be 1,500 ms.",
    "Users can export orders.\nBackground: doing it by hand is too slow.",
]


def check(text, glossary=(), language=None):
    return check_wording(read(text, language or language_of(text)), glossary)


def summary(text):
    return [(item.kind, item.severity, item.evidence[0].quote) for item in check(text).findings]


@pytest.mark.parametrize(("text", "kind", "severity", "quote"), FAULTS)
def test_a_fault_is_found_at_its_words(text, kind, severity, quote):
    assert summary(text) == [(kind, severity, quote)]
    evidence = check(text).findings[0].evidence[0]
    assert text[evidence.start : evidence.end] == quote


@pytest.mark.parametrize("text", SOUND)
def test_context_clears_a_word(text):
    assert summary(text) == []


def test_findings_are_in_the_report_language():
    (found,) = check("界面要友好", language="en").findings
    assert found.message.startswith("“友好” is an opinion")


def test_all_assumed_lines_make_one_major_finding():
    (found,) = check("导入订单\n- 行数上限：最多 1 万行（假设）\n- 重复行：跳过（假设）").findings
    assert (found.kind, found.severity) == ("unconfirmed_assumption", "major")
    assert [evidence.quote for evidence in found.evidence] == [
        "行数上限：最多 1 万行（假设）",
        "重复行：跳过（假设）",
    ]


def test_repeats_are_capped_and_the_gravest_kept():
    text = "Users can easily sort it. " + "It must be intuitive, attractive, robust and real-time, etc. " * 50
    findings = check(text).findings
    assert len(findings) <= MAX_FINDINGS
    assert [item.severity for item in findings if item.kind == "vague_term"] == ["major"] * MAX_PER_KIND


def test_an_escape_clause_is_dropped_only_where_the_meaning_is_kept():
    (clause,) = check("Users can rename a file as needed.").clauses
    assert (clause.replaces.text, clause.text) == (" as needed", "")
    assert check("The system shall resize images as needed.").clauses == []


GLOSSARY = [
    GlossaryEntry(term="customer", avoid=["client"]),
    GlossaryEntry(term="order", avoid=["purchase"]),
    GlossaryEntry(term="client library"),
    GlossaryEntry(term="顾客", avoid=["客户", " "]),
]


@pytest.mark.parametrize(
    ("text", "swaps"),
    [
        ("Clients can cancel a purchase.", [("a purchase", "an order"), ("Clients", "Customers")]),
        ("The client library serves our clientele.", []),
        ("客户可以在客户端查看订单", [("客户", "顾客")]),
    ],
)
def test_glossary_terms_are_swapped_in(text, swaps):
    result = check(text, GLOSSARY)
    assert [(clause.replaces.text, clause.text) for clause in result.clauses] == swaps
    assert [item.kind for item in result.findings] == ["glossary_term"] * len(swaps)


def test_the_examples_in_the_manual_hold():
    manual = (Path(__file__).parents[3] / "docs" / "wording.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (major|minor) \| [^|]+ \| (.+) \| (.+) \|$", manual, re.MULTILINE)
    assert len(rows) > 15
    for kind, severity, *examples in rows:
        for example in examples:
            (words,) = re.findall(r"\*\*(.+?)\*\*", example)
            findings = check(example.replace("**", ""), GLOSSARY).findings
            assert any(
                (f.kind, f.severity) == (kind, severity) and words in f.evidence[0].quote for f in findings
            ), example


def test_one_verb_three_times_is_quoted_with_what_it_acts_on():
    reading = read("Admins can export orders, export invoices and export customers", "en")
    assert "“export invoices”" in check_wording(reading).findings[0].message


def test_a_figure_measures_no_word_in_another_statement():
    findings = check("管理员可以导入客户资料，导入记录至少保留 30 天，导入结果应尽快通知管理员").findings
    assert "尽快" in [finding.evidence[0].quote for finding in findings]
