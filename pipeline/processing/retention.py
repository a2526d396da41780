"""Delete by age or by name, in a way that neither a replay nor a copy of the log can undo.

A forgotten session's row stays behind as a mark, and input for a marked session is not read.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pipeline.processing import bases, pruning
from pipeline.processing.folds import new_fold
from pipeline.processing.open_log import OpenLog
from pipeline.processing.transaction import Transaction, transaction
from pipeline.store import dead_letters, notifications, pieces, sessions
from pipeline.store.database import Connection, Store
from pipeline.store.erasing import erase_free_space
from pipeline.store.sessions import Session
from pipeline.store.writes import FIGURES, TRANSCRIPT


class Forgetting(NamedTuple):
    # Those asked for, and their sub-agents.
    sessions: list[Session]
    # Forks and copies, which stay and hold some of the same text.
    forks: list[Session]


def idle_sessions(store: Store, before: int, figures_too: bool) -> list[Session]:
    """The sessions that `prune` would change. One is in use while another builds on it."""
    with store.read() as connection:
        idle = sessions.idle(connection, before)
        keys = {session.pk for session in idle}

        def is_in_use(session: Session) -> bool:
            later = bases.dependants(connection, session.harness, [session.id])
            return any(each.pk not in keys for each in later)

        return [s for s in idle if (figures_too or s.holds_text) and not is_in_use(s)]


def prune(store: Store, before: int, figures_too: bool) -> list[Session]:
    pruned = []
    for idle in idle_sessions(store, before, figures_too):
        with transaction(store) as work:
            session = work.lock_one(idle.harness, idle.id)
            # It may have woken since it was listed.
            if (session.last_at, session.retention) != (idle.last_at, idle.retention):
                continue
            pruned.append(idle)
            if figures_too:
                delete(work, session)
            else:
                work.revise(session)
                log = OpenLog(work, session, new_fold(session))
                pruning.prune(log)
                log.close()
    for base in [] if figures_too else pruned:
        _follow_pruned(store, base)
    with store.write() as connection:
        dead_letters.drop_payloads(connection, before)
    erase_free_space(store)
    return pruned


def _follow_pruned(store: Store, base: Session) -> None:
    """Its dependants were idle, and so are pruned too, but for any that came or woke meanwhile."""
    with store.read() as connection:
        found = bases.dependants(connection, base.harness, [base.id])
    if kept := [session for session in found if session.retention == "kept"]:
        with transaction(store) as work:
            bases.derive_again(work, base.harness, kept)


def plan_forgetting(connection: Connection, chosen: Iterable[Session]) -> Forgetting:
    found, waiting = {}, list(chosen)
    while waiting:
        session = waiting.pop()
        if session.pk not in found:
            found[session.pk] = session
            waiting += [each for each in sessions.children(connection, session) if each.is_subagent]
    forks = {
        fork.pk: fork
        for session in found.values()
        for fork in (
            *sessions.sharing_lines(connection, session),
            *bases.dependants(connection, session.harness, [session.id]),
        )
        if fork.pk not in found and fork.holds_text
    }
    return Forgetting(*(sorted(each.values(), key=lambda s: s.ref) for each in (found, forks)))


def forget(store: Store, chosen: Sequence[Session], host: str | None = None) -> None:
    """With a host, its dead letters of no session go too."""
    for session in chosen:
        with transaction(store) as work:
            delete(work, work.lock_one(session.harness, session.id))
    with store.write() as connection:
        dead_letters.drop_unowned(connection, host)
    erase_free_space(store)


def delete(work: Transaction, session: Session) -> None:
    work.revise(session)
    work.expect_deletions(session)
    work.writes.empty(session, (*TRANSCRIPT, *FIGURES))
    dead_letters.delete_of_session(work.connection, session.harness, session.id)
    pieces.delete_session(work.connection, session.harness, session.id)
    notifications.delete_of_session(work.connection, session)
    session.retention, session.small_chunks, session.refused_lines = "forgotten", 0, 0
    session.contested = session.title = session.awaited_id = session.memory = session.lacks = None
    session.host = session.model = session.stated_model = session.agent_version = None
    session.file = session.project = session.base_id = None


def follow_parent(work: Transaction, session: Session) -> None:
    """A sub-agent that comes after its parent was forgotten is forgotten too."""
    if session.is_subagent and session.parent_id is not None:
        parent = sessions.get(work.connection, session.harness, session.parent_id)
        if parent is not None and parent.retention == "forgotten":
            _turn_away(work, session)


def follow_original(work: Transaction, session: Session) -> None:
    """A new session that begins as a deleted one did is a copy of its log, and shares its fate."""
    twins = sessions.deleted_with_root(work.connection, session)
    if any(twin.retention == "forgotten" for twin in twins):
        _turn_away(work, session)
    elif twins:
        session.pruned_until = max(twin.pruned_until or 0 for twin in twins)


def _turn_away(work: Transaction, session: Session) -> None:
    work.report.ignored += session.events
    delete(work, session)
