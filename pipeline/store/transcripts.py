"""Read a kiso session's messages: at a run, at any seq, and on both sides of a compaction."""

from sqlalchemy import Connection, select

from pipeline import jsontext, limits
from pipeline.errors import NotFoundError
from pipeline.harnesses.kiso.events import Summarized
from pipeline.harnesses.kiso.projection import project, skips_part_of_joined_deltas
from pipeline.harnesses.kiso.rules import rules_of
from pipeline.jsontext import Json
from pipeline.model.diff import Diff, Placed, diff
from pipeline.store import listings, schema
from pipeline.store.log import StoredLog
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session


def rows_at(connection: Connection, session: Session, seq: int) -> list[Placed]:
    """Exact only at a run's table, on either side of a compaction and at the log's end."""
    c = schema.messages.c
    query = select(c.key, c.tokens, c.body).where(c.session == session.pk).order_by(c.key)
    rows = connection.execute(query.where(c.from_seq <= seq, c.to_seq > seq))
    return [Placed(position, *row) for position, row in enumerate(rows)]


def find_run(connection: Connection, session: Session, run_id: str) -> AnyRow:
    query = listings.runs_query(session).where(schema.runs.c.run_id == jsontext.storable(run_id))
    run = connection.execute(query).first()
    if run is None:
        raise NotFoundError(f"session {session.id} has no run {run_id}{_gap(session)}")
    return run


def messages(
    connection: Connection, session: Session, run_id: str | None = None, at: int | None = None
) -> list[Json]:
    """A run's table, the projection up to and including a seq or, by default, the latest."""
    require_transcript(session)
    if at is None and run_id is None and session.next_seq == 0:
        raise NotFoundError(f"session {session.id} has no messages yet{_gap(session)}")
    if at is None:
        seq = session.next_seq - 1 if run_id is None else find_run(connection, session, run_id).seq
        return [row.message for row in rows_at(connection, session, seq)]
    if not 0 <= at < session.next_seq:
        known = _gap(session) or f": its seqs run from 0 to {session.next_seq - 1}"
        raise NotFoundError(f"session {session.id} cannot be projected at seq {at}{known}")
    return project_stored(connection, session, at)


def project_stored(connection: Connection, session: Session, at: int) -> list[Json]:
    log = StoredLog(connection, session.pk)
    events = list(log.events(0, at, may_join=True))
    if skips_part_of_joined_deltas(events):
        events = list(log.events(0, at))
    return project(events, rules_of(session.kiso_version))


def find_compaction(connection: Connection, session: Session, item: str) -> AnyRow:
    """By a kiso seq or a Muse item id."""
    c = schema.attempts.c
    query = listings.COMPACTIONS.where(c.session == session.pk, c.item == jsontext.storable(item))
    row = connection.execute(query).first()
    if row is None:
        place = "at seq" if session.harness == "kiso" else "with item id"
        raise NotFoundError(f"session {session.id} has no compaction {place} {item}")
    return row


def diff_at(connection: Connection, session: Session, seq: int) -> Diff:
    require_transcript(session)
    find_compaction(connection, session, str(seq))
    if seq >= session.next_seq:
        raise NotFoundError(f"the compaction at seq {seq} lies behind a gap{_gap(session)}")
    return diff(rows_at(connection, session, seq - 1), rows_at(connection, session, seq))


def summary_at(connection: Connection, session: Session, seq: int) -> str | None:
    events = StoredLog(connection, session.pk).events(seq, min(seq, limits.SEQ))
    return next((event.summary for event in events if isinstance(event, Summarized)), None)


def diff_json(connection: Connection, session: Session, seq: int) -> Json:
    found = diff_at(connection, session, seq)

    def placed(row: Placed) -> Json:
        return {"position": row.position, "tokens": row.tokens, "message": row.message}

    return listings.compaction_json(find_compaction(connection, session, str(seq))) | {
        "summary": summary_at(connection, session, seq),
        "removed": [placed(row) for row in found.removed],
        "rewritten": [
            {"before": placed(old), "after": placed(new)} for old, new in found.rewritten
        ],
        "added": [placed(row) for row in found.added],
        "kept": {"messages": len(found.kept), "tokens": sum(new.tokens for _, new in found.kept)},
    }


def require_transcript(session: Session) -> None:
    if session.harness == "muse":
        raise NotFoundError(f"{session.id} is a Muse session, and Muse gives no messages")
    if session.retention != "kept":
        raise NotFoundError(f"the transcript of {session.id} was pruned")


def _gap(session: Session) -> str:
    note = listings.coverage_note(session)
    return f": it {note}" if note else ""
