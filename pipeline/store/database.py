"""Open a store, and begin transactions on it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.store import notes, schema
from pipeline.store.backend import Backend, DeniedError, StoreGoneError
from pipeline.store.location import read_location
from pipeline.store.migrate import migrate, usable_revision, views_lack_a_harness
from pipeline.store.postgresql import PostgresqlDatabase
from pipeline.store.sqlite import SqliteFile

__all__ = ["Connection", "Store"]

LOCK_WAIT_SECONDS = 20


class Store:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.engine, self.name = backend.engine, backend.name
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self._identity = ""

    @classmethod
    def open(cls, location: str | Path, *, create: bool = True) -> Self:
        """Open a SQLite file or a database URL, and bring its tables up to date."""
        store = cls(backend_at(location, create))
        try:
            with store.explained():
                store._prepare(create)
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
        with self.explained(), self._backend.read() as connection:
            self._check_identity(connection)
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that commits durably when the block ends, or not at all."""
        with self.explained(), self._backend.write() as connection:
            self._check_identity(connection)
            yield connection

    def identity(self) -> str:
        """A random id that the store got when it was made."""
        return self._identity

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the driver's errors into ones that name the store and say whether to wait."""
        try:
            yield
        except PoolTimeoutError as error:
            raise UnavailableError(f"every connection to the store {self.name} is busy") from error
        except DBAPIError as error:
            kind = self._backend.kind_of(error)
            if kind is None:
                # It goes up as it is, for the processor to find the line.
                raise
            cause = " ".join(str(error.orig).split("\nDETAIL")[0].split())
            if kind is UnavailableError:
                raise kind(f"the store {self.name} is unavailable: {cause}") from error
            raise kind(f"cannot use the store {self.name}: {cause}") from error

    def _prepare(self, create: bool) -> None:
        with self._backend.look() as connection:
            revision = usable_revision(connection, self.name)
        if revision is None and not create:
            raise _no_store(self.name)
        if revision != schema.REVISION:
            self._migrate(revision)
        with self._backend.read() as connection:
            self._identity = notes.get(connection, "id") or ""
            is_behind = views_lack_a_harness(connection)
        if is_behind:
            # No command reads the views, so one that cannot write them leaves that to the next.
            with suppress(DeniedError, UnavailableError):
                self._migrate(schema.REVISION)

    def _migrate(self, revision: str | None) -> None:
        try:
            with self.explained(), self._backend.write() as connection:
                migrate(connection, self.name)
        except DeniedError as error:
            if revision is None:
                raise
            raise type(error)(
                f"{error}. It has an older format ({revision}; this release reads "
                f"{schema.REVISION}): to upgrade it, run `pipeline sessions` once as its owner, "
                "where it can be written"
            ) from error

    def _check_identity(self, connection: Connection) -> None:
        """Positions and caches belong to one store, and would make another skip or repeat input."""
        if self._backend.is_overwritten(self._identity):
            raise StoreGoneError(self.name)
        try:
            identity = notes.get(connection, "id")
        except DBAPIError as error:
            if not self._backend.is_missing_table(error):
                raise
            identity = None
        if identity != self._identity:
            raise StoreGoneError(self.name)


def backend_at(location: str | Path, create: bool) -> Backend:
    place = read_location(location)
    if isinstance(place, URL):
        return PostgresqlDatabase(place, LOCK_WAIT_SECONDS)
    if not (create or place.exists()):
        raise _no_store(str(place))
    return SqliteFile(place, LOCK_WAIT_SECONDS)


def _no_store(name: str) -> PipelineError:
    return PipelineError(f"there is no store at {name}: run `pipeline ingest`, or give --db")
