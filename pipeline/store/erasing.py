"""Deleted rows linger in free pages, the write-ahead log and the planner's statistics."""

from pipeline.errors import UnavailableError
from pipeline.store import schema
from pipeline.store.database import Store


def erase_free_space(store: Store) -> None:
    with store.explained(), store.engine.connect() as connection:
        if not store.is_sqlite:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            # Statistics sample the values of the columns that `migrate` has not exempted.
            connection.exec_driver_sql(f"VACUUM ANALYZE {', '.join(schema.metadata.tables)}")
            return
        connection.exec_driver_sql("VACUUM")
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise UnavailableError(
                f"the rows are deleted, but a long read keeps their old pages in {store.name}; "
                "run this command again once it has ended"
            )
