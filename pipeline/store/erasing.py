"""Deleted rows linger in free pages and the write-ahead log until these are rewritten."""

from pipeline.errors import UnavailableError
from pipeline.store import schema
from pipeline.store.database import Store
from pipeline.store.writes import FIGURES, TRANSCRIPT


def erase_free_space(store: Store) -> None:
    with store.explained(), store.engine.connect() as connection:
        if not store.is_sqlite:
            tables = (*TRANSCRIPT, *FIGURES, schema.sessions, schema.dead_letters, schema.pieces)
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql(f"VACUUM {', '.join(table.name for table in tables)}")
            return
        connection.exec_driver_sql("VACUUM")
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise UnavailableError(
                f"the rows are deleted, but a long read keeps their old pages in {store.name}; "
                "run this command again once it has ended"
            )
