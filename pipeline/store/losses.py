"""Silent losses: steep falls in a model's input for which the log gives no cause."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from pipeline.model.episodes import Reading, falls
from pipeline.store import bulk, schema
from pipeline.store.bulk import START, STARTS, Starts
from pipeline.store.sessions import Session

_a, _c, _l, _m = schema.attempts.c, schema.calls.c, schema.losses.c, schema.messages.c
_earlier, _t = schema.calls.alias("earlier").c, schema.stints.c
_LAST_BEFORE = (
    select(_earlier.seq)
    .where(_earlier.session == STARTS.c.session, _earlier.seq < STARTS.c.since)
    .where(_earlier.is_call, _earlier.input_tokens > 0)
    .order_by(_earlier.seq.desc())
    .limit(1)
    .correlate(STARTS)
    .scalar_subquery()
)
_READINGS = (
    select(_c.session, *(_c[name] for name in Reading._fields))
    .join_from(STARTS, schema.calls, _c.session == STARTS.c.session)
    .where(_c.seq >= func.coalesce(_LAST_BEFORE, STARTS.c.since), _c.is_call, _c.input_tokens > 0)
    .order_by(STARTS.c.session, _c.seq)
)
_COMPACTIONS = (
    select(_a.session, _a.position)
    .join_from(STARTS, schema.attempts, _a.session == STARTS.c.session)
    .where(_a.position > STARTS.c.since, _a.state != "failed")
    .order_by(STARTS.c.session, _a.position)
)
_STORED = select(schema.losses).join_from(
    STARTS, schema.losses, (_l.session == STARTS.c.session) & (_l.seq >= STARTS.c.since)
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
    query = select(earlier.label("earlier"), _l.seq.label("later")).order_by(_l.seq)
    return bulk.read(connection, query.where(_l.session == session.pk), SilentLoss)


def update(connection: Connection, changed: Starts) -> None:
    """Look again at each session's calls from this seq on."""
    old, new = _stored(connection, changed), set(_found(connection, changed))
    bulk.delete(connection, schema.losses, [(loss.session, loss.seq) for loss in old - new])
    bulk.insert(connection, schema.losses, list(new - old))


def is_current(connection: Connection, session: Session) -> bool:
    whole = Starts({session.pk: START})
    return _stored(connection, whole) == set(_found(connection, whole))


def _stored(connection: Connection, marks: Starts) -> set[_Loss]:
    return set(marks.read(connection, _STORED, _Loss))


def _found(connection: Connection, marks: Starts) -> Iterator[_Loss]:
    steep = {}
    for pk, rows in groupby(marks.rows(connection, _READINGS), itemgetter(0)):
        if own := list(falls(Reading._make(row[1:]) for row in rows)):
            steep[pk] = own
    compactions = defaultdict(list)
    starts = Starts({pk: own[0][0].sent_at for pk, own in steep.items()})
    for pk, seq in starts.rows(connection, _COMPACTIONS):
        compactions[pk].append(seq)
    for pk, own in steep.items():
        for before, after in own:
            has_compacted = bisect(compactions[pk], before.sent_at) < bisect(
                compactions[pk], after.seq
            )
            if not has_compacted and not _has_changed_branch(connection, pk, before, after):
                yield _Loss(pk, after.seq, before.input_tokens)


def _has_changed_branch(connection: Connection, pk: int, before: Reading, after: Reading) -> bool:
    """Whether messages that the first call was sent had gone by the second."""
    if before.input_seq is None or after.input_seq is None:
        # Such a log's rows are not exact at its calls, but their estimates are.
        return (after.estimated_tokens or 0) < (before.estimated_tokens or 0)
    was_sent = _m.from_seq <= before.input_seq, _m.to_seq > before.input_seq
    is_gone = exists().where(_m.session == pk, *was_sent, _m.to_seq <= after.input_seq)
    ends = _t.to_seq.between(before.input_seq + 1, after.input_seq)
    return bool(connection.scalar(select(is_gone | exists().where(_t.session == pk, ends))))
