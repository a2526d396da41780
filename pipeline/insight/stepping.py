"""One model call: what it was sent, what it replied, and what had changed since the call before."""

from msgspec import Struct

from pipeline.ingest.folds import StoredHistory, harness_of
from pipeline.insight import transcripts
from pipeline.model.changes import Call
from pipeline.model.diff import Diff, Placed, diff
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session

# An error's own line lies this close to the end of its run.
_LAST_LINES = 50


class View(Struct):
    """The context at a seq, beside the input of the call before."""

    seq: int
    context: list[Placed]
    reply: list[Placed]
    # None if there was no call before.
    change: Diff | None
    compactions: list[transcripts.Numbered]
    # The position of the message that a link to this seq means.
    sought: int | None = None


def at_call(connection: Connection, session: Session, call: Call) -> View:
    seq = _input_seq(connection, session, call)
    view = _view(
        connection, session, transcripts.context_at(connection, session, seq), seq, call.seq
    )
    if call.reply_seq is not None:
        added = diff(
            view.context, transcripts.context_at(connection, session, call.reply_seq)
        ).added
        view.reply = [row for row in added if row.message["role"] == "assistant"]
    return view


def at_end(connection: Connection, session: Session, run: AnyRow) -> View:
    context = transcripts.context_at(connection, session, run.seq)
    return _view(connection, session, context, run.seq, run.seq + 1)


def at_seq(connection: Connection, session: Session, seq: int) -> View:
    view = _view(
        connection, session, transcripts.context_at(connection, session, seq), seq, seq + 1
    )
    # Links give the seq at which a message's row begins, which for kiso can be after its event.
    rows = diff(*(stored.rows_by_slot(connection, session, at) for at in (seq - 1, seq)))
    came = [row.message for row in (*(new for _, new in rows.rewritten), *rows.added)]
    held = (row.position for each in came for row in view.context[::-1] if row.message == each)
    view.sought = next(held, None)
    return view


def calls_around(connection: Connection, session: Session, seq: int) -> dict[str, tuple[str, int]]:
    """The model calls `before` and `after` a seq, each as its run's id and its number there."""
    nearest = {
        "before": stored.call_before(connection, session, seq),
        "after": stored.call_from(connection, session, seq),
    }
    found = {}
    for side, call in nearest.items():
        if call and call.run_id and (run := stored.run(connection, session, call.run_id)):
            seqs = [each.seq for each in stored.calls_of_run(connection, session, run)]
            if call.seq in seqs and session.has_text_at(call.seq):
                found[side] = run.run_id, seqs.index(call.seq) + 1
    return found


def error_of(connection: Connection, session: Session, run: AnyRow) -> str | None:
    """In the agent's own words."""
    if run.outcome != "error":
        return None
    first = max(run.first_seq, run.seq - _LAST_LINES)
    segments = list(StoredHistory(connection, session).segments(first, run.seq))
    records = [record for segment in segments for record in segment.records if record]
    return next(filter(None, map(harness_of(session).error_in, reversed(records))), None)


def _view(
    connection: Connection, session: Session, context: list[Placed], seq: int, calls_before: int
) -> View:
    change, since = None, -1
    if previous := stored.call_before(connection, session, calls_before):
        since = _input_seq(connection, session, previous)
        change = diff(transcripts.context_at(connection, session, since), context)
    compactions = transcripts.numbered_compactions(connection, session)
    between = [each for each in compactions if since < each.row.position <= seq]
    return View(seq, context, [], change, between)


def _input_seq(connection: Connection, session: Session, call: Call) -> int:
    return harness_of(session).input_seq(StoredHistory(connection, session), call)
