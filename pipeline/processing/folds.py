"""Where a session's fold comes from: memory, or else its snapshot and the log after it."""

import logging
from collections import OrderedDict
from typing import NamedTuple

import msgspec
from msgspec import Struct

from pipeline import jsontext, limits
from pipeline.harnesses.base import Fold
from pipeline.model.changes import Changes
from pipeline.processing.history import StoredHistory, harness_of
from pipeline.store.compression import DamagedError, compress, decompress
from pipeline.store.database import Connection
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session

log = logging.getLogger(__name__)

# Raise this when a struct inside a fold changes. Older snapshots are then passed over.
_FORMAT = b"3:"
_LEAST_BETWEEN_SNAPSHOTS = 64 * 1024
_CACHE_BYTES = 64 * limits.MB


class LiveFold(Struct):
    fold: Fold
    snapshot_bytes: int = 0
    bytes_since_snapshot: int = 0
    # Set when it has read another session, which may be gone by the next replay.
    needs_snapshot: bool = False
    # The log's last lines as they came, if a secret may have begun in them. None if not known.
    unsettled: bytes | None = None

    def snapshot_if_due(self) -> bytes | None:
        """Snapshots grow with the session, so spacing them by their size keeps the work linear."""
        spacing = max(_LEAST_BETWEEN_SNAPSHOTS, 4 * self.snapshot_bytes)
        if self.bytes_since_snapshot < spacing and not self.needs_snapshot:
            return None
        data = _FORMAT + jsontext.encode(self.fold)
        self.snapshot_bytes, self.bytes_since_snapshot, self.needs_snapshot = len(data), 0, False
        return compress(data)

    @property
    def weight(self) -> int:
        """Roughly its bytes in memory. Most of the log since the snapshot has left no trace."""
        return 4096 + 4 * self.snapshot_bytes + self.bytes_since_snapshot // 8


def new_fold(session: Session) -> LiveFold:
    return LiveFold(harness_of(session).start_fold(session.logged_id, session.kiso_version))


def load_fold(connection: Connection, session: Session, trusts_snapshot: bool) -> LiveFold:
    live = new_fold(session)
    if session.next_seq == session.first_seq:
        return live
    if trusts_snapshot and (stored := StoredLog(connection, session.pk).snapshot()) is not None:
        live = _restored(stored, session, type(live.fold)) or live
    unfolded = StoredHistory(connection, session).segments(live.fold.next_seq, session.next_seq - 1)
    for segment in unfolded:
        # The rows that this makes are stored already.
        live.fold.extend(segment.records, StoredHistory(connection, session, segment), Changes())
        live.bytes_since_snapshot += len(segment.data)
    return live


def _restored(stored: bytes, session: Session, kind: type[Fold]) -> LiveFold | None:
    """A snapshot is only a cache, so whatever is wrong with it, the log serves instead."""
    try:
        data = decompress(stored)
        if not data.startswith(_FORMAT):
            return None
        fold = msgspec.convert(jsontext.parse(data[len(_FORMAT) :]), kind, str_keys=True)
        if fold.session_id == session.logged_id and fold.next_seq <= session.next_seq:
            return LiveFold(fold, len(data))
    except (DamagedError, ValueError):
        pass
    log.warning("the snapshot of %s is damaged; folding its log again", session.id)
    return None


class _Cached(NamedTuple):
    revision: int
    weight: int
    live: LiveFold


class FoldCache:
    """The folds used last. One is trusted only at the revision that it was committed with."""

    def __init__(self) -> None:
        self._folds: OrderedDict[tuple[str, str], _Cached] = OrderedDict()
        self._weight = 0

    def take(self, session: Session) -> LiveFold | None:
        """Taken out, not looked up: a transaction that fails leaves its folds half changed."""
        cached = self._folds.pop((session.harness, session.id), None)
        if cached is None:
            return None
        self._weight -= cached.weight
        return cached.live if cached.revision == session.revision else None

    def put(self, session: Session, live: LiveFold) -> None:
        self._folds[session.harness, session.id] = _Cached(session.revision, live.weight, live)
        self._weight += live.weight
        while self._weight > _CACHE_BYTES:
            self._weight -= self._folds.popitem(last=False)[1].weight
