"""Read a query's result column by column.

The database packs each column into one JSON array. That is quicker than fetching rows, and far
quicker beside a busy thread, since SQLite's driver gives up the interpreter lock at every row.
"""

from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Double, Text, case, cast, func, select

from pipeline.store.schema import Query


def read_columns(connection: Connection, query: Query) -> list[list[Any]]:
    pack = _for_sqlite if connection.dialect.name == "sqlite" else _for_postgresql
    arrays = connection.execute(select(*map(pack, query.subquery().c))).one()
    return [msgspec.json.decode(array or "[]") for array in arrays]


def _for_sqlite(column: ColumnElement[Any]) -> ColumnElement[Any]:
    if isinstance(column.type, Double):
        # SQLite's JSON would round to 15 digits; `quote` is exact.
        column = case((func.typeof(column) == "real", func.json(func.quote(column))), else_=column)
    return func.json_group_array(column)


def _for_postgresql(column: ColumnElement[Any]) -> ColumnElement[Any]:
    return cast(func.json_agg(column), Text)
