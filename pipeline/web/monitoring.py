"""What monitors ask for: a health check, and Prometheus metrics.

Metrics are computed from the store, so no replay or restart can change them. All are gauges: a late
record can change an outcome, and `prune` deletes. Every label takes its values from a fixed list.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CollectorRegistry, Gauge, generate_latest

from pipeline import times
from pipeline.errors import PipelineError
from pipeline.harnesses import registry
from pipeline.ingest.batch import UNKNOWN_HARNESS
from pipeline.insight import alerts, hosts
from pipeline.insight.figures import grouped
from pipeline.model.changes import UNRECOGNISED
from pipeline.model.episodes import ALERTS
from pipeline.model.thresholds import Thresholds
from pipeline.store import dead_letters, listings, tallies, tokens
from pipeline.store.database import Connection
from pipeline.store.filters import KINDS, STATES, Filters
from pipeline.times import SECOND
from pipeline.web.api import BEARER, json_response
from pipeline.web.source import TheSource

_RECENT = times.duration("1h")
# A host's clock may run a little ahead of ours.
_SKEW = times.duration("5m")
_MEASURES = "attempts", "saved", "said_lost", "with_cost", "cost_usd"
_GAUGES = {
    "harness_info": "Always 1. Whether a harness logs its failures always, sometimes or never.",
    "compactions": "Compactions in the store. Not every harness logs its failures.",
    "tokens_saved": "Tokens before less tokens after, over successes with both counts.",
    "cost_usd": "What compactions cost, estimated at list prices, by the teams that tokens name.",
    "unpriced_compactions": "Successes that the estimate in dollars leaves out.",
    "hosts": "Hosts by status. An idle one sends heartbeats; one that is gone has stopped.",
    "missed_hosts": "Hosts that have been gone for longer than sleep would explain.",
    "said_lost": "Things that people said and compactions lost, where the text is kept.",
    "sessions": "Sessions in the store. Partial coverage may hide compactions.",
    "alerts": "Sessions with this alert.",
    "alert_last_timestamp_seconds": "The event time of the newest evidence of an ongoing alert.",
    "dead_letters": "Refused lines.",
    "unrecognised_outcomes": "Attempts that ended in a way that has no state.",
    "last_input_timestamp_seconds": "When input last reached the store.",
    "recent_compactions": "Compactions that happened in the last hour, whenever they were read.",
    "recent_alerts": "Sessions with this alert ongoing, and evidence from the last hour.",
    "recent_unrecognised_outcomes": "Unrecognised outcomes that happened in the last hour.",
}

Sample = tuple[str, dict[str, str], float]

router = APIRouter()


@router.get("/healthz", response_model=dict[str, str])
def check_health(source: TheSource) -> Response:
    """Whether the store answers. It needs no token, so it says nothing about the store."""
    try:
        with source.store.read():
            pass
    except PipelineError:
        return json_response({"error": "the store is unavailable"}, 503)
    return json_response({"status": "ok"})


@router.get("/metrics", response_class=PlainTextResponse, dependencies=BEARER)
def get_metrics(source: TheSource) -> Response:
    """Prometheus's text format."""
    with source.store.read() as connection:
        totals = tallies.totals(connection, Filters(), ["trigger", "team"], _MEASURES)
        samples = [
            *_compactions(totals),
            *_alerts(connection, source.thresholds),
            *_recent(connection, source.thresholds),
            *_health(connection),
            *_costs(connection, totals),
            *_hosts(connection),
        ]
    collected = CollectorRegistry()
    gauges: dict[str, Gauge] = {}
    for name, labels, value in samples:
        if name not in gauges:
            gauges[name] = Gauge(f"pipeline_{name}", _GAUGES[name], labels, registry=collected)
        (gauges[name].labels(**labels) if labels else gauges[name]).set(value)
    return Response(generate_latest(collected), media_type="text/plain; version=0.0.4")


def _compactions(totals: list[tallies.Total]) -> Iterator[Sample]:
    yield from _counts("compactions", totals)
    by_harness = grouped(totals, "harness")
    for harness in registry.HARNESSES:
        yield "harness_info", {"harness": harness.name, "logs_failures": harness.logs_failures}, 1
        source = "reported" if harness.reports_tokens else "estimated"
        saved = sum(each.saved or 0 for each in by_harness[harness.name])
        yield "tokens_saved", {"harness": harness.name, "source": source}, saved
        if harness.has_transcript:
            lost = sum(each.said_lost or 0 for each in by_harness[harness.name])
            yield "said_lost", {"harness": harness.name}, lost


def _costs(connection: Connection, totals: list[tallies.Total]) -> Iterator[Sample]:
    """A Kafka producer can name any team, so only the teams of tokens get a series."""
    teams = {""} | {token.team or "" for token in tokens.every(connection)}
    usd = dict.fromkeys(product(registry.NAMES, sorted(teams)), 0.0)
    unpriced = dict.fromkeys(registry.NAMES, 0)
    for each in totals:
        usd[each.harness, each.team if each.team and each.team in teams else ""] += (
            each.cost_usd or 0
        )
        unpriced[each.harness] += (each.attempts - each.with_cost) * (each.state == "compacted")
    for (harness, team), amount in usd.items():
        yield "cost_usd", {"harness": harness, "team": team}, amount
    for harness, count in unpriced.items():
        yield "unpriced_compactions", {"harness": harness}, count


def _hosts(connection: Connection) -> Iterator[Sample]:
    found = hosts.hosts(connection)
    for status in hosts.STATUSES:
        yield "hosts", {"status": status}, sum(each.status == status for each in found)
    yield "missed_hosts", {}, sum(each.is_missed for each in found)


def _counts(name: str, totals: list[tallies.Total]) -> Iterator[Sample]:
    counts = Counter[tuple[str, str, str, str | None]]()
    for each in totals:
        counts[each.harness, each.kind, each.state, each.trigger] += each.attempts
    for harness in registry.HARNESSES:
        states = STATES[:1] if harness.logs_failures == "never" else STATES
        for kind, state, trigger in product(KINDS, states, ["auto", "manual", None]):
            labels = {"harness": harness.name, "kind": kind, "state": state}
            count = counts[harness.name, kind, state, trigger]
            yield name, labels | {"trigger": trigger or "unknown"}, count


def _alerts(connection: Connection, limits: Thresholds) -> Iterator[Sample]:
    found = [alert.episode for alert in alerts.find(connection, limits, Filters())]
    for name in ALERTS:
        own = [episode for episode in found if episode.alert == name]
        ongoing = [episode.last_at or 0 for episode in own if episode.is_ongoing]
        yield "alerts", {"alert": name, "status": "ongoing"}, len(ongoing)
        yield "alerts", {"alert": name, "status": "ended"}, len(own) - len(ongoing)
        if max(ongoing, default=0) > 0:
            yield "alert_last_timestamp_seconds", {"alert": name}, max(ongoing) / SECOND


def _recent(connection: Connection, limits: Thresholds) -> Iterator[Sample]:
    """By the events' own times, so that old logs which are only now being read add nothing."""
    hour = Filters(since=times.now() - _RECENT, until=times.now() + _SKEW)
    yield from _counts("recent_compactions", tallies.totals(connection, hour, ["trigger"]))
    found = alerts.find(connection, limits, hour, only_ongoing=True)
    counts = Counter(alert.episode.alert for alert in found)
    for name in ALERTS:
        yield "recent_alerts", {"alert": name}, counts[name]
    yield "recent_unrecognised_outcomes", {}, tallies.count(connection, hour, [UNRECOGNISED])


def _health(connection: Connection) -> Iterator[Sample]:
    active = {row.harness: row for row in listings.activity(connection, "harness")}
    for harness in registry.NAMES:
        row = active.get(harness)
        sessions, partial = (row.sessions, row.partial) if row else (0, 0)
        yield "sessions", {"harness": harness, "coverage": "complete"}, sessions - partial
        yield "sessions", {"harness": harness, "coverage": "partial"}, partial
        if row and row.heard_at:
            yield "last_input_timestamp_seconds", {"harness": harness}, row.heard_at / SECOND
    letters = dead_letters.count_by_harness(connection)
    for harness in (*registry.NAMES, UNKNOWN_HARNESS):
        yield "dead_letters", {"harness": harness}, letters.get(harness, 0)
    yield "unrecognised_outcomes", {}, tallies.count(connection, Filters(), [UNRECOGNISED])
