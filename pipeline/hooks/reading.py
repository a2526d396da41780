"""Fold one log straight from its file, and keep only what was said and what may hold it."""

from array import array
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import accumulate, count
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from pipeline import limits
from pipeline.errors import BadInputError
from pipeline.harnesses.base import Node, Segment
from pipeline.harnesses.numbered import NumberedHarness
from pipeline.jsontext import Json
from pipeline.model.changes import Changes, Success
from pipeline.model.lanes import Lanes, Stint
from pipeline.model.passings import Holder, in_order
from pipeline.model.table import OPEN


class Story(NamedTuple):
    # In the order in which they came.
    holders: list[Holder]
    successes: list[Success]


def story_of(harness: NumberedHarness, path: Path) -> Story:
    fold, holders = harness.start_fold(path.stem, None), list[tuple[int, Holder]]()
    held: dict[int, Holder] = {}
    successes: dict[int, Success] = {}
    stints: dict[tuple[int, int], Stint] = {}
    with path.open("rb") as file:
        log = _FileHistory(harness, file)
        while records := log.read_on():
            fold.extend(records, log, changes := Changes())
            rows = changes.rows
            stints |= changes.stints
            for key, seq in [*((key, 0) for key in rows.dropped), *rows.ended]:
                if holder := held.pop(key, None):
                    holder.to_seq = seq
            for row in rows.added:
                if holder := Holder.of(row, harness.summary_in(row.message)):
                    holders.append((row.key, holder))
                    held |= {row.key: holder} if row.to_seq == OPEN else {}
            for seq, each in changes.compactions.items():
                if each.state == "compacted":
                    successes[seq] = Success.of(each)
    lasting = [(key, each) for key, each in holders if each.to_seq > each.from_seq]
    return Story(in_order(lasting, Lanes(stints.values())), sorted(successes.values()))


class _FileHistory:
    """A fold's `History`. It remembers where each line begins, and reads one again if asked."""

    def __init__(self, harness: NumberedHarness, file: BinaryIO) -> None:
        self._harness, self._file = harness, file
        self._ends = array("q", [0])
        self._first_at_hand, self._at_hand = 1, list[Any]()
        self._nodes: dict[str, Node] = {}

    def read_on(self) -> list[Any]:
        self._file.seek(self._ends[-1])
        lines, self._first_at_hand = self._file.readlines(limits.MB), len(self._ends)
        self._ends.extend(accumulate(map(len, lines), initial=self._ends.pop()))
        self._at_hand = list(map(self._read, lines, count(self._first_at_hand)))
        return self._at_hand

    def _read(self, line: bytes, seq: int) -> Any:
        try:
            return self._harness.read_record(line.removeprefix(BOM_UTF8), seq)
        except BadInputError:
            return None

    def record(self, seq: int) -> Any:
        if seq >= self._first_at_hand:
            return self._at_hand[seq - self._first_at_hand]
        self._file.seek(self._ends[seq - 1])
        return self._read(self._file.readline(), seq)

    def records(self, first: int, last: int) -> Iterator[tuple[int, Any]]:
        seqs = range(max(first, 1), min(last + 1, len(self._ends)))
        return ((seq, record) for seq in seqs if (record := self.record(seq)))

    def segments(self, first: int, last: int) -> Iterator[Segment]:
        return (Segment(seq, seq, b"", [record]) for seq, record in self.records(first, last))

    def expect(self, keys: Iterable[str]) -> None:
        pass

    def find(self, key: str, before: int) -> Node | None:
        node = self._nodes.get(key)
        return node if node is not None and node.seq < before else None

    def add(self, key: str, node: Node) -> None:
        self._nodes.setdefault(key, node)

    def records_of(self, session_id: str) -> Iterator[tuple[int, Json]]:
        logs = (log for folder in self._harness.folders() for log in folder.rglob("*.jsonl"))
        if base := next((log for log in logs if log.stem.endswith(session_id)), None):
            with base.open("rb") as file:
                records = map(self._read, file, count(1))
                yield from ((seq, record) for seq, record in enumerate(records, 1) if record)
