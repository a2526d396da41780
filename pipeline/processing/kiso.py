"""The projection processor: keep each kiso session's log and its tables current."""

from collections.abc import Iterable

from pipeline.errors import BadInputError
from pipeline.harnesses.kiso.rules import rules_of
from pipeline.harnesses.kiso.segments import read_segments
from pipeline.processing import rows
from pipeline.processing.arrivals import Arrival, read_arrivals, sort_by_session
from pipeline.processing.batch import LineBatch
from pipeline.processing.folds import FoldCache, LiveFold, load_fold, new_fold
from pipeline.processing.merging import merge
from pipeline.processing.retention import report_late_input
from pipeline.processing.transaction import Transaction, touch
from pipeline.store.log import StoredLog, chunk_of
from pipeline.store.sessions import Session


def process_kiso(
    work: Transaction, batches: Iterable[LineBatch], cache: FoldCache
) -> list[tuple[Session, LiveFold]]:
    """Returns the folds, which may be cached once the transaction has committed."""
    by_session = sort_by_session(batches, work.report.letters)
    folds = []
    for session in work.lock("kiso", by_session).values():
        own = by_session[session.id]
        if session.retention != "kept":
            _ignore(work, session, list(read_arrivals(own, work.report.letters)))
            continue
        live = cache.take(session) or load_fold(work.connection, session)
        session.raise_revision()
        rules_changed = _take_labels(session, own)
        if rules_changed and session.last_seq < 0:
            live, rules_changed = new_fold(session), False
        if rules_changed or not _append(work, session, live, own):
            live = _merge(
                work, session, live, list(read_arrivals(own, work.report.letters)), rules_changed
            )
        rows.conclude(work, session, live)
        folds.append((session, live))
    return folds


def _take_labels(session: Session, batches: list[LineBatch]) -> bool:
    """The latest of each label holds. True if the session's projection rules have changed."""
    host, old_version = None, session.kiso_version
    for batch in batches:
        host = batch.labels.host or host
        session.kiso_version = batch.labels.kiso_version or session.kiso_version
        session.stated_model = batch.labels.model or session.stated_model
        session.keyless |= batch.session_id is None
    touch(session, host)
    return session.kiso_version != old_version and rules_of(session.kiso_version) != rules_of(
        old_version
    )


def _append(work: Transaction, session: Session, live: LiveFold, batches: list[LineBatch]) -> bool:
    """The common case: the lines are exactly the next ones. False if they are not."""
    if session.waiting or session.contested:
        return False
    try:
        segments = read_segments(b"".join([batch.text() for batch in batches]), session.next_seq)
    except BadInputError:
        return False
    for segment in segments:
        chunk = chunk_of(session.pk, segment.first_seq, segment.last_seq, segment.data)
        work.writes.chunks.append(chunk)
        session.small_chunks += chunk.is_small
        live.bytes_since_snapshot += chunk.size
    if session.next_seq == 0:
        session.first_at = segments[0].joined[0].at
    session.last_at = segments[-1].last_at
    work.report.events += segments[-1].last_seq + 1 - session.next_seq
    session.next_seq = segments[-1].last_seq + 1
    rows.fold_new(work, session, live, segments)
    return True


def _merge(
    work: Transaction,
    session: Session,
    live: LiveFold,
    arrivals: list[Arrival],
    rules_changed: bool,
) -> LiveFold:
    first_held = session.waiting_ranges[0][0] if session.waiting and not session.next_seq else 0
    was_empty = session.last_seq < 0
    merged = merge(StoredLog(work.connection, session.pk), session, arrivals)
    work.report.events += len(arrivals)
    work.report.letters += merged.letters
    if merged.displaced or rules_changed:
        return rows.derive_again(work, session)
    if merged.added and (was_empty or merged.added[0].seq < first_held):
        session.first_at = merged.added[0].record.at
    if merged.added and merged.added[-1].seq == session.last_seq:
        session.last_at = merged.added[-1].record.at
    rows.fold_stored(work, session, live)
    rows.count_waiting(work, session, (entry.record for entry in merged.added))
    return live


def _ignore(work: Transaction, session: Session, arrivals: list[Arrival]) -> None:
    work.report.ignored += len(arrivals)
    last_seq = session.last_seq
    if late := next((arrival for arrival in arrivals if arrival.seq > last_seq), None):
        report_late_input(work, session, late.batch, late.index)
