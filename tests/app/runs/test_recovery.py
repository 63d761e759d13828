"""Runs whose worker is gone. Real signals are in test_faults.py."""

import threading

import psycopg
import pytest

from app.runs import worker
from app.runs.attempt import Attempt
from app.runs.recovery import MOST_CRASHES
from tests.support.samples import COMPLETE
from tests.support.service import ok, serving, until


@pytest.fixture
def stranded(database_url, toolkit):
    """Leave a queued run in the state that some SQL describes, then let a worker find it."""

    def strand(*statements):
        with serving(database_url, toolkit, with_worker=False) as api:
            run = api.analyse("default", COMPLETE, wait=0)
        with psycopg.connect(database_url) as database:
            for statement in statements:
                database.execute(statement)
        return run

    return strand


TAKEN_BY_A_DEAD_WORKER = "UPDATE procrastinate_jobs SET status = 'doing'"


@pytest.mark.parametrize(
    "statements",
    [
        [TAKEN_BY_A_DEAD_WORKER, "UPDATE runs SET status = 'running', updated_at = now() - interval '1 day'"],
        ["DELETE FROM procrastinate_jobs"],
        [
            "UPDATE procrastinate_jobs SET queue_name = 'cli-gone'",
            "UPDATE runs SET updated_at = '2000-01-01'",
        ],
    ],
    ids=["died before the first checkpoint", "job ended early", "left in a private queue"],
)
def test_an_orphan_gets_a_new_job(stranded, database_url, toolkit, statements):
    run = stranded(*statements)
    with serving(database_url, toolkit, stall_seconds=1) as api:
        run = api.thread(run, wait=60)
        assert (run["status"], len(api.audit(run, "recovered"))) == ("completed", 1)
        assert run["usage"]["seconds"] < 3600, "the time that nobody worked on it counts against no budget"


def test_a_run_that_keeps_losing_its_worker_fails_and_can_be_retried(stranded, database_url, toolkit):
    run = stranded(TAKEN_BY_A_DEAD_WORKER, f"UPDATE runs SET crashes = {MOST_CRASHES - 1}")
    with serving(database_url, toolkit, stall_seconds=1) as api:
        assert api.thread(run, wait=60)["error"]["code"] == "worker_lost"
        assert ok(api.resume(run))["status"] == "completed"


def test_the_service_goes_on_after_losing_every_connection(database_url, toolkit):
    with serving(database_url, toolkit) as api:
        api.analyse("default", COMPLETE)
        with psycopg.connect(database_url) as database:
            database.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        assert api.analyse("default", COMPLETE)["status"] == "completed"


def test_a_worker_whose_event_loop_is_starved_keeps_beating(database_url, toolkit, monkeypatch):
    carry_on, starved, release = worker.carry_on_analysis, threading.Event(), threading.Event()

    async def hog(*given):
        starved.set()
        release.wait(60)
        await carry_on(*given)

    monkeypatch.setattr(worker, "carry_on_analysis", hog)
    with (
        serving(database_url, toolkit, with_worker=False) as api,
        serving(database_url, toolkit, stall_seconds=1),
        psycopg.connect(database_url) as database,
    ):
        run = api.analyse("default", COMPLETE, wait=0)
        assert starved.wait(60)
        since = database.execute("SELECT now()").fetchone()
        beats = "SELECT 1 FROM procrastinate_workers WHERE last_heartbeat > %s + interval '1 second'"
        until(lambda: database.execute(beats, since).fetchone())
        release.set()
        assert api.thread(run, wait=60)["status"] == "completed"


def test_a_stage_whose_journal_is_lost_to_a_blip_is_done_again(api, project, monkeypatch):
    record, blips = Attempt.save_stages, ["clarify"]

    async def flaky(self, batch):
        if any(entry.step in blips for entry in batch.entries):
            blips.clear()
            raise psycopg.OperationalError
        await record(self, batch)

    whole = api.steps_done(api.analyse(project, COMPLETE))
    monkeypatch.setattr(Attempt, "save_stages", flaky)
    run = api.analyse(project, COMPLETE)
    assert (run["status"], api.steps_done(run), blips) == ("completed", whole, [])


def test_an_error_that_only_looks_like_an_outage_fails_the_run(api, project, monkeypatch):
    async def too_large(*_):
        raise psycopg.errors.ProgramLimitExceeded

    monkeypatch.setattr(Attempt, "save_stages", too_large)
    assert api.analyse(project, COMPLETE)["error"]["code"] == "internal_error"
