"""A place in each of many sessions, in a form that one query can join to."""

import json
from collections.abc import Iterator
from typing import TypeVar

from sqlalchemy import BigInteger, Connection, Text, bindparam, cast, func, select

from pipeline.store import bulk
from pipeline.store.schema import AnyRow, Query

T = TypeVar("T")

# Before every seq and every ordinal.
START = -1

_pairs = func.json_each(bindparam("marks")).table_valued("key", "value")
STARTS = select(
    cast(_pairs.c.key, BigInteger).label("session"),
    cast(cast(_pairs.c.value, Text), BigInteger).label("since"),
).subquery("marks")

_BY_INDEX = select(
    *(
        func.set_config(setting, "off", True)
        for setting in ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit")
    )
)


def seek_by_index(connection: Connection) -> None:
    """For the rest of the transaction.

    PostgreSQL cannot see that a mark is near its session's end, and would read the whole table.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(_BY_INDEX)


class Starts(dict[int, int]):
    """By the session's key."""

    def lower(self, pk: int, place: int) -> None:
        self[pk] = min(place, self.get(pk, place))

    def rows(self, connection: Connection, query: Query) -> Iterator[AnyRow]:
        """Of a query that uses STARTS."""
        if self:
            yield from connection.execute(query, {"marks": json.dumps(self)}).all()

    def read(self, connection: Connection, query: Query, kind: type[T]) -> list[T]:
        return bulk.read(connection, query, kind, marks=json.dumps(self)) if self else []
