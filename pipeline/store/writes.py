"""Gather a transaction's rows, so that each table is written once however many sessions changed.

All that belongs to a session is written through here.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import attrgetter, itemgetter, ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, Table

from pipeline.harnesses.base import Node
from pipeline.model.changes import Call, Changes, Compaction, Run
from pipeline.model.table import OPEN
from pipeline.store import bodies, bulk, schema
from pipeline.store.bulk import START, Starts
from pipeline.store.log import Chunk, Extent, node_key
from pipeline.store.sessions import Session

TRANSCRIPT = (
    schema.log_chunks,
    schema.nodes,
    schema.messages,
    schema.body_ends,
    schema.snapshots,
    schema.typed_words,
)
FIGURES = (
    schema.runs,
    schema.attempts,
    schema.calls,
    schema.facts,
    schema.parts,
    schema.stints,
    schema.totals,
    schema.rereads,
)
# What a fold makes of a log.
DERIVED = (*TRANSCRIPT[1:], *FIGURES)

# The columns that follow `session` in each table's rows.
_COLUMNS: dict[Table, tuple[str, ...]] = {
    schema.log_chunks: Chunk.__struct_fields__,
    schema.nodes: ("key", *Node.__struct_fields__),
    schema.messages: tuple(schema.messages.c.keys()[1:]),
    schema.body_ends: ("digest", "body"),
    schema.snapshots: ("data",),
    schema.typed_words: ("prompt", "word", "bits"),
    schema.runs: ("version", *Run.__struct_fields__),
    schema.attempts: ("version", *Compaction.__struct_fields__),
    schema.calls: Call.__struct_fields__,
    schema.facts: ("digest", "body"),
}
_EXISTING: dict[Table, bulk.Existing] = {
    schema.log_chunks: "fail",
    schema.messages: "fail",
    schema.body_ends: "keep",
    schema.nodes: "keep",
    schema.facts: "keep",
    schema.typed_words: "keep",
    schema.totals: "add",
}

Rows = list[tuple[Any, ...]]


class Writes:
    """A flush empties, then deletes, then ends rows, then adds. It takes a key only once."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._emptied: defaultdict[Table, list[int]] = defaultdict(list)
        self._deleted: defaultdict[Table, Rows] = defaultdict(list)
        self._ended: defaultdict[Table, Rows] = defaultdict(list)
        self._added: defaultdict[Table, Rows] = defaultdict(list)
        # Where the transaction has changed each session's attempts, for the summaries.
        self.changed_attempts = Starts()

    def empty(self, session: Session, tables: Iterable[Table]) -> None:
        self.flush()
        for table in tables:
            self._emptied[table].append(session.pk)
            if table is schema.attempts:
                self.changed_attempts.lower(session.pk, START)

    def put(self, table: Table, session: Session, structs: Sequence[Struct]) -> None:
        """Add or replace rows whose fields are the table's columns after `session`."""
        if structs:
            _COLUMNS.setdefault(table, structs[0].__struct_fields__)
            self._add(table, structs, session.pk)

    def add_chunks(self, session: Session, chunks: Iterable[Chunk]) -> None:
        self._add(schema.log_chunks, chunks, session.pk)

    def delete_chunks(self, session: Session, spans: Iterable[Extent]) -> None:
        self._deleted[schema.log_chunks] += [(session.pk, span.last_seq) for span in spans]

    def add_nodes(self, session: Session, nodes: dict[str, Node]) -> None:
        rows = [(session.pk, node_key(name), node.seq, node.link) for name, node in nodes.items()]
        # In order, since a B-tree takes them faster so, and fills its pages.
        self._added[schema.nodes] += sorted(rows, key=itemgetter(1))

    def add_words(self, session: Session, prompts: Iterable[tuple[int, dict[int, int]]]) -> None:
        pk, rows = session.pk, self._added[schema.typed_words]
        rows += [(pk, name, word, bits[word]) for name, bits in prompts for word in sorted(bits)]

    def put_snapshot(self, session: Session, data: bytes) -> None:
        self._added[schema.snapshots].append((session.pk, data))

    def add_facts(self, session: Session, by_digest: dict[str, str]) -> None:
        self._added[schema.facts] += [(session.pk, *fact) for fact in by_digest.items()]

    def put_calls(self, session: Session, calls: Iterable[Call]) -> None:
        self._add(schema.calls, calls, session.pk)

    def put_attempts(self, session: Session, attempts: Iterable[Compaction]) -> None:
        for attempt in attempts:
            self._add(schema.attempts, [attempt], session.pk, session.revision)
            # Only an attempt that is named by its seq is sure to stay in its place.
            seq = None if attempt.after_seq is None else attempt.position
            self.changed_attempts.lower(session.pk, START if seq is None else seq)

    def delete_attempts(self, session: Session, items: Iterable[str]) -> None:
        self._deleted[schema.attempts] += [(session.pk, item) for item in items]
        self.changed_attempts.lower(session.pk, START)

    def apply(self, session: Session, changes: Changes) -> None:
        pk, rows = session.pk, changes.rows
        self._deleted[schema.messages] += [(pk, key, OPEN) for key in rows.dropped]
        self._deleted[schema.parts] += [(pk, key, OPEN, 0) for key in rows.dropped]
        self._ended[schema.messages] += [(seq, pk, key, OPEN) for key, seq in rows.ended]
        self._ended[schema.parts] += [(seq, pk, key, OPEN, 0) for key, seq in rows.ended]
        messages, ends = bodies.split(pk, rows.added)
        self._added[schema.messages] += messages
        self._added[schema.body_ends] += ends
        self.put(schema.stints, session, list(changes.stints.values()))
        self._add(schema.runs, changes.runs.values(), pk, session.revision)
        if changes.calls:
            taken_back = [seq for seq, call in changes.calls.items() if call is None]
            self._deleted[schema.calls] += [(pk, seq, True) for seq in taken_back]
            self.put_calls(session, filter(None, changes.calls.values()))
        self.put_attempts(session, changes.compactions.values())

    def flush(self) -> None:
        connection = self._connection
        for table, sessions in self._emptied.items():
            connection.execute(table.delete().where(table.c.session.in_(sessions)))
        for table, keys in self._deleted.items():
            bulk.delete(connection, table, keys)
        for table, keys in self._ended.items():
            bulk.update(connection, table, ("to_seq",), keys)
        for table, rows in self._added.items():
            columns, existing = ("session", *_COLUMNS[table]), _EXISTING.get(table, "replace")
            bulk.insert(connection, table, rows, columns=columns, existing=existing)
        for pending in (self._emptied, self._deleted, self._ended, self._added):
            pending.clear()

    def finish(self, changed: list[tuple[Session, Session]], unwanted: list[Session]) -> None:
        """Each changed session comes as it was and as it is. Columns that stand are not written."""
        self.flush()
        bulk.delete(self._connection, schema.sessions, [(session.pk,) for session in unwanted])
        differs = [map(ne, astuple(before), astuple(now)) for before, now in changed]
        names = tuple(compress(Session.__struct_fields__, map(any, zip(*differs, strict=True))))
        rows = [attrgetter(*names, "pk")(now) for _, now in changed if names]
        bulk.update(self._connection, schema.sessions, names, rows)

    def _add(self, table: Table, structs: Iterable[Struct], *leading: object) -> None:
        self._added[table] += [leading + astuple(struct) for struct in structs]
