"""The pages of one session: the whole of it, a run, and a compaction."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response

from pipeline.errors import NotFoundError, PipelineError
from pipeline.insight import alerts, naming, stepping, transcripts
from pipeline.insight.figures import tally
from pipeline.insight.gone import gone_prompts
from pipeline.insight.trace import Trace
from pipeline.jsontext import Json
from pipeline.model.matching import Phrase
from pipeline.store import listings, sessions, tallies
from pipeline.store import transcripts as stored
from pipeline.store.database import Connection
from pipeline.store.filters import Filters
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.web import conversation
from pipeline.web.charts import MOST_MARKS, context_chart
from pipeline.web.conversation import Part, turns
from pipeline.web.queries import PageNumber, QueryString
from pipeline.web.rendering import Pager, render
from pipeline.web.source import Source, TheSource

_ROWS_A_PAGE = 25
_MESSAGES_A_PAGE = 100
# With more kept messages than this, a comparison opens without them.
_MOST_KEPT = 10

router = APIRouter()


class SessionQuery(QueryString):
    id: str
    compactions: PageNumber = 1
    runs: PageNumber = 1
    children: PageNumber = 1


@router.get("/session")
def show_session(
    request: Request, source: TheSource, query: Annotated[SessionQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        session = sessions.find(connection, query.id)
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
        parent = session.parent_id and sessions.get(connection, session.harness, session.parent_id)
        chart, total = context_chart(connection, session), tally(tallies.totals(connection, own))
        found = alerts.by_gravity(alerts.find(connection, source.thresholds, own))
        shown = source.shown(alerts.alert_json(connection, a) for group in found for a in group)
    for each in (session, parent) if parent else (session,):
        each.title = source.title(each.title)
    return render(
        request,
        "session.html",
        session=session,
        calls=row["calls"],
        parent=parent if parent and parent.retention != "forgotten" else None,
        children=children,
        children_pager=children_pager,
        alerts=shown,
        total=total,
        chart=chart,
        most_marks=MOST_MARKS,
        attempts=attempts,
        attempts_pager=attempts_pager,
        runs=runs,
        runs_pager=runs_pager,
    )


def _runs_json(
    connection: Connection, source: Source, session: Session, runs: list[AnyRow]
) -> list[Json]:
    readable = [run for run in runs if source.reads_text and session.has_text_at(run.first_seq)]
    prompts = naming.prompts(connection, session, readable)
    errors = {run.run_id: stepping.error_of(connection, session, run) for run in readable}
    return [
        listings.run_json(run)
        | {"prompt": prompts.get(run.run_id), "error": errors.get(run.run_id)}
        for run in runs
    ]


class RunQuery(QueryString):
    session: str
    run: str
    call: PageNumber | None = None
    page: PageNumber | None = None


class CompactionQuery(QueryString):
    session: str
    item: str
    q: str = ""
    show: conversation.Fate | Literal["changed", "all"] | None = None
    page: PageNumber = 1


@router.get("/run")
def run_page(request: Request, source: TheSource, query: Annotated[RunQuery, Query()]) -> Response:
    with source.store.read() as connection:
        session = sessions.find(connection, query.session)
        transcripts.require_transcript(session)
        run = transcripts.find_run(connection, session, query.run)
        calls = stored.calls_of_run(connection, session, run)
        if query.call is not None and query.call > len(calls):
            raise NotFoundError(f"this run has no model call {query.call}: it made {len(calls)}")
        if query.call is None:
            view, reported = stepping.at_end(connection, session, run), run.reported_tokens
        else:
            call = calls[query.call - 1]
            view, reported = stepping.at_call(connection, session, call), call.input_tokens
        held = turns(session.traits, view.context, transcripts.stand_ins(connection, session))
        earlier, later = stored.neighbouring_runs(connection, session, run.first_seq)
        error = stepping.error_of(connection, session, run)
        prompts = naming.prompts(connection, session, [run])
    # Pages count back from the end, where this run's own messages are.
    pager = Pager(len(held), query.page or 1, _MESSAGES_A_PAGE)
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
        new={row.position for row in view.change.added} if view.change else set(),
        reply=turns(session.traits, view.reply),
        tokens=sum(turn.tokens for turn in held),
        reported=reported,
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
        items = [each.item for each in stored.compactions_in_order(connection, session)]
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
        "gone": gone_prompts(harness, diff, summary),
        "totals": totals,
        "lines": pager.of(lines),
        "pager": pager,
        "q": query.q,
        "show": show,
        "phrase": phrase,
        "problem": problem,
        "verdict": verdict,
        "Part": Part,
    }
