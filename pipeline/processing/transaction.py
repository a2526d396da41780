"""What one transaction changes, and the order in which it is written."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec import Struct
from sqlalchemy import Connection

from pipeline import times
from pipeline.store import bulk, dead_letters, outbox, schema, sessions
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.log import TIDY_AFTER, StoredLog
from pipeline.store.sessions import Harness, Session
from pipeline.store.writes import Writes


class Report(Struct):
    """What a batch held, whether or not the store had seen it before."""

    events: int = 0
    muse_values: int = 0
    # Events and values of sessions that were pruned or forgotten.
    ignored: int = 0
    letters: list[DeadLetter] = []

    def add(self, other: "Report") -> None:
        self.events += other.events
        self.muse_values += other.muse_values
        self.ignored += other.ignored
        self.letters += other.letters


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.writes = Writes()
        self.report = Report()
        # Sessions with a compaction or an ended run to publish.
        self.announced: set[int] = set()
        self._locked: list[tuple[Session, str | None, str | None]] = []
        self._published_before: dict[int, tuple[Session, set[outbox.Identity]]] = {}

    def lock(self, harness: Harness, ids: Collection[str]) -> dict[str, Session]:
        """Lock sessions for change. The caller raises the revision of each that it changes."""
        found = sessions.lock(self.connection, harness, ids)
        self._locked += [(session, session.host, session.model) for session in found.values()]
        return found

    def expect_deletions(self, session: Session) -> None:
        """Call before deleting runs or compactions, so that the topics hear which are gone."""
        if session.pk not in self._published_before:
            self._published_before[session.pk] = session, outbox.published(self.connection, session)

    def finish(self) -> None:
        untidy = [session for session, *_ in self._locked if session.small_chunks >= TIDY_AFTER]
        for session in untidy:
            session.small_chunks = 0
        for session, *_ in self._locked:
            if session.harness == "kiso" and session.last_seq < 0:
                # Its every line was refused, so it is no session yet.
                bulk.delete(self.connection, schema.sessions, [(session.pk,)])
            else:
                self.writes.sessions.append(session)
        self.writes.flush(self.connection)
        for session in untidy:
            StoredLog(self.connection, session.pk).tidy()
        dead_letters.add(self.connection, self.report.letters)
        if outbox.is_in_use(self.connection):
            self._fill_outbox()

    def _fill_outbox(self) -> None:
        attempts = schema.attempts
        for session, host, model in self._locked:
            if (host, model) != (session.host, session.model):
                # A published compaction carries its session's host and model.
                own = attempts.update().where(attempts.c.session == session.pk)
                if self.connection.execute(own.values(version=session.revision)).rowcount:
                    self.announced.add(session.pk)
        outbox.announce(self.connection, self.announced)
        for session, before in self._published_before.values():
            gone = before - outbox.published(self.connection, session)
            outbox.withdraw(self.connection, session, gone)


@contextmanager
def transaction(store: Store) -> Iterator[Transaction]:
    with store.write() as connection:
        work = Transaction(connection)
        yield work
        work.finish()


def touch(session: Session, host: str | None) -> None:
    session.heard_at = times.now()
    session.host = host or session.host
