"""Delete by age or by name, in a way that a replay cannot undo.

A session's row stays behind as a mark, and input for a marked session is not folded.
"""

from typing import Literal

from sqlalchemy import func, select

from pipeline.errors import UnavailableError
from pipeline.jsontext import fingerprint
from pipeline.processing.batch import LineBatch
from pipeline.processing.transaction import Transaction, transaction
from pipeline.store import bulk, schema
from pipeline.store.database import Store
from pipeline.store.dead_letters import DeadLetter
from pipeline.store.sessions import Session

_TRANSCRIPT = (schema.log_chunks, schema.messages, schema.snapshots)
_FIGURES = (schema.runs, schema.attempts, schema.samples, schema.muse_facts)
_letters = schema.dead_letters


def idle_sessions(store: Store, before: int, figures_too: bool) -> list[Session]:
    """The sessions that `prune` would change. A Muse session has figures and no transcript."""
    c = schema.sessions.c
    query = select(schema.sessions).where(func.coalesce(c.last_at, c.heard_at) < before)
    if figures_too:
        query = query.where(c.retention != "forgotten")
    else:
        query = query.where(c.retention == "kept", c.harness == "kiso")
    with store.read() as connection:
        return [Session(*row) for row in connection.execute(query.order_by(c.id))]


def prune(store: Store, before: int, figures_too: bool) -> list[Session]:
    pruned = []
    for idle in idle_sessions(store, before, figures_too):
        with transaction(store) as work:
            session = work.lock(idle.harness, [idle.id])[idle.id]
            # It may have woken since it was listed.
            if session.last_at == idle.last_at:
                _delete(work, session, "forgotten" if figures_too else "pruned")
                pruned.append(idle)
    with store.write() as connection:
        # The letter stays, so that reading the line again does not store its text again.
        old = _letters.update().where(_letters.c.at < before, _letters.c.payload.is_not(None))
        connection.execute(old.values(payload=None))
    erase_free_space(store)
    return pruned


def forget(store: Store, session: Session) -> None:
    with transaction(store) as work:
        _delete(work, work.lock(session.harness, [session.id])[session.id], "forgotten")
    erase_free_space(store)


def _delete(work: Transaction, session: Session, retention: Literal["pruned", "forgotten"]) -> None:
    session.raise_revision()
    session.retention, session.small_chunks, session.contested = retention, 0, None
    own_letters = _letters.c.session_id == session.id, _letters.c.harness == session.harness
    work.connection.execute(_letters.delete().where(*own_letters))
    if retention == "forgotten":
        work.expect_deletions(session)
        session.host = session.model = session.stated_model = session.holes = None
    for table in _TRANSCRIPT + (_FIGURES if retention == "forgotten" else ()):
        work.connection.execute(table.delete().where(table.c.session == session.pk))


def erase_free_space(store: Store) -> None:
    """Deleted rows linger in free pages and the write-ahead log until these are rewritten."""
    with store.explained(), store.engine.connect() as connection:
        if not store.is_sqlite:
            names = ", ".join(table.name for table in (*_TRANSCRIPT, *_FIGURES, _letters))
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql(f"VACUUM {names}")
            return
        connection.exec_driver_sql("VACUUM")
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise UnavailableError(
                f"the rows are deleted, but a long read keeps their old pages in {store.name}; "
                "run this command again once it has ended"
            )


def report_late_input(work: Transaction, session: Session, batch: LineBatch, index: int) -> None:
    """One letter for the session, without any of its text."""
    reason = f"the session went on after it was {session.retention}; its later input is not kept"
    letter = batch.refuse(index, b"", reason, session.id)
    letter.id = _late_id(session.harness, session.id)
    work.report.letters.append(letter)


def without_deleted(work: Transaction, letters: list[DeadLetter]) -> list[DeadLetter]:
    """Drop the letters that would bring a deleted session's text back."""
    c, deleted = schema.sessions.c, set()
    for group in bulk.in_groups(list({letter.session_id for letter in letters} - {None})):
        query = select(c.harness, c.id).where(c.id.in_(group), c.retention != "kept")
        deleted |= set(map(tuple, work.connection.execute(query)))
    return [
        letter
        for letter in letters
        if (letter.harness, letter.session_id) not in deleted
        or letter.id == _late_id(letter.harness, letter.session_id)
    ]


def _late_id(harness: str, session_id: str | None) -> str:
    return fingerprint(["late", harness, session_id])
