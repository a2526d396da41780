"""The public views, made of the same queries as the listings. docs/api.md lists their columns."""

from typing import Any

from sqlalchemy import ColumnElement, Dialect, case, func, literal_column, select, union_all

from pipeline.harnesses import registry
from pipeline.model.table import OPEN
from pipeline.store import lanes, listings, schema
from pipeline.store.bodies import BODY
from pipeline.store.filters import STATES, WHOSE, Filters, maker
from pipeline.store.schema import Query
from pipeline.store.sessions import IS_PARTIAL

# Each view, and the store format that it came with.
SINCE = {
    "compactions": "0001",
    "runs": "0001",
    "run_messages": "0001",
    "model_calls": "0002",
    "sessions": "0003",
    "session_messages": "0003",
}

_TIME = {
    "postgresql": "to_timestamp({0} / 1000000) + mod({0}, 1000000) * interval '1 microsecond'",
    "sqlite": "strftime('%Y-%m-%dT%H:%M:%S', {0} / 1000000, 'unixepoch')"
    " || printf('.%06dZ', {0} % 1000000)",
}

_a, _c, _m = schema.attempts.c, schema.calls.c, schema.messages.c
_e, _r, _s, _t = schema.entries.c, schema.runs.c, schema.sessions.c, schema.stints.c
_SESSION_ID = _s.id.label("session_id")


def definitions(dialect: Dialect) -> dict[str, str]:
    def time(column: Any) -> ColumnElement[Any]:
        name = f'{column.table.name}."{column.name}"'
        return literal_column(_TIME[dialect.name].format(name)).label(column.name)

    has_seq = _a.after_seq.is_not(None)
    logs_failures = {harness.name: harness.logs_failures for harness in registry.HARNESSES}
    counted = listings.LISTED.where(_e.state.in_(STATES), *Filters().on_entry(_e))
    compactions = counted.with_only_columns(
        *(_s.harness, _SESSION_ID, _a.run_id),
        case((~has_seq, _a.item)).label("item_id"),
        case((has_seq, _a.position)).label("seq"),
        *(_a.kind, _a.state, _a.trigger, _a.tokens_before, _a.tokens_after),
        case((_a.is_estimated, "estimated"), else_="reported").label("tokens_source"),
        *(_a.detail, time(_a.at), _s.host, maker(_a, "model").label("model")),
        IS_PARTIAL.label("partial_coverage"),
        *(_s.project, maker(_a, "agent_version").label("agent_version")),
        *(_a.duration_ms, _a.rereads, _a.reread_tokens, _a.cost_usd),
        case(logs_failures, value=_s.harness).label("logs_failures"),
        *(_s[name] for name in WHOSE),
        *(_a.cost_is_lower_bound, _a.said_lost),
    )
    runs = listings.RUNS.with_only_columns(
        *(_SESSION_ID, _r.run_id, _r.first_seq, _r.seq, _r.outcome, _r.messages, _r.tokens),
        *(time(_r.started_at), time(_r.ended_at), _s.harness, _r.reported_tokens),
    )
    calls = listings.CALLS.where(*Filters().on_call()).with_only_columns(
        *(_s.harness, _SESSION_ID, _c.run_id, _c.seq, _c.input_seq, time(_c.at)),
        maker(_c, "model").label("model"),
        *(_c.input_tokens, _c.output_tokens, _c.cache_read_tokens, _c.cache_write_tokens),
        *(_c.estimated_tokens, _s.host, _s.project),
        maker(_c, "agent_version").label("agent_version"),
        *(_s[name] for name in WHOSE),
    )
    sessions = listings.SESSIONS.with_only_columns(
        *(
            time(_s[column.name]) if column.name.endswith("_at") else column
            for column in listings.SESSIONS.selected_columns
        )
    )
    queries = compactions, runs, _run_messages(), calls, sessions, _session_messages()
    return {
        name: str(query.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))
        for name, query in zip(SINCE, queries, strict=True)
    }


def _run_messages() -> Query:
    number = func.row_number().over(partition_by=(_s.id, _s.harness, _r.run_id), order_by=_m.key)
    is_held = (_m.session == _s.pk) & (_m.from_seq <= _r.seq) & (_r.seq < _m.to_seq)
    columns = (number - 1).label("position"), _m.role, BODY.label("message"), _s.harness
    return (
        select(_SESSION_ID, _r.run_id, *columns)
        .join_from(schema.sessions, schema.runs, _r.session == _s.pk)
        .join(schema.messages, is_held & lanes.shows(_m, _r.seq))
    )


def _session_messages() -> Query:
    """Each row begins and ends, and again with each stint of its lane.

    A message that ends in one slot as it begins in another stayed.
    """
    start = case((_t.from_seq > _m.from_seq, _t.from_seq), else_=_m.from_seq)
    end = case((_t.to_seq < _m.to_seq, _t.to_seq), else_=_m.to_seq)
    reply_end = select(_c.reply_seq).where(_c.session == _m.session, _c.seq <= start)
    reply_end = reply_end.where(_c.is_call).order_by(_c.seq.desc()).limit(1)
    is_draft = (_m.role == "assistant") & (end <= func.coalesce(reply_end.scalar_subquery(), 0))
    rows = (
        select(_s.harness, _SESSION_ID, _m.role, BODY, _m.tokens)
        .join_from(schema.sessions, schema.messages, _m.session == _s.pk)
        .outerjoin(schema.stints, lanes.meets(_m))
        .where(start < end, ~is_draft)
    )

    def steps_at(seq: Any, step: str) -> Query:
        # A compaction of several lines can take a message away at one and put it back at the next.
        around = select(case((_a.after_seq >= seq, _a.position))).order_by(_a.position.desc())
        around = around.where(_a.session == _m.session, _a.position <= seq).limit(1)
        moment = func.coalesce(around.scalar_subquery(), seq).label("moment")
        return rows.add_columns(seq.label("seq"), moment, literal_column(step).label("step"))

    def same(of: Any, *more: str) -> list[Any]:
        return [of.c[name] for name in ("session_id", "harness", "body", *more)]

    steps = union_all(steps_at(start, "1"), steps_at(end, "-1")).subquery("steps")
    net = func.sum(steps.c.step).over(partition_by=same(steps, "moment"))
    nth = func.row_number().over(partition_by=same(steps, "moment", "step"), order_by=steps.c.seq)
    netted = select(steps, net.label("net"), nth.label("nth")).subquery("netted")
    # Of equal messages, the first to come is taken to be the first to go.
    turn = func.row_number().over(partition_by=same(netted, "step"), order_by=netted.c.seq)
    is_real = netted.c.nth <= netted.c.net * netted.c.step
    paired = select(netted, turn.label("turn")).where(is_real).subquery("paired")
    own = paired.c
    return select(
        *(own.harness, own.session_id, func.min(own.seq).label("added_seq")),
        func.nullif(func.max(own.seq), OPEN).label("removed_seq"),
        *(own.role, own.tokens, own.body.label("message")),
    ).group_by(*same(paired, "turn", "role", "tokens"))
