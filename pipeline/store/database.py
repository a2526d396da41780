"""Open a store, and begin transactions on it."""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from pipeline.errors import PipelineError, StoreError, UnavailableError
from pipeline.store import schema
from pipeline.store.migrate import is_current, migrate

__all__ = ["Connection", "Store"]

LOCK_WAIT_SECONDS = 20
_EXPECTED = "--db must be a file's path or a postgresql:// URL"
_POSTGRESQL_OPTIONS = {
    "connect_timeout": 10,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "client_encoding": "utf8",
}
# SQLSTATE prefixes: the connection, a standby, an idle timeout, a deadlock, resources such as the
# disk, a lock timeout, a shutdown, and I/O.
_PASSING = ("08", "25006", "25P03", "40", "53", "55P03", "57", "58")
# Bad data, or past a limit. These go up as they are, for the processor to find the line.
_VALUE_AT_FAULT = ("22", "54")
# A frozen worker must not hold its sessions' locks for ever.
_WRITE_TIMEOUTS = (
    "SELECT set_config('idle_in_transaction_session_timeout', '30s', true),"
    f" set_config('lock_timeout', '{LOCK_WAIT_SECONDS}s', true)"
)


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # Without the query, which may hold a password too.
        url = engine.url.set(drivername=engine.dialect.name, query={})
        self.name = str(url.database) if self.is_sqlite else url.render_as_string()

    @classmethod
    def open(cls, location: str | Path, *, create: bool = True) -> Self:
        """Open a SQLite file or a database URL, and bring its tables up to date."""
        store = cls(_engine(str(location), create))
        try:
            with store.read() as connection:
                current = is_current(connection)
            if not current:
                with store.write() as connection:
                    migrate(connection, store.name)
        except BaseException:
            store.close()
            raise
        return store

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one moment of the store."""
        with self.explained(), self.engine.connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits durably when the block ends, or not at all."""
        with self.explained(), self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else _WRITE_TIMEOUTS)
            yield connection

    def identity(self) -> str:
        """A random id that the store got when it was made."""
        with self.read() as connection:
            info = schema.store_info.c
            return str(connection.scalar(select(info.value).where(info.name == "id")))

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the driver's errors into ones that name the store and say whether to wait."""
        try:
            yield
        except DBAPIError as error:
            if _sqlstate(error).startswith(_VALUE_AT_FAULT):
                raise
            cause = " ".join(str(error.orig).split("\nDETAIL")[0].split())
            if _passes(error, cause):
                raise UnavailableError(f"the store {self.name} is unavailable: {cause}") from error
            raise StoreError(f"cannot use the store {self.name}: {cause}") from error


def _sqlstate(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlstate", None) or ""


def _passes(error: DBAPIError, cause: str) -> bool:
    """Whether the trouble may end without any change to our settings."""
    if isinstance(error.orig, sqlite3.Error):
        name = getattr(error.orig, "sqlite_errorname", "")
        return name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR"))
    if state := _sqlstate(error):
        return state.startswith(_PASSING)
    # A connection failed or broke. For a refused login libpq gives no code, only words.
    is_refused = any(
        words in cause for words in ("authentication failed", "no password", "not exist")
    )
    return isinstance(error, OperationalError | InterfaceError) and not is_refused


def _engine(location: str, create: bool) -> Engine:
    # No error here repeats the value, which may hold a password.
    if "://" not in location:
        if re.search(r"^postgres(ql)?:|\bpassword\s*=", location):
            raise PipelineError(_EXPECTED)
        return sqlite_engine(Path(location).expanduser(), create)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise PipelineError("--db is neither a path nor a valid URL") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database:
        return sqlite_engine(Path(url.database), create)
    if backend not in ("postgresql", "postgres"):
        raise PipelineError(_EXPECTED)
    if "@" in f"{url.host}{url.database}":
        raise PipelineError("--db has a second @: write one in a password as %40")
    return create_engine(
        url.set(drivername="postgresql+psycopg"),
        connect_args={k: v for k, v in _POSTGRESQL_OPTIONS.items() if k not in url.query},
        hide_parameters=True,
        pool_pre_ping=True,
    )


def sqlite_engine(path: Path, create: bool) -> Engine:
    if not path.exists():
        if not create:
            raise PipelineError(f"there is no store at {path}: run `pipeline ingest`, or give --db")
        # Transcripts hold secrets. SQLite gives its side files the same mode.
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    engine = create_engine(
        URL.create("sqlite", database=str(path.absolute())),
        # `read` and `write` begin their own transactions; the driver's would start too late.
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        hide_parameters=True,
    )
    event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
