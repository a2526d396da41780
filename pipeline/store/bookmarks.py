"""How far each followed file or polled session has been read. The source owns the value's form."""

from hashlib import sha256

from sqlalchemy import Connection, select

from pipeline.store import bulk, schema

_c = schema.bookmarks.c


def key_of(name: bytes) -> str:
    """A path may be longer than an index allows, and need not be text."""
    return sha256(name).hexdigest()[:32]


def load(connection: Connection) -> dict[str, str]:
    return {row.key: row.value for row in connection.execute(select(_c.key, _c.value))}


def save(connection: Connection, bookmarks: dict[str, str]) -> None:
    bulk.insert(connection, schema.bookmarks, sorted(bookmarks.items()), existing="replace")
