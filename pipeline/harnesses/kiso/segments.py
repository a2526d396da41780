"""Read lines whose seqs count on without a break, keeping only what the fold needs.

Nine records in ten are deltas, so the loop in `read_segment` sets the pipeline's speed. It joins
them as they are decoded, and does as little else as it can.
"""

import io
from typing import Any

from msgspec import Struct

from pipeline import jsontext
from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.events import DELTAS, AnyEvent
from pipeline.harnesses.kiso.records import SHORT_LINE, Record, decode_plain, read_stored, record_of

_SEGMENT_BYTES = 256 * 1024


class Segment(Struct):
    first_seq: int
    last_seq: int
    last_at: int | None
    # One line for each seq.
    data: bytes
    # Neighbouring deltas are one record, with the first one's time and the last one's seq.
    joined: list[Record]

    def events(self, first: int, last: int, may_join: bool) -> list[AnyEvent]:
        """Those of its events that lie in the range."""
        first, last = max(first, self.first_seq), min(last, self.last_seq)
        ends = {self.first_seq - 1, *(record.event.seq for record in self.joined)}
        if may_join and ends >= {first - 1, last}:
            return [record.event for record in self.joined if first <= record.event.seq <= last]
        lines = jsontext.lines_of(self.data)[first - self.first_seq : last - self.first_seq + 1]
        return [record.event for record in read_stored(lines)]


def read_segments(data: bytes, first_seq: int) -> list[Segment]:
    """Pieces of a size to store. Raises BadInputError at any line that is not the next record."""
    segments, start = [], 0
    while start < len(data):
        # A little more is taken rather than leaving a scrap.
        is_last = len(data) - start < 1.5 * _SEGMENT_BYTES
        end = len(data) if is_last else data.index(b"\n", start + _SEGMENT_BYTES) + 1
        segments.append(read_segment(data[start:end], first_seq))
        start, first_seq = end, segments[-1].last_seq + 1
    return segments


def read_segment(data: bytes, first_seq: int) -> Segment:
    joined: list[Record] = []
    # Of the deltas being joined.
    kind = run_id = call_id = None
    texts: list[str] = []
    for seq, line in enumerate(io.BytesIO(data), first_seq):
        # `read_line`, without the cost of calling it.
        if len(line) > SHORT_LINE:
            jsontext.check_limits(line)
        try:
            record = decode_plain(line)
        except ValueError:
            record = record_of(line)
        event: Any = record.event
        if event.seq != seq:
            raise BadInputError(f"seq {seq} is not where it should be")
        if (
            type(event) is kind
            and record.run_id == run_id
            and (call_id is None or event.call_id == call_id)
        ):
            texts.append(event.text)
            continue
        if len(texts) > 1:
            _join(joined[-1].event, texts, seq - 1)
        joined.append(record)
        if type(event) in DELTAS:
            kind, run_id, texts = type(event), record.run_id, [event.text]
            call_id = getattr(event, "call_id", None)
        else:
            kind, texts = None, []
    if len(texts) > 1:
        _join(joined[-1].event, texts, seq)
    return Segment(first_seq, seq, record.at, data, joined)


def _join(delta: Any, texts: list[str], last_seq: int) -> None:
    delta.text, delta.seq = "".join(texts), last_seq
