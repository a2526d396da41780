"""Pieces of lines that were too long for their topic, kept until the rest arrive.

A line that has been joined leaves a mark: a piece of no size. Stray repeats that follow it are then
known to be no loss.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace
from sqlalchemy import Connection, func, select

from pipeline.store import bulk, schema

_table, _c = schema.pieces, schema.pieces.c


class PieceRow(Struct):
    """The fields are the table's columns, in order."""

    line_id: str
    start: int
    size: int
    harness: str
    session_id: str | None
    path: str | None
    line: int
    topic: str | None
    partition: int | None
    offset: int | None
    host: str | None
    at: int
    person: str | None
    data: bytes = b""


class Stretch(NamedTuple):
    start: int
    size: int


def add(connection: Connection, rows: Sequence[PieceRow]) -> None:
    """Leaves out those of forgotten sessions, whose text must not come back."""
    s = schema.sessions.c
    named = select(s.harness, s.id).where(bulk.among(s.id, {row.session_id for row in rows}))
    deleted = set(map(tuple, connection.execute(named.where(s.retention == "forgotten"))))
    # A repeat renews the time, so that a line is not given up while it is being sent again.
    latest = {(row.line_id, row.start, row.size): row for row in rows}.values()
    kept = [astuple(row) for row in latest if (row.harness, row.session_id) not in deleted]
    bulk.insert(connection, _table, kept, existing="replace")


def spans(connection: Connection, line_id: str) -> list[Stretch]:
    rows = connection.execute(select(_c.start, _c.size).where(_c.line_id == line_id))
    return [Stretch(row.start, row.size) for row in rows]


def of_line(connection: Connection, line_id: str) -> Iterator[PieceRow]:
    """A few at a time: repeats cut at other places may add up to more than the line."""
    query = select(_table).where(_c.line_id == line_id).execution_options(yield_per=4)
    rows = connection.execute(query)
    return bulk.named(rows.keys(), rows, PieceRow)


def mark_joined(connection: Connection, last_pieces: Sequence[PieceRow]) -> None:
    delete_lines(connection, [row.line_id for row in last_pieces])
    add(connection, [replace(row, start=0, size=0, data=b"") for row in last_pieces])


def idle_lines(connection: Connection, before: int, most: int) -> list[PieceRow]:
    """For each line with no piece since then, its mark or else its first piece, without text."""
    idle = select(_c.line_id).group_by(_c.line_id).having(func.max(_c.at) < before).limit(most)
    first = select(*(column for column in _c if column is not _c.data)).order_by(_c.start, _c.size)
    return [
        bulk.read(connection, first.where(_c.line_id == line_id).limit(1), PieceRow)[0]
        for line_id in connection.scalars(idle).all()
    ]


def delete_lines(connection: Connection, line_ids: Collection[str]) -> None:
    if line_ids:
        connection.execute(_table.delete().where(bulk.among(_c.line_id, line_ids)))


def delete_session(connection: Connection, harness: str, session_id: str) -> None:
    connection.execute(_table.delete().where(_c.harness == harness, _c.session_id == session_id))
