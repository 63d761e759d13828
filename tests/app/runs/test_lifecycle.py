"""The table of statuses against resume and cancel, and idempotency."""

import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import psycopg
import pytest

from tests.support.samples import BULK_IMPORT, COMPLETE
from tests.support.service import buttons, component, ok, refused, serving, until
from tests.support.trouble import serving_troubled


@pytest.fixture
def troubled(database_url, toolkit):
    with serving_troubled(database_url, toolkit) as both:
        yield both


def step_statuses(run):
    return [step["status"] for step in component(run, "steps")["steps"]]


def test_a_queued_run(database_url, toolkit):
    with serving(database_url, toolkit, with_worker=False) as api:
        response = api.post("/v1/analyses", params={"wait": 0}, json={"text": COMPLETE})
        run = ok(response, 202)
        assert (run["status"], run["result"], buttons(run)) == ("queued", None, ["cancel"])
        refused(api.resume(run), 409)
        refused(api.resume(run, pause_id="x"), 409)
        refused(api.report(run), 409, "no_report")
        refused(api.get("/readyz"), 503, "no_worker")
        assert ok(api.cancel(run))["status"] == "cancelled"
        assert ok(api.resume(run, wait=0), 202)["status"] == "queued"
    with serving(database_url, toolkit) as api:
        assert api.thread(run, wait=60)["status"] == "completed"
        assert ok(api.get("/readyz"))["worker"] == "ready"


def test_a_waiting_run(api, project):
    run = api.analyse(project, BULK_IMPORT)
    pause_id = run["pause"]["id"]

    assert pause_id in refused(api.resume(run), 422, "pause_id_required")
    refused(api.resume(run, pause_id="old"), 409, "stale_pause")
    assert "import.row_limit" in refused(api.resume(run, pause_id=pause_id, answers={"x": "1"}), 422)
    refused(api.resume(run, pause_id=pause_id, approved=True), 422)
    assert api.thread(run) == run

    cancelled = ok(api.cancel(run))
    assert (cancelled["status"], cancelled["pause"], cancelled["result"]) == ("cancelled", None, None)
    assert ok(api.cancel(run)) == cancelled
    refused(api.resume(run, pause_id=pause_id), 409)
    again = ok(api.resume(run))
    assert again["pause"]["id"] != pause_id
    assert api.steps_done(run) == ["router", "extract", "clarify"]


def test_a_completed_run_never_changes(api, project):
    run = api.analyse(project, COMPLETE)
    for response in (api.resume(run), api.resume(run, pause_id="x"), api.cancel(run)):
        refused(response, 409)
    assert api.thread(run) == run


def test_of_two_answers_at_once_one_counts(api, project):
    run = api.analyse(project, BULK_IMPORT)

    def answer(rows):
        return api.resume(run, pause_id=run["pause"]["id"], answers={"import.row_limit": f"{rows} 行"})

    with ThreadPoolExecutor(4) as pool:
        statuses = {
            rows: r.status_code for rows, r in zip(range(5, 9), pool.map(answer, range(5, 9)), strict=True)
        }

    (winner,) = (rows for rows, status in statuses.items() if status == 200)
    assert sorted(statuses.values()) == [200, 409, 409, 409]
    assert api.thread(run)["result"]["questions"][0]["answer"] == f"{winner} 行"


def test_a_failed_run_says_so_and_retries_from_its_last_checkpoint(troubled):
    api, analyst = troubled
    analyst.trouble = lambda _: 1 / 0
    run = api.analyse("default", COMPLETE)

    assert (run["status"], run["result"], run["error"]["code"]) == ("failed", None, "internal_error")
    assert step_statuses(run)[:4] == ["completed", "completed", "failed", "pending"]
    assert ok(api.cancel(run)) == run
    refused(api.resume(run, pause_id="x"), 409)

    analyst.trouble = lambda _: None
    retried = ok(api.click(run, "retry"))
    assert (retried["status"], retried["error"]) == ("completed", None)
    assert api.steps_done(run) == ["router", "extract", "clarify", "analysis", "risk", "summary", "critic"]


def test_a_cancelled_or_deleted_run_gets_no_more_writes(troubled, database_url):
    api, analyst = troubled
    go = threading.Event()
    analyst.trouble = lambda _: go.wait(30)
    cancelled, deleted = (api.analyse("default", COMPLETE, wait=0) for _ in range(2))
    until(lambda: all("extract" in api.steps_done(run) for run in (cancelled, deleted)))
    assert step_statuses(api.thread(cancelled))[:4] == ["completed", "completed", "current", "pending"]

    ok(api.cancel(cancelled))
    ok(api.delete(f"/v1/threads/{deleted['thread_id']}"), 204)
    go.set()

    with psycopg.connect(database_url, autocommit=True) as database:
        until(lambda: database.execute("SELECT count(*) FROM procrastinate_jobs").fetchone() == (0,))
        for table in ("runs", "events", "checkpoints", "checkpoint_blobs"):
            threads = database.execute(f"SELECT DISTINCT thread_id::text FROM {table}").fetchall()
            assert threads == [(cancelled["thread_id"],)]
    assert api.steps_done(cancelled) == ["router", "extract"]
    assert ok(api.resume(cancelled))["status"] == "completed"


def test_an_idempotency_key_starts_one_run(api, project):
    def post(text):
        return api.post(
            "/v1/analyses", json={"project": project, "text": text}, headers={"Idempotency-Key": "k-1"}
        )

    with ThreadPoolExecutor(4) as pool:
        threads = {ok(response)["thread_id"] for response in pool.map(post, [COMPLETE] * 4)}

    assert len(threads) == 1
    refused(post(BULK_IMPORT), 422, "idempotency_key_reused")
    assert len(ok(api.get("/v1/threads", params={"project": project}))["items"]) == 1
    assert len(api.backlog(project)) == 1


@pytest.mark.parametrize("thread", [uuid4(), "nope", "%00"], ids=["unknown", "no id", "NUL"])
def test_an_unknown_thread_is_404_on_every_route(api, thread):
    for path in ("", "/events", "/audit", "/report"):
        refused(api.get(f"/v1/threads/{thread}{path}"), 404, "thread_not_found")
    for path in ("/resume", "/cancel"):
        refused(api.post(f"/v1/threads/{thread}{path}", json={}), 404, "thread_not_found")
    refused(api.delete(f"/v1/threads/{thread}"), 404, "thread_not_found")


def test_threads_are_listed_newest_first_a_page_at_a_time(api, project):
    ids = [api.analyse(project, text)["thread_id"] for text in ("你好", BULK_IMPORT, "asdf")]

    first = ok(api.get("/v1/threads", params={"project": project, "limit": 2}))
    last = ok(api.get("/v1/threads", params={"project": project, "limit": 2, "cursor": first["next_cursor"]}))
    waiting = ok(api.get("/v1/threads", params={"project": project, "status": "waiting"}))

    assert [run["thread_id"] for run in first["items"] + last["items"]] == ids[::-1]
    assert last["next_cursor"] is None
    assert [run["thread_id"] for run in waiting["items"]] == [ids[1]]
    for query in ({"limit": 201}, {"cursor": "x"}, {"status": "odd"}, {"project": "a\x00"}):
        assert next(iter(query)) in refused(api.get("/v1/threads", params=query), 422)
