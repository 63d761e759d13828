import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.language.reading import read

# text, actor, action, object
PARTS = [
    ("用户希望能够批量导入 Excel 数据", "用户", "导入", "Excel 数据"),
    ("订单导出", None, "导出", "订单"),
    ("角色管理", None, "管理", "角色"),
    ("用户登录", "用户", "登录", None),
    ("深色模式", None, None, "深色模式"),
    ("作为财务，我希望按月导出对账单，以便核对收入", "财务", "导出", "对账单"),
    ("系统应允许店长修改商品价格", "店长", "修改", "商品价格"),
    ("客户希望能把聊天记录导出为 PDF", "客户", "导出", "聊天记录"),
    ("系统应对手机号进行脱敏展示", None, "脱敏展示", "手机号"),
    ("用户的身份证号和银行卡号必须加密存储", None, "加密存储", "用户的身份证号和银行卡号"),
    ("订单管理：运营可以批量修改订单状态", "运营", "修改", "订单状态"),
    ("大额订单需要主管审批", "主管", "审批", "大额订单"),
    ("库存低于 10 件时，给采购员发送补货提醒", None, "发送", "补货提醒"),
    ("顾客扫码后可以查看菜单", "顾客", "查看", "菜单"),
    ("每个用户每天最多领取 3 张优惠券", "用户", "领取", "优惠券"),
    ("如果支付失败，提示用户重新支付", None, "提示", "用户"),
    ("用户可以上传ＰＤＦ文件😀", "用户", "上传", "ＰＤＦ文件😀"),
    ("As a nurse, I want to print the shift plan, so that I can post it.", "nurse", "print", "shift plan"),
    ("As an editor I'd like to be able to archive old drafts", "editor", "archive", "old drafts"),
    ("As a buyer, I want a wishlist.", "buyer", None, "wishlist"),
    ("As a buyer, I want my cart to be saved.", "buyer", "saved", "my cart"),
    ("As a clerk, I want to get a warning when I enter a past date.", "clerk", "get", "warning"),
    ("As a clerk, I want to know whether the form was sent.", "clerk", "know", None),
    (
        "The system shall allow store managers to export all orders as CSV.",
        "store managers",
        "export",
        "orders",
    ),
    ("The app shall let guests book a table.", "guests", "book", "table"),
    ("The portal shall provide auditors with the ability to view logs.", "auditors", "view", "logs"),
    ("The system shall ensure that only owners can close a project.", "owners", "close", "project"),
    ("The system shall send the customer a receipt.", None, "send", "receipt"),
    ("The name of the user must be encrypted.", None, "encrypted", "name of the user"),
    ("Invoices can only be deleted by an accountant.", "accountant", "deleted", "Invoices"),
    ("Users want to bulk import Excel data", "Users", "import", "Excel data"),
    ("Users can log in with a passkey.", "Users", "log in", None),
    ("Support bulk export of invoices", None, "export", "invoices"),
    ("Show the orders that can be refunded", None, "Show", "orders"),
    ("Staff log in with their PIN", "Staff", "log in", None),
    ("Order detail page", None, None, "Order detail page"),
    ("Guests upload a photo, the check should be quick.", "Guests", "upload", "photo"),
    ("The job must process 2 million payments.", None, "process", "payments"),
    ("员工提交报销单后由部门经理审批", "部门经理", "审批", None),
    ("用户可以新增地址", "用户", "新增", "地址"),
    ("邀请好友注册", None, "邀请", "好友"),
    ("会员可以免费下载电子书", "会员", "下载", "电子书"),
    ("司机上传驾驶证完成实名认证", "司机", "上传", "驾驶证"),
    ("Invoice export", None, "export", "Invoice"),
    ("Order history", None, None, "Order history"),
    ("Dark mode", None, None, "Dark mode"),
    (
        "Exports\nBackground: staff spend hours on this.\nAdmins can export tickets.",
        "Admins",
        "export",
        "tickets",
    ),
]


def text_of(span):
    return span.text if span else None


def statement(text):
    return read(text, "en").statement


@pytest.mark.parametrize(("text", "actor", "action", "thing"), PARTS)
def test_actor_action_and_object(text, actor, action, thing):
    found = statement(text)
    assert (text_of(found.actor), text_of(found.action), text_of(found.object)) == (actor, action, thing)


@pytest.mark.parametrize(
    ("text", "capabilities"),
    [
        (
            "Admins can create, edit and delete tags.",
            [("create", "tags"), ("edit", "tags"), ("delete", "tags")],
        ),
        ("Users can rename a file and share the link.", [("rename", "file"), ("share", "link")]),
        ("Users can view orders and returns.", [("view", "orders and returns")]),
        ("Users can hide the posts that I like or share.", [("hide", "posts")]),
        ("管理员可以按日期筛选并导出订单", [("筛选", "订单"), ("导出", "订单")]),
        ("用户可以对日程修改/删除", [("修改", "日程"), ("删除", "日程")]),
        ("HR 可以导入员工信息并发送入职邮件", [("导入", "员工信息"), ("发送", "入职邮件")]),
        (
            "The system shall:\n- validate the file\n- store the rows",
            [("validate", "file"), ("store", "rows")],
        ),
        ("用户可以导入订单\n- 错误行处理：跳过并提示", [("导入", "订单")]),
    ],
)
def test_capabilities(text, capabilities):
    assert [(c.action.text, text_of(c.object)) for c in statement(text).capabilities] == capabilities


def test_a_phrase_keeps_the_words_around_its_verb():
    assert statement("用户希望能够批量导入 Excel 数据").capabilities[0].phrase.text == "批量导入 Excel 数据"


@pytest.mark.parametrize(
    ("text", "form", "conditions", "purpose"),
    [
        (
            "When the card is declined, the system shall keep the cart.",
            "ears",
            ["When the card is declined"],
            None,
        ),
        ("The system shall lock the account if the PIN is wrong.", "ears", ["if the PIN is wrong"], None),
        ("As a cook\nI want to scale a recipe\nSo that I can feed guests", "story", [], "I can feed guests"),
        ("As a clerk, I want to know if the form was sent.", "story", [], None),
        ("当余额不足时，系统应拒绝转账", "ears", ["当余额不足时"], None),
        ("订单超过 30 分钟未支付自动取消", "plain", ["订单超过 30 分钟未支付"], None),
        ("为了减少客诉，订单页要展示退款进度", "ears", [], "减少客诉"),
        ("作为财务，我希望导出对账单，以便核对收入", "story", [], "核对收入"),
    ],
)
def test_form_conditions_and_purpose(text, form, conditions, purpose):
    found = statement(text)
    assert (found.form, [span.text for span in found.conditions], text_of(found.purpose)) == (
        form,
        conditions,
        purpose,
    )


def test_constraints_and_quantities():
    found = statement("Search must answer within 200 ms with 5,000 users.")
    assert [span.text for span in found.constraints] == ["within 200 ms"]
    assert [span.text for span in found.quantities] == ["200 ms", "5,000 users"]
    assert [span.text for span in statement("导入订单，最多 5 万行").constraints] == ["最多 5 万行"]


def test_the_report_language_is_apart_from_the_texts():
    reading = read("订单导出", "en")
    assert (reading.language, reading.text_language) == ("en", "zh")


PIECES = [
    "As a ",
    "I want to ",
    "shall ",
    "allow ",
    "users ",
    "to ",
    "export ",
    "and ",
    "when ",
    ", ",
    ". ",
    "\n- ",
]
PIECES += [
    "用户",
    "可以",
    "把",
    "对",
    "进行",
    "导出",
    "的",
    "当",
    "时",
    "，",
    "：",
    "（",
    "İ",
    "ﬁ",
    "①",
    "😀",
    "5 ",
]


@settings(max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=14).map("".join))
def test_every_span_quotes_the_text(text):
    found = statement(text)
    spans = [found.actor, found.action, found.object, found.purpose, *found.conditions, *found.constraints]
    spans += [span for c in found.capabilities for span in (c.action, c.object, c.phrase)]
    assert all(span.text and text[span.start : span.end] == span.text for span in spans if span)


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("Users can export orders and search the customer list", ["export", "search"]),
        ("Users can export orders and search history", ["export"]),
        ("Users can see reports and export settings", ["see"]),
    ],
)
def test_a_word_after_and_is_a_verb_unless_it_describes_the_next(text, actions):
    assert [each.action.text for each in statement(text).capabilities] == actions


@pytest.mark.parametrize(
    "text", ["退款无需审批，自动到账", "Events must be delivered at least once and retried for a day."]
)
def test_a_rule_is_not_taken_for_a_condition(text):
    assert statement(text).conditions == []
