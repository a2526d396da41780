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
