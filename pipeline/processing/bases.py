"""Keep a session in step with its base: the log that it takes its first messages from.

Those messages are in its rows and not in its log, so whatever changes the base's lines must derive
it again. If the base is forgotten it keeps them, until its own lines change.
"""

from collections.abc import Collection, Iterable

from pipeline.processing.folds import new_fold
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Transaction
from pipeline.store import sessions
from pipeline.store.database import Connection
from pipeline.store.sessions import Session


def dependants(
    connection: Connection, harness: str, ids: Collection[str], unsaved: Collection[Session] = ()
) -> list[Session]:
    """Those that build on these sessions, however distantly."""
    found: dict[str, Session] = {}
    while ids:
        candidates = *sessions.building_on(connection, harness, ids), *unsaved
        nearest = {s.id: s for s in candidates if s.base_id in ids and s.id not in found}
        found |= nearest
        ids = nearest.keys()
    return list(found.values())


def lock_kept(work: Transaction, harness: str, chosen: Iterable[Session]) -> list[Session]:
    locked = work.lock(harness, {session.id for session in chosen})
    return [session for session in locked if session.retention != "forgotten"]


def derive_again(work: Transaction, harness: str, chosen: Iterable[Session]) -> None:
    """For a transaction that has no log open."""
    for session in lock_kept(work, harness, chosen):
        work.revise(session)
        log = OpenLog(work, session, new_fold(session))
        log.derive_again()
        log.close()


def with_bases(connection: Connection, session: Session) -> list[Session]:
    """It comes last, after all that it builds on."""
    chain = {session.id: session}
    while session.base_id is not None and session.base_id not in chain:
        base = sessions.get(connection, session.harness, session.base_id)
        if base is None or base.retention == "forgotten":
            break
        session = chain[base.id] = base
    return list(reversed(chain.values()))
