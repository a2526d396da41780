"""Pages about the whole fleet."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress
from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from pipeline import times
from pipeline.insight import alerts, naming, report, wording
from pipeline.insight.figures import Figure, Order, behind, figures, in_order
from pipeline.insight.health import health
from pipeline.jsontext import Json
from pipeline.model.changes import UNRECOGNISED
from pipeline.store import bulk, dead_letters, episodes, listings, sessions, shapes, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import NONE, OUTCOMES, WHOSE, Filters
from pipeline.web.api import csv_response
from pipeline.web.charts import fleet_charts
from pipeline.web.own_work import hook_states, latest_losses
from pipeline.web.queries import Filtered, PageNumber, QueryString, Reported
from pipeline.web.rendering import Pager, render
from pipeline.web.source import ERASURES, Source, TheSource

_MOST_TROUBLED, _MOST_LATEST, _REASONS_A_PAGE = 12, 6, 10
_QUIET_AFTER = times.duration("1d")

router = APIRouter(dependencies=ERASURES)


class FleetQuery(Filtered):
    sort: Order | None = None
    reasons: PageNumber = 1


class Download(QueryString):
    format: Literal["csv"] | None = None


class ListQuery(Filtered, Download):
    page: PageNumber = 1


class SessionsQuery(ListQuery):
    q: str = ""
    # Links set these, so that a count of sessions opens exactly those sessions.
    compacting: bool = False
    partial: Figure | None = None


class ReportQuery(Reported, Download):
    pass


class HealthQuery(Download):
    hosts: PageNumber = 1
    partial: PageNumber = 1
    unrecognised: PageNumber = 1
    letters: PageNumber = 1


class Trouble(Struct):
    """One session's alerts, the gravest first."""

    alerts: list[alerts.Fired]
    # Nothing is ongoing, or the rest of the fleet has gone on for a day without it.
    is_past: bool


@router.get("/")
def fleet_page(
    request: Request, source: TheSource, query: Annotated[FleetQuery, Query()]
) -> Response:
    filters = query.filters()
    with source.store.read() as connection:
        state = health(connection)
        has_hosts = any(host.host for host in state.hosts)
        found = figures(connection, filters, ("host" if has_hosts else "project", "model"))
        latest = listings.Compactions(connection, filters).newest_first(0, _MOST_LATEST)
        troubled = _troubled(connection, source, filters)
        gravest = _troubles_json(connection, source, troubled[:_MOST_TROUBLED])
        form = filter_form(connection, query)
        is_here = bool(source.followed) or (len(state.hosts) == 1 and not has_hosts)
        is_own, losses = is_here or source.person is not None, []
        if is_own and found.total.said_lost.amount:
            losses = list(latest_losses(connection, source, filters))
        harnesses = (
            [row.harness for row in listings.activity(connection, "harness")] if is_here else []
        )
    sort = query.sort or ("failed" if found.total.tells_failures else "compactions")
    return render(
        request,
        "fleet.html",
        is_empty=not any(host.sessions for host in state.hosts),
        followed=source.followed,
        form=form,
        is_own=is_own,
        losses=losses,
        hooks=hook_states(source, harnesses),
        troubled=gravest,
        troubled_total=len(troubled),
        figures=found,
        reasons=Pager(len(found.reasons), query.reasons, _REASONS_A_PAGE),
        groups={label: in_order(own, sort) for label, own in found.groups.items()},
        sort=sort,
        kept=query.model_dump(include={"sort"}, exclude_none=True),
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
        if query.format:
            every = (each["alerts"] for each in _troubles_json(connection, source, troubled))
            return csv_response("alerts", chain.from_iterable(every), shapes.fields(alerts.Alert))
        pager = Pager(len(troubled), query.page)
        shown = _troubles_json(connection, source, pager.of(troubled))
        form = filter_form(connection, query)
    definitions = wording.definitions(source.thresholds)
    return render(
        request, "alerts.html", form=form, troubled=shown, pager=pager, definitions=definitions
    )


@router.get("/sessions")
def sessions_page(
    request: Request, source: TheSource, query: Annotated[SessionsQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        depths = _chosen_sessions(connection, source, query)

        def rows_of(pks: Sequence[int]) -> Iterator[Json]:
            matching = tallies.count_by_session(connection, query.filters(), pks)
            for pk, row in zip(pks, listings.sessions_json(connection, pks), strict=True):
                yield source.show(row) | {"matchingCompactions": matching.get(pk, 0)}

        if query.format:
            every = chain.from_iterable(map(rows_of, bulk.in_groups(list(depths))))
            columns = *shapes.fields(shapes.Session), "matchingCompactions"
            return csv_response("sessions", every, columns)
        pager = Pager(len(depths), query.page)
        pks = pager.of(list(depths))
        rows = list(rows_of(pks))
        form = filter_form(connection, query)
    return render(
        request,
        "sessions.html",
        form=form,
        q=query.q,
        narrowed=query.model_dump(include={"compacting", "partial"}, exclude_defaults=True),
        sessions=[row | {"depth": depths[pk]} for pk, row in zip(pks, rows, strict=True)],
        pager=pager,
    )


@router.get("/compactions")
def compactions_page(
    request: Request, source: TheSource, query: Annotated[ListQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        found = listings.Compactions(connection, query.filters())
        if query.format:
            every = map(listings.listed_json, found.all_newest_first())
            return csv_response("compactions", map(source.show, every), listings.LISTED_FIELDS)
        pager = Pager(found.total, query.page)
        rows = found.newest_first(pager.start, pager.stop)
        form = filter_form(connection, query)
    shown = source.shown(map(listings.listed_json, rows))
    return render(request, "compactions.html", form=form, compactions=shown, pager=pager)


@router.get("/report")
def report_page(
    request: Request, source: TheSource, query: Annotated[ReportQuery, Query()]
) -> Response:
    filters = query.filters()
    with source.store.read() as connection:
        rows, total = report.rows_and_total(connection, filters, query.by)
        form = filter_form(connection, query)
    if query.format:
        return csv_response("report", map(report.flat, rows), report.FLAT_FIELDS)
    return render(
        request,
        "report.html",
        form=form,
        rows=rows,
        total=total,
        by=query.by,
        labels=[by for by in get_args(report.By) if _filter_of(by) in form["choices"]],
        filter=_filter_of(query.by),
        earlier=report.period_before(filters),
        least_sessions=report.LEAST_SESSIONS,
    )


@router.get("/health")
def health_page(
    request: Request, source: TheSource, query: Annotated[HealthQuery, Query()]
) -> Response:
    with source.store.read() as connection:
        if query.format:
            every = map(dead_letters.letter_json, dead_letters.read(connection, source.letters()))
            return csv_response("dead-letters", every, ["origin", "reason"])
        state, partial = health(connection), listings.partial_sessions(connection, Filters())
        pagers = {
            "hosts": Pager(len(state.hosts), query.hosts),
            "partial": Pager(len(partial), query.partial),
            "unrecognised": Pager(state.unrecognised, query.unrecognised),
            "letters": Pager(listings.count(connection, source.letters()), query.letters),
        }
        letters = source.letters().slice(pagers["letters"].start, pagers["letters"].stop)
        refused = dead_letters.read(connection, letters)
        start, stop = pagers["unrecognised"].start, pagers["unrecognised"].stop
        odd = listings.Compactions(connection, Filters(), [UNRECOGNISED]).newest_first(start, stop)
        unrecognised = [
            source.show(
                listings.listed_json(row)
                | {
                    "word": row.outcome,
                    "file": sessions.find(connection, row.session_id, row.harness).file,
                }
            )
            for row in odd
        ]
    for session in partial:
        source.withhold(session)
    return render(
        request,
        "health.html",
        pagers=pagers,
        hosts=pagers["hosts"].of(state.hosts),
        partial=pagers["partial"].of(partial),
        unrecognised=unrecognised,
        followed=source.followed,
        letters=refused,
        others_letters=sum(state.dead_letters.values()) - pagers["letters"].total,
        undelivered=state.undelivered,
    )


def filter_form(connection: Connection, query: Filtered) -> Json:
    """The filters in force, the values that each could take, and what they may be missing."""

    known = listings.label_values(connection)

    def values(label: str, given: str | None) -> list[str]:
        found = {value or NONE for value in known[label]}
        return sorted(found | {given} if given else found)

    choices = {
        "harness": values("harness", query.harness),
        **{name: values(name, getattr(query, name)) for name in ("host", "project", *WHOSE)},
        "agentVersion": values("agent_version", query.agentVersion),
        "model": values("model", query.model),
        "outcome": OUTCOMES,
        "trigger": ["auto", "manual"],
    }
    given, filters = query.given(), query.filters()
    # With one value in the whole store, there is nothing to choose.
    choices = {name: own for name, own in choices.items() if len(own) > 1 or name in given}
    # Only links set these, but they must show and be kept while they are in force.
    choices |= {name: [given[name]] for name in ("kind", "state", "reason") if name in given}
    return {
        "given": given,
        "choices": choices,
        "faults": query.faults,
        "filters": filters,
        "partial": len(listings.partial_sessions(connection, filters)),
    }


def _filter_of(by: str) -> str:
    return "agentVersion" if by == "agent-version" else by


def _chosen_sessions(
    connection: Connection, source: Source, query: SessionsQuery
) -> dict[int, int]:
    filters, words = query.filters(), query.q.strip().casefold()
    if query.partial is None:
        rows = listings.session_names(connection, filters, query.compacting)
    else:
        pks = {s.pk for s in behind(query.partial, listings.partial_sessions(connection, filters))}
        rows = listings.session_names(connection, filters.of_any_compaction())
        rows = [row for row in rows if row.pk in pks]
    # Searched here, since the two databases fold case differently.
    texts = (f"{row.id} {(source.reads(row.person) and row.title) or ''}" for row in rows)
    is_found = (words in text.casefold() for text in texts)
    return naming.under_parents(list(compress(rows, is_found)) if words else rows)


def _troubled(connection: Connection, source: Source, filters: Filters) -> list[Trouble]:
    found, now = (
        alerts.find(connection, source.thresholds, filters),
        episodes.newest_event(connection),
    )

    def is_past(alert: alerts.Fired) -> bool:
        return not alert.episode.is_ongoing or (alert.latest.active_at or 0) < now - _QUIET_AFTER

    return [Trouble(group, is_past(group[0])) for group in alerts.by_gravity(found, now)]


def _troubles_json(connection: Connection, source: Source, found: Iterable[Trouble]) -> list[Json]:
    return [
        {
            "alerts": source.shown(alerts.alert_json(connection, alert) for alert in each.alerts),
            "isPast": each.is_past,
        }
        for each in found
    ]
