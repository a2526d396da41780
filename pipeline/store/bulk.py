"""Read and write many rows in one call. A row is a struct, or a tuple in the columns' order.

On PostgreSQL each call is one statement over arrays. psycopg's `executemany` is slower, and a
worker frozen in the middle of one would hold its locks past the idle timeout.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, starmap
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Dialect,
    FunctionElement,
    Integer,
    LargeBinary,
    Table,
    Text,
    TypeDecorator,
    bindparam,
    cast,
    func,
    make_url,
    select,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.types import NullType

from pipeline.store.schema import AnyRow, Query

T = TypeVar("T")
# With "add", whole numbers are added to those of the row that exists.
Existing = Literal["fail", "keep", "replace", "add"]
Rows = Sequence[tuple[Any, ...]]

# SQLite opens every index anew for each statement, which is half the cost of a small row.
_ROWS_AT_ONCE = 20


def in_groups(values: Sequence[T], size: int = 5000) -> Iterator[Sequence[T]]:
    for start in range(0, len(values), size):
        yield values[start : start + size]


def among(column: ColumnElement[Any], values: Iterable[Any] | str) -> ColumnElement[bool]:
    """`IN` these values, or the parameter of this name. As one parameter, they have no limit."""
    if isinstance(values, str):
        return _Among(column, bindparam(values, type_=_VALUES)).as_comparison(1, 2)
    return _Among(column, bindparam(None, list(values), _VALUES)).as_comparison(1, 2)


class _Values(TypeDecorator[Iterable[Any]]):
    impl, cache_ok = NullType, True

    def process_bind_param(self, value: Iterable[Any] | None, dialect: Dialect) -> object:
        values = list(value or ())
        return msgspec.json.encode(values).decode() if dialect.name == "sqlite" else values


_VALUES = _Values()


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _among(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(each, **options) for each in element.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({values}))"
    return f"{column} = ANY({values}::{_type_of(next(iter(element.clauses)))}[])"


def columns(table: Table, kind: type[Struct]) -> list[Column[Any]]:
    """Those named as the struct's fields, in the struct's order."""
    return [table.c[name] for name in kind.__struct_fields__]


def select_fields(table: Table, kind: type[Struct]) -> Query:
    return select(*columns(table, kind))


def read(connection: Connection, query: Query, kind: type[T], **parameters: object) -> list[T]:
    """Each column goes into the field of its name."""
    result = connection.execute(query, parameters)
    return list(named(result.keys(), result.all(), kind))


def named(keys: Iterable[str], rows: Iterable[Sequence[Any]], kind: type[T]) -> Iterator[T]:
    # Interned names are matched to their fields several times as fast.
    names = tuple(sys.intern(str(key)) for key in keys)
    if names == getattr(kind, "__match_args__", None):
        return starmap(kind, rows)
    return (kind(**dict(zip(names, row, strict=True))) for row in rows)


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
    statement = partial(_insert, _is_sqlite(connection), table, tuple(columns), existing)
    if _is_sqlite(connection) and (grouped := len(rows) // _ROWS_AT_ONCE * _ROWS_AT_ONCE):
        groups = in_groups(rows[:grouped], _ROWS_AT_ONCE)
        _execute(connection, statement(_ROWS_AT_ONCE), [tuple(chain(*each)) for each in groups])
        rows = rows[grouped:]
    if rows:
        _execute(connection, statement(1), rows)


class _Statement(NamedTuple):
    sql: str
    # Of its parameters.
    columns: Sequence[Column[Any]]


@cache
def _insert(
    is_sqlite: bool, table: Table, names: tuple[str, ...], existing: Existing, rows: int
) -> _Statement:
    given = [table.c[name] for name in names] or list(table.c)
    into = f"INTO {table.name} ({_names(given)})"
    if is_sqlite:
        row = ", ".join("CAST(? AS TEXT)" if each.info.get("as_bytes") else "?" for each in given)
        # Without FAIL, SQLite would keep a journal by which to undo this statement alone.
        sql = f"INSERT OR FAIL {into} VALUES " + ", ".join([f"({row})"] * rows)
    else:
        sql = f"INSERT {into} SELECT * FROM {_unnest(given)}"
    if existing == "keep":
        sql += " ON CONFLICT DO NOTHING"
    elif existing != "fail":
        sums = {c for c in given if existing == "add" and isinstance(c.type, Integer)}
        updates = ", ".join(
            f'"{c.name}" = excluded."{c.name}"' + f' + {table.name}."{c.name}"' * (c in sums)
            for c in given
            if not c.primary_key
        )
        sql += f" ON CONFLICT ({_names(list(table.primary_key))}) DO UPDATE SET {updates}"
    return _Statement(sql, given)


def delete(connection: Connection, table: Table, keys: Rows) -> None:
    """Delete by primary key."""
    if keys:
        _execute(connection, _delete(_is_sqlite(connection), table), keys)


@cache
def _delete(is_sqlite: bool, table: Table) -> _Statement:
    key = list(table.primary_key)
    if is_sqlite:
        return _Statement(f"DELETE FROM {table.name} WHERE {_each(key, ' AND ')}", key)
    return _Statement(f"DELETE FROM {table.name} t USING {_unnest(key)} WHERE {_joined(key)}", key)


def update(connection: Connection, table: Table, columns: tuple[str, ...], rows: Rows) -> None:
    """Each row is the new values of these columns, and then the primary key."""
    if rows:
        _execute(connection, _update(_is_sqlite(connection), table, columns), rows)


@lru_cache(256)
def _update(is_sqlite: bool, table: Table, names: tuple[str, ...]) -> _Statement:
    changed, key = [table.c[name] for name in names], list(table.primary_key)
    if is_sqlite:
        sql = f"UPDATE {table.name} SET {_each(changed, ', ')} WHERE {_each(key, ' AND ')}"
    else:
        source = _unnest([*changed, *key], first=-len(names))
        values = ", ".join(f'"{n}" = given."{at}"' for at, n in enumerate(names, -len(names)))
        sql = f"UPDATE {table.name} t SET {values} FROM {source} WHERE {_joined(key)}"
    return _Statement(sql, [*changed, *key])


def _execute(connection: Connection, statement: _Statement, rows: Rows) -> None:
    sql, columns = statement
    if _is_sqlite(connection):
        connection.exec_driver_sql(sql, list(rows))
    else:
        connection.exec_driver_sql(sql, tuple(map(_array, columns, zip(*rows, strict=True))))


def _array(column: Column[Any], values: tuple[Any, ...]) -> object:
    if column.info.get("as_bytes"):
        return list(map(bytes.decode, values))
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


def _each(columns: Sequence[Column[Any]], between: str) -> str:
    return between.join(f'"{column.name}" = ?' for column in columns)


def _joined(key: Sequence[Column[Any]]) -> str:
    return " AND ".join(f't."{column.name}" = given."{at}"' for at, column in enumerate(key))


def _type_of(column: ColumnElement[Any]) -> str:
    """PostgreSQL's."""
    dialect = make_url("postgresql+psycopg://").get_dialect()()
    return column.type.compile(dialect).partition(" COLLATE")[0]


def _unnest(columns: Sequence[Column[Any]], first: int = 0) -> str:
    """One array for each column; the result's columns are numbered from `first`."""
    arrays = ", ".join(
        f"%{'b' if _holds_text_or_bytes(column) else 't'}::{_type_of(column)}[]"
        for column in columns
    )
    numbers = ", ".join(f'"{first + at}"' for at in range(len(columns)))
    return f"unnest({arrays}) AS given({numbers})"


# A place in each of many sessions, in a form that one query can join to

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

    def lower(self, pk: int, *places: int) -> None:
        if places:
            self[pk] = min(*places, self.get(pk, places[0]))

    def rows(self, connection: Connection, query: Query) -> Iterator[AnyRow]:
        """Of a query that uses STARTS."""
        if self:
            yield from connection.execute(query, {"marks": json.dumps(self)}).all()

    def read(self, connection: Connection, query: Query, kind: type[T]) -> list[T]:
        return read(connection, query, kind, marks=json.dumps(self)) if self else []
