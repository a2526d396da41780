"""Delete by age or by name, in a way that neither a replay nor a copy of the log can undo.

A forgotten session's row stays behind as a mark, and input for a marked session is not read.
Pruning is masking: the lines stay, with their text overwritten. So a session that goes on is folded
exactly as if it had not been pruned, and a replay, being less masked, brings nothing back.
"""

import json
import logging
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from pipeline import times
from pipeline.errors import BadInputError, UnavailableError
from pipeline.ingest import files
from pipeline.ingest.batch import LineBatch
from pipeline.ingest.folds import harness_of
from pipeline.ingest.masking import figures_key
from pipeline.ingest.open_log import OpenLog, dependants, derive_all_again
from pipeline.ingest.transaction import Transaction, transaction
from pipeline.jsontext import storable
from pipeline.model import ranges
from pipeline.model.masks import PRUNING_KEY, folder_mark, hashed_folder, is_hashed_folder
from pipeline.model.paths import is_windows_path, is_within
from pipeline.plural import counted
from pipeline.store import dead_letters, derived, erasing, notifications, pieces, sessions
from pipeline.store.database import Connection, Store
from pipeline.store.log import StoredLog, chunks_of
from pipeline.store.sessions import Session
from pipeline.store.writes import FIGURES, TRANSCRIPT

log = logging.getLogger(__name__)

# Each pruning that deletes anything rewrites a SQLite file, and writers wait.
_LONGEST_PAUSE_SECONDS = 6 * 3600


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
            later = dependants(connection, session.harness, [session.id])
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
            erasing.note_due(work.connection)
            if figures_too:
                _forget(work, session)
            else:
                _prune(OpenLog(work, session))
    for base in [] if figures_too else pruned:
        _follow_pruned(store, base)
    with store.write() as connection:
        if dead_letters.drop_payloads(connection, before):
            erasing.note_due(connection)
        is_due = erasing.is_due(connection)
    if is_due:
        erasing.erase_free_space(store)
    return pruned


def keep_pruning(store: Store, age: int, stop: threading.Event) -> None:
    """For `--retain`: at the start, and then often enough that text outlives its age by little."""
    pause = min(max(age / times.SECOND / 10, 1), _LONGEST_PAUSE_SECONDS)
    while not stop.is_set():
        try:
            if pruned := prune(store, times.now() - age, figures_too=False):
                log.info("deleted the transcripts of %s", counted(len(pruned), "idle session"))
        except UnavailableError as error:
            log.warning("cannot prune now: %s", error)
        stop.wait(pause)


def _prune(log: OpenLog) -> None:
    connection, session = log.work.connection, log.session
    session.pruned_until = min(session.last_at or times.now(), times.now())
    _take_text(log, session.last_seq + 1)
    dead_letters.drop_payloads_of(connection, session.harness, session.id)
    pieces.delete_session(connection, session.harness, session.id)
    log.close()


def _take_text(log: OpenLog, end: int) -> None:
    session, harness = log.session, log.harness
    log.rewrite(lambda data: harness.figures_only(data, PRUNING_KEY), session.pruned_to or 0, end)
    session.retention, session.pruned_to = "pruned", end
    log.catch_up()


def _follow_pruned(store: Store, base: Session) -> None:
    """Its dependants were idle, and so are pruned too, but for any that came or woke meanwhile."""
    with store.read() as connection:
        found = dependants(connection, base.harness, [base.id])
    if kept := [session for session in found if session.retention == "kept"]:
        with transaction(store) as work:
            derive_all_again(work, base.harness, kept)


def in_project(found: Sequence[Session], folder: str) -> tuple[list[Session], list[Session]]:
    """Those in the folder or under it, and those whose hashed project cannot tell."""
    folder = storable(folder)
    inside = [each for each in found if each.project and is_within(each.project, folder)]
    hashed = [each for each in found if is_hashed_folder(each.project or "")]
    if not hashed or is_hashed_folder(folder):
        return inside, []
    key = figures_key()
    name, _, _ = hashed_folder(folder.rstrip("/"), key).partition("/")
    mark, root = folder_mark(folder, key, is_windows_path(folder)), folder_mark("", key, False)
    unknown = []
    for each in hashed:
        if each.project == name or mark in (each.project_marks or ""):
            inside.append(each)
        elif root not in (each.project_marks or ""):
            unknown.append(each)
    return inside, unknown


def plan_forgetting(
    connection: Connection, chosen: Iterable[Session], by_id: bool = False
) -> Forgetting:
    """An id also names the files with that id which went their own way."""
    found, waiting = {}, list(chosen)
    while waiting:
        session = waiting.pop()
        if session.pk not in found:
            found[session.pk] = session
            children = sessions.children(connection, session)
            waiting += [each for each in children if each.is_subagent or (by_id and each.is_split)]
    forks = {
        fork.pk: fork
        for session in found.values()
        for fork in (
            *sessions.sharing_lines(connection, session),
            *dependants(connection, session.harness, [session.id]),
        )
        if fork.pk not in found and fork.holds_text
    }
    return Forgetting(*(sorted(each.values(), key=lambda s: s.ref) for each in (found, forks)))


def forget(store: Store, chosen: Sequence[Session], **labels: str) -> bool:
    """Given a host or a person, their other dead letters and their heartbeats go too.

    Says whether there were any.
    """
    for session in chosen:
        with transaction(store) as work:
            _forget(work, work.lock_one(session.harness, session.id))
    with store.write() as connection:
        dead_letters.drop_unowned(connection)
        traces = erasing.delete_labelled(connection, labels) if labels else 0
    erasing.erase_free_space(store)
    return traces > 0


def _forget(work: Transaction, session: Session) -> None:
    delete(work, session)
    waiting = sessions.awaiting(work.connection, session.harness, [session.id])
    derive_all_again(work, session.harness, waiting)


def delete(work: Transaction, session: Session) -> None:
    if session.retention != "forgotten" and session.root is not None:
        work.writes.flush()
        session.forgotten_work = _own_work(work.connection, session)
    work.revise(session)
    work.expect_deletions(session)
    work.writes.empty(session, (*TRANSCRIPT, *FIGURES))
    dead_letters.delete_of_session(work.connection, session.harness, session.id)
    pieces.delete_session(work.connection, session.harness, session.id)
    notifications.delete_of_session(work.connection, session)
    session.retention, session.small_chunks, session.refused_lines = "forgotten", 0, 0
    session.contested = session.title = session.awaited_id = session.memory = session.lacks = None
    session.host = session.model = session.stated_model = session.agent_version = None
    session.file = session.project = session.project_marks = session.base_id = None
    session.person = session.team = session.repository = session.branch = None
    session.files = files.without_hosts(session.files)


def _own_work(connection: Connection, session: Session) -> str | None:
    """A fork begins as its parent and its siblings do, so a copy of it is known by what follows.

    None if the whole log is its own.
    """
    starts = derived.own_starts(connection, session)
    if starts is None or not (starts or sessions.has_kept_twin(connection, session)):
        return None
    return json.dumps(starts)


# What comes later


def admitted(work: Transaction, session: Session, batches: list[LineBatch]) -> list[LineBatch]:
    """What a session may take of some input: none if forgotten, and no text that was pruned."""
    if session.retention == "kept":
        return batches
    if session.retention == "forgotten":
        work.report.ignored += sum(not line.isspace() for b in batches for line in b.lines())
        return []
    harness, end = harness_of(session), session.pruned_to or 0
    allowed, numbered = [], {}
    for batch in batches:
        lines = batch.lines() if batch.refusal is None else []
        for index, line in enumerate(lines):
            # An unreadable line is left as it is, to be the same dead letter as before.
            with suppress(BadInputError):
                seq = harness.read_entry(line, batch.origin.first_line + index).seq
                work.report.ignored += seq < end
                numbered[seq] = lines[index] = (
                    harness.figures_only(line, PRUNING_KEY) if seq < end else line
                )
        allowed.append(replace(batch, data=b"".join(lines)) if lines else batch)
    return [] if session.lacks_log and not _restores_log(work, session, numbered) else allowed


def _restores_log(work: Transaction, session: Session, lines: dict[int, bytes]) -> bool:
    """0.1.0 pruned by deleting. Until the log goes on, its figures stand and lines are put by."""
    work.writes.flush()
    stored = StoredLog(work.connection, session.pk)
    if max(lines, default=-1) >= (session.pruned_to or 0):
        session.hold((span.first_seq, span.last_seq) for span in stored.spans())
        session.derivation = 0
        return True
    for first, last in ranges.of(lines.keys() - dict(stored.lines_at(lines)).keys()):
        data = b"".join([lines[seq] for seq in range(first, last + 1)])
        work.writes.add_chunks(session, chunks_of(harness_of(session), first, last, data))
    return False


def follow_deletions(log: OpenLog) -> None:
    """Once a transaction has folded a log: it may turn out to be of something that was deleted."""
    work, session = log.work, log.session
    knew_root, knew_parent = session.root, session.parent_id
    log.describe()
    if session.root != knew_root and not session.is_split:
        _follow_original(work, session)
    if session.forgotten_work is not None and session.retention != "forgotten":
        log.flush()
        if derived.begins_at_any(work.connection, session, json.loads(session.forgotten_work)):
            _turn_away(work, session)
    if session.parent_id != knew_parent:
        follow_parent(work, session)
    if session.retention != "forgotten":
        _prune_copied_lines(log)


def _prune_copied_lines(log: OpenLog) -> None:
    """A copy or a fork of a pruned log holds the same old lines, perhaps under other numbers."""
    session, until = log.session, log.session.pruned_until
    if until is None or session.last_at is None:
        return
    log.flush()
    later_run = derived.first_run_after(log.work.connection, session, until)
    end = session.last_seq + 1 if session.last_at <= until else later_run or 0
    if end > (session.pruned_to or 0):
        _take_text(log, end)


def follow_parent(work: Transaction, session: Session) -> None:
    """A sub-agent that comes after its parent was forgotten is forgotten too."""
    if session.is_subagent and session.parent_id is not None:
        parent = sessions.get_own(
            work.connection, session.harness, session.parent_id, session.owner
        )
        if parent is not None and parent.retention == "forgotten":
            _turn_away(work, session)


def _follow_original(work: Transaction, session: Session) -> None:
    """A new session that begins as a deleted one did is a copy of its log, and shares its fate."""
    twins = sessions.deleted_with_root(work.connection, session)
    marks = [twin.forgotten_work for twin in twins if twin.retention == "forgotten"]
    if None in marks:
        _turn_away(work, session)
        return
    if starts := [at for mark in marks for at in json.loads(mark or "[]")]:
        session.forgotten_work = json.dumps(starts)
    if pruned := [twin.pruned_until or 0 for twin in twins if twin.retention == "pruned"]:
        session.pruned_until = max(pruned)


def _turn_away(work: Transaction, session: Session) -> None:
    work.report.ignored += session.events
    delete(work, session)
