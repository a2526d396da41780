"""Delete by age or by name, in a way that a replay cannot undo.

A session's row stays behind as a mark, and input for a marked session is not folded.
"""

from typing import Literal

from msgspec.structs import replace

from pipeline.jsontext import fingerprint
from pipeline.processing.batch import LineBatch
from pipeline.processing.transaction import Transaction, transaction
from pipeline.store import dead_letters, pieces, sessions
from pipeline.store.database import Store
from pipeline.store.erasing import erase_free_space
from pipeline.store.sessions import Session
from pipeline.store.writes import FIGURES, TRANSCRIPT


def idle_sessions(store: Store, before: int, figures_too: bool) -> list[Session]:
    """The sessions that `prune` would change."""
    with store.read() as connection:
        idle = sessions.idle(connection, before)
    return [s for s in idle if figures_too or (s.retention == "kept" and s.traits.has_transcript)]


def prune(store: Store, before: int, figures_too: bool) -> list[Session]:
    pruned = []
    for idle in idle_sessions(store, before, figures_too):
        with transaction(store) as work:
            session = work.lock_one(idle.harness, idle.id)
            # It may have woken since it was listed.
            if session.last_at == idle.last_at:
                delete(work, session, "forgotten" if figures_too else "pruned")
                pruned.append(idle)
    with store.write() as connection:
        dead_letters.drop_payloads(connection, before)
    erase_free_space(store)
    return pruned


def forget(store: Store, session: Session) -> None:
    with transaction(store) as work:
        delete(work, work.lock_one(session.harness, session.id), "forgotten")
    erase_free_space(store)


def delete(work: Transaction, session: Session, retention: Literal["pruned", "forgotten"]) -> None:
    work.revise(session)
    session.retention, session.small_chunks, session.refused_lines = retention, 0, 0
    session.contested = session.title = session.awaited_id = None
    dead_letters.delete_of_session(work.connection, session.harness, session.id)
    pieces.delete_session(work.connection, session.harness, session.id)
    work.writes.empty(session, TRANSCRIPT)
    if retention == "forgotten":
        work.expect_deletions(session)
        work.writes.empty(session, FIGURES)
        session.host = session.model = session.stated_model = session.agent_version = None
        session.file = session.project = session.memory = session.lacks = None


def report_late_input(work: Transaction, session: Session, batch: LineBatch, index: int) -> None:
    """One letter for the session, without any of its text."""
    reason = f"the session went on after it was {session.retention}; its later input is not kept"
    letter = batch.refuse(index, b"", reason, dead_letters.NOTICE)
    late_id = fingerprint(["late", session.harness, session.id])
    work.report.letters.append(replace(letter, id=late_id, session_id=session.id))
