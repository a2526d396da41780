"""Work out what each compaction cost, as the lines that follow it come."""

from pipeline.model.changes import Changes
from pipeline.store.database import Connection
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


class Ledger:
    """One for each transaction."""

    def __init__(self, connection: Connection, writes: Writes) -> None:
        self._connection, self._writes = connection, writes

    def note(self, session: Session, changes: Changes) -> None:
        """After each segment of a log. The session's earlier changes have been flushed."""

    def note_attempts(self, session: Session) -> None:
        """A session with no transcript has gained attempts or calls."""

    def finish(self) -> set[int]:
        """After the last flush. Gives the sessions whose compactions it has changed."""
        return set()
