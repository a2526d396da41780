"""The page of one session."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Query, Request, Response

from pipeline.fleet import alerts, selection
from pipeline.fleet.tally import Counter
from pipeline.store import listings, sessions
from pipeline.store.listings import Filters
from pipeline.web.context_chart import MOST_MARKS, context_chart
from pipeline.web.paging import Pager
from pipeline.web.queries import PageNumber, QueryString
from pipeline.web.rendering import render
from pipeline.web.source import TheSource

_PAGE_SIZE = 25

router = APIRouter()


class SessionQuery(QueryString):
    id: str
    compactions: PageNumber = 1
    runs: PageNumber = 1


@router.get("/session")
def show_session(
    request: Request, source: TheSource, query: Annotated[SessionQuery, Query()]
) -> Response:
    with source.read() as reading:
        connection, own = reading.connection, reading.fleet(query.id)
        (session,) = own.sessions.values()
        attempts_pager = Pager(len(own.attempts), query.compactions, _PAGE_SIZE)
        rows = attempts_pager.of(range(len(own.attempts))[::-1])
        attempts = selection.compactions_json(connection, own, rows)
        all_runs = listings.runs_query(session)
        runs_pager = Pager(listings.count(connection, all_runs), query.runs, _PAGE_SIZE)
        newest = all_runs.slice(
            *(runs_pager.total - n for n in (runs_pager.stop, runs_pager.start))
        )
        runs = [listings.run_json(row) for row in connection.execute(newest)][::-1]
        (row,) = selection.sessions_json(connection, [session])
        parent = session.parent_id and sessions.get(connection, session.harness, session.parent_id)
        chart = context_chart(connection, own, session)
    found = alerts.find(own, source.thresholds, Filters())
    return render(
        request,
        "session.html",
        session=session,
        calls=row["calls"],
        parent=parent if parent and parent.retention != "forgotten" else None,
        note=listings.coverage_note(session),
        alerts=[alerts.alert_json(own, a) for group in alerts.by_session(found) for a in group],
        total=Counter(own, np.flatnonzero(own.is_compaction)).total(),
        chart=chart,
        most_marks=MOST_MARKS,
        attempts=attempts,
        attempts_pager=attempts_pager,
        runs=runs,
        runs_pager=runs_pager,
    )
