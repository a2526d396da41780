"""Run a kiso session's fold, and turn what it reports into rows."""

from collections.abc import Iterable, Iterator

import msgspec

from pipeline import jsontext
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.fold import Changes, Compaction, run_id_of
from pipeline.harnesses.kiso.records import Record
from pipeline.harnesses.kiso.segments import Segment
from pipeline.processing.folds import LiveFold, new_fold
from pipeline.processing.transaction import Transaction
from pipeline.store import schema
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session
from pipeline.store.writes import AttemptRow, Writes

DERIVED_TABLES = (schema.messages, schema.snapshots, schema.runs, schema.attempts, schema.samples)


def fold_new(work: Transaction, session: Session, live: LiveFold, segments: list[Segment]) -> None:
    """Fold segments that follow the stored log and are not yet in it."""
    start = live.fold.next_seq

    def read(first: int, last: int, may_join: bool = False) -> Iterator[ev.AnyEvent]:
        if first < start:
            yield from StoredLog(work.connection, session.pk).events(
                first, min(last, start - 1), may_join
            )
        for segment in segments:
            if segment.last_seq >= first and segment.first_seq <= last:
                yield from segment.events(first, last, may_join)

    changes = Changes()
    live.fold.extend([record for each in segments for record in each.joined], read, changes)
    _write(work, work.writes, session, changes)


def fold_stored(work: Transaction, session: Session, live: LiveFold) -> None:
    """Catch up with the stored log, writing as it goes so that memory stays bounded."""
    if live.fold.next_seq == session.next_seq:
        return
    log, writes = StoredLog(work.connection, session.pk), Writes()
    for segment in log.segments(live.fold.next_seq, session.next_seq - 1):
        changes = Changes()
        live.fold.extend(segment.joined, log.events, changes)
        live.bytes_since_snapshot += len(segment.data)
        _write(work, writes, session, changes)
        writes.flush(work.connection)


def count_waiting(work: Transaction, session: Session, records: Iterable[Record]) -> None:
    """A compaction behind a gap counts at once, with its tokens unknown."""
    found = [
        Compaction(record)
        for record in records
        if record.event.seq > session.next_seq and isinstance(record.event, ev.Compaction)
    ]
    _write(work, work.writes, session, Changes(compactions=found))


def derive_again(work: Transaction, session: Session) -> LiveFold:
    work.expect_deletions(session)
    for table in DERIVED_TABLES:
        work.connection.execute(table.delete().where(table.c.session == session.pk))
    live, log = new_fold(session), StoredLog(work.connection, session.pk)
    fold_stored(work, session, live)
    count_waiting(
        work, session, (r for each in log.segments(session.next_seq) for r in each.joined)
    )
    session.first_at = session.last_at = None
    if spans := log.spans():
        first, last = spans[0].first_seq, spans[-1].last_seq
        session.first_at = next(log.segments(first, first)).last_at
        session.last_at = next(log.segments(last, last)).last_at
    return live


def conclude(work: Transaction, session: Session, live: LiveFold) -> None:
    session.model = live.fold.model or session.stated_model
    if snapshot := live.snapshot_if_due():
        work.writes.snapshots.append((session.pk, snapshot))


def _write(work: Transaction, writes: Writes, session: Session, changes: Changes) -> None:
    add_rows(writes, session, changes)
    if changes.compactions or any(run.outcome is not None for run in changes.runs.values()):
        work.announced.add(session.pk)


def add_rows(writes: Writes, session: Session, changes: Changes) -> None:
    pk = session.pk
    writes.change_messages(pk, changes.rows)
    for run in changes.runs.values():
        ending = run.seq, run.outcome, run.started_at, run.ended_at, run.messages, run.tokens
        writes.runs.append((pk, run.first_seq, run.run_id, *ending, session.revision))
    for call in changes.calls:
        writes.samples.append((pk, call.seq, True, call.run_id, call.tokens, None, None, call.at))
    writes.attempts += [_attempt_row(session, compaction) for compaction in changes.compactions]


def _attempt_row(session: Session, compaction: Compaction) -> AttemptRow:
    record = compaction.record
    run_id = run_id_of(record, session.id)
    return AttemptRow(
        session=session.pk,
        item=str(record.event.seq),
        version=session.revision,
        kind=ev.type_name(record.event),
        state="compacted",
        tokens_before=compaction.tokens_before,
        tokens_after=compaction.tokens_after,
        run_id=run_id,
        at=record.at,
        position=record.event.seq,
        calls_before=compaction.calls_before,
        model=compaction.model,
        fingerprint=jsontext.fingerprint([run_id, msgspec.to_builtins(record)]),
    )
