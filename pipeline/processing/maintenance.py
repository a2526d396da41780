"""Check the tables against what they were derived from, or derive them again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import zstandard
from msgspec.structs import astuple, replace
from sqlalchemy import Connection, Table, select

from pipeline import jsontext
from pipeline.errors import PipelineError
from pipeline.harnesses.kiso import events as ev
from pipeline.harnesses.kiso.fold import Changes, Compaction
from pipeline.model.table import MessageRow
from pipeline.processing import rows
from pipeline.processing.folds import new_fold
from pipeline.processing.muse import derive_attempts, derived_rows
from pipeline.processing.transaction import transaction
from pipeline.store import schema, sessions, transcripts
from pipeline.store.database import Store
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session
from pipeline.store.writes import Writes


def rebuild(store: Store, session: Session, kiso_version: str | None = None) -> bool:
    """False for a pruned session, whose figures have nothing left to be derived from."""
    with transaction(store) as work:
        session = work.lock(session.harness, [session.id])[session.id]
        if session.retention != "kept":
            return False
        session.raise_revision()
        if session.harness == "muse":
            derive_attempts(work, [session])
        elif damage := _missing_from_log(work.connection, session):
            raise PipelineError(f"cannot rebuild {session.id}: {damage}")
        else:
            session.kiso_version = kiso_version or session.kiso_version
            rows.conclude(work, session, rows.derive_again(work, session))
    return True


def verify(store: Store, session: Session) -> list[str]:
    """The differences between the session's tables and a fresh derivation."""
    with store.read() as connection:
        # Read again, so that the row is of the same moment as the tables.
        row = connection.execute(select(schema.sessions).filter_by(pk=session.pk)).one()
        session = sessions.Session(*row)
        if session.retention != "kept":
            return []
        try:
            if session.harness == "kiso":
                return list(_verify_kiso(connection, session))
            (attempts,) = derived_rows(connection, [replace(session)])
            return list(_compare(connection, session, schema.attempts, map(astuple, attempts)))
        except (zstandard.ZstdError, ValueError) as error:
            return [f"its stored log is damaged: {error}"]


def _missing_from_log(connection: Connection, session: Session) -> str | None:
    spans = StoredLog(connection, session.pk).spans()
    held = sum(span.last_seq - span.first_seq + 1 for span in spans)
    events = session.next_seq + session.waiting_events
    return (
        None if held == events else f"its stored log is incomplete, with {held} of {events} events"
    )


def _verify_kiso(connection: Connection, session: Session) -> Iterator[str]:
    if damage := _missing_from_log(connection, session):
        yield damage
        return
    log, fold, changes = StoredLog(connection, session.pk), new_fold(session).fold, Changes()
    for segment in log.segments():
        if segment.first_seq == fold.next_seq:
            fold.extend(segment.joined, log.events, changes)
        else:
            waiting = (r for r in segment.joined if isinstance(r.event, ev.Compaction))
            changes.compactions += map(Compaction, waiting)
    fresh = Writes()
    rows.add_rows(fresh, session, changes)
    yield from _compare(connection, session, schema.runs, fresh.runs)
    yield from _compare(connection, session, schema.attempts, map(astuple, fresh.attempts))
    yield from _compare(connection, session, schema.samples, fresh.samples)
    yield from _compare_messages(connection, session, changes)
    if session.next_seq:
        # The whole-log projection shares no bookkeeping with the fold.
        head = session.next_seq - 1
        stored = [row.body for row in transcripts.rows_at(connection, session, head)]
        projected = transcripts.project_stored(connection, session, head)
        if stored != [jsontext.encode(message).decode() for message in projected]:
            yield "its latest messages differ from a projection of the whole log"


def _compare(
    connection: Connection, session: Session, table: Table, fresh: Iterable[tuple[Any, ...]]
) -> Iterator[str]:
    compared = [at for at, column in enumerate(table.c) if column.name != "version"]
    stored = connection.execute(select(table).where(table.c.session == session.pk))
    old, new = ({tuple(row[at] for at in compared) for row in rows} for rows in (stored, fresh))
    noun = {schema.runs: "run from seq", schema.attempts: "compaction"}.get(table, "model call")
    for identity in sorted({row[1] for row in old ^ new}):
        yield f"the {noun} {identity} differs"


def _compare_messages(connection: Connection, session: Session, changes: Changes) -> Iterator[str]:
    """Rows split differently with other batches, so tables are compared where they are exact."""
    query = select(*list(schema.messages.c)[1:]).where(schema.messages.c.session == session.pk)
    stored = (
        MessageRow(*row) for row in connection.execute(query.execution_options(yield_per=100))
    )
    fresh = [*changes.rows.added_ended, *changes.rows.added_open.values()]
    exact = {run.seq for run in changes.runs.values()}
    for compaction in changes.compactions:
        if (seq := compaction.record.event.seq) < session.next_seq:
            exact |= {seq - 1, seq}
    # The balance is zero wherever both sides hold the same rows.
    steps: Counter[int] = Counter()
    for sign, side in ((1, stored), (-1, fresh)):
        for row in side:
            content = f"{row.key} {row.role} {row.tokens} {row.body}".encode()
            weight = sign * int.from_bytes(sha256(content).digest())
            steps[row.from_seq] += weight
            steps[row.to_seq] -= weight
    balance = 0
    for seq in sorted(exact | steps.keys()):
        balance += steps[seq]
        if balance and seq in exact:
            yield f"the messages at seq {seq} differ"
