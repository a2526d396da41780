"""Which store a command reads when none is named."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipeline import state
from pipeline.cli.options import DEFAULT_DB
from pipeline.cli.output import complain
from pipeline.ingest.maintenance import open_store
from pipeline.store.database import Connection, Store

_LAST_RUN = "last-store"


def remember(store: Store) -> None:
    """Only a file: a server's address may hold a password."""
    if store.is_sqlite:
        with suppress(OSError):
            state.put(_LAST_RUN, os.fsencode(Path(store.name).absolute()))


def default_store() -> str | None:
    last = os.fsdecode(state.get(_LAST_RUN) or b"")
    return next((each for each in (DEFAULT_DB, last) if Path(each).is_file()), None)


def opened(db: str | None, to_change: bool = False) -> Store:
    """No command changes a store that is neither named nor here."""
    if db is None and not to_change and (db := default_store() or DEFAULT_DB) != DEFAULT_DB:
        complain(f"There is no {DEFAULT_DB}, so this reads {db}, which `run` last opened.")
    return open_store(DEFAULT_DB if db is None else db, create=False)


@contextmanager
def reading(db: str | None) -> Iterator[Connection]:
    with opened(db) as store, store.read() as connection:
        yield connection
