"""Where a session's fold comes from: memory, or else its snapshot and the log after it."""

from collections import OrderedDict
from contextlib import suppress

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from pipeline import jsontext, limits
from pipeline.harnesses.kiso.fold import Changes, Fold
from pipeline.harnesses.kiso.rules import rules_of
from pipeline.store import schema
from pipeline.store.compression import compress, decompress
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session

# Raise this when a struct inside `Fold` changes. Older snapshots are then passed over.
_FORMAT = b"1:"
_LEAST_BETWEEN_SNAPSHOTS = 64 * 1024
_CACHE_BYTES = 64 * limits.MB
_SNAPSHOT = select(schema.snapshots.c.data).where(schema.snapshots.c.session == bindparam("pk"))


class LiveFold(Struct):
    fold: Fold
    snapshot_bytes: int = 0
    bytes_since_snapshot: int = 0

    def snapshot_if_due(self) -> bytes | None:
        """Snapshots grow with the session, so spacing them by their size keeps the work linear."""
        if self.bytes_since_snapshot < max(_LEAST_BETWEEN_SNAPSHOTS, 4 * self.snapshot_bytes):
            return None
        data = _FORMAT + jsontext.encode(self.fold)
        self.snapshot_bytes, self.bytes_since_snapshot = len(data), 0
        return compress(data)

    @property
    def weight(self) -> int:
        """Roughly its bytes in memory. Most of the log since the snapshot has left no trace."""
        return 4096 + 4 * self.snapshot_bytes + self.bytes_since_snapshot // 8


def new_fold(session: Session) -> LiveFold:
    return LiveFold(Fold.start(session.id, rules_of(session.kiso_version)))


def load_fold(connection: Connection, session: Session) -> LiveFold:
    live = new_fold(session)
    if session.next_seq == 0:
        return live
    stored = connection.scalar(_SNAPSHOT, {"pk": session.pk})
    if stored is not None and (data := decompress(stored)).startswith(_FORMAT):
        with suppress(ValueError):
            fold = msgspec.convert(jsontext.parse(data[len(_FORMAT) :]), Fold, str_keys=True)
            live = LiveFold(fold, len(data))
    log = StoredLog(connection, session.pk)
    if live.fold.next_seq < session.next_seq:
        for segment in log.segments(live.fold.next_seq, session.next_seq - 1):
            # The rows that this makes are stored already.
            live.fold.extend(segment.joined, log.events, Changes())
            live.bytes_since_snapshot += len(segment.data)
    return live


class FoldCache:
    """The folds used last. One is trusted only at the revision that it was committed with."""

    def __init__(self) -> None:
        self._folds: OrderedDict[str, tuple[int, int, LiveFold]] = OrderedDict()
        self._weight = 0

    def take(self, session: Session) -> LiveFold | None:
        """Taken out, not looked up: a transaction that fails leaves its folds half changed."""
        if session.id not in self._folds:
            return None
        revision, weight, live = self._folds.pop(session.id)
        self._weight -= weight
        return live if revision == session.revision else None

    def put(self, session: Session, live: LiveFold) -> None:
        weight = live.weight
        self._folds[session.id] = session.revision, weight, live
        self._weight += weight
        while self._weight > _CACHE_BYTES:
            self._weight -= self._folds.popitem(last=False)[1][1]
