import threading

import psycopg
import pytest

from tests.support.samples import COMPLETE, EXPORT_ORDERS
from tests.support.service import serving, until
from tests.support.trouble import serving_troubled


def test_projects_take_turns_and_each_keeps_its_order(database_url, toolkit):
    with serving(database_url, toolkit, with_worker=False) as api:
        busy, quiet = api.project(), api.project()
        queued = [api.analyse(project, COMPLETE, wait=0) for project in [busy] * 30 + [quiet] * 3]
    with serving(database_url, toolkit, worker_concurrency=1) as api:
        api.thread(queued[-1], wait=60)
    with psycopg.connect(database_url) as database:
        rows = database.execute("SELECT thread_id::text FROM events WHERE type = 'started' ORDER BY at")
        ids = [run["thread_id"] for run in queued]
        started = [ids.index(thread) for (thread,) in rows]

    assert [place for place in started if place >= 30] == [30, 31, 32]
    assert max(place for place in started[: started.index(32)] if place < 30) < 8


@pytest.mark.parametrize("places", [5, 32])
def test_a_team_that_fills_its_share_or_every_place_holds_up_no_other(database_url, toolkit, places):
    release = threading.Event()
    with serving_troubled(database_url, toolkit, worker_concurrency=places) as (api, analyst):
        analyst.trouble = lambda text: "parcel" in text or release.wait(100)
        busy = api.project()
        for number in range(8):
            api.add(busy, f"{EXPORT_ORDERS} team {number}")
        held = [api.review(busy, wait=0)] + [api.analyse(busy, EXPORT_ORDERS, wait=0) for _ in range(6)]
        try:
            until(lambda: 'reqlens_runs{status="running"} 5.0' in api.get("/metrics").text)
            assert api.analyse(api.project(), COMPLETE, wait=60)["status"] == "completed"
            assert [api.thread(run)["status"] for run in held] == ["running"] * 5 + ["queued"] * 2
        finally:
            api.delete(f"/v1/projects/{busy}")
            release.set()
