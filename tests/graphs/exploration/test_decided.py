"""The agent works within what the team has decided, and what it changes is on record like the rest."""

from tests.support.explorer import call, decide, explore, in_order, outcomes, restate, script
from tests.support.service import ok

RETIRE = call("change_status", "Nobody uses it.", key="EXP-1", status="superseded", evidence=["E1"])


def pin(api, project):
    body = {"items": [{"key": "EXP-1", "version": 1}], "outcome": "pinned", "reason": "In the renewal"}
    return ok(api.post(f"/v1/projects/{project}/outcomes", json=body))["items"][0]


def test_a_pin_is_seen_and_holds_against_the_agent(served, team, analyst):
    served.add(team, "Operators can export orders.", key="EXP-1")
    script(analyst, in_order(call("read", key="EXP-1"), RETIRE, restate))
    waiting = explore(served, team)
    pinned = pin(served, team)
    assert outcomes(decide(served, waiting, True))[1] == ("change_status", "void")

    run = explore(served, team)
    assert outcomes(run)[1] == ("change_status", "error")
    assert "In the renewal" in run["result"]["evidence"][1]["statement"]

    ok(served.post(f"/v1/projects/{team}/decisions/{pinned['id']}/restore"))
    decide(served, explore(served, team), True)
    last = ok(served.get(f"/v1/projects/{team}/decisions"))["items"][0]
    assert (last["what"], last["reason"]) == ("EXP-1 is marked as superseded", "Nobody uses it.")


def test_what_was_answered_is_not_reported_as_open(served, team, analyst):
    served.add(team, "Operators can export orders.", key="EXP-1")
    paused = served.analyse(team, requirement_key="EXP-1")
    served.answer(paused, {"export.format": "CSV"})
    asked = {each["id"]: each["question"] for each in paused["pause"]["questions"]}
    script(analyst, in_order(call("open_questions", key="EXP-1"), restate))
    seen = str(explore(served, team)["result"]["evidence"])
    assert (asked["export.format"] in seen, asked["export.content"] in seen) == (False, True)
