"""What a `Store` needs from its database, and the ways in which either can refuse."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from pipeline.errors import PipelineError, StoreError, UnavailableError


class DeniedError(StoreError):
    """The store is read-only, or this user lacks a right."""


class StandbyError(DeniedError, UnavailableError):
    """The server is a standby, so a failover may yet let us write."""


class StoreGoneError(StoreError):
    """What is at the store's location is no longer the store that was opened."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the store {name} was deleted or replaced while in use")


class Backend(Protocol):
    # Safe to show: it has no password.
    name: str
    engine: Engine

    def look(self) -> AbstractContextManager[Connection]:
        """Like `read`, for a database that may be someone else's and must not change."""

    def read(self) -> AbstractContextManager[Connection]: ...

    def write(self) -> AbstractContextManager[Connection]: ...

    def is_overwritten(self, identity: str) -> bool:
        """Whether other content has taken the store's place without the database noticing."""

    def kind_of(self, error: DBAPIError) -> type[PipelineError] | None:
        """What the driver's error means to the user, or None if a value is at fault."""

    def is_missing_table(self, error: DBAPIError) -> bool: ...
