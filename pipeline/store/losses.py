"""Silent losses: steep falls in a model's input for which the log gives no cause."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, exists, func, select

from pipeline.model.episodes import Reading, falls
from pipeline.store import bulk, schema
from pipeline.store.marks import MARKS, START, Marks
from pipeline.store.sessions import Session

_a, _c, _l, _m = schema.attempts.c, schema.samples.c, schema.losses.c, schema.messages.c
_earlier = schema.samples.alias("earlier").c
_LAST_BEFORE = (
    select(_earlier.seq)
    .where(_earlier.session == MARKS.c.session, _earlier.seq < MARKS.c.since)
    .where(_earlier.is_call, _earlier.input_tokens > 0)
    .order_by(_earlier.seq.desc())
    .limit(1)
    .correlate(MARKS)
    .scalar_subquery()
)
_READINGS = (
    select(_c.session, *(_c[name] for name in Reading._fields))
    .join_from(MARKS, schema.samples, _c.session == MARKS.c.session)
    .where(_c.seq >= func.coalesce(_LAST_BEFORE, MARKS.c.since), _c.is_call, _c.input_tokens > 0)
    .order_by(MARKS.c.session, _c.seq)
)
_STORED = select(schema.losses).join_from(
    MARKS, schema.losses, (_l.session == MARKS.c.session) & (_l.seq >= MARKS.c.since)
)
_PK, _FROM, _TO = (bindparam(name, type_=BigInteger) for name in ("pk", "earlier", "later"))
_HAS_ATTEMPT = select(
    exists().where(_a.session == _PK, _a.state != "failed", _a.position > _FROM, _a.position <= _TO)
)
_HAS_LOST_A_ROW = select(
    exists().where(_m.session == _PK, _m.from_seq <= _FROM, _m.to_seq > _FROM, _m.to_seq <= _TO)
)


class _Loss(NamedTuple):
    session: int
    seq: int
    tokens_before: float


class SilentLoss(NamedTuple):
    """The seqs of two calls, of which the later was sent far less for no reason in the log."""

    earlier: int
    later: int


def silent_losses(connection: Connection, session: Session) -> list[SilentLoss]:
    """In order, with those that a fork copied."""
    is_reading = _c.session == _l.session, _c.seq < _l.seq, _c.is_call, _c.input_tokens > 0
    earlier = select(_c.seq).where(*is_reading).order_by(_c.seq.desc()).limit(1).scalar_subquery()
    query = select(earlier, _l.seq).where(_l.session == session.pk).order_by(_l.seq)
    return [SilentLoss(*row) for row in connection.execute(query)]


def update(connection: Connection, changed: Marks) -> None:
    """Look again at each session's calls from this seq on."""
    old, new = _stored(connection, changed), set(_found(connection, changed))
    bulk.delete(connection, schema.losses, [(loss.session, loss.seq) for loss in old - new])
    bulk.insert(connection, schema.losses, list(new - old))


def is_current(connection: Connection, session: Session) -> bool:
    whole = Marks({session.pk: START})
    return _stored(connection, whole) == set(_found(connection, whole))


def _stored(connection: Connection, marks: Marks) -> set[_Loss]:
    return {_Loss(*row) for row in marks.rows(connection, _STORED)}


def _found(connection: Connection, marks: Marks) -> Iterator[_Loss]:
    for pk, rows in groupby(marks.rows(connection, _READINGS), lambda row: row[0]):
        for before, after in falls(Reading._make(row[1:]) for row in rows):
            if not _is_explained(connection, pk, before, after):
                yield _Loss(pk, after.seq, before.input_tokens)


def _is_explained(connection: Connection, pk: int, before: Reading, after: Reading) -> bool:
    """By a compaction, or by a change of branch, which takes away what the first call was sent."""
    between = {"pk": pk, "earlier": before.input_seq or before.seq, "later": after.seq}
    if connection.scalar(_HAS_ATTEMPT, between):
        return True
    if before.input_seq is None or after.input_seq is None:
        # Such a log's rows are not exact at its calls, but their estimates are.
        return (after.estimated_tokens or 0) < (before.estimated_tokens or 0)
    inputs = {"pk": pk, "earlier": before.input_seq, "later": after.input_seq}
    return bool(connection.scalar(_HAS_LOST_A_ROW, inputs))
