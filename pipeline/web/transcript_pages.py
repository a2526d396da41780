"""The pages that show messages: a run, and a compaction."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field
from sqlalchemy import Connection, select

from pipeline.errors import NotFoundError
from pipeline.harnesses.kiso.events import Compacted
from pipeline.jsontext import Json, storable
from pipeline.store import listings, schema, sessions, transcripts
from pipeline.store.log import StoredLog
from pipeline.store.sessions import Session
from pipeline.web import comparison
from pipeline.web.conversation import search_pattern, turns
from pipeline.web.paging import Pager
from pipeline.web.queries import PageNumber, QueryString
from pipeline.web.rendering import render
from pipeline.web.source import TheSource

_PAGE_SIZE = 100

router = APIRouter()


class RunQuery(QueryString):
    session: str
    run: str
    call: PageNumber | None = None
    page: PageNumber | None = None


class CompactionQuery(QueryString):
    session: str
    item: str
    q: str = Field("", max_length=2000)
    show: comparison.Fate | None = None
    page: PageNumber = 1


@router.get("/run")
def run_page(request: Request, source: TheSource, query: Annotated[RunQuery, Query()]) -> Response:
    with source.store.read() as connection:
        session = sessions.find(connection, query.session)
        transcripts.require_transcript(session)
        run = transcripts.find_run(connection, session, query.run)
        calls = _model_calls(connection, session, run.run_id)
        if query.call is not None and query.call > len(calls):
            raise NotFoundError(f"this run has no model call {query.call}: it made {len(calls)}")
        seq = None if query.call is None else calls[query.call - 1]
        messages = transcripts.messages(connection, session, run.run_id, seq)
        held = turns(messages, _stand_ins(connection, session))
        earlier, later = _neighbours(connection, session, run.first_seq)
    # Pages count back from the end, where this run's own messages are.
    pager = Pager(len(held), query.page or 1, _PAGE_SIZE)
    return render(
        request,
        "run.html",
        session=session,
        run=listings.run_json(run),
        call=query.call,
        calls=len(calls),
        seq=run.seq if seq is None else seq,
        turns=pager.of(held[::-1])[::-1],
        tokens=sum(turn.tokens for turn in held),
        pager=pager,
        earlier=earlier,
        later=later,
    )


@router.get("/compaction")
def compaction_page(
    request: Request, source: TheSource, query: Annotated[CompactionQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        session, c = sessions.find(connection, query.session), schema.attempts.c
        wanted = listings.ATTEMPTS.where(c.session == session.pk, c.item == storable(query.item))
        row = connection.execute(wanted).first()
        if row is None:
            raise NotFoundError(f"session {session.id} has no compaction {query.item}")
        try:
            shown = _comparison(connection, session, row.position, query)
        except NotFoundError as error:
            shown = {"why_no_messages": str(error)}
    compaction = listings.compaction_json(row)
    return render(
        request, "compaction.html", session=session, compaction=compaction, attempt=row, **shown
    )


def _comparison(connection: Connection, session: Session, seq: int, query: CompactionQuery) -> Json:
    lines = comparison.side_by_side(transcripts.diff_at(connection, session, seq))
    totals, pattern = comparison.totals(lines), search_pattern(query.q)
    verdict = is_held_now = None
    if pattern is not None:
        lines = [line for line in lines if line.holds(pattern)]
        verdict = comparison.verdict(lines, pattern)
        latest = turns(transcripts.messages(connection, session))
        is_held_now = any(turn.holds(pattern) for turn in latest)
    lines = [line for line in lines if query.show in (None, line.fate)]
    pager = Pager(len(lines), query.page, _PAGE_SIZE)
    return {
        "why_no_messages": None,
        "summary": transcripts.summary_at(connection, session, seq),
        "totals": totals,
        "lines": pager.of(lines),
        "pager": pager,
        "query": query,
        "pattern": pattern,
        "verdict": verdict,
        "is_held_now": is_held_now,
    }


def _model_calls(connection: Connection, session: Session, run_id: str) -> list[int]:
    """The seq at which each of the run's calls ended."""
    c = schema.samples.c
    query = select(c.position).where(c.session == session.pk, c.run_id == run_id)
    return list(connection.scalars(query.order_by(c.position)))


def _stand_ins(connection: Connection, session: Session) -> set[tuple[str, str]]:
    c, log = schema.attempts.c, StoredLog(connection, session.pk)
    query = select(c.position).where(c.session == session.pk, c.kind == "compacted")
    events = (event for seq in connection.scalars(query).all() for event in log.events(seq, seq))
    entries = (entry for event in events if isinstance(event, Compacted) for entry in event.cleared)
    return {(entry.call_id, entry.content) for entry in entries if isinstance(entry.content, str)}


def _neighbours(
    connection: Connection, session: Session, first_seq: int
) -> tuple[str | None, str | None]:
    c = schema.runs.c
    ids = select(c.run_id).where(c.session == session.pk).limit(1)
    return (
        connection.scalar(ids.where(c.first_seq < first_seq).order_by(c.first_seq.desc())),
        connection.scalar(ids.where(c.first_seq > first_seq).order_by(c.first_seq)),
    )
