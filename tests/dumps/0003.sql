-- Made by tests/dumps/make.py. It holds procrastinate's and LangGraph's own tables (MIT).
--
-- PostgreSQL database dump
--


-- Dumped from database version 18.6
-- Dumped by pg_dump version 18.6

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: vector; Type: EXTENSION; Schema: -; Owner: -
--

CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;


--
-- Name: procrastinate_job_event_type; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);


--
-- Name: procrastinate_job_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);


--
-- Name: procrastinate_job_to_defer_v1; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);


--
-- Name: announce_run(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.announce_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('reqlens_runs', OLD.thread_id || ' ' || coalesce(NEW.status, 'deleted'));
    RETURN NULL;
END;
$$;


--
-- Name: procrastinate_cancel_job_v1(bigint, boolean, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;


--
-- Name: procrastinate_defer_jobs_v1(public.procrastinate_job_to_defer_v1[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;


--
-- Name: procrastinate_defer_periodic_job_v2(character varying, character varying, character varying, character varying, integer, character varying, bigint, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: procrastinate_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);


--
-- Name: procrastinate_fetch_job_v2(character varying[], bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;


--
-- Name: procrastinate_finish_job_v1(bigint, public.procrastinate_job_status, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;


--
-- Name: procrastinate_notify_queue_abort_job_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_notify_queue_job_inserted_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_prune_stalled_workers_v1(double precision); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;


--
-- Name: procrastinate_register_worker_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;


--
-- Name: procrastinate_retry_job_v1(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;


--
-- Name: procrastinate_retry_job_v2(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;


--
-- Name: procrastinate_trigger_abort_requested_events_procedure_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_scheduled_events_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_status_events_insert_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_status_events_update_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_unlink_periodic_defers_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;


--
-- Name: procrastinate_unregister_worker_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;


--
-- Name: procrastinate_update_heartbeat_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: checkpoint_blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);


--
-- Name: checkpoint_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);


--
-- Name: checkpoint_writes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    thread_id uuid NOT NULL,
    id integer NOT NULL,
    type text NOT NULL,
    step text,
    data jsonb NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: model_replies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_replies (
    thread_id uuid NOT NULL,
    key text NOT NULL,
    step text NOT NULL,
    reply jsonb NOT NULL
);


--
-- Name: procrastinate_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;


--
-- Name: procrastinate_periodic_defers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;


--
-- Name: procrastinate_workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: projects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.projects (
    name text NOT NULL,
    settings jsonb DEFAULT '{}'::jsonb NOT NULL,
    baselines jsonb DEFAULT '[]'::jsonb NOT NULL,
    key_day date,
    key_number integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: requirement_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.requirement_versions (
    requirement_id bigint NOT NULL,
    version integer NOT NULL,
    content jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: requirements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.requirements (
    id bigint NOT NULL,
    project text NOT NULL,
    key text NOT NULL,
    version integer NOT NULL,
    text text NOT NULL,
    title text,
    status text NOT NULL,
    priority text,
    points double precision,
    attributes jsonb NOT NULL,
    text_hash text NOT NULL,
    terms tsvector NOT NULL,
    embedding public.vector(384) NOT NULL,
    encoder text NOT NULL,
    context text,
    origin jsonb
);


--
-- Name: requirements_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.requirements ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.requirements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: review_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.review_parts (
    thread_id uuid NOT NULL,
    step text NOT NULL,
    key text NOT NULL,
    part jsonb NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    thread_id uuid NOT NULL,
    number bigint NOT NULL,
    parent_thread_id uuid,
    project text NOT NULL,
    kind text NOT NULL,
    language text NOT NULL,
    status text NOT NULL,
    model text,
    format integer NOT NULL,
    request jsonb NOT NULL,
    requirement_key text,
    idempotency_key text,
    request_hash text,
    route jsonb,
    steps text[] DEFAULT '{}'::text[] NOT NULL,
    pause jsonb,
    result jsonb,
    gaps jsonb DEFAULT '[]'::jsonb NOT NULL,
    error jsonb,
    model_calls integer DEFAULT 0 NOT NULL,
    input_tokens integer DEFAULT 0 NOT NULL,
    output_tokens integer DEFAULT 0 NOT NULL,
    tool_calls integer DEFAULT 0 NOT NULL,
    seconds double precision DEFAULT 0 NOT NULL,
    budget_start jsonb DEFAULT '{}'::jsonb NOT NULL,
    job_id bigint,
    token uuid,
    crashes integer DEFAULT 0 NOT NULL,
    last_event integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    progress jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: runs_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.runs ALTER COLUMN number ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.runs_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: procrastinate_events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);


--
-- Name: procrastinate_jobs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);


--
-- Name: procrastinate_periodic_defers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0003');


--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '__start__', '00000000000000000000000000000001.0.95306509406051', 'msgpack', '\x81a6726f756e647300');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', 'route', '00000000000000000000000000000003.0.4901691734778958', 'msgpack', '\xc7c90594b4746f6f6c732e646f6d61696e2e72656164696e67a5526f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '__start__', '00000000000000000000000000000001.0.27145441576714824', 'msgpack', '\x86a5726f757465c7c90594b4746f6f6c732e646f6d61696e2e72656164696e67a5526f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6ea873656374696f6e7390a46761707390a76a6f75726e616c94c75c0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6caa726561645f696e707574b36d6f64656c5f76616c69646174655f6a736f6ec75e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6cac63686f6f73655f726f757465b36d6f64656c5f76616c69646174655f6a736f6ec7ea0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a86465636973696f6ea473746570a6726f75746572a46461746181a5726f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6ec7510594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a6726f75746572a46461746180b36d6f64656c5f76616c69646174655f6a736f6ea762616c6c6f747390a6726f756e647300');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', 'journal', '00000000000000000000000000000003.0.4901691734778958', 'msgpack', '\x94c75c0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6caa726561645f696e707574b36d6f64656c5f76616c69646174655f6a736f6ec75e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6cac63686f6f73655f726f757465b36d6f64656c5f76616c69646174655f6a736f6ec7ea0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a86465636973696f6ea473746570a6726f75746572a46461746181a5726f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6ec7510594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a6726f75746572a46461746180b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'route', '00000000000000000000000000000002.0.5003448378131075', 'msgpack', '\xc7c90594b4746f6f6c732e646f6d61696e2e72656164696e67a5526f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'sections', '00000000000000000000000000000002.0.5003448378131075', 'msgpack', '\x90');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'understanding', '00000000000000000000000000000003.0.5952764874394479', 'msgpack', '\xc802070594b5746f6f6c732e646f6d61696e2e616e616c79736973ad556e6465727374616e64696e6783a772656164696e6784a474657874d92be794a8e688b7e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a520457863656c20e695b0e68daea86c616e6775616765a27a68ad746578745f6c616e6775616765a27a68a973746174656d656e7488a4666f726da5706c61696ea56163746f7283a474657874a6e794a8e688b7a5737461727400a3656e6402a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413ac6361706162696c69746965739183a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413a670687261736583a474657874b9e689b9e9878fe5afbce585a520457863656c20e695b0e68daea5737461727406a3656e6413aa636f6e646974696f6e7390ab636f6e73747261696e747390aa7175616e74697469657390a772656c6174656490aa67726f756e64776f726b86a866696e64696e677390a57269736b7390a8637269746572696190a7636c617573657390a76472697665727390a977697468647261777390b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'journal', '00000000000000000000000000000003.0.5952764874394479', 'msgpack', '\x95c7570594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746181a4746f6f6ca472656164b36d6f64656c5f76616c69646174655f6a736f6ec76e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746182a4746f6f6cb26261636b6c6f672e63616e64696461746573a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec7620594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746182a4746f6f6ca672656c617465a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec75d0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746181a4746f6f6caa756e6465727374616e64b36d6f64656c5f76616c69646174655f6a736f6ec7520594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a765787472616374a46461746180b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'journal', '00000000000000000000000000000004.0.3934297752777063', 'msgpack', '\x95c7610594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6ca56d61746368a7726573756c747301b36d6f64656c5f76616c69646174655f6a736f6ec75e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a86465636973696f6ea473746570a7636c6172696679a46461746181a9706c6179626f6f6b7391a6696d706f7274b36d6f64656c5f76616c69646174655f6a736f6ec76e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6cb2706c6179626f6f6b5f7175657374696f6e73a7726573756c747303b36d6f64656c5f76616c69646174655f6a736f6ec76d0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6cb1776f7264696e675f696e71756972696573a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec7520594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a7636c6172696679a46461746180b36d6f64656c5f76616c69646174655f6a736f6e');
INSERT INTO public.checkpoint_blobs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', 'inquiries', '00000000000000000000000000000004.0.3934297752777063', 'msgpack', '\x93c80bc70594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727988a87175657374696f6e87a26964b0696d706f72742e726f775f6c696d6974a5746f706963b8e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990a87175657374696f6ed934e4b880e6aca1e5afbce585a520457863656c20e695b0e68daeefbc8ce69c80e5a49ae58581e8aeb8e5a49ae5b091e8a18cefbc9fa3776879d978e587a0e58d83e8a18ce58fafe4bba5e8aea9e794a8e688b7e59ca8e9a1b5e99da2e4b88ae7ad89e7bb93e69e9cefbc8ce5868de5a49ae5b0b1e8a681e5819ae68890e5908ee58fb0e4bbbbe58aa1e5b9b6e698bee7a4bae8bf9be5baa6efbc8ce5b7a5e4bd9ce9878fe5b7aee588abe5be88e5a4a7e38082a76f7074696f6e7393afe69c80e5a49a203130303020e8a18cafe69c80e5a49a203120e4b887e8a18cb0e69c80e5a49a20313020e4b887e8a18cab7265636f6d6d656e646564afe69c80e5a49a203120e4b887e8a18ca66f726967696ea472756c65a677656967687409a765787065637473a87175616e74697479a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92de58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a203130303020e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a203130303020e8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92de58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a203120e4b887e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a203120e4b887e8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b739189a26964b0696d706f72742e726f775f6c696d6974a863617465676f7279a9746563686e6963616cab6465736372697074696f6ed966e8bf99e4b988e5a4a7e79a84e69687e4bbb6e59ca8e4b880e6aca1e8afb7e6b182e9878ce5a484e79086e4b88de5ae8cefbc8ce8bf98e58fafe883bde995bfe697b6e997b4e99481e8a1a8efbc8ce5bdb1e5938de585b6e4bb96e4babae4bdbfe794a8e38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a66d656469756da56c6576656ca66d656469756daa6d697469676174696f6ed933e694bee588b0e5908ee58fb0e4bbbbe58aa1e4b8ade6b581e5bc8fe8afbbe58f96e38081e58886e689b9e68f90e4baa4e38082a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92ee58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a20313020e4b887e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92be58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a20313020e4b887e8a18ca7617373756d6564c2a7647269766572739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae5a4a7e69687e4bbb6e99c80e8a681e5908ee58fb0e4bbbbe58aa1e5928ce8bf9be5baa6e698bee7a4baa6776569676874cb4008000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed926e58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809c7b616e737765727de2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d923e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390aa69665f617373756d656489a26964b5696d706f72742e726f775f6c696d69742e6f70656ea863617465676f7279a9746563686e6963616cab6465736372697074696f6ed960e5a682e69e9ce5ae9ee99985e69687e4bbb6e8bf9ce5a4a7e4ba8ee58187e8aebee79a84e4b88ae99990efbc8ce5afbce585a5e4bc9ae8b685e697b6efbc8ce58faae883bde8bf94e5b7a5e694b9e68890e5908ee58fb0e4bbbbe58aa1e38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a468696768a56c6576656ca468696768aa6d697469676174696f6ed945e5ae9ae696b9e6a188e5898defbc8ce58588e59091e4b89ae58aa1e696b9e8a681e4b880e4bbbde79baee5898de69c80e5a4a7e79a84e79c9fe5ae9ee69687e4bbb6e38082a865766964656e63659184a6736f75726365a474657874a571756f7465a6e5afbce585a5a5737461727408a3656e640aa66f726967696ea472756c65a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6ec8094a0594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727987a87175657374696f6e87a26964af696d706f72742e6261645f726f7773a5746f706963b2e99499e8afafe8a18ce79a84e5a484e79086a87175657374696f6ed92de983a8e58886e8a18ce6a0a1e9aa8ce4b88de9809ae8bf87e697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d987e58581e8aeb8e983a8e58886e68890e58a9fefbc8ce5b0b1e8a681e68f90e4be9be99499e8afafe6988ee7bb86efbc9be8a681e6b182e695b4e689b9e5a4b1e8b4a5efbc8ce5b0b1e5be97e58588e6a0a1e9aa8ce5ae8ce5868de58699e585a5e38082e4b8a4e88085e79a84e5ae9ee78eb0e5928ce6b58be8af95e983bde4b88de5908ce38082a76f7074696f6e7393d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0d92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18cd936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5ab7265636f6d6d656e646564d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a66f726967696ea472756c65a677656967687408a765787065637473a474657874a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d95ae99499e8afafe8a18ce79a84e5a484e79086efbc9ae6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6261645f726f7773a474657874b5e7949fe68890e99499e8afafe8a18ce6988ee7bb86a6776569676874cb3ff0000000000000a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18ca7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d93fe99499e8afafe8a18ce79a84e5a484e79086efbc9ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d94be99499e8afafe8a18ce79a84e5a484e79086efbc9ae58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6261645f726f7773a474657874bee58fafe59ca8e7babfe4bfaee694b9e79a84e5afbce585a5e9a284e8a788a6776569676874cb4008000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ea87b616e737765727da7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874bde99499e8afafe8a18ce79a84e5a484e79086efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6ec809680594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727987a87175657374696f6e87a26964af696d706f72742e6578697374696e67a5746f706963b5e9878de5a48de695b0e68daee79a84e5a484e79086a87175657374696f6ed942e5afbce585a5e79a84e8a18ce4b88ee7b3bbe7bb9fe9878ce5b7b2e69c89e79a84e8aeb0e5bd95e9878de5a48de697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d96fe794a8e688b7e694b9e5ae8ce99499e8afafe5b8b8e4bc9ae68a8ae695b4e4b8aae69687e4bbb6e5868de5afbce4b880e9818defbc8ce8bf99e69da1e8a784e58899e586b3e5ae9ae4ba86e695b0e68daee4bc9ae4b88de4bc9ae7bfbbe5808de68896e8a2abe8a686e79b96e38082a76f7074696f6e7393d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95d930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96ab7265636f6d6d656e646564d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea66f726967696ea472756c65a677656967687406a765787065637473a474657874a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d942e9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b739189a26964af696d706f72742e6578697374696e67a863617465676f7279a8627573696e657373ab6465736372697074696f6ed939e794a8e697a7e69687e4bbb6e5afbce585a5efbc8ce4bc9ae68284e68284e8a686e79b96e68e89e8be83e696b0e79a84e695b0e68daee38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a468696768a56c6576656ca468696768aa6d697469676174696f6ed942e7a1aee8aea4e5898de698bee7a4bae5b086e8a2abe8a686e79b96e79a84e69da1e695b0efbc8ce5b9b6e4bf9de79599e4bfaee694b9e5898de79a84e580bce38082a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d93ce9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95a7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d948e9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6578697374696e67a474657874d927e5908ce697b6e694afe68c81e8b7b3e8bf87e5928ce8a686e79b96e4b8a4e7a78de6a8a1e5bc8fa6776569676874cb3ff0000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ea87b616e737765727da7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d920e9878de5a48de695b0e68daee79a84e5a484e79086efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6e');


--
-- Data for Name: checkpoint_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_migrations VALUES (0);
INSERT INTO public.checkpoint_migrations VALUES (1);
INSERT INTO public.checkpoint_migrations VALUES (2);
INSERT INTO public.checkpoint_migrations VALUES (3);
INSERT INTO public.checkpoint_migrations VALUES (4);
INSERT INTO public.checkpoint_migrations VALUES (5);
INSERT INTO public.checkpoint_migrations VALUES (6);
INSERT INTO public.checkpoint_migrations VALUES (7);
INSERT INTO public.checkpoint_migrations VALUES (8);
INSERT INTO public.checkpoint_migrations VALUES (9);


--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f0a-6c45-8000-aee772d79bd2', '45049a5c-ca3c-6c09-cfcc-552a2e099775', 0, 'understanding', 'msgpack', '\xc802070594b5746f6f6c732e646f6d61696e2e616e616c79736973ad556e6465727374616e64696e6783a772656164696e6784a474657874d92be794a8e688b7e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a520457863656c20e695b0e68daea86c616e6775616765a27a68ad746578745f6c616e6775616765a27a68a973746174656d656e7488a4666f726da5706c61696ea56163746f7283a474657874a6e794a8e688b7a5737461727400a3656e6402a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413ac6361706162696c69746965739183a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413a670687261736583a474657874b9e689b9e9878fe5afbce585a520457863656c20e695b0e68daea5737461727406a3656e6413aa636f6e646974696f6e7390ab636f6e73747261696e747390aa7175616e74697469657390a772656c6174656490aa67726f756e64776f726b86a866696e64696e677390a57269736b7390a8637269746572696190a7636c617573657390a76472697665727390a977697468647261777390b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, extract');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f0a-6c45-8000-aee772d79bd2', '45049a5c-ca3c-6c09-cfcc-552a2e099775', 1, 'journal', 'msgpack', '\x95c7570594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746181a4746f6f6ca472656164b36d6f64656c5f76616c69646174655f6a736f6ec76e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746182a4746f6f6cb26261636b6c6f672e63616e64696461746573a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec7620594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746182a4746f6f6ca672656c617465a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec75d0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a765787472616374a46461746181a4746f6f6caa756e6465727374616e64b36d6f64656c5f76616c69646174655f6a736f6ec7520594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a765787472616374a46461746180b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, extract');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f0a-6c45-8000-aee772d79bd2', '45049a5c-ca3c-6c09-cfcc-552a2e099775', 2, 'branch:to:clarify', 'null', '\x', '~__pregel_pull, extract');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-5032-6afa-8002-e6002b01a40b', 'd1693810-2b7b-32aa-3156-fbc58f2b3c55', -3, '__interrupt__', 'msgpack', '\x91c806f10293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c7565c806950594b5746f6f6c732e646f6d61696e2e616e616c79736973a75072657669657784a97175657374696f6e739387a26964b0696d706f72742e726f775f6c696d6974a5746f706963b8e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990a87175657374696f6ed934e4b880e6aca1e5afbce585a520457863656c20e695b0e68daeefbc8ce69c80e5a49ae58581e8aeb8e5a49ae5b091e8a18cefbc9fa3776879d978e587a0e58d83e8a18ce58fafe4bba5e8aea9e794a8e688b7e59ca8e9a1b5e99da2e4b88ae7ad89e7bb93e69e9cefbc8ce5868de5a49ae5b0b1e8a681e5819ae68890e5908ee58fb0e4bbbbe58aa1e5b9b6e698bee7a4bae8bf9be5baa6efbc8ce5b7a5e4bd9ce9878fe5b7aee588abe5be88e5a4a7e38082a76f7074696f6e7393afe69c80e5a49a203130303020e8a18cafe69c80e5a49a203120e4b887e8a18cb0e69c80e5a49a20313020e4b887e8a18cab7265636f6d6d656e646564afe69c80e5a49a203120e4b887e8a18ca66f726967696ea472756c6587a26964af696d706f72742e6261645f726f7773a5746f706963b2e99499e8afafe8a18ce79a84e5a484e79086a87175657374696f6ed92de983a8e58886e8a18ce6a0a1e9aa8ce4b88de9809ae8bf87e697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d987e58581e8aeb8e983a8e58886e68890e58a9fefbc8ce5b0b1e8a681e68f90e4be9be99499e8afafe6988ee7bb86efbc9be8a681e6b182e695b4e689b9e5a4b1e8b4a5efbc8ce5b0b1e5be97e58588e6a0a1e9aa8ce5ae8ce5868de58699e585a5e38082e4b8a4e88085e79a84e5ae9ee78eb0e5928ce6b58be8af95e983bde4b88de5908ce38082a76f7074696f6e7393d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0d92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18cd936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5ab7265636f6d6d656e646564d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a66f726967696ea472756c6587a26964af696d706f72742e6578697374696e67a5746f706963b5e9878de5a48de695b0e68daee79a84e5a484e79086a87175657374696f6ed942e5afbce585a5e79a84e8a18ce4b88ee7b3bbe7bb9fe9878ce5b7b2e69c89e79a84e8aeb0e5bd95e9878de5a48de697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d96fe794a8e688b7e694b9e5ae8ce99499e8afafe5b8b8e4bc9ae68a8ae695b4e4b8aae69687e4bbb6e5868de5afbce4b880e9818defbc8ce8bf99e69da1e8a784e58899e586b3e5ae9ae4ba86e695b0e68daee4bc9ae4b88de4bc9ae7bfbbe5808de68896e8a2abe8a686e79b96e38082a76f7074696f6e7393d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95d930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96ab7265636f6d6d656e646564d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea66f726967696ea472756c65a973746174656d656e7488a4666f726da5706c61696ea56163746f7283a474657874a6e794a8e688b7a5737461727400a3656e6402a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413ac6361706162696c69746965739183a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413a670687261736583a474657874b9e689b9e9878fe5afbce585a520457863656c20e695b0e68daea5737461727406a3656e6413aa636f6e646974696f6e7390ab636f6e73747261696e747390aa7175616e74697469657390a772656c6174656490a866696e64696e677390b36d6f64656c5f76616c69646174655f6a736f6ea26964d9206639373565396336353331376433343662386263653036646133353736306265af726573706f6e73655f736368656d61c0', '~__pregel_pull, pause');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4dfb-685d-8000-2ee8ea16f7b0', 'e0b0f44d-65ba-e1c6-127f-61a4aa8ca43f', 0, 'route', 'msgpack', '\xc7c90594b4746f6f6c732e646f6d61696e2e72656164696e67a5526f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, router');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4dfb-685d-8000-2ee8ea16f7b0', 'e0b0f44d-65ba-e1c6-127f-61a4aa8ca43f', 1, 'journal', 'msgpack', '\x94c75c0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6caa726561645f696e707574b36d6f64656c5f76616c69646174655f6a736f6ec75e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a6726f75746572a46461746181a4746f6f6cac63686f6f73655f726f757465b36d6f64656c5f76616c69646174655f6a736f6ec7ea0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a86465636973696f6ea473746570a6726f75746572a46461746181a5726f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6ec7510594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a6726f75746572a46461746180b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, router');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4dfb-685d-8000-2ee8ea16f7b0', 'e0b0f44d-65ba-e1c6-127f-61a4aa8ca43f', 2, 'branch:to:functional', 'null', '\x', '~__pregel_pull, router');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f09-66db-bfff-dbe1d5c2007b', 'd4f67793-3a45-2384-f2a1-0fe956577ac2', 0, 'route', 'msgpack', '\xc7c90594b4746f6f6c732e646f6d61696e2e72656164696e67a5526f75746585a77072696d617279aa66756e6374696f6e616ca4616c736f90aa636f6e666964656e6365cb3fefc6a7ef9db22da6726561736f6ed942e8bf99e698afe58a9fe883bde99c80e6b182efbc88e4be9de68daeefbc9ae2809ce5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5e2809defbc89e38082a5776f72647391b8e5b88ce69c9be883bde5a49fe689b9e9878fe5afbce585a5b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f09-66db-bfff-dbe1d5c2007b', 'd4f67793-3a45-2384-f2a1-0fe956577ac2', 1, 'sections', 'msgpack', '\x90', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f09-66db-bfff-dbe1d5c2007b', 'd4f67793-3a45-2384-f2a1-0fe956577ac2', 2, 'branch:to:extract', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4ea9-6287-8001-c90482cbde88', '935fac3e-b333-02d8-e7a2-a25d40eee0c6', -3, '__interrupt__', 'msgpack', '\x91c806f10293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c7565c806950594b5746f6f6c732e646f6d61696e2e616e616c79736973a75072657669657784a97175657374696f6e739387a26964b0696d706f72742e726f775f6c696d6974a5746f706963b8e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990a87175657374696f6ed934e4b880e6aca1e5afbce585a520457863656c20e695b0e68daeefbc8ce69c80e5a49ae58581e8aeb8e5a49ae5b091e8a18cefbc9fa3776879d978e587a0e58d83e8a18ce58fafe4bba5e8aea9e794a8e688b7e59ca8e9a1b5e99da2e4b88ae7ad89e7bb93e69e9cefbc8ce5868de5a49ae5b0b1e8a681e5819ae68890e5908ee58fb0e4bbbbe58aa1e5b9b6e698bee7a4bae8bf9be5baa6efbc8ce5b7a5e4bd9ce9878fe5b7aee588abe5be88e5a4a7e38082a76f7074696f6e7393afe69c80e5a49a203130303020e8a18cafe69c80e5a49a203120e4b887e8a18cb0e69c80e5a49a20313020e4b887e8a18cab7265636f6d6d656e646564afe69c80e5a49a203120e4b887e8a18ca66f726967696ea472756c6587a26964af696d706f72742e6261645f726f7773a5746f706963b2e99499e8afafe8a18ce79a84e5a484e79086a87175657374696f6ed92de983a8e58886e8a18ce6a0a1e9aa8ce4b88de9809ae8bf87e697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d987e58581e8aeb8e983a8e58886e68890e58a9fefbc8ce5b0b1e8a681e68f90e4be9be99499e8afafe6988ee7bb86efbc9be8a681e6b182e695b4e689b9e5a4b1e8b4a5efbc8ce5b0b1e5be97e58588e6a0a1e9aa8ce5ae8ce5868de58699e585a5e38082e4b8a4e88085e79a84e5ae9ee78eb0e5928ce6b58be8af95e983bde4b88de5908ce38082a76f7074696f6e7393d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0d92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18cd936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5ab7265636f6d6d656e646564d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a66f726967696ea472756c6587a26964af696d706f72742e6578697374696e67a5746f706963b5e9878de5a48de695b0e68daee79a84e5a484e79086a87175657374696f6ed942e5afbce585a5e79a84e8a18ce4b88ee7b3bbe7bb9fe9878ce5b7b2e69c89e79a84e8aeb0e5bd95e9878de5a48de697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d96fe794a8e688b7e694b9e5ae8ce99499e8afafe5b8b8e4bc9ae68a8ae695b4e4b8aae69687e4bbb6e5868de5afbce4b880e9818defbc8ce8bf99e69da1e8a784e58899e586b3e5ae9ae4ba86e695b0e68daee4bc9ae4b88de4bc9ae7bfbbe5808de68896e8a2abe8a686e79b96e38082a76f7074696f6e7393d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95d930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96ab7265636f6d6d656e646564d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea66f726967696ea472756c65a973746174656d656e7488a4666f726da5706c61696ea56163746f7283a474657874a6e794a8e688b7a5737461727400a3656e6402a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413ac6361706162696c69746965739183a6616374696f6e83a474657874a6e5afbce585a5a5737461727408a3656e640aa66f626a65637483a474657874ac457863656c20e695b0e68daea573746172740ba3656e6413a670687261736583a474657874b9e689b9e9878fe5afbce585a520457863656c20e695b0e68daea5737461727406a3656e6413aa636f6e646974696f6e7390ab636f6e73747261696e747390aa7175616e74697469657390a772656c6174656490a866696e64696e677390b36d6f64656c5f76616c69646174655f6a736f6ea26964d9206639373565396336353331376433343662386263653036646133353736306265af726573706f6e73655f736368656d61c0', '~__pregel_pull, functional');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4df7-6187-bfff-c9575bfb9658', '4367d1e6-317b-2e6f-4380-2c5f81a78403', 0, 'rounds', 'msgpack', '\x00', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4df7-6187-bfff-c9575bfb9658', '4367d1e6-317b-2e6f-4380-2c5f81a78403', 1, 'branch:to:router', 'null', '\x', '~__pregel_pull, __start__');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f8a-6264-8001-db6169c3c484', 'bf693a12-4112-700a-c3d6-9a7092f9abbb', 0, 'inquiries', 'msgpack', '\x93c80bc70594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727988a87175657374696f6e87a26964b0696d706f72742e726f775f6c696d6974a5746f706963b8e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990a87175657374696f6ed934e4b880e6aca1e5afbce585a520457863656c20e695b0e68daeefbc8ce69c80e5a49ae58581e8aeb8e5a49ae5b091e8a18cefbc9fa3776879d978e587a0e58d83e8a18ce58fafe4bba5e8aea9e794a8e688b7e59ca8e9a1b5e99da2e4b88ae7ad89e7bb93e69e9cefbc8ce5868de5a49ae5b0b1e8a681e5819ae68890e5908ee58fb0e4bbbbe58aa1e5b9b6e698bee7a4bae8bf9be5baa6efbc8ce5b7a5e4bd9ce9878fe5b7aee588abe5be88e5a4a7e38082a76f7074696f6e7393afe69c80e5a49a203130303020e8a18cafe69c80e5a49a203120e4b887e8a18cb0e69c80e5a49a20313020e4b887e8a18cab7265636f6d6d656e646564afe69c80e5a49a203120e4b887e8a18ca66f726967696ea472756c65a677656967687409a765787065637473a87175616e74697479a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92de58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a203130303020e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a203130303020e8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92de58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a203120e4b887e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a203120e4b887e8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b739189a26964b0696d706f72742e726f775f6c696d6974a863617465676f7279a9746563686e6963616cab6465736372697074696f6ed966e8bf99e4b988e5a4a7e79a84e69687e4bbb6e59ca8e4b880e6aca1e8afb7e6b182e9878ce5a484e79086e4b88de5ae8cefbc8ce8bf98e58fafe883bde995bfe697b6e997b4e99481e8a1a8efbc8ce5bdb1e5938de585b6e4bb96e4babae4bdbfe794a8e38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a66d656469756da56c6576656ca66d656469756daa6d697469676174696f6ed933e694bee588b0e5908ee58fb0e4bbbbe58aa1e4b8ade6b581e5bc8fe8afbbe58f96e38081e58886e689b9e68f90e4baa4e38082a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed92ee58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809ce69c80e5a49a20313020e4b887e8a18ce2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92be58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9ae69c80e5a49a20313020e4b887e8a18ca7617373756d6564c2a7647269766572739183a26964b0696d706f72742e726f775f6c696d6974a474657874d92ae5a4a7e69687e4bbb6e99c80e8a681e5908ee58fb0e4bbbbe58aa1e5928ce8bf9be5baa6e698bee7a4baa6776569676874cb4008000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964b0696d706f72742e726f775f6c696d6974a46b696e64a46d61696ea5676976656ed926e58d95e6aca1e5afbce585a5e79a84e99990e588b6e4b8bae2809c7b616e737765727de2809da47768656ed93ce794a8e688b7e58886e588abe5afbce585a5e5889ae5a5bde8bebee588b0e4b88ae99990e5928ce8b685e587bae4b88ae99990e79a84e69687e4bbb6a47468656ed954e5898de88085e585a8e983a8e5a484e79086e5ae8ce68890efbc9be5908ee88085e59ca8e58699e585a5e4bbbbe4bd95e695b0e68daee5898de8a2abe68b92e7bb9defbc8ce5b9b6e68f90e7a4bae4b88ae99990a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566b0696d706f72742e726f775f6c696d6974a66f726967696ea472756c65a7636c61757365739183a26964b0696d706f72742e726f775f6c696d6974a474657874d923e58d95e6aca1e5afbce585a5e8a18ce695b0e4b88ae99990efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390aa69665f617373756d656489a26964b5696d706f72742e726f775f6c696d69742e6f70656ea863617465676f7279a9746563686e6963616cab6465736372697074696f6ed960e5a682e69e9ce5ae9ee99985e69687e4bbb6e8bf9ce5a4a7e4ba8ee58187e8aebee79a84e4b88ae99990efbc8ce5afbce585a5e4bc9ae8b685e697b6efbc8ce58faae883bde8bf94e5b7a5e694b9e68890e5908ee58fb0e4bbbbe58aa1e38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a468696768a56c6576656ca468696768aa6d697469676174696f6ed945e5ae9ae696b9e6a188e5898defbc8ce58588e59091e4b89ae58aa1e696b9e8a681e4b880e4bbbde79baee5898de69c80e5a4a7e79a84e79c9fe5ae9ee69687e4bbb6e38082a865766964656e63659184a6736f75726365a474657874a571756f7465a6e5afbce585a5a5737461727408a3656e640aa66f726967696ea472756c65a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6ec8094a0594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727987a87175657374696f6e87a26964af696d706f72742e6261645f726f7773a5746f706963b2e99499e8afafe8a18ce79a84e5a484e79086a87175657374696f6ed92de983a8e58886e8a18ce6a0a1e9aa8ce4b88de9809ae8bf87e697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d987e58581e8aeb8e983a8e58886e68890e58a9fefbc8ce5b0b1e8a681e68f90e4be9be99499e8afafe6988ee7bb86efbc9be8a681e6b182e695b4e689b9e5a4b1e8b4a5efbc8ce5b0b1e5be97e58588e6a0a1e9aa8ce5ae8ce5868de58699e585a5e38082e4b8a4e88085e79a84e5ae9ee78eb0e5928ce6b58be8af95e983bde4b88de5908ce38082a76f7074696f6e7393d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0d92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18cd936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5ab7265636f6d6d656e646564d945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a66f726967696ea472756c65a677656967687408a765787065637473a474657874a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed945e6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d95ae99499e8afafe8a18ce79a84e5a484e79086efbc9ae6ada3e7a1aee79a84e8a18ce785a7e5b8b8e5afbce585a5efbc8ce99499e8afafe8a18ce8b7b3e8bf87efbc8ce5b9b6e58897e587bae8a18ce58fb7e5928ce58e9fe59ba0a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6261645f726f7773a474657874b5e7949fe68890e99499e8afafe8a18ce6988ee7bb86a6776569676874cb3ff0000000000000a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed92ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18ca7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d93fe99499e8afafe8a18ce79a84e5a484e79086efbc9ae695b4e689b9e4b88de5afbce585a5efbc8ce5b9b6e58897e587bae68980e69c89e99499e8afafe8a18ca7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed936e58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874d94be99499e8afafe8a18ce79a84e5a484e79086efbc9ae58588e9a284e8a788e5b9b6e6a087e587bae99499e8afafe8a18cefbc8ce4bfaee694b9e5908ee5868de7a1aee8aea4e5afbce585a5a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6261645f726f7773a474657874bee58fafe59ca8e7babfe4bfaee694b9e79a84e5afbce585a5e9a284e8a788a6776569676874cb4008000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6261645f726f7773a46b696e64a46d61696ea5676976656ed939e69687e4bbb6e4b8ade697a2e69c89e6ada3e7a1aee79a84e8a18cefbc8ce4b99fe69c89e6a0a1e9aa8ce4b88de9809ae8bf87e79a84e8a18ca47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ea87b616e737765727da7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6261645f726f7773a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6261645f726f7773a474657874bde99499e8afafe8a18ce79a84e5a484e79086efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6ec809680594b9746f6f6c732e646f6d61696e2e636f6e747269627574696f6ea7496e717569727987a87175657374696f6e87a26964af696d706f72742e6578697374696e67a5746f706963b5e9878de5a48de695b0e68daee79a84e5a484e79086a87175657374696f6ed942e5afbce585a5e79a84e8a18ce4b88ee7b3bbe7bb9fe9878ce5b7b2e69c89e79a84e8aeb0e5bd95e9878de5a48de697b6efbc8ce6808ee4b988e5a484e79086efbc9fa3776879d96fe794a8e688b7e694b9e5ae8ce99499e8afafe5b8b8e4bc9ae68a8ae695b4e4b8aae69687e4bbb6e5868de5afbce4b880e9818defbc8ce8bf99e69da1e8a784e58899e586b3e5ae9ae4ba86e695b0e68daee4bc9ae4b88de4bc9ae7bfbbe5808de68896e8a2abe8a686e79b96e38082a76f7074696f6e7393d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95d930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96ab7265636f6d6d656e646564d92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea66f726967696ea472756c65a677656967687406a765787065637473a474657874a86f7574636f6d65739386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed92ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d942e9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae8b7b3e8bf87e9878de5a48de79a84e8a18cefbc8ce5b9b6e59ca8e7bb93e69e9ce4b8ade8afb4e6988ea7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b739189a26964af696d706f72742e6578697374696e67a863617465676f7279a8627573696e657373ab6465736372697074696f6ed939e794a8e697a7e69687e4bbb6e5afbce585a5efbc8ce4bc9ae68284e68284e8a686e79b96e68e89e8be83e696b0e79a84e695b0e68daee38082aa6c696b656c69686f6f64a66d656469756da6696d70616374a468696768a56c6576656ca468696768aa6d697469676174696f6ed942e7a1aee8aea4e5898de698bee7a4bae5b086e8a2abe8a686e79b96e79a84e69da1e695b0efbc8ce5b9b6e4bf9de79599e4bfaee694b9e5898de79a84e580bce38082a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed924e794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d93ce9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae794a8e5afbce585a5e79a84e58685e5aeb9e8a686e79b96e5b7b2e69c89e8aeb0e5bd95a7617373756d6564c2a76472697665727390a97769746864726177739086a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ed930e6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96a7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d948e9878de5a48de695b0e68daee79a84e5a484e79086efbc9ae6af8fe6aca1e5afbce585a5e697b6e794b1e794a8e688b7e98089e68ba9e8b7b3e8bf87e8bf98e698afe8a686e79b96a7617373756d6564c2a7647269766572739183a26964af696d706f72742e6578697374696e67a474657874d927e5908ce697b6e694afe68c81e8b7b3e8bf87e5928ce8a686e79b96e4b8a4e7a78de6a8a1e5bc8fa6776569676874cb3ff0000000000000a977697468647261777390a96f776e5f776f72647386a866696e64696e677390a57269736b7390a863726974657269619188a26964af696d706f72742e6578697374696e67a46b696e64a46d61696ea5676976656ed927e69687e4bbb6e4b8ade69f90e4b880e8a18ce4b88ee5b7b2e69c89e8aeb0e5bd95e9878de5a48da47768656eb5e794a8e688b7e5afbce585a5e8afa5e69687e4bbb6a47468656ea87b616e737765727da7617373756d6564c2a865766964656e63659182a6736f75726365a6616e73776572a3726566af696d706f72742e6578697374696e67a66f726967696ea472756c65a7636c61757365739183a26964af696d706f72742e6578697374696e67a474657874d920e9878de5a48de695b0e68daee79a84e5a484e79086efbc9a7b616e737765727da7617373756d6564c2a76472697665727390a977697468647261777390a7736574746c657390a561626f757483a474657874a6e5afbce585a5a5737461727408a3656e640ab36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, clarify');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f8a-6264-8001-db6169c3c484', 'bf693a12-4112-700a-c3d6-9a7092f9abbb', 1, 'journal', 'msgpack', '\x95c7610594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6ca56d61746368a7726573756c747301b36d6f64656c5f76616c69646174655f6a736f6ec75e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a86465636973696f6ea473746570a7636c6172696679a46461746181a9706c6179626f6f6b7391a6696d706f7274b36d6f64656c5f76616c69646174655f6a736f6ec76e0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6cb2706c6179626f6f6b5f7175657374696f6e73a7726573756c747303b36d6f64656c5f76616c69646174655f6a736f6ec76d0594ae6772617068732e6a6f75726e616ca5456e74727983a474797065a9746f6f6c5f63616c6ca473746570a7636c6172696679a46461746182a4746f6f6cb1776f7264696e675f696e71756972696573a7726573756c747300b36d6f64656c5f76616c69646174655f6a736f6ec7520594ae6772617068732e6a6f75726e616ca5456e74727983a474797065ae737465705f636f6d706c65746564a473746570a7636c6172696679a46461746180b36d6f64656c5f76616c69646174655f6a736f6e', '~__pregel_pull, clarify');
INSERT INTO public.checkpoint_writes VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f8a-6264-8001-db6169c3c484', 'bf693a12-4112-700a-c3d6-9a7092f9abbb', 2, 'branch:to:pause', 'null', '\x', '~__pregel_pull, clarify');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4df7-6187-bfff-c9575bfb9658', NULL, NULL, '{"v": 4, "id": "1f200451-4df7-6187-bfff-c9575bfb9658", "ts": "2026-12-25T09:25:10.483757+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.95306509406051"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4ea9-6287-8001-c90482cbde88', '1f200451-4dfb-685d-8000-2ee8ea16f7b0', NULL, '{"v": 4, "id": "1f200451-4ea9-6287-8001-c90482cbde88", "ts": "2026-12-25T09:25:10.556709+00:00", "versions_seen": {"router": {"branch:to:router": "00000000000000000000000000000002.0.14257353228134673"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.95306509406051"}}, "channel_values": {"rounds": 0, "branch:to:functional": null}, "channel_versions": {"route": "00000000000000000000000000000003.0.4901691734778958", "rounds": "00000000000000000000000000000002.0.14257353228134673", "journal": "00000000000000000000000000000003.0.4901691734778958", "__start__": "00000000000000000000000000000002.0.14257353228134673", "branch:to:router": "00000000000000000000000000000003.0.4901691734778958", "branch:to:functional": "00000000000000000000000000000003.0.4901691734778958"}, "updated_channels": ["branch:to:functional", "journal", "route"]}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f0a-6c45-8000-aee772d79bd2', '1f200451-4f09-66db-bfff-dbe1d5c2007b', NULL, '{"v": 4, "id": "1f200451-4f0a-6c45-8000-aee772d79bd2", "ts": "2026-12-25T09:25:10.596703+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.27145441576714824"}}, "channel_values": {"branch:to:extract": null}, "channel_versions": {"route": "00000000000000000000000000000002.0.5003448378131075", "sections": "00000000000000000000000000000002.0.5003448378131075", "__start__": "00000000000000000000000000000002.0.5003448378131075", "branch:to:extract": "00000000000000000000000000000002.0.5003448378131075"}, "updated_channels": ["branch:to:extract", "route", "sections"]}', '{"step": 0, "source": "loop", "parents": {"": "1f200451-4ea9-6287-8001-c90482cbde88"}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', '', '1f200451-4dfb-685d-8000-2ee8ea16f7b0', '1f200451-4df7-6187-bfff-c9575bfb9658', NULL, '{"v": 4, "id": "1f200451-4dfb-685d-8000-2ee8ea16f7b0", "ts": "2026-12-25T09:25:10.485593+00:00", "versions_seen": {"__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.95306509406051"}}, "channel_values": {"rounds": 0, "branch:to:router": null}, "channel_versions": {"rounds": "00000000000000000000000000000002.0.14257353228134673", "__start__": "00000000000000000000000000000002.0.14257353228134673", "branch:to:router": "00000000000000000000000000000002.0.14257353228134673"}, "updated_channels": ["branch:to:router", "rounds"]}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f09-66db-bfff-dbe1d5c2007b', NULL, NULL, '{"v": 4, "id": "1f200451-4f09-66db-bfff-dbe1d5c2007b", "ts": "2026-12-25T09:25:10.596153+00:00", "versions_seen": {"__input__": {}}, "channel_values": {}, "channel_versions": {"__start__": "00000000000000000000000000000001.0.27145441576714824"}, "updated_channels": ["__start__"]}', '{"step": -1, "source": "input", "parents": {"": "1f200451-4ea9-6287-8001-c90482cbde88"}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-4f8a-6264-8001-db6169c3c484', '1f200451-4f0a-6c45-8000-aee772d79bd2', NULL, '{"v": 4, "id": "1f200451-4f8a-6264-8001-db6169c3c484", "ts": "2026-12-25T09:25:10.648855+00:00", "versions_seen": {"extract": {"branch:to:extract": "00000000000000000000000000000002.0.5003448378131075"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.27145441576714824"}}, "channel_values": {"branch:to:clarify": null}, "channel_versions": {"route": "00000000000000000000000000000002.0.5003448378131075", "journal": "00000000000000000000000000000003.0.5952764874394479", "sections": "00000000000000000000000000000002.0.5003448378131075", "__start__": "00000000000000000000000000000002.0.5003448378131075", "understanding": "00000000000000000000000000000003.0.5952764874394479", "branch:to:clarify": "00000000000000000000000000000003.0.5952764874394479", "branch:to:extract": "00000000000000000000000000000003.0.5952764874394479"}, "updated_channels": ["branch:to:clarify", "journal", "understanding"]}', '{"step": 1, "source": "loop", "parents": {"": "1f200451-4ea9-6287-8001-c90482cbde88"}}');
INSERT INTO public.checkpoints VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 'functional:935fac3e-b333-02d8-e7a2-a25d40eee0c6', '1f200451-5032-6afa-8002-e6002b01a40b', '1f200451-4f8a-6264-8001-db6169c3c484', NULL, '{"v": 4, "id": "1f200451-5032-6afa-8002-e6002b01a40b", "ts": "2026-12-25T09:25:10.717898+00:00", "versions_seen": {"clarify": {"branch:to:clarify": "00000000000000000000000000000003.0.5952764874394479"}, "extract": {"branch:to:extract": "00000000000000000000000000000002.0.5003448378131075"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.27145441576714824"}}, "channel_values": {"branch:to:pause": null}, "channel_versions": {"route": "00000000000000000000000000000002.0.5003448378131075", "journal": "00000000000000000000000000000004.0.3934297752777063", "sections": "00000000000000000000000000000002.0.5003448378131075", "__start__": "00000000000000000000000000000002.0.5003448378131075", "inquiries": "00000000000000000000000000000004.0.3934297752777063", "understanding": "00000000000000000000000000000003.0.5952764874394479", "branch:to:pause": "00000000000000000000000000000004.0.3934297752777063", "branch:to:clarify": "00000000000000000000000000000004.0.3934297752777063", "branch:to:extract": "00000000000000000000000000000003.0.5952764874394479"}, "updated_channels": ["branch:to:pause", "inquiries", "journal"]}', '{"step": 2, "source": "loop", "parents": {"": "1f200451-4ea9-6287-8001-c90482cbde88"}}');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 1, 'queued', NULL, '{}', '2026-12-25 09:25:07.462558+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 2, 'started', NULL, '{}', '2026-12-25 09:25:07.519439+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 3, 'tool_call', 'router', '{"tool": "read_input"}', '2026-12-25 09:25:07.835431+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 4, 'tool_call', 'router', '{"tool": "choose_route"}', '2026-12-25 09:25:07.835431+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 5, 'decision', 'router', '{"route": {"also": [], "words": ["I want to export", "filtered", "list"], "reason": "It asks for a feature (“I want to export”, “filtered”, “list”).", "primary": "functional", "confidence": 0.998}}', '2026-12-25 09:25:07.835431+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 6, 'step_completed', 'router', '{}', '2026-12-25 09:25:07.835431+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 7, 'tool_call', 'extract', '{"tool": "read"}', '2026-12-25 09:25:07.97835+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 8, 'tool_call', 'extract', '{"tool": "backlog.candidates", "results": 0}', '2026-12-25 09:25:07.97835+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 9, 'tool_call', 'extract', '{"tool": "relate", "results": 0}', '2026-12-25 09:25:07.97835+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 10, 'tool_call', 'extract', '{"tool": "understand"}', '2026-12-25 09:25:07.97835+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 11, 'step_completed', 'extract', '{}', '2026-12-25 09:25:07.97835+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 12, 'tool_call', 'clarify', '{"tool": "match", "results": 1}', '2026-12-25 09:25:08.060004+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 13, 'decision', 'clarify', '{"playbooks": ["export"]}', '2026-12-25 09:25:08.060004+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 14, 'tool_call', 'clarify', '{"tool": "playbook_questions", "results": 2}', '2026-12-25 09:25:08.060004+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 15, 'tool_call', 'clarify', '{"tool": "wording_inquiries", "results": 0}', '2026-12-25 09:25:08.060004+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 16, 'step_completed', 'clarify', '{}', '2026-12-25 09:25:08.060004+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 17, 'answer', 'answers', '{"id": "export.size", "answer": "Up to 10,000 records", "question": "How many records must one export handle?", "answered_by": "assumed"}', '2026-12-25 09:25:08.098304+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 18, 'answer', 'answers', '{"id": "export.format", "answer": "Excel (.xlsx)", "question": "In which file format?", "answered_by": "assumed"}', '2026-12-25 09:25:08.098304+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 19, 'step_completed', 'answers', '{}', '2026-12-25 09:25:08.098304+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 20, 'tool_call', 'analysis', '{"tool": "match", "results": 1}', '2026-12-25 09:25:08.176387+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 21, 'tool_call', 'analysis', '{"tool": "playbook_advice"}', '2026-12-25 09:25:08.176387+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 22, 'tool_call', 'analysis', '{"tool": "split_stories", "results": 1}', '2026-12-25 09:25:08.176387+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 23, 'tool_call', 'analysis', '{"tool": "main_criteria", "results": 1}', '2026-12-25 09:25:08.176387+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 24, 'step_completed', 'analysis', '{}', '2026-12-25 09:25:08.176387+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 25, 'tool_call', 'risk', '{"tool": "match", "results": 1}', '2026-12-25 09:25:08.231171+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 26, 'tool_call', 'risk', '{"tool": "playbook_advice"}', '2026-12-25 09:25:08.231171+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 27, 'step_completed', 'risk', '{}', '2026-12-25 09:25:08.231171+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 28, 'tool_call', 'summary', '{"tool": "backlog.points_history"}', '2026-12-25 09:25:08.305444+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 29, 'tool_call', 'summary', '{"tool": "compose"}', '2026-12-25 09:25:08.305444+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 30, 'step_completed', 'summary', '{}', '2026-12-25 09:25:08.305444+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 31, 'tool_call', 'critic', '{"tool": "criticise", "results": 0}', '2026-12-25 09:25:08.3852+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 32, 'decision', 'critic', '{"issues": [], "passed": true, "rounds": 0}', '2026-12-25 09:25:08.3852+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 33, 'step_completed', 'critic', '{}', '2026-12-25 09:25:08.3852+00');
INSERT INTO public.events VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 34, 'settled', NULL, '{"status": "completed", "verdict": "needs_work"}', '2026-12-25 09:25:08.413291+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 1, 'queued', NULL, '{}', '2026-12-25 09:25:08.451801+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 2, 'started', NULL, '{}', '2026-12-25 09:25:08.492919+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 3, 'decision', 'planner', '{"plan": {"first": [], "steps": [{"id": "batch_conflicts", "needs": []}, {"id": "backlog_conflicts", "needs": []}, {"id": "readiness", "needs": []}, {"id": "resolutions", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "dependencies", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "sizing", "needs": ["batch_conflicts", "backlog_conflicts", "readiness"]}, {"id": "schedule", "needs": ["resolutions", "dependencies", "sizing"]}, {"id": "summary", "needs": ["schedule"]}, {"id": "critic", "needs": ["summary"]}], "origin": "standard"}}', '2026-12-25 09:25:08.580633+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 4, 'step_completed', 'planner', '{}', '2026-12-25 09:25:08.580633+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 5, 'decision', 'replanner.0', '{"retry": [], "start": ["batch_conflicts", "backlog_conflicts", "readiness"], "finished": []}', '2026-12-25 09:25:08.601114+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 6, 'step_completed', 'replanner.0', '{}', '2026-12-25 09:25:08.601114+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 7, 'progress', 'batch_conflicts', '{"done": 2, "total": 2}', '2026-12-25 09:25:08.814375+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 8, 'tool_call', 'batch_conflicts', '{"tool": "batch_conflicts", "results": 2}', '2026-12-25 09:25:09.631453+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 9, 'step_completed', 'batch_conflicts', '{}', '2026-12-25 09:25:09.631453+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 10, 'progress', 'backlog_conflicts', '{"done": 2, "total": 2}', '2026-12-25 09:25:09.682149+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 11, 'progress', 'readiness', '{"done": 2, "total": 2}', '2026-12-25 09:25:09.812239+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 12, 'tool_call', 'backlog_conflicts', '{"tool": "backlog_conflicts", "results": 2}', '2026-12-25 09:25:09.828329+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 13, 'step_completed', 'backlog_conflicts', '{}', '2026-12-25 09:25:09.828329+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 14, 'tool_call', 'readiness', '{"tool": "readiness", "results": 2}', '2026-12-25 09:25:09.856624+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 15, 'step_completed', 'readiness', '{}', '2026-12-25 09:25:09.856624+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 16, 'decision', 'replanner.3', '{"retry": [], "start": ["resolutions", "dependencies", "sizing"], "finished": ["backlog_conflicts", "batch_conflicts", "readiness"]}', '2026-12-25 09:25:09.886738+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 17, 'step_completed', 'replanner.3', '{}', '2026-12-25 09:25:09.886738+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 18, 'progress', 'resolutions', '{"done": 1, "total": 1}', '2026-12-25 09:25:09.964951+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 19, 'progress', 'dependencies', '{"done": 1, "total": 1}', '2026-12-25 09:25:09.979384+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 20, 'tool_call', 'resolutions', '{"tool": "resolutions", "results": 1}', '2026-12-25 09:25:10.021235+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 21, 'step_completed', 'resolutions', '{}', '2026-12-25 09:25:10.021235+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 22, 'tool_call', 'dependencies', '{"tool": "order_of_building"}', '2026-12-25 09:25:10.055037+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 23, 'step_completed', 'dependencies', '{}', '2026-12-25 09:25:10.055037+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 24, 'progress', 'sizing', '{"done": 2, "total": 2}', '2026-12-25 09:25:10.098144+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 25, 'tool_call', 'sizing', '{"tool": "sizing", "results": 2}', '2026-12-25 09:25:10.128328+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 26, 'step_completed', 'sizing', '{}', '2026-12-25 09:25:10.128328+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 27, 'decision', 'replanner.6', '{"retry": [], "start": ["schedule"], "finished": ["backlog_conflicts", "batch_conflicts", "dependencies", "readiness", "resolutions", "sizing"]}', '2026-12-25 09:25:10.160456+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 28, 'step_completed', 'replanner.6', '{}', '2026-12-25 09:25:10.160456+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 29, 'progress', 'schedule', '{"done": 1, "total": 1}', '2026-12-25 09:25:10.19108+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 7, 'tool_call', 'extract', '{"tool": "read"}', '2026-12-25 09:25:10.652741+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 8, 'tool_call', 'extract', '{"tool": "backlog.candidates", "results": 0}', '2026-12-25 09:25:10.652741+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 9, 'tool_call', 'extract', '{"tool": "relate", "results": 0}', '2026-12-25 09:25:10.652741+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 10, 'tool_call', 'extract', '{"tool": "understand"}', '2026-12-25 09:25:10.652741+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 11, 'step_completed', 'extract', '{}', '2026-12-25 09:25:10.652741+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 30, 'tool_call', 'schedule', '{"tool": "order_for_the_meeting"}', '2026-12-25 09:25:10.209656+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 31, 'step_completed', 'schedule', '{}', '2026-12-25 09:25:10.209656+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 37, 'tool_call', 'critic', '{"tool": "criticise_review", "results": 0}', '2026-12-25 09:25:10.330697+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 38, 'decision', 'critic', '{"issues": [], "passed": true, "rounds": 0}', '2026-12-25 09:25:10.330697+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 39, 'step_completed', 'critic', '{}', '2026-12-25 09:25:10.330697+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 1, 'queued', NULL, '{}', '2026-12-25 09:25:10.39186+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 3, 'tool_call', 'router', '{"tool": "read_input"}', '2026-12-25 09:25:10.558162+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 4, 'tool_call', 'router', '{"tool": "choose_route"}', '2026-12-25 09:25:10.558162+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 5, 'decision', 'router', '{"route": {"also": [], "words": ["希望能够批量导入"], "reason": "这是功能需求（依据：“希望能够批量导入”）。", "primary": "functional", "confidence": 0.993}}', '2026-12-25 09:25:10.558162+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 6, 'step_completed', 'router', '{}', '2026-12-25 09:25:10.558162+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 32, 'decision', 'replanner.7', '{"retry": [], "start": [], "finished": ["backlog_conflicts", "batch_conflicts", "dependencies", "readiness", "resolutions", "schedule", "sizing"]}', '2026-12-25 09:25:10.248001+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 33, 'step_completed', 'replanner.7', '{}', '2026-12-25 09:25:10.248001+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 35, 'tool_call', 'summary', '{"tool": "compose_review"}', '2026-12-25 09:25:10.296416+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 36, 'step_completed', 'summary', '{}', '2026-12-25 09:25:10.296416+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 40, 'settled', NULL, '{"status": "completed"}', '2026-12-25 09:25:10.36485+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 2, 'started', NULL, '{}', '2026-12-25 09:25:10.46182+00');
INSERT INTO public.events VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 34, 'progress', 'summary', '{"done": 1, "total": 1}', '2026-12-25 09:25:10.277181+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 12, 'tool_call', 'clarify', '{"tool": "match", "results": 1}', '2026-12-25 09:25:10.719227+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 13, 'decision', 'clarify', '{"playbooks": ["import"]}', '2026-12-25 09:25:10.719227+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 14, 'tool_call', 'clarify', '{"tool": "playbook_questions", "results": 3}', '2026-12-25 09:25:10.719227+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 15, 'tool_call', 'clarify', '{"tool": "wording_inquiries", "results": 0}', '2026-12-25 09:25:10.719227+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 16, 'step_completed', 'clarify', '{}', '2026-12-25 09:25:10.719227+00');
INSERT INTO public.events VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 17, 'settled', NULL, '{"status": "waiting", "pause_id": "38eead31fd614305"}', '2026-12-25 09:25:10.779448+00');


--
-- Data for Name: model_replies; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: procrastinate_events; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: procrastinate_jobs; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: procrastinate_periodic_defers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: procrastinate_workers; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: projects; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.projects VALUES ('default', '{}', '[]', NULL, 0, '2026-12-25 09:25:03.20955+00');
INSERT INTO public.projects VALUES ('商城', '{}', '[]', '2026-12-25', 1, '2026-12-25 09:25:07.103163+00');


--
-- Data for Name: requirement_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.requirement_versions VALUES (1, 1, '{"key": "EXP-1", "text": "订单导出应在 60 秒内完成", "points": 3.0, "status": "accepted", "version": 1, "attributes": {}}', '2026-12-25 09:25:07.259196+00');
INSERT INTO public.requirement_versions VALUES (2, 1, '{"key": "EXP-2", "text": "订单导出应在 30 秒内完成", "status": "proposed", "version": 1, "attributes": {"owner": "客服"}}', '2026-12-25 09:25:07.313976+00');
INSERT INTO public.requirement_versions VALUES (2, 2, '{"key": "EXP-2", "text": "订单导出应在 10 秒内完成", "status": "proposed", "version": 2, "attributes": {"owner": "客服"}}', '2026-12-25 09:25:07.338299+00');
INSERT INTO public.requirement_versions VALUES (3, 1, '{"key": "EXP-3", "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "status": "proposed", "version": 1, "attributes": {}}', '2026-12-25 09:25:07.43355+00');
INSERT INTO public.requirement_versions VALUES (4, 1, '{"key": "REQ-20261225-001", "text": "用户希望能够批量导入 Excel 数据", "status": "proposed", "version": 1, "attributes": {}}', '2026-12-25 09:25:10.39186+00');


--
-- Data for Name: requirements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.requirements VALUES (1, '商城', 'EXP-1', 1, '订单导出应在 60 秒内完成', NULL, 'accepted', NULL, 3, '{}', '74892894da81cbb9bed3844b6c336a11a3cdf662e87b6de4decbcb41425cf338', '''60'' ''内'' ''完成'' ''导出'' ''秒'' ''订单''', '[0.011062396,0.022502594,-0.020810002,-0.028981594,-0.041831538,-0.0549225,0.033838626,-0.011568217,0.10723481,-0.03757899,0.008449911,0.10526858,-0.027198607,0.016484272,-0.073606715,-0.018735621,0.10072216,-0.06703569,-0.061245445,0.012858123,0.051365126,0.003080934,-0.011426682,0.031488113,0.036521424,-0.04569208,0.01635393,0.023896454,0.028847981,-0.043970563,0.03180038,-0.034809884,0.06997209,0.01661027,0.02754833,0.02796013,-0.019635877,-0.022695867,0.008462325,-0.058851305,-0.010651687,-0.012619881,-0.022254817,0.018496392,0.055382784,0.091637984,-0.04485358,0.043746065,-0.016793523,0.02601235,-0.11602065,0.039672643,-0.016028693,0.006530041,-0.024097059,-0.0053048623,-0.025547415,-0.027115915,-0.026060896,0.0033958391,-0.006921532,0.00087068375,-0.056755066,0.02649725,-0.03992689,0.012093242,-0.004317031,-0.056421537,-0.02624278,0.06395599,-0.048985355,0.048617058,-0.0586168,0.00018577238,0.029875068,0.05009633,-0.033245288,-0.015651649,-0.03186713,-0.028376218,-0.040496167,-0.072690636,-0.0351533,0.02884789,-0.0043952335,0.0062163267,0.093808636,0.06450827,0.053556994,0.0039695255,0.013184494,-0.07076708,0.010998795,0.010271851,-0.03871094,-0.016904354,-0.02076687,-0.00015523963,-0.013003575,-0.012382103,0.0076382896,0.020521503,-0.1492569,-0.14686814,0.049129214,0.026156975,-0.035806168,-0.07711653,-0.05088616,0.00021067708,0.0060899993,0.025124697,0.078115255,-0.006658945,-0.021817524,0.08169691,0.020948125,0.026339862,0.09319513,-0.020097928,-0.016210942,-0.05180808,-0.006968755,-0.0074188444,0.024478031,-0.055883855,0.09276816,0.02403197,-0.028856449,-0.08284684,0.023594132,-0.051848985,0.011132495,-0.038551353,0.048734605,-0.0026467363,0.048925605,0.080430105,0.011063438,-0.049805164,0.012362751,0.06587792,-0.0036787963,0.048510514,0.056030426,0.03976153,0.024438212,-0.0148713915,-0.017198145,0.005481715,-0.03875258,0.0778103,0.04783681,-0.0072701494,-0.063019164,0.0433674,0.011602653,0.0041821003,-0.018832516,0.0063987537,-0.05752846,-0.006846796,0.059403613,-0.017082997,0.046271082,0.010278785,0.017693901,-0.023336988,-0.06914042,0.03768184,0.0040904516,-0.08777383,-0.09712907,-0.073957175,0.028945148,0.07183501,0.04330848,0.06412726,0.07450339,-0.010527449,0.11518855,0.01507909,0.041597854,-0.017486837,0.03142525,0.03228725,0.056077387,0.08838704,0.01480481,-0.004335852,0.04513726,0.00069634715,0.09211934,0.04073598,-0.07835436,0.017382188,0.10010258,0.075556256,0.08997168,-0.027285533,-0.06633542,-0.051778886,-0.07012386,0.011663348,0.03784058,-0.04679658,-0.02700214,-0.071637,0.118241765,0.0114966845,-0.015675686,-0.038985424,0.0011066096,-0.009308555,0.045196384,0.08336544,-0.09136796,0.0006818141,-0.08245313,0.009135151,0.056995757,0.040440083,0.06870709,-0.09286625,0.04887606,-0.020441964,-0.102889344,-0.0025708314,-0.009260672,-0.0120699415,0.020780213,0.1071183,-0.024743987,0.05708545,-0.09182685,-0.07429504,0.0065683397,0.04647332,-0.06832648,0.010626276,0.0522708,-0.091394074,0.061479352,0.0093546575,0.046716053,0.018064046,0.016715819,0.1187251,0.023241168,0.044722874,0.035674036,-0.022105854,-0.11772769,-0.048198774,-0.049189594,-0.098079674,-0.02722077,0.0756677,-0.041113324,-0.078367665,0.037748724,-0.010050342,0.056032807,0.04845141,0.018619927,-0.08960572,-0.005031589,0.053981755,0.03463641,-0.099430755,-0.0006595139,-0.033571318,-0.030656928,0.0059966384,-0.024109893,-0.04885936,0.025635146,0.03759024,0.040010694,0.04955909,-0.07008275,-0.05363629,0.095405154,0.02395092,-0.003252123,-0.068181,0.067872606,-0.023677325,0.10059151,0.040535074,-0.028314188,0.08395577,-0.043124296,-0.05964283,0.017278804,0.0019217124,-0.00886886,0.033155102,0.008721084,-0.0050061643,0.036658376,0.009516421,0.003453949,0.047682874,-0.1129009,0.00968807,-0.010590056,0.04255354,-0.08851036,0.06372045,0.008200632,-0.027797071,0.0843787,-0.018456142,0.0818496,0.0011822574,0.093794934,0.01118262,0.019337738,-0.100566685,0.009973062,-0.036801387,0.048211586,0.06451028,0.041368067,0.0082483925,-0.0169863,-0.013981081,0.020689417,-0.07568811,0.08122279,-0.02495082,0.002445661,-0.00526908,0.0011345113,-0.016043723,-0.103902176,-0.020765333,-0.07511957,-0.014997866,0.07547114,-0.0020372665,0.10288381,-0.062000953,0.0053998297,0.04423669,-0.04416069,0.042785034,-0.08623844,-0.05776469,-0.1199769,-0.033165593,-0.02250511,-0.020861732,0.00020394937,-0.017129434,-0.043781303,0.026188742,-0.027944764,-0.062409196,-0.060639024,0.028482946,-0.08772855,0.108383596,-0.041187923,-0.052213643,-0.022964843,-0.07209282,0.017138984,-0.051451124,-0.04137805,0.03535023,-0.042856947,0.037216328,0.0585212,0.009089251,-0.050432537,-0.034525562,-0.03531921,0.049786728,-0.03314354,0.087875806,-0.07774782,0.0340796]', 'paraphrase-multilingual-MiniLM-L12-v2-int8-eaa086f0ffee', NULL, NULL);
INSERT INTO public.requirements VALUES (2, '商城', 'EXP-2', 2, '订单导出应在 10 秒内完成', NULL, 'proposed', NULL, NULL, '{"owner": "客服"}', '93d59f3eb52018b1c0876313ce27d3711bf590729adf09940a81cf24c19051ae', '''10'' ''内'' ''完成'' ''导出'' ''秒'' ''订单''', '[0.014104824,0.01758513,0.030177506,-0.07292876,-0.046939738,-0.0019492238,0.025338829,0.07715012,0.12825744,0.030514412,0.010306972,0.043192588,-0.053853594,0.009926982,-0.12254397,0.023726486,0.029902833,-0.01654958,-0.1286433,-0.015554205,0.048608623,0.017731884,-0.07535954,0.03794757,0.047024578,-0.030452393,-0.015086032,-0.032338556,0.008399641,-0.044916973,0.060677942,-0.041762423,0.07638805,-0.003838018,-0.020514088,0.048492067,-0.061712425,-0.030665262,0.04375456,-0.020347198,-0.0052678334,-0.055596262,0.0014871882,0.056662437,0.005744342,0.052550424,-0.048663344,0.06245308,-0.025558418,0.04319956,-0.04644148,-0.029064614,-0.03163186,0.02110088,0.039408762,-0.0198791,-0.020978937,-0.03412715,5.6308875e-07,-0.007415263,0.0345004,-0.042621467,-0.074769236,0.045356218,-0.058358792,-0.012777678,-0.04163877,-0.03487542,-0.019629048,0.092102855,0.0012841738,0.013807411,-0.07533072,0.066250026,0.012244865,0.07024181,0.005360311,-0.021009142,-0.084051475,-0.065238915,-0.013804747,-0.07595772,-0.024676858,0.002544325,-0.02305307,0.0061136256,0.055052113,0.07811551,0.009820702,-0.099456,0.06415578,-0.074076936,0.030989967,0.032438837,0.054256883,0.025205785,-0.017335732,-0.053282045,0.006749822,-0.009111161,0.060493007,0.027867913,-0.15175015,-0.052672513,0.051371913,0.013135061,-0.08333226,-0.04648453,-0.03623135,0.020998854,-0.0011766626,0.019683078,0.05428126,0.00281511,-0.039214283,0.08129027,0.029493822,0.04167179,0.03109655,0.015819462,-0.00065825135,0.016298579,-0.0005547482,-0.019111373,-0.0469837,0.01294392,0.07163105,-0.033076216,-0.039740283,-0.07563967,0.0040170304,-0.037225474,0.047235157,0.07688031,0.03136618,0.013874978,0.04799061,0.10097849,-0.020648995,-0.058706895,-0.05181002,0.07762666,-0.0043071858,-0.049008302,0.12691158,0.06840863,0.034540582,-0.06007018,0.025245348,0.0091597065,-0.0799615,0.06791482,0.028906325,-0.03026293,-0.08849316,0.035129014,0.020942139,0.004546757,-0.05120527,0.00023275454,-0.009186382,-0.01629914,0.07240639,0.0056836996,0.0048133996,0.01910986,0.08621698,-0.028550178,-0.09219555,0.07054865,-0.022238685,0.008156802,-0.12655205,-0.054807823,-0.0016792498,0.01300767,0.015666796,0.053798717,0.076807246,-0.05264447,0.068501264,0.0461832,0.024255885,-0.019165479,0.010099551,-0.0100731915,-0.005710663,0.10505618,0.037427463,-0.0015838463,0.037203167,0.0072214,0.086356215,0.015651133,-0.015673611,-0.0443049,0.052924536,0.026501236,0.030415008,0.024635954,-0.07895355,0.0027870333,0.0004905049,0.058855962,-0.0020503008,0.04253221,-0.038579926,-0.022630842,0.100139655,0.036818363,0.0069382912,-0.05497676,0.04653626,0.027797377,-0.009832448,0.067102425,-0.12412439,0.038046032,-0.08813903,-0.03994233,0.029570037,-0.020295316,0.10722609,-0.08442815,0.028638424,-0.024771709,-0.11938094,0.021514038,0.033962347,-0.05305782,-0.012363749,0.13029866,-0.08091179,0.029522175,-0.110217705,-0.06965098,0.00656822,-0.024312576,-0.019958792,-0.010154023,-0.0029313068,-0.0255002,-0.026575727,0.04571286,0.08909409,0.030710634,0.00046134126,0.08938946,0.021115018,0.02324423,0.052959163,0.014375792,-0.061058693,-0.06480791,-0.036379494,-0.11840108,-0.01796945,0.026503546,-0.024676781,0.025493627,0.10528675,-0.017138045,0.048451263,0.02610084,0.088563114,-0.026240317,-0.0005797718,0.02295587,-0.009790993,-0.031917427,-0.021684688,-0.0072446233,-0.029416526,0.012420844,-0.02265202,0.0043602227,-0.008571728,0.039089426,0.019155253,0.0427358,-0.0529176,-0.059919138,0.07146348,0.09478108,-0.033362594,-0.0044876733,0.086850785,0.008539293,0.03010448,0.016548308,-0.04056332,0.03292949,-0.02347868,-0.070271865,-0.028745849,0.093178205,-0.034379143,0.004922572,-0.0076835854,-0.02692951,-0.02307286,-0.006578306,-0.022327326,0.03644218,-0.080432974,-0.004278704,0.05499326,0.07227435,-0.04470919,0.0020016534,0.05086987,0.048299376,0.0403777,0.02375641,0.059993435,0.022505889,0.103118904,0.033904113,-0.04466841,-0.09106827,0.03785004,-0.06481195,0.032334797,0.0011404998,0.042604446,-0.0047587873,-0.0065631587,-0.027237302,-3.5664776e-05,-0.09184953,0.03452278,-0.002116361,-0.06971998,-0.030388897,-0.05201732,-0.0033586437,-0.0023061424,0.028674154,-0.079244785,0.05316838,0.030046474,-0.0022617467,0.05895228,0.0059643616,0.026496302,0.10156461,-0.06618071,0.07181438,-0.036853626,0.0037814428,-0.027168253,-0.02445424,-0.041465998,-0.038963415,-0.012703049,0.020964611,-0.025444208,0.018274609,-0.0067322217,-0.09376043,0.019034583,0.03117032,-0.069039494,0.119897924,-0.038745664,-0.08491307,-0.030783333,-0.14439315,0.035795625,-0.043822784,-0.071427815,0.034427892,-0.055196714,0.036729936,0.0793146,0.01874629,0.0063523706,-0.12060875,-0.042271227,0.041765437,-0.08729807,0.008374973,-0.044146813,0.02519024]', 'paraphrase-multilingual-MiniLM-L12-v2-int8-eaa086f0ffee', NULL, NULL);
INSERT INTO public.requirements VALUES (3, '商城', 'EXP-3', 1, 'As a support agent, I want to export the filtered order list so that I can send it to finance', NULL, 'proposed', NULL, NULL, '{}', '9c107a7e0452f87f1fb140e5ccaf16382f1d0a6eaee79f1c1ff6a5299cfca974', '''agent'' ''export'' ''filter'' ''financ'' ''list'' ''order'' ''send''', '[-0.09799351,-0.032118246,-0.11365878,-0.049923453,0.02835425,0.04396202,-0.012475647,-0.04956392,-0.04524551,-0.0124628395,-0.05933168,-0.0051968424,0.03346861,0.009447776,-0.04650186,-0.004360112,0.059016634,0.020391537,-0.04063754,-0.097641364,0.010417637,-0.023661697,-0.099351265,-0.028768368,-0.06560187,-0.03043415,-0.02976744,-0.029347027,0.032062735,-0.09340447,0.043651484,-0.056741357,0.00936126,0.0219598,0.01846644,-0.034968507,-0.04450416,0.03423964,0.011376217,-0.035448425,0.08805871,0.03802455,-0.03744385,0.00047385457,-0.05602388,-0.033214074,0.015413577,0.041844644,-0.022397656,0.042792294,-0.055942208,0.01818892,-0.025755558,0.06844586,-0.0070008403,0.0026284393,0.03170518,0.030143803,-0.00024435946,-0.03681794,-0.02352788,-0.05271719,-0.03852973,0.014082594,-0.01835483,0.031730812,-0.067235194,0.016567366,0.0062590525,-0.030588165,-0.038984828,-0.023865946,0.01468319,0.0025475163,0.00034397806,0.04305625,0.06716139,0.011104308,0.010194065,0.06970165,-0.05539407,-0.028488006,-0.007398618,-0.010531093,-0.018005699,0.029308947,0.099806264,0.023417527,0.05800205,0.05982871,0.09186533,0.017922988,0.08215767,0.045912918,0.032854173,0.0657313,0.0054751006,-0.03935437,0.10039588,7.776969e-05,0.074281916,-0.0026802106,-0.033444077,-0.001877373,-0.09252514,-0.092645995,-0.0020030204,-0.012970491,-0.019754358,-0.02402345,-0.022506002,0.05759428,-0.026106838,-0.14062852,-0.066811584,0.026247393,-0.012095505,-0.058113918,0.022146858,-0.06259286,-0.0070638377,0.047004834,0.10743345,0.032585803,0.06109177,0.017181482,-0.039361272,0.010201287,-0.06941347,-0.066401936,0.0021986302,-0.025623778,-0.0098346835,-0.06954064,-0.032470822,0.011238983,-0.104586504,-0.057264302,-0.041541707,0.062255777,0.08810997,0.0051240306,-0.0037055495,0.0038526999,0.004659122,0.09405207,0.024558615,-0.060737446,0.007278274,0.032856617,-0.0816205,-0.028858798,-0.021970382,-0.05509284,0.027993187,0.012507547,0.103008494,0.024234721,0.0021985658,-0.020212634,-0.05593862,-0.030766357,-0.027156085,-0.010022961,-0.03761386,-0.047581308,-0.0052357498,0.0387305,0.027867425,0.04608363,0.03153565,-0.05993645,-0.05016987,-0.03789373,-0.0048303274,0.037888914,0.046926975,-0.091748945,0.039891526,-0.10440366,0.015912544,-0.082287006,0.09782628,-0.022585042,0.032072302,-0.022226699,0.054302193,-0.010066208,-0.028241148,0.025886506,-0.0071415133,0.044634756,0.05494322,-0.052928716,-0.0766939,-0.036685046,0.050575905,-0.05796029,-0.016851893,0.08858331,-0.004692205,0.086655974,-0.05408198,-0.030434487,-0.10124858,0.08355407,0.018308584,0.039976683,0.025922967,0.05554693,0.07179322,0.033815682,0.025318071,-0.0050637745,0.0055324864,-0.013514779,-0.024177488,-0.07650249,-0.03012157,-0.08633299,0.008348267,0.008511235,0.067189254,-0.04199457,-0.109445445,0.03769496,-0.005006489,0.0012503411,-0.027179698,-0.013929409,-0.014977924,-0.016999867,0.098273,0.08872002,-0.07962082,-0.026783925,0.05007106,-0.005780945,-0.041812405,-0.012768864,0.0026310477,-0.029240977,-0.0072692814,-0.073045276,-0.09337399,0.11925049,0.063841015,0.056843646,-0.013383591,0.030171447,0.014930042,-0.020714354,0.12500323,0.034536865,0.0038957433,-0.016864,-0.093119055,0.07310346,-0.077267386,-0.050988697,0.059469797,0.11114423,0.055418354,0.10820554,0.028698783,0.008519992,0.015829748,0.012961584,-0.045816947,-0.0474804,-0.009242446,0.06731182,0.03890821,-0.043434426,0.030586645,0.067060456,-0.03725477,0.0022898447,-0.031163897,0.11054422,0.076760255,0.036861688,0.0581441,-0.017936373,-0.036526952,0.02977137,-0.013295052,-0.0690381,-0.041782312,0.032646537,-0.027445866,-0.056372225,-0.04288928,-0.08067069,-0.057478562,-0.08494424,0.039460566,0.015131002,0.075439826,-0.0053032134,0.014636852,0.047655214,-0.0063800686,0.10867799,-0.029735597,0.001097329,-0.007779069,0.03913302,0.080709256,-0.07573159,-0.0054758503,-0.024388785,0.044777453,-0.06166672,-0.041258052,-0.06256545,0.05880225,0.08217135,0.010801587,-0.043380234,-0.016376534,-0.086371884,0.04998292,0.11843919,-0.024945019,-0.0013027971,-0.030535033,0.04739862,0.011357806,-0.03911743,-0.0036367965,-0.07469776,0.012406389,0.08432175,0.04724815,0.035932865,0.00832444,0.029704327,0.01841575,-0.019674735,0.082587324,0.04414081,0.04555283,0.023958981,0.017990181,-0.016042361,0.0086983405,0.020404896,0.06242207,0.03455724,0.016640728,0.005724566,0.02500999,-0.045984294,-0.013213122,0.07257402,-0.024180945,0.036351644,-0.094505094,0.025632462,0.060960136,-0.010546513,-0.047561888,-0.013183385,0.0492867,-0.06610706,-0.07169076,-0.044054784,0.11471354,-0.008984186,-0.053996224,-0.07851253,0.10132252,0.00019482554,0.016973399,0.0059962915,0.07547012,-0.11160208,0.11524106,0.004857342,-0.05098451,0.0051203654,-0.03436499,0.0072998293]', 'paraphrase-multilingual-MiniLM-L12-v2-int8-eaa086f0ffee', NULL, NULL);
INSERT INTO public.requirements VALUES (4, '商城', 'REQ-20261225-001', 1, '用户希望能够批量导入 Excel 数据', NULL, 'proposed', NULL, NULL, '{}', '7ce56daf9de19e6ab17db37824d29aa015ac5276ba1ce820d10bbcde5e3edde9', '''excel'' ''导入'' ''批量'' ''数据'' ''用户''', '[-0.020794222,0.098652,-0.107887834,-0.087043546,-0.10062338,-0.022672927,-0.019113492,0.01169663,0.04108053,0.05376748,0.026612926,-0.05427873,0.083318494,-0.11054486,-0.043594196,-0.076094575,-0.016560312,0.0390627,-0.067972705,0.009944554,-0.034456808,-0.044158056,-0.09791456,-0.058296565,0.05564778,0.047744643,-0.017251493,-6.949372e-05,-0.047906958,-0.0033064368,0.06387746,0.047393147,0.031583074,0.02598261,-0.068087615,-0.0047276467,-0.05281489,0.020430971,0.0443632,0.015025339,0.030855214,0.03867086,-0.011097639,-0.021310803,0.031920318,-0.027199538,-0.05396759,-0.018324625,0.03488028,0.04484035,-0.07241609,-0.028828314,-0.038185954,0.018349849,-0.11260968,0.07664048,0.05338428,-0.011365931,-0.009320826,-0.010258416,-0.0267316,-0.07243891,0.026231421,0.061926197,-0.025603188,0.027021343,0.00338138,0.061443493,-0.00020066898,-0.006251421,-0.084792875,0.04239161,-0.0041747647,-0.031812873,0.039619505,0.013895203,-0.10500946,-0.04814451,0.07970531,0.019321568,0.06586499,0.06943223,-0.010781816,0.026226226,0.049866464,-0.022071287,0.00021899478,0.06316976,0.006208725,-0.11480968,0.054567095,0.054062046,-0.07467831,0.037071645,-0.078461505,-0.00032102075,-0.053174753,-0.008153927,0.08598271,0.0016774526,-0.10282515,0.01260003,0.06655932,-0.009481214,-0.009380132,-0.060450695,0.051444214,-0.020167543,-0.0027053216,-0.03525628,0.0009718692,-0.018525295,-0.008406869,-0.04134212,0.07134306,-0.0015260375,0.017820984,-0.054564036,0.022661725,-0.032753393,0.06326274,-0.03651437,-0.0052178614,0.0046062083,0.10601157,-0.023874575,-0.0053623393,0.019616073,-0.03381173,-0.034400478,0.08107056,-0.0036648295,-0.006454594,0.001518217,-0.036976926,-0.08265608,0.017905992,-0.048831377,-0.014736628,0.14311217,0.066315725,0.09056047,-0.004552305,0.04805636,-0.012572269,0.12009112,-0.045030538,-0.09241042,0.06485307,-0.11234296,0.10828715,-0.014521618,0.020583382,0.043102216,-0.025731143,0.011537604,0.009861954,0.041958664,-0.0038618841,-0.071207106,-0.08372756,-0.0012274834,-0.04879872,0.054523457,-0.0040596593,0.036279004,0.06689529,0.037938226,0.057760414,0.00076849473,0.12232788,-0.022846432,-0.07044364,0.013235233,0.011865495,0.04746323,0.03958193,0.042105895,0.031253565,-0.04693819,0.01497178,0.024491277,0.037498776,0.03893815,-0.058216635,-0.022846207,0.0298528,-0.0043697245,-0.024106292,0.07286977,-0.033201087,0.09620454,-0.011130369,0.009759958,-0.04247203,-0.053598315,0.033395827,-0.00040195495,-0.0256998,-0.027972488,-0.0135106165,0.0069857254,-8.701577e-05,-0.0295332,0.10121465,-0.03699067,0.0039666607,0.0019797126,0.06477983,-0.007202886,-0.07821806,-0.058942135,-0.042701002,0.010144402,-0.006796209,5.7404388e-05,-0.040381584,-0.043805316,0.009711257,-0.018083792,-0.11169424,-0.018453311,-0.081870735,-0.04263473,-0.11584358,0.04429914,-0.024492826,-0.029023414,0.12148452,0.029733984,0.10896153,-0.022594238,0.049338374,0.005135619,-0.033873007,-0.076448046,-0.010506248,-0.010426509,-0.025201343,-0.063102156,-0.03596559,-0.08604497,-0.045436356,-0.025497943,-0.08127612,0.07582012,0.03370335,0.028082209,0.031563666,-0.009384681,-0.07192505,-0.04321657,0.031306297,-0.018098008,-0.09247116,-0.036386788,-0.0089406455,0.008477714,-0.011377391,0.031106213,0.13290866,-0.024662293,0.0550461,0.04099746,-0.00811327,-0.034721926,-0.036227696,-0.023778535,0.09242521,0.06644102,0.07174959,0.06068195,0.011005824,0.04454782,-0.028567519,0.024998432,-0.02933219,0.0028046065,0.025214082,0.032136753,0.028670428,-0.06304376,-0.07330266,-0.06454453,-0.016980533,-0.116924286,0.022331472,0.012811748,-0.030873455,0.05164583,0.024522202,0.017708324,-0.07790517,0.044107318,-0.07719072,-0.062350694,0.0736795,-0.08600547,0.035026986,-0.028866949,-0.14165446,-0.025402792,-0.03704967,-0.044601217,0.054778516,-0.028790385,0.03471266,0.04493733,0.028719934,-0.0115258675,0.019926451,-0.037971605,-0.020893043,0.030117953,-0.06962724,-0.048104562,-0.034688085,0.08097045,-0.056024235,-0.0129898125,0.003228712,0.01682821,0.07083032,0.022898434,-0.015819881,-0.06737361,-0.051806647,0.10396506,0.0007566644,0.012643512,-0.015951818,-0.022106074,-0.013457876,0.023391083,0.005039175,0.08256926,0.055886265,0.07593478,-0.015249462,0.016547753,0.0381336,0.06954402,-0.060772836,-0.026274782,0.063618556,0.025429785,-0.031454798,0.10081504,0.021946283,-0.018289294,0.08531728,0.01478751,0.029373275,-0.0116870385,0.033785358,-0.071053505,-0.0027922392,0.0013246579,-0.046921298,-0.022720337,0.072121754,0.005624668,0.004982803,0.021237118,0.0032893673,-0.060504694,0.019742288,-0.021119758,0.06696109,0.05997738,-0.073103555,-0.030301232,0.019350398,0.0018581229,0.01748387,0.03401366,0.09152861,0.0040375125,0.105373174,-0.004468784,-0.008610443,0.06720557,-0.010308001,-0.018735256]', 'paraphrase-multilingual-MiniLM-L12-v2-int8-eaa086f0ffee', NULL, NULL);


--
-- Data for Name: review_parts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'input', '', '[{"key": "EXP-2", "text": "订单导出应在 10 秒内完成", "status": "proposed", "version": 2, "attributes": {"owner": "客服"}}, {"key": "EXP-3", "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "status": "proposed", "version": 1, "attributes": {}}]');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'batch_conflicts', 'EXP-2', '{"gaps": [], "value": {"related": []}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'batch_conflicts', 'EXP-3', '{"gaps": [], "value": {"related": []}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'backlog_conflicts', 'EXP-2', '{"gaps": [], "value": {"related": [{"key": "EXP-1", "text": "订单导出应在 60 秒内完成", "score": 0.708, "origin": "rule", "reason": "“10 秒内”比 EXP-1 的“60 秒内”更严格，满足本需求即同时满足两者。", "status": "accepted", "evidence": [{"end": 12, "quote": "10 秒内", "start": 7, "source": "text"}, {"end": 12, "ref": "EXP-1", "quote": "60 秒内", "start": 7, "source": "requirement"}], "relation": "conflict", "resolution": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}]}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'backlog_conflicts', 'EXP-3', '{"gaps": [], "value": {"related": []}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'readiness', 'EXP-2', '{"gaps": [], "value": {"route": {"also": [], "words": ["10 秒", "完成"], "reason": "这是性能需求（依据：“10 秒”、“完成”）。", "primary": "performance", "confidence": 0.999}, "drivers": [], "findings": [], "questions": [{"id": "performance.volume", "why": "耗时随数据量增长，不定数据量，耗时指标就无法验收。", "topic": "数据量", "answer": "10 万条记录", "origin": "rule", "options": ["1 万条记录", "10 万条记录", "100 万条记录"], "question": "“订单导出”最多要处理多大的数据量？", "answered_by": "assumed", "recommended": "10 万条记录"}]}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'readiness', 'EXP-3', '{"gaps": [], "value": {"route": {"also": [], "words": ["I want to export", "filtered", "list"], "reason": "这是功能需求（依据：“I want to export”、“filtered”、“list”）。", "primary": "functional", "confidence": 0.998}, "drivers": [{"id": "export.base", "text": "查询数据并生成文件", "weight": 2.0}], "findings": [], "questions": [{"id": "export.size", "why": "量小可以直接下载；量大就要后台生成、完成后再通知下载。", "topic": "单次导出上限", "answer": "最多 1 万条", "origin": "rule", "options": ["最多 1 万条", "最多 10 万条", "最多 100 万条"], "question": "单次最多要导出多少条？", "answered_by": "assumed", "recommended": "最多 1 万条"}, {"id": "export.format", "why": "表格便于二次加工，PDF 则需要单独设计版式。", "topic": "导出格式", "answer": "Excel（.xlsx）", "origin": "rule", "options": ["Excel（.xlsx）", "CSV（UTF-8 编码）", "固定版式的 PDF"], "question": "导出成什么格式？", "answered_by": "assumed", "recommended": "Excel（.xlsx）"}]}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'resolutions', 'EXP-2/EXP-1', '{"gaps": [], "value": {"text": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'dependencies', '', '{"gaps": [], "value": {"needs": {}, "cycles": []}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'sizing', 'EXP-2', '{"gaps": [], "value": {"low": 1.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "S", "points": 2.0, "drivers": ["从原文看不出具体工作内容，仅为默认值"]}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'sizing', 'EXP-3', '{"gaps": [], "value": {"low": 3.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "M", "points": 5.0, "drivers": ["查询数据并生成文件"]}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'schedule', '', '{"gaps": [], "value": {"items": [{"key": "EXP-3", "after": [], "total": 5.0, "points": 5.0}], "left_out": [{"key": "EXP-2", "cause": "conflict", "reason": "须先解决与 EXP-1 的冲突。"}], "total_points": 5.0}}');
INSERT INTO public.review_parts VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 'summary', '', '{"gaps": [], "value": {"plan": {"first": [], "steps": [{"id": "batch_conflicts", "needs": []}, {"id": "backlog_conflicts", "needs": []}, {"id": "readiness", "needs": []}, {"id": "resolutions", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "dependencies", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "sizing", "needs": ["batch_conflicts", "backlog_conflicts", "readiness"]}, {"id": "schedule", "needs": ["resolutions", "dependencies", "sizing"]}, {"id": "summary", "needs": ["schedule"]}, {"id": "critic", "needs": ["summary"]}], "origin": "standard"}, "items": [{"key": "EXP-2", "size": {"low": 1.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "S", "points": 2.0, "drivers": ["从原文看不出具体工作内容，仅为默认值"]}, "text": "订单导出应在 10 秒内完成", "route": {"also": [], "words": ["10 秒", "完成"], "reason": "这是性能需求（依据：“10 秒”、“完成”）。", "primary": "performance", "confidence": 0.999}, "verdict": "needs_work", "version": 2, "findings": [{"id": "relation.EXP-1", "kind": "stricter_bound", "origin": "rule", "message": "收紧了 EXP-1（已采纳）定下的指标，需要确认是否按更高的标准执行。", "category": "relation", "evidence": [{"end": 12, "quote": "10 秒内", "start": 7, "source": "text"}, {"end": 12, "ref": "EXP-1", "quote": "60 秒内", "start": 7, "source": "requirement"}], "severity": "major", "suggestion": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}], "questions": [{"id": "performance.volume", "why": "耗时随数据量增长，不定数据量，耗时指标就无法验收。", "topic": "数据量", "answer": "10 万条记录", "origin": "rule", "options": ["1 万条记录", "10 万条记录", "100 万条记录"], "question": "“订单导出”最多要处理多大的数据量？", "answered_by": "assumed", "recommended": "10 万条记录"}]}, {"key": "EXP-3", "size": {"low": 3.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "M", "points": 5.0, "drivers": ["查询数据并生成文件"]}, "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "route": {"also": [], "words": ["I want to export", "filtered", "list"], "reason": "这是功能需求（依据：“I want to export”、“filtered”、“list”）。", "primary": "functional", "confidence": 0.998}, "verdict": "needs_work", "version": 1, "findings": [], "questions": [{"id": "export.size", "why": "量小可以直接下载；量大就要后台生成、完成后再通知下载。", "topic": "单次导出上限", "answer": "最多 1 万条", "origin": "rule", "options": ["最多 1 万条", "最多 10 万条", "最多 100 万条"], "question": "单次最多要导出多少条？", "answered_by": "assumed", "recommended": "最多 1 万条"}, {"id": "export.format", "why": "表格便于二次加工，PDF 则需要单独设计版式。", "topic": "导出格式", "answer": "Excel（.xlsx）", "origin": "rule", "options": ["Excel（.xlsx）", "CSV（UTF-8 编码）", "固定版式的 PDF"], "question": "导出成什么格式？", "answered_by": "assumed", "recommended": "Excel（.xlsx）"}]}], "summary": "会上有 1 件事需要拍板。共评审 2 条：2 条需要完善。排入 1 条，共 5 点。其中 1 条的点数只是估算，总数可能在 3～8 点之间。", "schedule": {"items": [{"key": "EXP-3", "after": [], "total": 5.0, "points": 5.0}], "left_out": [{"key": "EXP-2", "cause": "conflict", "reason": "须先解决与 EXP-1 的冲突。"}], "total_points": 5.0}, "decisions": [{"keys": ["EXP-2", "EXP-1"], "kind": "conflict", "question": "EXP-2“订单导出应在 10 秒内完成”与 EXP-1（已接受）“订单导出应在 60 秒内完成”冲突，以哪条为准？", "recommendation": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}], "relations": [{"a": "EXP-2", "b": "EXP-1", "b_text": "订单导出应在 60 秒内完成", "origin": "rule", "reason": "“10 秒内”比 EXP-1 的“60 秒内”更严格，满足本需求即同时满足两者。", "b_status": "accepted", "evidence": [{"end": 12, "quote": "10 秒内", "start": 7, "source": "text"}, {"end": 12, "ref": "EXP-1", "quote": "60 秒内", "start": 7, "source": "requirement"}], "in_batch": false, "relation": "conflict", "resolution": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。", "contradicted_by": []}]}}');


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.runs VALUES ('86fec790-5df3-40c9-9f38-0caa7a4d0302', 1, NULL, '商城', 'analysis', 'en', 'completed', NULL, 1, '{"save": true, "brief": {"as_one": false, "answers": {}, "subject": {"key": "EXP-3", "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "version": 1}, "language": "en", "settings": {"glossary": []}, "may_pause": false}, "clarify": "assume"}', 'EXP-3', NULL, NULL, '{"also": [], "words": ["I want to export", "filtered", "list"], "reason": "It asks for a feature (“I want to export”, “filtered”, “list”).", "primary": "functional", "confidence": 0.998}', '{router,extract,clarify,answers,analysis,risk,summary,critic}', NULL, '{"size": {"low": 3.0, "high": 8.0, "basis": "Fibonacci points by rule of thumb, about a day each. Your own scale takes over once 8 backlog items have points.", "label": "M", "points": 5.0, "drivers": ["Querying the data and writing a file"]}, "risks": [{"id": "export.leak", "level": "high", "impact": "high", "origin": "rule", "category": "security", "evidence": [{"end": 36, "quote": "export", "start": 30, "source": "text"}, {"ref": "playbook:export", "source": "catalogue"}], "likelihood": "medium", "mitigation": "Make export a permission of its own, and log who exported what.", "description": "One export takes personal or commercial data out of the system''s control for good."}], "route": {"also": [], "words": ["I want to export", "filtered", "list"], "reason": "It asks for a feature (“I want to export”, “filtered”, “list”).", "primary": "functional", "confidence": 0.998}, "related": [], "rewrite": "As a support agent, I want to export the filtered order list so that I can send it to finance\n- Largest export: up to 10,000 records (assumed)\n- Export format: Excel (.xlsx) (assumed)", "summary": "Needs work. Assumed, not confirmed: Largest export, Export format. Next: confirm or correct the assumed answers.", "verdict": "needs_work", "critique": {"issues": [], "passed": true, "rounds": 0}, "findings": [], "priority": {"reason": "No urgency is stated.", "suggested": "P2"}, "questions": [{"id": "export.size", "why": "A small file downloads at once; a large one has to be built in the background and fetched later.", "topic": "Largest export", "answer": "Up to 10,000 records", "origin": "rule", "options": ["Up to 10,000 records", "Up to 100,000 records", "Up to 1,000,000 records"], "question": "How many records must one export handle?", "answered_by": "assumed", "recommended": "Up to 10,000 records"}, {"id": "export.format", "why": "A spreadsheet is for working on the data; a PDF needs a designed layout.", "topic": "Export format", "answer": "Excel (.xlsx)", "origin": "rule", "options": ["Excel (.xlsx)", "CSV in UTF-8", "PDF with a fixed layout"], "question": "In which file format?", "answered_by": "assumed", "recommended": "Excel (.xlsx)"}], "statement": {"form": "story", "actor": {"end": 18, "text": "support agent", "start": 5}, "action": {"end": 36, "text": "export", "start": 30}, "object": {"end": 60, "text": "filtered order list", "start": 41}, "purpose": {"end": 93, "text": "I can send it to finance", "start": 69}, "conditions": [], "quantities": [], "constraints": [], "capabilities": [{"action": {"end": 36, "text": "export", "start": 30}, "object": {"end": 60, "text": "filtered order list", "start": 41}, "phrase": {"end": 60, "text": "export the filtered order list", "start": 30}}]}, "functional": {"stories": [{"id": "stories.0", "text": "As a support agent, I want to export the filtered order list so that I can send it to finance.", "origin": "rule", "evidence": [{"end": 93, "quote": "As a support agent, I want to export the filtered order list so that I can send it to finance", "start": 0, "source": "text"}]}], "acceptance_criteria": [{"id": "stories.main.30.60", "kind": "main", "then": "the output holds the same records and values as the system", "when": "the support agent exports the filtered order list", "given": "there is data to export", "origin": "rule", "assumed": false, "evidence": [{"end": 60, "quote": "export the filtered order list", "start": 30, "source": "text"}]}, {"id": "export.size", "kind": "main", "then": "the first file is complete; the second request is refused with the limit named, never cut short silently", "when": "the support agent exports that much, then more", "given": "the limit for one export is “up to 10,000 records”", "origin": "rule", "assumed": true, "evidence": [{"end": 20, "ref": "export.size", "quote": "Up to 10,000 records", "start": 0, "source": "answer"}]}, {"id": "export.format", "kind": "main", "then": "it opens without repair, and non-English text, dates and long numbers read as on screen", "when": "the support agent opens the exported file", "given": "the export format is “Excel (.xlsx)”", "origin": "rule", "assumed": true, "evidence": [{"end": 13, "ref": "export.format", "quote": "Excel (.xlsx)", "start": 0, "source": "answer"}]}, {"id": "export.hidden_data", "kind": "edge", "then": "the file holds nothing that is hidden or masked for them on screen", "when": "they export", "given": "the support agent may see only part of the filtered order list", "origin": "rule", "assumed": false, "evidence": [{"end": 36, "quote": "export", "start": 30, "source": "text"}, {"ref": "playbook:export", "source": "catalogue"}]}, {"id": "export.nothing", "kind": "edge", "then": "they are told so, and get no broken or blank file", "when": "the support agent exports", "given": "nothing matches the request", "origin": "rule", "assumed": false, "evidence": [{"end": 36, "quote": "export", "start": 30, "source": "text"}, {"ref": "playbook:export", "source": "catalogue"}]}]}, "input_kind": "requirement", "requirement": {"key": "EXP-3", "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "version": 1}}', '[]', NULL, 0, 0, 0, 18, 0.8894770000000001, '{}', 1, NULL, 0, 34, '2026-12-25 09:25:07.462558+00', '2026-12-25 09:25:08.414474+00', '{}');
INSERT INTO public.runs VALUES ('63de6dda-455e-41c3-8c5c-b5fcf47b1441', 3, NULL, '商城', 'analysis', 'zh', 'waiting', NULL, 1, '{"save": true, "brief": {"as_one": false, "answers": {}, "subject": {"key": "REQ-20261225-001", "text": "用户希望能够批量导入 Excel 数据", "version": 1}, "language": "zh", "settings": {"glossary": []}, "may_pause": true}, "clarify": "ask"}', 'REQ-20261225-001', NULL, NULL, '{"also": [], "words": ["希望能够批量导入"], "reason": "这是功能需求（依据：“希望能够批量导入”）。", "primary": "functional", "confidence": 0.993}', '{router,extract,clarify}', '{"id": "38eead31fd614305", "preview": {"related": [], "findings": [], "questions": [{"id": "import.row_limit", "why": "几千行可以让用户在页面上等结果，再多就要做成后台任务并显示进度，工作量差别很大。", "topic": "单次导入行数上限", "origin": "rule", "options": ["最多 1000 行", "最多 1 万行", "最多 10 万行"], "question": "一次导入 Excel 数据，最多允许多少行？", "recommended": "最多 1 万行"}, {"id": "import.bad_rows", "why": "允许部分成功，就要提供错误明细；要求整批失败，就得先校验完再写入。两者的实现和测试都不同。", "topic": "错误行的处理", "origin": "rule", "options": ["正确的行照常导入，错误行跳过，并列出行号和原因", "整批不导入，并列出所有错误行", "先预览并标出错误行，修改后再确认导入"], "question": "部分行校验不通过时，怎么处理？", "recommended": "正确的行照常导入，错误行跳过，并列出行号和原因"}, {"id": "import.existing", "why": "用户改完错误常会把整个文件再导一遍，这条规则决定了数据会不会翻倍或被覆盖。", "topic": "重复数据的处理", "origin": "rule", "options": ["跳过重复的行，并在结果中说明", "用导入的内容覆盖已有记录", "每次导入时由用户选择跳过还是覆盖"], "question": "导入的行与系统里已有的记录重复时，怎么处理？", "recommended": "跳过重复的行，并在结果中说明"}], "statement": {"form": "plain", "actor": {"end": 2, "text": "用户", "start": 0}, "action": {"end": 10, "text": "导入", "start": 8}, "object": {"end": 19, "text": "Excel 数据", "start": 11}, "conditions": [], "quantities": [], "constraints": [], "capabilities": [{"action": {"end": 10, "text": "导入", "start": 8}, "object": {"end": 19, "text": "Excel 数据", "start": 11}, "phrase": {"end": 19, "text": "批量导入 Excel 数据", "start": 6}}]}}}', NULL, '[]', NULL, 0, 0, 0, 9, 0.317894, '{}', 3, NULL, 0, 17, '2026-12-25 09:25:10.39186+00', '2026-12-25 09:25:10.782997+00', '{}');
INSERT INTO public.runs VALUES ('448ace15-6ede-4f21-8594-fac0ec222877', 2, NULL, '商城', 'review', 'zh', 'completed', NULL, 1, '{"count": 2, "language": "zh", "settings": {"glossary": []}}', NULL, NULL, NULL, NULL, '{planner,replanner.0,batch_conflicts,backlog_conflicts,readiness,replanner.3,resolutions,dependencies,sizing,replanner.6,schedule,replanner.7,summary,critic}', NULL, '{"plan": {"first": [], "steps": [{"id": "batch_conflicts", "needs": []}, {"id": "backlog_conflicts", "needs": []}, {"id": "readiness", "needs": []}, {"id": "resolutions", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "dependencies", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "sizing", "needs": ["batch_conflicts", "backlog_conflicts", "readiness"]}, {"id": "schedule", "needs": ["resolutions", "dependencies", "sizing"]}, {"id": "summary", "needs": ["schedule"]}, {"id": "critic", "needs": ["summary"]}], "origin": "standard"}, "items": [{"key": "EXP-2", "size": {"low": 1.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "S", "points": 2.0, "drivers": ["从原文看不出具体工作内容，仅为默认值"]}, "text": "订单导出应在 10 秒内完成", "route": {"also": [], "words": ["10 秒", "完成"], "reason": "这是性能需求（依据：“10 秒”、“完成”）。", "primary": "performance", "confidence": 0.999}, "verdict": "needs_work", "version": 2, "findings": [{"id": "relation.EXP-1", "kind": "stricter_bound", "origin": "rule", "message": "收紧了 EXP-1（已采纳）定下的指标，需要确认是否按更高的标准执行。", "category": "relation", "evidence": [{"end": 12, "quote": "10 秒内", "start": 7, "source": "text"}, {"end": 12, "ref": "EXP-1", "quote": "60 秒内", "start": 7, "source": "requirement"}], "severity": "major", "suggestion": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}], "questions": [{"id": "performance.volume", "why": "耗时随数据量增长，不定数据量，耗时指标就无法验收。", "topic": "数据量", "answer": "10 万条记录", "origin": "rule", "options": ["1 万条记录", "10 万条记录", "100 万条记录"], "question": "“订单导出”最多要处理多大的数据量？", "answered_by": "assumed", "recommended": "10 万条记录"}]}, {"key": "EXP-3", "size": {"low": 3.0, "high": 8.0, "basis": "按经验折算为斐波那契点数，1 点约 1 人天；需求池中有 8 条需求填了点数后，改用本项目的尺度。", "label": "M", "points": 5.0, "drivers": ["查询数据并生成文件"]}, "text": "As a support agent, I want to export the filtered order list so that I can send it to finance", "route": {"also": [], "words": ["I want to export", "filtered", "list"], "reason": "这是功能需求（依据：“I want to export”、“filtered”、“list”）。", "primary": "functional", "confidence": 0.998}, "verdict": "needs_work", "version": 1, "findings": [], "questions": [{"id": "export.size", "why": "量小可以直接下载；量大就要后台生成、完成后再通知下载。", "topic": "单次导出上限", "answer": "最多 1 万条", "origin": "rule", "options": ["最多 1 万条", "最多 10 万条", "最多 100 万条"], "question": "单次最多要导出多少条？", "answered_by": "assumed", "recommended": "最多 1 万条"}, {"id": "export.format", "why": "表格便于二次加工，PDF 则需要单独设计版式。", "topic": "导出格式", "answer": "Excel（.xlsx）", "origin": "rule", "options": ["Excel（.xlsx）", "CSV（UTF-8 编码）", "固定版式的 PDF"], "question": "导出成什么格式？", "answered_by": "assumed", "recommended": "Excel（.xlsx）"}]}], "summary": "会上有 1 件事需要拍板。共评审 2 条：2 条需要完善。排入 1 条，共 5 点。其中 1 条的点数只是估算，总数可能在 3～8 点之间。", "critique": {"issues": [], "passed": true, "rounds": 0}, "schedule": {"items": [{"key": "EXP-3", "after": [], "total": 5.0, "points": 5.0}], "left_out": [{"key": "EXP-2", "cause": "conflict", "reason": "须先解决与 EXP-1 的冲突。"}], "total_points": 5.0}, "decisions": [{"keys": ["EXP-2", "EXP-1"], "kind": "conflict", "question": "EXP-2“订单导出应在 10 秒内完成”与 EXP-1（已接受）“订单导出应在 60 秒内完成”冲突，以哪条为准？", "recommendation": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。"}], "relations": [{"a": "EXP-2", "b": "EXP-1", "b_text": "订单导出应在 60 秒内完成", "origin": "rule", "reason": "“10 秒内”比 EXP-1 的“60 秒内”更严格，满足本需求即同时满足两者。", "b_status": "accepted", "evidence": [{"end": 12, "quote": "10 秒内", "start": 7, "source": "text"}, {"end": 12, "ref": "EXP-1", "quote": "60 秒内", "start": 7, "source": "requirement"}], "in_batch": false, "relation": "conflict", "resolution": "确认是否确有必要做到“10 秒内”；如无必要，沿用“60 秒内”。EXP-1 已采纳，若以本需求为准，需在开发前与其负责人确认并同步修改。", "contradicted_by": []}]}', '[]', NULL, 0, 0, 0, 9, 1.8717280000000003, '{}', 2, NULL, 0, 40, '2026-12-25 09:25:08.451801+00', '2026-12-25 09:25:10.368056+00', '{"plan": {"first": [], "steps": [{"id": "batch_conflicts", "needs": []}, {"id": "backlog_conflicts", "needs": []}, {"id": "readiness", "needs": []}, {"id": "resolutions", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "dependencies", "needs": ["batch_conflicts", "backlog_conflicts"]}, {"id": "sizing", "needs": ["batch_conflicts", "backlog_conflicts", "readiness"]}, {"id": "schedule", "needs": ["resolutions", "dependencies", "sizing"]}, {"id": "summary", "needs": ["schedule"]}, {"id": "critic", "needs": ["summary"]}], "origin": "standard"}, "counts": {"sizing": [2, 2], "summary": [1, 1], "schedule": [1, 1], "readiness": [2, 2], "resolutions": [1, 1], "dependencies": [1, 1], "batch_conflicts": [2, 2], "backlog_conflicts": [2, 2]}}');


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 6, true);


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 3, true);


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, false);


--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);


--
-- Name: requirements_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.requirements_id_seq', 4, true);


--
-- Name: runs_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.runs_number_seq', 3, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: checkpoint_blobs checkpoint_blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);


--
-- Name: checkpoint_migrations checkpoint_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);


--
-- Name: checkpoint_writes checkpoint_writes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (thread_id, id);


--
-- Name: model_replies model_replies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_replies
    ADD CONSTRAINT model_replies_pkey PRIMARY KEY (thread_id, key);


--
-- Name: procrastinate_events procrastinate_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_jobs procrastinate_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);


--
-- Name: procrastinate_workers procrastinate_workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);


--
-- Name: projects projects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (name);


--
-- Name: requirement_versions requirement_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.requirement_versions
    ADD CONSTRAINT requirement_versions_pkey PRIMARY KEY (requirement_id, version);


--
-- Name: requirements requirements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.requirements
    ADD CONSTRAINT requirements_pkey PRIMARY KEY (id);


--
-- Name: requirements requirements_project_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.requirements
    ADD CONSTRAINT requirements_project_key_key UNIQUE (project, key);


--
-- Name: review_parts review_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.review_parts
    ADD CONSTRAINT review_parts_pkey PRIMARY KEY (thread_id, step, key);


--
-- Name: runs runs_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_number_key UNIQUE (number);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (thread_id);


--
-- Name: runs runs_project_idempotency_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_project_idempotency_key_key UNIQUE (project, idempotency_key);


--
-- Name: checkpoint_blobs_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);


--
-- Name: checkpoint_writes_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);


--
-- Name: checkpoints_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);


--
-- Name: idx_procrastinate_jobs_worker_not_null; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));


--
-- Name: idx_procrastinate_workers_last_heartbeat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);


--
-- Name: ix_runs_parent_thread_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_runs_parent_thread_id ON public.runs USING btree (parent_thread_id);


--
-- Name: procrastinate_events_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);


--
-- Name: procrastinate_jobs_id_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));


--
-- Name: procrastinate_jobs_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);


--
-- Name: procrastinate_jobs_priority_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);


--
-- Name: procrastinate_jobs_queue_name_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);


--
-- Name: procrastinate_jobs_queueing_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);


--
-- Name: procrastinate_periodic_defers_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);


--
-- Name: requirements_by_meaning; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX requirements_by_meaning ON public.requirements USING hnsw (embedding public.vector_cosine_ops);


--
-- Name: requirements_by_terms; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX requirements_by_terms ON public.requirements USING gin (terms);


--
-- Name: requirements_by_text; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX requirements_by_text ON public.requirements USING btree (project, text_hash);


--
-- Name: requirements_with_points; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX requirements_with_points ON public.requirements USING btree (project, id) WHERE (points IS NOT NULL);


--
-- Name: runs_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_project ON public.runs USING btree (project, number);


--
-- Name: runs_unsettled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_unsettled ON public.runs USING btree (job_id) WHERE (status = ANY (ARRAY['queued'::text, 'running'::text]));


--
-- Name: runs announce_run; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER announce_run AFTER DELETE OR UPDATE OF last_event ON public.runs FOR EACH ROW EXECUTE FUNCTION public.announce_run();


--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_aborted_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();


--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_inserted_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_abort_requested_events_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_delete_jobs_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_scheduled_events_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_insert_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_update_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();


--
-- Name: events events_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.runs(thread_id) ON DELETE CASCADE;


--
-- Name: model_replies model_replies_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_replies
    ADD CONSTRAINT model_replies_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.runs(thread_id) ON DELETE CASCADE;


--
-- Name: procrastinate_events procrastinate_events_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;


--
-- Name: procrastinate_jobs procrastinate_jobs_worker_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);


--
-- Name: requirement_versions requirement_versions_requirement_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.requirement_versions
    ADD CONSTRAINT requirement_versions_requirement_id_fkey FOREIGN KEY (requirement_id) REFERENCES public.requirements(id) ON DELETE CASCADE;


--
-- Name: requirements requirements_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.requirements
    ADD CONSTRAINT requirements_project_fkey FOREIGN KEY (project) REFERENCES public.projects(name) ON DELETE CASCADE;


--
-- Name: review_parts review_parts_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.review_parts
    ADD CONSTRAINT review_parts_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.runs(thread_id) ON DELETE CASCADE;


--
-- Name: runs runs_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_project_fkey FOREIGN KEY (project) REFERENCES public.projects(name) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


