"""Where a session's fold comes from, and its past as the fold looks it up.

The fold is in memory, or else is made from its snapshot and the log after that.
"""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from pipeline import jsontext, limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import Fold, LogHarness, Node, Segment
from pipeline.jsontext import Json
from pipeline.model.changes import Changes
from pipeline.model.episodes import Reading, falls
from pipeline.model.masks import PRUNING_KEY
from pipeline.store import sessions
from pipeline.store.database import Connection
from pipeline.store.log import DamagedError, Lines, StoredLog, compress, decompress
from pipeline.store.sessions import Session

log = logging.getLogger(__name__)

# Raise this when a struct inside a fold changes. Older snapshots are then passed over.
_FORMAT = b"7:"
_LEAST_BETWEEN_SNAPSHOTS = 64 * 1024
_RECENT_SEGMENTS, _RECENT_BYTES = 4, 128 * 1024
_CACHE_BYTES = 64 * limits.MB


class LiveFold(Struct):
    fold: Fold
    snapshot_bytes: int = 0
    bytes_since_snapshot: int = 0
    # Set when it has read another session, which may be gone by the next replay.
    needs_snapshot: bool = False
    # The log's last lines as they came, if a secret may have begun in them. None if not known.
    unsettled: bytes | None = None
    # The last few small segments, which hold most of what the next lines look up.
    recent: list[Segment] = []
    # The last two calls with a reported input, if no compaction has followed them.
    readings: list[Reading] = []

    def remember(self, segment: Segment) -> None:
        self.recent.append(segment)
        while sum(len(each.data) for each in self.recent) > _RECENT_BYTES:
            del self.recent[0]
        del self.recent[:-_RECENT_SEGMENTS]

    def calls_matter(self, changes: Changes) -> bool:
        """False if each only follows another: it then bears on no cost, and is no silent loss."""
        matter = bool(changes.compactions)
        for seq, call in sorted(changes.calls.items()):
            reading, last = call and Reading.of(call), self.readings[-1:]
            if call is None or (last and seq <= last[0].seq and reading not in self.readings):
                matter, self.readings = True, []
            elif reading and reading not in self.readings:
                self.readings = [*last, reading]
                matter = matter or not last or any(falls(self.readings))
        self.readings = [r for r in self.readings if r.seq > max(changes.compactions, default=-1)]
        return matter and bool(changes.calls)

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
        recent = 2 * sum(len(each.data) for each in self.recent)
        return 4096 + 4 * self.snapshot_bytes + self.bytes_since_snapshot // 8 + recent


def new_fold(session: Session) -> LiveFold:
    return LiveFold(harness_of(session).start_fold(session.logged_id, session.stated_version))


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

    def clear(self) -> None:
        self._folds, self._weight = OrderedDict(), 0

    def put(self, session: Session, live: LiveFold) -> None:
        self._folds[session.harness, session.id] = _Cached(session.revision, live.weight, live)
        self._weight += live.weight
        while self._weight > _CACHE_BYTES:
            self._weight -= self._folds.popitem(last=False)[1].weight


FindSession = Callable[[str], Session | None]


class StoredHistory:
    """It remembers what it has looked up, so make a new one for each segment."""

    def __init__(
        self,
        connection: Connection,
        session: Session,
        new: Segment | None = None,
        find_session: FindSession | None = None,
        recent: Sequence[Segment] = (),
    ) -> None:
        self._connection, self._session = connection, session
        self._at_hand = [*recent, new] if new else []
        # Not one of its own methods: that cycle would keep its chunks until a rare collection.
        self._find_session = find_session or partial(_stored_session, connection, session)
        self._harness = harness_of(session)
        self._log = StoredLog(connection, session.pk)
        self._chunk = Lines(0, [])
        # Then every node that a line may find is among those being added.
        self._is_at_start = new is not None and new.first_seq == session.first_seq
        # None for a key that the store is known to lack.
        self._stored_nodes: dict[str, Node | None] = {}
        self.added_nodes: dict[str, Node] = {}

    def segments(self, first: int, last: int) -> Iterator[Segment]:
        last_stored = min(last, self._at_hand[0].first_seq - 1) if self._at_hand else last
        if first <= last_stored:
            for first_seq, lines in self._log.lines(first, last_stored):
                yield self._harness.read_segment(b"".join(lines), first_seq)
        yield from (s for s in self._at_hand if first <= s.last_seq and last >= s.first_seq)

    def records(self, first: int, last: int) -> Iterator[tuple[int, Any]]:
        for segment in self.segments(first, last):
            start = max(first, segment.first_seq)
            wanted = segment.records[start - segment.first_seq : last - segment.first_seq + 1]
            yield from ((seq, record) for seq, record in enumerate(wanted, start) if record)

    def record(self, seq: int) -> Any:
        for segment in reversed(self._at_hand):
            if seq >= segment.first_seq:
                return segment.records[seq - segment.first_seq]
        if not 0 <= seq - self._chunk.first_seq < len(self._chunk.lines):
            self._chunk = self._log.lines_around(seq)
        line = self._chunk.lines[seq - self._chunk.first_seq]
        return self._harness.read_segment(line, seq).records[0]

    def expect(self, keys: Iterable[str]) -> None:
        if self._is_at_start:
            return
        unknown = set(keys) - self._stored_nodes.keys()
        self._stored_nodes |= dict.fromkeys(unknown) | self._log.nodes(unknown)

    def find(self, key: str, before: int) -> Node | None:
        if not self._is_at_start and key not in self._stored_nodes:
            self.expect([key])
        node = self._stored_nodes.get(key) or self.added_nodes.get(key)
        return node if node is not None and node.seq < before else None

    def add(self, key: str, node: Node) -> None:
        self.added_nodes.setdefault(key, node)

    def records_of(self, session_id: str) -> Iterator[tuple[int, Json]]:
        other = self._find_session(session_id)
        if other is None or other.retention == "forgotten":
            return
        history, is_pruned = (
            StoredHistory(self._connection, other),
            self._session.retention == "pruned",
        )
        for seq, record in history.records(other.first_seq, other.next_seq - 1):
            yield seq, self._harness.figures_of(record, PRUNING_KEY) if is_pruned else record


def _stored_session(connection: Connection, asker: Session, session_id: str) -> Session | None:
    return sessions.get_own(connection, asker.harness, session_id, asker.owner)


def harness_of(session: Session) -> LogHarness:
    harness = registry.named(session.harness)
    assert isinstance(harness, LogHarness)
    return harness
