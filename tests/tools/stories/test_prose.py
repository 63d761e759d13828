"""Requirements as they are written in a ticket: with a heading, a complaint or several steps."""

import pytest

from tools.language.intake.kinds import read_input
from tools.playbooks.library import Playbooks, playbook_inquiries
from tools.reading.statement import read
from tools.stories.criteria import main_criteria
from tools.stories.split import split_stories
from tools.text.normalise import language_of
from tools.wording.check import check_wording


def reading_of(text):
    return read(text, language_of(text))


def test_a_heading_over_a_paragraph_is_one_requirement_of_several_steps():
    text = "Quick share\nEditors paste a link, pick a group, and send a note. Notes expire after a week."
    reading = reading_of(text)
    assert read_input(text).kind == "requirement"
    assert len(split_stories(reading)) == 1
    assert check_wording(reading, []).findings == []
    assert main_criteria(reading)[-1].when == "they send a note"


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("We keep hearing that clerks can't locate many old claims. Export claims as CSV.", "Export"),
        ("最近很多商家反馈对不上账。商家可以导出账单。", "导出"),
    ],
)
def test_a_complaint_is_not_what_is_asked_for(text, action):
    reading = reading_of(text)
    assert reading.statement.action.text == action
    assert check_wording(reading, []).findings == []


def test_a_delay_does_not_swallow_the_deeds_after_it():
    text = "When a sync fails, the system shall retry after 2 hours, and notify the owner."
    first = main_criteria(reading_of(text))[0]
    assert (first.when, first.then) == (
        "a sync fails",
        "the system retries after 2 hours, and notifies the owner",
    )


@pytest.mark.parametrize("text", ["Gift wrap is free on orders of $80 or more.", "订单满 200 元赠送礼品"])
def test_an_offer_refuses_no_smaller_order(text):
    (criterion,) = main_criteria(reading_of(text))[-1:]
    assert not any(word in criterion.then for word in ("refused", "拒绝"))


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("The sales dashboard should be easy to use.", "report.measures"),
        ("学员可以在开课前 12 小时之前预约或取消课程", "booking.cancel"),
        ("Add a search box that matches customer name.", "search.fields"),
        ("库存不足时，自动给采购员创建工单", "form.fields"),
    ],
)
def test_what_is_answered_or_beside_the_point_is_not_asked(text, question):
    reading = reading_of(text)
    matches = Playbooks().match(reading, "usability" if "easy" in text else None)
    assert question not in [each.id for each in playbook_inquiries(reading, matches)]
