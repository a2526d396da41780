"""The projection processor: keep each kiso session's log and its tables current."""

from collections.abc import Iterable

from pipeline.kiso.rules import rules_of
from pipeline.processing import deriving
from pipeline.processing.arrivals import Arrival, sort_by_session
from pipeline.processing.folds import FoldCache, LiveFold, load_fold
from pipeline.processing.merging import merge
from pipeline.processing.parcel import Parcel
from pipeline.processing.retention import report_late_input
from pipeline.processing.transaction import Transaction, hear_from
from pipeline.store.log import StoredLog, chunks_of
from pipeline.store.sessions import Session


def process_kiso(
    work: Transaction, parcels: Iterable[Parcel], cache: FoldCache
) -> list[tuple[Session, LiveFold]]:
    """Returns the folds, which may be cached once the transaction has committed."""
    arrivals, letters = sort_by_session(parcels)
    work.report.letters += letters
    folds = []
    for session in work.lock("kiso", arrivals).values():
        arrival = arrivals.pop(session.id)
        if session.retention != "kept":
            _ignore(work, session, arrival)
            continue
        work.report.events += arrival.events
        live = cache.take(session) or load_fold(work.connection, session)
        session.raise_revision()
        live = _take_in(work, session, live, arrival)
        deriving.conclude(work, session, live)
        folds.append((session, live))
    return folds


def _take_in(work: Transaction, session: Session, live: LiveFold, arrival: Arrival) -> LiveFold:
    labels = arrival.labels
    hear_from(session, labels.host)
    session.keyless |= arrival.keyless
    session.stated_model = labels.model or session.stated_model
    same_rules = True
    if labels.kiso_version not in (None, session.kiso_version):
        same_rules = rules_of(labels.kiso_version) == rules_of(session.kiso_version)
        session.kiso_version = labels.kiso_version
    is_plain = same_rules and not session.waiting and not session.contested
    if is_plain and arrival.continues(session.next_seq):
        _append(work, session, live, arrival)
        return live

    first_held = session.waiting_ranges[0][0] if session.waiting and not session.next_seq else 0
    was_empty = session.last_seq < 0
    merged = merge(StoredLog(work.connection, session.pk), session, arrival)
    work.report.letters += merged.letters
    if merged.displaced or not same_rules:
        return deriving.derive_again(work, session)
    if merged.added and (was_empty or merged.added[0].seq < first_held):
        session.first_at = merged.added[0].record.at
    if merged.added and merged.added[-1].seq == session.last_seq:
        session.last_at = merged.added[-1].record.at
    deriving.fold_stored(work, session, live)
    deriving.count_waiting(work, session, (entry.record for entry in merged.added))
    return live


def _append(work: Transaction, session: Session, live: LiveFold, arrival: Arrival) -> None:
    records, lines = [], []
    for _, piece in arrival.pieces:
        records += piece.records
        lines += piece.lines
    for chunk in chunks_of(session.pk, session.next_seq, lines):
        work.writes.chunks.append(chunk)
        session.small_chunks += chunk.is_small
        live.bytes_since_snapshot += chunk.size
    if session.next_seq == 0:
        session.first_at = records[0].at
    session.last_at = records[-1].at
    session.next_seq += len(records)
    deriving.fold_new(work, session, live, records)


def _ignore(work: Transaction, session: Session, arrival: Arrival) -> None:
    work.report.ignored += arrival.events
    last_seq = session.last_seq
    for parcel, piece in arrival.pieces:
        for seq, index in zip(piece.seqs, piece.indexes, strict=True):
            if seq > last_seq:
                report_late_input(work, session, parcel, index)
                return
