"""Look up one session's message rows, runs, calls and compactions."""

from sqlalchemy import Connection, select

from pipeline.jsontext import storable
from pipeline.model.changes import Call
from pipeline.model.diff import Placed
from pipeline.store import bulk, listings, schema
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session

_a, _c, _m, _r = schema.attempts.c, schema.samples.c, schema.messages.c, schema.runs.c


def rows_at(connection: Connection, session: Session, seq: int) -> list[Placed]:
    """Exact at least at a run's table, on either side of a compaction and at the log's end."""
    query = select(_m.key, _m.tokens, _m.body).where(_m.session == session.pk).order_by(_m.key)
    rows = connection.execute(query.where(_m.from_seq <= seq, _m.to_seq > seq))
    return [Placed(at, row.key, row.tokens, row.body) for at, row in enumerate(rows)]


def run(connection: Connection, session: Session, run_id: str) -> AnyRow | None:
    return connection.execute(
        listings.runs_query(session).where(_r.run_id == storable(run_id))
    ).first()


def neighbouring_runs(
    connection: Connection, session: Session, first_seq: int
) -> tuple[str | None, str | None]:
    ids = select(_r.run_id).where(_r.session == session.pk).limit(1)
    return (
        connection.scalar(ids.where(_r.first_seq < first_seq).order_by(_r.first_seq.desc())),
        connection.scalar(ids.where(_r.first_seq > first_seq).order_by(_r.first_seq)),
    )


def calls_of_run(connection: Connection, session: Session, run_id: str) -> list[Call]:
    query = bulk.select_fields(schema.samples, Call).filter_by(session=session.pk, run_id=run_id)
    return bulk.read(connection, query.order_by(_c.seq), Call)


def attempt(connection: Connection, session: Session, item: str) -> AnyRow | None:
    """By its seq or its item id. It may be no compaction: one that has not ended, for instance."""
    query = listings.ATTEMPTS.where(_a.session == session.pk, _a.item == storable(item))
    return connection.execute(query).first()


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
