"""Keep the index of what people typed in step with the message rows."""

from pipeline.model.changes import Changes
from pipeline.store.database import Connection
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


class Index:
    """One for each transaction."""

    def __init__(self, connection: Connection, writes: Writes) -> None:
        self._connection, self._writes = connection, writes

    def note(self, session: Session, changes: Changes) -> None:
        """After each segment of a log. The session's earlier changes have been flushed."""
