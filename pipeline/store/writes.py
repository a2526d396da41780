"""Gather a transaction's rows, so that each table is written once however many sessions changed."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection

from pipeline.model.table import OPEN, RowChanges
from pipeline.store import bulk, schema
from pipeline.store.log import Chunk
from pipeline.store.sessions import Session

Row = tuple[Any, ...]


class AttemptRow(Struct):
    """The fields are the columns of `attempts`, in order."""

    session: int
    item: str
    version: int
    kind: str
    state: str
    outcome: str | None = None
    trigger: str | None = None
    tokens_before: float | None = None
    tokens_after: float | None = None
    detail: str | None = None
    run_id: str | None = None
    strategy_id: str | None = None
    duration_ms: float | None = None
    at: int | None = None
    position: int | None = None
    calls_before: int | None = None
    model: str | None = None
    fingerprint: str | None = None


class Writes(Struct):
    sessions: list[Session] = []
    chunks: list[Chunk] = []
    snapshots: list[Row] = []
    runs: list[Row] = []
    attempts: list[AttemptRow] = []
    samples: list[Row] = []
    dropped_messages: list[Row] = []
    ended_messages: list[Row] = []
    added_messages: list[Row] = []

    def change_messages(self, session: int, changes: RowChanges) -> None:
        self.dropped_messages += [(session, key, OPEN) for key in changes.dropped]
        self.ended_messages += [(seq, session, key, OPEN) for key, seq in changes.ended]
        for rows in (changes.added_ended, changes.added_open.values()):
            self.added_messages += [(session, *astuple(row)) for row in rows]

    def flush(self, connection: Connection) -> None:
        bulk.insert(connection, schema.log_chunks, self.chunks)
        bulk.delete(connection, schema.messages, self.dropped_messages)
        bulk.update(connection, schema.messages.c.to_seq, self.ended_messages)
        bulk.insert(connection, schema.messages, self.added_messages)
        bulk.insert(connection, schema.samples, self.samples)
        for table, rows in (
            (schema.snapshots, self.snapshots),
            (schema.runs, self.runs),
            (schema.attempts, [astuple(row) for row in self.attempts]),
            (schema.sessions, [astuple(row) for row in self.sessions]),
        ):
            bulk.insert(connection, table, rows, existing="replace")
        for name in self.__struct_fields__:
            getattr(self, name).clear()
