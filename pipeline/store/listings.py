"""Sessions, runs, calls and compactions as the JSON that commands, the API and the topics give."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Table, exists, func, select, tuple_

from pipeline.jsontext import Json, storable
from pipeline.model import ranges
from pipeline.model.changes import Kind, State
from pipeline.plural import counted
from pipeline.store import schema, sessions
from pipeline.store.schema import AnyRow, Query
from pipeline.store.sessions import Session
from pipeline.times import iso

STATES: tuple[str, ...] = get_args(State)
KINDS: tuple[str, ...] = get_args(Kind)

_a, _c, _r, _s = schema.attempts.c, schema.samples.c, schema.runs.c, schema.sessions.c
_OF_SESSION = _s.id.label("session_id"), _s.harness
MODEL = func.coalesce(_a.model, _s.model)

ATTEMPTS = select(
    *(column for column in _a if column.name != "model"),
    *(*_OF_SESSION, _s.host, _s.project, _s.agent_version, MODEL.label("model")),
).join_from(schema.attempts, schema.sessions, _s.pk == _a.session)
COMPACTIONS = ATTEMPTS.where(_a.state.in_(STATES))
RUNS = select(schema.runs, *_OF_SESSION).join_from(
    schema.runs, schema.sessions, _s.pk == _r.session
)
CALLS = (
    select(schema.samples, *_OF_SESSION)
    .join_from(schema.samples, schema.sessions, _s.pk == _c.session)
    .where(_c.is_call)
)


def _is_copy(table: Table, tokens: str) -> ColumnElement[bool]:
    """What forks share counts for one session.

    That is one whose log does not show it as copied, then one that knows its tokens, then the
    first by name. What a log shows to be its own always counts.
    """
    twin, owner = table.alias("twin"), schema.sessions.alias("twin_session")

    def rank(row: Any, session: Any) -> Any:
        return tuple_(row.is_copied.is_(True), row[tokens].is_(None), session.name, session.id)

    is_twin = twin.c.fingerprint == table.c.fingerprint, owner.c.pk == twin.c.session
    found = exists().where(*is_twin, rank(twin.c, owner.c) < rank(table.c, _s))
    return table.c.is_copied.is_not(False) & found.correlate(table, schema.sessions)


IS_COPY = _is_copy(schema.attempts, "tokens_after")
IS_COPIED_CALL = _is_copy(schema.samples, "input_tokens")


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
        query = COMPACTIONS.where(
            _a.session == sessions.find(connection, filters.session, filters.harness).pk
        )
    for column, value in (
        (_s.harness, filters.harness),
        (_s.host, filters.host),
        (MODEL, filters.model),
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
    has_seq = row.after_seq is not None
    return {
        "harness": row.harness,
        "sessionId": row.session_id,
        "runId": row.run_id,
        "itemId": None if has_seq else row.item,
        "seq": row.position if has_seq else None,
        "kind": row.kind,
        "state": row.state,
        "trigger": row.trigger,
        "tokensBefore": whole(row.tokens_before),
        "tokensAfter": whole(row.tokens_after),
        "tokensSource": "estimated" if row.is_estimated else "reported",
        "detail": row.detail,
        "at": iso(row.at),
        "host": row.host,
        "model": row.model,
        "project": row.project,
        "agentVersion": row.agent_version,
        "durationMs": whole(row.duration_ms),
    }


def whole(number: float | None) -> float | None:
    """Token counts are stored as doubles, and nearly always whole."""
    return int(number) if number is not None and abs(number) < 2**53 and number % 1 == 0 else number


def runs_query(session: Session | None = None, outcome: str | None = None) -> Query:
    query = RUNS.order_by(_s.id, _s.harness, _r.first_seq)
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
        "harness": row.harness,
        "reportedTokens": whole(row.reported_tokens),
    }


def calls_query(session: Session) -> Query:
    """With those that it copied as a fork."""
    return CALLS.where(_c.session == session.pk).order_by(_c.seq)


def call_json(row: AnyRow) -> Json:
    return {
        "harness": row.harness,
        "sessionId": row.session_id,
        "runId": row.run_id,
        "seq": row.seq,
        "inputSeq": row.input_seq,
        "at": iso(row.at),
        "model": row.model,
        "inputTokens": whole(row.input_tokens),
        "outputTokens": whole(row.output_tokens),
        "cacheReadTokens": whole(row.cache_read_tokens),
        "cacheWriteTokens": whole(row.cache_write_tokens),
        "estimatedTokens": whole(row.estimated_tokens),
    }


def sessions_query(filters: Filters) -> Query:
    """Sessions by harness, host and model, and active at some time in the range."""
    counts = {
        "run_count": (_r.session == _s.pk,),
        "compaction_count": (_a.session == _s.pk, _a.state.in_(STATES)),
        "call_count": (_c.session == _s.pk, _c.is_call, ~IS_COPIED_CALL),
    }
    query = select(
        schema.sessions,
        *(select(func.count()).where(*own).label(name) for name, own in counts.items()),
    )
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
    session = Session(**{name: getattr(row, name) for name in Session.__struct_fields__})
    has_transcript = session.traits.has_transcript
    return {
        "harness": session.harness,
        "sessionId": session.id,
        "name": session.name,
        "host": session.host,
        "model": session.model,
        "kisoVersion": session.kiso_version,
        "events": session.events if has_transcript else None,
        "runs": row.run_count if has_transcript else None,
        "compactions": row.compaction_count,
        "firstAt": iso(session.first_at),
        "lastAt": iso(session.last_at),
        "coverage": "partial" if session.is_partial else "complete",
        "missingSeqs": [list(missing) for missing in session.missing_ranges],
        "pruned": session.retention == "pruned",
        "note": coverage_note(session),
        "file": session.file,
        "title": session.title,
        "project": session.project,
        "agentVersion": session.agent_version,
        "parentId": session.parent_id,
        "calls": row.call_count,
        "figuresOnly": session.is_figures_only,
    }


def coverage_note(session: Session) -> str | None:
    """Why the session's coverage is partial, and what would complete it."""
    return "; ".join(_shortfalls(session)) or None


def _shortfalls(session: Session) -> Iterator[str]:
    if session.waiting:
        yield f"lacks seq {ranges.spelled(session.missing_ranges)}"
        yield f"{session.waiting_events} later events wait"
        if session.keyless and session.next_seq == 0:
            yield "its records came with no key: set the Kafka key to the session id"
    elif session.refused_lines:
        yield f"lacks {counted(session.refused_lines, 'refused line')}: see the dead letters"
    if session.awaited_id:
        yield f"builds on the log of {session.awaited_id}, which has not all been read"
    if session.lacks:
        yield session.lacks


def count(connection: Connection, query: Query) -> int:
    rows = query.order_by(None).subquery()
    return connection.scalar(select(func.count()).select_from(rows)) or 0
