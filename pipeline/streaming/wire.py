"""Lines as Kafka records, and back. docs/kafka.md describes the records."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pipeline import limits, times
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch, Origin
from pipeline.jsontext import fingerprint
from pipeline.sources import records
from pipeline.store.heartbeats import Heartbeat
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.producer import Outgoing

_PIECE = "piece"
_PIECE_FORM = re.compile(r"([0-9a-f]{64}) ([0-9]{1,15}) ([0-9]{1,15})")


class Piece(Struct):
    """Part of a line that its topic would not take whole."""

    # With the line's key, place and labels, but only this piece's bytes.
    batch: LineBatch
    line_id: str
    line_digest: str
    line_size: int
    start: int

    @property
    def weight(self) -> int:
        return self.batch.weight

    def refused(self, reason: str) -> LineBatch:
        """Every piece of a line gives the same dead letter."""
        return replace(self.batch, data=self.line_digest.encode(), refusal=reason)


def digest_of_line(line: bytes) -> str:
    return sha256(line).hexdigest()


def record_of(cluster: Cluster, batch: LineBatch) -> Outgoing:
    return Outgoing(
        cluster.topic(registry.named(batch.harness).topic),
        None if batch.session_id is None else batch.session_id.encode(),
        batch.data,
        records.headers_of(batch),
    )


def in_pieces(record: Outgoing, size: int) -> list[Outgoing]:
    line, digest = record.value, digest_of_line(record.value)
    return [
        record._replace(
            value=line[start : start + size],
            headers=[*record.headers, (_PIECE, f"{digest} {start} {len(line)}".encode())],
            # One worker must get them all, and without a key they would be scattered.
            partition=0 if record.key is None else None,
        )
        for start in range(0, len(line), size)
    ]


def read_record(harnesses: Sequence[Harness], record: Any) -> LineBatch | Piece | Heartbeat:
    """From an aiokafka record on these harnesses' topic."""
    headers = records.read_headers(record.headers or ())
    # The record's own time, so that a replay does not make a host seem alive.
    sent_at = min(1000 * record.timestamp, times.now())
    if not record.value and (heartbeat := records.heartbeat_in(headers, sent_at)):
        return heartbeat
    origin = Origin(topic=record.topic, partition=record.partition, offset=record.offset)
    batch = records.batch_of(harnesses, record.key, record.value or b"", headers, origin)
    is_piece = _PIECE in headers and batch.harness != UNKNOWN_HARNESS
    return _piece_of(batch, headers[_PIECE]) if is_piece else batch


def _piece_of(batch: LineBatch, header: str) -> LineBatch | Piece:
    if (match := _PIECE_FORM.fullmatch(header)) is None:
        return replace(batch, refusal="bad piece header: it takes a SHA-256, a start and a size")
    digest, start, size = match[1], int(match[2]), int(match[3])
    place = [batch.harness, batch.session_id, batch.origin.path, batch.origin.first_line]
    place += [batch.labels.person] if batch.labels.person else []
    piece = Piece(batch, fingerprint([*place, digest, size]), digest, size, start)
    if batch.refusal is not None:
        return piece.refused(batch.refusal)
    # The limit does not count the newline.
    if size > limits.LINE_BYTES + 1:
        return piece.refused(f"the line is longer than {limits.LINE_BYTES // limits.MB} MB")
    if not 0 < len(batch.data) <= size - start:
        return piece.refused("the piece is empty, or lies outside its line")
    return piece
