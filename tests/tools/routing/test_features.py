import pytest

from tools.routing.clauses import clauses_of, lead_of
from tools.routing.cues import find_cues
from tools.routing.features import all_cues


@pytest.mark.parametrize(
    ("text", "raised"),
    [
        ("within 5 seconds after the click", {"performance"}),
        ("closes after 5 seconds", set()),
        ("5 秒后自动关闭", set()),
        ("in 30 days", set()),
        ("if it is not paid within 5 minutes", set()),
        ("传输使用ＨＴＴＰＳ协议", {"security"}),
        ("see https://example.com", set()),
        ("低于安全库存", set()),
        ("including but not limited to names", set()),
    ],
)
def test_context_decides_whether_words_raise_a_route(text, raised):
    assert {cue.raises for cue in all_cues(text) if cue.raises} == raised


def test_a_story_is_judged_without_its_role_and_reason():
    assert lead_of("As a guard, I want a rota so that I am fast") == "I want a rota"
    assert lead_of("作为安全员，我想打印值班表，以便快速查看") == "我想打印值班表"


def test_outside_a_story_so_that_is_part_of_the_demand():
    text = "Store it so that strangers cannot read it"
    assert lead_of(text) == text


def test_a_bare_heading_is_no_lead():
    assert "200 ms" in lead_of("Goals:\n- p95 under 200 ms")


def test_clauses_break_between_demands_and_not_inside_numbers_or_lists():
    text = "Export 5,000 names and emails in 1.5 s and the file must be signed；支持重试"
    assert clauses_of(text) == [
        "Export 5,000 names and emails in 1.5 s",
        "the file must be signed",
        "支持重试",
    ]


def test_a_cue_holds_its_whole_number():
    text = "5,000 人同时在线"
    assert [text[cue.start : cue.end] for cue in find_cues(text)] == ["5,000 人同时"]
