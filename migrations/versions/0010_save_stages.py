"""One statement that checks a run's token and stores its finished stages."""

from alembic import op

revision = "0010"
down_revision = "0009"

# A function, because its plans are kept without prepared statements. app/runs/batch.py writes the argument.
_FUNCTION = """
CREATE FUNCTION save_stages(thread uuid, holder uuid, batch jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    told integer := jsonb_array_length(batch -> 'events');
    last integer;
BEGIN
    UPDATE runs SET
        steps = steps || ARRAY(SELECT jsonb_array_elements_text(batch -> 'steps')),
        tool_calls = tool_calls + (batch ->> 'tool_calls')::integer,
        route = coalesce(batch -> 'route', route),
        -- A run that gets further is not one that keeps killing its worker.
        crashes = CASE WHEN told > 0 THEN 0 ELSE crashes END,
        seconds = seconds + extract(epoch FROM clock_timestamp() - updated_at),
        updated_at = clock_timestamp(),
        last_event = last_event + told
    WHERE thread_id = thread AND token = holder
    RETURNING last_event INTO last;
    IF NOT FOUND THEN
        RETURN false;
    END IF;

    INSERT INTO events (thread_id, id, type, step, data)
    SELECT thread, last - told + place, entry ->> 'type', entry ->> 'step', entry -> 'data'
    FROM jsonb_array_elements(batch -> 'events') WITH ORDINALITY AS listed (entry, place);

    INSERT INTO checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob)
    SELECT thread, ns, channel, version, type, decode(blob, 'base64')
    FROM jsonb_to_recordset(batch -> 'blobs') AS (ns text, channel text, version text, type text, blob text)
    ON CONFLICT DO NOTHING;

    INSERT INTO checkpoints
        (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, checkpoint, metadata)
    SELECT thread, ns, id, parent, checkpoint, metadata
    FROM jsonb_to_recordset(batch -> 'checkpoints')
        AS (ns text, id text, parent text, checkpoint jsonb, metadata jsonb)
    ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id)
    DO UPDATE SET checkpoint = excluded.checkpoint, metadata = excluded.metadata;

    INSERT INTO checkpoint_writes AS old
        (thread_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, blob)
    SELECT thread, ns, id, task, path, idx, channel, type, decode(blob, 'base64')
    FROM jsonb_to_recordset(batch -> 'writes')
        AS (ns text, id text, task text, path text, idx integer, channel text, type text, blob text)
    -- Only an error or an interrupt, which have negative numbers, takes the place of an earlier one.
    ON CONFLICT (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
    DO UPDATE SET channel = excluded.channel, type = excluded.type, blob = excluded.blob WHERE old.idx < 0;
    RETURN true;
END;
$$
"""


def upgrade() -> None:
    op.get_bind().execution_options(no_parameters=True).exec_driver_sql(_FUNCTION)
