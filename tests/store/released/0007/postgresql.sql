SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alert_episodes (
    session bigint NOT NULL,
    last_ordinal integer NOT NULL,
    alert text NOT NULL,
    first_ordinal integer NOT NULL,
    first_item text NOT NULL,
    attempts integer NOT NULL,
    first_at bigint,
    last_at bigint,
    is_ongoing boolean NOT NULL,
    ended_at bigint
);
CREATE TABLE public.attempt_entries (
    session bigint NOT NULL,
    ordinal integer NOT NULL,
    number integer NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    "position" bigint,
    is_placed boolean NOT NULL,
    fingerprint text,
    is_copy boolean NOT NULL,
    model text,
    kind text NOT NULL,
    state text NOT NULL,
    trigger text,
    reason text,
    at bigint,
    heard_at bigint,
    ordered_until bigint,
    calls_before integer,
    ratio double precision,
    saved double precision,
    duration_ms double precision,
    rereads integer,
    cost_usd double precision
);
ALTER TABLE ONLY public.attempt_entries ALTER COLUMN reason SET STATISTICS 0;
CREATE TABLE public.attempts (
    session bigint NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    outcome text,
    trigger text,
    tokens_before double precision,
    tokens_after double precision,
    detail text,
    run_id text,
    strategy_id text,
    duration_ms double precision,
    at bigint,
    "position" bigint,
    calls_before integer,
    model text,
    fingerprint text,
    after_seq integer,
    is_estimated boolean DEFAULT false NOT NULL,
    is_copied boolean,
    summariser_input bigint,
    summariser_output bigint,
    rereads integer,
    reread_tokens bigint,
    cost_usd double precision
);
ALTER TABLE ONLY public.attempts ALTER COLUMN detail SET STATISTICS 0;
CREATE TABLE public.body_ends (
    session bigint NOT NULL,
    digest bytea NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.body_ends ALTER COLUMN body SET STATISTICS 0;
CREATE TABLE public.bookmarks (
    key text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY public.bookmarks ALTER COLUMN value SET STATISTICS 0;
CREATE TABLE public.session_states (
    pk bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    harness text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint,
    retention text,
    joined_to text COLLATE pg_catalog."C",
    root text,
    pruned_to integer,
    pruned_until bigint,
    is_figures_only boolean DEFAULT false NOT NULL,
    lacks_some_text boolean DEFAULT false NOT NULL,
    derivation integer,
    host text,
    file text,
    title text,
    project text,
    agent_version text,
    parent_id text COLLATE pg_catalog."C",
    is_subagent boolean DEFAULT false NOT NULL,
    model text,
    stated_model text,
    first_at bigint,
    last_at bigint,
    heard_at bigint,
    kiso_version text,
    next_seq integer,
    waiting text,
    contested text,
    keyless boolean,
    small_chunks integer,
    base_id text COLLATE pg_catalog."C",
    awaited_id text COLLATE pg_catalog."C",
    memory text,
    lacks text,
    refused_lines integer
);
ALTER TABLE ONLY public.session_states ALTER COLUMN title SET STATISTICS 0;
ALTER TABLE ONLY public.session_states ALTER COLUMN memory SET STATISTICS 0;
CREATE VIEW public.compactions AS
 SELECT session_states.harness,
    session_states.id AS session_id,
    attempts.run_id,
        CASE
            WHEN (attempts.after_seq IS NULL) THEN attempts.item
            ELSE NULL::text
        END AS item_id,
        CASE
            WHEN (attempts.after_seq IS NOT NULL) THEN attempts."position"
            ELSE NULL::bigint
        END AS seq,
    attempts.kind,
    attempts.state,
    attempts.trigger,
    attempts.tokens_before,
    attempts.tokens_after,
        CASE
            WHEN attempts.is_estimated THEN 'estimated'::text
            ELSE 'reported'::text
        END AS tokens_source,
    attempts.detail,
    (to_timestamp(((attempts.at / 1000000))::double precision) + ((mod(attempts.at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS at,
    session_states.host,
    COALESCE(attempts.model, session_states.model) AS model,
    ((COALESCE(session_states.waiting, session_states.awaited_id, session_states.lacks) IS NOT NULL) OR (session_states.refused_lines > 0)) AS partial_coverage,
    session_states.project,
    session_states.agent_version,
    attempts.duration_ms,
    attempts.rereads,
    attempts.reread_tokens,
    attempts.cost_usd
   FROM ((public.attempt_entries
     JOIN public.session_states ON ((session_states.pk = attempt_entries.session)))
     JOIN public.attempts ON (((attempts.session = attempt_entries.session) AND (attempts.item = attempt_entries.item))))
  WHERE ((attempt_entries.state = ANY (ARRAY['compacted'::text, 'noop'::text, 'failed'::text, 'aborted'::text])) AND (NOT attempt_entries.is_copy));
CREATE TABLE public.context_samples (
    session bigint NOT NULL,
    seq bigint NOT NULL,
    is_call boolean NOT NULL,
    input_seq integer,
    reply_seq integer,
    run_id text,
    at bigint,
    model text,
    estimated_tokens double precision,
    input_tokens double precision,
    output_tokens double precision,
    cache_read_tokens double precision,
    cache_write_tokens double precision,
    window_tokens double precision,
    fingerprint text,
    is_copied boolean
);
CREATE TABLE public.coverage_notes (
    session bigint NOT NULL,
    waiting_events bigint NOT NULL,
    missing_seqs text NOT NULL,
    note text NOT NULL
);
CREATE TABLE public.dead_letter_rows (
    id text NOT NULL,
    harness text NOT NULL,
    session_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    path text COLLATE pg_catalog."C",
    line bigint,
    topic text,
    partition integer,
    "offset" bigint,
    host text,
    at bigint NOT NULL,
    kind text DEFAULT 'unreadable'::text NOT NULL,
    seq integer,
    is_dismissed boolean DEFAULT false NOT NULL,
    payload bytea
);
ALTER TABLE ONLY public.dead_letter_rows ALTER COLUMN reason SET STATISTICS 0;
ALTER TABLE ONLY public.dead_letter_rows ALTER COLUMN path SET STATISTICS 0;
ALTER TABLE ONLY public.dead_letter_rows ALTER COLUMN payload SET STATISTICS 0;
CREATE TABLE public.facts (
    session bigint NOT NULL,
    digest text NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.facts ALTER COLUMN body SET STATISTICS 0;
CREATE TABLE public.fold_snapshots (
    session bigint NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.fold_snapshots ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE public.hourly_tallies (
    at bigint NOT NULL,
    harness text NOT NULL,
    kind text NOT NULL,
    state text NOT NULL,
    trigger text NOT NULL,
    attempts integer NOT NULL,
    measured integer NOT NULL,
    saved bigint NOT NULL
);
CREATE TABLE public.line_pieces (
    line_id text NOT NULL,
    start integer NOT NULL,
    size integer NOT NULL,
    harness text NOT NULL,
    session_id text COLLATE pg_catalog."C",
    path text,
    line bigint NOT NULL,
    topic text,
    partition integer,
    "offset" bigint,
    host text,
    at bigint NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.line_pieces ALTER COLUMN path SET STATISTICS 0;
ALTER TABLE ONLY public.line_pieces ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE public.log_chunks (
    session bigint NOT NULL,
    last_seq integer NOT NULL,
    first_seq integer NOT NULL,
    size integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.log_chunks ALTER COLUMN data SET STATISTICS 0;
CREATE TABLE public.log_nodes (
    session bigint NOT NULL,
    key bigint NOT NULL,
    seq integer NOT NULL,
    link integer
);
CREATE TABLE public.message_parts (
    session bigint NOT NULL,
    key bigint NOT NULL,
    to_seq integer NOT NULL,
    extra integer NOT NULL,
    from_seq integer NOT NULL,
    kind text NOT NULL,
    tokens integer NOT NULL,
    tool text,
    output bigint,
    is_new boolean NOT NULL,
    path text,
    file bigint,
    is_write boolean NOT NULL,
    first_line bigint,
    last_line bigint
);
ALTER TABLE ONLY public.message_parts ALTER COLUMN path SET STATISTICS 0;
CREATE TABLE public.message_rows (
    session bigint NOT NULL,
    key bigint NOT NULL,
    to_seq integer NOT NULL,
    from_seq integer NOT NULL,
    role text NOT NULL,
    tokens integer NOT NULL,
    body text NOT NULL,
    end_digest bytea
);
ALTER TABLE ONLY public.message_rows ALTER COLUMN body SET STATISTICS 0;
CREATE VIEW public.model_calls AS
 SELECT session_states.harness,
    session_states.id AS session_id,
    context_samples.run_id,
    context_samples.seq,
    context_samples.input_seq,
    (to_timestamp(((context_samples.at / 1000000))::double precision) + ((mod(context_samples.at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS at,
    COALESCE(context_samples.model, session_states.model) AS model,
    context_samples.input_tokens,
    context_samples.output_tokens,
    context_samples.cache_read_tokens,
    context_samples.cache_write_tokens,
    context_samples.estimated_tokens,
    session_states.host,
    session_states.project,
    session_states.agent_version
   FROM (public.context_samples
     JOIN public.session_states ON ((session_states.pk = context_samples.session)))
  WHERE (context_samples.is_call AND context_samples.is_call AND (NOT ((context_samples.is_copied IS NOT FALSE) AND (EXISTS ( SELECT twin.session,
            twin.seq,
            twin.is_call,
            twin.input_seq,
            twin.reply_seq,
            twin.run_id,
            twin.at,
            twin.model,
            twin.estimated_tokens,
            twin.input_tokens,
            twin.output_tokens,
            twin.cache_read_tokens,
            twin.cache_write_tokens,
            twin.window_tokens,
            twin.fingerprint,
            twin.is_copied,
            twin_session.pk,
            twin_session.id,
            twin_session.harness,
            twin_session.name,
            twin_session.revision,
            twin_session.retention,
            twin_session.joined_to,
            twin_session.root,
            twin_session.pruned_to,
            twin_session.pruned_until,
            twin_session.is_figures_only,
            twin_session.lacks_some_text,
            twin_session.derivation,
            twin_session.host,
            twin_session.file,
            twin_session.title,
            twin_session.project,
            twin_session.agent_version,
            twin_session.parent_id,
            twin_session.is_subagent,
            twin_session.model,
            twin_session.stated_model,
            twin_session.first_at,
            twin_session.last_at,
            twin_session.heard_at,
            twin_session.kiso_version,
            twin_session.next_seq,
            twin_session.waiting,
            twin_session.contested,
            twin_session.keyless,
            twin_session.small_chunks,
            twin_session.base_id,
            twin_session.awaited_id,
            twin_session.memory,
            twin_session.lacks,
            twin_session.refused_lines
           FROM public.context_samples twin,
            public.session_states twin_session
          WHERE ((twin.fingerprint = context_samples.fingerprint) AND (twin_session.pk = twin.session) AND (ROW((twin.is_copied IS TRUE), (twin.input_tokens IS NULL), twin_session.name, twin_session.id) < ROW((context_samples.is_copied IS TRUE), (context_samples.input_tokens IS NULL), session_states.name, session_states.id))))))));
CREATE TABLE public.model_prices (
    model text NOT NULL,
    source text NOT NULL,
    input double precision,
    output double precision,
    cache_read double precision,
    cache_write double precision,
    long_above bigint,
    long_input double precision,
    long_output double precision,
    long_cache_read double precision,
    long_cache_write double precision
);
CREATE TABLE public.notifications (
    receiver text NOT NULL,
    episode_id text NOT NULL,
    session bigint NOT NULL,
    message text,
    due_at bigint
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    topic text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    fingerprint text
);
ALTER TABLE ONLY public.outbox ALTER COLUMN value SET STATISTICS 0;
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.output_totals (
    session bigint NOT NULL,
    key bigint NOT NULL,
    tool text,
    path text,
    outputs integer NOT NULL,
    tokens bigint NOT NULL
);
ALTER TABLE ONLY public.output_totals ALTER COLUMN path SET STATISTICS 0;
CREATE TABLE public.pipeline_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.rereads (
    session bigint NOT NULL,
    compaction integer NOT NULL,
    file bigint NOT NULL,
    seq integer NOT NULL,
    path text,
    tokens integer NOT NULL
);
ALTER TABLE ONLY public.rereads ALTER COLUMN path SET STATISTICS 0;
CREATE TABLE public.run_rows (
    session bigint NOT NULL,
    first_seq integer NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    outcome text,
    started_at bigint,
    ended_at bigint,
    messages integer NOT NULL,
    tokens bigint NOT NULL,
    reported_tokens double precision,
    version bigint NOT NULL
);
CREATE VIEW public.run_messages AS
 SELECT session_states.id AS session_id,
    run_rows.run_id,
    (row_number() OVER (PARTITION BY session_states.id, session_states.harness, run_rows.run_id ORDER BY message_rows.key) - 1) AS "position",
    message_rows.role,
    (message_rows.body || COALESCE(( SELECT body_ends.body
           FROM public.body_ends
          WHERE ((body_ends.session = message_rows.session) AND (body_ends.digest = message_rows.end_digest))), ''::text)) AS message,
    session_states.harness
   FROM ((public.session_states
     JOIN public.run_rows ON ((run_rows.session = session_states.pk)))
     JOIN public.message_rows ON (((message_rows.session = session_states.pk) AND (message_rows.from_seq <= run_rows.seq) AND (run_rows.seq < message_rows.to_seq))));
CREATE VIEW public.runs AS
 SELECT session_states.id AS session_id,
    run_rows.run_id,
    run_rows.first_seq,
    run_rows.seq,
    run_rows.outcome,
    run_rows.messages,
    run_rows.tokens,
    (to_timestamp(((run_rows.started_at / 1000000))::double precision) + ((mod(run_rows.started_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS started_at,
    (to_timestamp(((run_rows.ended_at / 1000000))::double precision) + ((mod(run_rows.ended_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS ended_at,
    session_states.harness,
    run_rows.reported_tokens
   FROM (public.run_rows
     JOIN public.session_states ON ((session_states.pk = run_rows.session)));
CREATE VIEW public.session_messages AS
 SELECT paired.harness,
    paired.session_id,
    min(paired.seq) AS added_seq,
    NULLIF(max(paired.seq), 2147483647) AS removed_seq,
    paired.role,
    paired.tokens,
    paired.body AS message
   FROM ( SELECT netted.harness,
            netted.session_id,
            netted.role,
            netted.body,
            netted.tokens,
            netted.seq,
            netted.moment,
            netted.step,
            netted.net,
            netted.nth,
            row_number() OVER (PARTITION BY netted.session_id, netted.harness, netted.body, netted.step ORDER BY netted.seq) AS turn
           FROM ( SELECT steps.harness,
                    steps.session_id,
                    steps.role,
                    steps.body,
                    steps.tokens,
                    steps.seq,
                    steps.moment,
                    steps.step,
                    sum(steps.step) OVER (PARTITION BY steps.session_id, steps.harness, steps.body, steps.moment) AS net,
                    row_number() OVER (PARTITION BY steps.session_id, steps.harness, steps.body, steps.moment, steps.step ORDER BY steps.seq) AS nth
                   FROM ( SELECT session_states.harness,
                            session_states.id AS session_id,
                            message_rows.role,
                            (message_rows.body || COALESCE(( SELECT body_ends.body
                                   FROM public.body_ends
                                  WHERE ((body_ends.session = message_rows.session) AND (body_ends.digest = message_rows.end_digest))), ''::text)) AS body,
                            message_rows.tokens,
                            message_rows.from_seq AS seq,
                            COALESCE(( SELECT
CASE
 WHEN (attempts.after_seq >= message_rows.from_seq) THEN attempts."position"
 ELSE NULL::bigint
END AS anon_1
                                   FROM public.attempts
                                  WHERE ((attempts.session = message_rows.session) AND (attempts."position" <= message_rows.from_seq))
                                  ORDER BY attempts."position" DESC
                                 LIMIT 1), (message_rows.from_seq)::bigint) AS moment,
                            1 AS step
                           FROM (public.session_states
                             JOIN public.message_rows ON ((message_rows.session = session_states.pk)))
                          WHERE (NOT ((message_rows.role = 'assistant'::text) AND (message_rows.to_seq <= COALESCE(( SELECT context_samples.reply_seq
                                   FROM public.context_samples
                                  WHERE ((context_samples.session = message_rows.session) AND (context_samples.seq <= message_rows.from_seq) AND context_samples.is_call)
                                  ORDER BY context_samples.seq DESC
                                 LIMIT 1), 0))))
                        UNION ALL
                         SELECT session_states.harness,
                            session_states.id AS session_id,
                            message_rows.role,
                            (message_rows.body || COALESCE(( SELECT body_ends.body
                                   FROM public.body_ends
                                  WHERE ((body_ends.session = message_rows.session) AND (body_ends.digest = message_rows.end_digest))), ''::text)) AS body,
                            message_rows.tokens,
                            message_rows.to_seq AS seq,
                            COALESCE(( SELECT
CASE
 WHEN (attempts.after_seq >= message_rows.to_seq) THEN attempts."position"
 ELSE NULL::bigint
END AS anon_2
                                   FROM public.attempts
                                  WHERE ((attempts.session = message_rows.session) AND (attempts."position" <= message_rows.to_seq))
                                  ORDER BY attempts."position" DESC
                                 LIMIT 1), (message_rows.to_seq)::bigint) AS moment,
                            '-1'::integer AS step
                           FROM (public.session_states
                             JOIN public.message_rows ON ((message_rows.session = session_states.pk)))
                          WHERE (NOT ((message_rows.role = 'assistant'::text) AND (message_rows.to_seq <= COALESCE(( SELECT context_samples.reply_seq
                                   FROM public.context_samples
                                  WHERE ((context_samples.session = message_rows.session) AND (context_samples.seq <= message_rows.from_seq) AND context_samples.is_call)
                                  ORDER BY context_samples.seq DESC
                                 LIMIT 1), 0))))) steps) netted
          WHERE (netted.nth <= (netted.net * netted.step))) paired
  GROUP BY paired.session_id, paired.harness, paired.body, paired.turn, paired.role, paired.tokens;
CREATE SEQUENCE public.session_states_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.session_states_pk_seq OWNED BY public.session_states.pk;
CREATE TABLE public.session_tallies (
    session bigint NOT NULL,
    block integer NOT NULL,
    model text,
    kind text NOT NULL,
    state text NOT NULL,
    trigger text,
    reason text,
    first_at bigint,
    last_at bigint,
    attempts integer,
    measured integer,
    rereads integer,
    with_duration integer,
    with_rereads integer,
    with_cost integer,
    saved double precision,
    duration_ms double precision,
    cost_usd double precision,
    tenth_0 integer,
    tenth_1 integer,
    tenth_2 integer,
    tenth_3 integer,
    tenth_4 integer,
    tenth_5 integer,
    tenth_6 integer,
    tenth_7 integer,
    tenth_8 integer,
    tenth_9 integer,
    tenth_10 integer
);
ALTER TABLE ONLY public.session_tallies ALTER COLUMN reason SET STATISTICS 0;
CREATE VIEW public.sessions AS
 SELECT session_states.harness,
    session_states.id AS session_id,
    session_states.name,
    session_states.host,
    session_states.model,
    session_states.kiso_version,
    ((session_states.next_seq -
        CASE session_states.harness
            WHEN 'kiso'::text THEN 0
            WHEN 'claude-code'::text THEN 1
            WHEN 'codex'::text THEN 1
            WHEN 'pi'::text THEN 1
            ELSE NULL::integer
        END) + COALESCE(coverage_notes.waiting_events, (0)::bigint)) AS events,
        CASE
            WHEN (
            CASE session_states.harness
                WHEN 'kiso'::text THEN 0
                WHEN 'claude-code'::text THEN 1
                WHEN 'codex'::text THEN 1
                WHEN 'pi'::text THEN 1
                ELSE NULL::integer
            END IS NOT NULL) THEN ( SELECT count(*) AS count_1
               FROM public.run_rows
              WHERE (run_rows.session = session_states.pk))
            ELSE NULL::bigint
        END AS runs,
    ( SELECT count(*) AS count_2
           FROM public.attempts
          WHERE ((attempts.session = session_states.pk) AND (attempts.state = ANY (ARRAY['compacted'::text, 'noop'::text, 'failed'::text, 'aborted'::text])))) AS compactions,
    (to_timestamp(((session_states.first_at / 1000000))::double precision) + ((mod(session_states.first_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS first_at,
    (to_timestamp(((session_states.last_at / 1000000))::double precision) + ((mod(session_states.last_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS last_at,
        CASE
            WHEN ((COALESCE(session_states.waiting, session_states.awaited_id, session_states.lacks) IS NOT NULL) OR (session_states.refused_lines > 0)) THEN 'partial'::text
            ELSE 'complete'::text
        END AS coverage,
    COALESCE(coverage_notes.missing_seqs, '[]'::text) AS missing_seqs,
    (session_states.retention = 'pruned'::text) AS pruned,
    coverage_notes.note,
    session_states.file,
    session_states.title,
    session_states.project,
    session_states.agent_version,
    session_states.parent_id,
    ( SELECT count(*) AS count_3
           FROM public.context_samples
          WHERE ((context_samples.session = session_states.pk) AND context_samples.is_call AND (NOT ((context_samples.is_copied IS NOT FALSE) AND (EXISTS ( SELECT twin.session,
                    twin.seq,
                    twin.is_call,
                    twin.input_seq,
                    twin.reply_seq,
                    twin.run_id,
                    twin.at,
                    twin.model,
                    twin.estimated_tokens,
                    twin.input_tokens,
                    twin.output_tokens,
                    twin.cache_read_tokens,
                    twin.cache_write_tokens,
                    twin.window_tokens,
                    twin.fingerprint,
                    twin.is_copied,
                    twin_session.pk,
                    twin_session.id,
                    twin_session.harness,
                    twin_session.name,
                    twin_session.revision,
                    twin_session.retention,
                    twin_session.joined_to,
                    twin_session.root,
                    twin_session.pruned_to,
                    twin_session.pruned_until,
                    twin_session.is_figures_only,
                    twin_session.lacks_some_text,
                    twin_session.derivation,
                    twin_session.host,
                    twin_session.file,
                    twin_session.title,
                    twin_session.project,
                    twin_session.agent_version,
                    twin_session.parent_id,
                    twin_session.is_subagent,
                    twin_session.model,
                    twin_session.stated_model,
                    twin_session.first_at,
                    twin_session.last_at,
                    twin_session.heard_at,
                    twin_session.kiso_version,
                    twin_session.next_seq,
                    twin_session.waiting,
                    twin_session.contested,
                    twin_session.keyless,
                    twin_session.small_chunks,
                    twin_session.base_id,
                    twin_session.awaited_id,
                    twin_session.memory,
                    twin_session.lacks,
                    twin_session.refused_lines
                   FROM public.context_samples twin,
                    public.session_states twin_session
                  WHERE ((twin.fingerprint = context_samples.fingerprint) AND (twin_session.pk = twin.session) AND (ROW((twin.is_copied IS TRUE), (twin.input_tokens IS NULL), twin_session.name, twin_session.id) < ROW((context_samples.is_copied IS TRUE), (context_samples.input_tokens IS NULL), session_states.name, session_states.id))))))))) AS calls,
    session_states.is_figures_only AS figures_only
   FROM (public.session_states
     LEFT JOIN public.coverage_notes ON ((coverage_notes.session = session_states.pk)))
  WHERE (session_states.retention <> 'forgotten'::text);
CREATE TABLE public.silent_losses (
    session bigint NOT NULL,
    seq bigint NOT NULL,
    tokens_before double precision NOT NULL
);
CREATE TABLE public.store_info (
    name text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY public.store_info ALTER COLUMN value SET STATISTICS 0;
CREATE TABLE public.topic_offsets (
    topic text NOT NULL,
    partition integer NOT NULL,
    topic_id text,
    next_offset bigint NOT NULL,
    digest text
);
CREATE TABLE public.typed_words (
    session bigint NOT NULL,
    prompt bigint NOT NULL,
    word integer NOT NULL,
    bits bigint NOT NULL
);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.session_states ALTER COLUMN pk SET DEFAULT nextval('public.session_states_pk_seq'::regclass);
INSERT INTO public.alert_episodes VALUES (33, 2, 'failing', 0, 'failure-1', 3, 1791194400000000, 1791194400000000, true, NULL);
INSERT INTO public.attempt_entries VALUES (1, 0, 1, '21', 21, true, 'b4d7a845da6d064f29777ff5', false, 'sonnet', 'microcompacted', 'compacted', 'auto', NULL, 1772442021000000, 1798805430551912, 0, 4, 0.36, 3200, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (1, 1, 2, '24', 24, true, '04e6d7aa48d8a4cf255665f0', false, 'sonnet', 'summarized', 'compacted', 'auto', NULL, 1772442024000000, 1798805430551912, 1772442024000000, 5, 0.1, 8100, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (1, 2, 3, '30', 30, true, '7573450c08625524640130ac', false, 'sonnet', 'summarized', 'failed', 'manual', 'Error during compaction: down', 1772442030000000, 1798805430551912, 1772442024000000, 6, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (1, 3, 4, '39', 39, true, '761011761d1b1e467833eac8', false, 'sonnet', 'summarized', 'compacted', 'manual', NULL, 1772442039000000, 1798805430551912, 1772442039000000, 7, 0.07777777777777778, 8300, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (3, 0, 1, '21', 21, true, 'b4d7a845da6d064f29777ff5', true, 'sonnet', 'microcompacted', 'compacted', 'auto', NULL, 1772442021000000, 1798805430553863, 0, 4, 0.36, 3200, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (3, 1, 2, '24', 24, true, '04e6d7aa48d8a4cf255665f0', true, 'sonnet', 'summarized', 'compacted', 'auto', NULL, 1772442024000000, 1798805430553863, 1772442024000000, 5, 0.1, 8100, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (9, 0, 1, '13', 13, true, '02e7b175dba406493ee8682a', false, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1772355613000000, 1798805430563355, 1772355613000000, 2, 0.05555555555555555, 8500, 2000, 0, 0.0115625);
INSERT INTO public.attempt_entries VALUES (20, 1, 2, '17', 17, true, '5c1374faa3b8f95974288a61', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275617000000, 1798805430588171, 1744275617000000, 2, NULL, NULL, 2000, 0, 0.0013);
INSERT INTO public.attempt_entries VALUES (16, 0, 1, '13', 13, true, '286c5c5415210ff1f7ccb120', false, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1710061213000000, 1798805430581559, 1710061213000000, 2, 0.05555555555555555, 8500, 2000, 0, 0.0115625);
INSERT INTO public.attempt_entries VALUES (19, 0, 1, '20', 20, true, 'c8ae757a4adc5e2aadd3fa6d', false, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1772614820000000, 1798805430587667, 1772614820000000, 2, 0.01, 89100, 4200, 0, 0.056975);
INSERT INTO public.attempt_entries VALUES (19, 1, 2, '30', 30, true, '9244003e87c29cb4a50300bb', false, 'gpt-5', 'summarized', 'failed', 'auto', 'Error running remote compact task: timed out', 1772614830000000, 1798805430587667, 1772614820000000, 3, NULL, NULL, 2000, 0, NULL);
INSERT INTO public.attempt_entries VALUES (19, 2, 3, '33', 33, true, 'a740240d7f43d08829fd52e0', false, 'gpt-5', 'summarized', 'compacted', 'manual', NULL, 1772614833000000, 1798805430587667, 1772614833000000, 3, 0.7777777777777778, 200, 2000, 0, 0.00078125);
INSERT INTO public.attempt_entries VALUES (19, 3, 4, '53', 53, true, 'b5041f4aedb3e99d34ff7ff2', false, 'gpt-5', 'summarized', 'aborted', 'auto', NULL, 1772614853000000, 1798805430587667, 1772614833000000, 5, NULL, NULL, 2000, 0, NULL);
INSERT INTO public.attempt_entries VALUES (21, 0, 1, '8', 8, true, 'c4df81636ca75ae81e76a7bd62dcce92', false, NULL, 'microcompacted', 'compacted', NULL, NULL, 1790003600800000, 1798805430602004, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (21, 1, 2, '9', 9, true, '3b9ac0cb6c6bf23b3afa9fc1cd83b395', false, NULL, 'summarized', 'compacted', NULL, NULL, 1790003600900000, 1798805430602004, 1790003600900000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (42, 0, 1, '7', 7, true, 'd23405829383ed0b43723bb92db4a9d4', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178000700000, 1798805431208279, 1739178000700000, 2, 0.5642857142857143, 61, NULL, 1, 0.00249);
INSERT INTO public.attempt_entries VALUES (42, 1, 2, '18', 18, true, 'ade177126a7c2776b99a7dee8476a4f0', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178001800000, 1798805431208279, 1739178001800000, 5, 0, 227, NULL, 0, 0.000454);
INSERT INTO public.attempt_entries VALUES (24, 0, 1, '7', 7, true, 'fbd8e32f47ce2dc60bbfd932df218b31', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877200700000, 1798805430604605, 1704877200700000, 2, 0.5642857142857143, 61, NULL, 1, 0.00249);
INSERT INTO public.attempt_entries VALUES (24, 1, 2, '18', 18, true, '11c31837bcd7009c17621106ce1bd011', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877201800000, 1798805430604605, 1704877201800000, 5, 0, 227, NULL, 0, 0.000454);
INSERT INTO public.attempt_entries VALUES (25, 0, 1, '7', 7, true, '29ece74fa9c9f4c59fb4c53bdf84234a', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555600700000, 1798805430605193, 1707555600700000, 2, 0.5642857142857143, 61, NULL, 1, 0.00249);
INSERT INTO public.attempt_entries VALUES (25, 1, 2, '18', 18, true, '7fec156a01a7a25b602c8888a885dfee', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555601800000, 1798805435163037, 1707555601800000, 5, 0, 227, NULL, 0, 0.000454);
INSERT INTO public.attempt_entries VALUES (26, 0, 1, '7', 7, true, 'd20951c8f6d1f331a5a5709b771faf88', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275600700000, 1798805430605900, 1744275600700000, 2, 0.2323529411764706, 261, NULL, 1, 0.00329);
INSERT INTO public.attempt_entries VALUES (26, 1, 2, '18', 18, true, '4263eb87ffb4a2c721df1dd1d13d2763', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275601800000, 1798805430605900, 1744275601800000, 5, 0, 427, NULL, 0, 0.000854);
INSERT INTO public.attempt_entries VALUES (44, 0, 1, '5', 5, true, '4f80db805b05af979256759b', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178005000000, 1798805431219829, 1739178005000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02049);
INSERT INTO public.attempt_entries VALUES (44, 1, 2, '9', 9, true, '05c09ee506e021334b926434', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178009000000, 1798805431219829, 1739178009000000, 2, NULL, NULL, NULL, 0, 0.018);
INSERT INTO public.attempt_entries VALUES (36, 0, 1, '5', 5, true, '9a0d7de02dcd0c7b5c5e4306', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877205000000, 1798805430629334, 1704877205000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02049);
INSERT INTO public.attempt_entries VALUES (36, 1, 2, '9', 9, true, 'c138efd1c50ef71790d56081', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877209000000, 1798805430629334, 1704877209000000, 2, NULL, NULL, NULL, 0, 0.018);
INSERT INTO public.attempt_entries VALUES (37, 0, 1, '5', 5, true, '3bc7c82bfc2fda5f3b9453d5', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555605000000, 1798805430629589, 1707555605000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02049);
INSERT INTO public.attempt_entries VALUES (37, 1, 2, '9', 9, true, '2c1ba9ef557fab18581de69c', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555609000000, 1798805435202729, 1707555609000000, 2, NULL, NULL, NULL, 0, 0.01877);
INSERT INTO public.attempt_entries VALUES (39, 0, 1, '5', 5, true, 'ef9a426bc9242e16f15244b1', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275605000000, 1798805430631809, 1744275605000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02089);
INSERT INTO public.attempt_entries VALUES (39, 1, 2, '9', 9, true, 'e18978490484ed6d512c8e0d', false, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275609000000, 1798805430631809, 1744275609000000, 2, NULL, NULL, NULL, 0, 0.018);
INSERT INTO public.attempt_entries VALUES (27, 0, 1, '13', 13, true, '0e12c4cb0cd2580447ca58fad7329e3c', true, 'model-a', 'microcompacted', 'compacted', NULL, NULL, 1790000001300000, 1798805430607005, 0, 3, 0.5316455696202531, 74, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (27, 1, 2, '19', 19, true, 'a4dd1994959bcf774522517cb1c4a14c', true, 'model-a', 'summarized', 'compacted', NULL, NULL, 1790000001900000, 1798805430607005, 1790000001900000, 4, 0.8282828282828283, 17, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (28, 0, 1, '13', 13, true, '0e12c4cb0cd2580447ca58fad7329e3c', false, 'model-a', 'microcompacted', 'compacted', NULL, NULL, 1790000001300000, 1798805430608032, 0, 3, 0.5316455696202531, 74, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (28, 1, 2, '19', 19, true, 'a4dd1994959bcf774522517cb1c4a14c', false, 'model-a', 'summarized', 'compacted', NULL, NULL, 1790000001900000, 1798805430608032, 1790000001900000, 4, 0.8282828282828283, 17, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (29, 0, 1, '8', 8, true, '6ca30503c51e2eaa76694a6c81e022c8', false, NULL, 'microcompacted', 'compacted', NULL, NULL, 1790007200800000, 1798805430616693, 0, 2, 0.28350515463917525, 139, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (29, 1, 2, '9', 9, true, '329cd552524f00d76bc6c5ba6cc0b6c7', false, NULL, 'summarized', 'compacted', NULL, NULL, 1790007200900000, 1798805430616693, 1790007200900000, 2, 0.6909090909090909, 17, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (30, 0, 1, 'success', 10, true, NULL, false, 'model-b', 'summarized', 'compacted', 'auto', NULL, 1791194400000000, 1798805430620575, 1791194400000000, 1, 0.2857142857142857, 50000, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (30, 1, 2, 'nothing', 20, true, NULL, false, 'model-b', 'summarized', 'noop', 'auto', NULL, 1791194400000000, 1798805430620575, 1791194400000000, 2, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (40, 0, 1, '4', 4, true, '3f5ea2fc0587e7e6ba76985d', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178004000000, 1798805431200524, 1739178004000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02035);
INSERT INTO public.attempt_entries VALUES (40, 1, 2, '9', 9, true, 'a801817937ea75d41fa90147', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178009000000, 1798805431200524, 1739178009000000, 2, NULL, NULL, NULL, 0, 0.01853);
INSERT INTO public.attempt_entries VALUES (32, 0, 1, 'r1', 1, true, NULL, false, NULL, 'summarized', 'compacted', 'auto', NULL, 1790000002000000, 1798805430621558, 1790000002000000, NULL, 0.16666666666666666, 75000, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (32, 1, 2, 'r3', 3, true, NULL, false, NULL, 'summarized', 'failed', 'auto', 'summarizer_failed', 1790000004000000, 1798805430621558, 1790000002000000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (33, 0, 1, 'failure-1', 20, true, NULL, false, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1791194400000000, 1798805430621607, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (33, 1, 2, 'failure-2', 30, true, NULL, false, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1791194400000000, 1798805430621607, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (33, 2, 3, 'failure-3', 40, true, NULL, false, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1791194400000000, 1798805430621607, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (6, 0, 1, '4', 4, true, '8ae3a5788e21392db50796f0', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877204000000, 1798805430555515, 1704877204000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02035);
INSERT INTO public.attempt_entries VALUES (6, 1, 2, '9', 9, true, '9d5ecb0185b611029b978e9c', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877209000000, 1798805430555515, 1704877209000000, 2, NULL, NULL, NULL, 0, 0.01853);
INSERT INTO public.attempt_entries VALUES (7, 0, 1, '4', 4, true, 'c22ab7e834eee9569c76bd23', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555604000000, 1798805430555870, 1707555604000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02035);
INSERT INTO public.attempt_entries VALUES (7, 1, 2, '9', 9, true, '084bb9a97ac04270c5c92cec', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555609000000, 1798805435103995, 1707555609000000, 2, NULL, NULL, NULL, 0, 0.01853);
INSERT INTO public.attempt_entries VALUES (38, 0, 1, '23', 23, true, '415010b79a547120df5a7d96', false, 'loaf', 'summarized', 'compacted', NULL, NULL, 1772701223000000, 1798805430631370, 1772701223000000, 7, 0.13333333333333333, 7800, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (38, 1, 2, '32', 32, true, '2e0df4ab04cfaa86ee7eabd2', false, 'loaf', 'summarized', 'compacted', NULL, NULL, 1772701232000000, 1798805430631370, 1772701232000000, 9, 0.07777777777777778, 8300, NULL, 0, NULL);
INSERT INTO public.attempt_entries VALUES (43, 0, 1, 'first', 10, true, NULL, false, NULL, 'summarized', 'compacted', 'auto', NULL, 1739181600000000, 1798805431210007, 1739181600000000, NULL, 0.2857142857142857, 50000, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (43, 1, 2, 'second', 20, true, NULL, false, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1739185200000000, 1798805431210007, 1739181600000000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempt_entries VALUES (8, 0, 1, '4', 4, true, '03d1e71d325d7cf71a8f1910', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275604000000, 1798805430556482, 1744275604000000, 1, 0.1111111111111111, 8000, NULL, 1, 0.02075);
INSERT INTO public.attempt_entries VALUES (8, 1, 2, '9', 9, true, '768d5ad51d79c5506688a014', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275609000000, 1798805430556482, 1744275609000000, 2, NULL, NULL, NULL, 0, 0.01853);
INSERT INTO public.attempt_entries VALUES (41, 0, 1, '9', 9, true, '2d75261038ab7425d3630a7f', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178009000000, 1798805431204791, 1739178009000000, 1, 1, 0, 2000, 1, 0.00252);
INSERT INTO public.attempt_entries VALUES (41, 1, 2, '17', 17, true, '6344d43157f301d26160e2ae', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178017000000, 1798805431204791, 1739178017000000, 2, NULL, NULL, 2000, 0, 0.0013);
INSERT INTO public.attempt_entries VALUES (15, 0, 1, '9', 9, true, '1794f8d7eedfc2b371e2b3d1', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877209000000, 1798805430581059, 1704877209000000, 1, 1, 0, 2000, 1, 0.00252);
INSERT INTO public.attempt_entries VALUES (15, 1, 2, '17', 17, true, 'f7de319d5a8b5acb2d7b135b', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877217000000, 1798805430581059, 1704877217000000, 2, NULL, NULL, 2000, 0, 0.0013);
INSERT INTO public.attempt_entries VALUES (18, 0, 1, '9', 9, true, 'cbeff891b111072233c292dd', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555609000000, 1798805430586378, 1707555609000000, 1, 1, 0, 2000, 1, 0.00252);
INSERT INTO public.attempt_entries VALUES (18, 1, 2, '17', 17, true, '491d04bdb0532b8c3f682337', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555617000000, 1798805435125758, 1707555617000000, 2, NULL, NULL, 2000, 0, 0.0013);
INSERT INTO public.attempt_entries VALUES (20, 0, 1, '9', 9, true, 'ed5c67b44d69f2a8eaaba6c6', false, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275609000000, 1798805430588171, 1744275609000000, 1, 1, 0, 2000, 1, 0.00252);
INSERT INTO public.attempts VALUES (36, '5', 1798805436100064, 'summarized', 'compacted', NULL, NULL, 9000, 1000, NULL, 'e2', NULL, NULL, 1704877205000000, 5, 1, 'house-model', '9a0d7de02dcd0c7b5c5e4306', 5, false, false, NULL, NULL, 1, 110, 0.02049);
INSERT INTO public.attempts VALUES (36, '9', 1798805436100064, 'summarized', 'compacted', NULL, NULL, 9000, NULL, NULL, 'e6', NULL, NULL, 1704877209000000, 9, 2, 'house-model', 'c138efd1c50ef71790d56081', 9, false, false, NULL, NULL, 0, 0, 0.018);
INSERT INTO public.attempts VALUES (16, '13', 1798805432143216, 'summarized', 'compacted', NULL, 'auto', 9000, 500, NULL, '019c0000-0066-7000-8000-000000000000', NULL, 2000, 1710061213000000, 13, 2, 'gpt-5', '286c5c5415210ff1f7ccb120', 13, false, NULL, NULL, NULL, 0, 0, 0.0115625);
INSERT INTO public.attempts VALUES (21, '8', 1798805430593426, 'microcompacted', 'compacted', NULL, NULL, NULL, NULL, NULL, 'run-2', NULL, NULL, 1790003600800000, 8, NULL, NULL, 'c4df81636ca75ae81e76a7bd62dcce92', 8, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (21, '9', 1798805430593426, 'summarized', 'compacted', NULL, NULL, NULL, NULL, NULL, 'run-2', NULL, NULL, 1790003600900000, 9, NULL, NULL, '3b9ac0cb6c6bf23b3afa9fc1cd83b395', 9, true, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (6, '4', 1798805436045543, 'summarized', 'compacted', NULL, 'auto', 9000, 1000, NULL, 'u1', NULL, NULL, 1704877204000000, 4, 1, 'house-model', '8ae3a5788e21392db50796f0', 5, false, NULL, NULL, NULL, 1, 110, 0.02035);
INSERT INTO public.attempts VALUES (6, '9', 1798805436045543, 'summarized', 'compacted', NULL, 'auto', 9000, NULL, NULL, 'u6', NULL, NULL, 1704877209000000, 9, 2, 'house-model', '9d5ecb0185b611029b978e9c', 10, false, NULL, NULL, NULL, 0, 0, 0.01853);
INSERT INTO public.attempts VALUES (15, '9', 1798805436074134, 'summarized', 'compacted', NULL, 'auto', 1000, 1000, NULL, 'line-4', NULL, 2000, 1704877209000000, 9, 1, 'house-model', '1794f8d7eedfc2b371e2b3d1', 9, false, NULL, 600, 10, 1, 110, 0.00252);
INSERT INTO public.attempts VALUES (15, '17', 1798805436074134, 'summarized', 'compacted', NULL, 'auto', 1000, NULL, NULL, 'line-12', NULL, 2000, 1704877217000000, 17, 2, 'house-model', 'f7de319d5a8b5acb2d7b135b', 17, false, NULL, 600, 10, 0, 0, 0.0013);
INSERT INTO public.attempts VALUES (24, '7', 1798805436087132, 'summarized', 'compacted', NULL, NULL, 140, 79, NULL, 'run-1', NULL, NULL, 1704877200700000, 7, 2, 'house-model', 'fbd8e32f47ce2dc60bbfd932df218b31', 7, true, NULL, NULL, NULL, 1, 110, 0.00249);
INSERT INTO public.attempts VALUES (24, '18', 1798805436087132, 'summarized', 'compacted', NULL, NULL, 227, 0, NULL, 'run-8', NULL, NULL, 1704877201800000, 18, 5, 'house-model', '11c31837bcd7009c17621106ce1bd011', 18, true, NULL, NULL, NULL, 0, 0, 0.000454);
INSERT INTO public.attempts VALUES (30, 'success', 1798805430620573, 'summarized', 'compacted', NULL, 'auto', 70000, 20000, NULL, 'turn-1', NULL, NULL, 1791194400000000, 10, 1, 'model-b', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (30, 'nothing', 1798805430620573, 'summarized', 'noop', NULL, 'auto', 70000, NULL, NULL, NULL, NULL, NULL, 1791194400000000, 20, 2, 'model-b', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 'r1', 1798805430621557, 'summarized', 'compacted', NULL, 'auto', 90000, 15000, NULL, NULL, NULL, NULL, 1790000002000000, 1, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (32, 'r3', 1798805430621557, 'summarized', 'failed', NULL, 'auto', 90000, NULL, 'summarizer_failed', NULL, NULL, NULL, 1790000004000000, 3, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 'failure-2', 1798805430621607, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 30, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 'failure-3', 1798805430621607, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 40, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (33, 'failure-1', 1798805430621607, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 20, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (25, '7', 1798805436087133, 'summarized', 'compacted', NULL, NULL, 140, 79, NULL, 'run-1', NULL, NULL, 1707555600700000, 7, 2, 'house-model', '29ece74fa9c9f4c59fb4c53bdf84234a', 7, true, NULL, NULL, NULL, 1, 110, 0.00249);
INSERT INTO public.attempts VALUES (25, '18', 1798805436087133, 'summarized', 'compacted', NULL, NULL, 227, 0, NULL, 'run-8', NULL, NULL, 1707555601800000, 18, 5, 'house-model', '7fec156a01a7a25b602c8888a885dfee', 18, true, NULL, NULL, NULL, 0, 0, 0.000454);
INSERT INTO public.attempts VALUES (7, '4', 1798805436045544, 'summarized', 'compacted', NULL, 'auto', 9000, 1000, NULL, 'u1', NULL, NULL, 1707555604000000, 4, 1, 'house-model', 'c22ab7e834eee9569c76bd23', 5, false, NULL, NULL, NULL, 1, 110, 0.02035);
INSERT INTO public.attempts VALUES (7, '9', 1798805436045544, 'summarized', 'compacted', NULL, 'auto', 9000, NULL, NULL, 'u6', NULL, NULL, 1707555609000000, 9, 2, 'house-model', '084bb9a97ac04270c5c92cec', 10, false, NULL, NULL, NULL, 0, 0, 0.01853);
INSERT INTO public.attempts VALUES (18, '9', 1798805436074136, 'summarized', 'compacted', NULL, 'auto', 1000, 1000, NULL, 'line-4', NULL, 2000, 1707555609000000, 9, 1, 'house-model', 'cbeff891b111072233c292dd', 9, false, NULL, 600, 10, 1, 110, 0.00252);
INSERT INTO public.attempts VALUES (18, '17', 1798805436074136, 'summarized', 'compacted', NULL, 'auto', 1000, NULL, NULL, 'line-12', NULL, 2000, 1707555617000000, 17, 2, 'house-model', '491d04bdb0532b8c3f682337', 17, false, NULL, 600, 10, 0, 0, 0.0013);
INSERT INTO public.attempts VALUES (37, '5', 1798805436100065, 'summarized', 'compacted', NULL, NULL, 9000, 1000, NULL, 'e2', NULL, NULL, 1707555605000000, 5, 1, 'house-model', '3bc7c82bfc2fda5f3b9453d5', 5, false, false, NULL, NULL, 1, 110, 0.02049);
INSERT INTO public.attempts VALUES (37, '9', 1798805436100065, 'summarized', 'compacted', NULL, NULL, 9000, NULL, NULL, 'e6', NULL, NULL, 1707555609000000, 9, 2, 'house-model', '2c1ba9ef557fab18581de69c', 9, false, false, NULL, NULL, 0, 0, 0.01877);
INSERT INTO public.attempts VALUES (1, '21', 1798805430548431, 'microcompacted', 'compacted', NULL, 'auto', 5000, 1800, NULL, 'u16', NULL, NULL, 1772442021000000, 21, 4, 'sonnet', 'b4d7a845da6d064f29777ff5', 21, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (1, '24', 1798805430548431, 'summarized', 'compacted', NULL, 'auto', 9000, 900, NULL, 'u16', NULL, NULL, 1772442024000000, 24, 5, 'sonnet', '04e6d7aa48d8a4cf255665f0', 26, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (1, '30', 1798805430548431, 'summarized', 'failed', NULL, 'manual', NULL, NULL, 'Error during compaction: down', 'u16', NULL, NULL, 1772442030000000, 30, 6, 'sonnet', '7573450c08625524640130ac', 30, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (1, '39', 1798805430548431, 'summarized', 'compacted', NULL, 'manual', 9000, 700, NULL, 'u33', NULL, NULL, 1772442039000000, 39, 7, 'sonnet', '761011761d1b1e467833eac8', 40, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (3, '21', 1798805430552451, 'microcompacted', 'compacted', NULL, 'auto', 5000, 1800, NULL, 'u16', NULL, NULL, 1772442021000000, 21, 4, 'sonnet', 'b4d7a845da6d064f29777ff5', 21, false, true, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (3, '24', 1798805430552451, 'summarized', 'compacted', NULL, 'auto', 9000, 900, NULL, 'u16', NULL, NULL, 1772442024000000, 24, 5, 'sonnet', '04e6d7aa48d8a4cf255665f0', 26, false, true, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (9, '13', 1798805430562619, 'summarized', 'compacted', NULL, 'auto', 9000, 500, NULL, '019c0000-0066-7000-8000-000000000000', NULL, 2000, 1772355613000000, 13, 2, 'gpt-5', '02e7b175dba406493ee8682a', 13, false, NULL, NULL, NULL, 0, 0, 0.0115625);
INSERT INTO public.attempts VALUES (26, '7', 1798805436087134, 'summarized', 'compacted', NULL, NULL, 340, 79, NULL, 'run-1', NULL, NULL, 1744275600700000, 7, 2, 'house-model', 'd20951c8f6d1f331a5a5709b771faf88', 7, true, NULL, NULL, NULL, 1, 310, 0.00329);
INSERT INTO public.attempts VALUES (26, '18', 1798805436087134, 'summarized', 'compacted', NULL, NULL, 427, 0, NULL, 'run-8', NULL, NULL, 1744275601800000, 18, 5, 'house-model', '4263eb87ffb4a2c721df1dd1d13d2763', 18, true, NULL, NULL, NULL, 0, 0, 0.000854);
INSERT INTO public.attempts VALUES (8, '4', 1798805436045545, 'summarized', 'compacted', NULL, 'auto', 9000, 1000, NULL, 'u1', NULL, NULL, 1744275604000000, 4, 1, 'house-model', '03d1e71d325d7cf71a8f1910', 5, false, NULL, NULL, NULL, 1, 310, 0.02075);
INSERT INTO public.attempts VALUES (8, '9', 1798805436045545, 'summarized', 'compacted', NULL, 'auto', 9000, NULL, NULL, 'u6', NULL, NULL, 1744275609000000, 9, 2, 'house-model', '768d5ad51d79c5506688a014', 10, false, NULL, NULL, NULL, 0, 0, 0.01853);
INSERT INTO public.attempts VALUES (28, '13', 1798805430607030, 'microcompacted', 'compacted', NULL, NULL, 158, 84, NULL, 'run-2', NULL, NULL, 1790000001300000, 13, 3, 'model-a', '0e12c4cb0cd2580447ca58fad7329e3c', 13, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (19, '20', 1798805430586402, 'summarized', 'compacted', NULL, 'auto', 90000, 900, NULL, '019c0000-0065-7000-8000-000000000000', NULL, 4200, 1772614820000000, 20, 2, 'gpt-5', 'c8ae757a4adc5e2aadd3fa6d', 20, false, NULL, 45050, 10, 0, 0, 0.056975);
INSERT INTO public.attempts VALUES (19, '30', 1798805430586402, 'summarized', 'failed', NULL, 'auto', 900, NULL, 'Error running remote compact task: timed out', '019c0000-0066-7000-8000-000000000000', NULL, 2000, 1772614830000000, 30, 3, 'gpt-5', '9244003e87c29cb4a50300bb', 30, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (19, '33', 1798805430586402, 'summarized', 'compacted', NULL, 'manual', 900, 700, NULL, '019c0000-0066-7000-8000-000000000000', NULL, 2000, 1772614833000000, 33, 3, 'gpt-5', 'a740240d7f43d08829fd52e0', 33, false, NULL, 475, 10, 0, 0, 0.00078125);
INSERT INTO public.attempts VALUES (19, '53', 1798805430586402, 'summarized', 'aborted', NULL, 'auto', 800, NULL, NULL, '019c0000-006a-7000-8000-000000000000', NULL, 2000, 1772614853000000, 53, 5, 'gpt-5', 'b5041f4aedb3e99d34ff7ff2', 53, false, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (20, '9', 1798805436074138, 'summarized', 'compacted', NULL, 'auto', 1000, 1000, NULL, 'line-4', NULL, 2000, 1744275609000000, 9, 1, 'house-model', 'ed5c67b44d69f2a8eaaba6c6', 9, false, NULL, 600, 10, 1, 110, 0.00252);
INSERT INTO public.attempts VALUES (20, '17', 1798805436074138, 'summarized', 'compacted', NULL, 'auto', 1000, NULL, NULL, 'line-12', NULL, 2000, 1744275617000000, 17, 2, 'house-model', '5c1374faa3b8f95974288a61', 17, false, NULL, 600, 10, 0, 0, 0.0013);
INSERT INTO public.attempts VALUES (27, '13', 1798805430605924, 'microcompacted', 'compacted', NULL, NULL, 158, 84, NULL, 'run-2', NULL, NULL, 1790000001300000, 13, 3, 'model-a', '0e12c4cb0cd2580447ca58fad7329e3c', 13, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (27, '19', 1798805430605924, 'summarized', 'compacted', NULL, NULL, 99, 82, NULL, 'run-2', NULL, NULL, 1790000001900000, 19, 4, 'model-a', 'a4dd1994959bcf774522517cb1c4a14c', 19, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (28, '19', 1798805430607030, 'summarized', 'compacted', NULL, NULL, 99, 82, NULL, 'run-2', NULL, NULL, 1790000001900000, 19, 4, 'model-a', 'a4dd1994959bcf774522517cb1c4a14c', 19, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (29, '8', 1798805430608056, 'microcompacted', 'compacted', NULL, NULL, 194, 55, NULL, 'run-2', NULL, NULL, 1790007200800000, 8, 2, NULL, '6ca30503c51e2eaa76694a6c81e022c8', 8, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (29, '9', 1798805430608056, 'summarized', 'compacted', NULL, NULL, 55, 38, NULL, 'run-2', NULL, NULL, 1790007200900000, 9, 2, NULL, '329cd552524f00d76bc6c5ba6cc0b6c7', 9, true, NULL, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (38, '23', 1798805430629608, 'summarized', 'compacted', NULL, NULL, 9000, 1200, NULL, 'e13', NULL, NULL, 1772701223000000, 23, 7, 'loaf', '415010b79a547120df5a7d96', 23, false, false, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (38, '32', 1798805430629608, 'summarized', 'compacted', NULL, NULL, 9000, 700, NULL, 'e27', NULL, NULL, 1772701232000000, 32, 9, 'loaf', '2e0df4ab04cfaa86ee7eabd2', 32, false, false, NULL, NULL, 0, 0, NULL);
INSERT INTO public.attempts VALUES (39, '5', 1798805436100065, 'summarized', 'compacted', NULL, NULL, 9000, 1000, NULL, 'e2', NULL, NULL, 1744275605000000, 5, 1, 'house-model', 'ef9a426bc9242e16f15244b1', 5, false, false, NULL, NULL, 1, 310, 0.02089);
INSERT INTO public.attempts VALUES (39, '9', 1798805436100065, 'summarized', 'compacted', NULL, NULL, 9000, NULL, NULL, 'e6', NULL, NULL, 1744275609000000, 9, 2, 'house-model', 'e18978490484ed6d512c8e0d', 9, false, false, NULL, NULL, 0, 0, 0.018);
INSERT INTO public.attempts VALUES (43, 'second', 1798805431210006, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1739185200000000, 20, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (43, 'first', 1798805431210006, 'summarized', 'compacted', NULL, 'auto', 70000, 20000, NULL, NULL, NULL, NULL, 1739181600000000, 10, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (44, '5', 1798805436100062, 'summarized', 'compacted', NULL, NULL, 9000, 1000, NULL, 'e2', NULL, NULL, 1739178005000000, 5, 1, 'house-model', '4f80db805b05af979256759b', 5, false, false, NULL, NULL, 1, 110, 0.02049);
INSERT INTO public.attempts VALUES (44, '9', 1798805436100062, 'summarized', 'compacted', NULL, NULL, 9000, NULL, NULL, 'e6', NULL, NULL, 1739178009000000, 9, 2, 'house-model', '05c09ee506e021334b926434', 9, false, false, NULL, NULL, 0, 0, 0.018);
INSERT INTO public.attempts VALUES (40, '4', 1798805436045537, 'summarized', 'compacted', NULL, 'auto', 9000, 1000, NULL, 'u1', NULL, NULL, 1739178004000000, 4, 1, 'house-model', '3f5ea2fc0587e7e6ba76985d', 5, false, NULL, NULL, NULL, 1, 110, 0.02035);
INSERT INTO public.attempts VALUES (40, '9', 1798805436045537, 'summarized', 'compacted', NULL, 'auto', 9000, NULL, NULL, 'u6', NULL, NULL, 1739178009000000, 9, 2, 'house-model', 'a801817937ea75d41fa90147', 10, false, NULL, NULL, NULL, 0, 0, 0.01853);
INSERT INTO public.attempts VALUES (41, '9', 1798805436074128, 'summarized', 'compacted', NULL, 'auto', 1000, 1000, NULL, 'line-4', NULL, 2000, 1739178009000000, 9, 1, 'house-model', '2d75261038ab7425d3630a7f', 9, false, NULL, 600, 10, 1, 110, 0.00252);
INSERT INTO public.attempts VALUES (41, '17', 1798805436074128, 'summarized', 'compacted', NULL, 'auto', 1000, NULL, NULL, 'line-12', NULL, 2000, 1739178017000000, 17, 2, 'house-model', '6344d43157f301d26160e2ae', 17, false, NULL, 600, 10, 0, 0, 0.0013);
INSERT INTO public.attempts VALUES (42, '7', 1798805436087128, 'summarized', 'compacted', NULL, NULL, 140, 79, NULL, 'run-1', NULL, NULL, 1739178000700000, 7, 2, 'house-model', 'd23405829383ed0b43723bb92db4a9d4', 7, true, NULL, NULL, NULL, 1, 110, 0.00249);
INSERT INTO public.attempts VALUES (42, '18', 1798805436087128, 'summarized', 'compacted', NULL, NULL, 227, 0, NULL, 'run-8', NULL, NULL, 1739178001800000, 18, 5, 'house-model', 'ade177126a7c2776b99a7dee8476a4f0', 18, true, NULL, NULL, NULL, 0, 0, 0.000454);
INSERT INTO public.body_ends VALUES (8, '\x58d79f2e27fac39c14fffbae7b76d6f2', ',"content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}');
INSERT INTO public.body_ends VALUES (26, '\x58d79f2e27fac39c14fffbae7b76d6f2', ',"content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}');
INSERT INTO public.body_ends VALUES (39, '\xbf7a3219e26e8a229bc944e7dd40cd73', ',"content":[{"type":"text","text":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline"}],"isError":false}');
INSERT INTO public.context_samples VALUES (1, 4, true, 3, 6, 'u2', 1772442004000000, 'sonnet', NULL, 1000, 9, 200, 100, NULL, '1d89cc5cf890ae4e1eb755fe', NULL);
INSERT INTO public.context_samples VALUES (1, 11, true, 10, 11, 'u2', 1772442011000000, 'sonnet', NULL, 2000, 9, 200, 100, NULL, '50a7a7a011c2fd82452c6f36', NULL);
INSERT INTO public.context_samples VALUES (1, 14, true, 13, 14, 'u13', 1772442014000000, 'sonnet', NULL, 2100, 9, 200, 100, NULL, 'f7732ad33844c052d5d1445b', NULL);
INSERT INTO public.context_samples VALUES (1, 17, true, 16, 19, 'u16', 1772442017000000, 'sonnet', NULL, 2200, 30, 200, 100, NULL, '72b0549fbe0bec43cb5ae24a', NULL);
INSERT INTO public.context_samples VALUES (1, 22, true, 21, 22, 'u16', 1772442022000000, 'sonnet', NULL, 1800, 9, 200, 100, NULL, '71f02c14bc2bd8c848c66a9d', NULL);
INSERT INTO public.context_samples VALUES (1, 27, true, 26, 27, 'u16', 1772442027000000, 'sonnet', NULL, 900, 9, 200, 100, NULL, '0d829fa66635a8929925e946', NULL);
INSERT INTO public.context_samples VALUES (1, 34, true, 33, 34, 'u33', 1772442034000000, 'sonnet', NULL, 1200, 9, 200, 100, NULL, '2b4a407dcc19036ab60c8a55', NULL);
INSERT INTO public.context_samples VALUES (1, 43, true, 42, 43, 'u42', 1772442043000000, 'sonnet', NULL, 700, 9, 200, 100, NULL, 'cbafbb1129d8daf706236be0', NULL);
INSERT INTO public.context_samples VALUES (1, 46, true, 45, 46, 'u45', 1772442046000000, 'sonnet', NULL, 800, 9, 200, 100, NULL, 'e38bb403ac1b120ddfd845d8', NULL);
INSERT INTO public.context_samples VALUES (2, 2, true, 1, 2, 'u1', 1772528402000000, 'sonnet', NULL, 100000, 9, 200, 100, NULL, '0ac712ef6444bbd3e1e8ca79', NULL);
INSERT INTO public.context_samples VALUES (2, 4, true, 3, 4, 'u3', 1772528404000000, 'sonnet', NULL, 40000, 9, 200, 100, NULL, '6e239a0ada860f7a70b3efd1', NULL);
INSERT INTO public.context_samples VALUES (3, 4, true, 3, 6, 'u2', 1772442004000000, 'sonnet', NULL, 1000, 9, 200, 100, NULL, '1d89cc5cf890ae4e1eb755fe', true);
INSERT INTO public.context_samples VALUES (3, 11, true, 10, 11, 'u2', 1772442011000000, 'sonnet', NULL, 2000, 9, 200, 100, NULL, '50a7a7a011c2fd82452c6f36', true);
INSERT INTO public.context_samples VALUES (3, 14, true, 13, 14, 'u13', 1772442014000000, 'sonnet', NULL, 2100, 9, 200, 100, NULL, 'f7732ad33844c052d5d1445b', true);
INSERT INTO public.context_samples VALUES (3, 17, true, 16, 19, 'u16', 1772442017000000, 'sonnet', NULL, 2200, 30, 200, 100, NULL, '72b0549fbe0bec43cb5ae24a', true);
INSERT INTO public.context_samples VALUES (3, 22, true, 21, 22, 'u16', 1772442022000000, 'sonnet', NULL, 1800, 9, 200, 100, NULL, '71f02c14bc2bd8c848c66a9d', true);
INSERT INTO public.context_samples VALUES (3, 27, true, 26, 27, 'u16', 1772442027000000, 'sonnet', NULL, 900, 9, 200, 100, NULL, '0d829fa66635a8929925e946', true);
INSERT INTO public.context_samples VALUES (3, 29, true, 28, 29, 'u28', 1772442029000000, 'sonnet', NULL, 1000, 9, 200, 100, NULL, '036e5efaf2e890bc9e9f0b47', NULL);
INSERT INTO public.context_samples VALUES (6, 2, true, 1, 2, 'u1', 1704877202000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, 'e01f451ade6639fed0f7a458', NULL);
INSERT INTO public.context_samples VALUES (6, 7, true, 6, 7, 'u6', 1704877207000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, 'ecbe2720f3059e7c6b1ed119', NULL);
INSERT INTO public.context_samples VALUES (7, 7, true, 6, 7, 'u6', 1707555607000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, '92b5cabc36501783cab625ad', NULL);
INSERT INTO public.context_samples VALUES (18, 5, true, 4, 5, 'line-4', 1707555605000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, 'f5ca3a5accaf78cafe8b1e08', NULL);
INSERT INTO public.context_samples VALUES (18, 13, true, 12, 13, 'line-12', 1707555613000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '54badc3ac929dda147c33a37', NULL);
INSERT INTO public.context_samples VALUES (8, 2, true, 1, 2, 'u1', 1744275602000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, 'afca4607465d41fab9f8eb7d', NULL);
INSERT INTO public.context_samples VALUES (8, 7, true, 6, 7, 'u6', 1744275607000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, '194ad81a067b544b82f1c267', NULL);
INSERT INTO public.context_samples VALUES (9, 5, true, 4, 5, '019c0000-0065-7000-8000-000000000000', 1772355605000000, 'gpt-5', NULL, 1000, 10, 500, NULL, 190000, '9972f050402418059c7cdd11', NULL);
INSERT INTO public.context_samples VALUES (9, 11, true, 10, 11, '019c0000-0066-7000-8000-000000000000', 1772355611000000, 'gpt-5', NULL, 9000, 10, 4500, NULL, 190000, 'cb2f3451bf5743e9efff05a9', NULL);
INSERT INTO public.context_samples VALUES (9, 18, true, 17, 18, '019c0000-0067-7000-8000-000000000000', 1772355618000000, 'gpt-5', NULL, 500, 10, 250, NULL, 190000, '624605893b0129fd9e6faa36', NULL);
INSERT INTO public.context_samples VALUES (7, 2, true, 1, 2, 'u1', 1707555602000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, '4b86e3ab7b57d3e49d7d10e1', NULL);
INSERT INTO public.context_samples VALUES (15, 5, true, 4, 5, 'line-4', 1704877205000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '929aacabd9b97be9d5758098', NULL);
INSERT INTO public.context_samples VALUES (25, 3, true, NULL, 3, 'run-1', 1707555600300000, 'house-model', 28, 1000, NULL, 400, NULL, NULL, '74db6bf9f0bca3a7bd0ca7ae', NULL);
INSERT INTO public.context_samples VALUES (13, 5, true, 4, 5, '019c0000-00c9-7000-8000-000000000000', 1772355619000000, 'gpt-5', NULL, 600, 10, 300, NULL, 190000, '089252f65f1737ae6f67f83a', NULL);
INSERT INTO public.context_samples VALUES (14, 5, true, 4, 5, '019c0000-00c9-7000-8000-000000000000', 1746867619000000, 'gpt-5', NULL, 600, 10, 300, NULL, 190000, '86370fb802a2ae0406b4c6de', NULL);
INSERT INTO public.context_samples VALUES (19, 8, true, 6, 9, '019c0000-0065-7000-8000-000000000000', 1772614808000000, 'gpt-5', NULL, 4000, 10, 2000, 7, 190000, 'a4fe415b35421c4292469ddd', NULL);
INSERT INTO public.context_samples VALUES (19, 13, true, 11, 13, '019c0000-0065-7000-8000-000000000000', 1772614813000000, 'gpt-5', NULL, 90000, 10, 45000, 7, 190000, '57bdb48deeb62e80730fb09a', NULL);
INSERT INTO public.context_samples VALUES (19, 24, true, 20, 24, '019c0000-0065-7000-8000-000000000000', 1772614824000000, 'gpt-5', NULL, 900, 10, 450, 7, 190000, 'bb5cebd538609eeea0704c46', NULL);
INSERT INTO public.context_samples VALUES (15, 13, true, 12, 13, 'line-12', 1704877213000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '99b4cb6a7a76d63bf530716b', NULL);
INSERT INTO public.context_samples VALUES (16, 5, true, 4, 5, '019c0000-0065-7000-8000-000000000000', 1710061205000000, 'gpt-5', NULL, 1000, 10, 500, NULL, 190000, '5c7d045d2f789b095122e04a', NULL);
INSERT INTO public.context_samples VALUES (16, 11, true, 10, 11, '019c0000-0066-7000-8000-000000000000', 1710061211000000, 'gpt-5', NULL, 9000, 10, 4500, NULL, 190000, '0bd1dbbc421ccb2ad267eacb', NULL);
INSERT INTO public.context_samples VALUES (16, 18, true, 17, 18, '019c0000-0067-7000-8000-000000000000', 1710061218000000, 'gpt-5', NULL, 500, 10, 250, NULL, 190000, 'dd1f6d3dd993056ea7d2a240', NULL);
INSERT INTO public.context_samples VALUES (17, 5, true, 4, 5, '019c0000-00c9-7000-8000-000000000000', 1710061219000000, 'gpt-5', NULL, 600, 10, 300, NULL, 190000, 'c35e38fedf07d09fce19ffa0', NULL);
INSERT INTO public.context_samples VALUES (24, 3, true, NULL, 3, 'run-1', 1704877200300000, 'house-model', 28, 1000, NULL, 400, NULL, NULL, '9244b1db2aa186289dca5cfc', NULL);
INSERT INTO public.context_samples VALUES (24, 6, true, NULL, 6, 'run-1', 1704877200600000, 'house-model', 140, NULL, NULL, NULL, NULL, NULL, '549f13fb099681603389c2bb', NULL);
INSERT INTO public.context_samples VALUES (24, 9, true, NULL, 9, 'run-1', 1704877200900000, 'house-model', 81, NULL, NULL, NULL, NULL, NULL, '15322f75bb2968f5c228515f', NULL);
INSERT INTO public.context_samples VALUES (24, 14, true, NULL, 14, 'run-8', 1704877201400000, 'house-model', 115, 1000, NULL, 400, NULL, NULL, '87ccbf2ff3dfecca9bd8ad14', NULL);
INSERT INTO public.context_samples VALUES (24, 17, true, NULL, 17, 'run-8', 1704877201700000, 'house-model', 227, NULL, NULL, NULL, NULL, NULL, '1d2d4140e9c19da30019a0f6', NULL);
INSERT INTO public.context_samples VALUES (19, 38, true, 37, 38, '019c0000-0068-7000-8000-000000000000', 1772614838000000, 'gpt-5-mini', NULL, 700, 10, 350, 7, 190000, '59d03523a99cb2acb856c484', NULL);
INSERT INTO public.context_samples VALUES (19, 47, true, 46, 47, '019c0000-0069-7000-8000-000000000000', 1772614847000000, 'gpt-5', NULL, 800, 10, 400, NULL, 190000, '9d94de524e6171b2a42661e6', NULL);
INSERT INTO public.context_samples VALUES (19, 57, true, 56, 57, '019c0000-006b-7000-8000-000000000000', 1772614857000000, 'gpt-5', NULL, 820, 10, 410, 7, 190000, 'ff7ad4c4a23a80af06576821', NULL);
INSERT INTO public.context_samples VALUES (19, 61, true, 60, 61, 'line-60', 1772614861000000, 'gpt-5', NULL, NULL, NULL, NULL, NULL, 190000, '663b6027967bbc0f69795098', NULL);
INSERT INTO public.context_samples VALUES (20, 5, true, 4, 5, 'line-4', 1744275605000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, 'cc30cbfe52effe0f17b43dd3', NULL);
INSERT INTO public.context_samples VALUES (20, 13, true, 12, 13, 'line-12', 1744275613000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '00ed29ff39d86efc0fd56551', NULL);
INSERT INTO public.context_samples VALUES (21, 2, true, NULL, 2, 'run-1', 1790003600200000, NULL, 28, NULL, NULL, NULL, NULL, NULL, '759fbd163cc0ddb0d301766e', NULL);
INSERT INTO public.context_samples VALUES (21, 5, true, NULL, 5, 'run-1', 1790003600500000, NULL, 189, NULL, NULL, NULL, NULL, NULL, '4314b68ef7faff57f636c258', NULL);
INSERT INTO public.context_samples VALUES (36, 3, true, 2, 3, 'e2', 1704877203000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, 'a715f2bab5e95ca6dda9c0cf', false);
INSERT INTO public.context_samples VALUES (36, 7, true, 6, 7, 'e6', 1704877207000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, '09845122d6f48d0c4a67f7ed', false);
INSERT INTO public.context_samples VALUES (37, 3, true, 2, 3, 'e2', 1707555603000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, '652ad5d90fa648f6f2642792', false);
INSERT INTO public.context_samples VALUES (25, 6, true, NULL, 6, 'run-1', 1707555600600000, 'house-model', 140, NULL, NULL, NULL, NULL, NULL, '5aa1db52f348d9a8b2eb0a9a', NULL);
INSERT INTO public.context_samples VALUES (25, 9, true, NULL, 9, 'run-1', 1707555600900000, 'house-model', 81, NULL, NULL, NULL, NULL, NULL, 'f9e9d5087bb907638f62ef43', NULL);
INSERT INTO public.context_samples VALUES (25, 14, true, NULL, 14, 'run-8', 1707555601400000, 'house-model', 115, 1000, NULL, 400, NULL, NULL, 'bf91682602c7ab4e30e0bc4f', NULL);
INSERT INTO public.context_samples VALUES (25, 17, true, NULL, 17, 'run-8', 1707555601700000, 'house-model', 227, NULL, NULL, NULL, NULL, NULL, '27699456538a706da4407f3e', NULL);
INSERT INTO public.context_samples VALUES (37, 7, true, 6, 7, 'e6', 1707555607000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, 'eaa4d2eed79a455150ce38fb', false);
INSERT INTO public.context_samples VALUES (26, 3, true, NULL, 3, 'run-1', 1744275600300000, 'house-model', 28, 1000, NULL, 400, NULL, NULL, 'a7bc1b996773b6d1f4f746eb', NULL);
INSERT INTO public.context_samples VALUES (26, 6, true, NULL, 6, 'run-1', 1744275600600000, 'house-model', 340, NULL, NULL, NULL, NULL, NULL, '7f18734dfc17ef79a9784563', NULL);
INSERT INTO public.context_samples VALUES (26, 9, true, NULL, 9, 'run-1', 1744275600900000, 'house-model', 81, NULL, NULL, NULL, NULL, NULL, 'e1908de8d48b422bebe6b8b2', NULL);
INSERT INTO public.context_samples VALUES (26, 14, true, NULL, 14, 'run-8', 1744275601400000, 'house-model', 115, 1000, NULL, 400, NULL, NULL, 'a7234d898d353692ff0ef291', NULL);
INSERT INTO public.context_samples VALUES (26, 17, true, NULL, 17, 'run-8', 1744275601700000, 'house-model', 427, NULL, NULL, NULL, NULL, NULL, 'ac28e238d4b6e71554350f66', NULL);
INSERT INTO public.context_samples VALUES (27, 3, true, NULL, 3, 'run-1', 1790000000300000, 'model-a', 28, 1000, 40, 500, NULL, NULL, '6d87f5c72d36030bd98834a2', NULL);
INSERT INTO public.context_samples VALUES (27, 8, true, NULL, 8, 'run-1', 1790000000800000, 'model-a', 125, 1200, 40, 600, NULL, NULL, '4d2cbca974258386d95a035f', NULL);
INSERT INTO public.context_samples VALUES (27, 12, true, NULL, 12, 'run-2', 1790000001200000, 'model-a', 158, NULL, NULL, NULL, NULL, NULL, '80682329b2576dc4918f65ff', NULL);
INSERT INTO public.context_samples VALUES (27, 17, true, NULL, 17, 'run-2', 1790000001700000, 'model-a', 99, 900, 40, 450, NULL, NULL, '2243fda339e344f82285a98d', NULL);
INSERT INTO public.context_samples VALUES (27, 22, true, NULL, 22, 'fork', 1790000002200000, 'model-a', 87, NULL, NULL, NULL, NULL, NULL, '96fe710a168f7c13c90ab323', NULL);
INSERT INTO public.context_samples VALUES (28, 3, true, NULL, 3, 'run-1', 1790000000300000, 'model-a', 28, 1000, 40, 500, NULL, NULL, '6d87f5c72d36030bd98834a2', NULL);
INSERT INTO public.context_samples VALUES (28, 8, true, NULL, 8, 'run-1', 1790000000800000, 'model-a', 125, 1200, 40, 600, NULL, NULL, '4d2cbca974258386d95a035f', NULL);
INSERT INTO public.context_samples VALUES (28, 12, true, NULL, 12, 'run-2', 1790000001200000, 'model-a', 158, NULL, NULL, NULL, NULL, NULL, '80682329b2576dc4918f65ff', NULL);
INSERT INTO public.context_samples VALUES (28, 17, true, NULL, 17, 'run-2', 1790000001700000, 'model-a', 99, 900, 40, 450, NULL, NULL, '2243fda339e344f82285a98d', NULL);
INSERT INTO public.context_samples VALUES (28, 23, true, NULL, 23, 'run-3', 1790000002300000, 'model-a', 110, 400, 40, 200, NULL, NULL, '6cb568accdd5f0b264018509', NULL);
INSERT INTO public.context_samples VALUES (29, 2, true, NULL, 2, 'run-1', 1790007200200000, NULL, 29, NULL, NULL, NULL, NULL, NULL, 'b16702a2d03f295637ffc90c', NULL);
INSERT INTO public.context_samples VALUES (29, 5, true, NULL, 5, 'run-1', 1790007200500000, NULL, 190, NULL, NULL, NULL, NULL, NULL, 'd9f39b528c9e83f06334de97', NULL);
INSERT INTO public.context_samples VALUES (29, 11, true, NULL, 11, 'run-2', 1790007201100000, NULL, 41, NULL, NULL, NULL, NULL, NULL, '1c8a7d1193775af91d880d2a', NULL);
INSERT INTO public.context_samples VALUES (30, 5, true, NULL, NULL, 'turn-1', NULL, 'model-b', NULL, 70000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.context_samples VALUES (30, 15, true, NULL, NULL, 'turn-1', NULL, 'model-b', NULL, 21000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.context_samples VALUES (38, 5, true, 4, 5, 'e4', 1772701205000000, 'loaf', NULL, 1000, 9, 250, 250, NULL, '2022af52f45b705f4d306708', false);
INSERT INTO public.context_samples VALUES (38, 8, true, 7, 8, 'e4', 1772701208000000, 'loaf', NULL, 2000, 9, 500, 500, NULL, '0ffd33c7995f6a27b1361653', false);
INSERT INTO public.context_samples VALUES (38, 11, true, 10, 11, 'e10', 1772701211000000, 'loaf', NULL, 2100, 9, 525, 525, NULL, 'ace56848a289ebf90964fa32', false);
INSERT INTO public.context_samples VALUES (38, 14, true, 13, 14, 'e13', 1772701214000000, 'loaf', NULL, NULL, 9, 0, 0, NULL, '09980442294d5083aa7e7318', false);
INSERT INTO public.context_samples VALUES (38, 15, true, 14, 15, 'e13', 1772701215000000, 'loaf', NULL, 2200, 9, 550, 550, NULL, 'c9fcb1b919510e688aba8f69', false);
INSERT INTO public.context_samples VALUES (38, 16, true, 15, 16, 'e13', 1772701216000000, 'loaf', NULL, 2200, 9, 550, 550, NULL, 'fa7451a5fb387e19279abe94', false);
INSERT INTO public.context_samples VALUES (38, 19, true, 18, 19, 'e13', 1772701219000000, 'loaf', NULL, 2400, 9, 600, 600, NULL, '3d7629a78e2546825c2d1d49', false);
INSERT INTO public.context_samples VALUES (38, 28, true, 27, 28, 'e27', 1772701228000000, 'loaf', NULL, 1200, 9, 300, 300, NULL, '2c66e4488c4b48b13c990480', false);
INSERT INTO public.context_samples VALUES (38, 30, true, 29, 30, 'e27', 1772701230000000, 'loaf', NULL, 1400, 9, 350, 350, NULL, '8ab4c1d259958f9bde9ad912', false);
INSERT INTO public.context_samples VALUES (38, 34, true, 33, 34, 'e33', 1772701234000000, 'loaf', NULL, 700, 9, 175, 175, NULL, '5cfd864905794749fc37a9fc', false);
INSERT INTO public.context_samples VALUES (38, 36, true, 35, 36, 'e35', 1772701236000000, 'loaf', NULL, 2100, 9, 525, 525, NULL, '2f6164c94a5b4b019ed49491', false);
INSERT INTO public.context_samples VALUES (38, 38, true, 37, 38, 'e35', 1772701238000000, 'loaf', NULL, 2300, 9, 575, 575, NULL, '5b22396e552b0ef5e1105203', false);
INSERT INTO public.context_samples VALUES (38, 40, true, 39, 40, 'e39', 1772701240000000, 'loaf', NULL, 2350, 9, 587, 588, NULL, '06ed8923cc4da2191c1e2e34', false);
INSERT INTO public.context_samples VALUES (39, 3, true, 2, 3, 'e2', 1744275603000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, '8931161155d8fdd411e00942', false);
INSERT INTO public.context_samples VALUES (39, 7, true, 6, 7, 'e6', 1744275607000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, '1b83012d729a896cfd4cff85', false);
INSERT INTO public.context_samples VALUES (40, 2, true, 1, 2, 'u1', 1739178002000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, 'cc3defe2cc99cc8d504538bc', NULL);
INSERT INTO public.context_samples VALUES (40, 7, true, 6, 7, 'u6', 1739178007000000, 'house-model', NULL, 1000, 9, 200, 100, NULL, '78d34aabfa6b3b9773fe2b7a', NULL);
INSERT INTO public.context_samples VALUES (41, 5, true, 4, 5, 'line-4', 1739178005000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '052792ddc99175668836f8dd', NULL);
INSERT INTO public.context_samples VALUES (41, 13, true, 12, 13, 'line-12', 1739178013000000, 'house-model', NULL, 1000, 10, 500, NULL, 190000, '6edbb64e4d9d5e4249b60428', NULL);
INSERT INTO public.context_samples VALUES (42, 3, true, NULL, 3, 'run-1', 1739178000300000, 'house-model', 28, 1000, NULL, 400, NULL, NULL, '4a1dd9bd0611c948b1e66b14', NULL);
INSERT INTO public.context_samples VALUES (42, 6, true, NULL, 6, 'run-1', 1739178000600000, 'house-model', 140, NULL, NULL, NULL, NULL, NULL, '3ebe79471edb4b2afcc4934d', NULL);
INSERT INTO public.context_samples VALUES (42, 9, true, NULL, 9, 'run-1', 1739178000900000, 'house-model', 81, NULL, NULL, NULL, NULL, NULL, 'f7ae01d58a9ade6f750554f1', NULL);
INSERT INTO public.context_samples VALUES (42, 14, true, NULL, 14, 'run-8', 1739178001400000, 'house-model', 115, 1000, NULL, 400, NULL, NULL, 'e43e1a8d2630a3a078581ef7', NULL);
INSERT INTO public.context_samples VALUES (42, 17, true, NULL, 17, 'run-8', 1739178001700000, 'house-model', 227, NULL, NULL, NULL, NULL, NULL, '8b15b6e1b937099a2f40fb57', NULL);
INSERT INTO public.context_samples VALUES (44, 3, true, 2, 3, 'e2', 1739178003000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, 'b5683a985020240f27557d82', false);
INSERT INTO public.context_samples VALUES (44, 7, true, 6, 7, 'e6', 1739178007000000, 'house-model', NULL, 1000, 9, 250, 250, NULL, '41b81b9e13edbfcca47922df', false);
INSERT INTO public.coverage_notes VALUES (21, 5, '[[7, 7]]', 'lacks seq 7; 5 later events wait');
INSERT INTO public.coverage_notes VALUES (33, 0, '[]', 'its view has earlierHistory; read its session log');
INSERT INTO public.dead_letter_rows VALUES ('ce7c8f57a7ebbf1e16a87911cb1e11c1', 'kiso', 'refused~39131ca4', 'not valid JSON: Expecting value at column 23', '/tmp/logs/inputs/kiso/refused.jsonl', 8, NULL, NULL, NULL, 'build-01', 1798805425663745, 'unreadable', NULL, false, NULL);
INSERT INTO public.facts VALUES (30, '0c9c94b2471a9bd3ccc0e0e9983148a2', '{"type":"item","item_id":"success","revision":2.0,"outcome":"compacted","trigger":"auto","tokens_before":70000.0,"tokens_after":20000.0,"turn_id":"turn-1","at":1791194400000000,"position":10}');
INSERT INTO public.facts VALUES (30, 'da06c188032cbb9d6532931331e73f5f', '{"type":"item","item_id":"nothing","revision":2.0,"outcome":"noop","trigger":"auto","tokens_before":70000.0,"at":1791194400000000,"position":20}');
INSERT INTO public.facts VALUES (32, 'cb17f1aada594ed1891bf78f0ba748b1', '{"type":"log","sequence":1,"record_id":"r1","kind":"candidate","candidate_id":"c1","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000001000000}');
INSERT INTO public.facts VALUES (32, '4e9ed675123beec1f05352fb98506447', '{"type":"log","sequence":2,"record_id":"r2","kind":"installed","candidate_id":"c1","tokens_before":90000.0,"tokens_after":15000.0,"at":1790000002000000}');
INSERT INTO public.facts VALUES (32, 'f73a768d80f4282ef14b448ec5528104', '{"type":"log","sequence":3,"record_id":"r3","kind":"candidate","candidate_id":"c2","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000003000000}');
INSERT INTO public.facts VALUES (32, '73652e2bc4d6792175bf6a544f3a4165', '{"type":"log","sequence":4,"record_id":"r4","kind":"candidate","candidate_id":"c2","status":"failed","trigger":"auto","tokens_before":90000.0,"at":1790000004000000}');
INSERT INTO public.facts VALUES (32, '356cbe44e638a66a91bb45c5c03c9102', '{"type":"log","sequence":5,"record_id":"r5","kind":"fallback","candidate_id":"c2","detail":"summarizer_failed","at":1790000005000000}');
INSERT INTO public.facts VALUES (33, '8947d71e32bbeeb7110cf7c96dd9200e', '{"type":"item","item_id":"failure-1","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":20}');
INSERT INTO public.facts VALUES (33, '2f1c0234823eea10ba55445beec04087', '{"type":"item","item_id":"failure-2","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":30}');
INSERT INTO public.facts VALUES (33, '3a3247a92fbf8dbcc6a97895797bf729', '{"type":"item","item_id":"failure-3","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":40}');
INSERT INTO public.facts VALUES (43, 'b064b92ceec3cc9e22c98bb5558fa81a', '{"type":"item","item_id":"first","revision":2.0,"outcome":"compacted","trigger":"auto","tokens_before":70000.0,"tokens_after":20000.0,"at":1739181600000000,"position":10}');
INSERT INTO public.facts VALUES (43, '223113aeefdb3bd974434b1bc5bf0949', '{"type":"item","item_id":"second","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1739185200000000,"position":20}');
INSERT INTO public.fold_snapshots VALUES (1, '\x28b52ffd64220bdd27008a5ea80f242049867558d543bedb5f50e347c62206fd9a6ad67008387ba05575cd4f869020003000d3f700ea00ea008c494a3114e24ec6a1164a0d22f5827bfa1a8ebdc10e468e6535c22ca1c5280a625042ec057774853b4d70e615eedd28af7e17b06b7c09afe9531abfe68b14428a59194672af2fa97446e6fbda523af4ee4d4307f16dda3cc6bdca3e78ca43131abf4df3487718932a7bbec4f748a9002980babb74229d8d9054d907effb8473a002101a0a6884731070f7bab4016726be0f30fb007663d0876a50236c83d9085dc020409d4e22411bf4a11a40d904ee7e20a3ec84f3fd8c2fd1d3a04e279160c0ddbba9b12632c1b9c2bd3e8ef2be07bb23689ad4042dbf472f2d080042e80080106200082104202594186b76771813e9444a9b5ee15475bec4f78d117787f10a77054da2e79795bb82f9a07c1c25a9744646c604ca57e9b7bdf173771815ee091acaf845dc69d3bce56b40e858e63df6b06b370984b3bc3566bc8cf78c9f17dce533bf8dddeb4b601fc87758be873bad4e43bf0b8351706f9e74228d08ce4c7c99dda9ec034efd2e0cbc4f47eaa4944610222d31e86087a1d27bc6d7a0f6cbf294a69a25c68997c57d1cac305b2fb8b7b5a06a86ead5a90fc648cc6a410c81ec6b60fb43496935c348aa9b35d62cad63218af1823b7f0d9cf64752ea29454198c6304c332ba551abd5bc2cad9985347a0d13340ea69901d10beeea6b587b835732815d1f2256da86fabea5e7994d3d091969fc1aca1d41d32bdc0d85b822699ab72432c149e83b28243be12438dfe47e40be99745363fd22769f8ed330dfc5793d776fe2abdfaff5dc1dbe3ec0ae3436df237eee3e9dc322df15eeb01166d39e89ef6261b837467c99fb62c457b9f3425c911cee50f6f2dab50aeed0606ce335b631deb68c0b6b60bb78d92e56bcbc8a13efdac48535a845bc6a39ed5a88172de2c21a9ae6918bac458bac42c19df6f29ac4d7d07819efe255bc8917f122abe02ee33b2cccebe6bbe8675677d8f375b324f41da882372b4de83b7c1786823badcd437b7e0d85c605771a8ba6cd63dc69958d382cafd6a720a18bd9748fe5f55a87d1b89392606a464a2835c3689ab7206b2d8a48a413eb9b0f6c38bb320f2184b8f77498569237ef910f71f7d9070771d6ef61d7e52510ce72f7aeafd2ef612f88f321100fbd3b94f1c017f1eccabc2fb228ed657928ece6354de433131aeb9390717140c6076420442a2969790bb1a21cab8fc61a6b0db5d2966ac8601e3c20a2525214e6298bb158f162c58b1733f68e0535e5b58590b42cd040fc58512af15a8bd75abc76013b269c37469a290451c8f1d86aad3d0651074477af32cec4ec0319990407ca98f04528758d330121f57a267d58def2ad8ff34508699a2771a8a1284e9421232323128a04a5691bd0429a99a207126030e84896838639632232914c66caabc43a2a43379c404baa0c26d0194f772587bdb070037c9783840ecbd612fbb0a46e76ad78b32147967b9031750c0c0ac15643a2d66c0e4cd7a04b87288a3e0f0eed9c074603dd6cca80065294e7d06c50b008d0eca43b83c453e391a9d25149aca20948d1c60eef2562b8bef7e4c713b39435f0757fb7d87b829c0d458bd483cf99bdaf72304d8d3a3035d820d892ba502868a7103e32a2ad1ac06dd34ec5d343c5d79246020a82082151c61086cee3b6e11a6f817d592602f684d76f97db498d5200ab25e195474099cde75a751673141fe91ec1748cbb4de697c8e8ce73ce2d8b9b2b79ba1f67d2ae74');
INSERT INTO public.fold_snapshots VALUES (13, '\x28b52ffd64fe053d1c00967fab224069ac0371b3205ae1ac195db546c8527d4cc70001eb3f221ed89d517b728ea2085ca200a4009f00939ec1cef1d0eab7f120f4b8c2b668dcedb08e16bf4a29a59461290603722ccb62af0daa4d61f4bda15025c4d923bfa9f872c716b157c98876981a6af83d773b54c9b449df2701cbb202d4d9e5844df900aa9211ed7b69265aa080ce85c0d9ab638249a5ef031a0123004e54802aa7397076848492a5f98d7192ec1c2bac905ccc33d8eb340fedcbb01b70431581e5f705744605047ed39dfd41484ed8cd7d063b02cd7d1fa5946d36d93fae1c25c5745fc7c26cb2670a4aa9a5d038a50a4a29e59aa5eeb0cb897e0decb5418f11b225dc9761ef3a637f1b8fe2b0c726276c7830a9f46dd85b72c1acdfc6b3f691520c472b512e69edd0ac4471aa8938b9c3aeacb53c26718cd2bc0451cec049842c4a6beeb027df47ed95633990c38b1c92208c6b94c74a4190a5dc613fbe4fb2471477304cb244ee310a2f4b4b96e670c772875d9dc1de8b75560821a194136d16fb623e091767b053aeac58c77480b4d696204dd798262ae5d738d15016f4b8ca69baefa25c5bfc32ecc83a83e58c2fcec7d53549311dd42d2127acb0a704493ad52f4fb4b2b7a45385ba25bec9627f5c21e58484df46b2d89fe473b7c3ecc6f4fb38ec8f292f5ab66f8301c539ebf7498812d33bfb3cfb3c941375ded9e77940d3c692b3ffbe4a8a49a53b0e7b33a455f277b1778c018d1827c99e70801ed3a91b2bbe8fc3dedccdce4ded246c88e38308091776ca356a10e586b4291453c7a999421242fd24379e06d49011ad27a8b9a0d5ef6328cd378489162552b82dc8b22283121d86a361d4d9ab8454a28c9030fa728574a190c614e2846beeab569de6572925c649428f6b53c0dadcac842831fd26932421d4f06b603788b1b9331cf62ad9313d83bdb9e5949ae9e347a763fa554b618f2d57a8610d534a1121210926c90485056d0330022270a8ac3c12d0155dec1444338b0babf533951fd682b2edb99db5f4899ce564f532f99942a0eb70ba3166f33fcccae0a3cd2d31c54d68a21c12b257e29608cedca5291098c7d537bae0b82783640016bba3f97afbbcf71af51c26dbfd65fb919acfdb11a4e864fb6e6611c3dc6e107623c91ad95d0510071dc1e08abbaac9dd800fa41a91c6a886ae3f2cbf5df1c8191040f0f15833ee63651f1caf2f3cc4c8beb294702c62cd4fb2f841ce6b88a9d9c2ff9de46fc36a2a1008ec434fbca76220845a052b9207d4');
INSERT INTO public.fold_snapshots VALUES (14, '\x28b52ffd6420068d1c004a40d40a244047631df1a6a222119611a38b292264a936a6630001eb3fc27c00371be89b918e61ce04a300a8009e007d5db8b7dcf66309b6cc0ac6c1e035a594523230122559124431d49bade6f99eeb0d081a325c1dae9388eb32648f7ac735b042c48bdff5cbac4010b75b1aa67c3aee64d0f54881a21805e9ea513e9e6b60755c03bb1e92070e4060ca4480ab77db017242d717b0e13d00f6d0003a4652c0d50df1c585e415c228aa2fecd72b26e415ea1dc902bb2eea0596571fd8787d6407684a8203eb64bbba7b2bcac7bc7c853a02ca28a277db0b21846c370e655144bf10a4941402a6a54490524a8d31d21bf518cdab817ab3e5d610d9a15d17756e09f9ba7092461db2281f3f03724257469de312907d5d3886fe4969d9c7405243182b300692b4c43c8bbc514f0c43710bd296847108213583451e829230e68d3a7275923e39948350704f232084a53189db94100846f246fdb83a889e90b4635910e5696e49565118a230473b9437eae90a754ec87985fac2020b2fc66832867a42baf81257a8cfed4518475478b39b1d40b2b19d879eebd81e1689b1dc768c64bb1a739bc1eba24e30aed828a183d26d370621645bcc0e51be7e2ca11567d4d78d66ab739c512f66872b62a8bbed37f710df758118ea2eee97594132db79751a75b773131cd975a15850cabe3a0710daf9461d471d67eea1e51b759c17f0640b35faeb1b42c809bd69d479dfecb857439d2164edeaa494040b08a3a87e50586e67c46c1157a751e765ded6226ef1f15ae89e213e457d6e3f6ccde537190211318c78e78a6fb18bbb70168bdf1a18478b9700ebabdb07c9e69286149284a465073bd2527892424896ab777c139a6b88efb96ebf994804b673eda1b1764d4647f29a5202611497db6688d7bc8c7100a19d572482e25bfcae06ea052064ed8a46bde3b69d57a8f3729410ef74eba66c3bafc948d4216bd9cb100356a8610d530a1921210926c90485296c0330022270a88cec1290055ded9443c1d0a485a5e5da01951f9205acec55dbb40aca9df042f514f94185a7efd8f40a8af24b9b8121289b9be454b2795b296708e7abeda6831d594412b2c5ef12362ad08c4f263bbc8d4dc28234de0e2c0d4e8e937ee7b2f1a83d17b6110c34b5bd5bb5cc18842d34a3b11c0ccd6521a4914704ae71d79a1c1bf0809422b21915d1b5c3feb717cf5d8b295ea879545786db401f785e35468f913565f9e498859c5432c5010e2df2b4d942ff9da41fb0077e2150a4c905558d6471aa62b05198');
INSERT INTO public.fold_snapshots VALUES (27, '\x28b52ffd645807a51f007a48540c252047a6ea03e36ab0b17565e39da71e69ba77cde00c2e11303791beef5e9f46c8001200322bbd00b900b900cb723f687b3e00d88918156c2c4019a7a7d00605ee9eb0b81f34015ac0d646a0d0f9b011b8b79470af60dc6dc7f342ca36b0cff94d8204e0155ac6c881af6bc1c1aeaf2554b89374275a9094de029494b9fbbbc2ddd686921a34f4a4745e28dced9d7d68e849a9eb79d156bec83da1bec361b24e426d84766c6d38bb9e7baad7fd4ed28c0ee255c74add862bdc6dcba95ee16e2ff4a22bdc0df221ae709f345ea80fd02a9d6fa807266a3d090c95460533bec3dd6174268dd6b6bdc2b1b06b23ec7c733a2b77c37cd5b9899e86f9ea19f6e1d5e82ce534dd1baa13b506669cd4beae37d10688cae7ac282569ac2989b2b827b4c1b9899e57b8dfe855d8f25d7b4edc671bde3d378cbb95f241863bbdce951a61cfcd62c632dab2d4c25861c65a6d5146921c0dd356bee8cfb92d6e6db1762c6c29444eb6072007530d698d256df1ba9334059ce146ca69b2e25f2a09c04ec4006718777ba9b457b8df44df49a1b372b71d6123e879d130ee16468a705edce97560378b67dccf4de32f89b2fa887a1dcd126475b454122d4a74c6fddc2c7c051b4b10487908b22c467424ac5b77629c715fe7a619fcb620115416a4dfa318643cef380c235ac71977756e0cbea22805315a2f06a41e4541d54b198a6267dc0fb6f8ad8f853016b5a40fd6ad5a4b1e453dd119f7766e1ae327087c18d4dad12c5a5ed258822c462f78c6fd0a778ba0f50af796cfbbe7c5622d770b63c298fb41cf482503d406d05a57b8db83b6cf15ee164607767d126a28dbe0c687080b29a7e9de069e9dcec7dd617412851383198c3166dc0d9546e746a98597851545596bf1192b98533d374ab1c5075bdcf8b06f4be940a12f0bab2559ac98715f05734ef5bc807de343bcb6ef79f23ee7da1aa3f35f816c480f77970de9e1ce36f09ec93a36c2e8dcd9f54993465b1bc1b9b30dbc5b48c4e82d5179e37526825ee17e27fabc7363ee076d9d9be83945f79928bcd2a1132ddfa4d146045aa573a2b8dbd9067acf8b66f1e16a45c1a71608c1432dcb01410882340c54a8911886146246608c09660299115a630e40026298ba9907123093a99a5319cda4e5595a7f6b0699e54ca9f11a134f4ca0c0db3be8f86c2aea6fcbcbde69328f12936766cca334ce6160ed97d9abe7e23eb3175daf462ac3c04c327e269155a68529b3d62733ae364fda8141812a23f2daf9fb6a4d4b4d24ccc9eaa971241380a398e66f75fbaf6c20fa2e1af629f55e58e7dbe433f991d95bcdf7cbe351a1600404c365dc828dacc21142e2e545cde65927424df881583ea6e59938b7007d12542b1140c01a3fc4921091e729aff28de63c19f6b478d7191655f30f8582');
INSERT INTO public.fold_snapshots VALUES (28, '\x28b52ffd6491098523003a50a40d27106986758301ae3536ab6cbaba65bd2cd4178ed99f01ce80b9f807faee64d13c31150000000008d000d000cd0067e56e3bc25ed073c369dc2d8c74e1ccb8d3fbc0761acc7257687bfe016c86281d6c3c401927e8d00907eedec0b82bb4017ac0d65ea0d1f9b015b8b7a2e19ed1b8db8ee786949d60a1f39d06c5c13bb48cd2035fd783835d5fcbe87027c59de841527a0f50d2e6eeef0c775b1b4a9ad0d1938a7383e16eefec44474f2aba9e1b6de593dc1bea4b2426fb34d45ee8c7d686b3ebb9a77addefa498f159bcfa584537e20c77db72aa67b8db1b3de90c77847c8b33dc278d37ea04b42ace3f140415b5a00533bec4dd617c268dd6b63dc3b1f1be882ecc6811deadb45601369e3f111c1c1c1c5c000052c3bbdff977774840ca179d7fe564bb3e92d27be35bc0aebdb0f3cde9bcdc11f3556e28c47cf50c3bf1aa7496729aee1dd5895a841927b5afeb6568444425746e6a218b318a3ad4726f68c473197a9ee17ea55761cb77ed59719f8d78f7ec34ee56ca171deef43e57d10b7b76163bd6d198a518c60b3bd66a8c3a1405719ab6f24987ce6d716b8b3584614b2572b25d2041986a496b4c698bd79d1493c01b76a49c262bfea5d2006c8638e04de36e2f95f60cf7cbd077d228c85b7a59d621bd713f3b8d2f2509b3c0a34908d392669ae966af41ef8dfbd961f80a36a624d1f29284610e095158b76ee578e3bece4e3bf88d4924b830493f48b1e8801e821c87b49037eeeaec1cfc65514b72b4668e48418b82aa973a16c5deb8236cf15b232b614c6a4a23ac5bb5a6408b82a437eeedec34c6571208b1a835a499c43ca53125618e5ef08dfb19ee7641eb19ee2da177cf8d0663ee1646e5ef077357e819a902117542746eb0f35a67b85b85b60f3ac3ddc2f8c0ae4f460d65279c9d4663ee0a6d15dac0a4010d29a7e9de08cf4e67c4dd1e0673aa7787f171946a8c28c60bbfd25a1b6108638c7f1c0c330c2fcbb2d6e2336630a77a7694628b11b6b8f161df968a048dce30ac1865b1e2c67d19cc39d57303f68d6ff1da3ee8c9fb9e6b6b94ce7f06b2214ddc5d36a4893b1be141937d6c84f1b9b3eb534c1a6ded85e7ce4678f7c010a5b782ca1bef3317f40cf73b51e89d93e732f46cdce5245d68a2f02a12cdd0f24d1a6d5ca05571461473b7b311f49e1b0ec2f0210341052e051ecd98963cd6a06a69e937ee11734810628d418574d20164a8c1986208314266464644644462e840026298aa99f2124010e093598c8957a5fca8d49f8d03f4924e3bdbeb81c2cccb80295d4d9d35eb923d9dd059291b40f6d0a04ace4c28e1b052be062ec89a9bbec090491018c544b317b163de60b812c1ac86d590136090a834b93b46ce1de46cf94324b70050463d4dbe7ad3b24a2cd368d97ce5acbf9043ca3218c30e5d3e56ef1f38eff08bf509322a472f99d9c35d23a99d9381687c032c078805e47a8ca952a29a788be0978d696b487ace7a1ba69e05ec20a4a7b0db8926ddd14692ac922510e56c185591a7656208820328da1b15bc3f4e32804189d2da13145add1d465f8825f3ba573d8f6f4d28be713fe9a4ad2af42a1f6e');
INSERT INTO public.fold_snapshots VALUES (17, '\x28b52ffd641b06a51b00f63da6213069aa0ec3a2fc0b59a01dab48e385d4307c282884f9be6f8fa885324b381818e09b00a0009900935ec1ce116afd5d3cf83c6ed8128d6b8396d1e25729a5944a96b114a5d6b2d8bb3d5d298cbe4f045a329c3df29b882fd7d822f6966c68d0549f0abfe7daa0964c9bf43d32b02c6b409d5d4e58291f3c2dd9d0be879286895839a7440b518c08e0eced986052c920a164697e639c243bc786fdc8c4bc82bda709b52fc36ec0f5690496df17d019093c9613950410f84d77f6071f3961ad5caf6046eeeb28a56cb3c8fe71739410d37d190bb3c89e11504a2d028d534a4029a55c2327fa4dd8bb3d8f0db21ddc9761af3d63fd2e1ca5c01e9b9cb0c28349a56fc35e2517ccfe2e9cb54f10462510742cc7aa3992a624d0a21eaf17d815652c4953966b1ec4ca728d31f81dc8522fb0235f47ed1563310ee845ee400ec635ca63a51cc7525e6037be0eb25796c8309ab796439c5bc76396d7bc85495e605757b0d7440a7b6c3dfb314828e5449bc59e984fc2c415ec949b11cb982048bb5b82345d637a68caaff161a1ace771cb69baefa2dc2d7e19f6635dc172c617e7e3764d424c27276c58a7f4483af59727daec55d2a99fda0e5f64b13f6e48f920e177812cf627f95c1b346b63fa750aec8f2927aa6cdf85e28973f6d7498812d3751cca879e2face33ce085fdf72d2126955e28b05786b4257f177b8db1058b1827c99e003d8fe9541b23be4e81bd72adecdc549d84f5e1f8a041c2859d7247eda15c216d08c454e354993e123ef5495e388ba74236b43a3d950b5a7f1f43695eb5286a16bba8516f51d1e388393839dcd95b422a513648187db9214da8a3317df8e09afbaad5d3fc2aa5c438c9e7713704eccacd4a8812d32f3249123e157e137683189bbba2c0de921dd32bd82b5739a5caf4f1a3d331fdaa1558a8610d534a11a19909264e5058d00e4002223854461e12b0f55cec9043014d34b3ccd2d60db1c6076d01477bdd2adb04b30f78117a4afae9425df878f402fff22b9bf130289c9b662a69420372f6f05e69b730d8e5c2a6908db3bbbeb181f37e6122205d76630ff6fd59706aa8339b90fcd7fe712b7ad8463050d4fbeee982fd0d66647e03ca3eb959ba20e71dc3e08abbac846cc02d529a487df444571feadfbac9efa89c0265a15cd699cf401f781d553add1a5ae8d84a9f6a32f6415f59c4b59175bcc1af3bd137d72f1e16b04cfc97f2c84e93c85e15ee44702b');
INSERT INTO public.hourly_tallies VALUES (1772442000000000, 'claude-code', 'microcompacted', 'compacted', 'auto', 1, 1, 3200);
INSERT INTO public.hourly_tallies VALUES (1772442000000000, 'claude-code', 'summarized', 'compacted', 'auto', 1, 1, 8100);
INSERT INTO public.hourly_tallies VALUES (1772442000000000, 'claude-code', 'summarized', 'failed', 'manual', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1772442000000000, 'claude-code', 'summarized', 'compacted', 'manual', 1, 1, 8300);
INSERT INTO public.hourly_tallies VALUES (1707555600000000, 'claude-code', 'summarized', 'compacted', 'auto', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1707555600000000, 'codex', 'summarized', 'compacted', 'auto', 2, 1, 0);
INSERT INTO public.hourly_tallies VALUES (1704877200000000, 'claude-code', 'summarized', 'compacted', 'auto', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1744275600000000, 'claude-code', 'summarized', 'compacted', 'auto', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1772355600000000, 'codex', 'summarized', 'compacted', 'auto', 1, 1, 8500);
INSERT INTO public.hourly_tallies VALUES (1707555600000000, 'kiso', 'summarized', 'compacted', '', 2, 2, 288);
INSERT INTO public.hourly_tallies VALUES (1707555600000000, 'pi', 'summarized', 'compacted', '', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1704877200000000, 'codex', 'summarized', 'compacted', 'auto', 2, 1, 0);
INSERT INTO public.hourly_tallies VALUES (1710061200000000, 'codex', 'summarized', 'compacted', 'auto', 1, 1, 8500);
INSERT INTO public.hourly_tallies VALUES (1772614800000000, 'codex', 'summarized', 'compacted', 'auto', 1, 1, 89100);
INSERT INTO public.hourly_tallies VALUES (1772614800000000, 'codex', 'summarized', 'failed', 'auto', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1772614800000000, 'codex', 'summarized', 'compacted', 'manual', 1, 1, 200);
INSERT INTO public.hourly_tallies VALUES (1772614800000000, 'codex', 'summarized', 'aborted', 'auto', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1744275600000000, 'codex', 'summarized', 'compacted', 'auto', 2, 1, 0);
INSERT INTO public.hourly_tallies VALUES (1790002800000000, 'kiso', 'microcompacted', 'compacted', '', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1790002800000000, 'kiso', 'summarized', 'compacted', '', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1704877200000000, 'kiso', 'summarized', 'compacted', '', 2, 2, 288);
INSERT INTO public.hourly_tallies VALUES (1744275600000000, 'kiso', 'summarized', 'compacted', '', 2, 2, 688);
INSERT INTO public.hourly_tallies VALUES (1789999200000000, 'kiso', 'microcompacted', 'compacted', '', 1, 1, 74);
INSERT INTO public.hourly_tallies VALUES (1789999200000000, 'kiso', 'summarized', 'compacted', '', 1, 1, 17);
INSERT INTO public.hourly_tallies VALUES (1790006400000000, 'kiso', 'microcompacted', 'compacted', '', 1, 1, 139);
INSERT INTO public.hourly_tallies VALUES (1790006400000000, 'kiso', 'summarized', 'compacted', '', 1, 1, 17);
INSERT INTO public.hourly_tallies VALUES (1791194400000000, 'muse', 'summarized', 'compacted', 'auto', 1, 1, 50000);
INSERT INTO public.hourly_tallies VALUES (1791194400000000, 'muse', 'summarized', 'noop', 'auto', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1789999200000000, 'muse', 'summarized', 'compacted', 'auto', 1, 1, 75000);
INSERT INTO public.hourly_tallies VALUES (1789999200000000, 'muse', 'summarized', 'failed', 'auto', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1791194400000000, 'muse', 'summarized', 'failed', 'auto', 3, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1704877200000000, 'pi', 'summarized', 'compacted', '', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1772701200000000, 'pi', 'summarized', 'compacted', '', 2, 2, 16100);
INSERT INTO public.hourly_tallies VALUES (1744275600000000, 'pi', 'summarized', 'compacted', '', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1739178000000000, 'claude-code', 'summarized', 'compacted', 'auto', 2, 1, 8000);
INSERT INTO public.hourly_tallies VALUES (1739178000000000, 'codex', 'summarized', 'compacted', 'auto', 2, 1, 0);
INSERT INTO public.hourly_tallies VALUES (1739178000000000, 'kiso', 'summarized', 'compacted', '', 2, 2, 288);
INSERT INTO public.hourly_tallies VALUES (1739181600000000, 'muse', 'summarized', 'compacted', 'auto', 1, 1, 50000);
INSERT INTO public.hourly_tallies VALUES (1739185200000000, 'muse', 'summarized', 'failed', 'auto', 1, 0, 0);
INSERT INTO public.hourly_tallies VALUES (1739178000000000, 'pi', 'summarized', 'compacted', '', 2, 1, 8000);
INSERT INTO public.log_chunks VALUES (1, 47, 1, 80397, '\x28b52ffda40d3a01008d37006a54b40e2ae0aa6875eebcc7b2e1b63fb51894de3e5cdd682b0a020e3901cec18819122c198dc1e391618644907901d600db00e4000f470a5d1dfe3d4ab738d8565afb50398302e3a40dc9ca448191462a1cde23578e93eb55e5dc30be65e9c990d3c06e5839a3f224f293d8e9d43272aa2cc105d243eb2bde7902ad65e8eaab350663b4bf4f2a6d6589ab47d4b108121c1118a20ec2dfe30403465b6fad075991b616cb5a34da6a7f8f20d89621d957cf73e77b9457414fae30ba7abb7f8ff2deab57b61740e58cae34a2e0c44ea738b9e1ef3db9276daebe206bd662adf558acb5dc62adb5168c2dc630ccfc3d324c2aad657b75be7c1f4cfebbfaa4b261e5882ef8f27df0778e28fd8a9546140b7fe7a76544c2abf3d3b21792cd7a5b12279fc18d9ce864e3bcb4a666f8536f0a660cfa7b946c31c65a5bacb1d8843539a0d44901200f0825a24d8a93366c13fc43c05641e5a1720653044d4dc12d617bd5fbb996abe4a1f4f170341cd6729dd01ab5d6601a953388f077a76124e14746bce2bd6f34e5d52364047f6708ceab3375b657f250ca38a602e94bafd66a11726592496543ae8d849d0636576b39deed6407b4257da329efa416729544b4edd543e5f369cddfb9de867322edd51995bb21942c3f3222d189c89ffa644a07533aedd03c27b57f0ffd703c1a9129e40047835a6bd6c208811f1971757e6444635abb7fe75bfb5d80955791d9e0512a84a09be08c6bccc397761dde2dd3ee2b759a095ff16e1b224b54b65ca32b475b1a415c73ac61cdd2dac2344d6b506bacb5f6061dde6d6478288d44be5a6b3111aed1d5695ff8f7ca9389acfd8a77d830c2e606754a85715e0a21e90646106d686d2404716d6b0de2b614dbda6a90d5d6d218838078381e10060101e16838d8e944212312e59906de608d87ca1f2adb9b2810297247b756ee29535bbe0f188103e398079b4cd9157602e716f73c30b54cdcb24e30822f8c2d55c2886bea002a67c40823a6e11a8e710d471325c0387719c7f5f68d58b0d30b88d6084701a1579e4cfa243a17072daeb9c5d18727133a4d62a713b7ac0b1a6b08099115fa52e696632e729c0c252bdde2ee1e09fbeacb12213b575fae2743134e0079e09d10822c90b620d6c22851d88938b7b829e104264a8d7c59ee5269ad0b320a60e5d55a4c7a95d6ba90180e04506864b3d3936213dad216b6b4c5b6e54eec749aa005d8e46e592716952578b2654ed098dea4324da6ac37a64a6b5d50a89563dbc5e2810d7d12240f6ce8b316c85a1012101418827311278420da241cf280acb5dcbb6db85132eb0d815aa8e150494644644444244952480781058410428c8250de12402040208881500843308a23190621c4104288210244092288044312d0baec06cc01f40e6ad522ae34a93f213adb514a2a98d853e22ece83114c8fb9f11ce0e3a553ddf136261e407e823257f163e85b96d8719e9346bf0cb1522e87251c7379365ea12631eda526c6a05045ff31fc0e78beda38fa045a129bd409ea3b577c0eaf70691427275ce050300a2934f996bc190d0f838503c18a6bc78ad53f3dba6d0b7f1567e3577b01d2c13b18a2245fa96a9654fb4e4267047d53a8862eb3a1e3cd54644e8053bb70830ca0c4cf7051af63aca0da536a3b313f7f0b3e9cd5e11192196214a3ddb48af0b506a07ec033872d5bf9d1a7c088c796ab8f96be4266c393cdb615e8d8b8c51f50a67f436f30d81ca807d893cf9a0d2797f72594d404417bd50d332c3a0532900fc1b7a41573c7fa7b23321a843531875761b4a138e04be6851322c8ee8427baef5f48a770e9d134edacf9ccfa297bb92b5dcd326e7024b8d99b9588d2ca5f4a1d38c045fab98a6332201109b9c550e77888c97ed07ada761e7337d4728f3b9d6c6aae9807013627bfa0a736371a9c3b9f951c929957872cda6c6e7a81c5e8c7d52d46aa0e60a70aefeec65bacb5299f7bb6a3cb0cd67be678cdb239084130ae453e46508e0c67a59dbac37e6e71ce3ce321a1742fd8008920a31fcf600741a44c01853593d34b2cc143cc0900e3c7805ae7b47dded45bf29b730993e53c8449c74ed31d3751a59513b2c10bbdabe8c36a90d28e347bf18f24995c058320883179c258b7f02a193dc229201a2186f510517b3c5dae6b78c57ab7a96ceccbf4d05e339bd55c3c6a89410cc88c67141b23bc89849c410054c439db312049391b2ae07c599ab1e7478030021aeb4d5582642d88c30fb0183dd0e4a70710de3582c40705f2b5bd46970622a37aebb6ce5812a50492ec40e311eee358c8658ca9aaa3831e89be4ef0eeef2b0c6637311cc9290698ac64cade8d6d828d66995e7a41a6c790eeee87d7fb6009971077935ee1bf54cf74501d10292a5ec864e3b0910c548deadbe7bf09cd8ee098b31ed6e460191941895210829794b5018ca414f61173c40d0b7b070a99f70f00853f90ab6fb7624f5f45c29754d079f5d7913485a30c19');
INSERT INTO public.log_chunks VALUES (2, 4, 1, 1437, '\x28b52ffd649d041d0c00865a4c23306d9c03432db672a7adf498a0174d464d92e231754e853cc0ff16744b8d9e14582a1841004200400099c9b2e4b258ece27ad660d7205c78f5845496d44c65e441934993490093ccf593b41aaed4fa2a8a22eb598b08cdfbd674f5255ecf5a8c577f0be3f53b41f423028a831be3e81eb250238c1bc1f5cddbec9ec8bd47e8d7b1205ce9eac930caa230d7b36bf06dc3d52707c144c3b2c44a0e4a5ccf1c9eabe75a9e4c327320c94c4592196ae171a59f9b1e1659a8116e5cdf0fdb57ef876d855e6607af8f9639e9ea8c743d6b0cd3bc1a360817c063e36b3db7053dcb9a016c575fd6f5acd1bc8e75f578cdbe851a89a2d6060a45a3e0b61c0b6170aea0691e8c8eee2a93616bdfe2b06bbdf63dce42cf7aae3205180c3de46570ed749cb8c5abf38bed30deebd9c1b5cf995cc3071d0019a462cdc4e90227bb2015301e98593c13682700c5204c7a6101bab3265db87899b82a8e07d5a9a8edf2a87cabb80fdca6314c168723480504ac2c0ca0df8c3527506c3180d0981890e569411480e41c7c');
INSERT INTO public.log_chunks VALUES (3, 29, 1, 9271, '\x28b52ffd6437236528005a415c0b28006b6a75181cb215d2adc912d450e1a7692e3726da7dcfc6eca4c3a06d089193ffe6f5ffcf55cb04a600a700b200474c9e3c7e12533a357c9c262fb081f4c8f986769e384a19bafada4530c4be3d4a48272f5c3d92147ab0c0ef8021493978fb635080d8d5d66a8de5d87548ac8362d7be3d825c5386605f3d4f8ded0fd6041d79bae8ea5bdffe60ad579f4c2b80cb113d6554e1c4944e2f32c2db3b7247e95c7d39e6acc35a8b71586b3187b5d63a30b658d370f3f657204a4829d3ab73e5da20f2dbd5a384ed2647f2c0956b83b77364e93704d1aea2515ccedcc1db29ed22083f50f286f6ae5184577f8e13dece908b5767ea4c2be491b2619a4ba3abbc5a6b9fe3c92051c2763c1d08531ce75cadb568a79119c886748d22ac5152c71312c9a6578fcbe3b3cedb79d6767102e9d51193bb1d94283f50922483e34d7d1221830829add01ca3a46f7ff849e8eaeeed0f3209c63585943e2e4758dc8b122151982cee49478342fbe3c92ff2bcba9cdbbd9648746488e2b86e77092bb18c45228c05a3c12291c842b1604aa70a9424cb130f5cc1148fcb1f93694d96487adc519d933bc2d4946b034e50689886c12611f6748d806112ccf3b8d43071c3c9c0094f309698d0453c534f195506bc9d9f860ee8aece4fc33e4016676dc88b7c043b90a1137db1ca99bac09b7a579831e8ed0fb2c518db5d4cb1587433319092920234180d4b249df4a2749826f796c034c1e571397349225357b8214cab7a3f95f2843c5232180bc582529e1339030b381d8d6d2c631b6b710c6932a56574c9321d779825612c188ac7154860b1d0ee52eaa2037ea0e4eafc40c936bbf5ed5c67b70ba0f0ca111734cb74105411bc61b6793cb155a19d365b3f25c589ee0ded14e1f1c264ca33ba5a34955183598639cc49ec261ac7d98576d9ee7e9d423b7d051e291d8fafd65a8d83677475d9d5bd7df2640267bfa1ddb57bae1941dd32dd8b554620edb808928e9c0e842295ee2ec44d2d74776d636d80eba84149474624101111912449211da002111199a9ea1240205020c4602c452118c371108318420484104304c812421409a646640f057874d168b12faf7bb779a46922c4309e9abdf788ffa5ce2d19bb9c90006c2764d6bd23904ed9fb2612409de5c32cf6b717bad2550ece7b10e2c66cd66e2570bf245d392050d23445900f881021cd5feb5c11c22b1d8237edfb8d7110b53ef29d169a9a0bf320b6f6f917b461ed69b870dee41c4699e30c59f56c8a3986bb52ed42fda16a1de2e282e2dd0ebc954a1bfec9e3237499d94607e39c59d62f42b0e46891f408dad3c359e952b7ddcf2de3f18b73486aa4179a253e56f5b312ec34c4a19a7b600da1e8a543303ce60c387e55a8a53fce9fd72b30bfdf527e2ce7799f488502ea8ee710fcff846cce853c165db49a55a0477a0a5e59d28a150c0fe2813a531878185e75a1878802261047ba6943342e3ddd206b48b8789725383ef32b90bd7d22ab8478b48f941ae077b4d1fe46c85c0939470054965cb63b4192b21b95d9b32c5811f8a3d368f410eb985a06cc05f1f1817966a7b2fdda0099d546c0c45040d2e61ad65147197dd48d3fb0a4a104d692906c84150c0b3fc8a857dd8dfbd142d601d4f47d9830878ec141ae0a13f14a70f62e930448c62a7d11ed69ed18d2bdfee1877c5c2823e0227fafea994a4b0964ce3dab502553d362232b576dc86dbd79c28911f206f3ce457770578ff0422918e3a5081b634876c307bec66e38d83bb8596f210b8562e44a102cf6952b12c453c1ebea0f9a341e40476d');
INSERT INTO public.log_chunks VALUES (6, 10, 1, 4119, '\x28b52ffd64170f8d1000a6594e242051f429741d92dbca92ea83226c71672d65931c5620f36c8f8a4f0e27c02bc080804503410043004600bb16b6ac74521acea734ac2c3d043923f7f65d2bc11e8d39c6dcc31e58531a5398852deb768afcde31fa5d925425c4cba63cedda06a35a772d6dafebb627ea9723dc0d91e55bdb5e2169ce9f50daeb9cac5ba9e18c71595ef27be4ce0055b502ebf665bf9c4f9a7439dcb684dd3bee5ab62c8ff6a09dd196c711c60f844018d84d80c60b7ce1964e4a1b7248aade1402a99eaf7381dcb4417246cf4d1fd493c76f17638e5b978d311faa723a3785a6f9beab62c3c10f0a16180c1222a88e753b799ea096a28baf938c02ac3dac3d4f33e00c348ed3384da4e94adf2d41b592c2519463ac0e1b61228e5bf6d0747ea52d9144f4f919f2b7c25a8a3294755a40ff788af359546798d8ef945754ed5258a0e150e3cc8c88c8489830693a90820948c8c80e681e481d5e693f138502ce965105416584d92b5421814865cc677620c77862c1ff5239a639edca2ea65b5d7884d95ac5c05165538d3777f6c23b19de2e03d17c9f7e45a0b4fab3ae92f5ad85eba949f8a49354357e50c128fa1685407d99f9b6d8f912854616a84a772e3d02e730ee74895d080e6e271b2c15ee974da94cd4841951835cca890df88bb9896bfb5c9f5f4a003cf932dc0d0be791c308d7c2f4c4e062d8612f0dcc4e193c9bb3594c18f08ba03b7a77a410047ff06ab923b1523ffc95d571');
INSERT INTO public.log_chunks VALUES (7, 10, 6, 2066, '\x28b52ffd641207750f00e6605c23406daa0313de6882aa721bdd1c29e3d6b0cc0c4379ecdbc73f9e45c1d7880ca3b8f08a510051005200ec9850e6506719c7d319c53a3a5327b24286b25d0c655135ebe9acc06d63563efa42666666039229334932211f0c2519014a2a4f7f8e6a56a7f5d10514da2954efe890f874d6623c3a548e4fd737e957044787aca7b37674e5b834bbcdc0508ecb3cbd51b6ced123ced3598b4022ed5473635600cff3c602621712ac7ac1dc2ee58532094f6fa7ed76350b5f91ae118a599da3a7a2341e0de5e96e1b439d38fa5b26ea5af305bd9bc80a0722038fa4e31e652a4c297c2c6e5b2b856b5166a97594194967a712db4bc7e75a74cb4ae1f2b6f9c8e1793e798d866a39de32ec783ad3ea2dda348857a4777cae1d9d293d78ba3aca05008f46d8e904dc8e9e33b814ae214da0729c88908f7c449af71d65a62441e13bfa76544f871a11d160bf225db562aad5007d021573711f965eea39bb1e224b9a263a89a3cd137678941b05910e17425db81d3d2e20a002096884b403e23348478311fc29f56524a81372a3430c2c6887afe98201fc561314f9cc8f11092b98b9721271c27ebf10a330453896f84ab9d341dbbe5d168c6a17d7f41a19669155077e83c375391e74e2edaa2c7f93bd6771298f782d0d30806818e0541caf93ed214afbd15e7aa69c88dda05546c97caeb2ad');
INSERT INTO public.log_chunks VALUES (8, 10, 1, 5678, '\x28b52ffd642e159d1100f661602420ab560733cc37c157d9f7e4870a3f31fa313871123000551e42b753b30a8404120958345500510055008f0bf1e241dd42a58516677793e7ea1a2d3449a8db27a16eb6e839bb2380fb9895af9eb014cb626bb1c782ac25c1588906b398b347a935abf4fa2a8a2664776f223454d9e2d5977976f7e6bcba549e67d748e95702ec3d237c57774d0dceae5283575f9eb3bb7775e5e944bbad90509e0b9d3d52b7d2d519e9ecee314cc3d6fc981bc0345dd10fe1a0169cbda136dc275af90abb4a1ab34a575f0ca35814ccd9e13e96fa70159236539861528e5a845dae94eaf0bbbac217dd51ef68b2ca8080e9d173afd6625c53b938705f37958fa3d0d39eabb51a7686eab0edf48cf04db8dc543a719baf18a6e994a868d99e455c88176787ba4547a31779256b59cbe3e11068041c4de36810914538706b8483fb28231482381a0e9db2d907f85d4d7772277081516493a479f006a3d1346fbc5a6b3d202ae3d5b7673bbb5489e4c97e85bd7573adb5409d229b83731b9c7e5a94f66998cc60044520f0020944844cdbe494090525ed0cf451128c097963031848d86113c5f09475fec741314639df35c54412323d23e35950b60e08b8e760a5723ccdec7616c475cb1c615b7054ad5239decfbc2c9d297cce2a498fc32d3f96241c3d73339394c22440bf7b935110473896ca7ed5960ed9ecbb85824d7751a53711ca3130dd3d72177a11872be478d0e96e5705f2f5d07b167779c0a585cd0c201a869ba402d831e07eb53447d54b772f669e6b4601b5ebc0de');
INSERT INTO public.log_chunks VALUES (9, 20, 1, 3701, '\x28b52ffd64750d3d150096e46724308b5607c30032130495fdb8056231d73ab6fb10d17e062d10a6f81387151831228161155d005a005d000b40a5f245a2d15009fd3ae437e53ab0f7b8a747864c81886489c0d71d897bfacec68098acc3eeebcefbc3bad3f8a1b4f8f4d60b31c86fce9d5fdf48e9275d7f1a7c8ee4a7276842e9525d8d1e28452814c15874f97a845acf855eff2190ddd3e5cee8ebfbb07cfa3eda9c0b41db8fed841ce74ac58241747c7cfd59872128a35e14aaaa8d5a97b0039f84f5641bb263cf3a0c3ddd8150d5068261a82254555da3f4ebce635046fd74675bb69e2c325b3f26c41aaec3aa8c46455545d5d39afb29a932cc59886bee4955d5fa841be187f57db41931b8116ed6b33d7f58e706f89ede3062c7e0469861ec4ac84147dcb0f57c73b605b3507962ee13630b584807348c78e0eb3dd97e7a4fb65947113e85f586db014a178659184703d9a0e180a227aa86520cd5508c522c2208050c1084c57dbda1b31d29d2c17d3ae49728927b3e086bb8d0baf6c4954fff722d42ec944235cda2518b727804aa94926d63a3cad1301a8ee789e0ba6429f7e9dbfb44881d8bcc166aa8215d87464482e2829282a4c5c0020944a4667a12686028188d5208821128046845848408334a40a491269a1b3b9dc986f9387d1f32e48c4cb06dac4a98d510b5d2f24897651bbac16e6506f419fbc37793a96772b8f7654a21c8cadffa5a53b04a3b7732de31a047403e2310cbfbda12b3bec4febe693cdbd2d98d9ac2a2c5bf6f35e995e4662c12820c86477491ae7e9919d1728e3029ba324a63442b1299066d32844720996f7b00a1ae4ca30aa33b2a6eaeeb61fe0150b8a2b190faa76891339785bb738a1367755b4a072ea15a160668c8f3531da70bd0f9fee57600442401c2320e002c542d85590dd05da0db7e07d54fae90894bc92e76cc20be1af96a00450591fcc13b');
INSERT INTO public.log_chunks VALUES (29, 12, 0, 1935, '\x28b52ffd648f06f50c0076594922406daa0360e18b959168426a811a699624e2ad2eeadcc79f48dba0f4e61c86d2eb023e003e003e00092012f1dd64face1b7bfe167cb4f2c22f54c6c83b1bd8967839adfce6b14689b2c3a521ca0bff70a344512449b2502465b9464e0170462b330438a321016767b3530f0354b76ecac7810139a1caf568e446572a4ac48f466059b9b1ab314419f9ae3116b61eadfcb7a09197951982738b3132835f9c5bcce25437057bded803a150a150d8f7ae79ca5899c1d66088f29f323bd5c86ec1f6e2130918e72e0cbea0002ab3f23abe465eebce96759c80e0d22d8672d4180f64337249494a4a49aee63cded89424017647631cd90e736d2e9c3714acfc40aa20e31f9431327b448bebbd29178b84b2c3131e95f10523b32fb39aa78c46a63d030345ae7c3320202309644a3c88a1811dc1b7874378188376e68d15afd57932b690ae38c1e21e6e8b480377b717b3e2dc6301914c13de6966a1f37e26356ad7639e458990fe763dd6640c8e9642ec5d547e6d3b7bac688d04497e2a657d5b60082ccbbc4b9c87659257b0798204c8820b0c0b169e182c34b32a0f042178b4');
INSERT INTO public.log_chunks VALUES (7, 5, 1, 2049, '\x28b52ffd640107c50e0066584a250073ab039c750d22888c14e08d2a9062ddd8ff556f1fb044067c7c84785661545535a8e2053d003f00420093572eeb625bd64d8d5a028c10f3f2d5271684596c2d3659108b599ab538cd6ace2e3d6dde07f555144d18d170a54a57671c34e7d5e5f23cfb4a95be47f389626c8a6579c68cb347ebe27b4dd3509b21660598a60b9cbde1368c2d8af21eec4b51e67d575f4d036120723798a6a964e9c445228edb81008e7675b72f5124324d7ac6c6e94ae681116a5dd99ecd68daaed6226067b81ab19f0923ebca478acd57161d0f8c60c0d070a02051f9387b46abf46c0461f49420a4ebf01436f5e500d34ed9ec05d36105ab487d6f3e5ce24808d817c4cad8532e8502c9d656a7bd0bea15a90ece78f17453e9c57631d971de3657d8625a8e14835d4629f7e12745206002098a94910fe26758672eb1025c1c2cca7529e328ceb776613c09905b7649eb0714ee18aa35d0ba38d30bae5d877c1204d5b9ab8a8b54f11a951614b20acdc4c3edf68141f128712c05b17a07fae955c43331a0bb4cec8230397ce201d60d76e2dbad58bc91c128dac5b5286ec643d43e5cebbe75d02c111463b9e5e230417c94749cc4570ca78788783070bfdfcdd1fa4258f669b03e6980ef183ab1f8c48044d0b323f59e62557760e85510');
INSERT INTO public.log_chunks VALUES (15, 17, 1, 5181, '\x28b52ffd643d135d1500661f5e2510ade6012cc8a98a9e25e11a1479753d6cfe6492a153184dd8ff7a67fd043720020001280d5300510056000d4608e7e188b87aef8974f3ac4800e531c391cf5ba545c523fa987104f9c23872345a9cc40cbb77d92685d6ba65c62e599e19c538ba09a34a99e106c568c594620fb5a07ad16ad12cb598b124dd5b97f0f9127fa5091d18ffac6e6fa495197689b3d6a5f487cdeda492f5da68166e2f9d30e3d57834630a8d26a4b4aff84ffa5af4884a6662bcb3cd7affab7bdb22ac7b8995eda74b782f8069e2860141cd50ccb8ba446c27d5d13d7d66fe52a7453e794aa9666c2fecb6b72ed2c884f37a04759ec731ba89210215056b4080905070c0609950bc7b0c610c89e463c88519db9f2eafa4bae9a4a4af3dafb87433baf76fde48e33c4c2cc0ac054f43edf4d3ab9b767a75a39bd5abd1bd5a75575aabbfc7876ae6617a982c95be8593e6cf45c92744e1127725d34545f5c9d339c0ccff3949d2e77840feb0525aaf6731c39342a34a9fd7c6408ef64053c3027aa0f138cb48d188a4200529a5317002119231b21dbdb653d5d1b56a27ea47cb9b9da855ec0c7d697f1d917ab44ed4a7f354901fa813957f2a770ef08c6f37a5397a0091a27ab47c22739ce0a76b28dc2ae4c804baf9e450d75cc76a4513880bd64a95d6b684ad4acccd23a355ac1747a55e0a117588462be1aaedb498b42f1a0913ea204894672f10280009581f018c5940760ac25b2277fa4b2359215229422cafb757a2c21a50764e99f66427470a533177f0231e51c630d9629b15bf689758fc6a5c3d2227d8df90a043a4c33e2878a5464b539e3ce4c6b56f2a3cad156d7a36c1242b643e5ac50e29ca4189c0e65cae152122b83c1c7a80aef48322d36a88ec87360bc477b6814e0eae1b5efc45d0ea2465ca5cdabd4891178666170872b499364682f38cf78deb1fe8aa26cc3ffac34c82');
INSERT INTO public.log_chunks VALUES (16, 20, 1, 3736, '\x28b52ffd64980d5d120066da4d204069ec713a65cc0dbabfee891070ef12a37514b8fd077da0548467a2abb8e4e6430046004400eded00713a46134216da914e973a4f194b9d26e1a2417a68fb7e5894cfbd5d9736b4783d76296cf13953eaa1046be05dbb4bedc0327258444936d1a5d0d3defb79af8c4e7c0af60bfd513a06db918f1eda30485a7611a778599cd1eba14eff6cef2cc1db27fc611f5ba1390168345431300c1b5697ce56600f1e24d5207a9d5b10ac2c092240e1f4d008ae393d7697973a6345ecbd4189882fea0499968fe4c7f6fedc9b920c1a2aa08b7d04c557b0f4e36c8fa09c89e6decfd3ff587b9490f73c28097928a14b9383e2a50a196a939452921ac5340b33891766144e7c50741d8c6331e5fb4378da3508b52ed7f8c04a298a936566b5dca88569208ce2d229e7ec6f083dd22d4c6319b697af47624e0774a00155894686a4a0200585c2b0068002119a31a207f20468f509af8af6ab960d56c9c26ac94fff812105df3a62412dba2bacd24c5b9f926089f6f4f09569f7f5763063b9651749b0d13bc0964df43c3e5661b19e753a322c828bf687161690bd2dd04b6804f944cfb361279cfc7b8d8fa513a51b5a9b79bca69fa64e239d61924e80ae34c71721ef586b3a66d3a9a8a34514b5256f6372736be8f3f566b972f6443fd8784b68c6b3bca11489f740c048c4d3076f911525d3acfd3ca0c1e7875296268d749024045cb8440ad9742c780c7b79147abc700dcca3ff1545e770d2dd8ae01e4121c8c1b825882f90d60fc85dd07502c94350b498c54a406804ba5709d9daa71114a3a7e47d3765fa554d986aaebc89a9');
INSERT INTO public.log_chunks VALUES (18, 17, 10, 2522, '\x28b52ffd64da089d1100361e5721408beaf817b542da44b85e7bc848ec8a56b27c21550d2066668546320ec3c9cd014d004c004d00daf8e3be4c4902d034efcd561a3d4656a4fcfc18e86c2dc8fd88d2b6fe20cb28528784eb9b19589532037945044adfb66bd115e94142a444a5a40892414a0e4a3a2494a4a85206ee4b86ee3512edee59cf862290d028a2319c92e3a1819bb3d3f0735a3b6379783150b57e32ed10947e2bd2c8723e8f8e959221e4778b653b2339260a41a2f4e1addd637d037f3b5b8f9b4345cdad8ef31505ba128a466952f2f6fd15fd74c56abcb0946444cdf5729f37daf574b69a175c20a14ac2f4bd6d940161101f970530bec880f3cb947194321a64ca88a852f9cd703ae2f642c60d0cb715e97bcb56004d83129a840612fda55b16b37d0cb7e88f662024bff761c9cb9f6ff03badf720e9963fbd0e5638871d3b1dbdef445edebb40153fdbc5c000bf8b8f95280b4591f6c35b74c67121c582db3d550153206002119a31b30376e910992cd004420bd6a606f11509341be6eeadd5b3c902051f72a7a5f9ac29a2381176fd266265a1e2f8b11a9b14c9f6428cc03cec8b200a280a2c487218b8a8b4550820e665f4c79f12d2263e65fc5f98d58431b06b3c4fc6272975002e20c2e222b80403cc19f5869196e9b3d7211a06c64758462ceb9887ae14cc711e68e4b204d705cae36396210f36e288c0d08187ebafc8b5207053fa6e4b13c386fbd2c6d205ac5cc555b505da503b30ba16a2ffb360fe844708386f8d00c140ffcc06b4d05fec1a7c65022703d43e7c7f');
INSERT INTO public.log_chunks VALUES (13, 7, 1, 1342, '\x28b52ffd643e04550f0006615d22308b56074042d917b44cf8df8c0819f5facecd88a85950b23bbabc5a6a60308844a9530055005200eb38aa83728f1dbd59070f2c711f034f6f0f76f4252e2381685bf6f4e61e496f6bdfc36a8ebe5a1905d7312b3f5d9b873e2a50d2df82aec53dba420a182829332d3241c98420930422114f6f98d5ac8ceb4702cb1cfd20c94c45b260994966265b2809a3d3476fda7135ab85573798510dd5410d1200cff31428e9eae0d8790ca24a35a86d6974f423e9caab413dc46d768ea32baf06c56c64a8a64b5cc6d10b04140a45209f0e030ccf05b8e11801eae88086ce223cbd21da476f88b66aa7816e21bda1365c76f4a8ec3c5ddfc6a36b63312bc3683ba50cb7618d8a0383a49bc6d39fb66560743aa1c8cc5c28e98f6dd03d5443b4e132f5b40500cff39e03d3e3c6a847d7d6d730cbd4c22b110ae249e54925f1566f1fa58232095453075bec283391ce50978da46b63b1a3a02edbaa79bd47d29701ddd11b3acb14d4651789d847423bdb70353be675b0082f20c0020968663d281ab8c0a1315b8e81611c648012813d0c6e8714958b6570ad826cc98032f96aa96d51083f9cf619bfbde153b994ee8f59ae0991034d426496a0fc35e6130125815ce81f8e0ce1476bd7c7061c246bb8087c937e1807d9da97724d7c975f1c72e5e65826df19cdec52648fe7425c');
INSERT INTO public.log_chunks VALUES (14, 7, 1, 1364, '\x28b52ffd6454049d0f00c6615f23408baa0338e2332b8832498b6e20c8a856c09d23306ba1c0a9bfa5427c8570795d6302540057005300701d476550eeb1a337fb600148dc88c0d35b841d1dae47135791685bf6f4e63e496f6b5fc36a8ebe5a1905d7312b3f5d9b863e2258d2df82aec53d3a421e124bca4c8c3cc84549a4924024e2e90db39a9571fd494a662e1406cb543233196349189d3e7ad38eab594178b58319d5501934a100789e8760495706c7ce631255aa416d4be3a33f49575e0baa216eb37b1c5d792d2850bbd711b7a1988d0dd51412b7717482c362b11cf2e9010776b846803e3aa0a1b3064f6f89f6d15ba2adda69a04b486fa80d971d3d2a3b4fd7b7f1e8ea58ccca30da4e29c36d58e3a220a174e378fad3b60c8c4e2b1699998c253db20dba886a89365ca69eb6658e5e1000cff39e03d3e3c6a847d7d6d730cb1484572216c493cb938be2adde3eca05650ea8a60fb6d851a6229da1427692ae8ec58e820ad956cdeb7d92be0de88eded059a6a0429691888d1cb4b30d57b3635e050c85e7012f20c0020968263d281ab8c0d1986dc7c0300e324089c01e06b7438acac564705d41f664401979b5d4b628841f4ee319bfbce15bb9908e1fb3dc1022074d42659620f935f62702228166e91faa0ca18f68c78f0d3848d67011f1edc23019b215b19434f9775184c3b3dc7c9bf77bc768262832fd91e9ea');
INSERT INTO public.log_chunks VALUES (25, 18, 8, 1802, '\x28b52ffd640a063d0d00c6564524308b3807c0348f5bb4b589f44fcb5476760aca5f2f0bd82af470f674eb8fe849410275023b0039003b00caa22c00ebd436171420aaea00676f876cfdd239ed907df6a420fdd5b033243fc2de9a8ffc52944651160cc33014c6c2cefdf525c1ee0e34c24702cedbed818107b89c22274c2c4752e2d844e2d689d37d9293841a6fdde7eb1d298d1c981c97a5a9eeb2f351d33e1a4939edd371bffe9a46130c71a1b3bf748be0f2019315ecae6542424f7b34a56d2c3402020815d0b03d02d4422c7076a81bf508fb7abec8e1b896f04dbfaebcd79ca6f35e7b0288aaba83db707688c23618e663f321826d9a22378dc2d88ed36430160b7ecdc10e1742034e8d5e3f86498ebadc122a141961b36bc3aaf4352592033c20a00291a11b3dc14f39e40848101fa27b8b23614746622ea2e4b0ef07bc16c049dd97844d43a252645d895f6584c261f01fa9b1a27c98b085206ee72f3c3322935c2c4afe6861d391ae1c006af5ba2006bb441481af61c5fcbc465d0f40f7f0b35e8d9508e149de95d88b3361cd82653ce53c2459eb568cf530d717d9e4428caa383cd631cc9c8deebc70ab39020d74da34');
INSERT INTO public.log_chunks VALUES (37, 9, 6, 1494, '\x28b52ffd64d604bd0c00969b4f2420abb60de35cdaeea3a5f33518f2273442bb800bbe40509f47fcbbea041024414884a001430047004500ce1522321097c562611881a72c3dafd0be57525d01150d4cc46cf00005120b26160b2ecfbb68356bc4faea0c7dfe7974d3b7dcd51bfafcc3aeae92c5acd1f3ea28fd4a4e80db09073c3fe9e55ec973378d24c95b577f96bee7355aedea0d07821601b4db0b8d6eab99312fa6c1004cd3158f4612eb4b3087882ca28157239eb68e32422707cf77d36e1b122b04da6d07e3504668cb4b216e9baf26642c796df6129a7c4baea5bd42c6927f964274e22ce70a91916fc935f64a5e258ba5ab84b2b493e7217d36ba6298a6539ca2df0a00d31b7dfe79505eb782766ad0fc58e40a119bbcbe8de800376dd8befaf3d6e179ca5b512471e368b42d6b67b9681d656845f26fdf2b6076c5305d1b839eeafda00f060a2100c11d55601c18d91bd15b4c41f46c041712770aaaf0cb2d632da484d2966b5a14705db0051eb80f8c0c3af1b5779419d7c0a70324069f292291f30a01793ed3c212e403f78191412736670b64845451d0715a60062c594750');
INSERT INTO public.log_chunks VALUES (17, 7, 1, 1377, '\x28b52ffd646104b50e0066994b2230895607c3da4424b677add91950cd2d6fbf1911057e6c11fcb561747099112c150c4000450040006fa7539b04b28fbaaf3ff8c8fa6b3426b4e6e8ad57b24921f3f2d7b749e823835a8f6dc257e9d10b52e1a0564a6b490449250329312849f97a235bf34ad88f04731d7b40003ccfb30ec84e749065eccd7d6d2ba31f592ca1d266c838fa724360925686bd3dbaa19048a842fa7a5d078311e1b028984dce21186540284cc0c31dbd51299304b32e3b91d645635e29b7215b9eb4e1ad09c521e966f175446251eb0ffa267cb0866c4fea58dc47e5d11589647129256e516956a78ffeb66b6b660d6ebd60c93a00cf13a333d72badb5373692baa4a827a9d89af6515203ec2dc335779412629d23cb61cd2d526642671b74494a3bb4676b86cc4db11c3c17f862ed34131aac774520700291224a6e5ca4608a2e1341334a3b3651c460a2c0020687670cdf7766b842f0e06a4861b355c66b4f08e11f0d080ae95d076b4d562b6f1fa2f1841fcaf045b9209d1f938ba4434957c24e978bbbb447044c8210c670665024f59f05eb130890c0d902f30b3184843007130ba8b83f062cb20bb106419387acb1ad61c9558d08caec45f2a85d3fa611e66f0c55cb2553f6100b55038fb9ec53b012b64d6b66ed2403642b21e9');
INSERT INTO public.log_chunks VALUES (18, 9, 1, 2662, '\x28b52ffd6466096d120016dd572500ad560790e1cc55f3bb7ea9a1babb11b9b0386358b20c5f349f873fe814f980ffffbf2a984b004d004f00ef4193e6819c4980e55d3d62792dd7c58523face1ec167d8234723c6495777cdb24d0aad657b7696307db5d8a39b30aaf4ea0e8bd12cb616832c86d52c9cb5789ce59c5d92ae2d4bd8cf04678ab396a5e4868deda492e53af02cd85e5a39bb330069d82d349ad0d2fac23de96b91232aaf62bcb3cd7abbab6bdb22ac6b8a95ad274b70e3004cd31f86c3d130d6d92b4b3418211a90c7845719765b5b17e964c279398236a0f718ddf488c065c11e142428182034602614edde23ec9148be473267b73d595e4a75d349495f7b7c61e96674afdfbc93a721992e70d6fa4a133eb0f7ac6c6fa4f52a00d3a4249364c254da16561a3f17259e110553dca54c1715952b4d27c119f77392a4ef017170c36a698d0339579f161a55fab836e57834c8313dec765a4d744dfbaa2f6db4882b6fadd5b0db60a031bd62c4684452908294d2186002912264750375c939966d4d232e585335ad15a95d55989b2746abb2a418b57a2e40d4241a2d04a6be93c5d2bdf8a426ea458c288fbe185020095e1f011e2c2c3b85202d2d1feda59654c8548a88e5fd7a153adca165cf69e94e7630b238c4ddc1883eac8211b242836587385739fc9238be2329e46674d01824457c40504a4e074dbc79f0896bc354f858eb4d7ab066ba256c0e1db14c90e99484614f5ed742d8b82e88911ea02bfc50f0340d90fcc46a717c673b0864504e78228a4fa703a429bbc4cb724455189a09a1cad346da20150e24de77d647b2554db87fb5d6459f');
INSERT INTO public.log_chunks VALUES (24, 18, 0, 3286, '\x28b52ffd64d60bdd0d0036933d253089580743a3f6a0946ea49d2dd824aca0e008e26f9ee70f765bfc03cf710c8692822c84013000350031000c6032f9e13d69f4f5bed494a0caf6fe9d29497f29ef0b6c5fbdf764087f294b6bae511a7bb7fd7586788f03f3d657019011d811c168f2833214a0bdcb12595881008303054182a4e1ef8e86d4abf7759652038a90eb04e7d71529619c0c4909234852da2cad3d4f84614b8e5047b81dc74ad878afb456856d792dd7a63950b42dc3f0adfdbe2604db4b1d7f971c6941644865dbbcc78e39d7dac31ee61cc7350dc32ccb1963cc456e96d444a3293d5ed1a82f85539aaac21496483827595086ad0ca1cc2055384dd70653a0b174478646348529a539b082111922e201558649b530122685582849f0e06d4cf26c2f90c4115e65227398f1a404967a92c1a69b1c43ef2ab83412762045eb6cf752f406d1f83185426c0815409584bd35bc37448367cc43d5cb9920237d350568b000e6e9a116ed782558e87888c688f051c5cdba405e79e669a37aa510aba80f2f00f2251b0f8288b7927821de522179a2911babff6c5945e57e86ad2e52b8f7a59c655950131e9f89e0edaec79b34af68dc2ba3e3d36e9c4aa9d0832ea052b14a33ff');
INSERT INTO public.log_chunks VALUES (25, 7, 0, 1485, '\x28b52ffd64cd04e50900d2cf312430893a074065bb6d91f173d17b632336f5a3a7858d3bde9ec15ceba4ee1aa7a0214c141887eb3aa4111d2cb78acb20c9364d931da769ac6dfdd63d6d6d330cbff6d0cb282583fb4d5eb92c082a362f163b65ebd994589e31bafead8b046e2bb9bce85ddb838da006c155888e84c653a1b01a1c005060c0184080345c1f75a31ed1b3ef931e8f6b2ba706cf9ebcd71cdce7bd063d2fc65694c3751df186113a7b4f0a4a8f5c9ed72f05e9b344bfb0fc88bee1567b96340cc33889a3e8b9cfae24f44e004ef9482f20b0829121a27a485fa4026000c048de43ed68371e93605041efa22109f850bcb36871f1d83342348ad62dc4aad5c30b807d55be790c418ba282d0e2c6632a23f004510c69365aa902013f835629b4b8f1f832b72c11da64931884dd0e3cde83c9fa1a1b4f8c8c0976780aa4a0875d40e5ad172e17');
INSERT INTO public.log_chunks VALUES (36, 9, 1, 3081, '\x28b52ffd64090b250f0046584b26106fac036220d9688253aecd0aaf028ee3f6821ee167fa00da02f807d78e04ee4c00000240053e003e0041004d7a0e7bd1c430cdb44fc085f4f50836c09863cc45cc812d8d85359ac6dadd67f59ab782fdf56963a5b301e7dd27f8c538ba165f8f12322fdf7d27a58f111245bd024aca96681d5f33647e0c53b97bc7ed28a52fc6d8c2586b9a06418bbbc0d7e972a5243d866b1455a3fb84d071e99b5f6ffba578cc5b01543e2d01fc1025bf854cd9fc55d9861422ea2abf98d31c6425d273dcbbce08eb5763b94ac9dda99d64f5353169e00383058647020425e3ee927e933b6e5529e87b4bab170300954791237a2007e4781ee8819ce77128b4e3a3e72a34531889dc97cac81270dc0a49a1afaa2a3b8dd3d29b959496a91771a792d207c34f76b2084c539517d230cd064fa0c17043c1ccd0442d68d21cb0029191aaea05548f77c65137b1d247bb7d503854d825313e1d7c78e3877a3d13c11a58380c17265d62fa475e0560596483298d47a6f78606fe260364b36c19b15c88d5e1a2dc4cd326678a92354d125da1c04ab7ac6f47d7d597ef282b279f04a749819a875f793111ac21f8d8cc6d469a119cd5c29fb1d1303b2539152581a23616e4ef423c13eb038c58103d422b4c717c384aa041d2c669b58bdc5ee917f618a6552af43f9e4ed01e');
INSERT INTO public.log_chunks VALUES (37, 5, 1, 1589, '\x28b52ffd643505750d00465747251071ab0300100a89e0949b1290a1f8fa39d44ceb516407702bfc3fd79584ea4400802200043b003b003e00cd11358d132d414006f4f40935a014538a3914846296a51667a975f6095bf342d74f8f16565ebab879f6c83d358c2ec6d3a374cccb67df49e96b0414ab636b76ccad692a67efb81d25f4a49462945a8eb30a0a187681a7d3e5fa24bd065befd5c81e29745cdae6d3d77e2d1af34280ca236641ed5101a9b2eda884a3ab7c52cf62909540ed61ef3aa3ab4fcb729592b3bf8d247caa983c70024283c3634182b2717649b7c91d17560bdada52d822f45e3b78527600953f14daf1d173199aa98b38d897cac81a70dc0b49a10dc2ca8ff334d42694d0f26b11762a297db0fb6427abd0f4abbc10a7719623a2e4b690299b1f3a2080829111b3f22e18e5634f0562016403a96d1c47862e6fc800e06430d89475595b5748d4e0828c4dd1a25c6828595f9314bc6e8155ddb3e07d8fec9df8f21d64ecfe9b5037c9005b86afb7b088ac226e74c076c3ce0fc98ae1de700d07d129610e059b141435b0285ff749c46c0c3aeec807ec213d00c5710122c9ca10e9e0c0ce45b87a013078e0b6557862525df172');
INSERT INTO public.log_chunks VALUES (19, 62, 1, 12417, '\x28b52ffd64812f1d39002a55e00e28008d440f16183a90f5bb365d022de437487feac0c6fc00004e0425c0bf6dbb17f0d7dcffff5ff54cde00e600e1008be4051af63bfc1be977f8371f41764e80fdd6df5ea791c60e5dea102e1bb6d38b1b697f62ce5eabff6c3cdb0b65c7ac3d288d2c6ceccf33f14fc0b6777eb498f83f2aa514b360475c696744f30e7f7b9d86babcb5915e1494528ac24b9452504a298759aa61cbd9581c7d232dfd71fcdc3472fc27d7e6ad43f862001e8f760a45590ad5b0ed9d193b4433a9d348439791171af8462c346c19e134d2d2278e100a0e97d769d872f6046c192f958850231ddf6b63efccd973c37648e21b51b069b453e2db484b508aa5a05290510f9c52684a21618a356ca8c6cf5ee7f7441f5dd6486738d1694429e56067eb8d3b01db9f98a3467ae1862d25be8ee3c69f98a3c67ae33ea356a4343a8df4a31b24a08f4e3724d80db23add30d1b0f35bafd18363232d6dacf53a8de30e6fd85ea36da4298d4e63ef7cc7460f0bd380a060c180c09c86fd56fa4312d8b1de88c3a3159ff17c483f938cde4002c75aa3dc483f76da9ba3636569b0e72851181818181097788e8b008f8516fc8975c2f851366c8aa3c69f58679dc8a315d81fe93439e313c389ee27ec10be2029328d7f3f39e393632678c95378e869d8d4e5ad1647efde8200026fbdda8b27847501396acee1d18a079f38099a538a3995bcd798a22cd8b9361f9b461e6dc000ecea3f9d42f53a4df59f8c35c698628b35dcb025e2f0707838dccf93d1bcf5ea4ea490e3466c8322fb5f9b3c3be3d33f384dd2c6843472fc9427e3938d8f2f1275796bf227468f8d346167fcb50c0d9d516cadb716663df5dc524c53168ff0c38e50bd4e4fc08e1f657caf8d3c1c1ead90d171721c53a6f1ef83b7f1f3cc39268a625e229dcef890966d801f411f31b00d2b4197d7493f1d0816ee29e639b6dce2b3bf04c4da43ad478eb42760df073b1be9b7d1751aeb8dbb984a0312ec66ada5f84f1cd12c1aff7e236a058b254ba200a3145cb96123e3c1f298d716b5d8a2288bdb2b13a50c890245a9460ede736fd19e7becb5f7334678ec45f5d65bb0b3c5d13735b28d74c3898b463aa51737323a66304ebdc5316e59945b14b73808baf840e214075d7ce0b9c4b9c738e7eee74b996b8ed2e8c13f7e6e24c5376239e61e8a30f6b7b36123addc7204a43fbe0b014c534e694ab234a639992a6db1333e3149e0074d69d3ceaad092b6b8d79a6bafed9dacb5963ce5bdc514d556eb8f6e925ee727d8c8f153f2bfd5717aecb436c2095f8c1130aa3962c45dc0b044592ec6de483772fc84298f25cc39f7dc31038182a8014d4c46444482480a9282a431810584106294a2d23c12487030188c310cc230088210e02082200c430831c410639532cadc143d154362b836118fd3fe05e077e09222e5a8d1d5ab8912d7f718cb27e8e7e72aab13284ef527d558a2e719b3902789e2d83eb94f43b07518d518be293499415c86546171a9c39f136858315120e0ab2cc3b2b8f33c1e1c41f077afae1df5da9d794ad5848b882a83068c8f2311f271a348fb376d5eed8a258d0aea0a5e23554c72c859c441aa5750cca2a796dafb01611d3514d61c20a48bc9f106fc1ba0f683ea9df9444e6ba24ceb65feb11280747e479b4e67d9738af1f8aab0a29d116979aecb2a82a6813b3e47528c2ed7a36e83b640abf275879adb3ae1674c383e24e05711d3aa60094515c2c85b0a4b82daa73f3406f76d41c71a398f773d1f90b417b5043345610381eae3d066bd11d4ef5eb759f5f3bc6a1bebe1f54b53a44d91f77d5d20cf78892faa2dd53ac030c1dab49e4e950215131ba74bff3d58686634630c7834a09ca0aed673e9323d4272740126b25ac4c0e00eb6e870f2b9a6bd02b85bf20956c60aa520ceae214f9a24c7ef7987fcf354c72511643f66ec376d862c05979a5dd15932f44142d9c7e94dc2f9a3bee7f2ff7890a0cc953586c6e1d46ed3c869e7cfdcbdb258e22273b9649a97feeae4b5878f44b942f12310d0643d32493548be6a132089d14765244bc15be713411701e966fa464696547edbbbf89b8b201090742b8362f54910e64d09f7c459121cd94dd6b8eb1e7e602cca5c9a02808ff1a37ba26ce107e2461b2b930d22eb3a3820734210adfbbadef28fca6059a57a0792ae30e13d4598f5b9f37dfc2ec6fa136835aead69004e04ae917cf4c8ad35dbbdecb803e4e51c3d48a22baefa0146926f0cbc7ebe5bbdddea7371cde2ba8ee43aa3004232b6345d7ab857b281a32693174a20090b18a7f1123859fbad4ef3948d6160198beeab7b157263a3b2a10abfb7ab9c7eacdd3f1c23437d63bb90a21be1062a31fb3e8ac488701605c0f1157f4c53ce22c8f2bd4c6b8f78dc62333b833ac2086e8acc9744a7e7b86ef036ffca1a3610c762798c59f115b0edd8a600f22a828a370e5ea872a82871cf6faeadc9c0b0132357b175fd64d75beb87a13b7f0cd3bd4f062710580d37c57f8efd9fad25a16a68c5fb9bb25fa23d757d5586a92b8ccdd45485ea9873a71a00f8039a11e0e4');
INSERT INTO public.log_chunks VALUES (20, 17, 1, 5167, '\x28b52ffd642f131d1800666c7a23308b56074042d90b0256e401d6a884ec914173b08509e11643f0470f809ad65010c73070006b0070006ce5d3477fdab2f5648fd9da311bd6ab0eaa1680c9e48a0483a112e9ebcb704a756030baa33bcccc80876448c0d71fc41d5d23331044441fbbaf3f78c9fa6b1c1f9a73f4d6dab06538a7ceafabf3d047693db6854ff2d1135242a595d22a480849211409b158d2f275a7693db5817d49477fdb9a861d731ad1af6bd3f6e83136c79661bb7d1a148b85c9130d95b77af0f58e681fbd23daac1f67a1c27aaff6b23bbad4f97c5d23cba3aba3cda94da30d99ce6567aa145020743ecc7c3deae366e5d38b404a2915a87508bf8510d611ed65c7a23e6e8e627c76fdc10d2584a9656051475f087ffd3dc94e256310e8c2f87536c09828d6e724a9d89afb28a97ef828a5057bcab8e68e524a6a7dae3e58b2ae8e361fb6fae0663d5bbc649d1b161ebdf761c7561fbc1860313677f4c91b0f4ea26573010e333340e9e6de50d61baf716f48be3e7bb5791cb2058aa1d4805a945aa84529855a9412504a032b8fd95a79cb4ea7a20c82528b4a4a4996528faeadd169d81524c596215a982c4c1e24f7840cebd5465d8b8ecaa33fc9906d24a636afa2539956ba41a3f2b629e8315b2b1332ad6c73288312f571a3a8a33d8e6d5191ca34afc1976b4ec38ea080a10166a851c5242222229244419282240790020944a6a878124870282498e4200444100204011341114e90405945020a4a820ae501adb6c38668fbefec766d6a6788480314ca9b1d68b1338b85d79319bf0eb68f75860e9558a5f575d4e8dba64e13c9f90503463d1d15a2f15222de5074abca03744c3ea204fdc040fc1e2638150987a60f2cdf5c70ddeda369c482b50af15a341b2757aca23b8be0e8918619f6af6d555e26f48bcb7886a74a603fdc8126593222aa05f60d1420e6864491f3e8d2c8dcc411e4b3ebf5785859a990b6170d1d2b1d73e95fc06f92a0b879ef767e4021a782187651d20e0d994c0c036f31785fce35922ee380106a306c0e8e7742fc072d1420faeb25aab3796e4bc32c03991fde58ab060069823f29e8');
INSERT INTO public.log_chunks VALUES (21, 6, 0, 1324, '\x28b52ffd642c04e50800869236215087b60d461086847a88c4e24d19e5af3a935904903f0da0fa65c1a5cd2c4637012d002b002e00cd6b397a3fc64c6aeadef1ca1e7d94e00dd4ddc137eb811e250943922403020adef5d115007eed78a5e0d7ee0478745d6691546a3b5e9be4a3e7f14ab19bcbd1156bdacd25ed5aad2884e7792375116534a298591cdfac010e3d1cd46d2ef06db546e098a323fd58bf8514f0dadee7b4190cea1e2f97da8ece56bb42e1f98305e4f18c4e762784e779aeb47559b396e315338d3b786dd6d26f1d7d9399a66922c1ed7552ac08042f757c3bb48f9ebdaa520719006013e0dd80e4c10205280e780c95e209b009f06ed104b992bc6a56ed06c00629201f78acd8889b31ef81c6c013248c2c98180ca060e089800634b3200f4884fef6');
INSERT INTO public.log_chunks VALUES (21, 12, 8, 506, '\x28b52ffd64fa00f5060052cf2d21508756078061472ba43052dbaa40763155b322a2b73c901f43bb2c489b598c6e0284e779ccbe671a0797d5ec35033fd47770ed844666d46b2e7e15e5c5b908f66ef583523d1ab9812b93444ad5208e2fd6ea75be4656cb9c21d6f9a624250e60779a02910d614c9b09e48b83d50e040f32be019791d90f5a54ce4db92c84e729a8192f78848a278cccbe4b350e2e18577356bf71ac9141cdb8f443bdef8d1ba56448a92090525a0612b55c232b006f46ab19c19bd18f0e00a010482ebb4006d004925b3188fb8386c1c3f8c10da059f4c260501c78ac03f11005ee5134b4');
INSERT INTO public.log_chunks VALUES (26, 18, 0, 4885, '\x28b52ffd641512bd1000c6dd5524308b5607c0388d941233e147b35548ee4e41f9eb314fb00ad547285701d4b486823886014a004c004b005f7706efb1f67407b7798fb5e631b72ac0c3c303fa511cdc83af37dc86dc9ede33824f1357ceaf6fd4d04fcbfac2ca4fd61b6e649f16c6a291609886aecb7eba22e08c5f770670c64f0210f2f4b78e21c4cac9ced7df3a3e701b892b9f968559776c11d669ac3d2dcba2eb122e841d0a4cce44e2e10d514047d6042276a4c0d79d66d127ebe9fb9e47e3d8c6af2fc4e0d397e63dd602eb0b9bc00e1937c2ede96e1d9ec82068ca4603c6d98d83cb6038b6085f6f86eda7b37eeb9a66d85e2ce4638ff5c83116c8e7e90b9fd76fca8d0cb37242966ce3d3236ea950ec8cbd0e251c4a95d2862a65a8d2852a6554a9429526543d762408960f4479b00291ac1507b9ad54d671a8aa72dbfb2288dbd71d7c209fac2fc4ad273ffd31f840715b171d1858c8044ab9c892af3724464fa8e178271348988c92e2a6d81003894484c21e1260108030181e0c11340c4f4048ce089088c44da428bbc0d501d51541aa28fd06f1d7ff478a5e9abc4ae82c1f7150445684ba7390fa0b3e277a2d3f45f6c644f690683727a9780125024fe6982e1124d22113741c119e8f1b146b8d335f626364401a98639463016baea2b233fa22c1617800c5f635faf0042d5270b0ef55d1c390dd5319befa0502a0f9c9c582ea41396b8188854a7d55ade3c5b9541bd5a477caaf1e2d6a40f70341362a28');
INSERT INTO public.log_chunks VALUES (27, 23, 0, 69088, '\x28b52ffda4e00d01009d1500c6a46a25108d5607bc326b55fb69a8dc40486fc745589642119017aa334077ba1872a30000a48802015a005f0061002fba84bb3acbf840e0e37a7786debcfabb3b3c90f23957879321523e0722296dc60026260e65bc91c4924e94f8dcbd27f7a4ced5fb4633422adb7b778e2a7db5dc1dd85ec2bd273ff0d56a1accddf6d559c1bcf5eef060de7a8906365e7d3e140a457204030fc396d77285484a9b61d8de49ede37af588b65d9657201952e8ee92214580fc50d95ef1aded3e21e89c5c4979a73b77ac0c6be10e1f27b0c479ced562fad2abb51673b7932774a1e1d9dbdac42b91e2dd5dd2016badfb488f471280dcf43a08a480b5586a0cc3fb808b03de47b26db921e8648b35c8cd3282a8737738e3e412ee0c51a72fbdba7c3342959b66d6db1038d9e160b4468329f1792d19429ac20c86e2ee4de1be7ac38c10be68b1602bdfe35e69ad01cbd2daa490b1ca834895254de74b95daabad36a9f45140a6c427d99816ee5e5174c1567e801c11eb83a06b9bc6e1600dd6164cc36058fba254614933d6205bfba2b44418a671776005aef4e1c8d521b7f322883ab43a11620b6b8c35295962238cb1b6026ea8b1746546249011090a9a92241d21064460083255957b1268401818248b10200cc212d0b141840884c4090d5b90e22c7b060060472a9ccc1d00eeec3144b3b12c649c5cb4677ea95d25c63090ee6d41943cf4f4687e815a052c1bb298652ae01a47c853804245887f4901350f1511662121d852843d42941c0a7207573f06e49bd37c0c781df43c3865b34c7c9c9907a5a56aff1c74c71f68f890f0078aace4c1d8417fc07ddbeae36b20e4fb818e0f626aaf75db60aaf51e410af2f9b8d00aba3b2adc0b840f45a0da930304aa7dc51cc0e60057b8e3f4a90a6d0f50cb81f52599388b95ebe12c492e217ec7d97f82af3fdb1e9e1846488c1e8509734c560868552a0a3f1d8810ea');
INSERT INTO public.log_chunks VALUES (28, 25, 0, 69788, '\x28b52ffda49c1001007d1600d6e56c24108d5607bc326b55fb69f8643e62bf63897f2b628a1016d39863772b1dd05100005244815d00620064007797f48b3ee1aece32461cf8b8de9da137affeee0e0fa47ccfd5e16447caf73892d2660ca0523994f142124b3a4d62e4ee3db9277daede379ad1a96cefdd39a2f4d5727f60fb09f79e0cc157ab693077db576705f3d6bbc38379eb270256be887ba5b51ad878f5f9502814c9110c4418b6bc96ab23296d86617b27b58febd523da76595e816448a1bb4b8614013244657bc5b7b6fb8ca0d3e14aca3bddb96365580b77f8388125cf7bae16d3975eadb598bb9dec40171a9ebdad554e89142f8db126254b2c8431d6d65aeb3ed2e391042037bd0f0229602d961ac3f03ee0e280f7916c5bee083ad9620d72b38c20fadc1dcee8f0097786e8d3975e5dbe19a1ca4d33eb6d074e763818add1e0498cbc960c9d9e3083a1b87b4fb8afde3023842f5a2c3800954ae595d6caad2dafb565694b5b5663daf25a5b667c0d2f754cf0715d6db54501791223c9c6b470778aa20bb632046489581f045ddb340e076bb0b6601a06c3da17250a4b9ab106d9da17a505c2308dfb032b70a511865c1d723f2f82e843eb1321b6b07ca8b178664424901105a52949d20131064460c84c91e51e126840181418cc200c42c013a0ad4144680c1146185a0a4a0a54ad67c034926b1656bc9bc5f7292a0607b0cb101949cb1880a6556ecdc665e1d4bb63fd8c1f640c5008e648b596b5c618b828dae4a5d7f3f30bff1a5c1996c5848033561ce13a8a091361e325d0a8d9d3256d7c08574604f9ae550e65a703af1f030b08191f03f125cf83df65d41d1f39f3e0e5a2f43f07ecf80320c7017fa0d54a1e440efa03b10a7e1f0706a1f2ef747c1040c5db6d03a945b87a134cb425a015fca409c1bd40a2510412743e40a0da2dcc01e8e4140a7f449f2a3e6640611e000a923b83d95c5b72c91ac0f0779cfa87f9fd31f7e1d301261283a030c1f8bf6e019dca2ee107b50f944d');
INSERT INTO public.log_chunks VALUES (38, 40, 1, 8956, '\x28b52ffd64fc21ad32005a4fc00d28008d440f4e88110359bf6bf54631913fd46601405644902a31f31103be685b69496beeffffaf0a26d000cf00d4008a54190efc105ed02841e3f31092a7fd37dedb2e71d617d065f2e7d347e8c9fa842748096f2bd4f0e4cf27481d41b37ea3a4250f4eb8507d6e82d4678aaa037efcd49f568711a514538a25095b9635fdafe3f26397d57284d79839b7bed7155d253f860cd2619d8cb08453273fb60ee344b5109332a28f21c353b70d31c2ccd917b41f07423aac13c083a1fa5c8509870a3eeba3c08f21c361841fa804a59e52af510e4e05682a80c214e3c7d0ecbf3ee333c2d0a3ed890011e2c73032d21ed31aaff5094698d678af5f7eec90e33942fcd85a0edb734617e27168db08e86f6b443be698536b45442c687cdbbf40ada5d65a5276fa98fca3657843a356a3968d0db94d6f2bd4586898c6ab824608a8fe554eb9c509ee44c6a70b69546d7a86855998b5944559fcca563cb6d5da851b19797830eba4a8e921fc0d677032bade206b7dc5297e19c85a9f1fd37adb1ba0fa97918772ecb17fb40d9ac71f411f554694638f617b833f4e3b8c28e51e7f04d11831f2f07830630f5ecd8f9f6f88233cbe4f7d460bdb8c306cb7fcd867534678b5944d40d68a3c38c1fa7fcf745dc62e519f11e80e8d31d698d3d0ac4e64ff318159ad018791741ace88ba72b1c5d8638795c0c78633c2d0656c455acc123df931a43da7621f39de58786e472ca6d8620fd069642108111e3ff5e94e4bc82d23bcbc2f6c3f5bec2374886ff8d3ea280a83de88069886691c2da11b21239ce068583f31aabcc96da7fbd73ff9e3c0ccc240ccfa37721c67adb51cc7719ce294e717d4a573ebc6d4888ae48f43e21267abb5ded64a1e1ebca090822f7a46079f71cee8cfa746542487a40ad85aabade5fc1832cc6a158c70021425ea1371916e336c12100cb3306e59b33ad219c96da7a83a6854d2a824aa8e2441fb71609ad62ccb5ab2bf7e27e4c6e434caf438bdb03466698cbbd296a6b4a5b93bc529b0fd2f8d89c69650632171cdb965b965b946fd3fda06ad25adb5a42daa8cb6016b8db5844187d46772dbe9af7fba1f13a4cdda6aac39dc2ef8b143e2b6d6dcfaf3ed0ce796ebf736949ea169ac39840c6b18c31ad69a02e1c29885f9eb9f1634cad80a6551162923ea98e298f2c9dfa517e084399630c7def65f7e08278c31f788966d39ecd38587fcc05f1b158fdd56850fb8348164a801456b6444444444921424690cf18584106498c31b12487028280ec2280a83490a21424208428828441c2573d2a403fcf51df191fcf6b95f5c44bd99e2084198d96e1ccd30834d0665499e93f98c8cb720061b3e5e2e0ba58d86ac3c995d6215efbb6269bdb49620c15bd1b472950a74e09c487a95db36bc1b8576a584d0ea23280012707f35b4b074883d5c3d82dd2b2d415c0d4c0225e92f6da5b6f24a842b1b2609509309f415a088acf94631ea39abac298231884d013c6b64bf388035f32bdffe455e1e1209689c4bf8d8242c80541a5a9ca67215d5162d667172260642a78c5e0d4b9c122acb9f1fdaf834d31e2e3ed783a2558ae054c098cc2505b893d309f425308bae9032418d536ca3c2b8b2d96d1b30e53400a86d015518085eabee815367566d95efa68f0aa6099b06a614c9d4746b4a38fcb8c6de6b43998dc9898ad8c859dc0329e1a11b1e4bc5279e591ebab7d0804385de4cbcd48664e9590f9322b269f02e9233a0473e09e2d0ab9e16471bca04beee514c1eea0474c2d8c71049442622440f0a26df1b99ffcf24ffa8f1072edad5984dc8d869c63d84815033ea74d2b8c49ae7c5a642934e1bace5180acd6253bc83487706f0577e6ba566fb8e7df5fbfc8427e206408919d79ebc7a6be99497b5c5709491f8b7bd10136a0486e5422f3fe44c440c5d046216656cd9ab9b749865a37f2e9f960d0c9d79a5f219a04d0dd21153e443fe7a98c8d57e9c9f545d635abdd278ec4b839f8a44f796cc6148f9a439d24e2d5ea47cfeca35448a5bc8fd99a4a78ac5e215b9703a91b6f53a3da565ba34c99608270d5f857efd99344606bf6a881913f594c80a1c3e4d789b8ceed5c5964408c6a7051f41dc73a5d56ab1288833e745c397d8d93810052e4ea5401402501cf7977f2ce21837e8af17fe3dd8d4b26b6bca8d832c31567140b164c1c0b7c82d9ec039f2cb967e38c7516ca11d012a7eafd107e7388ac5e2a44202114d6cb889e4dc879943704d876eaf9edab0cee9a234021c550f36a3aa');
INSERT INTO public.log_chunks VALUES (39, 9, 1, 4676, '\x28b52ffd644411151000869f5a24306d9c030874cc8a5d2bdb63cc876c286447573772f94995ff5dfc0ccb0a4ca1a4d0710e4e004e004f00fd3436f8f544af118d592780ea70236e4c28d4d069a3c6f310c5f3750716c05832960e5b60020c8531968425cfc3a935ebe4faeb2a6d44c170f079c87d39f26f1d479df8fa5bc7acfcbc42483f121b71e3f9a81b7c24cffd74a22262fb3ad4343eaf537b5f4f1e496a05d26e3f24fd5ab3636e8e277a47f580760be869c2f3fdb4df3e5f8c3101c61245499a46202a53cfabb4f1914c24897a79e8204e7aae77851e38248a5541da6dc5a12833bce5a60a709bbf2ab624796d171b9c7c53b0a9fd624b92879a2a68f4b4e78bb125df147cee91bc4634a6be18cad446cf4b0aedf405515587c0808eed69c000d51d67c0619a816680611aa6593c7621c1ad17d0db4779a1d1c2c22ccc0124f63368a808cdd13dbe18634e5ee33e94809f4a6c7f1d8a4bf13c24b669a278b9a25ffa6970da47596a8f7cdc180dd87d4154d7173f20e0021109884c1b055431de8e0dc42f931b891d85ee7c2906242a1d238b4eee9102b4ce374c27c6210fa2041ac7c8eab2a5042a21025e31c03e317b82a78a71e164e716a711f6a7c1648c702195d78712bf9c3676a1259450ae09c5ae0b163cee3b3277e20b779455d7c0b30324824f8f91c85988e4a14a0b4bf9de179c72dc8d183eb4921a7df0f88e1d87f32e3e530cb53c0a4c715196');
INSERT INTO public.log_chunks VALUES (40, 10, 1, 4130, '\x28b52ffd64220f8d1100e6df5b25106fac035010674d708cb45d6b840c379686cc54b2ce702ccc477bedae04fc4c00000240054f004d0053008e3d2ce07a87e15c9d574ec87b1aeba2d358371be45cef16607ccccb578f5803cad2b594590f4b69b0d570b0c5ae97a2d6bcd1eb2b089a50efde8468b8b2495757e6f5eecd7975b93caf5f49d29f04d76fd4e0d515e77af7aebe3c1b28c696682ccf18b91e5a17a3abb3e87af7186bd89a1f730398a60b5cdf701b46078af213fd421af346575f8c0d2803ec7a181fcbbdb8fab39ea731ed59cbc005526ec3efea8d7a43935712104c4ccf78b516736da5d2c0f8baad749a8d38cdb95a6bd1335c8bd84d4f09be0923b7958d149baf28a6e90211050ce721614696e320e3fa4837a959e83d9fe87b4af05dddb56d084b590ac33c0c1683c7b23c9687e3b153b61e81dfd57438a112d9a2683adc51e058f46aadc53cac94ae1e7bb6ebe542204ff627fad6cdb55e0675896c0ece58d1b4d3a4283a15930b0aa26d9630c5b40cb5472f6348a8315d342323a3b09c14145607d0020944a48e1b1268a050144ba12001451340c23742a38454a00446382628b5076412a4152d49d85c27ee110cc2a2c38ad40efe97752182b3b80e55250177401c418f4ecd3bbfeb075edc62d8ba3e4a5ec47b4ee9138cb436af1f6248539412fc0da66c1fc5600a2132283b10942178978aa40ba36b06fa9ddded366060ab93d65f7ece9b673280f0e051c5f040eb0c5751f863c25a5c70d935ee7123ae035867bc1f2ddfead156d530ba48ebaa0710feffcdd627');
INSERT INTO public.log_chunks VALUES (41, 17, 1, 5183, '\x28b52ffd643f1305170016a87024208d54070f38c471b5f79aff8828cdcc3e0649140c039ad7f1083f51dff00490806046046900620065001bb16a01789e33081c0e4590be3e1956ba110c4677f405b26036a9c543c1038461201081afbf893b7a5dea44204441d9c7eeeb0fbeb2fe1a4789d61cbdf54a3619d6baf5ebdb48f4515a8f6dc247f9e80c8940a595d232480b492996a46096b47cbd91adeb4ad8af040e84c1383c1ff87a53b68fde946dd64e3361c37acfedc9eee874abf3f58d4c8fbe9156eb4ab90dd9d6c94d5dba6028b63a2cf97adcc77252a797454a2919a8f509bf0927ac29db931d8bfb581ec5e8ccf507d9a44e1ffd6dd3d69541d4d6912a59cf4749b5c3472931ecadc43577945252eb752e0457d637d2aac3e64270b3ae2dbeb2ce90098fded361c7e64230d360313677f4e78f0189c2c42d243892c4204c0474737fac3f9e747f54be5e7bae7422b41dfdcd26253be696b25f5fd9e6d1636c8e4d86ed660de550aaa116a518b528a5945a28a5169594a24ce91e7d7b6323d91924c52643e4f0383c1294bb4209ebb9725d8bcdd2a3cf47dcc7326023cd89cc1603e84a9ae7c1976b8d645760e0d88674c2d4d258d4d1e784bffe1e65b794390a58c3f130d6eb93546ccd1d69a871c5242222224a52509014d201a0020944a6c67612487030240d720c022208014200368243841123505499608292a04279adb8434dd10ee8409a37b7833bd2c1a879b593507618597863d3e0d889ed731dd05249a4b40cb2266d39ae4ef9e571c3c6a3a24e2af514ef861eb71a1e24958948c4a97f0ac8dfaf8e430239331f61f9a6b675b3a526240ad62a486bbfdb38a95975e5e2d11cf3d01bcd2cb8dfb5589f47472f6eac0d478dc0d6b881ce948cad6a58f7c66c18e6a944e8027569fc1776a268685ec85e8b8491d61e72f6bac1485090ee021768ad130be7cfa8889b4c886bb8dd8d269523bb861911e013135fcfcb24d7c88a117604079a1a97f9a73e11e640c217b89510a0eac4280c12a1c058539d93465403002a52359a46');
INSERT INTO public.log_chunks VALUES (42, 18, 0, 3287, '\x28b52ffd64d70bc50e0086584824208d560763f83c524ab3a69fdae7921a0b895970b88293202d00ad3c4b3d2d4088102a023b003f003f008f17e7165b1c84ad0a202171c5f7fdb81f6447eff9bc66892ce7f7fc40f451da37b0fc64df8f257c9494a21086a27bd947d78037e3f7cde0cdf8498d7d5b8cc00c5bec28a5a47bf998014616969c8b85c4154c81038b0c4c26390426be677a3d9fecd1d9350a4b5b1cbf6767bda3a7c5b9c5be6f06ce2d76f416114d5c8e33a5a23c1e0fdc475fedb82dfdc0ed7048b714f611c648209ba3b79b9263a3a178604b068367ec3dbae3069d00961332df3b6ef0a0b124b23c4a294a955245953e54a9439536542943952e54a9aa6adcec1e07b2efdb6b183ed9b303594f7874b75ee3446e4d0a812805811efb064e8011195902d9d11b074ea8f17c175098bc8b9ae20003894486f612686020888842040d014c4048c6088db06384523433812d7007d586a16738e7bbcec635108b93b554e09293d2b0cafe44d809fff48718bb5089e8555fe203381854e70e7d210c76c9393709988ca6e8b64b6bf4204fb0f1b3103ab41e1b4be64c7f67d42cc0329cf41101f4d078829da6f0f908a1fe1ce9f54c942d2cab7eab0014e07711d450a826987d9512c99391af6630ff72293635914350743c1b815501260da991d8e3');
INSERT INTO public.log_chunks VALUES (44, 9, 1, 3083, '\x28b52ffd640b0bcd0f00965d5625208d380725903388d86fd23e06f4b291b2ea0ba43cd3c09607fe1184ee70c32801128440114a0048004c003b69cc3b01548712825ad3a0ccc8f33088055cff48385f6f48814ccdd42615b2c160c95858b2eba9a935ef14f5d779619c441023a2ae7fa22f87debd88e1467cddbd8879f9faa528fa953bc5096c5f7fdac2eb776aeeebcc91a44620bdd70eac5d6b8e989be36cefa8beb8beddb67bce57663632d9e3c12090867ef175b81caf5fe9c15794495274fa47d26e61a3becef6010bee71db04ea357f55b930fd7604191a7d47aae3fbca85e99fb6094b719af395b9e83b522e7a45bf93c6f18bb11c1fe57a699f377d3d54d51794030947a120527219a8b89ed28d7a45cfed0200d59b26d230900824c2301006b2300b23a180ed0c9a5a846618415f99d9e8173e6807d82dc4ebaf53c0364d9197a59d464dcf59961aa4870f42038ebe1eaaaff7c44a1c2d45de04e9bd7e381ecb01442000031109686a07055439de8e8d5765722bb1a3ecce97620249767070df9161277da41baa00d767b8bc8824c0b8234b972d10a86b04bc6e807d7ef6bd92021c1a63dc8af803839e5b4346002707930d2e0a4b990b02838055ce4c5c6801a5946b4281d72db046f71dd93bf115779469d7c08f03248e4f0f92c85988c8434d0b4bf9de174e7cdc9180e9ce215f449e396669c796a58be26a965a1005ad64d476');
INSERT INTO public.log_nodes VALUES (1, -9131909168969224723, 22, 20);
INSERT INTO public.log_nodes VALUES (1, -8716427881679309514, 26, 25);
INSERT INTO public.log_nodes VALUES (1, -8395441021610492402, 14, 13);
INSERT INTO public.log_nodes VALUES (1, -7627308659981359670, 30, 29);
INSERT INTO public.log_nodes VALUES (1, -7610936546682620656, 16, 11);
INSERT INTO public.log_nodes VALUES (1, -7585232613156557195, 27, 22);
INSERT INTO public.log_nodes VALUES (1, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (1, -6982979232516368474, 11, 4);
INSERT INTO public.log_nodes VALUES (1, -6771566724101401655, 27, 26);
INSERT INTO public.log_nodes VALUES (1, -6162294187532571633, 41, 40);
INSERT INTO public.log_nodes VALUES (1, -5646912849373626932, 46, 45);
INSERT INTO public.log_nodes VALUES (1, -5531222677666586746, 39, NULL);
INSERT INTO public.log_nodes VALUES (1, -4444453308458460079, 31, 30);
INSERT INTO public.log_nodes VALUES (1, -4136006276531368294, 14, 11);
INSERT INTO public.log_nodes VALUES (1, -3876878424837332653, 4, 3);
INSERT INTO public.log_nodes VALUES (1, -3552307833582205401, 8, 5);
INSERT INTO public.log_nodes VALUES (1, -2831263194770931741, 34, 32);
INSERT INTO public.log_nodes VALUES (1, -2764975542088041136, 11, 10);
INSERT INTO public.log_nodes VALUES (1, -2435741426416978714, 19, 18);
INSERT INTO public.log_nodes VALUES (1, -2384958318785967027, 35, 34);
INSERT INTO public.log_nodes VALUES (1, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (1, -1919783750467905060, 45, 43);
INSERT INTO public.log_nodes VALUES (1, -1841306598272917884, 25, 24);
INSERT INTO public.log_nodes VALUES (1, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (1, -803603588514551920, 21, 20);
INSERT INTO public.log_nodes VALUES (1, -427693771308217511, 23, 22);
INSERT INTO public.log_nodes VALUES (1, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (1, 1092301251877703839, 18, 17);
INSERT INTO public.log_nodes VALUES (1, 1118277124028081266, 13, 11);
INSERT INTO public.log_nodes VALUES (1, 1649293440051681908, 21, NULL);
INSERT INTO public.log_nodes VALUES (1, 1949998531217561479, 20, 19);
INSERT INTO public.log_nodes VALUES (1, 2755084959044102794, 15, 14);
INSERT INTO public.log_nodes VALUES (1, 2802503274424143419, 29, 27);
INSERT INTO public.log_nodes VALUES (1, 2851625592848090784, 34, 33);
INSERT INTO public.log_nodes VALUES (1, 3240300628207534510, 10, 6);
INSERT INTO public.log_nodes VALUES (1, 3696077051936423110, 33, 32);
INSERT INTO public.log_nodes VALUES (1, 4000246608237521823, 42, 41);
INSERT INTO public.log_nodes VALUES (1, 4252098745408934331, 32, 31);
INSERT INTO public.log_nodes VALUES (1, 4273628522954106436, 17, 14);
INSERT INTO public.log_nodes VALUES (1, 4496322017361981218, 32, 27);
INSERT INTO public.log_nodes VALUES (1, 5179378269917855165, 46, 43);
INSERT INTO public.log_nodes VALUES (1, 6447221763020511538, 28, 27);
INSERT INTO public.log_nodes VALUES (1, 7064730664407982665, 21, NULL);
INSERT INTO public.log_nodes VALUES (1, 7262849890417203113, 43, 42);
INSERT INTO public.log_nodes VALUES (1, 7316054337148154265, 24, NULL);
INSERT INTO public.log_nodes VALUES (1, 7648911196649757330, 9, 8);
INSERT INTO public.log_nodes VALUES (1, 7860896083033243680, 17, 16);
INSERT INTO public.log_nodes VALUES (1, 8834728160848632494, 2, NULL);
INSERT INTO public.log_nodes VALUES (1, 8850159028621657394, 40, 39);
INSERT INTO public.log_nodes VALUES (1, 8929386513526463431, 22, 17);
INSERT INTO public.log_nodes VALUES (2, -8994338251618998426, 4, 2);
INSERT INTO public.log_nodes VALUES (2, -7883184562601301291, 1, NULL);
INSERT INTO public.log_nodes VALUES (2, -3876878424837332653, 4, 3);
INSERT INTO public.log_nodes VALUES (2, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (2, 8834728160848632494, 2, 1);
INSERT INTO public.log_nodes VALUES (3, -9131909168969224723, 22, 20);
INSERT INTO public.log_nodes VALUES (3, -8716427881679309514, 26, 25);
INSERT INTO public.log_nodes VALUES (3, -8395441021610492402, 14, 13);
INSERT INTO public.log_nodes VALUES (3, -7610936546682620656, 16, 11);
INSERT INTO public.log_nodes VALUES (3, -7585232613156557195, 27, 22);
INSERT INTO public.log_nodes VALUES (3, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (3, -6982979232516368474, 11, 4);
INSERT INTO public.log_nodes VALUES (3, -6771566724101401655, 27, 26);
INSERT INTO public.log_nodes VALUES (3, -4136006276531368294, 14, 11);
INSERT INTO public.log_nodes VALUES (3, -3876878424837332653, 4, 3);
INSERT INTO public.log_nodes VALUES (3, -3552307833582205401, 8, 5);
INSERT INTO public.log_nodes VALUES (3, -2764975542088041136, 11, 10);
INSERT INTO public.log_nodes VALUES (3, -2435741426416978714, 19, 18);
INSERT INTO public.log_nodes VALUES (3, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (3, -1841306598272917884, 25, 24);
INSERT INTO public.log_nodes VALUES (3, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (3, -803603588514551920, 21, 20);
INSERT INTO public.log_nodes VALUES (3, -427693771308217511, 23, 22);
INSERT INTO public.log_nodes VALUES (3, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (3, 1092301251877703839, 18, 17);
INSERT INTO public.log_nodes VALUES (3, 1118277124028081266, 13, 11);
INSERT INTO public.log_nodes VALUES (3, 1649293440051681908, 21, NULL);
INSERT INTO public.log_nodes VALUES (3, 1949998531217561479, 20, 19);
INSERT INTO public.log_nodes VALUES (3, 2755084959044102794, 15, 14);
INSERT INTO public.log_nodes VALUES (3, 2802503274424143419, 29, 28);
INSERT INTO public.log_nodes VALUES (3, 3240300628207534510, 10, 6);
INSERT INTO public.log_nodes VALUES (3, 4273628522954106436, 17, 14);
INSERT INTO public.log_nodes VALUES (3, 4496322017361981218, 29, 27);
INSERT INTO public.log_nodes VALUES (3, 6447221763020511538, 28, 27);
INSERT INTO public.log_nodes VALUES (3, 7064730664407982665, 21, NULL);
INSERT INTO public.log_nodes VALUES (3, 7316054337148154265, 24, NULL);
INSERT INTO public.log_nodes VALUES (3, 7648911196649757330, 9, 8);
INSERT INTO public.log_nodes VALUES (3, 7860896083033243680, 17, 16);
INSERT INTO public.log_nodes VALUES (3, 8834728160848632494, 2, NULL);
INSERT INTO public.log_nodes VALUES (3, 8929386513526463431, 22, 17);
INSERT INTO public.log_nodes VALUES (6, -8994338251618998426, 7, 2);
INSERT INTO public.log_nodes VALUES (6, -7883184562601301291, 1, NULL);
INSERT INTO public.log_nodes VALUES (6, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (6, -3876878424837332653, 4, NULL);
INSERT INTO public.log_nodes VALUES (6, -3552307833582205401, 8, 7);
INSERT INTO public.log_nodes VALUES (6, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (6, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (6, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (6, 3240300628207534510, 10, 9);
INSERT INTO public.log_nodes VALUES (6, 7648911196649757330, 9, NULL);
INSERT INTO public.log_nodes VALUES (6, 8834728160848632494, 2, 1);
INSERT INTO public.log_nodes VALUES (7, -8994338251618998426, 7, 2);
INSERT INTO public.log_nodes VALUES (7, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (7, -3552307833582205401, 8, 7);
INSERT INTO public.log_nodes VALUES (7, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (7, 3240300628207534510, 10, 9);
INSERT INTO public.log_nodes VALUES (7, 7648911196649757330, 9, NULL);
INSERT INTO public.log_nodes VALUES (25, -3566253785432504858, 18, 18);
INSERT INTO public.log_nodes VALUES (25, -3414261490913896705, 7, 6);
INSERT INTO public.log_nodes VALUES (37, -5476416613858266412, 8, NULL);
INSERT INTO public.log_nodes VALUES (37, 4696164786176653381, 9, NULL);
INSERT INTO public.log_nodes VALUES (37, 7189267809279291446, 6, NULL);
INSERT INTO public.log_nodes VALUES (37, 7597192845585780111, 7, NULL);
INSERT INTO public.log_nodes VALUES (8, -8994338251618998426, 7, 2);
INSERT INTO public.log_nodes VALUES (8, -7883184562601301291, 1, NULL);
INSERT INTO public.log_nodes VALUES (8, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (8, -3876878424837332653, 4, NULL);
INSERT INTO public.log_nodes VALUES (8, -3552307833582205401, 8, 7);
INSERT INTO public.log_nodes VALUES (8, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (8, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (8, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (8, 3240300628207534510, 10, 9);
INSERT INTO public.log_nodes VALUES (8, 7648911196649757330, 9, NULL);
INSERT INTO public.log_nodes VALUES (8, 8834728160848632494, 2, 1);
INSERT INTO public.log_nodes VALUES (9, 3365889936048627606, 15, NULL);
INSERT INTO public.log_nodes VALUES (9, 5905811626264977217, 8, NULL);
INSERT INTO public.log_nodes VALUES (9, 9127837978674528697, 2, NULL);
INSERT INTO public.log_nodes VALUES (13, 4562432379266383316, 2, NULL);
INSERT INTO public.log_nodes VALUES (14, 4562432379266383316, 2, NULL);
INSERT INTO public.log_nodes VALUES (19, -5021189872331486367, 51, NULL);
INSERT INTO public.log_nodes VALUES (19, 338870487544269974, 54, NULL);
INSERT INTO public.log_nodes VALUES (19, 3178369674783017976, 44, NULL);
INSERT INTO public.log_nodes VALUES (19, 3365889936048627606, 31, NULL);
INSERT INTO public.log_nodes VALUES (19, 4379412459689741957, 35, NULL);
INSERT INTO public.log_nodes VALUES (19, 5905811626264977217, 28, NULL);
INSERT INTO public.log_nodes VALUES (7, -7883184562601301291, 1, NULL);
INSERT INTO public.log_nodes VALUES (7, -3876878424837332653, 4, NULL);
INSERT INTO public.log_nodes VALUES (7, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (7, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (7, 8834728160848632494, 2, 1);
INSERT INTO public.log_nodes VALUES (16, 3365889936048627606, 15, NULL);
INSERT INTO public.log_nodes VALUES (16, 5905811626264977217, 8, NULL);
INSERT INTO public.log_nodes VALUES (16, 9127837978674528697, 2, NULL);
INSERT INTO public.log_nodes VALUES (17, 4562432379266383316, 2, NULL);
INSERT INTO public.log_nodes VALUES (24, -3566253785432504858, 18, 18);
INSERT INTO public.log_nodes VALUES (24, -3414261490913896705, 7, 6);
INSERT INTO public.log_nodes VALUES (36, -7834107194954678776, 5, NULL);
INSERT INTO public.log_nodes VALUES (36, -5476416613858266412, 8, NULL);
INSERT INTO public.log_nodes VALUES (36, -3583805025418809913, 4, NULL);
INSERT INTO public.log_nodes VALUES (36, -618031174702905895, 3, NULL);
INSERT INTO public.log_nodes VALUES (36, -85228608677806216, 2, NULL);
INSERT INTO public.log_nodes VALUES (36, 4696164786176653381, 9, NULL);
INSERT INTO public.log_nodes VALUES (19, 9127837978674528697, 2, NULL);
INSERT INTO public.log_nodes VALUES (36, 7189267809279291446, 6, NULL);
INSERT INTO public.log_nodes VALUES (36, 7597192845585780111, 7, NULL);
INSERT INTO public.log_nodes VALUES (26, -3566253785432504858, 18, 18);
INSERT INTO public.log_nodes VALUES (26, -3414261490913896705, 7, 6);
INSERT INTO public.log_nodes VALUES (27, -3414261490913896705, 19, 9);
INSERT INTO public.log_nodes VALUES (28, -3414261490913896705, 19, 9);
INSERT INTO public.log_nodes VALUES (29, -3414261490913896705, 9, 6);
INSERT INTO public.log_nodes VALUES (37, -7834107194954678776, 5, NULL);
INSERT INTO public.log_nodes VALUES (37, -3583805025418809913, 4, NULL);
INSERT INTO public.log_nodes VALUES (37, -618031174702905895, 3, NULL);
INSERT INTO public.log_nodes VALUES (37, -85228608677806216, 2, NULL);
INSERT INTO public.log_nodes VALUES (38, -8918464171894202279, 17, NULL);
INSERT INTO public.log_nodes VALUES (38, -8586135426470288117, 38, NULL);
INSERT INTO public.log_nodes VALUES (38, -8580505490191693320, 13, NULL);
INSERT INTO public.log_nodes VALUES (38, -7834107194954678776, 5, NULL);
INSERT INTO public.log_nodes VALUES (38, -7744398690098552182, 21, NULL);
INSERT INTO public.log_nodes VALUES (38, -7586590017943880839, 19, NULL);
INSERT INTO public.log_nodes VALUES (38, -7463722176120275918, 39, NULL);
INSERT INTO public.log_nodes VALUES (38, -7299560959990691461, 29, NULL);
INSERT INTO public.log_nodes VALUES (38, -7128048011958698375, 14, NULL);
INSERT INTO public.log_nodes VALUES (38, -6297247215385710236, 26, NULL);
INSERT INTO public.log_nodes VALUES (38, -5674254482093333026, 11, NULL);
INSERT INTO public.log_nodes VALUES (38, -5476416613858266412, 8, NULL);
INSERT INTO public.log_nodes VALUES (38, -5448063755235265140, 36, NULL);
INSERT INTO public.log_nodes VALUES (38, -3583805025418809913, 4, NULL);
INSERT INTO public.log_nodes VALUES (38, -2891266754205784144, 30, NULL);
INSERT INTO public.log_nodes VALUES (38, -2328668376562278692, 27, NULL);
INSERT INTO public.log_nodes VALUES (38, -2304002515396876829, 10, NULL);
INSERT INTO public.log_nodes VALUES (38, -1935444081252430058, 24, NULL);
INSERT INTO public.log_nodes VALUES (38, -1518515220454861633, 25, NULL);
INSERT INTO public.log_nodes VALUES (38, -1327312297991861497, 20, NULL);
INSERT INTO public.log_nodes VALUES (38, -1023812834529146535, 23, NULL);
INSERT INTO public.log_nodes VALUES (38, -618031174702905895, 3, NULL);
INSERT INTO public.log_nodes VALUES (38, -421850506173105256, 31, NULL);
INSERT INTO public.log_nodes VALUES (38, -85228608677806216, 2, NULL);
INSERT INTO public.log_nodes VALUES (38, 19685099600528762, 12, NULL);
INSERT INTO public.log_nodes VALUES (38, 405116534456773291, 32, NULL);
INSERT INTO public.log_nodes VALUES (38, 3733894298158864022, 40, NULL);
INSERT INTO public.log_nodes VALUES (38, 4696164786176653381, 9, NULL);
INSERT INTO public.log_nodes VALUES (38, 4872489071063379398, 16, NULL);
INSERT INTO public.log_nodes VALUES (38, 4945671585388938547, 35, NULL);
INSERT INTO public.log_nodes VALUES (38, 5083372714079622367, 37, NULL);
INSERT INTO public.log_nodes VALUES (38, 5599016370317655854, 15, NULL);
INSERT INTO public.log_nodes VALUES (38, 6476071369624009469, 33, NULL);
INSERT INTO public.log_nodes VALUES (38, 6614644915971149412, 22, NULL);
INSERT INTO public.log_nodes VALUES (38, 7101091817382603105, 34, NULL);
INSERT INTO public.log_nodes VALUES (38, 7189267809279291446, 6, NULL);
INSERT INTO public.log_nodes VALUES (38, 7597192845585780111, 7, NULL);
INSERT INTO public.log_nodes VALUES (38, 7831651817101275781, 28, NULL);
INSERT INTO public.log_nodes VALUES (38, 7961060493910883827, 18, NULL);
INSERT INTO public.log_nodes VALUES (39, -7834107194954678776, 5, NULL);
INSERT INTO public.log_nodes VALUES (39, -5476416613858266412, 8, NULL);
INSERT INTO public.log_nodes VALUES (39, -3583805025418809913, 4, NULL);
INSERT INTO public.log_nodes VALUES (39, -618031174702905895, 3, NULL);
INSERT INTO public.log_nodes VALUES (39, -85228608677806216, 2, NULL);
INSERT INTO public.log_nodes VALUES (39, 4696164786176653381, 9, NULL);
INSERT INTO public.log_nodes VALUES (39, 7189267809279291446, 6, NULL);
INSERT INTO public.log_nodes VALUES (39, 7597192845585780111, 7, NULL);
INSERT INTO public.log_nodes VALUES (40, -8994338251618998426, 7, 2);
INSERT INTO public.log_nodes VALUES (40, -7883184562601301291, 1, NULL);
INSERT INTO public.log_nodes VALUES (40, -7147324673449746891, 6, 5);
INSERT INTO public.log_nodes VALUES (40, -3876878424837332653, 4, NULL);
INSERT INTO public.log_nodes VALUES (40, -3552307833582205401, 8, 7);
INSERT INTO public.log_nodes VALUES (40, -2298627097784102144, 7, 6);
INSERT INTO public.log_nodes VALUES (40, -1716784102896218671, 5, 4);
INSERT INTO public.log_nodes VALUES (40, 281517485760021791, 3, 2);
INSERT INTO public.log_nodes VALUES (40, 3240300628207534510, 10, 9);
INSERT INTO public.log_nodes VALUES (40, 7648911196649757330, 9, NULL);
INSERT INTO public.log_nodes VALUES (40, 8834728160848632494, 2, 1);
INSERT INTO public.log_nodes VALUES (42, -3566253785432504858, 18, 18);
INSERT INTO public.log_nodes VALUES (42, -3414261490913896705, 7, 6);
INSERT INTO public.log_nodes VALUES (44, -7834107194954678776, 5, NULL);
INSERT INTO public.log_nodes VALUES (44, -5476416613858266412, 8, NULL);
INSERT INTO public.log_nodes VALUES (44, -3583805025418809913, 4, NULL);
INSERT INTO public.log_nodes VALUES (44, -618031174702905895, 3, NULL);
INSERT INTO public.log_nodes VALUES (44, -85228608677806216, 2, NULL);
INSERT INTO public.log_nodes VALUES (44, 4696164786176653381, 9, NULL);
INSERT INTO public.log_nodes VALUES (44, 7189267809279291446, 6, NULL);
INSERT INTO public.log_nodes VALUES (44, 7597192845585780111, 7, NULL);
INSERT INTO public.message_parts VALUES (1, 0, 24, 0, 2, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 1, 24, 0, 3, 'injected', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 3, 21, 0, 8, 'output', 13, 'Read', -4078288319292949532, true, '/a1', 6348807690740142955, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 4, 10, 0, 9, 'injected', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 4, 21, 0, 10, 'output', 13, 'Read', -3262478723386684596, true, '/a2', -6533659988243193463, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 6, 16, 0, 13, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 8, 16, 0, 15, 'injected', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 6, 24, 0, 16, 'prompt', 6, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 8, 24, 0, 18, 'output', 13, 'Read', -8668395745247937019, true, '/b1', 13192227291281552, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 9, 24, 0, 20, 'output', 13, 'Read', -999561565903164705, true, '/b2', 3661780118888158065, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 3, 24, 0, 21, 'output', 19, 'Read', -4078288319292949532, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 4, 24, 0, 21, 'output', 19, 'Read', -3262478723386684596, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 11, 24, 0, 23, 'output', 13, 'Read', 2406458601035899708, true, '/c1', -4904811972369474037, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 0, 39, 0, 25, 'summary', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 2, 39, 0, 25, 'output', 13, 'Read', 2406458601035899708, false, '/c1', -4904811972369474037, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 3, 39, 0, 26, 'injected', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 5, 39, 0, 29, 'injected', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 6, 39, 0, 30, 'injected', 13, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 7, 39, 0, 31, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 9, 39, 0, 33, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 0, 2147483647, 0, 40, 'summary', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 1, 2147483647, 0, 40, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 3, 2147483647, 0, 41, 'injected', 14, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 4, 2147483647, 0, 42, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (1, 6, 2147483647, 0, 45, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (2, 0, 2147483647, 0, 1, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (2, 2, 2147483647, 0, 3, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 0, 24, 0, 2, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 1, 24, 0, 3, 'injected', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 3, 21, 0, 8, 'output', 13, 'Read', -4078288319292949532, true, '/a1', 6348807690740142955, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 4, 10, 0, 9, 'injected', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 4, 21, 0, 10, 'output', 13, 'Read', -3262478723386684596, true, '/a2', -6533659988243193463, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 6, 16, 0, 13, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 8, 16, 0, 15, 'injected', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 6, 24, 0, 16, 'prompt', 6, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 8, 24, 0, 18, 'output', 13, 'Read', -8668395745247937019, true, '/b1', 13192227291281552, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 9, 24, 0, 20, 'output', 13, 'Read', -999561565903164705, true, '/b2', 3661780118888158065, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 3, 24, 0, 21, 'output', 19, 'Read', -4078288319292949532, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 4, 24, 0, 21, 'output', 19, 'Read', -3262478723386684596, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 11, 24, 0, 23, 'output', 13, 'Read', 2406458601035899708, true, '/c1', -4904811972369474037, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 0, 2147483647, 0, 25, 'summary', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 2, 2147483647, 0, 25, 'output', 13, 'Read', 2406458601035899708, false, '/c1', -4904811972369474037, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 3, 2147483647, 0, 26, 'injected', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (3, 5, 2147483647, 0, 28, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 0, 4, 0, 1, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 2, 4, 0, 3, 'output', 110, 'Read', -2287837198411169310, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 0, 9, 0, 5, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 1, 9, 0, 6, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 3, 9, 0, 8, 'output', 110, 'Read', 6704077616000276739, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (6, 0, 2147483647, 0, 10, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 0, 9, 0, 5, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 1, 9, 0, 6, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 3, 9, 0, 8, 'output', 110, 'Read', 6704077616000276739, true, '/shop/cart.py', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 0, 2147483647, 0, 10, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 0, 4, 0, 1, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 2, 4, 0, 3, 'output', 310, 'Read', 8303426690733236184, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 0, 9, 0, 5, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 1, 9, 0, 6, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 3, 9, 0, 8, 'output', 310, 'Read', -4339045205013497045, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (8, 0, 2147483647, 0, 10, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (9, 0, 13, 0, 4, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (9, 4, 13, 0, 10, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (9, 0, 2147483647, 0, 13, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (9, 2, 2147483647, 0, 13, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (9, 4, 2147483647, 0, 17, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 0, 4, 0, 1, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (7, 2, 4, 0, 3, 'output', 110, 'Read', -2287837198411169310, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 0, 9, 0, 4, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 3, 7, 0, 5, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 4, 9, 0, 7, 'output', 110, 'exec_command', -252131944446166536, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 0, 2147483647, 0, 9, 'summary', 66, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 0, 19, 0, 3, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 2, 17, 0, 12, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 5, 15, 0, 13, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (15, 6, 17, 0, 15, 'output', 110, 'exec_command', -382266669733836254, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (16, 0, 13, 0, 4, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (16, 4, 13, 0, 10, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (16, 0, 2147483647, 0, 13, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (16, 2, 2147483647, 0, 13, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (16, 4, 2147483647, 0, 17, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (17, 0, 2147483647, 0, 1, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (17, 2, 2147483647, 0, 1, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 0, 9, 0, 4, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 3, 7, 0, 5, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 4, 9, 0, 7, 'output', 110, 'exec_command', -252131944446166536, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 0, 17, 0, 9, 'summary', 66, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 2, 17, 0, 12, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 5, 15, 0, 13, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 6, 17, 0, 15, 'output', 110, 'exec_command', -382266669733836254, true, '/shop/cart.py', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (18, 0, 2147483647, 0, 17, 'summary', 66, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (13, 0, 2147483647, 0, 1, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (13, 2, 2147483647, 0, 1, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (13, 4, 2147483647, 0, 4, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (14, 0, 2147483647, 0, 1, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (14, 2, 2147483647, 0, 1, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (14, 4, 2147483647, 0, 4, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (25, 0, 7, 0, 3, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (25, 17179869184, 7, 0, 6, 'output', 110, 'read_file', 2720848073906457686, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (25, 0, 18, 0, 7, 'summary', 79, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (25, 42949672960, 18, 0, 14, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (25, 64424509440, 18, 0, 17, 'output', 110, 'read_file', -439489775021542743, true, '/shop/cart.py', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 0, 9, 0, 5, 'summary', 77, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 1, 9, 0, 6, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 3, 8, 0, 7, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 3, 9, 0, 8, 'output', 110, 'read', 878588488181476498, true, '/shop/cart.py', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 0, 20, 0, 3, 'injected', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 2, 20, 0, 4, 'injected', 14, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 4, 20, 0, 6, 'prompt', 18, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 7, 11, 0, 9, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 8, 20, 0, 11, 'output', 13, 'exec_command', -4408566644972755335, true, 'totals.py', -5439861553465054251, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 11, 15, 0, 13, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 12, 20, 0, 15, 'output', 18, 'exec_command', 5772276583643291400, true, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 0, 2147483647, 0, 20, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 2, 33, 0, 20, 'summary', 20, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 6, 33, 0, 29, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 2, 2147483647, 0, 33, 'summary', 0, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 4, 2147483647, 0, 37, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 7, 2147483647, 0, 38, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 8, 50, 0, 40, 'injected', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 10, 50, 0, 46, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 8, 2147483647, 0, 52, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 10, 2147483647, 0, 56, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 14, 2147483647, 0, 59, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (19, 16, 2147483647, 0, 60, 'prompt', 1, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 0, 9, 0, 4, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 3, 7, 0, 5, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 4, 9, 0, 7, 'output', 110, 'exec_command', -7038294966472865457, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 0, 2147483647, 0, 9, 'summary', 66, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 2, 17, 0, 12, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 5, 15, 0, 13, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (20, 6, 17, 0, 15, 'output', 110, 'exec_command', -5800922973379605290, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (21, 0, 2147483647, 0, 2, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (21, 12884901888, 2147483647, 0, 5, 'output', 160, 'read_file', -964033149482811476, true, 'a.py', -4944087582888635683, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (17, 4, 2147483647, 0, 4, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (26, 0, 7, 0, 3, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (26, 17179869184, 7, 0, 6, 'output', 310, 'read_file', 63307711517571456, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (26, 0, 18, 0, 7, 'summary', 79, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (26, 42949672960, 18, 0, 14, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (26, 64424509440, 18, 0, 17, 'output', 310, 'read_file', 6245065358262399373, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (24, 0, 7, 0, 3, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (24, 17179869184, 7, 0, 6, 'output', 110, 'read_file', 2720848073906457686, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (24, 0, 18, 0, 7, 'summary', 79, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (24, 42949672960, 18, 0, 14, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (24, 64424509440, 18, 0, 17, 'output', 110, 'read_file', -439489775021542743, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 0, 5, 0, 2, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 2, 4, 0, 3, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 2, 5, 0, 4, 'output', 110, 'read', 1701332556847021010, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 0, 2147483647, 0, 5, 'summary', 77, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 1, 9, 0, 6, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 3, 8, 0, 7, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (36, 3, 9, 0, 8, 'output', 110, 'read', 878588488181476498, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 0, 5, 0, 2, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 2, 4, 0, 3, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 2, 5, 0, 4, 'output', 110, 'read', 1701332556847021010, true, 'yWJEQPDGsSx*', 1899132642813132176, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 17179869184, 13, 0, 8, 'output', 95, 'read_file', 5166599558997673494, true, 'a.py', -4944087582888635683, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 38654705664, 19, 0, 12, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 17179869184, 19, 0, 13, 'output', 21, 'read_file', 5166599558997673494, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 60129542144, 2147483647, 0, 17, 'output', 12, 'shell', 6086960978523723261, true, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 0, 2147483647, 0, 19, 'summary', 34, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 1, 2147483647, 0, 19, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (27, 77309411328, 2147483647, 0, 22, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 0, 19, 0, 3, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 17179869184, 13, 0, 8, 'output', 95, 'read_file', 5166599558997673494, true, 'a.py', -4944087582888635683, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 38654705664, 19, 0, 12, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 17179869184, 19, 0, 13, 'output', 21, 'read_file', 5166599558997673494, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 60129542144, 2147483647, 0, 17, 'output', 12, 'shell', 6086960978523723261, true, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 0, 2147483647, 0, 19, 'summary', 34, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 1, 2147483647, 0, 19, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 77309411328, 2147483647, 0, 23, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (28, 103079215104, 2147483647, 0, 25, 'output', 95, 'read_file', 7114000161354829372, true, 'a.py', -4944087582888635683, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 0, 9, 0, 2, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 12884901888, 8, 0, 5, 'output', 160, 'read_file', -964033149482811476, true, 'a.py', -4944087582888635683, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 25769803776, 9, 0, 7, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 12884901888, 9, 0, 8, 'output', 21, 'read_file', -964033149482811476, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 0, 2147483647, 0, 9, 'summary', 34, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (29, 1, 2147483647, 0, 9, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (37, 0, 2147483647, 0, 9, 'summary', 77, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 0, 23, 0, 4, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 2, 6, 0, 5, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 3, 6, 0, 5, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 2, 23, 0, 6, 'output', 13, 'read', -7471624565129731854, true, 'a2', -5850623971846965598, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 3, 7, 0, 6, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 3, 20, 0, 7, 'output', 13, 'read', 937097729245532648, true, 'a1', -6961044876021404389, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 7, 12, 0, 10, 'prompt', 4, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 7, 23, 0, 12, 'summary', 31, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 8, 23, 0, 13, 'prompt', 14, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 12, 17, 0, 16, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 13, 23, 0, 16, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 12, 23, 0, 17, 'output', 13, 'read', -1889669428853560180, true, 'c1', 4895413496900842574, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 15, 23, 0, 18, 'injected', 7, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 3, 23, 0, 20, 'output', 12, 'read', 937097729245532648, false, 'a1', -6961044876021404389, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 17, 23, 0, 21, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 0, 32, 0, 23, 'summary', 33, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 1, 32, 0, 23, 'prompt', 14, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 5, 32, 0, 23, 'output', 13, 'read', -1889669428853560180, false, 'c1', 4895413496900842574, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 6, 32, 0, 23, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 8, 32, 0, 23, 'injected', 7, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 10, 32, 0, 23, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 11, 26, 0, 25, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 12, 32, 0, 27, 'prompt', 6, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 14, 29, 0, 28, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 14, 32, 0, 29, 'output', 13, 'read', 6547385552524935357, true, 'd1', -228682237454388697, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 0, 35, 0, 32, 'summary', 36, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 2, 35, 0, 32, 'prompt', 6, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 4, 35, 0, 32, 'output', 13, 'read', 6547385552524935357, false, 'd1', -228682237454388697, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 7, 35, 0, 33, 'prompt', 5, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 0, 2147483647, 0, 35, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 2, 2147483647, 0, 35, 'output', 13, 'read', -7471624565129731854, false, 'a2', -5850623971846965598, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 3, 2147483647, 0, 35, 'output', 13, 'read', 937097729245532648, false, 'a1', -6961044876021404389, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 7, 2147483647, 0, 35, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 9, 37, 0, 36, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 9, 2147483647, 0, 37, 'output', 13, 'read', -6202711544101775149, true, 'e1', 1971835917959106308, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (38, 12, 2147483647, 0, 39, 'prompt', 3, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 0, 5, 0, 2, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 2, 4, 0, 3, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 2, 5, 0, 4, 'output', 310, 'read', -8195732111803844688, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 0, 2147483647, 0, 5, 'summary', 77, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 1, 9, 0, 6, 'prompt', 7, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 3, 8, 0, 7, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (39, 3, 9, 0, 8, 'output', 310, 'read', 2365988251695892929, true, '/shop/cart.py', -3076850092883484127, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 0, 4, 0, 1, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 2, 4, 0, 3, 'output', 110, 'Read', -7505941091764784293, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 0, 9, 0, 5, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 1, 9, 0, 6, 'prompt', 10, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 3, 9, 0, 8, 'output', 110, 'Read', -5372495535632297494, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (40, 0, 2147483647, 0, 10, 'summary', 53, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 0, 9, 0, 4, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 3, 7, 0, 5, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 4, 9, 0, 7, 'output', 110, 'exec_command', 5993663420391712247, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 0, 2147483647, 0, 9, 'summary', 66, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 2, 17, 0, 12, 'prompt', 9, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 5, 15, 0, 13, 'injected', 12, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (41, 6, 17, 0, 15, 'output', 110, 'exec_command', -2719894989422178653, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (42, 0, 7, 0, 3, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (42, 17179869184, 7, 0, 6, 'output', 110, 'read_file', -1467379805670821109, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (42, 0, 18, 0, 7, 'summary', 79, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (42, 42949672960, 18, 0, 14, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (42, 64424509440, 18, 0, 17, 'output', 110, 'read_file', 1423551207741431627, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 0, 5, 0, 2, 'prompt', 2, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 2, 4, 0, 3, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 2, 5, 0, 4, 'output', 110, 'read', 6073417543474477788, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 0, 2147483647, 0, 5, 'summary', 77, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 1, 9, 0, 6, 'prompt', 8, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 3, 8, 0, 7, 'injected', 15, NULL, NULL, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.message_parts VALUES (44, 3, 9, 0, 8, 'output', 110, 'read', -8374669414748159693, true, 'B50huDTcwHh*', -7908115655619424479, false, NULL, NULL);
INSERT INTO public.message_rows VALUES (1, 2, 5, 4, 'assistant', 0, '{"role":"assistant","blocks":[],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (1, 2, 6, 5, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (1, 4, 10, 9, 'user', 3, '{"role":"user","content":"A hook ran.","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (1, 6, 16, 13, 'user', 4, '{"role":"user","content":"Rewrite it all."}', NULL);
INSERT INTO public.message_rows VALUES (1, 7, 16, 14, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"Starting."}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 8, 16, 15, 'user', 8, '{"role":"user","content":[{"type":"text","text":"[Request interrupted by user]"}],"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (1, 7, 19, 17, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 3, 21, 8, 'tool', 13, '{"role":"tool","callId":"a1","content":"text of a1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 4, 21, 10, 'tool', 13, '{"role":"tool","callId":"a2","content":"text of a2","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 0, 24, 2, 'user', 10, '{"role":"user","content":"Mend the export. Never edit the ledger."}', NULL);
INSERT INTO public.message_rows VALUES (1, 1, 24, 3, 'user', 4, '{"role":"user","content":"Today is Monday.","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (1, 2, 24, 6, 'assistant', 50, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}},{"type":"tool_use","callId":"a2","name":"Read","input":{"file_path":"/a2"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (1, 3, 24, 21, 'tool', 19, '{"role":"tool","callId":"a1","content":"[Old tool result content cleared]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 4, 24, 21, 'tool', 19, '{"role":"tool","callId":"a2","content":"[Old tool result content cleared]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 5, 24, 11, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 6, 24, 16, 'user', 6, '{"role":"user","content":"Only fix the rounding."}', NULL);
INSERT INTO public.message_rows VALUES (1, 7, 24, 19, 'assistant', 50, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}},{"type":"tool_use","callId":"b2","name":"Read","input":{"file_path":"/b2"}}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 8, 24, 18, 'tool', 13, '{"role":"tool","callId":"b1","content":"text of b1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 9, 24, 20, 'tool', 13, '{"role":"tool","callId":"b2","content":"text of b2","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 10, 24, 22, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 11, 24, 23, 'tool', 13, '{"role":"tool","callId":"c1","content":"text of c1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 0, 39, 25, 'user', 9, '{"role":"user","content":"Summary:\nThe export rounds twice.","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (1, 1, 39, 25, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 2, 39, 25, 'tool', 13, '{"role":"tool","callId":"c1","content":"text of c1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (1, 3, 39, 26, 'user', 4, '{"role":"user","content":"[file]\n/b1\npass","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (1, 4, 39, 27, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 5, 39, 29, 'user', 10, '{"role":"user","content":"<command-name>/compact</command-name>","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (1, 6, 39, 30, 'user', 13, '{"role":"user","content":"<local-command-stderr>Error during compaction: down","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (1, 7, 39, 31, 'user', 4, '{"role":"user","content":"Now the tests."}', NULL);
INSERT INTO public.message_rows VALUES (1, 9, 39, 33, 'user', 3, '{"role":"user","content":"Try again."}', NULL);
INSERT INTO public.message_rows VALUES (1, 10, 39, 34, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"They pass."}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 0, 2147483647, 40, 'user', 8, '{"role":"user","content":"Summary:\nThe export is mended.","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (1, 1, 2147483647, 40, 'user', 3, '{"role":"user","content":"Try again."}', NULL);
INSERT INTO public.message_rows VALUES (1, 2, 2147483647, 40, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"They pass."}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 3, 2147483647, 41, 'user', 14, '{"role":"user","content":"<local-command-stdout>Compacted</local-command-stdout>","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (1, 4, 2147483647, 42, 'user', 5, '{"role":"user","content":"Write the changelog."}', NULL);
INSERT INTO public.message_rows VALUES (1, 5, 2147483647, 43, 'assistant', 5, '{"role":"assistant","blocks":[{"type":"text","text":"The export no longer"}]}', NULL);
INSERT INTO public.message_rows VALUES (1, 6, 2147483647, 45, 'user', 2, '{"role":"user","content":"Go on."}', NULL);
INSERT INTO public.message_rows VALUES (1, 7, 2147483647, 46, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"rounds twice."}]}', NULL);
INSERT INTO public.message_rows VALUES (2, 0, 2147483647, 1, 'user', 5, '{"role":"user","content":"Find the rounding."}', NULL);
INSERT INTO public.message_rows VALUES (2, 1, 2147483647, 2, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"In the export."}]}', NULL);
INSERT INTO public.message_rows VALUES (2, 2, 2147483647, 3, 'user', 3, '{"role":"user","content":"Look again."}', NULL);
INSERT INTO public.message_rows VALUES (2, 3, 2147483647, 4, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"Still there."}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 2, 5, 4, 'assistant', 0, '{"role":"assistant","blocks":[],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (3, 2, 6, 5, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (3, 4, 10, 9, 'user', 3, '{"role":"user","content":"A hook ran.","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (3, 6, 16, 13, 'user', 4, '{"role":"user","content":"Rewrite it all."}', NULL);
INSERT INTO public.message_rows VALUES (3, 7, 16, 14, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"Starting."}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 8, 16, 15, 'user', 8, '{"role":"user","content":[{"type":"text","text":"[Request interrupted by user]"}],"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (3, 7, 19, 17, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 3, 21, 8, 'tool', 13, '{"role":"tool","callId":"a1","content":"text of a1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 4, 21, 10, 'tool', 13, '{"role":"tool","callId":"a2","content":"text of a2","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 0, 24, 2, 'user', 10, '{"role":"user","content":"Mend the export. Never edit the ledger."}', NULL);
INSERT INTO public.message_rows VALUES (3, 1, 24, 3, 'user', 4, '{"role":"user","content":"Today is Monday.","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (7, 1, 9, 6, 'user', 10, '{"role":"user","content":"The second task of claude-code-resumed."}', NULL);
INSERT INTO public.message_rows VALUES (3, 2, 24, 6, 'assistant', 50, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"Read","input":{"file_path":"/a1"}},{"type":"tool_use","callId":"a2","name":"Read","input":{"file_path":"/a2"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (3, 3, 24, 21, 'tool', 19, '{"role":"tool","callId":"a1","content":"[Old tool result content cleared]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 4, 24, 21, 'tool', 19, '{"role":"tool","callId":"a2","content":"[Old tool result content cleared]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 5, 24, 11, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 6, 24, 16, 'user', 6, '{"role":"user","content":"Only fix the rounding."}', NULL);
INSERT INTO public.message_rows VALUES (3, 7, 24, 19, 'assistant', 50, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b1","name":"Read","input":{"file_path":"/b1"}},{"type":"tool_use","callId":"b2","name":"Read","input":{"file_path":"/b2"}}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 8, 24, 18, 'tool', 13, '{"role":"tool","callId":"b1","content":"text of b1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 9, 24, 20, 'tool', 13, '{"role":"tool","callId":"b2","content":"text of b2","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 10, 24, 22, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 11, 24, 23, 'tool', 13, '{"role":"tool","callId":"c1","content":"text of c1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 0, 2147483647, 25, 'user', 9, '{"role":"user","content":"Summary:\nThe export rounds twice.","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (3, 1, 2147483647, 25, 'assistant', 25, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/c1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 2, 2147483647, 25, 'tool', 13, '{"role":"tool","callId":"c1","content":"text of c1","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (3, 3, 2147483647, 26, 'user', 4, '{"role":"user","content":"[file]\n/b1\npass","source":"attachment"}', NULL);
INSERT INTO public.message_rows VALUES (3, 4, 2147483647, 27, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}', NULL);
INSERT INTO public.message_rows VALUES (3, 5, 2147483647, 28, 'user', 4, '{"role":"user","content":"Try another way."}', NULL);
INSERT INTO public.message_rows VALUES (3, 6, 2147483647, 29, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Tried."}]}', NULL);
INSERT INTO public.message_rows VALUES (6, 0, 4, 1, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (6, 1, 4, 2, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (6, 2, 4, 3, 'tool', 110, '{"role":"tool","callId":"c1","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (6, 0, 9, 5, 'user', 53, '{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (6, 1, 9, 6, 'user', 10, '{"role":"user","content":"**************************************"}', NULL);
INSERT INTO public.message_rows VALUES (6, 2, 9, 7, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (6, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (6, 0, 2147483647, 10, 'user', 53, '{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (7, 0, 9, 5, 'user', 53, '{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (7, 2, 9, 7, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (7, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (7, 0, 2147483647, 10, 'user', 53, '{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (18, 3, 7, 5, 'tool', 12, '{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (7, 0, 4, 1, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (7, 1, 4, 2, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (7, 2, 4, 3, 'tool', 110, '{"role":"tool","callId":"c1","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (15, 3, 7, 5, 'tool', 12, '{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (18, 0, 9, 4, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (18, 2, 9, 5, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (18, 4, 9, 7, 'tool', 110, '{"role":"tool","callId":"c4","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (18, 5, 15, 13, 'tool', 12, '{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (18, 0, 17, 9, 'user', 66, '{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (18, 2, 17, 12, 'user', 9, '{"role":"user","content":"The second task of codex-resumed."}', NULL);
INSERT INTO public.message_rows VALUES (18, 4, 17, 13, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (18, 6, 17, 15, 'tool', 110, '{"role":"tool","callId":"c12","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (18, 0, 2147483647, 17, 'user', 66, '{"role":"user","content":"Another language model began this task, and left these notes.\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (8, 0, 4, 1, 'user', 2, '{"role":"user","content":"Mend it."}', NULL);
INSERT INTO public.message_rows VALUES (8, 1, 4, 2, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (8, 2, 4, 3, 'tool', 310, '{"role":"tool","callId":"c1"', '\x58d79f2e27fac39c14fffbae7b76d6f2');
INSERT INTO public.message_rows VALUES (8, 0, 9, 5, 'user', 53, '{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (8, 1, 9, 6, 'user', 10, '{"role":"user","content":"The second task of claude-code-whole."}', NULL);
INSERT INTO public.message_rows VALUES (8, 2, 9, 7, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (8, 3, 9, 8, 'tool', 310, '{"role":"tool","callId":"c6"', '\x58d79f2e27fac39c14fffbae7b76d6f2');
INSERT INTO public.message_rows VALUES (8, 0, 2147483647, 10, 'user', 53, '{"role":"user","content":"Summary:\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (9, 0, 13, 4, 'user', 5, '{"role":"user","content":"Count the apples."}', NULL);
INSERT INTO public.message_rows VALUES (9, 2, 13, 5, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Three."}]}', NULL);
INSERT INTO public.message_rows VALUES (9, 4, 13, 10, 'user', 4, '{"role":"user","content":"Count the pears."}', NULL);
INSERT INTO public.message_rows VALUES (9, 6, 13, 11, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Five."}]}', NULL);
INSERT INTO public.message_rows VALUES (9, 0, 2147483647, 13, 'user', 4, '{"role":"user","content":"Count the pears."}', NULL);
INSERT INTO public.message_rows VALUES (9, 2, 2147483647, 13, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (9, 4, 2147483647, 17, 'user', 4, '{"role":"user","content":"Count the plums."}', NULL);
INSERT INTO public.message_rows VALUES (9, 6, 2147483647, 18, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"None."}]}', NULL);
INSERT INTO public.message_rows VALUES (15, 0, 9, 4, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (15, 2, 9, 5, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (15, 4, 9, 7, 'tool', 110, '{"role":"tool","callId":"c4","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (15, 5, 15, 13, 'tool', 12, '{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (15, 2, 17, 12, 'user', 8, '{"role":"user","content":"********************************"}', NULL);
INSERT INTO public.message_rows VALUES (15, 4, 17, 13, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (15, 6, 17, 15, 'tool', 110, '{"role":"tool","callId":"c12","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (15, 0, 2147483647, 9, 'user', 66, '{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (16, 0, 13, 4, 'user', 5, '{"role":"user","content":"*****************"}', NULL);
INSERT INTO public.message_rows VALUES (16, 2, 13, 5, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"******"}]}', NULL);
INSERT INTO public.message_rows VALUES (16, 4, 13, 10, 'user', 4, '{"role":"user","content":"****************"}', NULL);
INSERT INTO public.message_rows VALUES (16, 6, 13, 11, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (16, 0, 2147483647, 13, 'user', 4, '{"role":"user","content":"****************"}', NULL);
INSERT INTO public.message_rows VALUES (16, 2, 2147483647, 13, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (16, 4, 2147483647, 17, 'user', 4, '{"role":"user","content":"****************"}', NULL);
INSERT INTO public.message_rows VALUES (16, 6, 2147483647, 18, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (25, 4294967296, 7, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (25, 17179869184, 7, 6, 'tool', 110, '{"role":"tool","callId":"call_0","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (25, 17179869185, 7, 6, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (25, 0, 7, 3, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (25, 0, 18, 7, 'user', 79, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}', NULL);
INSERT INTO public.message_rows VALUES (25, 1, 18, 9, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (25, 42949672960, 18, 14, 'user', 8, '{"role":"user","content":"The second task of kiso-resumed."}', NULL);
INSERT INTO public.message_rows VALUES (25, 51539607552, 18, 14, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (25, 64424509440, 18, 17, 'tool', 110, '{"role":"tool","callId":"call_0","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (25, 64424509441, 18, 17, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}', NULL);
INSERT INTO public.message_rows VALUES (37, 3, 8, 7, 'tool', 15, '{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (37, 1, 9, 6, 'user', 8, '{"role":"user","content":"The second task of pi-resumed."}', NULL);
INSERT INTO public.message_rows VALUES (13, 0, 2147483647, 1, 'user', 4, '{"role":"user","content":"Count the pears."}', NULL);
INSERT INTO public.message_rows VALUES (13, 2, 2147483647, 1, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (13, 4, 2147483647, 4, 'user', 4, '{"role":"user","content":"Count the figs."}', NULL);
INSERT INTO public.message_rows VALUES (13, 6, 2147483647, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"Two."}]}', NULL);
INSERT INTO public.message_rows VALUES (14, 0, 2147483647, 1, 'user', 4, '{"role":"user","content":"Count the pears."}', NULL);
INSERT INTO public.message_rows VALUES (14, 2, 2147483647, 1, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (14, 4, 2147483647, 4, 'user', 4, '{"role":"user","content":"Count the figs."}', NULL);
INSERT INTO public.message_rows VALUES (14, 6, 2147483647, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"Two."}]}', NULL);
INSERT INTO public.message_rows VALUES (37, 2, 9, 7, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (37, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":[{"type":"text","text":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (37, 0, 2147483647, 9, 'user', 77, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (17, 0, 2147483647, 1, 'user', 4, '{"role":"user","content":"****************"}', NULL);
INSERT INTO public.message_rows VALUES (17, 2, 2147483647, 1, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (17, 4, 2147483647, 4, 'user', 4, '{"role":"user","content":"***************"}', NULL);
INSERT INTO public.message_rows VALUES (17, 6, 2147483647, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"****"}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 4294967296, 7, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 17179869184, 7, 6, 'tool', 110, '{"role":"tool","callId":"call_0","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (24, 17179869185, 7, 6, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 0, 7, 3, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (24, 0, 18, 7, 'user', 79, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}', NULL);
INSERT INTO public.message_rows VALUES (19, 6, 9, 8, 'assistant', 0, '{"role":"assistant","blocks":[],"reasoning":"Read it first."}', NULL);
INSERT INTO public.message_rows VALUES (19, 7, 11, 9, 'tool', 12, '{"role":"tool","callId":"a","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 11, 15, 13, 'tool', 12, '{"role":"tool","callId":"b","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 0, 20, 3, 'user', 3, '{"role":"user","content":"Be brief.","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 2, 20, 4, 'user', 14, '{"role":"user","content":"<environment_context>/work/shop</environment_context>","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 4, 20, 6, 'user', 18, '{"role":"user","content":[{"type":"text","text":"Fix the totals. Never touch the ledger."},{"type":"image","mediaType":"image/png"}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 6, 20, 9, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"exec_command","input":{"cmd":"cat totals.py"}}],"reasoning":"Read it first."}', NULL);
INSERT INTO public.message_rows VALUES (19, 8, 20, 11, 'tool', 13, '{"role":"tool","callId":"a","content":"total = 0","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (19, 10, 20, 13, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"exec_command","input":{"cmd":"pytest"}}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 12, 20, 15, 'tool', 18, '{"role":"tool","callId":"b","content":"Exit code: 1\nOutput:\n1 failed","isError":true}', NULL);
INSERT INTO public.message_rows VALUES (19, 2, 33, 20, 'user', 20, '{"role":"user","content":"Another language model began this task, and left these notes.\nTotals are read.","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (19, 4, 33, 24, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 6, 33, 29, 'user', 3, '{"role":"user","content":"Now the tax."}', NULL);
INSERT INTO public.message_rows VALUES (19, 8, 50, 40, 'user', 4, '{"role":"user","content":"<turn_aborted>","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 10, 50, 46, 'user', 4, '{"role":"user","content":"Drop the tax."}', NULL);
INSERT INTO public.message_rows VALUES (19, 12, 50, 47, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Dropped."}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 0, 2147483647, 20, 'user', 10, '{"role":"user","content":"Fix the totals. Never touch the ledger."}', NULL);
INSERT INTO public.message_rows VALUES (19, 2, 2147483647, 33, 'user', 0, '{"role":"user","content":"","source":"summary","encrypted":true}', NULL);
INSERT INTO public.message_rows VALUES (19, 4, 2147483647, 37, 'user', 3, '{"role":"user","content":"Try again."}', NULL);
INSERT INTO public.message_rows VALUES (19, 6, 2147483647, 38, 'assistant', 23, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c","name":"exec_command","input":{"cmd":"ls"}}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 7, 2147483647, 38, 'tool', 12, '{"role":"tool","callId":"c","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (19, 8, 2147483647, 52, 'user', 2, '{"role":"user","content":"Wait."}', NULL);
INSERT INTO public.message_rows VALUES (19, 10, 2147483647, 56, 'user', 2, '{"role":"user","content":"Sum up."}', NULL);
INSERT INTO public.message_rows VALUES (19, 12, 2147483647, 57, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"All done."}]}', NULL);
INSERT INTO public.message_rows VALUES (19, 14, 2147483647, 59, 'user', 2, '{"role":"user","content":"Thanks."}', NULL);
INSERT INTO public.message_rows VALUES (19, 16, 2147483647, 60, 'user', 1, '{"role":"user","content":"Bye."}', NULL);
INSERT INTO public.message_rows VALUES (19, 18, 2147483647, 61, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"Bye."}]}', NULL);
INSERT INTO public.message_rows VALUES (20, 3, 7, 5, 'tool', 12, '{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (20, 0, 9, 4, 'user', 2, '{"role":"user","content":"Mend it."}', NULL);
INSERT INTO public.message_rows VALUES (20, 2, 9, 5, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (20, 4, 9, 7, 'tool', 110, '{"role":"tool","callId":"c4","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (20, 5, 15, 13, 'tool', 12, '{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (20, 2, 17, 12, 'user', 8, '{"role":"user","content":"The second task of codex-whole."}', NULL);
INSERT INTO public.message_rows VALUES (20, 4, 17, 13, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat /shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (20, 6, 17, 15, 'tool', 110, '{"role":"tool","callId":"c12","content":"linelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelinelineline","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (20, 0, 2147483647, 9, 'user', 66, '{"role":"user","content":"Another language model began this task, and left these notes.\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (21, 0, 2147483647, 2, 'user', 4, '{"role":"user","content":"find the leak"}', NULL);
INSERT INTO public.message_rows VALUES (21, 4294967296, 2147483647, 2, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (21, 12884901888, 2147483647, 5, 'tool', 160, '{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (21, 12884901889, 2147483647, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 1, 18, 9, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 42949672960, 18, 14, 'user', 8, '{"role":"user","content":"*******************************"}', NULL);
INSERT INTO public.message_rows VALUES (24, 51539607552, 18, 14, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (24, 64424509440, 18, 17, 'tool', 110, '{"role":"tool","callId":"call_0","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (24, 64424509441, 18, 17, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (36, 2, 4, 3, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (36, 0, 5, 2, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (36, 1, 5, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (36, 2, 5, 4, 'tool', 110, '{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (36, 3, 8, 7, 'tool', 15, '{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (36, 1, 9, 6, 'user', 8, '{"role":"user","content":"*****************************"}', NULL);
INSERT INTO public.message_rows VALUES (26, 4294967296, 7, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (26, 17179869184, 7, 6, 'tool', 310, '{"role":"tool","callId":"call_0"', '\x58d79f2e27fac39c14fffbae7b76d6f2');
INSERT INTO public.message_rows VALUES (26, 17179869185, 7, 6, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}', NULL);
INSERT INTO public.message_rows VALUES (26, 0, 7, 3, 'user', 2, '{"role":"user","content":"Mend it."}', NULL);
INSERT INTO public.message_rows VALUES (26, 0, 18, 7, 'user', 79, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword"}', NULL);
INSERT INTO public.message_rows VALUES (26, 1, 18, 9, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Done."}]}', NULL);
INSERT INTO public.message_rows VALUES (26, 42949672960, 18, 14, 'user', 8, '{"role":"user","content":"The second task of kiso-whole."}', NULL);
INSERT INTO public.message_rows VALUES (26, 51539607552, 18, 14, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (26, 64424509440, 18, 17, 'tool', 310, '{"role":"tool","callId":"call_0"', '\x58d79f2e27fac39c14fffbae7b76d6f2');
INSERT INTO public.message_rows VALUES (26, 64424509441, 18, 17, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Read."}]}', NULL);
INSERT INTO public.message_rows VALUES (27, 17179869184, 13, 8, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (27, 4294967296, 19, 3, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (27, 17179869185, 19, 8, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}', NULL);
INSERT INTO public.message_rows VALUES (27, 38654705664, 19, 12, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}', NULL);
INSERT INTO public.message_rows VALUES (27, 17179869184, 19, 13, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (27, 0, 19, 3, 'user', 4, '{"role":"user","content":"fix the build"}', NULL);
INSERT INTO public.message_rows VALUES (27, 47244640256, 2147483647, 12, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (27, 60129542144, 2147483647, 17, 'tool', 12, '{"role":"tool","callId":"b","content":"3 passed","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (27, 60129542145, 2147483647, 17, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}', NULL);
INSERT INTO public.message_rows VALUES (27, 0, 2147483647, 19, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}', NULL);
INSERT INTO public.message_rows VALUES (27, 1, 2147483647, 19, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}', NULL);
INSERT INTO public.message_rows VALUES (27, 77309411328, 2147483647, 22, 'user', 4, '{"role":"user","content":"try another way"}', NULL);
INSERT INTO public.message_rows VALUES (27, 90194313216, 2147483647, 22, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 17179869184, 13, 8, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (28, 4294967296, 19, 3, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 17179869185, 19, 8, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 38654705664, 19, 12, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}', NULL);
INSERT INTO public.message_rows VALUES (28, 17179869184, 19, 13, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (28, 0, 19, 3, 'user', 4, '{"role":"user","content":"fix the build"}', NULL);
INSERT INTO public.message_rows VALUES (28, 47244640256, 2147483647, 12, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 60129542144, 2147483647, 17, 'tool', 12, '{"role":"tool","callId":"b","content":"3 passed","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (28, 60129542145, 2147483647, 17, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 0, 2147483647, 19, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}', NULL);
INSERT INTO public.message_rows VALUES (28, 1, 2147483647, 19, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}', NULL);
INSERT INTO public.message_rows VALUES (28, 77309411328, 2147483647, 23, 'user', 4, '{"role":"user","content":"read it again"}', NULL);
INSERT INTO public.message_rows VALUES (28, 90194313216, 2147483647, 23, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (28, 103079215104, 2147483647, 25, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (29, 12884901888, 8, 5, 'tool', 160, '{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (29, 4294967296, 9, 2, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (29, 12884901889, 9, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}', NULL);
INSERT INTO public.message_rows VALUES (29, 25769803776, 9, 7, 'user', 4, '{"role":"user","content":"now the tests"}', NULL);
INSERT INTO public.message_rows VALUES (29, 12884901888, 9, 8, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (29, 0, 9, 2, 'user', 5, '{"role":"user","content":"rename the module"}', NULL);
INSERT INTO public.message_rows VALUES (29, 0, 2147483647, 9, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}', NULL);
INSERT INTO public.message_rows VALUES (29, 1, 2147483647, 9, 'user', 4, '{"role":"user","content":"now the tests"}', NULL);
INSERT INTO public.message_rows VALUES (29, 38654705664, 2147483647, 11, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}', NULL);
INSERT INTO public.message_rows VALUES (36, 2, 9, 7, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (36, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":[{"type":"text","text":"********…"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (36, 0, 2147483647, 5, 'user', 77, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (37, 2, 4, 3, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (37, 0, 5, 2, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (37, 1, 5, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"yWJEQPDGsSx*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (37, 2, 5, 4, 'tool', 110, '{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (37, 0, 9, 5, 'user', 77, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (38, 2, 6, 5, 'tool', 15, '{"role":"tool","callId":"a1","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 6, 5, 'tool', 15, '{"role":"tool","callId":"a2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 7, 6, 'tool', 15, '{"role":"tool","callId":"a1","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 7, 12, 10, 'user', 4, '{"role":"user","content":"Rewrite it all."}', NULL);
INSERT INTO public.message_rows VALUES (38, 12, 17, 16, 'tool', 15, '{"role":"tool","callId":"c1","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 10, 18, 16, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 20, 7, 'tool', 13, '{"role":"tool","callId":"a1","content":[{"type":"text","text":"text of a1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 0, 23, 4, 'user', 10, '{"role":"user","content":"Mend the export. Never edit the ledger."}', NULL);
INSERT INTO public.message_rows VALUES (38, 1, 23, 5, 'assistant', 48, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"read","input":{"path":"a1"}},{"type":"tool_use","callId":"a2","name":"read","input":{"path":"a2"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (38, 2, 23, 6, 'tool', 13, '{"role":"tool","callId":"a2","content":[{"type":"text","text":"text of a2"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 23, 20, 'tool', 12, '{"role":"tool","callId":"a1","content":"[pruned]","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 6, 23, 8, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 7, 23, 12, 'user', 31, '{"role":"user","content":"The following is a summary of a branch that this conversation came back from:\n\n<summary>\nA rewrite was given up.</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (38, 8, 23, 13, 'user', 14, '{"role":"user","content":[{"type":"text","text":"Only fix the rounding."},{"type":"image","mediaType":"image/png"}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 10, 23, 19, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 11, 23, 16, 'assistant', 48, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"read","input":{"path":"c1"}},{"type":"tool_use","callId":"c2","name":"read","input":{"path":"c2"}}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 12, 23, 17, 'tool', 13, '{"role":"tool","callId":"c1","content":[{"type":"text","text":"text of c1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 13, 23, 16, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 15, 23, 18, 'user', 7, '{"role":"user","content":"The tests are slow today.","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 16, 23, 19, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 17, 23, 21, 'user', 15, '{"role":"user","content":"Ran `make test`\n```\n1 failed\n```\n\nCommand exited with code 2","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 11, 26, 25, 'user', 5, '{"role":"user","content":"Delete the tests."}', NULL);
INSERT INTO public.message_rows VALUES (38, 14, 29, 28, 'tool', 15, '{"role":"tool","callId":"d1","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 0, 32, 23, 'user', 33, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nThe export rounded twice.\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (38, 1, 32, 23, 'user', 14, '{"role":"user","content":[{"type":"text","text":"Only fix the rounding."},{"type":"image","mediaType":"image/png"}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 32, 23, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"The fix is"}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 4, 32, 23, 'assistant', 48, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"read","input":{"path":"c1"}},{"type":"tool_use","callId":"c2","name":"read","input":{"path":"c2"}}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 5, 32, 23, 'tool', 13, '{"role":"tool","callId":"c1","content":[{"type":"text","text":"text of c1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 6, 32, 23, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 8, 32, 23, 'user', 7, '{"role":"user","content":"The tests are slow today.","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 9, 32, 23, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Fixed."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 10, 32, 23, 'user', 15, '{"role":"user","content":"Ran `make test`\n```\n1 failed\n```\n\nCommand exited with code 2","source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 12, 32, 27, 'user', 6, '{"role":"user","content":"Mend the failing test."}', NULL);
INSERT INTO public.message_rows VALUES (38, 13, 32, 28, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"d1","name":"read","input":{"path":"d1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 14, 32, 29, 'tool', 13, '{"role":"tool","callId":"d1","content":[{"type":"text","text":"text of d1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 16, 32, 30, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"It passes."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 0, 35, 32, 'user', 36, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nThe export and its test are mended.\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (38, 2, 35, 32, 'user', 6, '{"role":"user","content":"Mend the failing test."}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 35, 32, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"d1","name":"read","input":{"path":"d1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 4, 35, 32, 'tool', 13, '{"role":"tool","callId":"d1","content":[{"type":"text","text":"text of d1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 6, 35, 32, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"It passes."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 7, 35, 33, 'user', 5, '{"role":"user","content":"Write the changelog."}', NULL);
INSERT INTO public.message_rows VALUES (38, 8, 35, 34, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"Written."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 9, 37, 36, 'tool', 15, '{"role":"tool","callId":"e1","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (38, 0, 2147483647, 35, 'user', 10, '{"role":"user","content":"Mend the export. Never edit the ledger."}', NULL);
INSERT INTO public.message_rows VALUES (38, 1, 2147483647, 35, 'assistant', 48, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a1","name":"read","input":{"path":"a1"}},{"type":"tool_use","callId":"a2","name":"read","input":{"path":"a2"}}],"reasoning":"Two files matter."}', NULL);
INSERT INTO public.message_rows VALUES (38, 2, 2147483647, 35, 'tool', 13, '{"role":"tool","callId":"a2","content":[{"type":"text","text":"text of a2"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 3, 2147483647, 35, 'tool', 13, '{"role":"tool","callId":"a1","content":[{"type":"text","text":"text of a1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 6, 2147483647, 35, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"It rounds twice."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 7, 2147483647, 35, 'user', 8, '{"role":"user","content":"Explain the rounding instead."}', NULL);
INSERT INTO public.message_rows VALUES (38, 8, 2147483647, 36, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"e1","name":"read","input":{"path":"e1"}}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 9, 2147483647, 37, 'tool', 13, '{"role":"tool","callId":"e1","content":[{"type":"text","text":"text of e1"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (38, 11, 2147483647, 38, 'assistant', 11, '{"role":"assistant","blocks":[{"type":"text","text":"Each line is rounded, and then the total."}]}', NULL);
INSERT INTO public.message_rows VALUES (38, 12, 2147483647, 39, 'user', 3, '{"role":"user","content":"Thank you."}', NULL);
INSERT INTO public.message_rows VALUES (38, 13, 2147483647, 40, 'assistant', 4, '{"role":"assistant","blocks":[{"type":"text","text":"You are welcome."}]}', NULL);
INSERT INTO public.message_rows VALUES (39, 2, 4, 3, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (39, 0, 5, 2, 'user', 2, '{"role":"user","content":"Mend it."}', NULL);
INSERT INTO public.message_rows VALUES (39, 1, 5, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (39, 2, 5, 4, 'tool', 310, '{"role":"tool","callId":"c2"', '\xbf7a3219e26e8a229bc944e7dd40cd73');
INSERT INTO public.message_rows VALUES (39, 3, 8, 7, 'tool', 15, '{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (39, 1, 9, 6, 'user', 7, '{"role":"user","content":"The second task of pi-whole."}', NULL);
INSERT INTO public.message_rows VALUES (39, 2, 9, 7, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"/shop/cart.py"}}]}', NULL);
INSERT INTO public.message_rows VALUES (39, 3, 9, 8, 'tool', 310, '{"role":"tool","callId":"c6"', '\xbf7a3219e26e8a229bc944e7dd40cd73');
INSERT INTO public.message_rows VALUES (39, 0, 2147483647, 5, 'user', 77, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\nwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordwordword\n</summary>","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (40, 0, 4, 1, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (40, 1, 4, 2, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c1","name":"Read","input":{"file_path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (40, 2, 4, 3, 'tool', 110, '{"role":"tool","callId":"c1","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (40, 0, 9, 5, 'user', 53, '{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (40, 1, 9, 6, 'user', 10, '{"role":"user","content":"***************************************"}', NULL);
INSERT INTO public.message_rows VALUES (40, 2, 9, 7, 'assistant', 28, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"Read","input":{"file_path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (40, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (40, 0, 2147483647, 10, 'user', 53, '{"role":"user","content":"Summary:\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (41, 3, 7, 5, 'tool', 12, '{"role":"tool","callId":"c4","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (41, 0, 9, 4, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (41, 2, 9, 5, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c4","name":"exec_command","input":{"cmd":"cat B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (41, 4, 9, 7, 'tool', 110, '{"role":"tool","callId":"c4","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (41, 5, 15, 13, 'tool', 12, '{"role":"tool","callId":"c12","content":"aborted","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (41, 2, 17, 12, 'user', 9, '{"role":"user","content":"*********************************"}', NULL);
INSERT INTO public.message_rows VALUES (41, 4, 17, 13, 'assistant', 27, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c12","name":"exec_command","input":{"cmd":"cat B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (41, 6, 17, 15, 'tool', 110, '{"role":"tool","callId":"c12","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (41, 0, 2147483647, 9, 'user', 66, '{"role":"user","content":"Another language model***************************************\n********************************************************************************************************************************************************************************************************","source":"summary"}', NULL);
INSERT INTO public.message_rows VALUES (42, 4294967296, 7, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (42, 17179869184, 7, 6, 'tool', 110, '{"role":"tool","callId":"call_0","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (42, 17179869185, 7, 6, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (42, 0, 7, 3, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (42, 0, 18, 7, 'user', 79, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\n********************************************************************************************************************************************************************************************************"}', NULL);
INSERT INTO public.message_rows VALUES (42, 1, 18, 9, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (42, 42949672960, 18, 14, 'user', 8, '{"role":"user","content":"********************************"}', NULL);
INSERT INTO public.message_rows VALUES (42, 51539607552, 18, 14, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"call_0","name":"read_file","input":{"path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (42, 64424509440, 18, 17, 'tool', 110, '{"role":"tool","callId":"call_0","content":"********…","isError":false}', NULL);
INSERT INTO public.message_rows VALUES (42, 64424509441, 18, 17, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"*****"}]}', NULL);
INSERT INTO public.message_rows VALUES (44, 2, 4, 3, 'tool', 15, '{"role":"tool","callId":"c2","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (44, 0, 5, 2, 'user', 2, '{"role":"user","content":"********"}', NULL);
INSERT INTO public.message_rows VALUES (44, 1, 5, 3, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c2","name":"read","input":{"path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (44, 2, 5, 4, 'tool', 110, '{"role":"tool","callId":"c2","content":[{"type":"text","text":"********…"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (44, 3, 8, 7, 'tool', 15, '{"role":"tool","callId":"c6","content":"No result provided","isError":true,"source":"system"}', NULL);
INSERT INTO public.message_rows VALUES (44, 1, 9, 6, 'user', 8, '{"role":"user","content":"******************************"}', NULL);
INSERT INTO public.message_rows VALUES (44, 2, 9, 7, 'assistant', 26, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"c6","name":"read","input":{"path":"B50huDTcwHh*"}}]}', NULL);
INSERT INTO public.message_rows VALUES (44, 3, 9, 8, 'tool', 110, '{"role":"tool","callId":"c6","content":[{"type":"text","text":"********…"}],"isError":false}', NULL);
INSERT INTO public.message_rows VALUES (44, 0, 2147483647, 5, 'user', 77, '{"role":"user","content":"The conversation history before this point was compacted into the following summary:\n\n<summary>\n********************************************************************************************************************************************************************************************************\n</summary>","source":"summary"}', NULL);
INSERT INTO public.model_prices VALUES ('gpt-5', 'list', 1.25, 10, 0.125, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('gpt-5-mini', 'list', 0.25, 2, 0.025, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('loaf', 'unknown', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('model-a', 'unknown', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('model-b', 'unknown', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('sonnet', 'unknown', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_prices VALUES ('house-model', 'override', 2, 10, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.output_totals VALUES (1, 7786451952327361948, 'Read', '/a1', 1, 13);
INSERT INTO public.output_totals VALUES (1, 8084448646152287265, 'Read', '/a2', 1, 13);
INSERT INTO public.output_totals VALUES (1, 3272711082403530204, 'Read', '/b1', 1, 13);
INSERT INTO public.output_totals VALUES (1, -7816231733131794554, 'Read', '/b2', 1, 13);
INSERT INTO public.output_totals VALUES (1, 3704366445041109570, 'Read', '/c1', 1, 13);
INSERT INTO public.output_totals VALUES (3, 7786451952327361948, 'Read', '/a1', 1, 13);
INSERT INTO public.output_totals VALUES (3, 8084448646152287265, 'Read', '/a2', 1, 13);
INSERT INTO public.output_totals VALUES (3, 3272711082403530204, 'Read', '/b1', 1, 13);
INSERT INTO public.output_totals VALUES (3, -7816231733131794554, 'Read', '/b2', 1, 13);
INSERT INTO public.output_totals VALUES (3, 3704366445041109570, 'Read', '/c1', 1, 13);
INSERT INTO public.output_totals VALUES (6, 5779449829937211660, 'Read', 'yWJEQPDGsSx*', 2, 220);
INSERT INTO public.output_totals VALUES (7, 4944326679659748131, 'Read', '/shop/cart.py', 1, 110);
INSERT INTO public.output_totals VALUES (18, -3516667522143752904, 'exec_command', 'yWJEQPDGsSx*', 1, 110);
INSERT INTO public.output_totals VALUES (8, 4944326679659748131, 'Read', '/shop/cart.py', 2, 620);
INSERT INTO public.output_totals VALUES (7, 5779449829937211660, 'Read', 'yWJEQPDGsSx*', 1, 110);
INSERT INTO public.output_totals VALUES (18, -1268947796174435080, 'exec_command', '/shop/cart.py', 1, 110);
INSERT INTO public.output_totals VALUES (25, 9049200732226438406, 'read_file', 'yWJEQPDGsSx*', 1, 110);
INSERT INTO public.output_totals VALUES (19, -1080657659779973662, 'exec_command', 'totals.py', 1, 13);
INSERT INTO public.output_totals VALUES (19, 8991190362430314090, 'exec_command', NULL, 1, 18);
INSERT INTO public.output_totals VALUES (20, -1268947796174435080, 'exec_command', '/shop/cart.py', 2, 220);
INSERT INTO public.output_totals VALUES (21, -8893888728392478604, 'read_file', 'a.py', 1, 160);
INSERT INTO public.output_totals VALUES (15, -3516667522143752904, 'exec_command', 'yWJEQPDGsSx*', 2, 220);
INSERT INTO public.output_totals VALUES (25, -4375207035480426229, 'read_file', '/shop/cart.py', 1, 110);
INSERT INTO public.output_totals VALUES (37, -2915401883563047455, 'read', '/shop/cart.py', 1, 110);
INSERT INTO public.output_totals VALUES (26, -4375207035480426229, 'read_file', '/shop/cart.py', 2, 620);
INSERT INTO public.output_totals VALUES (27, -8893888728392478604, 'read_file', 'a.py', 1, 95);
INSERT INTO public.output_totals VALUES (27, -4555461037132392457, 'shell', NULL, 1, 12);
INSERT INTO public.output_totals VALUES (28, -8893888728392478604, 'read_file', 'a.py', 2, 190);
INSERT INTO public.output_totals VALUES (28, -4555461037132392457, 'shell', NULL, 1, 12);
INSERT INTO public.output_totals VALUES (29, -8893888728392478604, 'read_file', 'a.py', 1, 160);
INSERT INTO public.output_totals VALUES (38, 2208952021562774041, 'read', 'a2', 1, 13);
INSERT INTO public.output_totals VALUES (38, -4926328922076381363, 'read', 'a1', 1, 13);
INSERT INTO public.output_totals VALUES (38, -353398032022431049, 'read', 'c1', 1, 13);
INSERT INTO public.output_totals VALUES (38, 1229796245009488030, 'read', 'd1', 1, 13);
INSERT INTO public.output_totals VALUES (38, 8678972628491328756, 'read', 'e1', 1, 13);
INSERT INTO public.output_totals VALUES (39, -2915401883563047455, 'read', '/shop/cart.py', 2, 620);
INSERT INTO public.output_totals VALUES (40, -2219755864502399018, 'Read', 'B50huDTcwHh*', 2, 220);
INSERT INTO public.output_totals VALUES (41, -1882812817949249480, 'exec_command', 'B50huDTcwHh*', 2, 220);
INSERT INTO public.output_totals VALUES (42, 8014665188361887643, 'read_file', 'B50huDTcwHh*', 2, 220);
INSERT INTO public.output_totals VALUES (44, -7482493056256463503, 'read', 'B50huDTcwHh*', 2, 220);
INSERT INTO public.output_totals VALUES (24, 9049200732226438406, 'read_file', 'yWJEQPDGsSx*', 2, 220);
INSERT INTO public.output_totals VALUES (36, 2578363507195695762, 'read', 'yWJEQPDGsSx*', 2, 220);
INSERT INTO public.output_totals VALUES (37, 2578363507195695762, 'read', 'yWJEQPDGsSx*', 1, 110);
INSERT INTO public.pipeline_version VALUES ('0007');
INSERT INTO public.rereads VALUES (6, 4, 1899132642813132176, 8, 'yWJEQPDGsSx*', 110);
INSERT INTO public.rereads VALUES (7, 4, 1899132642813132176, 8, '/shop/cart.py', 110);
INSERT INTO public.rereads VALUES (18, 9, 1899132642813132176, 15, '/shop/cart.py', 110);
INSERT INTO public.rereads VALUES (8, 4, -3076850092883484127, 8, '/shop/cart.py', 310);
INSERT INTO public.rereads VALUES (15, 9, 1899132642813132176, 15, 'yWJEQPDGsSx*', 110);
INSERT INTO public.rereads VALUES (25, 7, 1899132642813132176, 17, '/shop/cart.py', 110);
INSERT INTO public.rereads VALUES (37, 5, 1899132642813132176, 8, '/shop/cart.py', 110);
INSERT INTO public.rereads VALUES (20, 9, -3076850092883484127, 15, '/shop/cart.py', 110);
INSERT INTO public.rereads VALUES (24, 7, 1899132642813132176, 17, 'yWJEQPDGsSx*', 110);
INSERT INTO public.rereads VALUES (26, 7, -3076850092883484127, 17, '/shop/cart.py', 310);
INSERT INTO public.rereads VALUES (36, 5, 1899132642813132176, 8, 'yWJEQPDGsSx*', 110);
INSERT INTO public.rereads VALUES (39, 5, -3076850092883484127, 8, '/shop/cart.py', 310);
INSERT INTO public.rereads VALUES (40, 4, -7908115655619424479, 8, 'B50huDTcwHh*', 110);
INSERT INTO public.rereads VALUES (41, 9, -7908115655619424479, 15, 'B50huDTcwHh*', 110);
INSERT INTO public.rereads VALUES (42, 7, -7908115655619424479, 17, 'B50huDTcwHh*', 110);
INSERT INTO public.rereads VALUES (44, 5, -7908115655619424479, 8, 'B50huDTcwHh*', 110);
INSERT INTO public.run_rows VALUES (1, 2, 'u2', 11, 'completed', 1772442002000000, 1772442011000000, 6, 94, 2000, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 13, 'u13', 15, 'aborted', 1772442013000000, 1772442015000000, 9, 109, 2100, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 16, 'u16', 27, 'completed', 1772442016000000, 1772442027000000, 5, 53, 900, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 31, 'u31', 32, 'error', 1772442031000000, 1772442032000000, 8, 80, NULL, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 33, 'u33', 34, 'completed', 1772442033000000, 1772442034000000, 10, 86, 1200, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 42, 'u42', 43, 'max_tokens', 1772442042000000, 1772442043000000, 6, 38, 700, 1798805430548431);
INSERT INTO public.run_rows VALUES (1, 45, 'u45', 46, 'completed', 1772442045000000, 1772442046000000, 8, 44, 800, 1798805430548431);
INSERT INTO public.run_rows VALUES (2, 1, 'u1', 2, 'completed', 1772528401000000, 1772528402000000, 2, 9, 100000, 1798805430551975);
INSERT INTO public.run_rows VALUES (2, 3, 'u3', 4, 'completed', 1772528403000000, 1772528404000000, 4, 15, 40000, 1798805430551975);
INSERT INTO public.run_rows VALUES (3, 2, 'u2', 11, 'completed', 1772442002000000, 1772442011000000, 6, 94, 2000, 1798805430552451);
INSERT INTO public.run_rows VALUES (3, 13, 'u13', 15, 'aborted', 1772442013000000, 1772442015000000, 9, 109, 2100, 1798805430552451);
INSERT INTO public.run_rows VALUES (3, 16, 'u16', 27, 'completed', 1772442016000000, 1772442027000000, 5, 53, 900, 1798805430552451);
INSERT INTO public.run_rows VALUES (3, 28, 'u28', 29, 'completed', 1772442028000000, 1772442029000000, 7, 59, 1000, 1798805430552451);
INSERT INTO public.run_rows VALUES (6, 1, 'u1', 5, NULL, 1704877201000000, NULL, 1, 53, 1000, 1798805432068652);
INSERT INTO public.run_rows VALUES (6, 6, 'u6', 10, NULL, 1704877206000000, NULL, 1, 53, 1000, 1798805432068652);
INSERT INTO public.run_rows VALUES (7, 6, 'u6', 10, NULL, 1707555606000000, NULL, 1, 53, 1000, 1798805435092132);
INSERT INTO public.run_rows VALUES (18, 4, 'line-4', 10, 'completed', 1707555604000000, 1707555610000000, 1, 66, 1000, 1798805435118436);
INSERT INTO public.run_rows VALUES (18, 12, 'line-12', 17, NULL, 1707555612000000, NULL, 1, 66, 1000, 1798805435118436);
INSERT INTO public.run_rows VALUES (8, 1, 'u1', 5, NULL, 1744275601000000, NULL, 1, 53, 1000, 1798805430555899);
INSERT INTO public.run_rows VALUES (8, 6, 'u6', 10, NULL, 1744275606000000, NULL, 1, 53, 1000, 1798805430555899);
INSERT INTO public.run_rows VALUES (9, 4, '019c0000-0065-7000-8000-000000000000', 7, 'completed', 1772355604000000, 1772355607000000, 2, 7, 1000, 1798805430562619);
INSERT INTO public.run_rows VALUES (9, 10, '019c0000-0066-7000-8000-000000000000', 14, 'completed', 1772355610000000, 1772355614000000, 2, 4, 9000, 1798805430562619);
INSERT INTO public.run_rows VALUES (9, 17, '019c0000-0067-7000-8000-000000000000', 20, 'completed', 1772355617000000, 1772355620000000, 4, 10, 500, 1798805430562619);
INSERT INTO public.run_rows VALUES (7, 1, 'u1', 5, NULL, 1707555601000000, NULL, 1, 53, 1000, 1798805432108067);
INSERT INTO public.run_rows VALUES (15, 4, 'line-4', 10, 'completed', 1704877204000000, 1704877210000000, 1, 66, 1000, 1798805432124832);
INSERT INTO public.run_rows VALUES (25, 0, 'run-1', 10, 'completed', 1707555600000000, 1707555601000000, 2, 81, 1000, 1798805435154900);
INSERT INTO public.run_rows VALUES (25, 11, 'run-8', 18, NULL, 1707555601100000, NULL, 0, 0, 1000, 1798805435154900);
INSERT INTO public.run_rows VALUES (37, 6, 'e6', 9, NULL, 1707555606000000, NULL, 1, 77, 1000, 1798805435195185);
INSERT INTO public.run_rows VALUES (13, 4, '019c0000-00c9-7000-8000-000000000000', 7, 'completed', 1772355618000000, 1772355621000000, 4, 9, 600, 1798805430565233);
INSERT INTO public.run_rows VALUES (14, 4, '019c0000-00c9-7000-8000-000000000000', 7, 'completed', 1746867618000000, 1746867621000000, 4, 9, 600, 1798805430577420);
INSERT INTO public.run_rows VALUES (19, 6, '019c0000-0065-7000-8000-000000000000', 27, 'completed', 1772614806000000, 1772614827000000, 3, 32, 900, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 29, '019c0000-0066-7000-8000-000000000000', 30, 'error', 1772614829000000, 1772614830000000, 4, 35, NULL, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 37, '019c0000-0068-7000-8000-000000000000', 41, 'aborted', 1772614837000000, 1772614841000000, 6, 52, 700, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 46, '019c0000-0069-7000-8000-000000000000', 49, 'completed', 1772614846000000, 1772614849000000, 8, 58, 800, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 52, '019c0000-006a-7000-8000-000000000000', 53, 'aborted', 1772614852000000, 1772614853000000, 6, 50, NULL, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 56, '019c0000-006b-7000-8000-000000000000', 58, NULL, 1772614856000000, NULL, 8, 55, 820, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 59, 'line-59', 59, NULL, 1772614859000000, NULL, 9, 57, NULL, 1798805430586402);
INSERT INTO public.run_rows VALUES (19, 60, 'line-60', 62, 'completed', 1772614860000000, 1772614862000000, 11, 59, NULL, 1798805430586402);
INSERT INTO public.run_rows VALUES (20, 4, 'line-4', 10, 'completed', 1744275604000000, 1744275610000000, 1, 66, 1000, 1798805430587692);
INSERT INTO public.run_rows VALUES (20, 12, 'line-12', 17, NULL, 1744275612000000, NULL, 1, 66, 1000, 1798805430587692);
INSERT INTO public.run_rows VALUES (21, 0, 'run-1', 6, 'completed', 1790003600000000, 1790003600600000, 4, 189, NULL, 1798805430593426);
INSERT INTO public.run_rows VALUES (15, 12, 'line-12', 17, NULL, 1704877212000000, NULL, 1, 66, 1000, 1798805432124832);
INSERT INTO public.run_rows VALUES (16, 4, '019c0000-0065-7000-8000-000000000000', 7, 'completed', 1710061204000000, 1710061207000000, 2, 7, 1000, 1798805432143216);
INSERT INTO public.run_rows VALUES (26, 0, 'run-1', 10, 'completed', 1744275600000000, 1744275601000000, 2, 81, 1000, 1798805430605216);
INSERT INTO public.run_rows VALUES (26, 11, 'run-8', 18, NULL, 1744275601100000, NULL, 0, 0, 1000, 1798805430605216);
INSERT INTO public.run_rows VALUES (27, 0, 'run-1', 9, 'completed', 1790000000000000, 1790000000900000, 4, 125, 1200, 1798805430605924);
INSERT INTO public.run_rows VALUES (27, 10, 'run-2', 18, 'completed', 1790000001000000, 1790000001800000, 8, 99, 900, 1798805430605924);
INSERT INTO public.run_rows VALUES (27, 20, 'fork', 23, 'completed', 1790000002000000, 1790000002300000, 7, 87, NULL, 1798805430605924);
INSERT INTO public.run_rows VALUES (28, 0, 'run-1', 9, 'completed', 1790000000000000, 1790000000900000, 4, 125, 1200, 1798805430607030);
INSERT INTO public.run_rows VALUES (28, 10, 'run-2', 18, 'completed', 1790000001000000, 1790000001800000, 8, 99, 900, 1798805430607030);
INSERT INTO public.run_rows VALUES (28, 20, 'run-3', 25, 'error', 1790000002000000, 1790000002500000, 8, 205, 400, 1798805430607030);
INSERT INTO public.run_rows VALUES (29, 0, 'run-1', 6, 'completed', 1790007200000000, 1790007200600000, 4, 190, NULL, 1798805430608056);
INSERT INTO public.run_rows VALUES (29, 7, 'run-2', 12, 'completed', 1790007200700000, 1790007201200000, 3, 41, NULL, 1798805430608056);
INSERT INTO public.run_rows VALUES (16, 10, '019c0000-0066-7000-8000-000000000000', 14, 'completed', 1710061210000000, 1710061214000000, 2, 4, 9000, 1798805432143216);
INSERT INTO public.run_rows VALUES (16, 17, '019c0000-0067-7000-8000-000000000000', 20, 'completed', 1710061217000000, 1710061220000000, 4, 10, 500, 1798805432143216);
INSERT INTO public.run_rows VALUES (17, 4, '019c0000-00c9-7000-8000-000000000000', 7, 'completed', 1710061218000000, 1710061221000000, 4, 9, 600, 1798805432159027);
INSERT INTO public.run_rows VALUES (24, 0, 'run-1', 10, 'completed', 1704877200000000, 1704877201000000, 2, 81, 1000, 1798805432191739);
INSERT INTO public.run_rows VALUES (24, 11, 'run-8', 18, NULL, 1704877201100000, NULL, 0, 0, 1000, 1798805432191739);
INSERT INTO public.run_rows VALUES (36, 2, 'e2', 5, NULL, 1704877202000000, NULL, 1, 77, 1000, 1798805432225751);
INSERT INTO public.run_rows VALUES (36, 6, 'e6', 9, NULL, 1704877206000000, NULL, 1, 77, 1000, 1798805432225751);
INSERT INTO public.run_rows VALUES (37, 2, 'e2', 5, NULL, 1707555602000000, NULL, 1, 77, 1000, 1798805432242613);
INSERT INTO public.run_rows VALUES (38, 4, 'e4', 8, 'completed', 1772701204000000, 1772701208000000, 5, 88, 2000, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 10, 'e10', 11, 'aborted', 1772701210000000, 1772701211000000, 6, 92, 2100, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 13, 'e13', 19, 'completed', 1772701213000000, 1772701219000000, 13, 221, 2400, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 25, 'e25', 26, NULL, 1772701225000000, NULL, 9, 150, NULL, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 27, 'e27', 30, 'completed', 1772701227000000, 1772701230000000, 13, 196, 1400, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 33, 'e33', 34, 'completed', 1772701233000000, 1772701234000000, 7, 89, 700, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 35, 'e35', 38, 'completed', 1772701235000000, 1772701238000000, 9, 144, 2300, 1798805430629608);
INSERT INTO public.run_rows VALUES (38, 39, 'e39', 40, 'completed', 1772701239000000, 1772701240000000, 11, 151, 2350, 1798805430629608);
INSERT INTO public.run_rows VALUES (39, 2, 'e2', 5, NULL, 1744275602000000, NULL, 1, 77, 1000, 1798805430631400);
INSERT INTO public.run_rows VALUES (39, 6, 'e6', 9, NULL, 1744275606000000, NULL, 1, 77, 1000, 1798805430631400);
INSERT INTO public.run_rows VALUES (40, 1, 'u1', 5, NULL, 1739178001000000, NULL, 1, 53, 1000, 1798805431198654);
INSERT INTO public.run_rows VALUES (40, 6, 'u6', 10, NULL, 1739178006000000, NULL, 1, 53, 1000, 1798805431198654);
INSERT INTO public.run_rows VALUES (41, 4, 'line-4', 10, 'completed', 1739178004000000, 1739178010000000, 1, 66, 1000, 1798805431203354);
INSERT INTO public.run_rows VALUES (41, 12, 'line-12', 17, NULL, 1739178012000000, NULL, 1, 66, 1000, 1798805431203354);
INSERT INTO public.run_rows VALUES (42, 0, 'run-1', 10, 'completed', 1739178000000000, 1739178001000000, 2, 81, 1000, 1798805431206376);
INSERT INTO public.run_rows VALUES (42, 11, 'run-8', 18, NULL, 1739178001100000, NULL, 0, 0, 1000, 1798805431206376);
INSERT INTO public.run_rows VALUES (44, 2, 'e2', 5, NULL, 1739178002000000, NULL, 1, 77, 1000, 1798805431218936);
INSERT INTO public.run_rows VALUES (44, 6, 'e6', 9, NULL, 1739178006000000, NULL, 1, 77, 1000, 1798805431218936);
INSERT INTO public.session_states VALUES (6, 'claude-code-pruned', 'claude-code', 'claude-code-pruned', 1798805436045543, 'pruned', NULL, '57cb52c3d76954cc86bffee9c177bd53', 11, 1704877210000000, false, false, 2, 'build-01', 'claude-code-pruned.jsonl', NULL, '/home/dev/shop', '2.1.220', NULL, false, 'house-model', NULL, 1704877201000000, 1704877210000000, 1798805435091785, NULL, 11, NULL, NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (7, 'claude-code-resumed', 'claude-code', 'claude-code-resumed', 1798805436045544, 'pruned', NULL, '1b4c6bafab591e4584d0473874838422', 6, 1707555605000000, false, false, 2, 'build-01', 'claude-code-resumed.jsonl', 'The second task of claude-code-resumed.', '/home/dev/shop', '2.1.220', NULL, false, 'house-model', NULL, 1707555601000000, 1707555610000000, 1798805435103995, NULL, 11, NULL, NULL, false, 3, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (8, 'claude-code-whole', 'claude-code', 'claude-code-whole', 1798805436045545, 'kept', NULL, '2d3e889094f0f9e8affa9a8e49cfcf39', NULL, NULL, false, false, 2, 'build-01', 'claude-code-whole.jsonl', 'Mend it.', '/home/dev/shop', '2.1.220', NULL, false, 'house-model', NULL, 1744275601000000, 1744275610000000, 1798805435105742, NULL, 11, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (15, 'codex-pruned', 'codex', 'codex-pruned', 1798805436074134, 'pruned', NULL, 'baeecd923f2a84146bfa05143e5558e8', 18, 1704877217000000, false, false, 2, 'build-01', 'codex-pruned.jsonl', NULL, '/work/shop', '0.177.4', NULL, false, 'house-model', NULL, 1704877201000000, 1704877217000000, 1798805435115264, NULL, 18, NULL, NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (1, '5e551011-0000-4000-8000-00000000c1a0', 'claude-code', '5e551011-0000-4000-8000-00000000c1a0', 1798805435080143, 'kept', NULL, 'b1a6acd45a944c469afae45a137845f6', NULL, NULL, false, false, 2, 'build-01', '5e551011-0000-4000-8000-00000000c1a0.jsonl', 'Export repair', '/home/dev/shop', '2.1.220', NULL, false, 'sonnet', NULL, 1772442002000000, 1772442046000000, 1798805435084633, NULL, 48, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (2, '5e551011-0000-4000-8000-00000000c1a0.a1', 'claude-code', '5e551011-0000-4000-8000-00000000c1a0.a1', 1798805435084694, 'kept', NULL, 'ddd007565900421ef51e33a677cce8ba', NULL, NULL, false, false, 2, 'build-01', 'agent-a1.jsonl', 'Find the rounding.', '/home/dev/shop', '2.1.220', '5e551011-0000-4000-8000-00000000c1a0', true, 'sonnet', NULL, 1772528401000000, 1772528404000000, 1798805435086468, NULL, 5, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (3, '5e551011-0000-4000-8000-00000000f04c', 'claude-code', '5e551011-0000-4000-8000-00000000f04c', 1798805435086523, 'kept', NULL, 'b1a6acd45a944c469afae45a137845f6', NULL, NULL, false, false, 2, 'build-01', '5e551011-0000-4000-8000-00000000f04c.jsonl', 'Export repair', '/home/dev/shop', '2.1.220', '5e551011-0000-4000-8000-00000000c1a0', false, 'sonnet', NULL, 1772442002000000, 1772442029000000, 1798805435089336, NULL, 30, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (4, 'claude-code-expired', 'claude-code', 'claude-code-expired', 1798805431625614, 'forgotten', NULL, '6586fdac361843465b4e6284b6d389fb', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1673341201000000, 1673341210000000, 1798805430554490, NULL, 11, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (5, 'claude-code-forgotten', 'claude-code', 'claude-code-forgotten', 1798805432634192, 'forgotten', NULL, '1b6bd913e68ba8f282f5cbbc40592fdc', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1736499601000000, 1736499610000000, 1798805430555027, NULL, 11, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (9, 'codex-base', 'codex', 'codex-base', 1798805435109037, 'kept', NULL, '0b551bf7581296641c73c1f081b3a987', NULL, NULL, false, false, 2, 'build-01', 'codex-base.jsonl', 'Count the apples.', '/work/shop', '0.177.4', NULL, false, 'gpt-5', NULL, 1772355601000000, 1772355620000000, 1798805435110983, NULL, 21, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (10, 'codex-expired', 'codex', 'codex-expired', 1798805431654412, 'forgotten', NULL, '59c000416f42e4f3523bd9defcc94801', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1673341201000000, 1673341217000000, 1798805430564048, NULL, 18, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (11, 'codex-forgotten', 'codex', 'codex-forgotten', 1798805433022459, 'forgotten', NULL, 'f8e45750f34ef96720bb5b4b152b0702', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1736499601000000, 1736499617000000, 1798805430564658, NULL, 18, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (16, 'codex-pruned-base', 'codex', 'codex-pruned-base', 1798805435115659, 'pruned', NULL, '14181a8add95c7e8b3ab8f0ddbd40507', 21, 1710061220000000, false, false, 2, 'build-01', 'codex-pruned-base.jsonl', NULL, '/work/shop', '0.177.4', NULL, false, 'gpt-5', NULL, 1710061201000000, 1710061220000000, 1798805435117291, NULL, 21, NULL, NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (17, 'codex-pruned-fork', 'codex', 'codex-pruned-fork', 1798805435117467, 'pruned', NULL, '44fcd4cf5a8cf97acd124952024ebe17', 8, 1710061221000000, false, true, 2, 'build-01', 'codex-pruned-fork.jsonl', NULL, '/work/shop', '0.177.4', 'codex-pruned-base', false, 'gpt-5', NULL, 1710061215000000, 1710061221000000, 1798805435118127, NULL, 8, NULL, NULL, false, 2, 'codex-pruned-base', NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (19, 'codex-varied', 'codex', 'codex-varied', 1798805435125804, 'kept', NULL, '7b7c33b455a7a5959bce75cef64aff0d', NULL, NULL, false, false, 2, 'build-01', 'codex-varied.jsonl', 'Fix the totals. Never touch the ledger.', '/work/shop', '0.177.4', NULL, false, 'gpt-5', NULL, 1772614801000000, 1772614862000000, 1798805435128581, NULL, 63, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (21, 'gap~3d50a6df', 'kiso', 'gap', 1798805435149417, 'kept', NULL, '3d50a6df 1790003600000000', NULL, NULL, false, false, 2, 'build-01', 'gap.jsonl', 'find the leak', NULL, NULL, NULL, false, NULL, NULL, 1790003600000000, 1790003601200000, 1798805435151892, NULL, 7, '[[8,12]]', NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (22, 'kiso-expired~e9f96737', 'kiso', 'kiso-expired', 1798805431665511, 'forgotten', NULL, 'e9f96737 1673341200000000', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1673341200000000, 1673341201800000, 1798805430602847, NULL, 19, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (23, 'kiso-forgotten~063d64f7', 'kiso', 'kiso-forgotten', 1798805433418200, 'forgotten', NULL, '063d64f7 1736499600000000', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1736499600000000, 1736499601800000, 1798805430603780, NULL, 19, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (18, 'codex-resumed', 'codex', 'codex-resumed', 1798805436074136, 'pruned', NULL, '3f54518d5136578e3827b097c3dfc821', 12, 1707555609000000, false, false, 2, 'build-01', 'codex-resumed.jsonl', 'The second task of codex-resumed.', '/work/shop', '0.177.4', NULL, false, 'house-model', NULL, 1707555601000000, 1707555617000000, 1798805435125758, NULL, 18, NULL, NULL, false, 4, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (20, 'codex-whole', 'codex', 'codex-whole', 1798805436074138, 'kept', NULL, '5c1a0d840c4b8b3742afdc695f25fa77', NULL, NULL, false, false, 2, 'build-01', 'codex-whole.jsonl', 'Mend it.', '/work/shop', '0.177.4', NULL, false, 'house-model', NULL, 1744275601000000, 1744275617000000, 1798805435130172, NULL, 18, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (43, 'muse-figures', 'muse', 'muse-figures', 1798805435648309, 'kept', NULL, NULL, NULL, NULL, false, false, 2, 'build-01', NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1739181600000000, 1739185200000000, 1798805435648310, NULL, 0, NULL, NULL, false, 0, NULL, NULL, '{"view":[[10,10],[20,20]]}', NULL, 0);
INSERT INTO public.session_states VALUES (40, 'claude-code-figures', 'claude-code', 'claude-code-figures', 1798805436045537, 'kept', NULL, '68c90aea5171ce852b33257a181fe554', NULL, NULL, true, true, 2, 'build-01', 'claude-code-figures.jsonl', NULL, '#2f2dd800fa9aff0f', '2.1.220', NULL, false, 'house-model', NULL, 1739178001000000, 1739178010000000, 1798805435639071, NULL, 11, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (41, 'codex-figures', 'codex', 'codex-figures', 1798805436074128, 'kept', NULL, 'b765b654a342bc65a18c304bdd6a3154', NULL, NULL, true, true, 2, 'build-01', 'codex-figures.jsonl', NULL, '#ff55fb8b310e53f2', '0.177.4', NULL, false, 'house-model', NULL, 1739178001000000, 1739178017000000, 1798805435643443, NULL, 18, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (42, 'kiso-figures~37df5688', 'kiso', 'kiso-figures', 1798805436087128, 'kept', NULL, '37df5688 1739178000000000', NULL, NULL, true, true, 2, 'build-01', 'kiso-figures.jsonl', NULL, NULL, NULL, NULL, false, 'house-model', NULL, 1739178000000000, 1739178001800000, 1798805435647454, NULL, 19, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (12, 'codex-forgotten-base', 'codex', 'codex-forgotten-base', 1798805434672599, 'forgotten', NULL, '37256321c847f026c808659db3723467', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1746867601000000, 1746867620000000, 1798805430565209, NULL, 21, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (13, 'codex-fork', 'codex', 'codex-fork', 1798805435111038, 'kept', NULL, 'b2a6de5055ea4d7bd6174013a2b2341e', NULL, NULL, false, false, 2, 'build-01', 'codex-fork.jsonl', 'Count the figs.', '/work/shop', '0.177.4', 'codex-base', false, 'gpt-5', NULL, 1772355615000000, 1772355621000000, 1798805435112209, NULL, 8, NULL, NULL, false, 1, 'codex-base', NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (14, 'codex-orphan', 'codex', 'codex-orphan', 1798805435112242, 'kept', NULL, '1fca656c9512138a8aff421a0012939d', NULL, NULL, false, false, 2, 'build-01', 'codex-orphan.jsonl', 'Count the figs.', '/work/shop', '0.177.4', 'codex-forgotten-base', false, 'gpt-5', NULL, 1746867615000000, 1746867621000000, 1798805435112969, NULL, 8, NULL, NULL, false, 1, 'codex-forgotten-base', NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (31, 'muse-forgotten', 'muse', 'muse-forgotten', 1798805434263608, 'forgotten', NULL, NULL, NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1736503200000000, 1736506800000000, 1798805430621521, NULL, 0, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (27, 'main-fork~b107db03', 'kiso', 'main-fork', 1798805435166591, 'kept', NULL, 'b107db03 1790000000000000', NULL, NULL, false, false, 2, 'build-01', 'main-fork.jsonl', 'fix the build', NULL, NULL, NULL, false, 'model-a', NULL, 1790000000000000, 1790000002300000, 1798805435168839, NULL, 24, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (28, 'main~b107db03', 'kiso', 'main', 1798805435168875, 'kept', NULL, 'b107db03 1790000000000000', NULL, NULL, false, false, 2, 'build-01', 'main.jsonl', 'fix the build', NULL, NULL, NULL, false, 'model-a', NULL, 1790000000000000, 1790000002500000, 1798805435170317, NULL, 26, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (29, 'refused~39131ca4', 'kiso', 'refused', 1798805435170351, 'kept', NULL, '39131ca4 1790007200000000', NULL, NULL, false, false, 2, 'build-01', 'refused.jsonl', 'rename the module', NULL, NULL, NULL, false, NULL, NULL, 1790007200000000, 1790007201200000, 1798805435172224, NULL, 13, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (30, 'muse-calls', 'muse', 'muse-calls', 1798805435186140, 'kept', NULL, NULL, NULL, NULL, false, false, 2, 'build-01', NULL, NULL, NULL, NULL, NULL, false, 'model-b', NULL, 1791194400000000, 1791194400000000, 1798805435186142, NULL, 0, NULL, NULL, false, 0, NULL, NULL, '{"has_skipped":true}', NULL, 0);
INSERT INTO public.session_states VALUES (32, 'muse-log', 'muse', 'muse-log', 1798805435187842, 'kept', NULL, NULL, NULL, NULL, false, false, 2, 'build-01', 'session.jsonl', NULL, NULL, NULL, NULL, false, NULL, NULL, 1790000001000000, 1790000005000000, 1798805435187844, NULL, 0, NULL, NULL, false, 0, NULL, NULL, '{"log":[[1,5]]}', NULL, 0);
INSERT INTO public.session_states VALUES (33, 'muse-partial', 'muse', 'muse-partial', 1798805435187931, 'kept', NULL, NULL, NULL, NULL, false, false, 2, 'build-01', NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1791194400000000, 1791194400000000, 1798805435187932, NULL, 0, NULL, NULL, false, 0, NULL, NULL, '{"holes":["earlierHistory"],"has_skipped":true}', 'its view has earlierHistory; read its session log', 0);
INSERT INTO public.session_states VALUES (34, 'pi-expired', 'pi', 'pi-expired', 1798805431676192, 'forgotten', NULL, '45f279046b27913699a9369568ca1c45', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1673341200000000, 1673341209000000, 1798805430628406, NULL, 10, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (35, 'pi-forgotten', 'pi', 'pi-forgotten', 1798805433833640, 'forgotten', NULL, '5c567dcbea3e1b9acf9723ea6191293f', NULL, NULL, false, false, 2, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, 1736499600000000, 1736499609000000, 1798805430628915, NULL, 10, NULL, NULL, false, 0, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (38, 'pi-varied', 'pi', 'pi-varied', 1798805435202774, 'kept', NULL, '03b33df22ab36daff635d391c4aaad01', NULL, NULL, false, false, 2, 'build-01', 'pi-varied.jsonl', 'Export repair', '/home/dev/shop', NULL, NULL, false, 'loaf', NULL, 1772701200000000, 1772701240000000, 1798805435205966, NULL, 41, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (24, 'kiso-pruned~319c8248', 'kiso', 'kiso-pruned', 1798805436087132, 'pruned', NULL, '319c8248 1704877200000000', 19, 1704877201800000, false, false, 2, 'build-01', 'kiso-pruned.jsonl', NULL, NULL, NULL, NULL, false, 'house-model', NULL, 1704877200000000, 1704877201800000, 1798805435154616, NULL, 19, NULL, NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (25, 'kiso-resumed~830a5ad3', 'kiso', 'kiso-resumed', 1798805436087133, 'pruned', NULL, '830a5ad3 1707555600000000', 11, 1707555600700000, false, false, 2, 'build-01', 'kiso-resumed.jsonl', 'The second task of kiso-resumed.', NULL, NULL, NULL, false, 'house-model', NULL, 1707555600000000, 1707555601800000, 1798805435163037, NULL, 19, NULL, NULL, false, 4, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (26, 'kiso-whole~4307beca', 'kiso', 'kiso-whole', 1798805436087134, 'kept', NULL, '4307beca 1744275600000000', NULL, NULL, false, false, 2, 'build-01', 'kiso-whole.jsonl', 'Mend it.', NULL, NULL, NULL, false, 'house-model', NULL, 1744275600000000, 1744275601800000, 1798805435166554, NULL, 19, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (44, 'pi-figures', 'pi', 'pi-figures', 1798805436100062, 'kept', NULL, '2178cb93e2c5eb0b9c23790b54fbd992', NULL, NULL, true, true, 2, 'build-01', 'pi-figures.jsonl', NULL, '#2f2dd800fa9aff0f', NULL, NULL, false, 'house-model', NULL, 1739178000000000, 1739178009000000, 1798805435656837, NULL, 10, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (36, 'pi-pruned', 'pi', 'pi-pruned', 1798805436100064, 'pruned', NULL, 'cb15545ec999a17e5364025216bbfd93', 10, 1704877209000000, false, false, 2, 'build-01', 'pi-pruned.jsonl', NULL, '/home/dev/shop', NULL, NULL, false, 'house-model', NULL, 1704877200000000, 1704877209000000, 1798805435194946, NULL, 10, NULL, NULL, false, 2, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (37, 'pi-resumed', 'pi', 'pi-resumed', 1798805436100065, 'pruned', NULL, 'c9a3591673ef6f378ccb89bfa47464bf', 6, 1707555605000000, false, false, 2, 'build-01', 'pi-resumed.jsonl', 'The second task of pi-resumed.', '/home/dev/shop', NULL, NULL, false, 'house-model', NULL, 1707555600000000, 1707555609000000, 1798805435202729, NULL, 10, NULL, NULL, false, 3, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_states VALUES (39, 'pi-whole', 'pi', 'pi-whole', 1798805436100065, 'kept', NULL, '90116b9017d9929687e7857e5df656a2', NULL, NULL, false, false, 2, 'build-01', 'pi-whole.jsonl', 'Mend it.', '/home/dev/shop', NULL, NULL, false, 'house-model', NULL, 1744275600000000, 1744275609000000, 1798805435207359, NULL, 10, NULL, NULL, false, 1, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.session_tallies VALUES (1, 0, 'sonnet', 'microcompacted', 'compacted', 'auto', NULL, 1772442021000000, 1772442039000000, 1, 1, 0, 0, 1, 0, 3200, NULL, NULL, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (1, 0, 'sonnet', 'summarized', 'compacted', 'auto', NULL, 1772442021000000, 1772442039000000, 1, 1, 0, 0, 1, 0, 8100, NULL, NULL, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (1, 0, 'sonnet', 'summarized', 'compacted', 'manual', NULL, 1772442021000000, 1772442039000000, 1, 1, 0, 0, 1, 0, 8300, NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (1, 0, 'sonnet', 'summarized', 'failed', 'manual', 'Error during compaction: down', 1772442021000000, 1772442039000000, 1, 0, 0, 0, 1, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (9, 0, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1772355613000000, 1772355613000000, 1, 1, 0, 1, 1, 1, 8500, 2000, 0.0115625, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (16, 0, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1710061213000000, 1710061213000000, 1, 1, 0, 1, 1, 1, 8500, 2000, 0.0115625, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (19, 0, 'gpt-5', 'summarized', 'aborted', 'auto', NULL, 1772614820000000, 1772614853000000, 1, 0, 0, 1, 1, 0, NULL, 2000, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (19, 0, 'gpt-5', 'summarized', 'compacted', 'auto', NULL, 1772614820000000, 1772614853000000, 1, 1, 0, 1, 1, 1, 89100, 4200, 0.056975, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (19, 0, 'gpt-5', 'summarized', 'compacted', 'manual', NULL, 1772614820000000, 1772614853000000, 1, 1, 0, 1, 1, 1, 200, 2000, 0.00078125, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (19, 0, 'gpt-5', 'summarized', 'failed', 'auto', 'Error running remote compact task: timed out', 1772614820000000, 1772614853000000, 1, 0, 0, 1, 1, 0, NULL, 2000, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (21, 0, NULL, 'microcompacted', 'compacted', NULL, NULL, 1790003600800000, 1790003600900000, 1, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (21, 0, NULL, 'summarized', 'compacted', NULL, NULL, 1790003600800000, 1790003600900000, 1, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (28, 0, 'model-a', 'microcompacted', 'compacted', NULL, NULL, 1790000001300000, 1790000001900000, 1, 1, 0, 0, 1, 0, 74, NULL, NULL, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (28, 0, 'model-a', 'summarized', 'compacted', NULL, NULL, 1790000001300000, 1790000001900000, 1, 1, 0, 0, 1, 0, 17, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0);
INSERT INTO public.session_tallies VALUES (29, 0, NULL, 'microcompacted', 'compacted', NULL, NULL, 1790007200800000, 1790007200900000, 1, 1, 0, 0, 1, 0, 139, NULL, NULL, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (29, 0, NULL, 'summarized', 'compacted', NULL, NULL, 1790007200800000, 1790007200900000, 1, 1, 0, 0, 1, 0, 17, NULL, NULL, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (30, 0, 'model-b', 'summarized', 'compacted', 'auto', NULL, 1791194400000000, 1791194400000000, 1, 1, NULL, 0, 0, 0, 50000, NULL, NULL, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (30, 0, 'model-b', 'summarized', 'noop', 'auto', NULL, 1791194400000000, 1791194400000000, 1, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (32, 0, NULL, 'summarized', 'compacted', 'auto', NULL, 1790000002000000, 1790000004000000, 1, 1, NULL, 0, 0, 0, 75000, NULL, NULL, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (32, 0, NULL, 'summarized', 'failed', 'auto', 'summarizer_failed', 1790000002000000, 1790000004000000, 1, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (33, 0, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1791194400000000, 1791194400000000, 3, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (38, 0, 'loaf', 'summarized', 'compacted', NULL, NULL, 1772701223000000, 1772701232000000, 2, 2, 0, 0, 2, 0, 16100, NULL, NULL, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (43, 0, NULL, 'summarized', 'compacted', 'auto', NULL, 1739181600000000, 1739185200000000, 1, 1, NULL, 0, 0, 0, 50000, NULL, NULL, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (43, 0, NULL, 'summarized', 'failed', 'auto', 'summary_too_long', 1739181600000000, 1739185200000000, 1, 0, NULL, 0, 0, 0, NULL, NULL, NULL, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (6, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877204000000, 1704877209000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.03888, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (7, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555604000000, 1707555609000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.03888, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (8, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275604000000, 1744275609000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.03928, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (40, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178004000000, 1739178009000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.03888, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (15, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1704877209000000, 1704877217000000, 2, 1, 1, 2, 2, 2, 0, 4000, 0.00382, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
INSERT INTO public.session_tallies VALUES (18, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1707555609000000, 1707555617000000, 2, 1, 1, 2, 2, 2, 0, 4000, 0.00382, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
INSERT INTO public.session_tallies VALUES (20, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1744275609000000, 1744275617000000, 2, 1, 1, 2, 2, 2, 0, 4000, 0.00382, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
INSERT INTO public.session_tallies VALUES (41, 0, 'house-model', 'summarized', 'compacted', 'auto', NULL, 1739178009000000, 1739178017000000, 2, 1, 1, 2, 2, 2, 0, 4000, 0.00382, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
INSERT INTO public.session_tallies VALUES (24, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877200700000, 1704877201800000, 2, 2, 1, 0, 2, 2, 288, NULL, 0.002944, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (25, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555600700000, 1707555601800000, 2, 2, 1, 0, 2, 2, 288, NULL, 0.002944, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (26, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275600700000, 1744275601800000, 2, 2, 1, 0, 2, 2, 688, NULL, 0.004144, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (42, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178000700000, 1739178001800000, 2, 2, 1, 0, 2, 2, 288, NULL, 0.002944, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (36, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1704877205000000, 1704877209000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.038489999999999996, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (37, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1707555605000000, 1707555609000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.03926, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (39, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1744275605000000, 1744275609000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.038889999999999994, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.session_tallies VALUES (44, 0, 'house-model', 'summarized', 'compacted', NULL, NULL, 1739178005000000, 1739178009000000, 2, 1, 1, 0, 2, 2, 8000, NULL, 0.038489999999999996, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO public.silent_losses VALUES (2, 4, 100000);
INSERT INTO public.store_info VALUES ('id', '21af84b9bdd1');
INSERT INTO public.store_info VALUES ('summaries of muse', '');
INSERT INTO public.store_info VALUES ('summaries of claude-code', '');
INSERT INTO public.store_info VALUES ('summaries of codex', '');
INSERT INTO public.store_info VALUES ('summaries of kiso', '');
INSERT INTO public.store_info VALUES ('summaries of pi', '');
INSERT INTO public.typed_words VALUES (1, -68066240293368, 81466596, 0);
INSERT INTO public.typed_words VALUES (1, -68066240293368, 1530153387, 68719476736);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 198872368, 9007212139644928);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 219336968, 9007212139642880);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 505591539, 9007212139644928);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 558238538, 9007212139644928);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 1083895565, 9007207844675584);
INSERT INTO public.typed_words VALUES (1, 107927308147769, 1614664286, 0);
INSERT INTO public.typed_words VALUES (1, -78463636990395, 505591539, 2048);
INSERT INTO public.typed_words VALUES (1, -78463636990395, 1052097839, 8589936640);
INSERT INTO public.typed_words VALUES (1, -78463636990395, 1679889152, 0);
INSERT INTO public.typed_words VALUES (1, -116235463537217, 154172975, 0);
INSERT INTO public.typed_words VALUES (1, -116235463537217, 505591539, 32);
INSERT INTO public.typed_words VALUES (1, -116235463537217, 1216763495, 8589934624);
INSERT INTO public.typed_words VALUES (1, 72232307951775, 1238412798, 0);
INSERT INTO public.typed_words VALUES (1, 72232307951775, 1278535097, 1);
INSERT INTO public.typed_words VALUES (1, 115534319655315, 49645291, 4299161600);
INSERT INTO public.typed_words VALUES (1, 115534319655315, 495728878, 0);
INSERT INTO public.typed_words VALUES (1, 115534319655315, 1363622810, 4194304);
INSERT INTO public.typed_words VALUES (1, -51520223499504, 505591539, 2251799813685248);
INSERT INTO public.typed_words VALUES (1, -51520223499504, 676790655, 0);
INSERT INTO public.typed_words VALUES (1, -51520223499504, 754787248, 2251808403619840);
INSERT INTO public.typed_words VALUES (1, -51520223499504, 1886165416, 2308094817617313792);
INSERT INTO public.typed_words VALUES (2, 8775855280016, 362637825, 1);
INSERT INTO public.typed_words VALUES (2, 8775855280016, 1238412798, 0);
INSERT INTO public.typed_words VALUES (2, 94183557393606, 505591539, 2251799813685248);
INSERT INTO public.typed_words VALUES (2, 94183557393606, 676790655, 0);
INSERT INTO public.typed_words VALUES (2, 94183557393606, 1691824642, 2251808403619840);
INSERT INTO public.typed_words VALUES (3, 135301492621573, 1278535097, 4611686018427387912);
INSERT INTO public.typed_words VALUES (3, 135301492621573, 1318361628, 4611686018427387904);
INSERT INTO public.typed_words VALUES (3, 135301492621573, 2111838812, 0);
INSERT INTO public.typed_words VALUES (3, -51520223499504, 505591539, 2251799813685248);
INSERT INTO public.typed_words VALUES (3, -51520223499504, 676790655, 0);
INSERT INTO public.typed_words VALUES (3, -51520223499504, 754787248, 2251808403619840);
INSERT INTO public.typed_words VALUES (3, -51520223499504, 1886165416, 2308094817617313792);
INSERT INTO public.typed_words VALUES (3, 115534319655315, 49645291, 4299161600);
INSERT INTO public.typed_words VALUES (3, 115534319655315, 495728878, 0);
INSERT INTO public.typed_words VALUES (3, 115534319655315, 1363622810, 4194304);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 198872368, 9007212139644928);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 219336968, 9007212139642880);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 505591539, 9007212139644928);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 558238538, 9007212139644928);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 1083895565, 9007207844675584);
INSERT INTO public.typed_words VALUES (3, 107927308147769, 1614664286, 0);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 62312701, 9007199321853952);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 505591539, 81205532995620864);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 657822842, 0);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 692022674, 9007201469337600);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 998938700, 67108864);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 1195680729, 9007199321849856);
INSERT INTO public.typed_words VALUES (7, -56189880134937, 1527744692, 81064795507265536);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 62312701, 71303168);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 505591539, 72198333745070080);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 657822842, 0);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 692022674, 2218786816);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 960466018, 67108864);
INSERT INTO public.typed_words VALUES (18, -110581460214803, 1527744692, 72057596256714752);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 62312701, 17246978048);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 505591539, 72198350920744960);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 657822842, 0);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 692022674, 19394461696);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 62312701, 9570149208166400);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 505591539, 81768482881933312);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 692022674, 9570151355650048);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 998938700, 562949953421312);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 1195680729, 9570149208162304);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 1527744692, 81627745393577984);
INSERT INTO public.typed_words VALUES (8, -112190110023892, 1647088807, 0);
INSERT INTO public.typed_words VALUES (8, -109525680512416, 198872368, 4294967296);
INSERT INTO public.typed_words VALUES (8, -109525680512416, 1363622810, 0);
INSERT INTO public.typed_words VALUES (9, 89895534781376, 505591539, 140737488355328);
INSERT INTO public.typed_words VALUES (9, 89895534781376, 946231319, 0);
INSERT INTO public.typed_words VALUES (9, 89895534781376, 1122804273, 140746078289920);
INSERT INTO public.typed_words VALUES (9, 19747953472135, 505591539, 18014398509481984);
INSERT INTO public.typed_words VALUES (9, 19747953472135, 1122804273, 18014407099416576);
INSERT INTO public.typed_words VALUES (9, 19747953472135, 1460421891, 0);
INSERT INTO public.typed_words VALUES (9, -84458198859233, 45277279, 0);
INSERT INTO public.typed_words VALUES (9, -84458198859233, 505591539, 2305843009213693952);
INSERT INTO public.typed_words VALUES (9, -84458198859233, 1122804273, 2305843017803628544);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 700253350, 67108864);
INSERT INTO public.typed_words VALUES (25, 119358777795550, 1527744692, 72057613432389632);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 62312701, 68786585600);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 505591539, 72198402460352512);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 657822842, 0);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 692022674, 70934069248);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 759454074, 67108864);
INSERT INTO public.typed_words VALUES (37, 96679057708621, 1527744692, 72057664971997184);
INSERT INTO public.typed_words VALUES (13, -14621433227599, 505591539, 576460752303423488);
INSERT INTO public.typed_words VALUES (13, -14621433227599, 1122804273, 576460760893358080);
INSERT INTO public.typed_words VALUES (13, -14621433227599, 1306504517, 0);
INSERT INTO public.typed_words VALUES (13, 19747953472135, 505591539, 18014398509481984);
INSERT INTO public.typed_words VALUES (13, 19747953472135, 1122804273, 18014407099416576);
INSERT INTO public.typed_words VALUES (13, 19747953472135, 1460421891, 0);
INSERT INTO public.typed_words VALUES (14, -14621433227599, 505591539, 576460752303423488);
INSERT INTO public.typed_words VALUES (14, -14621433227599, 1122804273, 576460760893358080);
INSERT INTO public.typed_words VALUES (14, -14621433227599, 1306504517, 0);
INSERT INTO public.typed_words VALUES (14, 19747953472135, 505591539, 18014398509481984);
INSERT INTO public.typed_words VALUES (14, 19747953472135, 1122804273, 18014407099416576);
INSERT INTO public.typed_words VALUES (14, 19747953472135, 1460421891, 0);
INSERT INTO public.typed_words VALUES (19, -123136128434591, 1000065178, 0);
INSERT INTO public.typed_words VALUES (19, -84775922413072, 57842479, 0);
INSERT INTO public.typed_words VALUES (19, 119919263686339, 1056391666, 0);
INSERT INTO public.typed_words VALUES (19, 29057383745475, 566916920, 0);
INSERT INTO public.typed_words VALUES (19, 29057383745475, 1683935142, 131072);
INSERT INTO public.typed_words VALUES (19, 22976770569084, 505591539, 4194304);
INSERT INTO public.typed_words VALUES (19, 22976770569084, 940212881, 8594128896);
INSERT INTO public.typed_words VALUES (19, 22976770569084, 1195433275, 0);
INSERT INTO public.typed_words VALUES (19, 72232307951775, 1238412798, 0);
INSERT INTO public.typed_words VALUES (19, 72232307951775, 1278535097, 1);
INSERT INTO public.typed_words VALUES (19, 8984175431959, 505591539, 4194304);
INSERT INTO public.typed_words VALUES (19, 8984175431959, 1195433275, 0);
INSERT INTO public.typed_words VALUES (19, 8984175431959, 1216763495, 8594128896);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 219336968, 9007207911784448);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 505591539, 9570157865207808);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 754787248, 9570157865207808);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 1267715596, 9007207911786496);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 1614664286, 0);
INSERT INTO public.typed_words VALUES (19, 53090207451692, 2069567225, 9007207844675584);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 62312701, 562949957615616);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 505591539, 72761283631382528);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 692022674, 562952105099264);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 960466018, 562949953421312);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 1527744692, 72620546143027200);
INSERT INTO public.typed_words VALUES (20, -13580084381586, 1647088807, 0);
INSERT INTO public.typed_words VALUES (20, -109525680512416, 198872368, 4294967296);
INSERT INTO public.typed_words VALUES (20, -109525680512416, 1363622810, 0);
INSERT INTO public.typed_words VALUES (21, -72713094218133, 505591539, 1152921504606846976);
INSERT INTO public.typed_words VALUES (21, -72713094218133, 1545027117, 0);
INSERT INTO public.typed_words VALUES (21, -72713094218133, 1691824642, 1152921513196781568);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 62312701, 562967133290496);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 505591539, 72761300807057408);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 692022674, 562969280774144);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 700253350, 562949953421312);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 1527744692, 72620563318702080);
INSERT INTO public.typed_words VALUES (26, -73695167422059, 1647088807, 0);
INSERT INTO public.typed_words VALUES (26, -109525680512416, 198872368, 4294967296);
INSERT INTO public.typed_words VALUES (26, -109525680512416, 1363622810, 0);
INSERT INTO public.typed_words VALUES (27, -1702607175817, 154172975, 2199023517696);
INSERT INTO public.typed_words VALUES (27, -1702607175817, 288556673, 0);
INSERT INTO public.typed_words VALUES (27, -1702607175817, 297511029, 2199023255552);
INSERT INTO public.typed_words VALUES (27, -1702607175817, 505591539, 2199023517728);
INSERT INTO public.typed_words VALUES (27, -1702607175817, 1216763495, 2207613452320);
INSERT INTO public.typed_words VALUES (27, -30029708070841, 1278535097, 4611686018427387912);
INSERT INTO public.typed_words VALUES (27, -30029708070841, 1318361628, 4611686018427387904);
INSERT INTO public.typed_words VALUES (27, -30029708070841, 2111838812, 0);
INSERT INTO public.typed_words VALUES (27, 120969435315367, 505591539, 70368744177664);
INSERT INTO public.typed_words VALUES (27, 120969435315367, 754787248, 70377334112256);
INSERT INTO public.typed_words VALUES (27, 120969435315367, 1590720877, 0);
INSERT INTO public.typed_words VALUES (28, -1702607175817, 154172975, 2199023517696);
INSERT INTO public.typed_words VALUES (28, -1702607175817, 288556673, 0);
INSERT INTO public.typed_words VALUES (28, -1702607175817, 297511029, 2199023255552);
INSERT INTO public.typed_words VALUES (28, -1702607175817, 505591539, 2199023517728);
INSERT INTO public.typed_words VALUES (28, -1702607175817, 1216763495, 2207613452320);
INSERT INTO public.typed_words VALUES (28, 130821795176535, 1238412798, 0);
INSERT INTO public.typed_words VALUES (28, 130821795176535, 1277927603, 4294967297);
INSERT INTO public.typed_words VALUES (28, 130821795176535, 1363622810, 1);
INSERT INTO public.typed_words VALUES (28, 120969435315367, 505591539, 70368744177664);
INSERT INTO public.typed_words VALUES (28, 120969435315367, 754787248, 70377334112256);
INSERT INTO public.typed_words VALUES (28, 120969435315367, 1590720877, 0);
INSERT INTO public.typed_words VALUES (29, 72026223346564, 154172975, 0);
INSERT INTO public.typed_words VALUES (29, 72026223346564, 505591539, 32);
INSERT INTO public.typed_words VALUES (29, 72026223346564, 1216763495, 8589934624);
INSERT INTO public.typed_words VALUES (29, 67969021170401, 101847828, 0);
INSERT INTO public.typed_words VALUES (29, 67969021170401, 505591539, 4096);
INSERT INTO public.typed_words VALUES (29, 67969021170401, 1825483303, 8589938688);
INSERT INTO public.typed_words VALUES (38, -90916174803607, 505591539, 2286984185774080);
INSERT INTO public.typed_words VALUES (38, -90916174803607, 676790655, 35184372088832);
INSERT INTO public.typed_words VALUES (38, -90916174803607, 1044960033, 2286992775708672);
INSERT INTO public.typed_words VALUES (38, -90916174803607, 1239118317, 0);
INSERT INTO public.typed_words VALUES (38, 48550067317599, 198872368, 576460760893360128);
INSERT INTO public.typed_words VALUES (38, 48550067317599, 505591539, 576460752303425536);
INSERT INTO public.typed_words VALUES (38, 48550067317599, 510603986, 576460752303423488);
INSERT INTO public.typed_words VALUES (38, 48550067317599, 1816116998, 0);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 198872368, 9007212139644928);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 219336968, 9007212139642880);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 505591539, 9007212139644928);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 558238538, 9007212139644928);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 1083895565, 9007207844675584);
INSERT INTO public.typed_words VALUES (38, 107927308147769, 1614664286, 0);
INSERT INTO public.typed_words VALUES (38, 99204008637056, 779393160, 16777216);
INSERT INTO public.typed_words VALUES (38, 99204008637056, 859159563, 0);
INSERT INTO public.typed_words VALUES (38, -78463636990395, 505591539, 2048);
INSERT INTO public.typed_words VALUES (38, -78463636990395, 1052097839, 8589936640);
INSERT INTO public.typed_words VALUES (38, -78463636990395, 1679889152, 0);
INSERT INTO public.typed_words VALUES (38, -30297056696832, 154172975, 0);
INSERT INTO public.typed_words VALUES (38, -30297056696832, 487145027, 8589934624);
INSERT INTO public.typed_words VALUES (38, -30297056696832, 505591539, 32);
INSERT INTO public.typed_words VALUES (38, 115534319655315, 49645291, 4299161600);
INSERT INTO public.typed_words VALUES (38, 115534319655315, 495728878, 0);
INSERT INTO public.typed_words VALUES (38, 115534319655315, 1363622810, 4194304);
INSERT INTO public.typed_words VALUES (38, -51520223499504, 505591539, 2251799813685248);
INSERT INTO public.typed_words VALUES (38, -51520223499504, 676790655, 0);
INSERT INTO public.typed_words VALUES (38, -51520223499504, 754787248, 2251808403619840);
INSERT INTO public.typed_words VALUES (38, -51520223499504, 1886165416, 2308094817617313792);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 62312701, 563018672898048);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 505591539, 72761352346664960);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 692022674, 563020820381696);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 759454074, 562949953421312);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 1527744692, 72620614858309632);
INSERT INTO public.typed_words VALUES (39, 139913881532188, 1647088807, 0);
INSERT INTO public.typed_words VALUES (39, -109525680512416, 198872368, 4294967296);
INSERT INTO public.typed_words VALUES (39, -109525680512416, 1363622810, 0);
SELECT pg_catalog.setval('public.outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public.session_states_pk_seq', 44, true);
ALTER TABLE ONLY public.alert_episodes
    ADD CONSTRAINT alert_episodes_pkey PRIMARY KEY (session, last_ordinal, alert);
ALTER TABLE ONLY public.attempt_entries
    ADD CONSTRAINT attempt_entries_pkey PRIMARY KEY (session, ordinal);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (session, item);
ALTER TABLE ONLY public.body_ends
    ADD CONSTRAINT body_ends_pkey PRIMARY KEY (session, digest);
ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.context_samples
    ADD CONSTRAINT context_samples_pkey PRIMARY KEY (session, seq, is_call);
ALTER TABLE ONLY public.coverage_notes
    ADD CONSTRAINT coverage_notes_pkey PRIMARY KEY (session);
ALTER TABLE ONLY public.dead_letter_rows
    ADD CONSTRAINT dead_letter_rows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (session, digest);
ALTER TABLE ONLY public.fold_snapshots
    ADD CONSTRAINT fold_snapshots_pkey PRIMARY KEY (session);
ALTER TABLE ONLY public.hourly_tallies
    ADD CONSTRAINT hourly_tallies_pkey PRIMARY KEY (at, harness, kind, state, trigger);
ALTER TABLE ONLY public.line_pieces
    ADD CONSTRAINT line_pieces_pkey PRIMARY KEY (line_id, start, size);
ALTER TABLE ONLY public.log_chunks
    ADD CONSTRAINT log_chunks_pkey PRIMARY KEY (session, last_seq);
ALTER TABLE ONLY public.log_nodes
    ADD CONSTRAINT log_nodes_pkey PRIMARY KEY (session, key);
ALTER TABLE ONLY public.message_parts
    ADD CONSTRAINT message_parts_pkey PRIMARY KEY (session, key, to_seq, extra);
ALTER TABLE ONLY public.message_rows
    ADD CONSTRAINT message_rows_pkey PRIMARY KEY (session, key, to_seq);
ALTER TABLE ONLY public.model_prices
    ADD CONSTRAINT model_prices_pkey PRIMARY KEY (model);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (receiver, episode_id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.output_totals
    ADD CONSTRAINT output_totals_pkey PRIMARY KEY (session, key);
ALTER TABLE ONLY public.pipeline_version
    ADD CONSTRAINT pipeline_version_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public.rereads
    ADD CONSTRAINT rereads_pkey PRIMARY KEY (session, compaction, file);
ALTER TABLE ONLY public.run_rows
    ADD CONSTRAINT run_rows_pkey PRIMARY KEY (session, first_seq);
ALTER TABLE ONLY public.session_states
    ADD CONSTRAINT session_identity UNIQUE (id, harness);
ALTER TABLE ONLY public.session_states
    ADD CONSTRAINT session_states_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.silent_losses
    ADD CONSTRAINT silent_losses_pkey PRIMARY KEY (session, seq);
ALTER TABLE ONLY public.store_info
    ADD CONSTRAINT store_info_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.topic_offsets
    ADD CONSTRAINT topic_offsets_pkey PRIMARY KEY (topic, partition);
ALTER TABLE ONLY public.typed_words
    ADD CONSTRAINT typed_words_pkey PRIMARY KEY (session, prompt, word);
CREATE INDEX attempt_by_fingerprint ON public.attempts USING btree (fingerprint);
CREATE INDEX attempt_by_version ON public.attempts USING btree (session, version, "position");
CREATE INDEX attempt_in_order ON public.attempts USING btree (session, "position");
CREATE INDEX call_by_fingerprint ON public.context_samples USING btree (fingerprint);
CREATE INDEX dead_letter_by_path ON public.dead_letter_rows USING btree (path);
CREATE INDEX dead_letter_by_session ON public.dead_letter_rows USING btree (session_id);
CREATE INDEX entry_by_time ON public.attempt_entries USING btree (at);
CREATE INDEX part_by_file ON public.message_parts USING btree (session, file, from_seq, key) WHERE (file IS NOT NULL);
CREATE INDEX part_by_output ON public.message_parts USING btree (session, output, from_seq) WHERE (output IS NOT NULL);
CREATE INDEX part_by_seq ON public.message_parts USING btree (session, from_seq);
CREATE INDEX prompt_by_word ON public.typed_words USING btree (word, bits, session, prompt);
CREATE INDEX session_by_awaited ON public.session_states USING btree (awaited_id);
CREATE INDEX session_by_base ON public.session_states USING btree (base_id);
CREATE INDEX session_by_derivation ON public.session_states USING btree (derivation);
CREATE INDEX session_by_name ON public.session_states USING btree (name);
CREATE INDEX session_by_root ON public.session_states USING btree (root);
CREATE INDEX session_of_parent ON public.session_states USING btree (parent_id);
CREATE INDEX tally_by_block ON public.session_tallies USING btree (session, block);
