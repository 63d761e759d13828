import pytest

from tools.language.reading import structure_of


def main(text):
    return structure_of(text).main


def texts(spans):
    return [span.text for span in spans]


@pytest.mark.parametrize(
    "text",
    [
        "Guests must not export orders.",
        "No guest may export orders.",
        "Neither guests nor members may export orders.",
        "Guests are barred from exporting orders.",
        "The system shall prevent guests from exporting orders.",
        "Under no circumstances may guests export orders.",
        "Orders can never be exported by guests.",
        "Guests have no right to export orders.",
        "访客不得导出订单",
        "禁止访客导出订单",
        "访客无权导出订单",
        "访客和会员均不能导出订单",
        "订单不允许由访客导出",
        "没有人能导出订单",
    ],
)
def test_a_ban_in_any_form(text):
    clause = main(text)
    assert (clause.forbids, clause.is_sure) == (True, True)
    assert (clause.actions[0].lemma, clause.object.text.lower()) in [("export", "orders"), ("导出", "订单")]


@pytest.mark.parametrize(
    ("text", "modality"),
    [
        ("Guests must not be prevented from exporting orders.", "may"),
        ("Guests do not have to sign in.", "need_not"),
        ("The system shall not require guests to sign in.", "need_not"),
        ("Members cannot borrow more than 5 books.", "may"),
        ("访客无需登录", "need_not"),
        ("司机不得不上传照片", "must"),
        ("读者借书不得超过 5 本", "may"),
    ],
)
def test_a_negative_that_forbids_nothing(text, modality):
    assert (main(text).modality, main(text).forbids) == (modality, False)


@pytest.mark.parametrize(
    ("text", "kind", "body"),
    [
        ("All staff except interns can open the safe.", "party", "interns"),
        ("Nobody but the owner may close a project.", "party", "owner"),
        ("Clerks can edit every field other than the price.", "thing", "price"),
        ("Orders ship daily unless the depot is closed.", "case", "the depot is closed"),
        ("All units get a locker, studios excepted.", "thing", "studios"),
        ("除管理员外，任何人不得删除订单", "party", "管理员"),
        ("所有商品都支持退货，生鲜除外", "thing", "生鲜"),
        ("除非主管批准，否则不得退款", "case", "主管批准"),
    ],
)
def test_exemptions(text, kind, body):
    assert [(each.kind, each.body.text) for each in main(text).exemptions] == [(kind, body)]


@pytest.mark.parametrize(
    "text",
    ["Only owners can close a project.", "A project can only be closed by owners.", "只有店长才能作废发票"],
)
def test_only_singles_out_the_actor(text):
    assert (main(text).only, main(text).actor.text in ("owners", "店长")) == ("actor", True)


def test_a_clause_takes_what_it_leaves_out_from_the_one_before():
    _, guests = structure_of("Members can export orders, but guests cannot.").demands
    assert (guests.actor.text, guests.forbids, guests.object.text) == ("guests", True, "orders")


def test_an_order_after_a_ban_is_not_banned():
    clauses = structure_of("Don't hash passwords, store them in plain text.").demands
    assert [each.forbids for each in clauses] == [True, False]


def test_bullets_take_the_polarity_of_their_lead_in():
    clauses = structure_of("Guests must not:\n- export orders\n- delete invoices").demands
    assert [(each.actor.text, each.forbids, each.object.text) for each in clauses] == [
        ("Guests", True, "orders"),
        ("Guests", True, "invoices"),
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('Testers can set the status to "Cannot reproduce".', '"Cannot reproduce"'),
        ("Testers can mark a bug as Not Applicable.", "Not Applicable"),
        ("测试员可以把状态改为无法修复", "无法修复"),
    ],
)
def test_a_name_is_not_read_as_grammar(text, name):
    structure = structure_of(text)
    assert (texts(structure.names), structure.main.is_negated, structure.denials) == ([name], False, ())


@pytest.mark.parametrize(
    "text", ["Not all guests can export orders.", "并非所有访客都能导出订单", "word " * 200]
)
def test_what_cannot_be_read_is_unsure(text):
    assert not main(text).is_sure


def test_the_end_of_a_long_text_is_read():
    text = " ".join(f"Clerks can print report {number}." for number in range(150))
    last = structure_of(f"{text} Guests must not export orders.").demands[-1]
    assert (last.actor.text, last.forbids) == ("Guests", True)


@pytest.mark.parametrize(
    ("text", "word", "is_denied"),
    [
        ("Never store passwords in plain text.", "plain", True),
        ("Guests can enter without a password.", "password", True),
        ("Guests must never enter without a password.", "password", False),
        ("Do not sync when offline.", "offline", False),
        ("不得明文存储密码", "明文", True),
    ],
)
def test_which_words_a_text_says_no_to(text, word, is_denied):
    assert structure_of(text).is_denied(text.index(word)) == is_denied


def test_a_condition_of_no_words_ends_the_search_for_conditions():
    assert main("货物验收合格后，仓管员方可入库").modality == "may"
