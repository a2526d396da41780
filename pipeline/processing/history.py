"""A session's past as a fold sees it: the stored log, and the lines that are being added to it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pipeline.harnesses import registry
from pipeline.harnesses.base import LogHarness, Node, Segment
from pipeline.jsontext import Json
from pipeline.model.masks import PRUNING_KEY
from pipeline.store import sessions
from pipeline.store.database import Connection
from pipeline.store.log import Lines, StoredLog
from pipeline.store.sessions import Session

FindSession = Callable[[str], Session | None]


class StoredHistory:
    """It remembers what it has looked up, so make a new one for each segment."""

    def __init__(
        self,
        connection: Connection,
        session: Session,
        new: Segment | None = None,
        find_session: FindSession | None = None,
    ) -> None:
        self._connection, self._session, self._new = connection, session, new
        self._find_session = find_session or self._stored_session
        self._harness = harness_of(session)
        self._log = StoredLog(connection, session.pk)
        self._chunk = Lines(0, [])
        # Then every node that a line may find is among those being added.
        self._is_at_start = new is not None and new.first_seq == session.first_seq
        # None for a key that the store is known to lack.
        self._stored_nodes: dict[str, Node | None] = {}
        self.added_nodes: dict[str, Node] = {}

    def segments(self, first: int, last: int) -> Iterator[Segment]:
        new = self._new
        last_stored = last if new is None else min(last, new.first_seq - 1)
        if first <= last_stored:
            for first_seq, lines in self._log.lines(first, last_stored):
                yield self._harness.read_segment(b"".join(lines), first_seq)
        if new is not None and first <= new.last_seq and last >= new.first_seq:
            yield new

    def records(self, first: int, last: int) -> Iterator[tuple[int, Any]]:
        for segment in self.segments(first, last):
            start = max(first, segment.first_seq)
            wanted = segment.records[start - segment.first_seq : last - segment.first_seq + 1]
            yield from ((seq, record) for seq, record in enumerate(wanted, start) if record)

    def record(self, seq: int) -> Any:
        if self._new is not None and seq >= self._new.first_seq:
            return self._new.records[seq - self._new.first_seq]
        if not 0 <= seq - self._chunk.first_seq < len(self._chunk.lines):
            self._chunk = self._log.lines_around(seq)
        line = self._chunk.lines[seq - self._chunk.first_seq]
        return self._harness.read_segment(line, seq).records[0]

    def expect(self, keys: Iterable[str]) -> None:
        if self._is_at_start:
            return
        unknown = set(keys) - self._stored_nodes.keys()
        self._stored_nodes |= dict.fromkeys(unknown)
        self._stored_nodes.update(self._log.nodes(unknown))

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

    def _stored_session(self, session_id: str) -> Session | None:
        return sessions.get(self._connection, self._session.harness, session_id)


def harness_of(session: Session) -> LogHarness:
    harness = registry.named(session.harness)
    assert isinstance(harness, LogHarness)
    return harness
