"""Alembic's entry point. `migrate.run_migrations` supplies the connection and its transaction."""

from alembic import context

from pipeline.store.migrate import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE.name)
context.run_migrations()
