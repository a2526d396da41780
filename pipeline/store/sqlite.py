"""A store in a SQLite file, which may be read-only, someone else's, or gone from under us."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, cast
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, NullPool, Pool, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from pipeline.errors import PipelineError, StoreError, UnavailableError
from pipeline.store import notes
from pipeline.store.backend import DeniedError, StoreGoneError

_PASSING = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")
# What a reader that cannot write meets while a writer is making or removing the side files.
_SIDE_FILES_UNREADY = ("SQLITE_READONLY", "SQLITE_CANTOPEN")
_READER_TRIES, _PAUSE_SECONDS = 20, 0.01
_SMALLEST_PAGE = 512
# The main file alone, with no locks and no side files.
_IMMUTABLE = "mode=ro&immutable=1"
# The file and its log with no locks. In exclusive mode the log's index is then kept in memory.
_UNLOCKED = "mode=ro&vfs=" + ("win32-none" if sys.platform == "win32" else "unix-none")

# Python 3.11 asks each of these, slowly, how it would adapt. That was half the cost of a row.
sqlite3.register_adapter(type(None), dict[None, None]().get)
sqlite3.register_adapter(bool, int)
sqlite3.register_adapter(bytes, bytes)


class _Stamp(NamedTuple):
    size: int
    modified_ns: int


class _Connection(sqlite3.Connection):
    # If it reads without locks: how the file stood when it was opened.
    relies_on: _Stamp | None = None


class SqliteFile:
    def __init__(self, path: Path, lock_wait_seconds: float) -> None:
        """Makes an empty file if there is none."""
        self._given, self._lock_wait_seconds = path.absolute(), lock_wait_seconds
        self.name = str(self._given)
        # SQLite keeps its side files beside a link's target.
        self._path = Path(os.path.realpath(path))
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # Transcripts hold secrets. SQLite gives its side files the same mode.
            with suppress(FileExistsError):
                self._path.touch(0o600, exist_ok=False)
        self._opened = self._path.stat()
        # SQLite itself would take a file of one byte for an empty one.
        if not self._path.is_file() or 0 < self._opened.st_size < _SMALLEST_PAGE:
            raise PipelineError(f"cannot use the store {self.name}: it is not a database")
        self._last_seen = self._stamp()
        self._is_folder_writable = os.access(self._path.parent, os.W_OK)
        self._is_writable = self._is_folder_writable and os.access(self._path, os.W_OK)
        if self._is_writable:
            self.engine = self._engine(self._connect_to_write, QueuePool)
        else:
            # How to open it depends on whether a writer is there, so each read opens it anew.
            self.engine = self._engine(self._connect_to_read, NullPool)

    @contextmanager
    def look(self) -> Iterator[Connection]:
        if not self._is_writable:
            with self.read() as connection:
                yield connection
            return
        # A connection that may write applies a log that a crash left. One that may not leaves
        # behind any side files that it had to make.
        mode = "mode=ro" if self._has("-wal") or self._has("-journal") else "mode=rw"
        with self._engine(lambda: self._connect(mode), NullPool).connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            self._check_in_place(connection)
            driver = cast(_Connection, connection.connection.driver_connection)
            if not driver.in_transaction:
                connection.exec_driver_sql("BEGIN")
            try:
                yield connection
            finally:
                if driver.relies_on and driver.relies_on != self._stamp():
                    raise UnavailableError(
                        f"the store {self.name} changed as it was read: try again"
                    )

    @contextmanager
    def write(self) -> Iterator[Connection]:
        if not self._is_writable:
            part = "file" if self._is_folder_writable else "folder"
            raise DeniedError(f"cannot write to the store {self.name}: its {part} is read-only")
        with self.engine.connect() as connection:
            self._check_in_place(connection)
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()
            # A commit to a deleted file succeeds, and keeps nothing.
            self._check_in_place(connection)

    def is_overwritten(self, identity: str) -> bool:
        """After `cp other.db store.db` a connection goes on answering from its cache and log."""
        if (stamp := self._stamp()) == self._last_seen:
            return False
        try:
            with closing(self._connect(_IMMUTABLE)) as file:
                # Until its first checkpoint a store has one page, and the rest in its log.
                if file.execute("PRAGMA page_count").fetchone() != (1,):
                    found = file.execute(notes.IDENTITY)
                    if found.fetchone() not in (None, (identity,)):
                        return True
        except sqlite3.DatabaseError as error:
            # In the middle of a checkpoint our own file can look corrupt, but not like these.
            return _code(error) in ("SQLITE_ERROR", "SQLITE_NOTADB")
        self._last_seen = stamp
        return False

    def kind_of(self, error: DBAPIError) -> type[PipelineError]:
        code = _code(error.orig)
        if code.startswith(_PASSING):
            return UnavailableError
        return DeniedError if code.startswith("SQLITE_READONLY") else StoreError

    def is_missing_table(self, error: DBAPIError) -> bool:
        return str(error.orig).startswith("no such table")

    def _engine(self, connect: Callable[[], sqlite3.Connection], pool: type[Pool]) -> Engine:
        url = URL.create("sqlite", database=self.name)
        return create_engine(url, creator=connect, poolclass=pool, hide_parameters=True)

    def _connect(self, mode: str) -> _Connection:
        if self._has_moved():
            raise StoreGoneError(self.name)
        connection = sqlite3.connect(
            # Not `as_uri`, which makes a Windows share's server a host that SQLite refuses.
            f"file:{quote(bytes(self._path), safe='')}?{mode}",
            uri=True,
            factory=_Connection,
            timeout=self._lock_wait_seconds,
            # `read` and `write` begin their own transactions; the driver's would start too late.
            isolation_level=None,
            check_same_thread=False,
        )
        if mode == _UNLOCKED:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        return connection

    def _connect_to_write(self) -> sqlite3.Connection:
        connection = self._connect("mode=rw")
        deadline = time.monotonic() + self._lock_wait_seconds
        while True:
            try:
                # Not every build zeroes what is deleted unless told to.
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = FULL")
                # On macOS a plain fsync leaves a commit in the drive's cache. This covers
                # checkpoints too, and does nothing on other systems.
                connection.execute("PRAGMA fullfsync = ON")
                return connection
            except sqlite3.OperationalError as error:
                # Of two that change the journal mode at once, one is refused without a wait.
                if _code(error) != "SQLITE_BUSY" or time.monotonic() > deadline:
                    raise
            time.sleep(_PAUSE_SECONDS)

    def _connect_to_read(self) -> sqlite3.Connection:
        tries_left = _READER_TRIES
        while True:
            stamp, mode = self._stamp(), self._read_only_mode()
            connection = self._connect(mode)
            connection.relies_on = stamp if mode in (_IMMUTABLE, _UNLOCKED) else None
            try:
                # Once a transaction has read, no writer can take the side files from under it.
                connection.execute("BEGIN")
                connection.execute("PRAGMA schema_version").fetchone()
                return connection
            except sqlite3.DatabaseError as error:
                connection.close()
                tries_left -= 1
                is_race = _code(error).startswith(_SIDE_FILES_UNREADY) or stamp != self._stamp()
                if not (is_race and tries_left):
                    raise
            time.sleep(_PAUSE_SECONDS)

    def _read_only_mode(self) -> str:
        """SQLite's plain read-only mode makes the side files that it misses.

        That fails in a read-only folder. Elsewhere they would be ours, and lock the writer out.
        """
        if self._has("-journal") or (self._has("-wal") and self._has("-shm")):
            return "mode=ro"
        with suppress(FileNotFoundError):
            if self._side_file("-wal").stat().st_size:
                # Without locks, closing could delete a log that a writer has just begun to use.
                return "mode=ro" if self._is_folder_writable else _UNLOCKED
        return _IMMUTABLE

    def _check_in_place(self, connection: Connection) -> None:
        if self._has_moved():
            # Our log is still under the old name, where it would corrupt the file that took over.
            with suppress(DBAPIError):
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            raise StoreGoneError(self.name)

    def _has_moved(self) -> bool:
        try:
            return not os.path.samestat(self._given.stat(), self._opened)
        except (FileNotFoundError, NotADirectoryError):
            return True

    def _stamp(self) -> _Stamp:
        try:
            status = self._path.stat()
        except (FileNotFoundError, NotADirectoryError):
            raise StoreGoneError(self.name) from None
        return _Stamp(status.st_size, status.st_mtime_ns)

    def _has(self, suffix: str) -> bool:
        return self._side_file(suffix).exists()

    def _side_file(self, suffix: str) -> Path:
        return self._path.with_name(self._path.name + suffix)


def _code(error: BaseException | None) -> str:
    return getattr(error, "sqlite_errorname", "")
