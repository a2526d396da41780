"""Look up one session's message rows, runs, calls and compactions."""

from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from pipeline.jsontext import storable
from pipeline.model.changes import Call
from pipeline.model.diff import Placed
from pipeline.model.table import MessageRow
from pipeline.store import bulk, lanes, listings, schema
from pipeline.store.bodies import MESSAGE_ROWS, body_of, message_row
from pipeline.store.filters import STATES
from pipeline.store.schema import AnyRow, Query
from pipeline.store.sessions import Session

_a, _c, _m, _r = schema.attempts.c, schema.calls.c, schema.messages.c, schema.runs.c
# A trace asks these for each of its steps, and building one takes longer than running it.
_ROW = (
    MESSAGE_ROWS.where(_m.session == bindparam("pk"), _m.key == bindparam("key"))
    .where(_m.to_seq >= bindparam("seq"))
    .order_by(_m.to_seq)
    .limit(1)
)
_RUN_AT = (
    select(schema.runs)
    .where(_r.session == bindparam("pk"), _r.first_seq <= bindparam("seq"))
    .order_by(_r.first_seq.desc())
    .limit(1)
)


def rows_at(connection: Connection, session: Session, seq: int) -> list[Placed]:
    """Exact at least at a run's table, on either side of a compaction and at the log's end."""
    query = MESSAGE_ROWS.where(_m.session == session.pk, _m.to_seq > seq).order_by(_m.key)
    return _placed(
        connection.execute(query.where(_first_seq(_m) <= seq, lanes.shows(_m, seq))), seq
    )


def _first_seq(columns: Any) -> ColumnElement[int]:
    return func.coalesce(columns.drafted_seq, columns.from_seq)


def _placed(rows: Iterable[AnyRow], seq: int) -> list[Placed]:
    found = (_as_at(message_row(row), seq) for row in rows)
    return [Placed(at, row.key, row.tokens, row.body) for at, row in enumerate(found)]


def _as_at(row: MessageRow, seq: int) -> MessageRow:
    return row if row.from_seq <= seq else next(r for r in row.with_drafts() if r.to_seq > seq)


def rows_by_slot(connection: Connection, session: Session, seq: int) -> list[Placed]:
    """The same in a time that follows the number of slots, for a fold that uses its slots again."""
    candidate = schema.messages.alias("candidate")
    each = candidate.c
    lowest = select(func.min(each.key).label("key")).where(each.session == session.pk)
    slots = lowest.cte("slots", recursive=True)
    following = lowest.where(each.key > slots.c.key).scalar_subquery()
    slots = slots.union_all(select(following).where(slots.c.key.is_not(None)))
    is_of_slot = each.session == session.pk, each.key == slots.c.key
    end = select(func.min(each.to_seq)).where(*is_of_slot, each.to_seq > seq).correlate(slots)
    is_held = each.to_seq == end.scalar_subquery(), _first_seq(each) <= seq, lanes.shows(each, seq)
    is_row = *is_of_slot, *is_held
    # Subqueries and not a join, which a planner could turn into a pass over the session's rows.
    named = {name: each[name] for name in ("to_seq", "from_seq", "role", "tokens", "drafts")}
    own = (
        select(column).where(*is_row).scalar_subquery().label(name)
        for name, column in (named | {"body": body_of(candidate)}).items()
    )
    rows = connection.execute(select(slots.c.key, *own).order_by(slots.c.key))
    return _placed((row for row in rows if row.body is not None), seq)


def every_row(
    connection: Connection, session: Session, role: str | None = None
) -> Iterator[MessageRow]:
    """In no order, a few at a time, and with each draft as a row."""
    query = MESSAGE_ROWS.where(_m.session == session.pk)
    query = query if role is None else query.where(_m.role == role)
    with connection.execute(query.execution_options(yield_per=100)) as rows:
        yield from (each for row in rows for each in message_row(row).with_drafts())


def row(connection: Connection, session: Session, key: int, to_seq: int) -> MessageRow:
    """One of those that `every_row` gave."""
    first = connection.execute(_ROW, {"pk": session.pk, "key": key, "seq": to_seq}).one()
    return _as_at(message_row(first), to_seq - 1)


def run(connection: Connection, session: Session, run_id: str) -> AnyRow | None:
    return connection.execute(
        listings.runs_query(session).where(_r.run_id == storable(run_id))
    ).first()


def run_at(connection: Connection, session: Session, seq: int) -> AnyRow | None:
    """The last to have begun by then."""
    return connection.execute(_RUN_AT, {"pk": session.pk, "seq": seq}).first()


def neighbouring_runs(
    connection: Connection, session: Session, first_seq: int
) -> tuple[str | None, str | None]:
    ids = select(_r.run_id).where(_r.session == session.pk).limit(1)
    return (
        connection.scalar(ids.where(_r.first_seq < first_seq).order_by(_r.first_seq.desc())),
        connection.scalar(ids.where(_r.first_seq > first_seq).order_by(_r.first_seq)),
    )


def calls_of_run(connection: Connection, session: Session, run: AnyRow) -> list[Call]:
    later = select(func.min(_r.first_seq)).where(_r.session == session.pk, _r.first_seq > run.seq)
    is_within = _c.seq.between(run.first_seq, connection.scalar(later) or session.next_seq)
    query = _calls(session).where(is_within, _c.run_id == run.run_id)
    return bulk.read(connection, query.order_by(_c.seq), Call)


def call_before(connection: Connection, session: Session, seq: int) -> Call | None:
    query = _calls(session).where(_c.seq < seq).order_by(_c.seq.desc()).limit(1)
    return next(iter(bulk.read(connection, query, Call)), None)


def call_from(connection: Connection, session: Session, seq: int) -> Call | None:
    query = _calls(session).where(_c.seq >= seq).order_by(_c.seq).limit(1)
    return next(iter(bulk.read(connection, query, Call)), None)


def _calls(session: Session) -> Query:
    return bulk.select_fields(schema.calls, Call).where(_c.session == session.pk, _c.is_call)


def compactions_in_order(connection: Connection, session: Session) -> list[AnyRow]:
    """The `item`, `state`, `kind`, `at` and seqs of each."""
    query = select(_a.item, _a.state, _a.kind, _a.position, _a.before_seq, _a.after_seq, _a.at)
    query = query.where(_a.session == session.pk, _a.state.in_(STATES))
    order = _a.position.nulls_last(), _a.at.nulls_last(), _a.item
    return list(connection.execute(query.order_by(*order)))


def attempt(connection: Connection, session: Session, item: str) -> AnyRow | None:
    """By its seq or its item id. It may be no compaction: one that has not ended, for instance."""
    query = listings.ATTEMPTS.where(_a.session == session.pk, _a.item == storable(item))
    return connection.execute(query).first()


def originals_of(connection: Connection, copy: AnyRow) -> list[AnyRow]:
    """The same compaction in the sessions that have what came before it."""
    is_twin = _a.fingerprint == copy.fingerprint, _a.session != copy.session, _a.calls_before > 0
    return list(connection.execute(listings.ATTEMPTS.where(*is_twin).order_by(_a.session)))


def seqs_of_kind(connection: Connection, session: Session, kind: str) -> list[int]:
    query = select(_a.position).where(_a.session == session.pk, _a.kind == kind)
    return list(connection.scalars(query))


def inputs_around(
    connection: Connection, session: Session, seq: int
) -> tuple[float | None, float | None]:
    """The reported input of the nearest call on each side, not looking past another compaction."""
    others = select(_a.position).where(_a.session == session.pk).limit(1)
    earlier = connection.scalar(others.where(_a.position < seq).order_by(_a.position.desc()))
    later = connection.scalar(others.where(_a.position > seq).order_by(_a.position))
    inputs = select(_c.input_tokens).where(_c.session == session.pk, _c.input_tokens > 0).limit(1)
    before = inputs.where(_c.seq < seq, _c.seq > (earlier or -1)).order_by(_c.seq.desc())
    after = inputs.where(_c.seq > seq, *([_c.seq < later] if later else [])).order_by(_c.seq)
    return connection.scalar(before), connection.scalar(after)


def sizes(connection: Connection, session: Session, since: int = 0) -> list[AnyRow]:
    """The context's `estimated_tokens` and `input_tokens` at each `seq` that has a reading."""
    query = select(_c.seq, _c.estimated_tokens, _c.input_tokens).order_by(_c.seq, _c.is_call)
    return list(connection.execute(query.where(_c.session == session.pk, _c.seq >= since)))
