"""The fleet's figures for one choice of filters, keeping apart what must not be added up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from pipeline import times
from pipeline.store import listings, tallies
from pipeline.store.database import Connection
from pipeline.store.filters import OUTCOMES, STATES, Filters
from pipeline.store.sessions import Session
from pipeline.store.tallies import COSTS, SAVINGS, SPREAD, Total

_MINUTE, _DAY = 60 * times.SECOND, 86_400 * times.SECOND
_STEPS = [minutes * _MINUTE for minutes in (1, 5, 15, 30, 60, 120, 180, 360, 720)]
_STEPS += [days * _DAY for days in (1, 2, 7, 30, 365, 3650, 36_500)]
_MOST_BARS = 72
# An unset clock says 1970. One such time must not squeeze the rest of a chart into one bar.
_EARLIEST_LIKELY = times.from_iso("2020-01-01")

# The figures that draw on some harnesses only.
Figure = Literal["all", "rated", "reported", "estimated"]
Order = Literal["failed", "compactions", "lost", "cost", "reported", "estimated", "name"]


class Saving(Struct):
    # None when no success has both counts.
    tokens: float | None
    measured: int
    unmeasured: int


class Sum(Struct):
    """Of a figure that only some compactions have."""

    amount: Any
    known: int
    # The successes that it leaves out.
    unknown: int
    # Those of the known whose figure is itself a lower bound.
    low: int = 0

    @property
    def is_lower_bound(self) -> bool:
        return bool(self.unknown or self.low)


class Tally(Struct):
    compactions: int
    outcomes: dict[str, int]
    # The failure rate is `failed` of `rated`: full compactions by the harnesses that log failures.
    failed: int
    rated: int
    # Whether any of those harnesses logs only some of its failures.
    is_lower_bound: bool
    reported: Saving
    estimated: Saving
    cost_usd: Sum
    duration_ms: Sum
    rereads: Sum
    said_lost: Sum

    @property
    def tells_failures(self) -> bool:
        """A rate of at least nothing says nothing."""
        return bool(self.failed or (self.rated and not self.is_lower_bound))

    @property
    def failure_rate(self) -> float | None:
        return self.failed / self.rated if self.rated else None


class Group(Struct):
    name: str | None
    tally: Tally
    is_partial: bool


class Timeline(Struct):
    start: int
    step: int
    bars: list[Tally]
    # Compactions with no time, or one far from the rest.
    left_out: int


class Reason(Struct):
    """As filters, its state and its reason choose exactly these compactions."""

    state: str
    reason: str | None
    compactions: int


class Figures(Struct):
    total: Tally
    # Those that have a compaction, of any outcome.
    harnesses: set[str]
    sessions: int
    # In all, and among those behind the failure rate and behind each source of tokens.
    partial_sessions: dict[str, int]
    timeline: Timeline
    # Successes by tenths of after/before; the last entry is 1 or more.
    spread: dict[str, list[int]]
    # Failures first, so that routine noops do not crowd them out, and then the commonest.
    reasons: list[Reason]
    # Every group of each label, the busiest first.
    groups: dict[str, list[Group]]


def figures(
    connection: Connection, filters: Filters, by: Sequence[str] = ("host", "model")
) -> Figures:
    totals = rated = tallies.totals(
        connection, filters, (*by, "is_partial"), (*SAVINGS, *COSTS, *SPREAD)
    )
    if filters != filters.of_any_outcome():
        rated = tallies.totals(connection, filters.of_any_outcome(), by)
    total, partial = tally(totals, rated), listings.partial_sessions(connection, filters)
    tainted: list[Session | Total] = [*partial, *(each for each in totals if each.is_partial)]
    return Figures(
        total=total,
        harnesses={each.harness for each in rated},
        sessions=tallies.count_sessions(connection, filters),
        partial_sessions={name: len(behind(name, partial)) for name in get_args(Figure)},
        timeline=_timeline(connection, filters, total.compactions),
        spread=_spread(totals),
        reasons=_reasons(connection, filters),
        groups={label: _groups(label, totals, rated, tainted) for label in by},
    )


def tally(totals: Sequence[Total], of_any_outcome: Sequence[Total] | None = None) -> Tally:
    """The failure rate is of the second totals, if they are given."""
    outcomes = dict.fromkeys(OUTCOMES, 0)
    for each in totals:
        outcomes[each.outcome] += each.attempts
    rated = [
        each
        for each in (totals if of_any_outcome is None else of_any_outcome)
        if each.traits.logs_failures != "never" and each.outcome != "microcompacted"
    ]
    successes = [each for each in totals if each.state == "compacted"]
    return Tally(
        compactions=sum(outcomes.values()),
        outcomes=outcomes,
        failed=sum(each.attempts for each in rated if each.state == "failed"),
        rated=sum(each.attempts for each in rated),
        is_lower_bound=any(each.traits.logs_failures == "sometimes" for each in rated),
        reported=_saving([each for each in successes if each.traits.reports_tokens]),
        estimated=_saving([each for each in successes if not each.traits.reports_tokens]),
        cost_usd=replace(
            _sum(totals, "cost_usd", "with_cost"), low=sum(t.with_low_cost for t in totals)
        ),
        duration_ms=_sum(totals, "duration_ms", "with_duration"),
        rereads=_sum(totals, "rereads", "with_rereads"),
        said_lost=_sum(totals, "said_lost", "with_said_lost"),
    )


def grouped(totals: Iterable[Total], label: str) -> defaultdict[Any, list[Total]]:
    found = defaultdict(list)
    for each in totals:
        found[getattr(each, label)].append(each)
    return found


def _saving(successes: list[Total]) -> Saving:
    measured = sum(each.measured for each in successes)
    tokens = sum(each.saved or 0 for each in successes) if measured else None
    return Saving(tokens, measured, sum(each.attempts for each in successes) - measured)


def _sum(totals: Sequence[Total], measure: str, count: str) -> Sum:
    """The amount is None if no compaction has the figure, and 0 if there was none to have it."""
    amounts = [value for each in totals if (value := getattr(each, measure)) is not None]
    successes = (each for each in totals if each.state == "compacted")
    return Sum(
        sum(amounts) if amounts or not totals else None,
        sum(getattr(each, count) for each in totals),
        sum(each.attempts - getattr(each, count) for each in successes),
    )


def behind(figure: Figure, sessions: Iterable[Session]) -> list[Session]:
    """Those whose compactions count towards it."""

    def counts(session: Session) -> bool:
        if figure == "rated":
            return session.traits.logs_failures != "never"
        return figure == "all" or session.traits.reports_tokens == (figure == "reported")

    return list(filter(counts, sessions))


def in_order(groups: Iterable[Group], order: Order) -> list[Group]:
    """The largest first and the unknown last, or by name."""
    if order == "name":
        return sorted(groups, key=lambda group: (group.name is None, (group.name or "").casefold()))

    def size(group: Group) -> tuple[bool, float, int]:
        own = group.tally
        value = {
            "failed": own.failure_rate,
            "compactions": own.compactions,
            "lost": own.said_lost.amount,
            "cost": own.cost_usd.amount,
            "reported": own.reported.tokens,
            "estimated": own.estimated.tokens,
        }[order]
        return value is not None, value or 0, own.compactions

    return sorted(groups, key=size, reverse=True)


def _timeline(connection: Connection, filters: Filters, compactions: int) -> Timeline:
    latest, is_few = times.now() + _DAY + 1, compactions <= tallies.FEW
    likely = replace(
        filters,
        since=max(filters.since or 0, _EARLIEST_LIKELY),
        until=latest if filters.until is None else min(filters.until, latest),
    )
    shown = tallies.time_span(connection, likely, is_few) or tallies.time_span(
        connection, filters, is_few
    )
    if shown is None:
        return Timeline(0, _MINUTE, [], compactions)
    first = shown[0] if filters.since is None else filters.since
    last = shown[1] if filters.until is None else filters.until - 1
    step = next((s for s in _STEPS if last // s - first // s < _MOST_BARS), _STEPS[-1])
    start = first // step * step
    by_bar = grouped(tallies.bars(connection, filters, first, last + 1, step), "at")
    bars = [tally(by_bar[at]) for at in range(start, last + 1, step)]
    return Timeline(start, step, bars, compactions - sum(bar.compactions for bar in bars))


def _spread(totals: list[Total]) -> dict[str, list[int]]:
    found = {name: [0] * len(SPREAD) for name in ("reported", "estimated", "microcompacted")}
    for each in totals:
        source = "reported" if each.traits.reports_tokens else "estimated"
        series = found[each.kind if each.kind == "microcompacted" else source]
        for tenth, successes in enumerate(each.spread):
            series[tenth] += successes
    return found


def _reasons(connection: Connection, filters: Filters) -> list[Reason]:
    mishaps = [state for state in STATES if state != "compacted"]
    counts: Counter[tuple[str, str | None]] = Counter()
    for each in tallies.totals(connection, filters, ["reason"], ["attempts"], mishaps):
        counts[each.state, each.reason] += each.attempts
    found = [Reason(state, reason, count) for (state, reason), count in counts.items()]
    return sorted(
        found, key=lambda r: (r.state != "failed", -r.compactions, r.state, r.reason or "")
    )


def _groups(
    label: str, totals: list[Total], rated: list[Total], tainted: Iterable[Session | Total]
) -> list[Group]:
    partial, rates = {getattr(each, label) for each in tainted}, grouped(rated, label)
    groups = [
        Group(name, tally(own, rates[name]), name in partial)
        for name, own in grouped(totals, label).items()
    ]
    return sorted(groups, key=lambda group: (-group.tally.compactions, group.name or ""))
