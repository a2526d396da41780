"""Join the pieces of long lines, and give up on lines whose other pieces never come.

Pieces wait in the store, committed with the offsets, so any worker can finish any line.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from pipeline import times
from pipeline.harnesses.base import Labels
from pipeline.ingest.batch import LineBatch, Origin
from pipeline.ingest.processor import Processor
from pipeline.ingest.transaction import Report
from pipeline.store import pieces
from pipeline.store.database import Connection, Store
from pipeline.store.pieces import PieceRow, Stretch
from pipeline.streaming.wire import Piece, digest_of_line

# A shipper sends a line's pieces together, and after a failure sends them all again.
_KEPT_MICROSECONDS = 3600 * 10**6
_GIVEN_UP_AT_ONCE = 1000


class Joined(Struct):
    """Whole lines to process, and what to do with the pieces in the same transaction."""

    batches: list[LineBatch] = []
    waiting: list[PieceRow] = []
    last_pieces: list[PieceRow] = []

    def save(self, connection: Connection) -> None:
        pieces.mark_joined(connection, self.last_pieces)
        if self.waiting:
            pieces.add(connection, self.waiting)


def join(store: Store, records: Sequence[LineBatch | Piece]) -> Joined:
    """A line that is now whole takes the place of its last piece."""
    by_line: dict[str, list[Piece]] = {}
    for record in records:
        if isinstance(record, Piece):
            by_line.setdefault(record.line_id, []).append(record)
    joined = Joined()
    for record in records:
        if isinstance(record, LineBatch):
            joined.batches.append(record)
        elif record is by_line[record.line_id][-1]:
            arrived = [_row(piece) for piece in by_line[record.line_id]]
            with store.read() as connection:
                line = _whole_line(connection, record, arrived)
            if line is None:
                joined.waiting += arrived
            else:
                joined.batches.append(line)
                joined.last_pieces.append(arrived[-1])
    return joined


def give_up_on_idle_lines(processor: Processor) -> Report:
    with processor.store.read() as connection:
        idle = pieces.idle_lines(connection, times.now() - _KEPT_MICROSECONDS, _GIVEN_UP_AT_ONCE)
    if not idle:
        return Report()
    never_joined = [_refusal(row) for row in idle if row.size]
    line_ids = [row.line_id for row in idle]
    return processor.process(never_joined, lambda db: pieces.delete_lines(db, line_ids))


def _whole_line(connection: Connection, last: Piece, arrived: list[PieceRow]) -> LineBatch | None:
    spans = pieces.spans(connection, last.line_id) + [
        Stretch(row.start, row.size) for row in arrived
    ]
    if _covered(spans) < last.line_size:
        return None
    line = bytearray(last.line_size)
    for row in chain(pieces.of_line(connection, last.line_id), arrived):
        line[row.start : row.start + row.size] = row.data
    data = bytes(line)
    if digest_of_line(data) != last.line_digest:
        return last.refused("the line's pieces do not add up to the line that was sent")
    return replace(last.batch, data=data)


def _covered(spans: Iterable[Stretch]) -> int:
    """How far from the start they reach with no gap. Two sendings may be cut differently."""
    end = 0
    for span in sorted(spans):
        if span.start <= end:
            end = max(end, span.start + span.size)
    return end


def _row(piece: Piece) -> PieceRow:
    batch, origin = piece.batch, piece.batch.origin
    return PieceRow(
        line_id=piece.line_id,
        start=piece.start,
        size=len(batch.data),
        harness=batch.harness,
        session_id=batch.session_id,
        path=origin.path,
        line=origin.first_line,
        topic=origin.topic,
        partition=origin.partition,
        offset=origin.offset,
        host=batch.labels.host,
        at=times.now(),
        data=batch.data,
        person=batch.labels.person,
    )


def _refusal(row: PieceRow) -> LineBatch:
    origin = Origin(row.path, row.line, row.topic, row.partition, row.offset)
    reason = "only some pieces of this long line arrived; ship its file again"
    return LineBatch(
        row.harness,
        row.session_id,
        row.line_id.encode(),
        origin,
        Labels(row.host, person=row.person),
        reason,
    )
