"""Deleted rows linger in free pages, the write-ahead log and the planner's statistics."""

from pipeline.errors import UnavailableError
from pipeline.jsontext import storable
from pipeline.store import notes, schema
from pipeline.store.database import Connection, Store

_DUE = "erasing is due"


def note_due(connection: Connection) -> None:
    """With the deletion, so that a later command finishes an erasing that was cut short."""
    notes.put(connection, _DUE, "")


def is_due(connection: Connection) -> bool:
    return notes.get(connection, _DUE) is not None


def delete_labelled(connection: Connection, labels: dict[str, str]) -> int:
    """All that names this host or person and belongs to no session. Gives the number of rows."""
    wanted = {name: storable(value) for name, value in labels.items()}
    tables = schema.dead_letters, schema.pieces, schema.heartbeats
    if "person" in wanted:
        ended = schema.tokens.delete().where(schema.tokens.c.revoked_at.is_not(None))
        connection.execute(ended.filter_by(**wanted))
    return sum(connection.execute(each.delete().filter_by(**wanted)).rowcount for each in tables)


def erase_free_space(store: Store) -> None:
    with store.explained(), store.engine.connect() as connection:
        if store.is_sqlite:
            connection.exec_driver_sql("VACUUM")
        else:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            # Statistics sample the values of the columns that `migrate` has not exempted.
            connection.exec_driver_sql(f"VACUUM ANALYZE {', '.join(schema.metadata.tables)}")
    if not empty_journal(store):
        raise UnavailableError(
            f"the rows are deleted, but a long read keeps their old pages in {store.name}; "
            "run this command again once it has ended"
        )
    with store.write() as connection:
        notes.delete(connection, _DUE)


def empty_journal(store: Store) -> bool:
    """SQLite zeroes what is deleted, but its write-ahead log has old pages. False if it is busy."""
    if not store.is_sqlite:
        return True
    with store.explained(), store.engine.connect() as connection:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
