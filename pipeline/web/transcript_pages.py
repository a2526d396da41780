"""The pages that show messages: a run, and a compaction."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipeline.errors import NotFoundError
from pipeline.insight import transcripts
from pipeline.jsontext import Json
from pipeline.store import listings, sessions
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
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
        calls = stored.calls_of_run(connection, session, run.run_id)
        if query.call is not None and query.call > len(calls):
            raise NotFoundError(f"this run has no model call {query.call}: it made {len(calls)}")
        call = None if query.call is None else calls[query.call - 1]
        seq = None if call is None else call.reply_seq or call.seq
        messages = transcripts.messages(connection, session, run.run_id, seq)
        held = turns(session.traits, messages, transcripts.stand_ins(connection, session))
        earlier, later = stored.neighbouring_runs(connection, session, run.first_seq)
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
        reported=run.reported_tokens if call is None else call.input_tokens,
        pager=pager,
        earlier=earlier,
        later=later,
    )


@router.get("/compaction")
def compaction_page(
    request: Request, source: TheSource, query: Annotated[CompactionQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        session = sessions.find(connection, query.session)
        row = stored.attempt(connection, session, query.item)
        if row is None:
            raise NotFoundError(f"session {session.id} has no compaction {query.item}")
        try:
            shown = _comparison(connection, session, row.position, query)
        except NotFoundError as error:
            shown = {"why_no_messages": str(error)}
        if row.is_estimated:
            shown["reported"] = stored.inputs_around(connection, session, row.position)
    compaction = listings.compaction_json(row)
    return render(
        request, "compaction.html", session=session, compaction=compaction, attempt=row, **shown
    )


def _comparison(connection: Connection, session: Session, seq: int, query: CompactionQuery) -> Json:
    compaction, harness = transcripts.find_compaction(connection, session, seq), session.traits
    if compaction.state != "compacted":
        raise NotFoundError("it did not succeed, and so changed nothing")
    lines = comparison.side_by_side(harness, transcripts.diff_of(connection, session, compaction))
    totals, pattern = comparison.totals(lines), search_pattern(query.q)
    verdict = is_held_now = None
    if pattern is not None:
        lines = [line for line in lines if line.holds(pattern)]
        verdict = comparison.verdict(lines, pattern)
        latest = turns(harness, transcripts.messages(connection, session))
        is_held_now = any(turn.holds(pattern) for turn in latest)
    lines = [line for line in lines if query.show in (None, line.fate)]
    pager = Pager(len(lines), query.page, _PAGE_SIZE)
    return {
        "why_no_messages": None,
        "summary": transcripts.summary_of(connection, session, compaction),
        "totals": totals,
        "lines": pager.of(lines),
        "pager": pager,
        "query": query,
        "pattern": pattern,
        "verdict": verdict,
        "is_held_now": is_held_now,
    }
