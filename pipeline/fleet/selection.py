"""Choose a page of sessions or compactions in the snapshot, then read only that page's rows."""

from collections.abc import Sequence

import numpy as np
from sqlalchemy import Connection, and_, or_

from pipeline.fleet.columns import UNKNOWN, Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.jsontext import Json, storable
from pipeline.store import bulk, listings, schema
from pipeline.store.listings import Filters
from pipeline.store.sessions import Session

_LAST = np.iinfo(np.int64).max
_KEYS_IN_A_QUERY = 100


def sessions_of(snapshot: Snapshot, rows: Ints) -> dict[int, Session]:
    pks = np.flatnonzero(np.bincount(snapshot.attempts.session[rows]))
    return {pk: snapshot.sessions[pk] for pk in pks.tolist()}


def active_sessions(snapshot: Snapshot, filters: Filters) -> list[Session]:
    """Sessions by harness, host and model, and active at some time in the range."""
    found = list(snapshot.sessions.values())
    for name in ("harness", "host", "model"):
        if (value := getattr(filters, name)) is not None:
            wanted = storable(value)
            found = [session for session in found if getattr(session, name) == wanted]
    if (since := filters.since) is not None:
        found = [s for s in found if s.last_at is not None and s.last_at >= since]
    if (until := filters.until) is not None:
        found = [s for s in found if s.first_at is not None and s.first_at < until]
    return found


def partial_sessions(snapshot: Snapshot, filters: Filters, rows: Ints) -> list[Session]:
    """Those that the rows come from, and those that show no such row but may be hiding one."""
    found = sessions_of(snapshot, rows[snapshot.is_partial[rows]])
    found |= {s.pk: s for s in active_sessions(snapshot, filters) if s.is_partial}
    return list(found.values())


def sessions(snapshot: Snapshot, filters: Filters) -> list[Session]:
    """By id. A filter that only a compaction can pass chooses the sessions that have one."""
    if filters.kind or filters.trigger or filters.state:
        found = list(sessions_of(snapshot, snapshot.compactions(filters)).values())
    else:
        found = active_sessions(snapshot, filters)
    return sorted(found, key=lambda session: (session.id, session.harness))


def sessions_json(connection: Connection, chosen: Sequence[Session]) -> list[Json]:
    found: dict[int, Json] = {}
    for group in bulk.in_groups([session.pk for session in chosen]):
        query = listings.sessions_query(Filters()).where(schema.sessions.c.pk.in_(group))
        found |= {row.pk: listings.session_json(row) for row in connection.execute(query)}
    return [found[session.pk] for session in chosen]


def oldest_first(snapshot: Snapshot, rows: Ints, start: int, stop: int) -> list[int]:
    """A slice of the rows, in the order of `pipeline compactions`."""
    attempts = snapshot.attempts
    at = np.where(attempts.at[rows] == UNKNOWN, _LAST, attempts.at[rows])
    bounds = np.sort(at)[start:stop]
    if not len(bounds):
        return []

    def place(row: int) -> tuple[int, str, int, str]:
        time, position = int(attempts.at[row]), int(attempts.position[row])
        time, position = (_LAST if n == UNKNOWN else n for n in (time, position))
        return time, snapshot.session_at(row).id, position, attempts.item[row]

    near = sorted(rows[(at >= bounds[0]) & (at <= bounds[-1])].tolist(), key=place)
    skipped = int(np.count_nonzero(at < bounds[0]))
    return near[start - skipped : stop - skipped]


def newest_first(snapshot: Snapshot, rows: Ints, start: int, stop: int) -> list[int]:
    """A slice of the rows. Those with no time still come last."""
    timed = int(np.count_nonzero(snapshot.attempts.at[rows] != UNKNOWN))
    newest = oldest_first(snapshot, rows, max(timed - stop, 0), max(timed - start, 0))
    return newest[::-1] + oldest_first(snapshot, rows, max(start, timed), stop)


def compactions_json(connection: Connection, snapshot: Snapshot, rows: Sequence[int]) -> list[Json]:
    c, attempts, found = schema.attempts.c, snapshot.attempts, {}
    keys = [(int(attempts.session[row]), attempts.item[row]) for row in rows]
    for group in bulk.in_groups(keys, _KEYS_IN_A_QUERY):
        # Not a row-value IN, for which SQLite scans the table.
        wanted = or_(*(and_(c.session == pk, c.item == item) for pk, item in group))
        for row in connection.execute(listings.ATTEMPTS.where(wanted)):
            found[row.session, row.item] = listings.compaction_json(row)
    return [found[key] for key in keys]
