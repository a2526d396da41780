"""A session's stored log, as compressed chunks of whole lines with one line for each seq.

Beside it lie the nodes by which its lines name each other, and a snapshot of its fold.
"""

import threading
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

import zstandard
from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from pipeline import jsontext, limits
from pipeline.errors import StoreError
from pipeline.harnesses.base import LogHarness, Node
from pipeline.store import bulk, schema


class DamagedError(StoreError):
    """What was stored is not what comes back."""


class _Codecs(threading.local):
    """A context is costly to make, and cannot be shared between threads."""

    def __init__(self) -> None:
        # Negative levels are quicker, but lose that again in writing a third more bytes. The
        # window is wide enough to find a repeat anywhere in a chunk.
        quick = zstandard.ZstdCompressionParameters.from_level(1, window_log=22, write_checksum=1)
        self.compressor = zstandard.ZstdCompressor(compression_params=quick)
        self.thorough = zstandard.ZstdCompressor(level=9, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor()


_codecs = _Codecs()


def compress(data: bytes, is_final: bool = False) -> bytes:
    """What is final will lie long and be read seldom, so it is worth more time."""
    return (_codecs.thorough if is_final else _codecs.compressor).compress(data)


def decompress(data: bytes) -> bytes:
    try:
        return _codecs.decompressor.decompress(data)
    except zstandard.ZstdError as error:
        raise DamagedError(f"stored data is damaged ({error})") from None


_SMALL_BYTES = 64 * 1024

_c, _n = schema.log_chunks.c, schema.nodes.c
_SPANS = (
    select(_c.first_seq, _c.last_seq, _c.size)
    .where(_c.session == bindparam("session"))
    .where(_c.last_seq >= bindparam("first"))
    .order_by(_c.last_seq)
)
_SPANS_UP_TO = _SPANS.where(_c.first_seq <= bindparam("last"))
_NEXT_SPAN = _SPANS.limit(1)
_SMALL_SPANS = _SPANS.where(_c.size < _SMALL_BYTES)
_CHUNKS = (
    select(_c.first_seq, _c.data)
    .where(_c.session == bindparam("session"))
    .where(_c.last_seq.between(bindparam("first"), bindparam("last")))
    .order_by(_c.last_seq)
)
_NODES = select(_n.key, _n.seq, _n.link).where(
    _n.session == bindparam("session"), bulk.among(_n.key, "keys")
)
_SNAPSHOT = select(schema.snapshots.c.data).where(schema.snapshots.c.session == bindparam("pk"))


class Chunk(Struct, gc=False):
    first_seq: int
    last_seq: int
    size: int
    data: bytes

    @property
    def is_small(self) -> bool:
        return self.size < _SMALL_BYTES


class Extent(NamedTuple):
    first_seq: int
    last_seq: int
    size: int


class Lines(NamedTuple):
    """With no gap among them."""

    first_seq: int
    lines: list[bytes]

    def numbered(self) -> Iterator[tuple[int, bytes]]:
        return enumerate(self.lines, self.first_seq)


def chunks_of(
    harness: LogHarness, first_seq: int, last_seq: int, data: bytes, is_final: bool = False
) -> Iterator[Chunk]:
    start, size = 0, harness.chunk_bytes
    while start < len(data):
        # A little more is taken rather than leaving a scrap.
        is_last = len(data) - start < 1.5 * size
        end = len(data) if is_last else data.index(b"\n", start + size) + 1
        piece = data[start:end]
        own_last = last_seq if end == len(data) else first_seq + jsontext.count(b"\n", piece) - 1
        yield Chunk(first_seq, own_last, len(piece), compress(piece, is_final))
        start, first_seq = end, own_last + 1


def node_key(name: str) -> int:
    """A hash, since a session has about as many of these as lines."""
    digest = blake2b(name.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


class StoredLog:
    """Make a new one after any change to the chunks."""

    def __init__(self, connection: Connection, session: int) -> None:
        self._connection = connection
        self._session = session
        # A walk back through a large chunk asks for it many times.
        self._last_read: tuple[list[Extent], Lines] = [], Lines(0, [])

    def spans(self, first: int = 0, last: int = limits.SEQ) -> list[Extent]:
        """The chunks that hold any of these seqs."""
        return self._extents(_SPANS_UP_TO, first=first, last=last)

    def _extents(self, query: schema.Query, **bounds: int) -> list[Extent]:
        return bulk.read(self._connection, query, Extent, session=self._session, **bounds)

    def spans_holding(self, seqs: Collection[int]) -> list[Extent]:
        wanted = sorted(seqs)
        spans = self.spans(wanted[0], wanted[-1]) if wanted else []
        return [s for s in spans if wanted[bisect_left(wanted, s.first_seq)] <= s.last_seq]

    def lines(self, first: int = 0, last: int = limits.SEQ) -> Iterator[Lines]:
        """A bounded amount at a time."""
        for start, lines in self.read(self.spans(first, last)):
            skipped = max(first - start, 0)
            yield Lines(start + skipped, lines[skipped : last - start + 1])

    def lines_around(self, seq: int) -> Lines:
        """The whole chunk that holds this seq."""
        return next(self.read(self._extents(_NEXT_SPAN, first=seq)))

    def lines_at(self, seqs: Collection[int]) -> Iterator[tuple[int, bytes]]:
        """The stored lines among these seqs."""
        for lines in self.read(self.spans_holding(seqs)):
            yield from ((seq, line) for seq, line in lines.numbered() if seq in seqs)

    def read(self, spans: list[Extent]) -> Iterator[Lines]:
        for group in _neighbours(spans):
            if group != self._last_read[0]:
                self._last_read = group, self._read_group(group[0], group[-1])
            yield self._last_read[1]

    def _read_group(self, first: Extent, last: Extent) -> Lines:
        bounds = {"session": self._session, "first": first.last_seq, "last": last.last_seq}
        rows = self._connection.execute(_CHUNKS, bounds).all()
        data = b"".join([decompress(row.data) for row in rows])
        return Lines(first.first_seq, jsontext.lines_of(data))

    def scraps(self) -> list[list[Extent]]:
        """Small chunks that lie side by side, and would compress better as one."""
        small = self._extents(_SMALL_SPANS, first=0)
        return [group for group in _neighbours(small) if len(group) > 1]

    def nodes(self, names: Iterable[str]) -> dict[str, Node]:
        if not (by_key := {node_key(name): name for name in names}):
            return {}
        rows = self._connection.execute(_NODES, {"session": self._session, "keys": by_key})
        return {by_key[key]: Node(seq, link) for key, seq, link in rows.all()}

    def snapshot(self) -> bytes | None:
        found: bytes | None = self._connection.scalar(_SNAPSHOT, {"pk": self._session})
        return found


def _neighbours(spans: list[Extent]) -> Iterator[list[Extent]]:
    """Group chunks that have no gap between them, about a megabyte to a group."""
    group: list[Extent] = []
    size = 0
    for span in spans:
        if group and (span.first_seq != group[-1].last_seq + 1 or size + span.size > limits.MB):
            yield group
            group, size = [], 0
        group.append(span)
        size += span.size
    if group:
        yield group
