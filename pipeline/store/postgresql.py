"""A store in PostgreSQL. Nothing here outlasts a transaction, so a pooler may stand between."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from pipeline.errors import PipelineError, StoreError, UnavailableError
from pipeline.store.backend import DeniedError, StandbyError

_OPTIONS = {
    "connect_timeout": 10,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "client_encoding": "utf8",
}
# SQLSTATE prefixes: the connection, a standby, an idle timeout, a deadlock, resources such as the
# disk, a lock timeout, a shutdown, and I/O.
_PASSING = ("08", "25006", "25P03", "40", "53", "55P03", "57", "58")
# Bad data, or past a limit.
_VALUE_AT_FAULT = ("22", "54")
_NO_RIGHT, _NO_TABLE = "42501", "42P01"
_ANY_POOLER_ERROR = "08P01"
# For a failed login libpq gives no code, only words.
_REFUSALS = (
    # The server's.
    r"authentication failed|pg_hba\.conf|not exist|permission denied for|not permitted to log in"
    r"|invalid value for parameter|unrecognized configuration parameter|valid client certificate"
    # PgBouncer's.
    r"|no such (database|user)|login rejected|SSL required|unsupported startup parameter"
    r"|bouncer config error|statement pooling mode"
    # libpq's.
    r"|no password|SSL was required|certificate verify failed|does not match host name"
    r"|(certificate|private key) file|alert (unknown ca|bad certificate|certificate)"
    r"|channel binding|authentication method requirement|invalid (\w+ )?(value|port number)"
)
# Turned away, libpq tries without TLS or at the next host, whose refusal is then not the cause.
_FULL = "too many|connection slots|no more connections"
# A frozen worker must not hold its sessions' locks for ever.
_BEGIN_WRITE = """
SELECT set_config('idle_in_transaction_session_timeout', '30s', true),
       set_config('lock_timeout', %s, true),
       current_setting('transaction_read_only')::boolean AS is_read_only,
       pg_is_in_recovery() AS is_standby
"""


class PostgresqlDatabase:
    def __init__(self, url: URL, lock_wait_seconds: float) -> None:
        # Without the query, which may hold a password too.
        self.name = url.set(drivername="postgresql", query={}).render_as_string()
        self._lock_timeout = f"{lock_wait_seconds}s"
        options = {name: value for name, value in _OPTIONS.items() if name not in url.query}
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                # A prepared statement stays on a connection that a pooler hands to someone else.
                connect_args=options | {"prepare_threshold": None},
                # Whatever the database's default: a writer must see what was committed while it
                # waited for a lock.
                isolation_level="READ COMMITTED",
                hide_parameters=True,
                pool_pre_ping=True,
            )
        except ArgumentError:
            raise PipelineError("--db has hosts or ports that cannot be read") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            yield connection.execution_options(isolation_level="REPEATABLE READ")

    look = read

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            server = connection.exec_driver_sql(_BEGIN_WRITE, (self._lock_timeout,)).one()
            if server.is_standby:
                # The next try must connect anew, since the name may lead to the primary by then.
                connection.invalidate()
                raise StandbyError(f"the store {self.name} is unavailable: it is on a standby")
            if server.is_read_only:
                raise DeniedError(
                    f"cannot write to the store {self.name}: "
                    "default_transaction_read_only makes it read-only"
                )
            yield connection

    def is_overwritten(self, identity: str) -> bool:
        return False

    def kind_of(self, error: DBAPIError) -> type[PipelineError] | None:
        state = _sqlstate(error)
        if state in ("", _ANY_POOLER_ERROR):
            # Names are quoted, and could hold any words.
            words = re.sub(r'"[^"]*" ?', "", str(error.orig))
            is_refused = re.search(_REFUSALS, words) and not re.search(_FULL, words)
            is_connection = isinstance(error, OperationalError | InterfaceError)
            return UnavailableError if is_connection and not is_refused else StoreError
        if state.startswith(_VALUE_AT_FAULT):
            return None
        if state == _NO_RIGHT:
            return DeniedError
        return UnavailableError if state.startswith(_PASSING) else StoreError

    def is_missing_table(self, error: DBAPIError) -> bool:
        return _sqlstate(error) == _NO_TABLE


def _sqlstate(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlstate", None) or ""
