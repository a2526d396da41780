"""The projection processor: keep each kiso session's log and its tables current."""

from collections.abc import Iterable

from pipeline.errors import BadInputError
from pipeline.kiso.rules import rules_of
from pipeline.kiso.stretches import read_stretches
from pipeline.processing import deriving
from pipeline.processing.arrivals import Arrival, read_arrivals, sort_by_session
from pipeline.processing.folds import FoldCache, LiveFold, load_fold, new_fold
from pipeline.processing.merging import merge
from pipeline.processing.parcel import Parcel
from pipeline.processing.retention import report_late_input
from pipeline.processing.transaction import Transaction, hear_from
from pipeline.store.log import StoredLog, chunk_of
from pipeline.store.sessions import Session


def process_kiso(
    work: Transaction, parcels: Iterable[Parcel], cache: FoldCache
) -> list[tuple[Session, LiveFold]]:
    """Returns the folds, which may be cached once the transaction has committed."""
    by_session = sort_by_session(parcels, work.report.letters)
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
        deriving.conclude(work, session, live)
        folds.append((session, live))
    return folds


def _take_labels(session: Session, parcels: list[Parcel]) -> bool:
    """The latest of each label holds. True if the session's projection rules have changed."""
    host, old_version = None, session.kiso_version
    for parcel in parcels:
        host = parcel.labels.host or host
        session.kiso_version = parcel.labels.kiso_version or session.kiso_version
        session.stated_model = parcel.labels.model or session.stated_model
        session.keyless |= parcel.session_id is None
    hear_from(session, host)
    return session.kiso_version != old_version and rules_of(session.kiso_version) != rules_of(
        old_version
    )


def _append(work: Transaction, session: Session, live: LiveFold, parcels: list[Parcel]) -> bool:
    """The common case: the lines are exactly the next ones. False if they are not."""
    if session.waiting or session.contested:
        return False
    try:
        stretches = read_stretches(
            b"".join([parcel.text() for parcel in parcels]), session.next_seq
        )
    except BadInputError:
        return False
    for stretch in stretches:
        chunk = chunk_of(session.pk, stretch.first_seq, stretch.last_seq, stretch.data)
        work.writes.chunks.append(chunk)
        session.small_chunks += chunk.is_small
        live.bytes_since_snapshot += chunk.size
    if session.next_seq == 0:
        session.first_at = stretches[0].joined[0].at
    session.last_at = stretches[-1].last_at
    work.report.events += stretches[-1].last_seq + 1 - session.next_seq
    session.next_seq = stretches[-1].last_seq + 1
    deriving.fold_new(work, session, live, stretches)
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
        return deriving.derive_again(work, session)
    if merged.added and (was_empty or merged.added[0].seq < first_held):
        session.first_at = merged.added[0].record.at
    if merged.added and merged.added[-1].seq == session.last_seq:
        session.last_at = merged.added[-1].record.at
    deriving.fold_stored(work, session, live)
    deriving.count_waiting(work, session, (entry.record for entry in merged.added))
    return live


def _ignore(work: Transaction, session: Session, arrivals: list[Arrival]) -> None:
    work.report.ignored += len(arrivals)
    last_seq = session.last_seq
    if late := next((arrival for arrival in arrivals if arrival.seq > last_seq), None):
        report_late_input(work, session, late.parcel, late.index)
