"""A kiso session's stored log: compressed chunks of whole lines, one line for each seq."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from pipeline import limits
from pipeline.harnesses.kiso.events import AnyEvent
from pipeline.harnesses.kiso.records import read_stored
from pipeline.harnesses.kiso.segments import Segment, read_segment
from pipeline.jsontext import lines_of
from pipeline.store import bulk, schema
from pipeline.store.compression import compress, decompress

_CHUNK_LINES = 1024
_SMALL_BYTES = 64 * 1024
# Chunks of a few lines compress badly, so they are merged once this many have been added.
TIDY_AFTER = 32

_c = schema.log_chunks.c
_SPANS = (
    select(_c.first_seq, _c.last_seq, _c.size)
    .where(_c.session == bindparam("session"))
    .where(_c.last_seq >= bindparam("first"), _c.first_seq <= bindparam("last"))
    .order_by(_c.last_seq)
)
_CHUNKS = (
    select(_c.first_seq, _c.data)
    .where(_c.session == bindparam("session"))
    .where(_c.last_seq.between(bindparam("first"), bindparam("last")))
    .order_by(_c.last_seq)
)


class Chunk(NamedTuple):
    session: int
    last_seq: int
    first_seq: int
    size: int
    data: bytes

    @property
    def is_small(self) -> bool:
        return self.size < _SMALL_BYTES


class Span(NamedTuple):
    first_seq: int
    last_seq: int
    size: int


def chunk_of(session: int, first_seq: int, last_seq: int, data: bytes) -> Chunk:
    return Chunk(session, last_seq, first_seq, len(data), compress(data))


class StoredLog:
    def __init__(self, connection: Connection, session: int) -> None:
        self._connection = connection
        self._session = session

    def spans(self, first: int = 0, last: int = limits.SEQ) -> list[Span]:
        """The chunks that hold any of these seqs."""
        bounds = {"session": self._session, "first": first, "last": last}
        return [Span(*row) for row in self._connection.execute(_SPANS, bounds)]

    def lines(self, first: int = 0, last: int = limits.SEQ) -> Iterator[tuple[int, list[bytes]]]:
        """Unbroken lines with their first seq, a bounded amount at a time."""
        for start, lines in self._read(self.spans(first, last)):
            skipped = max(first - start, 0)
            yield start + skipped, lines[skipped : last - start + 1]

    def segments(self, first: int = 0, last: int = limits.SEQ) -> Iterator[Segment]:
        for start, lines in self.lines(first, last):
            yield read_segment(b"".join(lines), start)

    def events(self, first: int, last: int, may_join: bool = False) -> Iterator[AnyEvent]:
        for start, lines in self.lines(first, last):
            records = (
                read_segment(b"".join(lines), start).joined if may_join else read_stored(lines)
            )
            yield from [record.event for record in records]

    def lines_at(self, seqs: Collection[int]) -> Iterator[tuple[int, bytes]]:
        """The stored lines among these seqs."""
        for start, lines in self._read(self._spans_holding(seqs)):
            yield from ((seq, line) for seq, line in enumerate(lines, start) if seq in seqs)

    def add(self, lines: dict[int, bytes]) -> int:
        """Store lines at seqs that are free, and say how many small chunks that made."""
        chunks: list[Chunk] = []
        for _, segment in groupby(enumerate(sorted(lines)), lambda pair: pair[1] - pair[0]):
            seqs = [seq for _, seq in segment]
            for part in bulk.in_groups(seqs, _CHUNK_LINES):
                data = b"".join([lines[seq] for seq in part])
                chunks.append(chunk_of(self._session, part[0], part[-1], data))
        bulk.insert(self._connection, schema.log_chunks, chunks)
        return sum(chunk.is_small for chunk in chunks)

    def remove(self, seqs: Collection[int]) -> None:
        for span in self._spans_holding(seqs):
            self._repack([span], without=seqs)

    def tidy(self) -> None:
        """Merge small chunks that lie side by side."""
        small = [span for span in self.spans() if span.size < _SMALL_BYTES]
        for group in _neighbours(small):
            if len(group) > 1:
                self._repack(group)

    def _repack(self, spans: list[Span], without: Collection[int] = ()) -> None:
        kept = {
            seq: line
            for start, lines in self._read(spans)
            for seq, line in enumerate(lines, start)
            if seq not in without
        }
        keys = [(self._session, span.last_seq) for span in spans]
        bulk.delete(self._connection, schema.log_chunks, keys)
        self.add(kept)

    def _spans_holding(self, seqs: Collection[int]) -> list[Span]:
        wanted = sorted(seqs)
        spans = self.spans(wanted[0], wanted[-1]) if wanted else []
        return [s for s in spans if wanted[bisect_left(wanted, s.first_seq)] <= s.last_seq]

    def _read(self, spans: list[Span]) -> Iterator[tuple[int, list[bytes]]]:
        for group in _neighbours(spans):
            first, last = group[0], group[-1]
            bounds = {"session": self._session, "first": first.last_seq, "last": last.last_seq}
            rows = self._connection.execute(_CHUNKS, bounds).all()
            yield first.first_seq, lines_of(b"".join([decompress(row.data) for row in rows]))


def _neighbours(spans: list[Span]) -> Iterator[list[Span]]:
    """Group chunks that have no gap between them, about a megabyte to a group."""
    group: list[Span] = []
    size = 0
    for span in spans:
        if group and (span.first_seq != group[-1].last_seq + 1 or size + span.size > limits.MB):
            yield group
            group, size = [], 0
        group.append(span)
        size += span.size
    if group:
        yield group
