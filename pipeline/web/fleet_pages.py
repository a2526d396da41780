"""Pages about the whole fleet."""

from collections.abc import Iterable
from typing import Annotated, get_args

from fastapi import APIRouter, Query, Request, Response

from pipeline.harnesses import registry
from pipeline.insight import alerts, report, wording
from pipeline.insight.figures import figures
from pipeline.insight.health import health
from pipeline.jsontext import Json
from pipeline.model.changes import UNRECOGNISED
from pipeline.store import dead_letters, episodes, listings
from pipeline.store.database import Connection
from pipeline.store.filters import KINDS, NONE, STATES, Filters
from pipeline.web.charts import fleet_charts
from pipeline.web.paging import Pager
from pipeline.web.queries import Filtered, PageNumber, QueryString, Reported
from pipeline.web.rendering import render
from pipeline.web.source import Source, TheSource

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
    with source.store.read() as connection:
        state, found = health(connection), figures(connection, filters)
        latest = listings.Compactions(connection, filters).newest_first(0, _SHOWN_ON_FLEET)
        troubled = _troubled(connection, source, filters)
        gravest = _alerts_json(connection, source, troubled[:_SHOWN_ON_FLEET])
        form = filter_form(connection, query)
    return render(
        request,
        "fleet.html",
        is_empty=not state.hosts,
        form=form,
        troubled=gravest,
        troubled_total=len(troubled),
        figures=found,
        charts=fleet_charts(found),
        health=state,
        latest=source.shown(map(listings.listed_json, latest)),
    )


@router.get("/alerts")
def alerts_page(
    request: Request, source: TheSource, query: Annotated[ListQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        troubled = _troubled(connection, source, query.filters())
        pager = Pager(len(troubled), query.page)
        shown = _alerts_json(connection, source, pager.of(troubled))
        form = filter_form(connection, query)
    definitions = wording.definitions(source.thresholds)
    return render(
        request, "alerts.html", form=form, troubled=shown, pager=pager, definitions=definitions
    )


@router.get("/sessions")
def sessions_page(
    request: Request, source: TheSource, query: Annotated[SessionsQuery, Query()]
) -> Response:
    words = query.q.strip().casefold()
    with source.store.read() as connection:
        # Searched here, since the two databases fold case differently.
        found = [
            row.pk
            for row in listings.session_names(connection, query.filters())
            if words in f"{row.session_id} {source.title(row.title) or ''}".casefold()
        ]
        pager = Pager(len(found), query.page)
        rows = source.shown(listings.sessions_json(connection, pager.of(found)))
        form = filter_form(connection, query)
    return render(request, "sessions.html", form=form, q=query.q, sessions=rows, pager=pager)


@router.get("/compactions")
def compactions_page(
    request: Request, source: TheSource, query: Annotated[ListQuery, Query()]
) -> Response:
    filters = query.filters()
    with source.store.read() as connection:
        found = listings.Compactions(connection, filters)
        pager = Pager(found.total, query.page)
        rows = found.newest_first(pager.start, pager.stop)
        partial = listings.partial_sessions(connection, filters)
        form = filter_form(connection, query)
    return render(
        request,
        "compactions.html",
        form=form,
        compactions=source.shown(map(listings.listed_json, rows)),
        partial=len(partial),
        pager=pager,
    )


@router.get("/report")
def report_page(
    request: Request, source: TheSource, query: Annotated[Reported, Query()]
) -> Response:
    filters = query.filters()
    with source.store.read() as connection:
        rows, form = report.report(connection, filters, query.by), filter_form(connection, query)
    return render(
        request,
        "report.html",
        form=form,
        rows=rows,
        by=query.by,
        labels=get_args(report.By),
        filter="agentVersion" if query.by == "agent-version" else query.by,
        earlier=report.period_before(filters),
        least_sessions=report.LEAST_SESSIONS,
    )


@router.get("/health")
def health_page(
    request: Request, source: TheSource, query: Annotated[HealthQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        state, partial = health(connection), listings.partial_sessions(connection, Filters())
        pagers = {
            "hosts": Pager(len(state.hosts), query.hosts),
            "partial": Pager(len(partial), query.partial),
            "unrecognised": Pager(state.unrecognised, query.unrecognised),
            "letters": Pager(sum(state.dead_letters.values()), query.letters),
        }
        letters = dead_letters.query().slice(pagers["letters"].start, pagers["letters"].stop)
        refused = dead_letters.read(connection, letters)
        start, stop = pagers["unrecognised"].start, pagers["unrecognised"].stop
        odd = listings.Compactions(connection, Filters(), [UNRECOGNISED]).newest_first(start, stop)
    return render(
        request,
        "health.html",
        pagers=pagers,
        hosts=pagers["hosts"].of(state.hosts),
        partial=[(s, listings.coverage_note(s)) for s in pagers["partial"].of(partial)],
        unrecognised=[(listings.compaction_json(row), row.outcome) for row in odd],
        letters=refused,
    )


def filter_form(connection: Connection, query: Filtered) -> Json:
    """The filters in force, and the values that each could take."""

    def values(label: str, given: str | None) -> list[str]:
        found = {value or NONE for value in listings.label_values(connection, label)}
        return sorted(found | {given} if given else found)

    choices = {
        "harness": registry.NAMES,
        "host": values("host", query.host),
        "project": values("project", query.project),
        "agentVersion": values("agent_version", query.agentVersion),
        "model": values("model", query.model),
        "kind": KINDS,
        "trigger": ["auto", "manual"],
        "state": STATES,
    }
    # Only links set these, but they must show and be kept while they are in force.
    choices |= {name: [value] for name in ("outcome", "reason") if (value := getattr(query, name))}
    return {"given": query.given(), "choices": choices}


def _troubled(connection: Connection, source: Source, filters: Filters) -> list[list[alerts.Alert]]:
    found = alerts.find(connection, source.thresholds, filters)
    return alerts.by_gravity(found, episodes.newest_event(connection))


def _alerts_json(
    connection: Connection, source: Source, groups: Iterable[list[alerts.Alert]]
) -> list[list[Json]]:
    return [source.shown(alerts.alert_json(connection, a) for a in group) for group in groups]
