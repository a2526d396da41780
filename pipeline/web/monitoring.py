"""What monitors ask for: a health check, and Prometheus metrics.

Metrics are computed from the store, so no replay or restart can change them. All are gauges: a late
record can change an outcome, and `prune` deletes. Every label takes its values from a fixed list.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CollectorRegistry, Gauge, generate_latest

from pipeline.errors import PipelineError
from pipeline.fleet import alerts
from pipeline.fleet.health import Health, health
from pipeline.fleet.snapshot import Snapshot
from pipeline.fleet.tally import Counter
from pipeline.harnesses import registry
from pipeline.processing.batch import UNKNOWN_HARNESS
from pipeline.store.listings import KINDS, STATES, Filters
from pipeline.times import SECOND
from pipeline.web.api import BEARER, json_response
from pipeline.web.source import TheSource

_GAUGES = {
    "compactions": "Compactions in the store. Not every harness logs its failures.",
    "tokens_saved": "Tokens before less tokens after, over successes with both counts.",
    "sessions": "Sessions in the store. Partial coverage may hide compactions.",
    "alerts": "Sessions with this alert.",
    "alert_last_timestamp_seconds": "The event time of the newest evidence of an ongoing alert.",
    "dead_letters": "Refused lines.",
    "unrecognised_outcomes": "Attempts that ended in a way that has no state.",
    "last_input_timestamp_seconds": "When input last reached the store.",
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
    with source.read() as reading:
        fleet = reading.fleet()
        state = health(reading.connection, fleet)
    found = alerts.find(fleet, source.thresholds, Filters())
    collected = CollectorRegistry()
    gauges: dict[str, Gauge] = {}
    for name, labels, value in (*_compactions(fleet), *_alerts(found), *_health(fleet, state)):
        if name not in gauges:
            gauges[name] = Gauge(f"pipeline_{name}", _GAUGES[name], labels, registry=collected)
        (gauges[name].labels(**labels) if labels else gauges[name]).set(value)
    return Response(generate_latest(collected), media_type="text/plain; version=0.0.4")


def _compactions(fleet: Snapshot) -> Iterator[Sample]:
    for harness in registry.HARNESSES:
        rows, attempts = fleet.compactions(Filters(harness=harness.name)), fleet.attempts
        states = STATES[:1] if harness.logs_failures == "never" else STATES
        kinds, own_states, triggers = (
            attempts.kind[rows],
            attempts.state[rows],
            attempts.trigger[rows],
        )
        for kind, state, trigger in product(KINDS, states, ["auto", "manual", None]):
            chosen = fleet.has(kinds, kind) & fleet.has(own_states, state)
            count = np.count_nonzero(chosen & (triggers == fleet.words.code(trigger)))
            labels = {"harness": harness.name, "kind": kind, "state": state}
            yield "compactions", labels | {"trigger": trigger or "unknown"}, int(count)
        source = "reported" if harness.reports_tokens else "estimated"
        saved = getattr(Counter(fleet, rows).total(), source).tokens
        yield "tokens_saved", {"harness": harness.name, "source": source}, saved or 0


def _alerts(found: list[alerts.Alert]) -> Iterator[Sample]:
    for name in alerts.NAMES:
        own = [alert for alert in found if alert.name == name]
        ongoing = [alert.at for alert in own if alert.is_ongoing]
        yield "alerts", {"alert": name, "status": "ongoing"}, len(ongoing)
        yield "alerts", {"alert": name, "status": "ended"}, len(own) - len(ongoing)
        if max(ongoing, default=0) > 0:
            yield "alert_last_timestamp_seconds", {"alert": name}, max(ongoing) / SECOND


def _health(fleet: Snapshot, state: Health) -> Iterator[Sample]:
    for harness in registry.NAMES:
        own = [session for session in fleet.sessions.values() if session.harness == harness]
        partial = sum(session.harness == harness for session in state.partial)
        yield "sessions", {"harness": harness, "coverage": "complete"}, len(own) - partial
        yield "sessions", {"harness": harness, "coverage": "partial"}, partial
        yield "dead_letters", {"harness": harness}, state.dead_letters[harness]
        if heard_at := max((session.heard_at or 0 for session in own), default=0):
            yield "last_input_timestamp_seconds", {"harness": harness}, heard_at / SECOND
    yield "dead_letters", {"harness": UNKNOWN_HARNESS}, state.dead_letters.get(UNKNOWN_HARNESS, 0)
    yield "unrecognised_outcomes", {}, len(state.unrecognised)
