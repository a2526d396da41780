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


def close_with_dependants(log: OpenLog) -> None:
    """For a transaction that has no other log open."""
    work, session = log.work, log.session
    log.close()
    stale = dependants(work.connection, session.harness, [session.id]) if log.is_edited else []
    for each in lock_kept(work, session.harness, stale):
        work.revise(each)
        dependant = OpenLog(work, each, new_fold(each))
        dependant.derive_again()
        dependant.close()
