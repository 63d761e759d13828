"""A run's job ends with it, its checkpoints are deleted with it, and an inbox has an index."""

from alembic import op

revision = "0009"
down_revision = "0008"

# The libraries' tables have no foreign key to ours, so triggers do what a cascade would.
_SCHEMA = """
CREATE FUNCTION end_job() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' OR NEW.status = 'cancelled' THEN
        PERFORM procrastinate_cancel_job_v1(OLD.job_id, true, true);
    END IF;
    DELETE FROM procrastinate_jobs WHERE id = OLD.job_id;
    RETURN NULL;
END;
$$;
CREATE TRIGGER end_job_when_settled AFTER UPDATE OF status ON runs FOR EACH ROW
    WHEN (OLD.status IN ('queued', 'running') AND NEW.status NOT IN ('queued', 'running'))
    EXECUTE FUNCTION end_job();
CREATE TRIGGER end_job_when_deleted AFTER DELETE ON runs FOR EACH ROW
    WHEN (OLD.status IN ('queued', 'running'))
    EXECUTE FUNCTION end_job();

CREATE FUNCTION delete_checkpoints() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM checkpoints WHERE thread_id = OLD.thread_id::text;
    DELETE FROM checkpoint_blobs WHERE thread_id = OLD.thread_id::text;
    DELETE FROM checkpoint_writes WHERE thread_id = OLD.thread_id::text;
    RETURN NULL;
END;
$$;
CREATE TRIGGER delete_checkpoints AFTER DELETE ON runs FOR EACH ROW EXECUTE FUNCTION delete_checkpoints();

CREATE INDEX runs_waiting ON runs (project, number) WHERE status = 'waiting';

DELETE FROM procrastinate_jobs job
WHERE NOT EXISTS (SELECT FROM runs WHERE job_id = job.id AND status IN ('queued', 'running'));
"""


def upgrade() -> None:
    op.get_bind().execution_options(no_parameters=True).exec_driver_sql(_SCHEMA)
