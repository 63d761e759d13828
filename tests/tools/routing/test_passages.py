import pytest

from tools.language.reading import structure_of
from tools.routing.passages import lead_of
from tools.routing.signs import signs_of


def lead(text):
    return lead_of(structure_of(text))


@pytest.mark.parametrize(
    ("text", "raised"),
    [
        ("The page must open within 5 seconds after the click", {"performance"}),
        ("The invitation lapses in 30 days", set()),
        ("The order is cancelled if it is not paid within 5 minutes", set()),
        ("Couriers must arrive within 10 minutes", set()),
        ("传输使用ＨＴＴＰＳ协议", {"security"}),
        ("see https://example.com", set()),
        ("低于安全库存", set()),
        ("The tab is named “Security and speed”", set()),
    ],
)
def test_context_decides_whether_words_raise_a_route(text, raised):
    assert {sign.raises for sign in signs_of(lead(text))} - {None, "functional"} == raised


def test_a_story_is_judged_without_its_role_and_reason():
    assert lead("As a guard, I want a rota so that I am fast").text == "I want a rota"
    assert lead("作为安全员，我想打印值班表，以便快速查看").text == "我想打印值班表"


def test_outside_a_story_so_that_is_part_of_the_demand():
    text = "Store it so that strangers cannot read it"
    assert lead(text).text == text


def test_a_bare_heading_is_no_lead():
    assert "200 ms" in lead("Goals:\n- p95 under 200 ms").text
