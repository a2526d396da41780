"""The public views, made of the same queries as the listings. docs/store.md lists their columns."""

from typing import Any

from sqlalchemy import ColumnElement, Dialect, case, func, literal_column, select

from pipeline.store import listings, schema
from pipeline.store.schema import Query
from pipeline.store.sessions import IS_PARTIAL

# Each view, and the store format that it came with.
SINCE = {"compactions": "0001", "runs": "0001", "run_messages": "0001", "model_calls": "0002"}

_TIME = {
    "postgresql": "to_timestamp({0} / 1000000) + mod({0}, 1000000) * interval '1 microsecond'",
    "sqlite": "strftime('%Y-%m-%dT%H:%M:%S', {0} / 1000000, 'unixepoch')"
    " || printf('.%06dZ', {0} % 1000000)",
}

_a, _c, _m = schema.attempts.c, schema.samples.c, schema.messages.c
_r, _s = schema.runs.c, schema.sessions.c
_SESSION_ID = _s.id.label("session_id")


def definitions(dialect: Dialect) -> dict[str, str]:
    def time(column: Any) -> ColumnElement[Any]:
        name = f'{column.table.name}."{column.name}"'
        return literal_column(_TIME[dialect.name].format(name)).label(column.name)

    has_seq = _a.after_seq.is_not(None)
    compactions = listings.COMPACTIONS.where(~listings.IS_COPY).with_only_columns(
        *(_s.harness, _SESSION_ID, _a.run_id),
        case((~has_seq, _a.item)).label("item_id"),
        case((has_seq, _a.position)).label("seq"),
        *(_a.kind, _a.state, _a.trigger, _a.tokens_before, _a.tokens_after),
        case((_a.is_estimated, "estimated"), else_="reported").label("tokens_source"),
        *(_a.detail, time(_a.at), _s.host, listings.MODEL.label("model")),
        IS_PARTIAL.label("partial_coverage"),
        *(_s.project, _s.agent_version, _a.duration_ms),
    )
    runs = listings.RUNS.with_only_columns(
        *(_SESSION_ID, _r.run_id, _r.first_seq, _r.seq, _r.outcome, _r.messages, _r.tokens),
        *(time(_r.started_at), time(_r.ended_at), _s.harness, _r.reported_tokens),
    )
    calls = listings.CALLS.where(~listings.IS_COPIED_CALL).with_only_columns(
        *(_s.harness, _SESSION_ID, _c.run_id, _c.seq, _c.input_seq, time(_c.at), _c.model),
        *(_c.input_tokens, _c.output_tokens, _c.cache_read_tokens, _c.cache_write_tokens),
        *(_c.estimated_tokens, _s.host, _s.project, _s.agent_version),
    )
    queries = compactions, runs, _run_messages(), calls
    return {
        name: str(query.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))
        for name, query in zip(SINCE, queries, strict=True)
    }


def _run_messages() -> Query:
    number = func.row_number().over(partition_by=(_s.id, _s.harness, _r.run_id), order_by=_m.key)
    is_held = (_m.session == _s.pk) & (_m.from_seq <= _r.seq) & (_r.seq < _m.to_seq)
    columns = (number - 1).label("position"), _m.role, _m.body.label("message"), _s.harness
    return (
        select(_SESSION_ID, _r.run_id, *columns)
        .join_from(schema.sessions, schema.runs, _r.session == _s.pk)
        .join(schema.messages, is_held)
    )
