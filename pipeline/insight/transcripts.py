"""What the model held: at a run, at any seq, and on both sides of a compaction."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pipeline import jsontext
from pipeline.errors import NotFoundError
from pipeline.ingest.folds import StoredHistory, harness_of
from pipeline.insight.lost import Gone, gone_at
from pipeline.jsontext import Json
from pipeline.model.diff import Diff, Placed, diff
from pipeline.model.masks import shortened
from pipeline.model.messages import message_tokens
from pipeline.store import listings, sessions, transcripts
from pipeline.store.database import Connection
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session


class NoTextError(NotFoundError):
    """The session is here, and its text is not."""


class Numbered(NamedTuple):
    """A compaction, and its number in the session."""

    number: int
    row: AnyRow


def find_run(connection: Connection, session: Session, run_id: str) -> AnyRow:
    run = transcripts.run(connection, session, run_id)
    if run is None:
        raise NotFoundError(f"session {session.id} has no run {run_id}{_gap(session)}")
    return run


def messages(
    connection: Connection, session: Session, run_id: str | None = None, at: int | None = None
) -> list[Json]:
    """A run's table, the context after a seq or, by default, the latest."""
    require_transcript(session, at)
    first, last = session.first_seq, session.next_seq - 1
    if at is None:
        if run_id is None and last < first:
            raise NotFoundError(f"session {session.id} has no messages yet{_gap(session)}")
        at = last if run_id is None else find_run(connection, session, run_id).seq
        require_transcript(session, at)
    elif not first <= at <= last:
        known = _gap(session) or f": its seqs run from {first} to {last}"
        raise NotFoundError(f"session {session.id} cannot be projected at seq {at}{known}")
    else:
        history = StoredHistory(connection, session)
        if (found := harness_of(session).project(history, at, session.stated_version)) is not None:
            return [jsontext.parse(shortened(jsontext.encode(message))) for message in found]
    return [row.message for row in transcripts.rows_at(connection, session, at)]


def context_at(connection: Connection, session: Session, seq: int) -> list[Placed]:
    """Exact at any seq that has been folded."""
    history = StoredHistory(connection, session)
    projected = harness_of(session).project(history, seq, session.stated_version)
    if projected is None:
        return transcripts.rows_by_slot(connection, session, seq)
    return [
        Placed(position, 0, message_tokens(message), shortened(jsontext.encode(message)))
        for position, message in enumerate(projected)
    ]


def numbered_compactions(connection: Connection, session: Session) -> list[Numbered]:
    rows = transcripts.compactions_in_order(connection, session)
    return [Numbered(number, row) for number, row in enumerate(rows, 1)]


def find_compaction(connection: Connection, session: Session, seq: int) -> AnyRow:
    require_transcript(session, seq)
    row = transcripts.attempt(connection, session, str(seq))
    if row is None:
        raise NotFoundError(f"session {session.id} has no compaction at seq {seq}")
    if seq >= session.next_seq:
        raise NotFoundError(f"the compaction at seq {seq} lies behind a gap{_gap(session)}")
    return row


def diff_of(connection: Connection, session: Session, compaction: AnyRow) -> Diff:
    """A failure changed nothing, though the line that tells of it may be a message."""
    session, compaction = _original(connection, session, compaction)
    before = transcripts.rows_at(connection, session, compaction.before_seq)
    if compaction.state != "compacted":
        return diff(before, before)
    return diff(before, transcripts.rows_at(connection, session, compaction.after_seq))


def gone(connection: Connection, session: Session, compaction: AnyRow) -> list[Gone]:
    holder, compaction = _original(connection, session, compaction)
    before = transcripts.rows_at(connection, holder, compaction.before_seq)
    found = gone_at(connection, holder, compaction.position, before)
    for each in found if holder is not session else ():
        each["saidAt"] = each["backAt"] = None
    return found


def _original(connection: Connection, session: Session, row: AnyRow) -> tuple[Session, AnyRow]:
    """A fork that begins with its parent's compaction has none of what that took away."""
    if not row.is_copied or row.calls_before or row.state != "compacted":
        return session, row
    for twin in transcripts.originals_of(connection, row):
        parent = sessions.get_own(connection, session.harness, twin.session_id, session.owner)
        if parent and parent.pk == twin.session and parent.has_text_at(twin.before_seq):
            return parent, twin
    raise NotFoundError(
        f"{session.id} copied the compaction at seq {row.position} from the session that it was "
        "forked from. Only that one shows what was removed, and its text is not in the store"
    )


def summary_of(connection: Connection, session: Session, compaction: AnyRow) -> str | None:
    if compaction.state != "compacted":
        return None
    records = _records(connection, session, compaction.position, compaction.after_seq)
    return harness_of(session).summary(records)


def stand_ins(connection: Connection, session: Session) -> set[tuple[str, str]]:
    seqs = transcripts.seqs_of_kind(connection, session, "compacted")
    records = (record for seq in seqs for record in _records(connection, session, seq, seq))
    return set(harness_of(session).stand_ins(records))


def diff_json(connection: Connection, session: Session, seq: int) -> Json:
    compaction = find_compaction(connection, session, seq)
    found = diff_of(connection, session, compaction)
    summary = summary_of(connection, session, compaction)

    def placed(row: Placed) -> Json:
        return {"position": row.position, "tokens": row.tokens, "message": row.message}

    return listings.compaction_json(compaction) | {
        "summary": summary,
        "gone": gone(connection, session, compaction),
        "removed": [placed(row) for row in found.removed],
        "rewritten": [
            {"before": placed(old), "after": placed(new)} for old, new in found.rewritten
        ],
        "added": [placed(row) for row in found.added],
        "kept": {"messages": len(found.kept), "tokens": sum(new.tokens for _, new in found.kept)},
    }


def require_messages(session: Session) -> None:
    if not session.traits.has_transcript:
        label = session.traits.label
        raise NotFoundError(f"{session.id} is a {label} session, and {label} gives no messages")


def require_transcript(session: Session, seq: int | None = None) -> None:
    """At that seq, or by default at any."""
    require_messages(session)
    if session.is_figures_only:
        raise NoTextError(f"{session.id} was read with --keep figures, so it has no text")
    if session.retention == "pruned" and not session.has_text:
        raise NoTextError(f"the transcript of {session.id} was pruned")
    if seq is not None and 0 <= seq < (session.pruned_to or 0):
        raise NoTextError(
            f"the transcript of {session.id} was pruned before seq {session.pruned_to}"
        )


def _records(connection: Connection, session: Session, first: int, last: int) -> Iterator[Any]:
    return (record for _, record in StoredHistory(connection, session).records(first, last))


def _gap(session: Session) -> str:
    return f": it {listings.coverage_note(session)}" if session.waiting else ""
