"""The page of one session."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from pipeline.insight import alerts, naming, stepping
from pipeline.insight.figures import tally
from pipeline.jsontext import Json
from pipeline.store import listings, sessions, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import Filters
from pipeline.store.schema import AnyRow
from pipeline.store.sessions import Session
from pipeline.web.context_chart import MOST_MARKS, context_chart
from pipeline.web.paging import Pager
from pipeline.web.queries import PageNumber, QueryString
from pipeline.web.rendering import render
from pipeline.web.source import Source, TheSource

_PAGE_SIZE = 25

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
        attempts_pager = Pager(listings.count(connection, every), query.compactions, _PAGE_SIZE)
        rows = connection.execute(every.slice(attempts_pager.start, attempts_pager.stop))
        attempts = source.shown(map(listings.listed_json, rows))
        all_runs = listings.runs_query(session)
        runs_pager = Pager(listings.count(connection, all_runs), query.runs, _PAGE_SIZE)
        newest = all_runs.slice(
            *(runs_pager.total - n for n in (runs_pager.stop, runs_pager.start))
        )
        runs = _runs_json(connection, source, session, list(connection.execute(newest))[::-1])
        family = listings.children_query(session)
        children_pager = Pager(listings.count(connection, family), query.children, _PAGE_SIZE)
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
