"""Read and write many rows in one call. A row is a struct, or a tuple in the columns' order.

On PostgreSQL each call is one statement over arrays. psycopg's `executemany` is slower, and a
worker frozen in the middle of one would hold its locks past the idle timeout.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Column, Connection, LargeBinary, Table, Text, select

from pipeline.store.schema import Query

T = TypeVar("T")
S = TypeVar("S", bound=Struct)
Existing = Literal["fail", "keep", "replace"]
Rows = Sequence[tuple[Any, ...]]

# Both databases limit the number of parameters in a statement.
_MOST_PARAMETERS = 5000


def in_groups(values: Sequence[T], size: int = _MOST_PARAMETERS) -> Iterator[Sequence[T]]:
    """Split values into groups, by default of a size that fits an IN list."""
    for start in range(0, len(values), size):
        yield values[start : start + size]


def select_fields(table: Table, kind: type[Struct]) -> Query:
    return select(*(table.c[name] for name in kind.__struct_fields__))


def read(connection: Connection, query: Query, kind: type[S], **parameters: object) -> list[S]:
    """Each column goes into the field of its name."""
    rows = connection.execute(query, parameters)
    names = list(rows.keys())
    return [kind(**dict(zip(names, row, strict=True))) for row in rows]


def insert_structs(
    connection: Connection, table: Table, structs: Sequence[Struct], *, existing: Existing
) -> None:
    """Each field goes into the column of its name."""
    if structs:
        rows, columns = list(map(astuple, structs)), structs[0].__struct_fields__
        insert(connection, table, rows, columns=columns, existing=existing)


def insert(
    connection: Connection,
    table: Table,
    rows: Rows,
    *,
    columns: Sequence[str] = (),
    existing: Existing = "fail",
) -> None:
    if not rows:
        return
    given = [table.c[name] for name in columns] or list(table.c)
    sql = f"INSERT INTO {table.name} ({_names(given)}) "
    if _is_sqlite(connection):
        sql += f"VALUES ({', '.join('?' * len(given))})"
    else:
        sql += f"SELECT * FROM {_unnest(connection, given)}"
    if existing == "keep":
        sql += " ON CONFLICT DO NOTHING"
    elif existing == "replace":
        updates = ", ".join(f'"{c.name}" = excluded."{c.name}"' for c in given if not c.primary_key)
        sql += f" ON CONFLICT ({_names(list(table.primary_key))}) DO UPDATE SET {updates}"
    _execute(connection, sql, given, rows)


def delete(connection: Connection, table: Table, keys: Rows) -> None:
    """Delete by primary key."""
    if not keys:
        return
    key = list(table.primary_key)
    if _is_sqlite(connection):
        sql = f"DELETE FROM {table.name} WHERE {_matching(key, '?')}"
    else:
        sql = f"DELETE FROM {table.name} t USING {_unnest(connection, key)} WHERE {_joined(key)}"
    _execute(connection, sql, key, keys)


def update(connection: Connection, column: Column[Any], rows: Rows) -> None:
    """Set one column. Each row is the new value and then the primary key."""
    if not rows:
        return
    table, key = column.table.name, list(column.table.primary_key)
    if _is_sqlite(connection):
        sql = f'UPDATE {table} SET "{column.name}" = ? WHERE {_matching(key, "?")}'
    else:
        source = _unnest(connection, [column, *key], first=-1)
        sql = (
            f'UPDATE {table} t SET "{column.name}" = given."-1" FROM {source} WHERE {_joined(key)}'
        )
    _execute(connection, sql, [column, *key], rows)


def _execute(connection: Connection, sql: str, columns: Sequence[Column[Any]], rows: Rows) -> None:
    if _is_sqlite(connection):
        connection.exec_driver_sql(sql, list(rows))
    else:
        connection.exec_driver_sql(sql, tuple(map(_array, columns, zip(*rows, strict=True))))


def _array(column: Column[Any], values: tuple[Any, ...]) -> object:
    if _holds_text_or_bytes(column):
        return list(values)
    # psycopg dumps a list item by item in Python. For numbers, JSON is an array literal already.
    return "{" + msgspec.json.encode(values)[1:-1].decode() + "}"


def _holds_text_or_bytes(column: Column[Any]) -> bool:
    return isinstance(column.type, Text | LargeBinary)


def _is_sqlite(connection: Connection) -> bool:
    return connection.dialect.name == "sqlite"


def _names(columns: Sequence[Column[Any]]) -> str:
    return ", ".join(f'"{column.name}"' for column in columns)


def _matching(key: Sequence[Column[Any]], mark: str) -> str:
    return " AND ".join(f'"{column.name}" = {mark}' for column in key)


def _joined(key: Sequence[Column[Any]]) -> str:
    return " AND ".join(f't."{column.name}" = given."{at}"' for at, column in enumerate(key))


def _unnest(connection: Connection, columns: Sequence[Column[Any]], first: int = 0) -> str:
    """One array for each column; the result's columns are numbered from `first`."""
    arrays = ", ".join(
        ("%b" if _holds_text_or_bytes(column) else "%t")
        + f"::{column.type.compile(connection.dialect).split(' COLLATE')[0]}[]"
        for column in columns
    )
    numbers = ", ".join(f'"{first + at}"' for at in range(len(columns)))
    return f"unnest({arrays}) AS given({numbers})"
