"""The pages of one session: the whole of it, a run, and a compaction."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipeline.errors import NotFoundError, PipelineError
from pipeline.insight import alerts, naming, stepping, transcripts
from pipeline.insight.figures import tally
from pipeline.insight.lost import fates
from pipeline.insight.trace import Trace
from pipeline.jsontext import Json
from pipeline.model.matching import Phrase
from pipeline.store import listings, sessions, shapes, tallies
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.filters import STATES, Filters
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.store.tallies import COSTS, SAVINGS
from pipeline.web import conversation
from pipeline.web.api import csv_response
from pipeline.web.charts import MOST_MARKS, context_chart
from pipeline.web.conversation import turns
from pipeline.web.own_work import fates_if_quick, hook_states
from pipeline.web.queries import LARGEST_NUMBER, PageNumber, QueryString
from pipeline.web.rendering import Pager, render
from pipeline.web.source import ERASURES, Source, TheSource

_ROWS_A_PAGE = 25
_MESSAGES_A_PAGE = 100
# With more kept messages than this, a comparison opens without them.
_MOST_KEPT = 10

router = APIRouter(dependencies=ERASURES)


class SessionQuery(QueryString):
    id: str
    compactions: PageNumber = 1
    runs: PageNumber = 1
    children: PageNumber = 1
    # Lists what was lost even in a session where that is slow.
    lost: bool = False
    csv: Literal["compactions", "runs"] | None = None


@router.get("/session")
def show_session(
    request: Request, source: TheSource, query: Annotated[SessionQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        session = sessions.find(connection, query.id)
        if query.csv:
            return _download(connection, source, session, query.csv)
        own = Filters(session=session.id, harness=session.harness)
        every = listings.attempts_query(session)
        attempts_pager = Pager(listings.count(connection, every), query.compactions, _ROWS_A_PAGE)
        rows = connection.execute(every.slice(attempts_pager.start, attempts_pager.stop))
        attempts = source.shown(map(listings.listed_json, rows))
        all_runs = listings.runs_query(session)
        runs_pager = Pager(listings.count(connection, all_runs), query.runs, _ROWS_A_PAGE)
        newest = all_runs.slice(
            *(runs_pager.total - n for n in (runs_pager.stop, runs_pager.start))
        )
        runs = _runs_json(connection, source, session, list(connection.execute(newest))[::-1])
        family = listings.children_query(session)
        children_pager = Pager(listings.count(connection, family), query.children, _ROWS_A_PAGE)
        children = source.shown(
            listings.session_json(row) | {"isSubagent": row.is_subagent}
            for row in connection.execute(family.slice(children_pager.start, children_pager.stop))
        )
        (row,) = listings.sessions_json(connection, [session.pk])
        session.parent_id = row["parentId"]
        has_lost = source.reads(session.person) and session.has_text and row["compactions"]
        find = fates if query.lost else fates_if_quick
        lost = find(connection, session) if has_lost else None
        request.state.shows_text = bool(lost)
        in_order = stored.compactions_in_order(connection, session) if lost else []
        parent = session.parent_id and sessions.get(connection, session.harness, session.parent_id)
        chart = context_chart(connection, session)
        total = tally(tallies.totals(connection, own, measures=(*SAVINGS, *COSTS)))
        found = alerts.by_gravity(alerts.find(connection, source.thresholds, own))
        shown = source.shown(alerts.alert_json(connection, a) for group in found for a in group)
    for each in (session, parent) if parent else (session,):
        source.withhold(each)
    return render(
        request,
        "session.html",
        session=session,
        calls=row["calls"],
        parent=parent if parent and parent.retention != "forgotten" else None,
        children=children,
        children_pager=children_pager,
        alerts=shown,
        has_lost=has_lost,
        lost=lost,
        is_anothers=source.person is not None and not source.reads(session.person),
        numbers={row.position: number for number, row in enumerate(in_order, 1)},
        hooks=hook_states(source, [session.harness]) if lost and not session.host else [],
        total=total,
        chart=chart,
        most_marks=MOST_MARKS,
        attempts=attempts,
        attempts_pager=attempts_pager,
        runs=runs,
        runs_pager=runs_pager,
    )


def _download(connection: Connection, source: Source, session: Session, name: str) -> Response:
    """The newest first, as on the page."""
    if name == "runs":
        runs = connection.execute(listings.runs_query(session)).all()[::-1]
        return csv_response(name, map(listings.run_json, runs), shapes.fields(shapes.Run))
    rows = listings.streamed(connection, listings.attempts_query(session, STATES))
    every = (source.show(listings.listed_json(row)) for row in rows)
    return csv_response(name, every, listings.LISTED_FIELDS)


def _runs_json(
    connection: Connection, source: Source, session: Session, runs: list[AnyRow]
) -> list[Json]:
    readable = [
        run for run in runs if source.reads(session.person) and session.has_text_at(run.first_seq)
    ]
    prompts = naming.prompts(connection, session, readable)
    errors = {run.run_id: stepping.error_of(connection, session, run) for run in readable}
    return [
        listings.run_json(run)
        | {"prompt": prompts.get(run.run_id), "error": errors.get(run.run_id)}
        for run in runs
    ]


class RunQuery(QueryString):
    session: str
    run: str | None = None
    call: PageNumber | None = None
    seq: Annotated[int, Field(ge=0, le=LARGEST_NUMBER)] | None = None
    page: PageNumber | None = None
    # Lists the messages that went, a page at a time.
    gone: PageNumber | None = None


class CompactionQuery(QueryString):
    session: str
    item: str
    q: str = ""
    show: conversation.Fate | Literal["changed", "all"] | None = None
    page: PageNumber = 1


@router.get("/run")
def run_page(request: Request, source: TheSource, query: Annotated[RunQuery, Query()]) -> Response:
    with source.store.read() as connection:
        session = source.session(connection, query.session)
        transcripts.require_transcript(session, query.seq)
        run = _chosen_run(connection, session, query)
        transcripts.require_transcript(session, run.seq)
        calls = stored.calls_of_run(connection, session, run)
        if query.call is not None and query.call > len(calls):
            raise NotFoundError(f"this run has no model call {query.call}: it made {len(calls)}")
        around = None
        if query.seq is not None:
            view, reported = stepping.at_seq(connection, session, query.seq), None
            around = stepping.calls_around(connection, session, query.seq + 1)
        elif query.call is None:
            view, reported = stepping.at_end(connection, session, run), run.reported_tokens
        else:
            call = calls[query.call - 1]
            view, reported = stepping.at_call(connection, session, call), call.input_tokens
        stand_ins = transcripts.stand_ins(connection, session)
        held = turns(session.traits, view.context, stand_ins)
        earlier, later = stored.neighbouring_runs(connection, session, run.first_seq)
        error = stepping.error_of(connection, session, run)
        prompts = naming.prompts(connection, session, [run])
    new = {row.position for row in view.change.added} if view.change else set()
    gone = turns(session.traits, view.change.removed, stand_ins) if view.change else []
    shows_gone = query.gone or (query.seq is not None and not view.compactions)
    gone_pager = Pager(len(gone) if shows_gone else 0, query.gone or 1, _MESSAGES_A_PAGE)
    # Pages count back from the end, where this run's own messages are.
    from_end = 0 if view.sought is None else len(held) - 1 - view.sought
    pager = Pager(len(held), query.page or from_end // _MESSAGES_A_PAGE + 1, _MESSAGES_A_PAGE)
    return render(
        request,
        "run.html",
        session=session,
        prompts=prompts,
        run=listings.run_json(run),
        error=error,
        call=query.call,
        calls=len(calls),
        view=view,
        turns=pager.of(held[::-1])[::-1],
        new=new,
        around=around,
        gone=gone_pager.of(gone),
        gone_pager=gone_pager,
        reply=turns(session.traits, view.reply),
        tokens=sum(turn.tokens for turn in held),
        reported=reported,
        pager=pager,
        earlier=earlier,
        later=later,
    )


def _chosen_run(connection: Connection, session: Session, query: RunQuery) -> AnyRow:
    if query.seq is None and query.run is not None:
        return transcripts.find_run(connection, session, query.run)
    if query.seq is None or query.run is not None or query.call is not None:
        raise PipelineError("give a run or a seq, and a call only with a run")
    found = stored.run_at(connection, session, query.seq)
    if found is None or query.seq >= session.next_seq:
        raise NotFoundError(f"no run of session {session.id} has seq {query.seq}")
    return transcripts.find_run(connection, session, found.run_id)


@router.get("/compaction")
def compaction_page(
    request: Request, source: TheSource, query: Annotated[CompactionQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        session = source.session(connection, query.session)
        row = stored.attempt(connection, session, query.item)
        if row is None:
            raise NotFoundError(f"session {session.id} has no compaction {query.item}")
        try:
            shown = _comparison(connection, session, row.position, query)
        except NotFoundError as error:
            shown = {"why_no_messages": str(error)}
        if row.is_estimated:
            shown["reported"] = stored.inputs_around(connection, session, row.position)
        items = [each.item for each in stored.compactions_in_order(connection, session)]
        if row.after_seq is not None and row.position < session.next_seq:
            shown["around"] = stepping.calls_around(connection, session, row.position)
        run = row.run_id and stored.run(connection, session, row.run_id)
        prompts = naming.prompts(connection, session, [run] if run else [])
    return render(
        request,
        "compaction.html",
        session=session,
        prompts=prompts,
        compaction=listings.compaction_json(row),
        attempt=row,
        items=items,
        number=items.index(row.item) + 1 if row.item in items else None,
        **shown,
    )


def _comparison(connection: Connection, session: Session, seq: int, query: CompactionQuery) -> Json:
    compaction, harness = transcripts.find_compaction(connection, session, seq), session.traits
    if compaction.state != "compacted":
        raise NotFoundError("it did not succeed, and so changed nothing")
    diff = transcripts.diff_of(connection, session, compaction)
    summary = transcripts.summary_of(connection, session, compaction)
    lines = conversation.side_by_side(harness, diff)
    totals, phrase, verdict, problem = conversation.totals(lines), None, None, None
    try:
        phrase = Phrase(query.q) if query.q.strip() else None
    except PipelineError as error:
        problem = str(error)
    if phrase is not None:
        lines = [line for line in lines if line.holds(harness, phrase)]
        verdict = conversation.verdict(
            Trace(connection, session, phrase), seq, compaction.after_seq
        )
    show = query.show or ("changed" if len(diff.kept) > _MOST_KEPT and not phrase else "all")
    if show != "all":
        fates = ("removed", "rewritten", "added") if show == "changed" else (show,)
        lines = [line for line in lines if line.fate in fates]
    pager = Pager(len(lines), query.page, _MESSAGES_A_PAGE)
    return {
        "why_no_messages": None,
        "summary": summary,
        "is_encrypted": any(row.message.get("encrypted") for row in diff.added),
        "gone": transcripts.gone(connection, session, compaction),
        "totals": totals,
        "lines": pager.of(lines),
        "pager": pager,
        "q": query.q,
        "show": show,
        "phrase": phrase,
        "problem": problem,
        "verdict": verdict,
    }
