"""How far each followed file or polled session has been read. The source owns the value's form."""

from hashlib import sha256

from sqlalchemy import Connection, select

from pipeline.store import bulk, notes, schema

_c = schema.bookmarks.c


def key_of(name: bytes) -> str:
    """A path may be longer than an index allows, and need not be text."""
    return sha256(name).hexdigest()[:32]


def load(connection: Connection) -> dict[str, str]:
    return {row.key: row.value for row in connection.execute(select(_c.key, _c.value))}


def saves(connection: Connection) -> int:
    """How many times bookmarks have been saved."""
    return int(notes.get(connection, "saves") or 0)


def save(connection: Connection, bookmarks: dict[str, str]) -> int:
    """Returns the new number of saves."""
    bulk.insert(connection, schema.bookmarks, sorted(bookmarks.items()), existing="replace")
    count = saves(connection) + 1
    notes.put(connection, "saves", str(count))
    return count


def clear(connection: Connection) -> None:
    connection.execute(schema.bookmarks.delete())
