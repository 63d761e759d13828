import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.language.intake.kinds import read_input
from tools.reading.statement import read
from tools.stories.criteria import MAX_CRITERIA, main_criteria
from tools.stories.split import split_stories
from tools.text.normalise import language_of
from tools.wording.check import check_wording
from tools.wording.questions import wording_inquiries

REFUSED = "the attempt is refused, and nothing is changed or disclosed"


def criteria(text):
    return main_criteria(read(text, language_of(text)))


def cases(text):
    return [(criterion.given, criterion.when, criterion.then) for criterion in criteria(text)]


@pytest.mark.parametrize(
    ("text", "case"),
    [
        (
            "As a buyer, I want to cancel my order.",
            ("the order is in effect", "the buyer cancels their order", "the order is no longer in effect"),
        ),
        (
            "While the app is offline, when a note is saved, the app shall store it and show a badge.",
            ("the app is offline", "a note is saved", "the app stores it and shows a badge"),
        ),
        (
            "As a clerk, I want to know if the form was sent.",
            (
                "a clerk",
                "they look up whether the form was sent",
                "the answer is shown, and agrees with what is on record",
            ),
        ),
        (
            "As an admin, I want to have roles, so that I can assign them to my users.",
            ("the roles are in place", "the admin uses the roles", "they can assign them to their users"),
        ),
        (
            "用户希望能够批量导入 Excel 数据",
            (
                "待导入的 Excel 数据格式正确",
                "用户批量导入 Excel 数据",
                "每条记录都写入系统，条数和内容与来源一致",
            ),
        ),
        ("用户下单后系统自动发送短信", ("系统正常运行", "用户下单", "系统自动发送短信")),
        ("银行卡号必须加密存储", ("已保存银行卡号", "绕过应用直接读取存储", "看不到银行卡号的明文")),
    ],
)
def test_the_happy_path(text, case):
    assert cases(text) == [case]


@pytest.mark.parametrize(
    ("text", "case"),
    [
        (
            "Only managers may approve expenses.",
            ("someone who is not a manager", "they try to approve expenses", REFUSED),
        ),
        (
            "Invoices can only be deleted by an accountant.",
            ("someone who is not an accountant", "they try to delete the invoices", REFUSED),
        ),
        (
            "Users must not edit invoices after they are sent.",
            ("a user", "the user tries to edit invoices after they are sent", REFUSED),
        ),
        (
            "Passwords must not be logged.",
            ("the system is in normal operation", "the passwords are inspected", "passwords are not logged"),
        ),
        ("只有管理员可以删除订单", ("操作者不是管理员", "尝试删除订单", "操作被拒绝，数据不被改动或泄露")),
        ("发票信息不允许修改", ("系统正常运行", "尝试修改发票信息", "操作被拒绝，数据不被改动或泄露")),
    ],
)
def test_the_case_that_is_ruled_out(text, case):
    assert cases(text)[-1] == case


@pytest.mark.parametrize(
    ("text", "given", "then"),
    [
        ("Users can upload a photo of up to 5 MB.", "exactly 5 MB, and just over 5 MB", "second refused"),
        (
            "Passwords must be at least 12 characters long.",
            "exactly 12 characters, and just under",
            "second refused",
        ),
        ("附件不能超过 10MB", "恰好 10MB、刚超过 10MB", "后者被拒绝"),
        ("导入订单\n- 行数上限：最多 5 万行", "恰好 5 万行、刚超过 5 万行", "后者被拒绝"),
        ("Lock the account after 5 failed attempts", "just short of 5 failed attempts", "does not happen"),
        ("订单超过 30 分钟未支付自动取消", "恰好 30 分钟", "不触发“自动取消”"),
        ("Buyers can request a refund within 30 days.", "30 days have just run out", "refused"),
        ("Users can export orders within 5 seconds.", "data to export", "no more than 5 seconds"),
    ],
)
def test_a_limit_is_tested_at_its_boundary(text, given, then):
    last = criteria(text)[-1]
    assert given in last.given
    assert then in last.then


def test_a_load_to_bear_is_no_reason_to_refuse():
    ((_, _, then),) = cases("The system shall support up to 5,000 concurrent users.")
    assert then == "the system supports up to 5,000 concurrent users"


def test_a_detail_line_is_checked_by_the_main_action_and_keeps_its_assumption():
    main, detail = criteria("导入订单\n- 错误行处理：跳过并提示（假设）\n- 优先级：高")
    assert (detail.when, detail.then, detail.assumed) == (main.when, "错误行处理：跳过并提示", True)
    assert not main.assumed


def test_the_authors_own_scenario_is_kept():
    text = "Dark mode\nGiven a dark device theme\nWhen I open the app\nThen the app is dark"
    assert cases(text) == [("a dark device theme", "I open the app", "the app is dark")]


@pytest.mark.parametrize(
    "text", ["Dark mode", "Add dark mode", "用户管理", "The system shall provide portals."]
)
def test_nothing_is_said_where_nothing_can_be_observed(text):
    assert criteria(text) == []


def test_a_long_text_gives_a_bounded_number():
    text = "Users can export orders.\n" + "\n".join(f"- Rule {n}: keep column c{n}" for n in range(99))
    assert len(criteria(text)) == MAX_CRITERIA


PIECES = [
    "As a user, I want to ",
    "Only ",
    "admins ",
    "can ",
    "must not ",
    "be ",
    "delete ",
    "deleted ",
    "orders ",
]
PIECES += [
    "when it fails",
    " so that ",
    "within 5 s",
    "up to 3 files",
    "quickly ",
    "etc",
    ", ",
    ". ",
    "\n- ",
    ": ",
]
PIECES += [
    "只有",
    "用户",
    "可以",
    "不得",
    "导出",
    "订单",
    "尽快",
    "最多 5 行",
    "失败时",
    "，",
    "（假设）",
    "“",
    "1. ",
]


@settings(max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=1), max_size=12).map("".join),
    st.sampled_from(["en", "zh"]),
)
def test_any_text_gives_exact_quotes_and_distinct_ids(text, language):
    assert read_input(text).kind in ("requirement", "several", "other")
    reading = read(text, language)
    findings = check_wording(reading, []).findings
    items = [*main_criteria(reading), *split_stories(reading), *findings]
    assert len({item.id for item in items}) == len(items)
    assert all(text[e.start : e.end] == e.quote for item in items for e in item.evidence)
    assert all(inquiry.about.text in text for inquiry in wording_inquiries(reading, findings))


def test_an_actor_that_the_given_introduces_is_not_named_again():
    assert cases("Clerks can record a visit.")[0][:2] == ("a clerk", "they record a visit")
    assert cases("用户可以新增地址")[0][:2] == ("以用户身份操作", "新增地址")


@pytest.mark.parametrize("text", ["Show the balance on the profile.", "Log in user to the web app."])
def test_a_command_to_the_product_is_not_something_that_someone_does(text):
    (case,) = cases(text)
    assert "someone" not in case[1]


def test_the_outcome_of_a_verb_depends_on_its_object():
    assert (
        cases("Users can change their password.")[0][2] == "the new password works and the old no longer does"
    )
    assert cases("Members can sign up for a course.") == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (
            "They have no idea until someone calls. We want an alert.\n- should be quick",
            0,
        ),
        ("希望后台能自己发\n- 尽快上线", 0),
        ("Admins can export invoices. Only owners may export.", 2),
        ("合同到期前 30 天提醒负责人", 1),
        ("司机上传驾驶证，审核要在 2 小时内完成", 1),
    ],
)
def test_background_fragments_and_repeats_make_no_criterion(text, count):
    assert len(cases(text)) == count


@pytest.mark.parametrize(
    ("text", "given"),
    [
        (
            "The pump shall keep running until the tank is full.",
            "the tank is not yet full",
        ),
        ("As a driver, I want to know exactly what the app records.", "a driver"),
    ],
)
def test_the_given_is_a_state_that_can_be_set_up(text, given):
    assert cases(text)[0][0] == given


@pytest.mark.parametrize(
    ("asked", "rule"),
    [
        ("管理员可以批量导入客户资料", "导入记录至少保留 30 天"),
        ("管理员可以批量导入客户资料", "导入结果应尽快通知管理员"),
        ("用户可以搜索商品", "搜索结果按销量排序"),
        ("员工可以提交报销单", "审批结果通过邮件通知员工"),
        ("医生可以导出检验报告", "导出文件保留 7 天"),
        ("管理员可以冻结账号", "重置密码需要二次确认"),
    ],
)
def test_a_clause_with_its_own_subject_is_a_rule_and_no_further_deed(asked, rule):
    text = f"{asked}，{rule}"
    assert len(read(text, "zh").statement.capabilities) == 1
    assert [(rule in when, then == rule) for _, when, then in cases(text)] == [(False, False), (False, True)]


@pytest.mark.parametrize("more", ["删除记录", "查看历史评价", "导出结果到邮箱", "审批需要复核的单据"])
def test_a_further_deed_is_still_one(more):
    assert len(read(f"主管可以新建项目，{more}", "zh").statement.capabilities) == 2


def test_a_mark_covers_only_its_own_clause():
    text = "医生可以导出检验报告，单次最多 200 份，导出耗时不超过 30 秒（假设）"
    assert [each.assumed for each in criteria(text)] == ["30 秒" in each.then for each in criteria(text)]


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("下载链接 24 小时内有效", "刚超过 24 小时的期限"),
        ("短信验证码的有效期为 5 分钟", "刚超过 5 分钟的期限"),
        ("A reset link is valid for 2 hours", "the 2 hours have just run out"),
        ("Invitations expire after 7 days", "the 7 days have just run out"),
    ],
)
def test_a_lifetime_is_tested_at_its_end_and_is_no_duration(text, given):
    criteria = main_criteria(read(text, language_of(text)))
    assert given in [criterion.given for criterion in criteria]
    assert not any("用时" in criterion.then or "takes" in criterion.then for criterion in criteria)
