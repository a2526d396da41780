"""The store's sessions and attempts at one moment, and a cache that is never stale."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sqlalchemy import Connection, select

from pipeline import times
from pipeline.fleet import columns
from pipeline.fleet.columns import UNKNOWN, Attempts, Floats, Ints, Mask, Words
from pipeline.fleet.transposing import read_columns
from pipeline.harnesses.base import Harness
from pipeline.harnesses.registry import HARNESSES
from pipeline.jsontext import storable
from pipeline.store import bulk, schema
from pipeline.store.listings import STATES, Filters
from pipeline.store.sessions import Session

_SESSIONS_AT_ONCE = 250
_LIVE_WITHIN = times.duration("1d")


@dataclass(frozen=True)
class Snapshot:
    """Every array here has one entry for each of `attempts`."""

    sessions: dict[int, Session]
    attempts: Attempts
    words: Words
    # The session with the newest event.
    newest: Session | None

    def of_session(self, session: Session) -> "Snapshot":
        """One session alone, where what it copied from another is its own."""
        rows = self.attempts.take(np.flatnonzero(self.attempts.session == session.pk))
        return Snapshot({session.pk: session}, rows, self.words, self.newest)

    def now(self) -> int:
        """The events' own clock, so that old logs are judged as they were when written.

        While input is live that clock runs on with ours, or a lone hung session would stop it.
        """
        if self.newest is None:
            return 0
        last_at, heard_at = self.newest.last_at or 0, self.newest.heard_at or 0
        return times.now() if heard_at - last_at < _LIVE_WITHIN else min(last_at, times.now())

    def session_at(self, row: int) -> Session:
        return self.sessions[int(self.attempts.session[row])]

    def has(self, column: Ints, text: str) -> Mask:
        return np.equal(column, self.words.code(storable(text)))

    def matching(self, filters: Filters) -> Mask:
        """The attempts that pass the filters, without forks' copies."""
        rows, found = self.attempts, ~self.is_copy
        if filters.harness is not None:
            found &= self.has(self.harness, filters.harness)
        for column, value in (
            (self.host, filters.host),
            (self.model, filters.model),
            (rows.kind, filters.kind),
            (rows.trigger, filters.trigger),
            (rows.state, filters.state),
        ):
            if value is not None:
                found &= self.has(column, value)
        if filters.since is not None:
            found &= rows.at >= filters.since
        if filters.until is not None:
            found &= (rows.at != UNKNOWN) & (rows.at < filters.until)
        return found

    def compactions(self, filters: Filters) -> Ints:
        return np.flatnonzero(self.matching(filters) & self.is_compaction)

    @cached_property
    def is_compaction(self) -> Mask:
        return np.isin(self.attempts.state, [self.words.code(state) for state in STATES])

    def where(self, trait: Callable[[Harness], bool]) -> Mask:
        codes = [self.words.encode([each.name])[0] for each in HARNESSES if trait(each)]
        return np.isin(self.harness, codes)

    @cached_property
    def harness(self) -> Ints:
        return self._of_sessions(lambda session: session.harness)

    @cached_property
    def is_partial(self) -> Mask:
        partial = [pk for pk, session in self.sessions.items() if session.is_partial]
        return np.isin(self.attempts.session, partial)

    @cached_property
    def host(self) -> Ints:
        return self._of_sessions(lambda session: session.host)

    @cached_property
    def model(self) -> Ints:
        own = self.attempts.model
        return np.where(own != 0, own, self._of_sessions(lambda session: session.model))

    @cached_property
    def ratio(self) -> Floats:
        """After over before, for a success with both counts."""
        rows = self.attempts
        is_known = self.has(rows.state, "compacted") & (rows.before > 0)
        with np.errstate(all="ignore"):
            return np.where(is_known, rows.after / rows.before, np.nan)

    @cached_property
    def is_copy(self) -> Mask:
        """The rule of `listings.IS_COPY`."""
        rows = self.attempts
        # Sorting by the first eight characters is quick, and leaves few rows to compare in full.
        heads = rows.fingerprint.view(np.uint64)[::4]
        ordered = np.sort(heads[heads != 0])
        suspects = np.flatnonzero(np.isin(heads, ordered[1:][ordered[1:] == ordered[:-1]]))
        owners, owner_of = np.unique(rows.session[suspects], return_inverse=True)
        names = [(self.sessions[pk].name, self.sessions[pk].id) for pk in owners.tolist()]
        ranks = np.argsort(sorted(range(len(names)), key=names.__getitem__))
        order = [ranks[owner_of], np.isnan(rows.after[suspects])]
        order += [rows.is_copied[suspects] == 1, rows.fingerprint[suspects]]
        suspects = suspects[np.lexsort(order)]
        prints = rows.fingerprint[suspects]
        is_copy = np.zeros(len(rows), bool)
        is_copy[suspects[1:]] = prints[1:] == prints[:-1]
        is_copy[rows.is_copied == 0] = False
        return is_copy

    def _of_sessions(self, field: Callable[[Session], str | None]) -> Ints:
        by_pk = np.zeros(max(self.sessions, default=0) + 1, np.int32)
        by_pk[list(self.sessions)] = self.words.encode(list(map(field, self.sessions.values())))
        return by_pk[self.attempts.session]


class SnapshotCache:
    """Every write raises its session's revision, so only sessions that differ are read again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._revisions: dict[int, int] = {}
        self._snapshot = Snapshot({}, columns.no_attempts(), Words(), None)

    def at(self, connection: Connection) -> Snapshot:
        """The store exactly as this transaction sees it."""
        c = schema.sessions.c
        query = select(c.pk, c.revision).where(c.retention != "forgotten")
        with self._lock:
            revisions = dict(zip(*read_columns(connection, query), strict=True))
            if revisions != self._revisions:
                stale = {pk for pk, _ in revisions.items() ^ self._revisions.items()}
                self._snapshot = _refreshed(connection, self._snapshot, sorted(stale))
                self._revisions = revisions
            return self._snapshot


def _refreshed(connection: Connection, old: Snapshot, stale: list[int]) -> Snapshot:
    c, sessions = schema.sessions.c, dict(old.sessions)
    for pk in stale:
        sessions.pop(pk, None)
    parts = [old.attempts.take(~np.isin(old.attempts.session, stale))]
    for group in bulk.in_groups(stale, _SESSIONS_AT_ONCE):
        query = select(schema.sessions).where(c.pk.in_(group), c.retention != "forgotten")
        sessions |= {found.pk: found for found in bulk.read(connection, query, Session)}
        parts.append(columns.load(connection, group, old.words))
    newest = max(sessions.values(), key=lambda session: session.last_at or 0, default=None)
    return Snapshot(sessions, Attempts.join(parts), old.words, newest)
