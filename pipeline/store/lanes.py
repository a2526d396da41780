"""Read the stints of a session's lanes. model/lanes.py explains them."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, or_, select

from pipeline.model.lanes import LANES, Lanes, Stint
from pipeline.model.table import OPEN
from pipeline.store import bulk, schema
from pipeline.store.sessions import Session

_t = schema.stints.c
_earlier = schema.stints.alias("earlier")


def _start_by(session: Any, lane: Any, seq: Any) -> ColumnElement[int]:
    """Of the lane's last stint to have begun by this seq."""
    own = _earlier.c
    latest = select(func.max(own.from_seq)).where(own.session == session, own.lane == lane)
    return latest.where(own.from_seq <= seq).correlate_except(_earlier).scalar_subquery()


def _since(lane: int) -> ColumnElement[bool]:
    """Lane by lane, so that the earlier stints are not read."""
    first = func.coalesce(_start_by(bindparam("pk"), lane, bindparam("before")), 0)
    return and_(_t.session == bindparam("pk"), _t.lane == lane, _t.from_seq >= first)


_SINCE = bulk.select_fields(schema.stints, Stint).where(or_(*map(_since, range(1, LANES))))


def stints(connection: Connection, session: Session, since: int = 0) -> list[Stint]:
    """Those that bear on the context from just before this seq on."""
    if not session.traits.has_lanes:
        return []
    return bulk.read(connection, _SINCE, Stint, pk=session.pk, before=since - 1)


def of(connection: Connection, session: Session, since: int = 0) -> Lanes:
    return Lanes(stints(connection, session, since))


def meets(row: Any) -> ColumnElement[bool]:
    """Joins a message's columns to the stints in its range. One in a lane has at least one."""
    first = _start_by(row.session, _lane_of(row), row.from_seq)
    is_own = _t.session == row.session, _t.lane == _lane_of(row)
    return and_(*is_own, _t.from_seq.between(first, row.to_seq))


def shows(row: Any, seq: int | ColumnElement[int]) -> ColumnElement[bool]:
    """For a message whose own range has this seq."""
    latest = select(_t.to_seq).where(_t.session == row.session, _t.lane == _lane_of(row))
    latest = latest.where(_t.from_seq <= seq).order_by(_t.from_seq.desc()).limit(1)
    return func.coalesce(latest.correlate_except(schema.stints).scalar_subquery(), OPEN) > seq


def _lane_of(row: Any) -> Any:
    return row.key.bitwise_and(LANES - 1)
