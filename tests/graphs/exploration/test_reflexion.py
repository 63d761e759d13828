import pytest

from tests.support.explorer import PASSES, answer, call, decide, explore, in_order, outcomes, script, taken

TRUE = ("A-1 lets finance export 500 orders.", ["E1"])


@pytest.fixture(autouse=True)
def _stock(served, team):
    served.add(team, "Finance exports up to 500 orders at a time", key="A-1")


@pytest.mark.parametrize(
    ("claims", "lesson"),
    [
        ([], "makes no claim"),
        ([("Finance can export.", [])], "cites no evidence"),
        ([("Finance can export.", ["E7"])], "cites E7, which no step gave"),
        ([("A-1 lets finance export 800 orders.", ["E1"])], "does not hold 800"),
        ([("A-2 lets finance export orders.", ["E1"])], "does not hold A-2"),
        ([("财务可以批量导出订单。", ["E1"])], "is not in English"),
        ([("The weather is lovely.", ["E1"])], "nothing to do with its evidence"),
    ],
)
def test_a_claim_that_rests_on_nothing_gives_a_lesson(served, team, analyst, claims, lesson):
    script(
        analyst,
        in_order(call("read", key="A-1"), lambda given: answer(*[TRUE] if given["lessons"] else claims)),
    )
    run = explore(served, team)

    [learnt] = analyst.given("NextMove")["lessons"]
    assert lesson in learnt
    assert learnt.endswith("Cite what you saw.")
    assert (run["status"], run["result"]["attempts"], run["result"]["answer"]) == ("completed", 2, TRUE[0])


def test_after_two_lessons_only_what_held_is_given(served, team, analyst):
    given = answer(TRUE, ("A-1 has been rejected.", ["E1"]), advice="Merge it into Z-9.")
    script(analyst, in_order(call("read", key="A-1"), given), Validation=PASSES | {"unsupported_claims": [2]})
    run = explore(served, team)

    assert (run["status"], run["gaps"][0]["code"], run["result"]["attempts"]) == (
        "incomplete",
        "unverified",
        3,
    )
    assert analyst.schemas.count("Lesson") == 2
    assert [claim["text"] for claim in run["result"]["claims"]] == [TRUE[0]]
    assert "Z-9" not in run["result"]["answer"]
    assert {request.model for request in analyst.asked if request.name == "Validation"} == {"planner"}


def test_the_next_attempt_does_what_was_left_and_repeats_no_write(served, team, analyst):
    create = call("create", text="Finance schedules exports", evidence=["E1"])
    moves = [call("read", key="A-1"), create, create, call("size", key="A-1")]

    def choose(given):
        return moves[taken(given)] if taken(given) < (4 if given["lessons"] else 2) else answer(TRUE)

    def judge(given):
        is_sized = any(each["tool"] == "size" for each in given["calls"])
        return PASSES | {"meets_question": is_sized, "left_undone": "" if is_sized else "No size is given."}

    script(analyst, choose, Validation=judge)
    run = decide(served, explore(served, team), True)

    assert outcomes(run) == [("read", "ok"), ("create", "applied"), ("create", "repeated"), ("size", "ok")]
    assert "No size is given." in analyst.given("NextMove")["lessons"][0]
    assert (run["status"], len(served.backlog(team))) == ("completed", 2)


def test_ids_written_into_a_sentence_count_as_cited(served, team, analyst):
    script(
        analyst,
        in_order(call("read", key="A-1"), answer(("A-1 covers exports [E1].", []), advice="Allow 900.")),
    )
    result = explore(served, team)["result"]
    assert result["claims"] == [{"text": "A-1 covers exports.", "evidence": ["E1"]}]
    assert result["answer"] == "A-1 covers exports.\nSuggestion: Allow 900."
