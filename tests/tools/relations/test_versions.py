import pytest

from tools.relations.compare import compare

DRIFTED = [
    (
        "The elevator shall return to the lobby floor during a power outage",
        "The elevator shall return to the nearest floor during a power outage",
        ("lobby", "nearest"),
    ),
    (
        "Interest shall accrue from the settlement date of the trade",
        "Interest shall accrue from the execution date of the trade",
        ("settlement", "execution"),
    ),
    ("房租按建筑面积分摊到各部门", "房租按员工人数分摊到各部门", ("建筑面积", "员工人数")),
    (
        "The deposit shall be charged to the guest's card before arrival",
        "The deposit shall be charged to the guest's card after arrival",
        ("before arrival", "after arrival"),
    ),
]
PARAPHRASES = [
    (
        "If there is a power outage, the elevator must go back to the nearest floor",
        "The elevator shall return to the nearest floor during a power outage",
    ),
    ("系统应依据建筑面积把房租摊到各个部门", "房租按建筑面积分摊到各部门"),
]
NOT_THE_SAME = [
    ("The tank shall hold at least 30 litres of coolant", "The tank shall hold at most 60 litres of coolant"),
    (
        "The gate shall admit authorized vehicles to the yard",
        "The gate shall admit unauthorized vehicles to the yard",
    ),
    (
        "The beacon shall be visible from 100 m in fog and 25 m in snow",
        "The beacon shall be visible from 25 m in fog and 100 m in snow",
    ),
]


@pytest.mark.parametrize(("new", "old", "quotes"), DRIFTED)
def test_one_behaviour_with_another_detail_is_a_doubtful_conflict(encoder, new, old, quotes):
    verdict = compare(new, old, encoder)
    assert (verdict.relation, verdict.is_doubtful) == ("conflict", True)
    assert [span.text for span in (*verdict.ours, *verdict.theirs)] == list(quotes)
    assert compare(old, new, encoder).relation == "conflict"


@pytest.mark.parametrize(("new", "old"), PARAPHRASES)
def test_a_loose_paraphrase_is_a_duplicate_with_no_backlog_to_go_by(encoder, new, old):
    assert compare(new, old, encoder).relation == "duplicate"


@pytest.mark.parametrize(("new", "old"), NOT_THE_SAME)
def test_like_words_with_another_meaning_are_no_duplicate(encoder, new, old):
    verdict = compare(new, old, encoder)
    assert verdict is None or verdict.relation != "duplicate"


def test_or_in_place_of_and_changes_a_condition(encoder):
    rule = "The vault shall seal when the alarm is armed {} the branch is empty"
    verdict = compare(rule.format("or"), rule.format("and"), encoder)
    assert (verdict.relation, verdict.is_doubtful) == ("conflict", True)


def test_an_added_condition_changes_a_rule_and_an_added_part_does_not(encoder):
    rule = "The turnstile shall charge the daily fare to the travel card of the passenger"
    narrowed = f"{rule} if the station is crowded"
    assert compare(narrowed, rule, encoder).ground == "added_limit"
    assert compare(rule, narrowed, encoder).ground == "dropped_limit"
    assert compare(f"{rule} and print a receipt", rule, encoder).relation == "extends"
