"""Fold a log that goes by line numbers, with no store."""

import json

import msgspec

from pipeline import jsontext
from pipeline.model.changes import Changes
from pipeline.model.lanes import Lanes
from pipeline.model.table import OPEN


def records_in(data):
    """One entry a line; None for a line that holds no JSON object."""

    def record(line):
        try:
            value = jsontext.parse_within_limits(line)
        except ValueError:
            return None
        return value if isinstance(value, dict) else None

    return [record(line) for line in jsontext.lines_of(data)]


def decoded(harness, records):
    lines = (jsontext.encode(record) + b"\n" for record in records)
    return [harness.read_record(line, seq) for seq, line in enumerate(lines, 1)]


def bare(row):
    return msgspec.structs.replace(row, drafts=(), parsed=None)


class MemoryHistory:
    def __init__(self, records, others):
        self._records, self._others, self._nodes = records, others, {}

    def records(self, first, last):
        return ((seq, r) for seq in range(first, last + 1) if (r := self._records[seq - 1]))

    def record(self, seq):
        return self._records[seq - 1]

    def expect(self, keys):
        assert all(isinstance(key, str) for key in keys)

    def find(self, key, before):
        node = self._nodes.get(key)
        return node if node is not None and node.seq < before else None

    def add(self, key, node):
        self._nodes.setdefault(key, node)

    def records_of(self, session_id):
        return ((seq, r) for seq, r in enumerate(self._others.get(session_id, ()), 1) if r)


class Replay:
    """`others` gives other sessions' records by id. A forgetful fold is saved after each line."""

    def __init__(self, harness, records, session_id="s", others=None, is_forgetful=False):
        records = decoded(harness, records)
        history, changes = MemoryHistory(records, others or {}), Changes()
        fold = harness.fold(session_id=session_id)
        for part in ([record] for record in records) if is_forgetful else [records]:
            fold.extend(part, history, changes)
            saved = jsontext.parse(jsontext.encode(fold))
            fold = msgspec.convert(saved, harness.fold, str_keys=True)
        self._harness, self._history = harness, history
        self.fold, self.about = fold, fold.about
        self.rows = [bare(each) for row in changes.rows.added for each in row.with_drafts()]
        self._lanes = Lanes(changes.stints.values())
        self.runs = [run for _, run in sorted(changes.runs.items())]
        self.calls = [call for _, call in sorted(changes.calls.items()) if call]
        self.compactions = [each for _, each in sorted(changes.compactions.items())]

    def messages(self, at=OPEN - 1):
        rows = sorted((r for r in self.rows if r.from_seq <= at < r.to_seq), key=lambda r: r.key)
        return [json.loads(row.body) for row in rows if self._lanes.shows(row.key, at)]

    def summary(self, compaction):
        records = self._history.records(compaction.seq, compaction.after_seq)
        return self._harness.summary(record for _, record in records)
