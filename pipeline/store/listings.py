"""Sessions, runs and compactions as the JSON that commands, the API and the topics all give."""

import json
from collections.abc import Iterator

from msgspec import Struct
from sqlalchemy import Connection, exists, func, select, tuple_

from pipeline.jsontext import Json, storable
from pipeline.store import schema, sessions
from pipeline.store.schema import AnyRow, Query
from pipeline.store.sessions import Session
from pipeline.times import iso

STATES = ("compacted", "noop", "failed", "aborted")
KINDS = ("summarized", "microcompacted", "compacted")

_a, _r, _s = schema.attempts.c, schema.runs.c, schema.sessions.c
_MODEL = func.coalesce(_a.model, _s.model)

ATTEMPTS = select(
    *(column for column in _a if column.name != "model"),
    _s.id.label("session_id"),
    _s.harness,
    _s.host,
    _MODEL.label("model"),
).join_from(schema.attempts, schema.sessions, _s.pk == _a.session)
COMPACTIONS = ATTEMPTS.where(_a.state.in_(STATES))
RUNS = select(schema.runs, _s.id.label("session_id")).join(schema.sessions, _s.pk == _r.session)

_twin, _twin_session = schema.attempts.alias("twin"), schema.sessions.alias("twin_session")
# As in the public view, a record counts for the first session, by name, that knows its tokens.
IS_COPY = exists().where(
    _twin.c.fingerprint == _a.fingerprint,
    _twin_session.c.pk == _twin.c.session,
    tuple_(_twin.c.tokens_after.is_(None), _twin_session.c.name, _twin_session.c.id)
    < tuple_(_a.tokens_after.is_(None), _s.name, _s.id),
)


class Filters(Struct, frozen=True, kw_only=True):
    """Which compactions to list. `since` is included and `until` is not."""

    session: str | None = None
    harness: str | None = None
    host: str | None = None
    model: str | None = None
    kind: str | None = None
    trigger: str | None = None
    state: str | None = None
    since: int | None = None
    until: int | None = None


def compactions_query(connection: Connection, filters: Filters) -> Query:
    """One session's listing shows what it copied; the fleet's counts each record once."""
    if filters.session is None:
        query = COMPACTIONS.where(~IS_COPY)
    else:
        query = COMPACTIONS.where(_a.session == sessions.find(connection, filters.session).pk)
    for column, value in (
        (_s.harness, filters.harness),
        (_s.host, filters.host),
        (_MODEL, filters.model),
        (_a.kind, filters.kind),
        (_a.trigger, filters.trigger),
        (_a.state, filters.state),
    ):
        if value is not None:
            query = query.where(column == storable(value))
    if filters.since is not None:
        query = query.where(_a.at >= filters.since)
    if filters.until is not None:
        query = query.where(_a.at < filters.until)
    return query.order_by(_a.at.nulls_last(), _s.id, _a.position.nulls_last(), _a.item)


def compactions(connection: Connection, filters: Filters) -> Iterator[Json]:
    query = compactions_query(connection, filters).execution_options(yield_per=1000)
    return map(compaction_json, connection.execute(query))


def compaction_json(row: AnyRow) -> Json:
    is_kiso = row.harness == "kiso"
    return {
        "harness": row.harness,
        "sessionId": row.session_id,
        "runId": row.run_id,
        "itemId": None if is_kiso else row.item,
        "seq": row.position if is_kiso else None,
        "kind": row.kind,
        "state": row.state,
        "trigger": row.trigger,
        "tokensBefore": whole(row.tokens_before),
        "tokensAfter": whole(row.tokens_after),
        "tokensSource": "estimated" if is_kiso else "reported",
        "detail": row.detail,
        "at": iso(row.at),
        "host": row.host,
        "model": row.model,
    }


def whole(number: float | None) -> float | None:
    """Token counts are stored as doubles, and nearly always whole."""
    return int(number) if number is not None and abs(number) < 2**53 and number % 1 == 0 else number


def runs_query(session: Session | None = None, outcome: str | None = None) -> Query:
    query = RUNS.order_by(_s.id, _r.first_seq)
    if session is not None:
        query = query.where(_r.session == session.pk)
    return query if outcome is None else query.where(_r.outcome == storable(outcome))


def run_json(row: AnyRow) -> Json:
    return {
        "sessionId": row.session_id,
        "runId": row.run_id,
        "outcome": row.outcome,
        "firstSeq": row.first_seq,
        "seq": row.seq,
        "messages": row.messages,
        "tokens": row.tokens,
        "startedAt": iso(row.started_at),
        "endedAt": iso(row.ended_at),
    }


def sessions_query(filters: Filters) -> Query:
    """Sessions by harness, host and model, and active at some time in the range."""
    runs = select(func.count()).where(_r.session == _s.pk)
    ended = select(func.count()).where(_a.session == _s.pk, _a.state.in_(STATES))
    query = select(schema.sessions, runs.scalar_subquery(), ended.scalar_subquery())
    for name in ("harness", "host", "model"):
        if (value := getattr(filters, name)) is not None:
            query = query.where(_s[name] == storable(value))
    if filters.since is not None:
        query = query.where(_s.last_at >= filters.since)
    if filters.until is not None:
        query = query.where(_s.first_at < filters.until)
    return query.where(_s.retention != "forgotten").order_by(_s.id, _s.harness)


def session_json(row: AnyRow) -> Json:
    """For a row of `sessions_query`."""
    *columns, run_count, compaction_count = row
    session = Session(*columns)
    is_kiso = session.harness == "kiso"
    return {
        "harness": session.harness,
        "sessionId": session.id,
        "name": session.name,
        "host": session.host,
        "model": session.model,
        "kisoVersion": session.kiso_version,
        "events": session.next_seq + session.waiting_events if is_kiso else None,
        "runs": run_count if is_kiso else None,
        "compactions": compaction_count,
        "firstAt": iso(session.first_at),
        "lastAt": iso(session.last_at),
        "coverage": "partial" if session.is_partial else "complete",
        "missingSeqs": [list(missing) for missing in session.missing_ranges],
        "pruned": session.retention == "pruned",
        "note": coverage_note(session),
    }


def coverage_note(session: Session) -> str | None:
    """Why the session's coverage is partial, and what would complete it."""
    if not session.is_partial:
        return None
    if session.harness == "muse":
        return f"its view has {', '.join(json.loads(session.holes or '[]'))}; read its session log"
    missing = session.missing_ranges
    seqs = ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in missing[:5])
    note = f"lacks seq {seqs}{', ...' if len(missing) > 5 else ''}"
    note += f"; {session.waiting_events} later events wait"
    if session.keyless and session.next_seq == 0:
        note += "; its records came with no key: set the Kafka key to the session id"
    return note
