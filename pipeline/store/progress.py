"""How far each source has been read: a file or a polled session, or a topic's partition.

A source owns its bookmark's form. The store's offsets alone decide where a worker resumes.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, select

from pipeline.store import bulk, notes, schema

_c = schema.bookmarks.c


def bookmark_key(name: bytes) -> str:
    """A path may be longer than an index allows, and need not be text."""
    return sha256(name).hexdigest()[:32]


def load_bookmarks(connection: Connection) -> dict[str, str]:
    return {row.key: row.value for row in connection.execute(select(_c.key, _c.value))}


def bookmark_saves(connection: Connection) -> int:
    """How many times bookmarks have been saved."""
    return int(notes.get(connection, "saves") or 0)


def save_bookmarks(connection: Connection, bookmarks: dict[str, str]) -> int:
    """Returns the new number of saves."""
    bulk.insert(connection, schema.bookmarks, sorted(bookmarks.items()), existing="replace")
    count = bookmark_saves(connection) + 1
    notes.put(connection, "saves", str(count))
    return count


def clear_bookmarks(connection: Connection) -> None:
    connection.execute(schema.bookmarks.delete())


Partition = tuple[str, int]


class Position(NamedTuple):
    topic_id: str | None
    next_offset: int
    # Of the record batch that holds the offset before. None at the start of the partition's log,
    # and in a store from before there were digests.
    digest: str | None = None


class Move(NamedTuple):
    partition: Partition
    old: Position | None
    new: Position


class StaleOffsetError(Exception):
    """The store is not where the fetch began: another worker moved on, or a backup was restored."""


def positions(connection: Connection) -> dict[Partition, Position]:
    rows = connection.execute(select(schema.offsets))
    return {
        (row.topic, row.partition): Position(row.topic_id, row.next_offset, row.digest)
        for row in rows
    }


def advance(connection: Connection, moves: Iterable[Move]) -> None:
    """Compare and set. The row locks keep a second worker out until this one has committed."""
    table = schema.offsets
    for (topic, partition), old, new in sorted(moves, key=lambda move: move.partition):
        if old is None:
            # If two workers race here, the loser's next comparison fails.
            bulk.insert(connection, table, [(topic, partition, *new)], existing="keep")
            continue
        unmoved = table.update().filter_by(topic=topic, partition=partition, **old._asdict())
        if connection.execute(unmoved.values(new._asdict())).rowcount != 1:
            raise StaleOffsetError(
                f"{topic} partition {partition} is no longer at {old.next_offset}"
            )
