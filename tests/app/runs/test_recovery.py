"""Runs whose worker is gone. The real kill -9 is in the command's tests."""

import psycopg
import pytest

from app.runs.recovery import MOST_CRASHES
from tests.support.samples import COMPLETE
from tests.support.service import ok, serving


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
