"""Create a new store's tables, or bring an older store's up to date."""

import uuid

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from pipeline.errors import PipelineError
from pipeline.store import schema, views

VERSION_TABLE = Table(
    "pipeline_version", MetaData(), Column("version_num", String(32), primary_key=True)
)
_MIGRATION_LOCK = 0x70697065


def is_current(connection: Connection) -> bool:
    return _revision(connection) == schema.REVISION


def migrate(connection: Connection, store_name: str) -> None:
    """Runs in one write transaction, so workers that start together migrate once."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    revision = _revision(connection)
    if revision == schema.REVISION:
        return
    if revision is None:
        _create(connection)
    elif revision > schema.REVISION:
        raise PipelineError(
            f"the store {store_name} was written by a newer release (format {revision}; this one "
            f"reads up to {schema.REVISION}): upgrade compaction-pipeline"
        )
    else:
        for name in views.NAMES:
            connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        run_migrations(connection)
    for definition in views.definitions(connection.dialect):
        connection.exec_driver_sql(definition)


def run_migrations(connection: Connection) -> None:
    # Alembic takes longer to import than a small ingest takes to run.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "pipeline.store:migrations")
    command.upgrade(config, "head")


def _create(connection: Connection) -> None:
    schema.metadata.create_all(connection, checkfirst=False)
    VERSION_TABLE.create(connection)
    connection.execute(VERSION_TABLE.insert().values(version_num=schema.REVISION))
    connection.execute(schema.store_info.insert().values(name="id", value=uuid.uuid4().hex[:12]))


def _revision(connection: Connection) -> str | None:
    if VERSION_TABLE.name not in inspect(connection).get_table_names():
        return None
    return str(connection.scalar(select(VERSION_TABLE.c.version_num)))
