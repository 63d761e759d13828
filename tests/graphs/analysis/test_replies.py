"""A capable model's replies to the real prompts. Grounding that throws one of them away is at fault."""

import pytest

from tests.support.analyst import recorded, replaying
from tests.support.service import ok


@pytest.fixture
def replay(served, team, analyst):
    def run_case(name):
        case = recorded(name)
        analyst.replies = replaying(case)
        for key, text in case.get("backlog", {}).items():
            served.add(team, text, key=key, status="implemented")
        paused = served.analyse(team, case["text"], route=case["route"], language=case.get("language"))
        ids = {question["topic"]: question["id"] for question in paused["pause"]["questions"]}
        runs = [served.answer(paused, {ids[topic]: text for topic, text in case.get("answers", {}).items()})]
        if "comment" in case:
            runs.append(ok(served.submit(runs[0], "refine", {"comment": case["comment"]})))

        steps = {call["step"].split(".")[0] for run in runs for call in served.audit(run, "model_call")}
        assert steps >= {key.split()[1] for key in case["replies"]}
        for run in runs:
            assert (run["status"], run["result"]["critique"]["passed"]) == ("completed", True)
            # The tools may learn to say the same thing, and then it is right to drop it.
            dropped = [event["data"] for event in served.audit(run, "dropped")]
            # A recorded rewrite may keep words that the same model flagged, and is rightly refused for it.
            kept_flagged = [each for each in dropped if "which a finding flagged" in each["detail"]]
            assert [each for each in dropped if each["check"] != "repetition"] == kept_flagged
        return [run["result"] for run in runs]

    return run_case


def test_a_conflict_that_only_meaning_shows_a_free_answer_and_a_comment(replay):
    report, revised = replay("leave_request")

    conflict = report["related"][0]
    assert (report["verdict"], conflict["key"], conflict["relation"]) == ("blocked", "OLD-1", "conflict")
    assert conflict["votes"] == {"samples": 3, "counts": {"conflict": 3}, "disputed": False}
    assert len(report["functional"]["stories"]) == 3
    assert "\n- 余额不足：最多可以透支 2 天，再多就不让提交" in report["rewrite"]
    before, after = (each["functional"]["acceptance_criteria"] for each in (report, revised))
    assert [criterion["given"] for criterion in after[len(before) :]] == [
        "手机没有网络",
        "直属主管点击通过时网络中断",
    ]


def test_a_report_in_another_language_keeps_the_rewrite_in_the_texts(replay, analyst):
    (report,) = replay("flash_sale")

    assert "\n- 超出的请求立即拒绝，返回 HTTP 429（假设）" in analyst.given("Conclusion")["draft_rewrite"]
    assert "Write “每秒应答 5000 笔请求，售罄应答也计入”." in [f["suggestion"] for f in report["findings"]]
    assert "requests over the limit are refused at once with HTTP 429" in [
        criterion["then"] for criterion in report["performance"]["acceptance_criteria"]
    ]


def test_advice_may_propose_a_figure_and_a_summary_gets_shorter(replay):
    report, revised = replay("partner_keys")

    assert any("for 7 days" in control["advice"] for control in report["security"]["controls"])
    assert any("401 errors" in risk["description"] for risk in report["risks"])
    assert revised["summary"].startswith("Needs work. Confirm the revocation delay")
    assert revised | {"summary": ""} == report | {"summary": ""}
