"""Read the stints of a session's lanes. model/lanes.py explains them."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, select

from pipeline.model.lanes import LANES, Lanes, Stint
from pipeline.model.table import OPEN
from pipeline.store import bulk, schema
from pipeline.store.sessions import Session

_t = schema.stints.c
_earlier = schema.stints.alias("earlier").c
_LAST_BEFORE = select(func.max(_earlier.from_seq)).where(
    _earlier.session == _t.session, _earlier.lane == _t.lane, _earlier.from_seq < bindparam("since")
)
_SINCE = bulk.select_fields(schema.stints, Stint).where(
    _t.session == bindparam("pk"), _t.from_seq >= func.coalesce(_LAST_BEFORE.scalar_subquery(), 0)
)


def stints(connection: Connection, session: Session, since: int = 0) -> list[Stint]:
    """Those that bear on the context from just before this seq on."""
    if not session.traits.has_lanes:
        return []
    return bulk.read(connection, _SINCE, Stint, pk=session.pk, since=since)


def of(connection: Connection, session: Session, since: int = 0) -> Lanes:
    return Lanes(stints(connection, session, since))


def is_lane_of(row: Any) -> ColumnElement[bool]:
    """Joins a message's columns to its stints."""
    return and_(_t.session == row.session, _t.lane == row.key.bitwise_and(LANES - 1))


def shows(row: Any, seq: int | ColumnElement[int]) -> ColumnElement[bool]:
    """For a message whose own range has this seq."""
    latest = select(_t.to_seq).where(is_lane_of(row), _t.from_seq <= seq)
    latest = latest.order_by(_t.from_seq.desc()).limit(1).correlate_except(schema.stints)
    return func.coalesce(latest.scalar_subquery(), OPEN) > seq
