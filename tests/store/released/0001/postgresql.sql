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
    fingerprint text
);
CREATE TABLE public.bookmarks (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.session_states (
    pk bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    harness text NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint,
    retention text,
    host text,
    model text,
    stated_model text,
    stated_at bigint,
    first_at bigint,
    last_at bigint,
    heard_at bigint,
    kiso_version text,
    next_seq integer,
    waiting text,
    contested text,
    keyless boolean,
    small_chunks integer,
    holes text,
    log_read boolean
);
CREATE VIEW public.compactions AS
 SELECT s.harness,
    s.id AS session_id,
    a.run_id,
        CASE
            WHEN (s.harness = 'muse'::text) THEN a.item
            ELSE NULL::text
        END AS item_id,
        CASE
            WHEN (s.harness = 'kiso'::text) THEN a."position"
            ELSE NULL::bigint
        END AS seq,
    a.kind,
    a.state,
    a.trigger,
    a.tokens_before,
    a.tokens_after,
        CASE
            WHEN (s.harness = 'kiso'::text) THEN 'estimated'::text
            ELSE 'reported'::text
        END AS tokens_source,
    a.detail,
    (to_timestamp(((a.at / 1000000))::double precision) + ((mod(a.at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS at,
    s.host,
    COALESCE(a.model, s.model) AS model,
    (((s.holes IS NOT NULL) AND (NOT s.log_read)) OR (s.waiting IS NOT NULL)) AS partial_coverage
   FROM (public.attempts a
     JOIN public.session_states s ON ((s.pk = a.session)))
  WHERE ((a.state = ANY (ARRAY['compacted'::text, 'noop'::text, 'failed'::text, 'aborted'::text])) AND (NOT (EXISTS ( SELECT 1
           FROM (public.attempts twin
             JOIN public.session_states t ON ((t.pk = twin.session)))
          WHERE ((twin.fingerprint = a.fingerprint) AND (ROW((twin.tokens_after IS NULL), t.name, t.id) < ROW((a.tokens_after IS NULL), s.name, s.id)))))));
CREATE TABLE public.context_samples (
    session bigint NOT NULL,
    "position" bigint NOT NULL,
    is_call boolean NOT NULL,
    run_id text,
    tokens double precision,
    window_tokens double precision,
    model text,
    at bigint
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
    payload bytea
);
CREATE TABLE public.fold_snapshots (
    session bigint NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.log_chunks (
    session bigint NOT NULL,
    last_seq integer NOT NULL,
    first_seq integer NOT NULL,
    size integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.message_rows (
    session bigint NOT NULL,
    key bigint NOT NULL,
    to_seq integer NOT NULL,
    from_seq integer NOT NULL,
    role text NOT NULL,
    tokens integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.muse_facts (
    session bigint NOT NULL,
    digest text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    topic text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    fingerprint text
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.pipeline_version (
    version_num character varying(32) NOT NULL
);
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
    version bigint NOT NULL
);
CREATE VIEW public.run_messages AS
 SELECT s.id AS session_id,
    r.run_id,
    (row_number() OVER (PARTITION BY s.id, r.run_id ORDER BY m.key) - 1) AS "position",
    m.role,
    m.body AS message
   FROM ((public.session_states s
     JOIN public.run_rows r ON ((r.session = s.pk)))
     JOIN public.message_rows m ON (((m.session = s.pk) AND (m.from_seq <= r.seq) AND (r.seq < m.to_seq))));
CREATE VIEW public.runs AS
 SELECT s.id AS session_id,
    r.run_id,
    r.first_seq,
    r.seq,
    r.outcome,
    r.messages,
    r.tokens,
    (to_timestamp(((r.started_at / 1000000))::double precision) + ((mod(r.started_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS started_at,
    (to_timestamp(((r.ended_at / 1000000))::double precision) + ((mod(r.ended_at, (1000000)::bigint))::double precision * '00:00:00.000001'::interval)) AS ended_at
   FROM (public.run_rows r
     JOIN public.session_states s ON ((s.pk = r.session)));
CREATE SEQUENCE public.session_states_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.session_states_pk_seq OWNED BY public.session_states.pk;
CREATE TABLE public.store_info (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.topic_offsets (
    topic text NOT NULL,
    partition integer NOT NULL,
    topic_id text,
    next_offset bigint NOT NULL
);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.session_states ALTER COLUMN pk SET DEFAULT nextval('public.session_states_pk_seq'::regclass);
INSERT INTO public.attempts VALUES (6, '8', 1798731532646710, 'microcompacted', 'compacted', NULL, NULL, 194, 55, NULL, 'run-2', NULL, NULL, 1790007200800000, 8, 2, NULL, '2c5fe92324ee965c7c146491f00e6062');
INSERT INTO public.attempts VALUES (6, '9', 1798731532646710, 'summarized', 'compacted', NULL, NULL, 55, 38, NULL, 'run-2', NULL, NULL, 1790007200900000, 9, 2, NULL, '9c23bb623c89d9009c3a5a91f0e3dfd6');
INSERT INTO public.attempts VALUES (2, '8', 1798731532634557, 'microcompacted', 'compacted', NULL, NULL, NULL, NULL, NULL, 'run-2', NULL, NULL, 1790003600800000, 8, NULL, NULL, 'f0f0c113c3322bf58bbd67d7a0122ab2');
INSERT INTO public.attempts VALUES (2, '9', 1798731532634557, 'summarized', 'compacted', NULL, NULL, NULL, NULL, NULL, 'run-2', NULL, NULL, 1790003600900000, 9, NULL, NULL, '46164a22c05277277b1db84b1f77e4aa');
INSERT INTO public.attempts VALUES (3, '13', 1798731532642100, 'microcompacted', 'compacted', NULL, NULL, 158, 84, NULL, 'run-2', NULL, NULL, 1790000001300000, 13, 3, 'model-a', 'bc63253a17dcca1993efadb1d675a5e9');
INSERT INTO public.attempts VALUES (3, '19', 1798731532642100, 'summarized', 'compacted', NULL, NULL, 99, 82, NULL, 'run-2', NULL, NULL, 1790000001900000, 19, 4, 'model-a', '343985ba5ff29fe5404885d1a501494a');
INSERT INTO public.attempts VALUES (4, '13', 1798731532644763, 'microcompacted', 'compacted', NULL, NULL, 158, 84, NULL, 'run-2', NULL, NULL, 1790000001300000, 13, 3, 'model-a', 'bc63253a17dcca1993efadb1d675a5e9');
INSERT INTO public.attempts VALUES (4, '19', 1798731532644763, 'summarized', 'compacted', NULL, NULL, 99, 82, NULL, 'run-2', NULL, NULL, 1790000001900000, 19, 4, 'model-a', '343985ba5ff29fe5404885d1a501494a');
INSERT INTO public.attempts VALUES (5, '8', 1798731532646372, 'microcompacted', 'compacted', NULL, NULL, 192, 53, NULL, 'run-2', NULL, NULL, 1782800000800000, 8, 2, NULL, '02602e8781af0f7795ecd0996fa19b68');
INSERT INTO public.attempts VALUES (5, '9', 1798731532646372, 'summarized', 'compacted', NULL, NULL, 53, 38, NULL, 'run-2', NULL, NULL, 1782800000900000, 9, 2, NULL, 'e3455c4007518176eeb6aeab9a7b4ec3');
INSERT INTO public.attempts VALUES (7, 'success', 1798731532655680, 'summarized', 'compacted', NULL, 'auto', 70000, 20000, NULL, 'turn-1', NULL, NULL, 1791194400000000, 10, 1, 'model-b', NULL);
INSERT INTO public.attempts VALUES (7, 'nothing', 1798731532655680, 'summarized', 'noop', NULL, 'auto', 70000, NULL, NULL, NULL, NULL, NULL, 1791194400000000, 20, 2, 'model-b', NULL);
INSERT INTO public.attempts VALUES (8, 'r1', 1798731532655731, 'summarized', 'compacted', NULL, 'auto', 90000, 15000, NULL, NULL, NULL, NULL, 1790000002000000, 1, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (8, 'r3', 1798731532655731, 'summarized', 'failed', NULL, 'auto', 90000, NULL, 'summarizer_failed', NULL, NULL, NULL, 1790000004000000, 3, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (9, 'failure-2', 1798731532655766, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 30, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (9, 'failure-3', 1798731532655766, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 40, NULL, NULL, NULL);
INSERT INTO public.attempts VALUES (9, 'failure-1', 1798731532655766, 'summarized', 'failed', NULL, 'auto', 70000, NULL, 'summary_too_long', NULL, NULL, NULL, 1791194400000000, 20, NULL, NULL, NULL);
INSERT INTO public.context_samples VALUES (2, 2, true, 'run-1', 28, NULL, NULL, 1790003600200000);
INSERT INTO public.context_samples VALUES (2, 5, true, 'run-1', 189, NULL, NULL, 1790003600500000);
INSERT INTO public.context_samples VALUES (6, 2, true, 'run-1', 29, NULL, NULL, 1790007200200000);
INSERT INTO public.context_samples VALUES (6, 5, true, 'run-1', 190, NULL, NULL, 1790007200500000);
INSERT INTO public.context_samples VALUES (6, 11, true, 'run-2', 41, NULL, NULL, 1790007201100000);
INSERT INTO public.context_samples VALUES (7, 5, true, 'turn-1', 70000, NULL, 'model-b', NULL);
INSERT INTO public.context_samples VALUES (7, 15, true, 'turn-1', 21000, NULL, 'model-b', NULL);
INSERT INTO public.context_samples VALUES (3, 3, true, 'run-1', 28, NULL, NULL, 1790000000300000);
INSERT INTO public.context_samples VALUES (3, 8, true, 'run-1', 125, NULL, NULL, 1790000000800000);
INSERT INTO public.context_samples VALUES (3, 12, true, 'run-2', 158, NULL, NULL, 1790000001200000);
INSERT INTO public.context_samples VALUES (3, 17, true, 'run-2', 99, NULL, NULL, 1790000001700000);
INSERT INTO public.context_samples VALUES (3, 22, true, 'fork', 87, NULL, NULL, 1790000002200000);
INSERT INTO public.context_samples VALUES (4, 3, true, 'run-1', 28, NULL, NULL, 1790000000300000);
INSERT INTO public.context_samples VALUES (4, 8, true, 'run-1', 125, NULL, NULL, 1790000000800000);
INSERT INTO public.context_samples VALUES (4, 12, true, 'run-2', 158, NULL, NULL, 1790000001200000);
INSERT INTO public.context_samples VALUES (4, 17, true, 'run-2', 99, NULL, NULL, 1790000001700000);
INSERT INTO public.context_samples VALUES (4, 23, true, 'run-3', 110, NULL, NULL, 1790000002300000);
INSERT INTO public.context_samples VALUES (5, 2, true, 'run-1', 27, NULL, NULL, 1782800000200000);
INSERT INTO public.context_samples VALUES (5, 5, true, 'run-1', 188, NULL, NULL, 1782800000500000);
INSERT INTO public.context_samples VALUES (5, 11, true, 'run-2', 41, NULL, NULL, 1782800001100000);
INSERT INTO public.dead_letter_rows VALUES ('ce7c8f57a7ebbf1e16a87911cb1e11c1', 'kiso', 'refused~39131ca4', 'not valid JSON: Expecting value at column 23', '/tmp/logs/kiso/refused.jsonl', 8, NULL, NULL, NULL, 'build-01', 1798731531140189, NULL);
INSERT INTO public.fold_snapshots VALUES (3, '\x28b52ffd607f06652900a447313a7b2273657373696f6e5f6964223a226d61696e2d666f726b7e6231303764623033222c2270726f6a656374696f6e223a7b2277616c6b223a7b226661637473223a7b2272756c6573223a7b226b656570735f7261775f696e707574223a747275652c2272656e646572735f65766572795f73756d6d617279223a66616c73657d2c227265706c6163656d656e7473223a7b7d2c22686f6c64657273223a7b2261223a225b6f6c6420746f6f6c206f757470757420636c65617265643a20726561645f66696c6520612e70795d222c22627368656c6c20612e70795d227d2c2273756d6d6172696573223a5b7b2274797065223a7a6564222c22636f76657273546f536571223a3979223a22546865206275696c642069732066697865642e222c22736571223a31397d5d65645f746f766f696473223a5b5d7d2c226f776564302c22636f6e74657874223a7b22736c6f7473223a5b5b224669786564536c6f74222c302c6e756c6c5d2c5b22496e707574536c6f74222c312c315d2c3437323434363430323536526573756c36303132393534323134342c31342c2262222c6e756c6c2c66616c73655b5d3537373330393431313332382c323039303139343331333231365d2c2273776570745f746f223a3363616c6c73223a5b5d2c2274616b656e223a372c227374616c65223a5b5d7d2c22647261666e6578745f6b6579223a39383738343234373830382c22626c6f636b657874726561736f6e696e677261775f696e70757473223a7b7d2c22736f75726365223a226672616d6564223a2272616e6b72616e6b756e616e737765726564223a5b5d2c2277616974696e6768656c646465636c617265645f696473223a7b2262223a6e756c6c73657173223a7b223131636865636b706f696e736571223a3232736c6f747331317d7d2c227461626c65223a7b22726f77223a5b22643165333936373234376139663265353434633262643637222c32345d2c2234223a5b22666230386237343430656532356537346632323631356534222c313235223a5b22323038333031653064303862306333396534333638303838222c335d2c2230223a5b22353166333335356162336332306261653639386466363934222c33345d2c2231223a5b22333765653465323735663339393636613863363732346430222c395d2c223737333039343131333238223a5b22663839663730316665313637326535316566356531383739222c345d2c223930313934333133323136223a5b22646536363663633539393035646364393061643038653164222c315d7d2c22746f6b656e73223a38372c2270726f766973696f6e616c223a5b5d7d2c226578656d7074646f75627466756c342c2272756e6e2d31223a5b2272756e2d31222c302c313739302c392c313739302c22636f6d706c65746564222c342c3132355d2c32223a32222c31302c31373031303138313830382c39395d2c22666f726b223a5b22666f726b222c3232303032332c313739303233372c38375d7d2c2272756e5f6964223a22666f726b222c22352c226d6f64656c223a226d6f64656c2d61227d44204002621433aa0eec926c60d41bdab6182e6a34e67802f11e1e53837b86e62e6f06008341713663728dda018cbc405c673c4fca210d8372ca449d3759dd3f6e0dac4377093c806ed71037e62bc08c4bcb06824c7ced7c34b4c31b8266b2feb4661cdd37b0eaf4c4f1a0f03618b12c87a328e502f99270a26e70d43d907253cf0d8bed04c04144c7f911d880285c07206b61e16b1f8237ece20060378040ae6ed3f3744ff563c3dec793175a467852');
INSERT INTO public.fold_snapshots VALUES (4, '\x28b52ffd60b9081d2f00b44f313a7b2273657373696f6e5f6964223a226d61696e7e6231303764623033222c2270726f6a656374696f6e223a7b2277616c6b223a7b226661637473223a7b2272756c6573223a7b226b656570735f7261775f696e707574223a747275652c2272656e646572735f65766572795f73756d6d617279223a66616c73657d2c227265706c6163656d656e7473223a7b7d2c22686f6c64657273223a7b2261223a225b6f6c6420746f6f6c206f757470757420636c65617265643a20726561645f66696c6520612e70795d222c22627368656c6c20612e70795d227d2c2273756d6d6172696573223a5b7b2274797065223a22697a6564222c22636f76657273546f536571223a3979223a22546865206275696c642069732066697865642e222c22736571223a31397d5d2c22636f76657265645f746f223a392c22766f696473223a5b5d7d2c226f776564302c22636f6e74657874223a7b22736c6f7473223a5b5b224669786564536c6f74222c302c6e756c6c5d2c5b22496e707574536c6f74222c312c315d2c3437323434363430323536526573756c36303132393534323134342c31342c2262222c6e756c6c2c66616c73655b5d3537373330393431313332382c323039303139343331333231365d2c2273776570743363616c6c73223a5b5d2c2274616b656e223a372c227374616c65223a5b5d7d2c22647261666e6578745f6b6579223a3130333037393231353130342c22626c6f636b657874726561736f6e696e677261775f696e70757d2c22736f75726365223a6e756c6c2c226672616d65642c2272616e6b307d2c72616e6b223a312c22756e616e73776572656477616974696e67746f6f6c5f726573756c74222c2263616c6c4964223a22616e74656e74223a2264656628293a202e2e2e5c6e222c2269734572726f7274616773696e766f636174696f6e536571736571223a32347d5d2c2268656c6465636c617265645f696473223a7b22626173657173223a7b223131327d2c22636865636b706f696e33226122736c6f747332327d7d2c227461626c65223a7b22726f7773223a7b223437323434363430323536223a5b22643165333936373234376139663265353434633262643637222c32345d2c2234223a5b22666230386237343430656532356537346632323631356534222c313235223a5b22323038333031653064303862306333396534333638303838222c335d2c2230223a5b22353166333335356162336332306261653639386466363934222c33345d2c2231223a5b22333765653465323735663339393636613863363732346430222c395d2c223737333039343131333238223a5b22616234613265653965396536343935663433643839363666222c345d2c223930313934333133323136223a5b22663331383865386135653665353064323432626466333963222c32313033303739323135313034223a5b22653866653064343261363439326533643731643764623964222c39355d7d2c22746f6b656e73223a3230352c2270726f766973696f6e616c6578656d7074646f75627466756c223a5b362c2272756e6e2d31223a5b2272756e2d31222c302c313739302c392c313739302c22636f6d706c65746564222c342c3132355d2c32223a32222c31302c31373031303138313830382c39395d2d3333222c3232303032352c3235306572726f72222c382c3230355d7d2c2272756e5f6964223a73223a352c226d6f64656c223a226d6f64656c2d61227d55a8c11882c618638c2111119191d9c236400262903222db128070f92c91390499b3b0fc2dad7f36176a00e6dd2db71391034c0cb1412e9e8a0ff26668124152036f9c05bf50ccc821341d5bda8f618e5446939760ce6ba3dd76a1d92884d8dd69105013cd4f8216898b2527d15204765ef40f11fed543871f1c4e0575adec9a11618662d205d9969c5a1d51d2a0ed0084803cac3655c56aec811e0c6703e036a09fbb294409ecc56f55f8c4eb72328e2c507c20213a7140115566a5d73d851757c288628e898f79a3460904bde8e3da162cde0d01140b0262a6ab334415443c093e32b0a006');
INSERT INTO public.log_chunks VALUES (2, 6, 0, 1324, '\x28b52ffd602c045d0c0074147b2272756e4964223a2272756e2d31222c227473223a313739303030333630303030302c226576656e74223a7b22736571223a302c2274797065223a22757365725f696e707574222c22636f6e74656e74223a2266696e6420746865206c65616b227d7d0a313030312c22746f6f6c5f63616c6c5f656e64222c2263616c6c61222c226e616d65223a22726561645f66696c65222c22696e707574223a7b2270617468223a22612e7079227d323030322c2273746f70222c22726561736f6e75736522333030332c22726573756c6c6f6e67206f757470757420222c2269734572726f72223a66616c7365343030342c226578745f64656c7461222c2274657874223a22646f6e6522353030352c22656e645f7475726e363030362c2265726d696e616c222c226f7574636f6d65223a7b226b696e64223a22636f6d706c65746564227d7d7d0a1a008018001901c983050a201b800c70810cf03a80b8a20912247955aada6dc1c616699b324104900d40062e089131ef037700322a61a4a0197141e60071258a8728');
INSERT INTO public.log_chunks VALUES (2, 12, 8, 506, '\x28b52ffd60fa0055090044107b2272756e4964223a2272756e2d32222c227473223a313739303030333630303830302c226576656e74223a7b22736571223a382c2274797065223a226d6963726f636f6d706163746564222c226265666f7265536571223a367d7d0a393030392c2273756d6d6172697a636f76657273546f2c2273756d6d617279223a22546865206275696c642069732066697865642e223130303130746578745f64656c7461222c2274657874223a22746865792070617373313030312c2273746f70222c22726561736f6e223a22656e645f7475726e323030322c227465726d696e616c222c226f7574636f6d65223a7b226b696e64223a22636f6d706c65746564227d7d7d0a0e00201b300f76810ce03a985dc520996bb406b3831f8e7831910b3782cc01e23a100f51');
INSERT INTO public.log_chunks VALUES (6, 12, 0, 1935, '\x28b52ffd608f06551200741c7b2272756e4964223a2272756e2d31222c227473223a313739303030373230303030302c226576656e74223a7b22736571223a302c2274797065223a22757365725f696e707574222c22636f6e74656e74223a2272656e616d6520746865206d6f64756c65227d7d0a313030312c22746f6f6c5f63616c6c5f656e64222c2263616c6c61222c226e616d6561645f66696c65222c22696e707574223a7b2270617468223a22612e7079227d323030322c2273746f70222c22726561736f6e75736522333030332c22726573756c6c6f6e67206f757470757420222c2269734572726f72223a66616c7365343030342c226578745f64656c7461222c2274657874223a22646f6e6522353030352c22656e645f7475726e363030362c2265726d696e616c222c226f7574636f6d65223a7b226b696e64223a22636f6d706c65746564227d32222c373030372c226e6f772074686520746573747332222c383030382c226d6963726f636f6d706163746564222c226265666f7265536571223a3632222c393030392c22756d6d6172697a656f76657273546f2c79223a22546865206275696c642069732066697865642e223130303174686579207061733131303132222c313230313720002309a4683b88a9811dc3d73c569e610ae1ccdbd579d44192b794469ce1ab79e0333700b2f03a2631972346646037327c3aee888c74c34bf47e2635744764b41b279eef3b20e3913c180ab2416480930caf0bc415ad9120c9b352d66f0b1eb64c68ca1041368e0c1c0991f17eee00322011f2f2120ef732d91032298b1f33');
INSERT INTO public.log_chunks VALUES (3, 23, 0, 69088, '\x28b52ffda0e00d01005d1e00342b7b2272756e4964223a2272756e2d31222c227473223a3137393030302c226576656e74223a7b22736571223a302c2274797065223a22757365725f696e707574222c22636f6e74656e74223a2266697820746865206275696c64227d7d0a313030312c22746f6f6c5f63616c6c5f656e64222c2263616c6c61222c226e616d65223a22726561645f66696c65222c223a7b2270617468223a22612e7079227d323030322c2275736167546f6b656e73223a313030302c226f757434302c22636163686552656164223a35305772697465223a6e756c6c2c226b6e6f776e223a747275652c227365727665644d6f64656c223a226d6f64656c2d6122333030332c2273746f70222c22726561736f6e757365343030342c22726573756c7464656628293a202e2e2e5c6e222c2269734572726f72223a66616c7365353030352c2270616464696e67222c2274657874223a222e2e2e22363030362c22746578745f64656c746166697865373030372c22323030363030383030382c22656e645f7475726e393030392c2265726d696e616c22636f6d65223a7b226b696e64223a22636f6d706c65746564227d32222c313030316e6f777465737473205c75643833645c75646534322031303025202771756f74656427205c5c205c7530303030205c7564383332222c3131303162222c7368656c6c32222c3132303132222c313330316d6963726f636f6d706163746564222c226265666f7265536571223a39343030342c2262222c332070617373656432222c3135303174686579363030362c226f757434353032222c3137303137383030382c22393030392c2273756d6d6172697a636f76657273546f2c2273756d6d617279223a22546865206973202e666f726b32303032302c757365725f74727920616e6f7468657220776179313030312c22646f6e65323030322c22333030332c2274a8c114d1914840a2a4a00549960301064460040829a4dc03122861781c84410c0189e068430c2212498c880c5b5066963d0340ec5c7dab296300cb63a561937319641daaf1bae563879158e56111774119449f5f238cd1e713145d5637609129bae208e91930a789f07289ea8be23f9c7a188609153513b4272dcc4418d95f0e30405b931d04c48f812072ec63509c18cf037adc7ec407e2330ff2462e7f0eea1b7f0074a1c11f9406c9837a47e80f1a762e02083633eff8a0c32c44689dc60cb681f2dfaac0f7301cd10a1cd369b91774eb2802dad34e8940af222807b8c65f5738164e5305cd00c50efcaf921e30dd5193337596820b11835aebea2c8ade2e28ec560f92b88c9ef4a668c4aa394740ad4224ff01');
INSERT INTO public.log_chunks VALUES (4, 25, 0, 69788, '\x28b52ffda09c1001002d2000342d7b2272756e4964223a2272756e2d31222c227473223a3137393030302c226576656e74223a7b22736571223a302c2274797065223a22757365725f696e707574222c22636f6e74656e74223a2266697820746865206275696c64227d7d0a313030312c22746f6f6c5f63616c6c5f656e64222c2263616c6c61222c226e616d65223a22726561645f66696c65222c223a7b2270617468223a22612e7079227d323030322c2275736167546f6b656e73223a313030302c226f757434302c22636163686552656164223a35305772697465223a6e756c6c2c226b6e6f776e223a747275652c227365727665644d6f64656c223a226d6f64656c2d6122333030332c2273746f70222c22726561736f6e757365343030342c22726573756c7464656628293a202e2e2e5c6e222c2269734572726f72223a66616c7365353030352c2270616464696e67222c2274657874223a222e2e2e22363030362c22746578745f64656c746166697865373030372c22323030363030383030382c22656e645f7475726e393030392c2265726d696e616c22636f6d65223a7b226b696e64223a22636f6d706c65746564227d32222c313030316e6f777465737473205c75643833645c75646534322031303025202771756f74656427205c5c205c7530303030205c7564383332222c3131303162222c7368656c6c32222c3132303132222c313330316d6963726f636f6d706163746564222c226265666f7265536571223a39343030342c2262222c332070617373656432222c3135303174686579363030362c226f757434353032222c3137303137383030382c22393030392c2273756d6d6172697a636f76657273546f2c2273756d6d617279223a22546865206973202e33222c32303032302c7265616420697420616761696e227d33222c3231303261222c33222c32323034303032303033222c32333032332c33222c3234303261222c33222c32353032352c6572726f72227d7d7d0a8082a8c114f18d4830a2a4a005499603210644600463aa4a320f1228512c8e2129840046602823441142048408870ca982920255eb19e0c0c001d0152d320b8853540ccf2e7d999f7d2a6340c7c180b99d5871b874b8baefc00610053206280a9ac324d4a03bc6e0a0669ce8e7758406e57cc2c42e8bc2c07a1831e3087de3008222405c42ed45e10d7061a761c28266821793aa59847db02987c281be4f3b58c48f413578cdc7808f9ce781879665e233fbcc830f7fc19f0394c51f68b815fc017c207960858bfe40969910010147738e0f5c9ee3426b74cce0872b88c30c74e890885610d81c05f702454711a06bdd940850c99772805b1bb70a77c93455a11950fe811a4c12cf98972d90bb442e1d8c41086a22a963377ab644619a2c5c24c4984e04a6686e7e818b80aa8a5bf107');
INSERT INTO public.message_rows VALUES (2, 0, 2147483647, 2, 'user', 4, '{"role":"user","content":"find the leak"}');
INSERT INTO public.message_rows VALUES (2, 4294967296, 2147483647, 2, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (2, 12884901888, 2147483647, 5, 'tool', 160, '{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}');
INSERT INTO public.message_rows VALUES (2, 12884901889, 2147483647, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}');
INSERT INTO public.message_rows VALUES (6, 12884901888, 8, 5, 'tool', 160, '{"role":"tool","callId":"a","content":"long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output long output ","isError":false}');
INSERT INTO public.message_rows VALUES (6, 0, 9, 2, 'user', 5, '{"role":"user","content":"rename the module"}');
INSERT INTO public.message_rows VALUES (6, 4294967296, 9, 2, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (6, 12884901889, 9, 5, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}');
INSERT INTO public.message_rows VALUES (6, 25769803776, 9, 7, 'user', 4, '{"role":"user","content":"now the tests"}');
INSERT INTO public.message_rows VALUES (6, 12884901888, 9, 8, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}');
INSERT INTO public.message_rows VALUES (6, 0, 2147483647, 9, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}');
INSERT INTO public.message_rows VALUES (6, 1, 2147483647, 9, 'user', 4, '{"role":"user","content":"now the tests"}');
INSERT INTO public.message_rows VALUES (6, 38654705664, 2147483647, 11, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}');
INSERT INTO public.message_rows VALUES (3, 17179869184, 13, 8, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}');
INSERT INTO public.message_rows VALUES (3, 0, 19, 3, 'user', 4, '{"role":"user","content":"fix the build"}');
INSERT INTO public.message_rows VALUES (3, 4294967296, 19, 3, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (3, 17179869185, 19, 8, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}');
INSERT INTO public.message_rows VALUES (3, 38654705664, 19, 12, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}');
INSERT INTO public.message_rows VALUES (3, 17179869184, 19, 13, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}');
INSERT INTO public.message_rows VALUES (3, 47244640256, 2147483647, 12, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (3, 60129542144, 2147483647, 17, 'tool', 12, '{"role":"tool","callId":"b","content":"3 passed","isError":false}');
INSERT INTO public.message_rows VALUES (3, 60129542145, 2147483647, 17, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}');
INSERT INTO public.message_rows VALUES (3, 0, 2147483647, 19, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}');
INSERT INTO public.message_rows VALUES (3, 1, 2147483647, 19, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}');
INSERT INTO public.message_rows VALUES (3, 77309411328, 2147483647, 22, 'user', 4, '{"role":"user","content":"try another way"}');
INSERT INTO public.message_rows VALUES (3, 90194313216, 2147483647, 22, 'assistant', 1, '{"role":"assistant","blocks":[{"type":"text","text":"done"}]}');
INSERT INTO public.message_rows VALUES (4, 17179869184, 13, 8, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}');
INSERT INTO public.message_rows VALUES (4, 0, 19, 3, 'user', 4, '{"role":"user","content":"fix the build"}');
INSERT INTO public.message_rows VALUES (4, 4294967296, 19, 3, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (4, 17179869185, 19, 8, 'assistant', 2, '{"role":"assistant","blocks":[{"type":"text","text":"fixed"}]}');
INSERT INTO public.message_rows VALUES (4, 38654705664, 19, 12, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}');
INSERT INTO public.message_rows VALUES (4, 17179869184, 19, 13, 'tool', 21, '{"role":"tool","callId":"a","content":"[old tool output cleared: read_file a.py]","isError":false}');
INSERT INTO public.message_rows VALUES (4, 47244640256, 2147483647, 12, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"b","name":"shell","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (4, 60129542144, 2147483647, 17, 'tool', 12, '{"role":"tool","callId":"b","content":"3 passed","isError":false}');
INSERT INTO public.message_rows VALUES (4, 60129542145, 2147483647, 17, 'assistant', 3, '{"role":"assistant","blocks":[{"type":"text","text":"they pass"}]}');
INSERT INTO public.message_rows VALUES (4, 0, 2147483647, 19, 'user', 34, '{"role":"user","content":"The previous conversation history has been compressed into the summary below. Recent messages are kept verbatim.\n\nThe build is fixed."}');
INSERT INTO public.message_rows VALUES (4, 1, 2147483647, 19, 'user', 9, '{"role":"user","content":"now the tests 🙂 100% ''quoted'' \\ \u0000 \ud83d"}');
INSERT INTO public.message_rows VALUES (4, 77309411328, 2147483647, 23, 'user', 4, '{"role":"user","content":"read it again"}');
INSERT INTO public.message_rows VALUES (4, 90194313216, 2147483647, 23, 'assistant', 24, '{"role":"assistant","blocks":[{"type":"tool_use","callId":"a","name":"read_file","input":{"path":"a.py"}}]}');
INSERT INTO public.message_rows VALUES (4, 103079215104, 2147483647, 25, 'tool', 95, '{"role":"tool","callId":"a","content":"def build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\ndef build(): ...\n","isError":false}');
INSERT INTO public.muse_facts VALUES (7, '0c9c94b2471a9bd3ccc0e0e9983148a2', '{"type":"item","item_id":"success","revision":2.0,"outcome":"compacted","trigger":"auto","tokens_before":70000.0,"tokens_after":20000.0,"turn_id":"turn-1","at":1791194400000000,"position":10}');
INSERT INTO public.muse_facts VALUES (7, 'da06c188032cbb9d6532931331e73f5f', '{"type":"item","item_id":"nothing","revision":2.0,"outcome":"noop","trigger":"auto","tokens_before":70000.0,"at":1791194400000000,"position":20}');
INSERT INTO public.muse_facts VALUES (8, 'cb17f1aada594ed1891bf78f0ba748b1', '{"type":"log","sequence":1,"record_id":"r1","kind":"candidate","candidate_id":"c1","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000001000000}');
INSERT INTO public.muse_facts VALUES (8, '4e9ed675123beec1f05352fb98506447', '{"type":"log","sequence":2,"record_id":"r2","kind":"installed","candidate_id":"c1","tokens_before":90000.0,"tokens_after":15000.0,"at":1790000002000000}');
INSERT INTO public.muse_facts VALUES (8, 'f73a768d80f4282ef14b448ec5528104', '{"type":"log","sequence":3,"record_id":"r3","kind":"candidate","candidate_id":"c2","status":"running","trigger":"auto","tokens_before":90000.0,"at":1790000003000000}');
INSERT INTO public.muse_facts VALUES (8, '73652e2bc4d6792175bf6a544f3a4165', '{"type":"log","sequence":4,"record_id":"r4","kind":"candidate","candidate_id":"c2","status":"failed","trigger":"auto","tokens_before":90000.0,"at":1790000004000000}');
INSERT INTO public.muse_facts VALUES (8, '356cbe44e638a66a91bb45c5c03c9102', '{"type":"log","sequence":5,"record_id":"r5","kind":"fallback","candidate_id":"c2","detail":"summarizer_failed","at":1790000005000000}');
INSERT INTO public.muse_facts VALUES (9, '074e0b3ffd67dc5f391cfe4d08118e43', '{"type":"hole","reason":"earlierHistory"}');
INSERT INTO public.muse_facts VALUES (9, '8947d71e32bbeeb7110cf7c96dd9200e', '{"type":"item","item_id":"failure-1","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":20}');
INSERT INTO public.muse_facts VALUES (9, '2f1c0234823eea10ba55445beec04087', '{"type":"item","item_id":"failure-2","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":30}');
INSERT INTO public.muse_facts VALUES (9, '3a3247a92fbf8dbcc6a97895797bf729', '{"type":"item","item_id":"failure-3","revision":2.0,"outcome":"failed","trigger":"auto","tokens_before":70000.0,"detail":"summary_too_long","at":1791194400000000,"position":40}');
INSERT INTO public.pipeline_version VALUES ('0001');
INSERT INTO public.run_rows VALUES (2, 0, 'run-1', 6, 'completed', 1790003600000000, 1790003600600000, 4, 189, 1798731532634557);
INSERT INTO public.run_rows VALUES (6, 0, 'run-1', 6, 'completed', 1790007200000000, 1790007200600000, 4, 190, 1798731532646710);
INSERT INTO public.run_rows VALUES (6, 7, 'run-2', 12, 'completed', 1790007200700000, 1790007201200000, 3, 41, 1798731532646710);
INSERT INTO public.run_rows VALUES (3, 0, 'run-1', 9, 'completed', 1790000000000000, 1790000000900000, 4, 125, 1798731532642100);
INSERT INTO public.run_rows VALUES (3, 10, 'run-2', 18, 'completed', 1790000001000000, 1790000001800000, 8, 99, 1798731532642100);
INSERT INTO public.run_rows VALUES (3, 20, 'fork', 23, 'completed', 1790000002000000, 1790000002300000, 7, 87, 1798731532642100);
INSERT INTO public.run_rows VALUES (4, 0, 'run-1', 9, 'completed', 1790000000000000, 1790000000900000, 4, 125, 1798731532644763);
INSERT INTO public.run_rows VALUES (4, 10, 'run-2', 18, 'completed', 1790000001000000, 1790000001800000, 8, 99, 1798731532644763);
INSERT INTO public.run_rows VALUES (4, 20, 'run-3', 25, 'error', 1790000002000000, 1790000002500000, 8, 205, 1798731532644763);
INSERT INTO public.run_rows VALUES (5, 0, 'run-1', 6, 'completed', 1782800000000000, 1782800000600000, 4, 188, 1798731532646372);
INSERT INTO public.run_rows VALUES (5, 7, 'run-2', 12, 'completed', 1782800000700000, 1782800001200000, 3, 41, 1798731532646372);
INSERT INTO public.session_states VALUES (2, 'gap~3d50a6df', 'kiso', 'gap', 1798731532634557, 'kept', 'build-01', NULL, NULL, NULL, 1790003600000000, 1790003601200000, 1798731532634562, NULL, 7, '[[8,12]]', NULL, false, 2, NULL, false);
INSERT INTO public.session_states VALUES (3, 'main-fork~b107db03', 'kiso', 'main-fork', 1798731532642100, 'kept', 'build-01', 'model-a', NULL, NULL, 1790000000000000, 1790000002300000, 1798731532642111, NULL, 24, NULL, NULL, false, 0, NULL, false);
INSERT INTO public.session_states VALUES (4, 'main~b107db03', 'kiso', 'main', 1798731532644763, 'kept', 'build-01', 'model-a', NULL, NULL, 1790000000000000, 1790000002500000, 1798731532644775, NULL, 26, NULL, NULL, false, 0, NULL, false);
INSERT INTO public.session_states VALUES (6, 'refused~39131ca4', 'kiso', 'refused', 1798731532646710, 'kept', 'build-01', NULL, NULL, NULL, 1790007200000000, 1790007201200000, 1798731532646713, NULL, 13, NULL, NULL, false, 1, NULL, false);
INSERT INTO public.session_states VALUES (7, 'muse-calls', 'muse', 'muse-calls', 1798731532655680, 'kept', 'build-01', 'model-b', NULL, NULL, 1791194400000000, 1791194400000000, 1798731532655683, NULL, 0, NULL, NULL, false, 0, NULL, false);
INSERT INTO public.session_states VALUES (8, 'muse-log', 'muse', 'muse-log', 1798731532655731, 'kept', 'build-01', NULL, NULL, NULL, 1790000001000000, 1790000005000000, 1798731532655733, NULL, 0, NULL, NULL, false, 0, NULL, true);
INSERT INTO public.session_states VALUES (9, 'muse-partial', 'muse', 'muse-partial', 1798731532655766, 'kept', 'build-01', NULL, NULL, NULL, 1791194400000000, 1791194400000000, 1798731532655767, NULL, 0, NULL, NULL, false, 0, '["earlierHistory"]', false);
INSERT INTO public.session_states VALUES (5, 'pruned~29e38a16', 'kiso', 'pruned', 1798731533277746, 'pruned', 'build-01', NULL, NULL, NULL, 1782800000000000, 1782800001200000, 1798731532646379, NULL, 13, NULL, NULL, false, 0, NULL, false);
INSERT INTO public.session_states VALUES (1, 'forgotten~4565448b', 'kiso', 'forgotten', 1798731533817286, 'forgotten', NULL, NULL, NULL, NULL, 1790010800000000, 1790010801200000, 1798731532633687, NULL, 13, NULL, NULL, false, 0, NULL, false);
INSERT INTO public.store_info VALUES ('id', '2dfc6c6cc20d');
SELECT pg_catalog.setval('public.outbox_id_seq', 1, false);
SELECT pg_catalog.setval('public.session_states_pk_seq', 9, true);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (session, item);
ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.context_samples
    ADD CONSTRAINT context_samples_pkey PRIMARY KEY (session, "position", is_call);
ALTER TABLE ONLY public.dead_letter_rows
    ADD CONSTRAINT dead_letter_rows_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fold_snapshots
    ADD CONSTRAINT fold_snapshots_pkey PRIMARY KEY (session);
ALTER TABLE ONLY public.log_chunks
    ADD CONSTRAINT log_chunks_pkey PRIMARY KEY (session, last_seq);
ALTER TABLE ONLY public.message_rows
    ADD CONSTRAINT message_rows_pkey PRIMARY KEY (session, key, to_seq);
ALTER TABLE ONLY public.muse_facts
    ADD CONSTRAINT muse_facts_pkey PRIMARY KEY (session, digest);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pipeline_version
    ADD CONSTRAINT pipeline_version_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public.run_rows
    ADD CONSTRAINT run_rows_pkey PRIMARY KEY (session, first_seq);
ALTER TABLE ONLY public.session_states
    ADD CONSTRAINT session_identity UNIQUE (id, harness);
ALTER TABLE ONLY public.session_states
    ADD CONSTRAINT session_states_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY public.store_info
    ADD CONSTRAINT store_info_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.topic_offsets
    ADD CONSTRAINT topic_offsets_pkey PRIMARY KEY (topic, partition);
CREATE INDEX attempt_by_fingerprint ON public.attempts USING btree (fingerprint);
CREATE INDEX dead_letter_by_session ON public.dead_letter_rows USING btree (session_id);
CREATE INDEX session_by_name ON public.session_states USING btree (name);
