"""Small facts about the whole store, each under a name."""

from sqlalchemy import Connection, bindparam, select

from pipeline.store import bulk, schema

_c = schema.store_info.c
_ONE = select(_c.value).where(_c.name == bindparam("name"))
# Every transaction asks, and plain SQL is a third quicker.
IDENTITY = "SELECT value FROM store_info WHERE name = 'id'"


def get(connection: Connection, name: str) -> str | None:
    found: str | None = connection.scalar(_ONE, {"name": name})
    return found


def identity(connection: Connection) -> str | None:
    return connection.exec_driver_sql(IDENTITY).scalar()


def starting(connection: Connection, prefix: str) -> dict[str, str]:
    """By the rest of their names."""
    rows = connection.execute(select(_c.name, _c.value).where(_c.name.startswith(prefix)))
    return {name.removeprefix(prefix): value for name, value in rows}


def put(connection: Connection, name: str, value: str) -> None:
    bulk.insert(connection, schema.store_info, [(name, value)], existing="replace")


def delete(connection: Connection, name: str) -> None:
    bulk.delete(connection, schema.store_info, [(name,)])
