"""Lines as Kafka records, and back. docs/topics.md describes the records."""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pipeline import limits
from pipeline.harnesses import registry
from pipeline.harnesses.base import Harness, Labels, SequencedHarness
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.ingest.batch import UNKNOWN_HARNESS, LineBatch, Origin
from pipeline.jsontext import fingerprint, storable
from pipeline.plural import listed
from pipeline.streaming.cluster import Cluster
from pipeline.streaming.producer import Outgoing

REFUSED = "refused"
_PIECE = "piece"
_HEADER_BYTES = 1024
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
    headers = {
        "host": batch.labels.host,
        "kiso-version": batch.labels.kiso_version,
        "model": batch.labels.model,
        "project": batch.labels.project,
        "parent": batch.labels.parent,
        "harness": batch.harness,
        "keep": batch.labels.keep,
        "file": batch.origin.path,
        "line": str(batch.origin.first_line),
        REFUSED: batch.refusal,
    }
    return Outgoing(
        cluster.topic(registry.named(batch.harness).topic),
        None if batch.session_id is None else batch.session_id.encode(),
        batch.data,
        [(name, value.encode()) for name, value in headers.items() if value is not None],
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


def read_record(harnesses: Sequence[Harness], record: Any) -> LineBatch | Piece:
    """From an aiokafka record on these harnesses' topic. Nothing in it is taken on trust."""
    headers = {name: _text(value[:_HEADER_BYTES]) for name, value in record.headers or () if value}
    line = headers.get("line", "")
    number = int(line) if line.isascii() and line.isdigit() and len(line) < 16 else 0
    origin = Origin(headers.get("file"), number or 1, record.topic, record.partition, record.offset)
    labels = Labels(
        host=headers.get("host"),
        kiso_version=headers.get("kiso-version"),
        model=headers.get("model"),
        project=headers.get("project"),
        parent=headers.get("parent"),
        keep=headers.get("keep"),
    )
    session_id, data = _text(record.key) if record.key else None, record.value or b""
    named = [
        each for each in harnesses if len(harnesses) == 1 or each.name == headers.get("harness")
    ]
    if not named:
        reason = f"the `harness` header must be {listed([each.name for each in harnesses], 'or')}"
        return LineBatch(UNKNOWN_HARNESS, None, data, origin, labels, reason)
    batch = LineBatch(named[0].name, session_id, data, origin, labels, headers.get(REFUSED))
    if isinstance(named[0], SequencedHarness) and batch.refusal is None:
        batch.refusal = _why_bad_version(labels.kiso_version)
    if isinstance(named[0], NumberedHarness) and not 0 < number <= limits.SEQ:
        batch.session_id = None
        batch.refusal = "the `line` header must give the number of the first line, from 1"
    if session_id is not None and len(session_id) > limits.ID_LENGTH:
        batch.session_id = None
        batch.refusal = f"the record's key is longer than {limits.ID_LENGTH} characters"
    return _piece_of(batch, headers[_PIECE]) if _PIECE in headers else batch


def _piece_of(batch: LineBatch, header: str) -> LineBatch | Piece:
    if (match := _PIECE_FORM.fullmatch(header)) is None:
        return replace(batch, refusal="bad piece header: it takes a SHA-256, a start and a size")
    digest, start, size = match[1], int(match[2]), int(match[3])
    place = [batch.harness, batch.session_id, batch.origin.path, batch.origin.first_line]
    piece = Piece(batch, fingerprint([*place, digest, size]), digest, size, start)
    if batch.refusal is not None:
        return piece.refused(batch.refusal)
    # The limit does not count the newline.
    if size > limits.LINE_BYTES + 1:
        return piece.refused(f"the line is longer than {limits.LINE_BYTES // limits.MB} MB")
    if not 0 < len(batch.data) <= size - start:
        return piece.refused("the piece is empty, or lies outside its line")
    return piece


def _text(data: bytes) -> str:
    return storable(data.decode(errors="backslashreplace"))


@lru_cache(maxsize=64)
def _why_bad_version(kiso_version: str | None) -> str | None:
    try:
        registry.check_version(kiso_version)
    except ValueError as error:
        return f"bad kiso-version header: {error}"
    return None
