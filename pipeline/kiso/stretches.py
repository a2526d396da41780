"""Read a log a stretch at a time, keeping only what the fold needs.

Nine records in ten are deltas. Joining them while a stretch is still in the CPU's cache, and
letting the rest go, is what keeps `ingest` near the speed of parsing.
"""

import io
from itertools import groupby

from msgspec import Struct

from pipeline.jsontext import lines_of
from pipeline.kiso.events import AnyEvent, join_deltas
from pipeline.kiso.records import Record, read_lines, read_stored

_STRETCH_BYTES = 96 * 1024


class Stretch(Struct):
    first_seq: int
    last_seq: int
    # One line for each seq.
    data: bytes
    condensed: list[Record]

    def events(self, first: int, last: int, may_join: bool) -> list[AnyEvent]:
        """Those of its events that lie in the range."""
        first, last = max(first, self.first_seq), min(last, self.last_seq)
        ends = {self.first_seq - 1, *(record.event.seq for record in self.condensed)}
        if may_join and ends >= {first - 1, last}:
            return [record.event for record in self.condensed if first <= record.event.seq <= last]
        lines = lines_of(self.data)[first - self.first_seq : last - self.first_seq + 1]
        return [record.event for record in read_stored(lines)]


def read_stretches(data: bytes, first_seq: int) -> list[Stretch] | None:
    """None unless every line is a record and their seqs count on from `first_seq`."""
    stream, stretches = io.BytesIO(data), []
    while lines := stream.readlines(_STRETCH_BYTES):
        read = read_lines(lines)
        end = first_seq + len(read.seqs)
        if read.refused or read.seqs != list(range(first_seq, end)):
            return None
        if read.records:
            stretches.append(
                Stretch(first_seq, end - 1, b"".join(read.lines), condense(read.records))
            )
        first_seq = end
    return stretches


def condense(records: list[Record]) -> list[Record]:
    """Join the deltas of consecutive records. Each run's first record stays as it is."""
    condensed, start, first_seq = [], 0, records[0].event.seq
    for run_id, same in groupby([record.run_id for record in records]):
        end = start + len(list(same))
        condensed.append(records[start])
        events = join_deltas([record.event for record in records[start + 1 : end]])
        condensed += [Record(event, run_id, records[event.seq - first_seq].ts) for event in events]
        start = end
    return condensed
