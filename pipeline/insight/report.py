"""Compare projects, versions, models, hosts or harnesses, each beside the period before."""

from collections import defaultdict
from types import SimpleNamespace
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pipeline import times
from pipeline.harnesses import registry
from pipeline.insight.figures import grouped, tally
from pipeline.jsontext import Json
from pipeline.store import listings, shapes, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import Filters
from pipeline.store.shapes import Field, Shape
from pipeline.store.tallies import COSTS, Total

By = Literal["project", "agent-version", "model", "host", "harness"]

LEAST_SESSIONS = 5

PERIOD = Shape(
    "Period",
    Field("sessions", int),
    Field("calls", int),
    Field("compactions", int),
    Field("failed", int | None, "Null where no harness logs failures."),
    Field("rereads", int | None, "Like the next two, the sum of what is known."),
    shapes.number("durationMs"),
    Field("costUsd", float | None),
    Field("unknownRereads", int, "Like the next two, the successes that the sum leaves out."),
    Field("unknownDuration", int),
    Field("unknownCost", int),
    Field("rated", int, "The full compactions of the harnesses that log failures."),
    Field("failureRate", float | None),
    Field("failureRateIsLowerBound", bool, "A harness here logs only some of its failures."),
    *(
        Field(f"{name}Per100Calls", float | None, read=lambda row, name=name: row.rates[name])  # type: ignore[misc]
        for name in ("compactions", "failed", "rereads", "durationMs", "costUsd")
    ),
    Field("tooFewSessions", bool, f"Under {LEAST_SESSIONS} have model calls in the period."),
)
ROW = Shape(
    "ReportRow",
    Field("group", str | None),
    Field("rank", int | None, "1 compacts most often for its calls. Null with too few sessions."),
    *PERIOD.fields.values(),
    Field("previous", PERIOD, "The period before, of the same length. Null without `since`."),
)


class _Group(Struct):
    # The harness of each, by its key.
    sessions: dict[int, str] = {}
    calls: dict[int, int] = {}
    totals: list[Total] = []
    of_any_outcome: list[Total] = []


def period_before(filters: Filters) -> Filters | None:
    if filters.since is None:
        return None
    length = (times.now() if filters.until is None else filters.until) - filters.since
    return replace(filters, since=filters.since - max(length, 0), until=filters.since)


def report(connection: Connection, filters: Filters, by: By) -> list[Json]:
    """Ranked groups first. A group that was active only in the period before is listed too."""
    label, earlier = by.replace("-", "_"), period_before(filters)
    now = _groups(connection, filters, label)
    before = {} if earlier is None else _groups(connection, earlier, label)
    rows = []
    for name in sorted({*now, *before}, key=lambda name: (name is None, name)):
        row = _figures(now.get(name, _Group()))
        row.group, row.rank = name, None
        row.previous = None if earlier is None else PERIOD(_figures(before.get(name, _Group())))
        rows.append(row)
    ranked = [row for row in rows if not row.too_few_sessions]
    ranked.sort(key=lambda row: -row.rates["compactions"])
    for rank, row in enumerate(ranked, 1):
        row.rank = rank
    return [ROW(row) for row in (*ranked, *(row for row in rows if row.too_few_sessions))]


def _groups(connection: Connection, filters: Filters, label: str) -> dict[str | None, _Group]:
    groups: defaultdict[str | None, _Group] = defaultdict(_Group)
    for row in listings.calls_by_session(connection, filters, label):
        groups[row.name].sessions[row.session] = row.harness
        groups[row.name].calls[row.session] = row.calls
    totals = rated = tallies.totals(connection, filters, ["session", label], ["attempts", *COSTS])
    if filters != filters.of_any_outcome():
        rated = tallies.totals(connection, filters.of_any_outcome(), ["session", label])
    for name, own in grouped(totals, label).items():
        groups[name].totals = own
    for name, own in grouped(rated, label).items():
        groups[name].of_any_outcome = own
        groups[name].sessions |= {each.session: each.harness for each in own}
    placed = {pk for group in groups.values() for pk in group.sessions}
    for row in listings.session_names(connection, filters.of_any_compaction()):
        if row.pk not in placed:
            groups[getattr(row, label)].sessions[row.pk] = row.harness
    return dict(groups)


def _figures(group: _Group) -> SimpleNamespace:
    counts = tally(group.totals, group.of_any_outcome)
    logging = {pk for pk, name in group.sessions.items() if _logs_failures(name)}
    # A session whose calls are unknown would add to a rate's top and not to its bottom.
    called = [each for each in group.totals if each.session in group.calls]
    failed = tally([each for each in group.of_any_outcome if each.session in group.calls]).failed
    calls = sum(group.calls.values())
    return SimpleNamespace(
        sessions=len(group.sessions),
        calls=calls,
        compactions=counts.compactions,
        failed=counts.outcomes["failed"] if logging else None,
        rereads=_known(group.totals, "rereads"),
        duration_ms=_known(group.totals, "duration_ms"),
        cost_usd=_known(group.totals, "cost_usd"),
        unknown_rereads=_unknown(group.totals, "with_rereads"),
        unknown_duration=_unknown(group.totals, "with_duration"),
        unknown_cost=_unknown(group.totals, "with_cost"),
        rated=counts.rated,
        failure_rate=counts.failure_rate,
        failure_rate_is_lower_bound=any(
            registry.named(name).logs_failures == "sometimes" for name in {*group.sessions.values()}
        ),
        too_few_sessions=len(group.calls) < LEAST_SESSIONS,
        rates={
            "compactions": _per_100(sum(each.attempts for each in called), calls),
            "failed": _per_100(failed, sum(group.calls.get(pk, 0) for pk in logging)),
            "rereads": _per_100(_known(called, "rereads"), calls),
            "durationMs": _per_100(_known(called, "duration_ms"), calls),
            "costUsd": _per_100(_known(called, "cost_usd"), calls),
        },
    )


def _logs_failures(harness: str) -> bool:
    return registry.named(harness).logs_failures != "never"


def _known(totals: list[Total], measure: str) -> float | None:
    """None if no compaction has the figure, and 0 if there was none to have it."""
    known = [value for each in totals if (value := getattr(each, measure)) is not None]
    return sum(known) if known or not totals else None


def _unknown(totals: list[Total], count: str) -> int:
    return sum(each.attempts - getattr(each, count) for each in totals if each.state == "compacted")


def _per_100(amount: float | None, calls: int) -> float | None:
    return None if amount is None or not calls else 100 * amount / calls
