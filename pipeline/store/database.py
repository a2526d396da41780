"""Open a store, and begin transactions on it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from pipeline.errors import PipelineError, UnavailableError
from pipeline.store import notes, schema
from pipeline.store.backend import Backend, DeniedError, StoreGoneError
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
            self._identity = notes.identity(connection) or ""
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
            identity = notes.identity(connection)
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


# Reading `--db`. No error here repeats the value, which may hold a password.

_EXPECTED = "--db must be a file's path or a postgresql:// URL"
_STRAY_ENDS = re.compile(r"""^[\s'"`<\u2018\u201c]|[\s'"`>\u2019\u201d]\Z""")
_PASSWORD_SETTING = re.compile(r"(?i)\b(pg)?(password|pwd)\s*=")
_CLEARLY_A_PATH = re.compile(r"(\.\.?|~\w*|[A-Za-z]:)[/\\]|/(?!/)|\\\\")
_CONNECTION_STRING = re.compile(
    r"""(?ix)
      ^(postgres(ql)?|pg|psql|mysql|sqlite3?|jdbc|file) (\+\w+)? (:|;|//)  # a damaged scheme
    | ^[\w+]+ :[/\\]                                                       # any other scheme
    | :.*@                                                                 # user:password@host
    | ^[\w ]+ =.* [\s;,&]\w+\s*=                                           # host=a dbname=b
    """
)
# Such as host:5432/db, user@host/db, dbname=db or $DB. A folder may be named like that too.
_DOUBTFUL = re.compile(r"[:@=$]")
_SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")


def read_location(location: str | Path) -> Path | URL:
    """A SQLite file's path, or a PostgreSQL URL."""
    text = str(location)
    if not text.strip():
        raise PipelineError(f"{_EXPECTED}, and is empty")
    if "://" not in text and _expanded(text).is_file():
        return _expanded(text)
    if _STRAY_ENDS.search(text):
        raise PipelineError("--db begins or ends with a space, a quote or a bracket")
    if "://" in text:
        return _read_url(text)
    if _is_mistyped_url(text):
        raise PipelineError(f"{_EXPECTED}; if it is a path, put ./ before it")
    return _expanded(text)


def _expanded(text: str) -> Path:
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise PipelineError("--db begins with ~ and a user who has no home folder") from None


def _is_mistyped_url(text: str) -> bool:
    if _CLEARLY_A_PATH.match(text):
        return False
    if _CONNECTION_STRING.search(text) or _PASSWORD_SETTING.search(text):
        return True
    path = Path(text)
    first = Path(text.lstrip("/").partition("/")[0])
    is_doubtful = bool(_DOUBTFUL.search(first.name)) and not first.is_dir()
    return is_doubtful and path.suffix not in _SQLITE_SUFFIXES


def _read_url(text: str) -> Path | URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise PipelineError("--db is neither a path nor a valid URL") from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and not (url.host or url.username):
        return Path(url.database)
    if backend not in ("postgresql", "postgres"):
        raise PipelineError(_EXPECTED)
    # Errors show the host and the database, so no part of a password may land in those.
    shown = f"{url.host} {url.database}"
    if "@" in shown:
        raise PipelineError("--db has a second @: write one in a password as %40")
    if _PASSWORD_SETTING.search(shown):
        raise PipelineError("--db has a setting with no ? before it")
    return url
