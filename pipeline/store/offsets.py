"""How far the store has read each partition. These offsets alone decide where reading resumes."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select

from pipeline.store import bulk, schema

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
