"""The three public views. docs/store.md lists their columns."""

_COMPACTIONS = """
CREATE VIEW compactions AS
SELECT s.harness, s.id AS session_id, a.run_id,
       CASE WHEN s.harness = 'muse' THEN a.item END AS item_id,
       CASE WHEN s.harness = 'kiso' THEN a.position END AS seq,
       a.kind, a.state, a."trigger", a.tokens_before, a.tokens_after,
       CASE WHEN s.harness = 'kiso' THEN 'estimated' ELSE 'reported' END AS tokens_source,
       a.detail, {at} AS "at", s.host, COALESCE(a.model, s.model) AS model,
       (s.holes IS NOT NULL AND NOT s.log_read) OR s.waiting IS NOT NULL AS partial_coverage
FROM attempts a JOIN session_states s ON s.pk = a.session
WHERE a.state IN ('compacted', 'noop', 'failed', 'aborted')
  AND NOT EXISTS (
    SELECT 1 FROM attempts twin JOIN session_states t ON t.pk = twin.session
    WHERE twin.fingerprint = a.fingerprint
      AND (twin.tokens_after IS NULL, t.name, t.id) < (a.tokens_after IS NULL, s.name, s.id))
"""

_RUNS = """
CREATE VIEW runs AS
SELECT s.id AS session_id, r.run_id, r.first_seq, r.seq, r.outcome, r.messages, r.tokens,
       {started_at} AS started_at, {ended_at} AS ended_at
FROM run_rows r JOIN session_states s ON s.pk = r.session
"""

_RUN_MESSAGES = """
CREATE VIEW run_messages AS
SELECT s.id AS session_id, r.run_id,
       ROW_NUMBER() OVER (PARTITION BY s.id, r.run_id ORDER BY m."key") - 1 AS position,
       m.role, m.body AS message
FROM session_states s
JOIN run_rows r ON r.session = s.pk
JOIN message_rows m ON m.session = s.pk AND m.from_seq <= r.seq AND r.seq < m.to_seq
"""

_TIME = {
    "postgresql": "to_timestamp({0} / 1000000) + mod({0}, 1000000) * interval '1 microsecond'",
    "sqlite": "strftime('%Y-%m-%dT%H:%M:%S', {0} / 1000000, 'unixepoch')"
    " || printf('.%06dZ', {0} % 1000000)",
}

NAMES = ("compactions", "runs", "run_messages")


def definitions(dialect: str) -> list[str]:
    time = _TIME[dialect].format
    return [
        _COMPACTIONS.format(at=time('a."at"')),
        _RUNS.format(started_at=time("r.started_at"), ended_at=time("r.ended_at")),
        _RUN_MESSAGES,
    ]
