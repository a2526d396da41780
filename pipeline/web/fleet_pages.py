"""Pages about the whole fleet."""

from typing import Annotated

import numpy as np
from fastapi import APIRouter, Query, Request, Response

from pipeline.fleet import alerts, selection, wording
from pipeline.fleet.figures import figures
from pipeline.fleet.health import health
from pipeline.fleet.snapshot import Snapshot
from pipeline.harnesses import registry
from pipeline.jsontext import Json
from pipeline.store import dead_letters, listings
from pipeline.store.sessions import Session
from pipeline.web.charts import fleet_charts
from pipeline.web.paging import Pager
from pipeline.web.queries import Filtered, PageNumber, QueryString
from pipeline.web.rendering import render
from pipeline.web.source import TheSource

_SHOWN_ON_FLEET = 6

router = APIRouter()


class ListQuery(Filtered):
    page: PageNumber = 1


class SessionsQuery(ListQuery):
    q: str = ""


class HealthQuery(QueryString):
    hosts: PageNumber = 1
    partial: PageNumber = 1
    unrecognised: PageNumber = 1
    letters: PageNumber = 1


@router.get("/")
def fleet_page(
    request: Request, source: TheSource, query: Annotated[Filtered, Query()]
) -> Response:
    filters = query.filters()
    with source.read() as reading:
        fleet = reading.fleet()
        state = health(reading.connection, fleet)
        newest = selection.newest_first(fleet, fleet.compactions(filters), 0, _SHOWN_ON_FLEET)
        latest = selection.compactions_json(reading.connection, fleet, newest)
    troubled = alerts.by_session(alerts.find(fleet, source.thresholds, filters))
    found = figures(fleet, filters)
    return render(
        request,
        "fleet.html",
        is_empty=not fleet.sessions,
        form=_form(fleet, query),
        troubled=[_alerts_json(fleet, group) for group in troubled[:_SHOWN_ON_FLEET]],
        troubled_total=len(troubled),
        figures=found,
        charts=fleet_charts(found),
        health=state,
        latest=latest,
    )


@router.get("/alerts")
def alerts_page(
    request: Request, source: TheSource, query: Annotated[ListQuery, Query()]
) -> Response:
    with source.read() as reading:
        fleet = reading.fleet()
    troubled = alerts.by_session(alerts.find(fleet, source.thresholds, query.filters()))
    pager = Pager(len(troubled), query.page)
    return render(
        request,
        "alerts.html",
        form=_form(fleet, query),
        troubled=[_alerts_json(fleet, group) for group in pager.of(troubled)],
        pager=pager,
        definitions=wording.definitions(source.thresholds),
    )


@router.get("/sessions")
def sessions_page(
    request: Request, source: TheSource, query: Annotated[SessionsQuery, Query()]
) -> Response:
    with source.read() as reading:
        fleet, words = reading.fleet(), query.q.strip().casefold()
        found = [s for s in selection.sessions(fleet, query.filters()) if words in _names(s)]
        found.sort(key=lambda session: -(session.last_at or 0))
        pager = Pager(len(found), query.page)
        rows = selection.sessions_json(reading.connection, pager.of(found))
    form = _form(fleet, query)
    return render(request, "sessions.html", form=form, q=query.q, sessions=rows, pager=pager)


@router.get("/compactions")
def compactions_page(
    request: Request, source: TheSource, query: Annotated[ListQuery, Query()]
) -> Response:
    with source.read() as reading:
        fleet, filters = reading.fleet(), query.filters()
        rows = fleet.compactions(filters)
        pager = Pager(len(rows), query.page)
        page = selection.newest_first(fleet, rows, pager.start, pager.stop)
        found = selection.compactions_json(reading.connection, fleet, page)
    return render(
        request,
        "compactions.html",
        form=_form(fleet, query),
        compactions=found,
        partial=len(selection.partial_sessions(fleet, filters, rows)),
        pager=pager,
    )


@router.get("/health")
def health_page(
    request: Request, source: TheSource, query: Annotated[HealthQuery, Query()]
) -> Response:
    with source.read() as reading:
        connection, fleet = reading.connection, reading.fleet()
        state = health(connection, fleet)
        pagers = {
            "hosts": Pager(len(state.hosts), query.hosts),
            "partial": Pager(len(state.partial), query.partial),
            "unrecognised": Pager(len(state.unrecognised), query.unrecognised),
            "letters": Pager(sum(state.dead_letters.values()), query.letters),
        }
        letters = dead_letters.query().slice(pagers["letters"].start, pagers["letters"].stop)
        refused = dead_letters.read(connection, letters)
        start, stop = pagers["unrecognised"].start, pagers["unrecognised"].stop
        rows = selection.newest_first(fleet, state.unrecognised, start, stop)
        attempts = selection.compactions_json(connection, fleet, rows)
    outcomes = [fleet.words.text(fleet.attempts.detail[row]) for row in rows]
    return render(
        request,
        "health.html",
        pagers=pagers,
        hosts=pagers["hosts"].of(state.hosts),
        partial=[(s, listings.coverage_note(s)) for s in pagers["partial"].of(state.partial)],
        unrecognised=list(zip(attempts, outcomes, strict=True)),
        letters=refused,
    )


def _names(session: Session) -> str:
    return f"{session.id} {session.title or ''}".casefold()


def _alerts_json(fleet: Snapshot, group: list[alerts.Alert]) -> list[Json]:
    return [alerts.alert_json(fleet, alert) for alert in group]


def _form(fleet: Snapshot, query: Filtered) -> Json:
    """The filters in force, and the values that each could take."""
    models = set(map(fleet.words.text, np.flatnonzero(np.bincount(fleet.model))))
    models |= {session.model for session in fleet.sessions.values()}
    hosts = {session.host for session in fleet.sessions.values()}
    choices = {
        "harness": registry.NAMES,
        "host": sorted(filter(None, hosts | {query.host})),
        "model": sorted(filter(None, models | {query.model})),
        "kind": listings.KINDS,
        "trigger": ["auto", "manual"],
        "state": listings.STATES,
    }
    return {"given": query.given(), "choices": choices}
