"""Compare projects, versions, models, hosts or harnesses, each beside the period before."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from pipeline import times
from pipeline.harnesses import registry
from pipeline.insight.figures import grouped, tally
from pipeline.jsontext import Json
from pipeline.store import listings, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import Filters
from pipeline.store.shapes import Doc, Output, fields, whole
from pipeline.store.tallies import COSTS, Total

By = Literal[
    "project", "agent-version", "model", "host", "harness", "repository", "branch", "person", "team"
]

LEAST_SESSIONS = 5
_MEASURES = "attempts", *COSTS


class Period(Output):
    sessions: int
    calls: int
    compactions: int
    failed: Annotated[int | None, Doc("Null where no harness logs failures.")]
    rereads: Annotated[int | None, Doc("Like the next two, the sum of what is known.")]
    durationMs: float | None
    costUsd: float | None
    unknownRereads: Annotated[int, Doc("Like the next two, the successes that the sum leaves out.")]
    unknownDuration: int
    unknownCost: int
    rated: Annotated[int, Doc("The full compactions of the harnesses that log failures.")]
    failureRate: float | None
    failureRateIsLowerBound: Annotated[bool, Doc("A harness here logs only some of its failures.")]
    compactionsPer100Calls: float | None
    failedPer100Calls: float | None
    rereadsPer100Calls: float | None
    durationMsPer100Calls: float | None
    costUsdPer100Calls: float | None
    tooFewSessions: Annotated[bool, Doc(f"Under {LEAST_SESSIONS} have model calls in the period.")]
    compactionsWithoutCalls: Annotated[int, Doc("In sessions with no known call: in no rate.")]
    costIsLowerBound: Annotated[bool, Doc("Some is unknown, or ran on a fast or priority tier.")]
    saidLost: Annotated[int | None, Doc("Things said that were lost, where the text is kept.")]
    unknownSaidLost: int
    saidLostPer100Calls: float | None


class _Ranked(Output):
    group: str | None
    rank: Annotated[
        int | None, Doc("1 compacts most often for its calls. Null with too few sessions.")
    ]


class ReportRow(_Ranked, Period):
    previous: Annotated[
        Period | None, Doc("The period before, of the same length. Null without `since`.")
    ]


_PREVIOUS = {field: f"previous{field[0].upper()}{field[1:]}" for field in fields(Period)}
FLAT_FIELDS = [*fields(_Ranked), *fields(Period), *_PREVIOUS.values()]


class _Group(Struct):
    # The harness of each, by its key.
    sessions: dict[int, str] = {}
    calls: dict[int, int] = {}
    totals: list[Total] = []
    of_any_outcome: list[Total] = []

    def by_calls(self, totals: list[Total], measures: Sequence[str]) -> list[list[Total]]:
        """Summed over the sessions that have calls, and over the others."""
        called = (each for each in totals if each.session in self.calls)
        others = (each for each in totals if each.session not in self.calls)
        return [tallies.merged(own, measures) for own in (called, others)]


def period_before(filters: Filters) -> Filters | None:
    if filters.since is None:
        return None
    length = (times.now() if filters.until is None else filters.until) - filters.since
    return replace(filters, since=filters.since - max(length, 0), until=filters.since)


def report(connection: Connection, filters: Filters, by: By) -> list[Json]:
    return rows_and_total(connection, filters, by)[0]


def rows_and_total(connection: Connection, filters: Filters, by: By) -> tuple[list[Json], Json]:
    """Ranked groups first. A group that was active only in the period before is listed too."""
    label, earlier = by.replace("-", "_"), period_before(filters)
    now = _groups(connection, filters, label)
    before = {} if earlier is None else _groups(connection, earlier, label)

    def row_of(name: str | None, own: _Group, older: _Group) -> Json:
        previous = None if earlier is None else _figures(older)
        return {"group": name, "rank": None, **_figures(own), "previous": previous}

    rows = [
        row_of(name, now.get(name, _Group()), before.get(name, _Group()))
        for name in sorted({*now, *before}, key=lambda name: (name is None, name))
    ]
    ranked = [row for row in rows if not row["tooFewSessions"]]
    ranked.sort(key=lambda row: -row["compactionsPer100Calls"])
    for rank, row in enumerate(ranked, 1):
        row["rank"] = rank
    total = row_of(None, _joined(now.values()), _joined(before.values()))
    return [*ranked, *(row for row in rows if row["tooFewSessions"])], total


def flat(row: Json) -> Json:
    """For CSV: the period before has a column for each of its figures."""
    own, previous = dict(row), row["previous"] or {}
    del own["previous"]
    return own | {column: previous.get(field) for field, column in _PREVIOUS.items()}


def _joined(groups: Iterable[_Group]) -> _Group:
    """A session that used two models is in two groups, and is one session."""
    every = _Group()
    for group in groups:
        every.sessions |= group.sessions
        every.calls |= {pk: every.calls.get(pk, 0) + calls for pk, calls in group.calls.items()}
        every.totals += group.totals
        every.of_any_outcome += group.of_any_outcome
    return every


def _groups(connection: Connection, filters: Filters, label: str) -> dict[str | None, _Group]:
    groups: defaultdict[str | None, _Group] = defaultdict(_Group)
    for row in listings.calls_by_session(connection, filters, label):
        groups[row.name].sessions[row.session] = row.harness
        groups[row.name].calls[row.session] = row.calls
    totals = rated = tallies.totals(connection, filters, ["session", label], _MEASURES)
    if filters != filters.of_any_outcome():
        rated = tallies.totals(connection, filters.of_any_outcome(), ["session", label])
    for name, own in grouped(totals, label).items():
        groups[name].totals = own
    for name, own in grouped(rated, label).items():
        groups[name].of_any_outcome = own
        groups[name].sessions |= {each.session: each.harness for each in own}
    placed = {pk for group in groups.values() for pk in group.sessions}
    for pk, harness, name in listings.labelled(connection, filters.of_any_compaction(), label):
        if pk not in placed:
            groups[name].sessions[pk] = harness
    return dict(groups)


def _figures(group: _Group) -> Period:
    # A session whose calls are unknown would add to a rate's top and not to its bottom.
    with_calls, without = group.by_calls(group.totals, _MEASURES)
    rated, rated_without = with_calls, without
    if group.of_any_outcome != group.totals:
        rated, rated_without = group.by_calls(group.of_any_outcome, ["attempts"])
    counts, called = tally(with_calls + without, rated + rated_without), tally(with_calls, rated)
    logs_failures = {
        name: registry.named(name).logs_failures for name in {*group.sessions.values()}
    }
    logging = {pk for pk, name in group.sessions.items() if logs_failures[name] != "never"}
    calls = sum(group.calls.values())
    return Period(
        sessions=len(group.sessions),
        calls=calls,
        compactions=counts.compactions,
        failed=counts.outcomes["failed"] if logging else None,
        rereads=counts.rereads.amount,
        durationMs=whole(counts.duration_ms.amount),
        costUsd=counts.cost_usd.amount,
        unknownRereads=counts.rereads.unknown,
        unknownDuration=counts.duration_ms.unknown,
        unknownCost=counts.cost_usd.unknown,
        rated=counts.rated,
        failureRate=counts.failure_rate,
        failureRateIsLowerBound="sometimes" in logs_failures.values(),
        compactionsPer100Calls=_per_100(called.compactions, calls),
        failedPer100Calls=_per_100(called.failed, sum(group.calls.get(pk, 0) for pk in logging)),
        rereadsPer100Calls=_per_100(called.rereads.amount, calls),
        durationMsPer100Calls=_per_100(called.duration_ms.amount, calls),
        costUsdPer100Calls=_per_100(called.cost_usd.amount, calls),
        tooFewSessions=len(group.calls) < LEAST_SESSIONS,
        compactionsWithoutCalls=counts.compactions - called.compactions,
        costIsLowerBound=counts.cost_usd.is_lower_bound,
        saidLost=counts.said_lost.amount,
        unknownSaidLost=counts.said_lost.unknown,
        saidLostPer100Calls=_per_100(called.said_lost.amount, calls),
    )


def _per_100(amount: float | None, calls: int) -> float | None:
    return None if amount is None or not calls else 100 * amount / calls
