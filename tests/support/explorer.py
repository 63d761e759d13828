"""A scripted agent: each move is a function of what the run has shown it."""

from tests.support.service import ok

PASSES = {"unsupported_claims": [], "left_undone": "", "meets_question": True}


def call(tool, /, decision="It is the next thing to find out.", **arguments):
    return {"decision": decision, "call": {"tool": tool, **arguments}}


def answer(*claims, **more):
    """Each claim is a text and the ids that it cites."""
    return call("answer", claims=[{"text": text, "evidence": ids} for text, ids in claims], **more)


def ids(given, words):
    """The evidence in view that holds these words."""
    shown = [given.get("earlier", {}).get("evidence", {}), *(step["evidence"] for step in given["steps"])]
    return list({id: None for evidence in shown for id, statement in evidence.items() if words in statement})


def taken(given):
    return len(given.get("earlier", {}).get("calls", [])) + len(given["steps"])


def in_order(*moves):
    """A move for each step, and the last from then on. A move may be a function of what was seen."""

    def choose(given):
        move = moves[min(taken(given), len(moves) - 1)]
        return move(given) if callable(move) else move

    return choose


def restate(given):
    """An answer that repeats the last thing seen."""
    id, statement = [item for step in given["steps"] for item in step["evidence"].items()][-1]
    return answer((statement, [id]))


def script(analyst, choose, **replies):
    analyst.replies = {
        "NextMove": choose,
        "Validation": PASSES,
        "Lesson": {"lesson": "Cite what you saw."},
        "Notes": {"notes": "Nothing of note."},
        "PartialAnswer": {"claims": [], "missing": []},
    } | replies


def explore(api, project, question="What do we have on exports?", *, wait=120, **fields):
    body = {"project": project, "question": question, **fields}
    return ok(api.post("/v1/explorations", params={"wait": wait}, json=body), 200, 202)


def decide(api, run, approved, **more):
    return ok(api.resume(run, pause_id=run["pause"]["id"], approved=approved, **more), 200, 202)


def outcomes(run):
    return [(step["tool"], step["outcome"]) for step in run["result"]["steps"]]
