"""Copy a SQLite store, while it is in use, to a file that only its owner reads."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import cast

from pipeline.errors import PipelineError
from pipeline.store.database import Store, backend_at
from pipeline.store.migrate import usable_revision


def back_up(location: str, target: Path) -> None:
    # Not `Store.open`, which would upgrade the store that this copy is meant to go back to.
    backend = backend_at(location, create=False)
    with Store(backend) as store:
        if not store.is_sqlite:
            raise PipelineError("back up PostgreSQL with `(umask 077; pg_dump -Fc -f FILE URL)`")
        if os.path.lexists(target):
            raise PipelineError(f"{target} already exists: give another name, or remove it")
        try:
            # Under another name until it is whole.
            with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
                draft = Path(folder, "store.db")
                draft.touch(0o600)
                with store.explained(), backend.look() as connection:
                    if usable_revision(connection, store.name) is None:
                        raise PipelineError(f"there is no store at {store.name}")
                    source = cast(sqlite3.Connection, connection.connection.driver_connection)
                    with closing(sqlite3.connect(draft)) as copy:
                        source.backup(copy)
                draft.rename(target)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise PipelineError(f"cannot back up to {target}: {cause}") from error
