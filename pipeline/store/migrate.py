"""Create a new store's tables, or bring an older store's up to date."""

import uuid

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select, text

from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.store import notes, schema, summaries, views

VERSION_TABLE = Table(
    "pipeline_version", MetaData(), Column("version_num", String(32), primary_key=True)
)
_MIGRATION_LOCK = 0x70697065
_TEXT_COLUMNS = {
    *("body", "carried", "data", "detail", "memory", "path"),
    *("payload", "reason", "said", "title", "value"),
}
_TYPED_NULLS = text("""
SELECT 'NULL::' || format_type(atttypid, atttypmod)
       || coalesce(' COLLATE ' || quote_ident(collname), '') || ' AS ' || quote_ident(attname)
FROM pg_attribute LEFT JOIN pg_collation ON pg_collation.oid = attcollation
WHERE attrelid = to_regclass(:view) AND attnum > 0 ORDER BY attnum
""")


def is_current(connection: Connection) -> bool:
    return _revision(connection) == schema.REVISION


def views_lack_a_harness(connection: Connection) -> bool:
    """Views spell out each harness's traits, and a new harness comes with no migration."""
    return not {*registry.NAMES} <= {*(notes.get(connection, "harnesses") or "").split()}


def usable_revision(connection: Connection, store_name: str) -> str | None:
    """The store's format, or None where there is no store yet. It only reads."""
    revision = _revision(connection)
    if revision is None and connection.dialect.name == "sqlite" and not _is_blank(connection):
        raise PipelineError(
            f"{store_name} is another program's SQLite file, not a store: give another --db"
        )
    if revision is not None and revision > schema.REVISION:
        raise PipelineError(
            f"the store {store_name} was written by a newer release (format {revision}; this one "
            f"reads up to {schema.REVISION}): upgrade compaction-pipeline"
        )
    return revision


def migrate(connection: Connection, store_name: str) -> None:
    """Runs in one write transaction, so workers that start together migrate once."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    revision = usable_revision(connection, store_name)
    if revision == schema.REVISION:
        if views_lack_a_harness(connection):
            _put_views(connection)
        return
    present = [name for name, since in views.SINCE.items() if revision and since <= revision]
    wanted = {*views.SINCE} - {*present}
    if revision is None:
        _refuse_taken_names(
            connection, store_name, {*wanted, *schema.metadata.tables, VERSION_TABLE.name}
        )
        _create(connection)
    else:
        _refuse_taken_names(connection, store_name, wanted)
        for name in present:
            _put_view(connection, name, _stand_in(connection, name))
        run_migrations(connection)
        summaries.update_all(connection)
    if connection.dialect.name == "postgresql":
        _keep_text_out_of_statistics(connection)
    _put_views(connection)


def _put_views(connection: Connection) -> None:
    for name, query in views.definitions(connection.dialect).items():
        _put_view(connection, name, query)
    notes.put(connection, "harnesses", " ".join(registry.NAMES))


def _keep_text_out_of_statistics(connection: Connection) -> None:
    """`pg_stats` keeps samples of a column, even of rows long deleted and tables since emptied."""
    for table in schema.metadata.tables.values():
        for column in (column for column in table.c if column.name in _TEXT_COLUMNS):
            alter = f'ALTER TABLE {table.name} ALTER COLUMN "{column.name}"'
            # Giving a column the type that it has rewrites nothing, and drops its statistics.
            connection.exec_driver_sql(f"{alter} TYPE {column.type.compile(connection.dialect)}")
            connection.exec_driver_sql(f"{alter} SET STATISTICS 0")


def _put_view(connection: Connection, name: str, query: str) -> None:
    """In place, so that its grants and users' views over it stay. It may only gain columns."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"CREATE OR REPLACE VIEW {name} AS {query}")
    else:
        connection.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
        connection.exec_driver_sql(f"CREATE VIEW {name} AS {query}")


def _stand_in(connection: Connection, view: str) -> str:
    """A query with the view's columns that uses no table, so that the tables can change."""
    if connection.dialect.name == "postgresql":
        columns = connection.scalars(_TYPED_NULLS, {"view": view}).all()
    else:
        columns = [
            f'NULL AS "{column["name"]}"' for column in inspect(connection).get_columns(view)
        ]
    return f"SELECT {', '.join(columns)}"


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


def _refuse_taken_names(connection: Connection, store_name: str, names: set[str]) -> None:
    database = inspect(connection)
    where = database.default_schema_name
    theirs = {*database.get_table_names(where), *database.get_view_names(where)}
    if taken := theirs & names:
        raise PipelineError(
            f"cannot make a store in {store_name}, which already has tables or views named "
            f"{', '.join(sorted(taken))}: rename them, or give it a database or a schema of its own"
        )


def _is_blank(connection: Connection) -> bool:
    """Whether no program has put a table or its own mark in this SQLite file."""
    marks = ("schema_version", "user_version", "application_id")
    return not any(connection.exec_driver_sql(f"PRAGMA {mark}").scalar() for mark in marks)


def _revision(connection: Connection) -> str | None:
    # Another program may have a table with either name, but hardly both.
    if not {VERSION_TABLE.name, schema.store_info.name} <= {*inspect(connection).get_table_names()}:
        return None
    return str(connection.scalar(select(VERSION_TABLE.c.version_num)))
