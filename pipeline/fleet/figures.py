"""The fleet page's figures for one choice of filters."""

import numpy as np
from msgspec import Struct

from pipeline import times
from pipeline.fleet import selection
from pipeline.fleet.columns import UNKNOWN, Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.fleet.tally import Counter, Tally
from pipeline.store.listings import Filters
from pipeline.store.sessions import Session

RATIO_EDGES = [tenths / 10 for tenths in range(1, 11)]
MOST_REASONS = 8

_MINUTE, _DAY = 60 * times.SECOND, 86_400 * times.SECOND
_STEPS = [minutes * _MINUTE for minutes in (1, 5, 15, 30, 60, 120, 180, 360, 720)]
_STEPS += [days * _DAY for days in (1, 2, 7, 30, 365, 3650, 36_500)]
_MOST_BARS = 72
# An unset clock says 1970. One such time must not squeeze the rest of a chart into one bar.
_EARLIEST_LIKELY = times.from_iso("2020-01-01")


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
    state: str | None
    detail: str | None
    compactions: int


class Figures(Struct):
    total: Tally
    sessions: int
    # In all, and among those behind the failure rate and behind each source of tokens.
    partial_sessions: dict[str, int]
    timeline: Timeline
    # Successes by tenths of after/before; the last entry is 1 or more.
    spread: dict[str, list[int]]
    reasons: list[Reason]
    other_reasons: int
    hosts: list[Group]
    models: list[Group]


def figures(snapshot: Snapshot, filters: Filters) -> Figures:
    rows = snapshot.compactions(filters)
    counter = Counter(snapshot, rows)
    partial = selection.partial_sessions(snapshot, filters, rows)
    reasons, other_reasons = _reasons(snapshot, rows)
    return Figures(
        total=counter.total(),
        sessions=len(selection.sessions_of(snapshot, rows)),
        partial_sessions=_by_figure(partial),
        timeline=_timeline(counter, snapshot.attempts.at[rows], filters),
        spread=_spread(snapshot, rows),
        reasons=reasons,
        other_reasons=other_reasons,
        hosts=_groups(snapshot, counter, rows, snapshot.host, {s.host for s in partial}),
        models=_groups(snapshot, counter, rows, snapshot.model, {s.model for s in partial}),
    )


def _by_figure(sessions: list[Session]) -> dict[str, int]:
    harnesses = [session.traits for session in sessions]
    return {
        "all": len(harnesses),
        "rated": sum(each.logs_failures != "never" for each in harnesses),
        "reported": sum(each.reports_tokens for each in harnesses),
        "estimated": sum(not each.reports_tokens for each in harnesses),
    }


def _timeline(counter: Counter, at: Ints, filters: Filters) -> Timeline:
    known = at[at != UNKNOWN]
    likely = known[(known >= _EARLIEST_LIKELY) & (known <= times.now() + _DAY)]
    shown = likely if len(likely) else known
    if not len(shown):
        return Timeline(0, _MINUTE, [], len(at))
    first = int(shown.min()) if filters.since is None else filters.since
    last = int(shown.max()) if filters.until is None else filters.until - 1
    step = next((s for s in _STEPS if last // s - first // s < _MOST_BARS), _STEPS[-1])
    start, bars = first // step * step, last // step - first // step + 1
    bar = np.where((at >= first) & (at <= last), (at - start) // step, bars)
    *tallies, rest = counter.by(bar, bars + 1)
    return Timeline(start, step, tallies, rest.compactions)


def _spread(snapshot: Snapshot, rows: Ints) -> dict[str, list[int]]:
    rows = rows[~np.isnan(snapshot.ratio[rows])]
    tenth = np.searchsorted(RATIO_EDGES, snapshot.ratio[rows], side="right")
    is_reported = snapshot.where(lambda harness: harness.reports_tokens)[rows]
    is_micro = snapshot.has(snapshot.attempts.kind[rows], "microcompacted")
    series = {"reported": is_reported & ~is_micro, "estimated": ~is_reported & ~is_micro}
    series["microcompacted"] = is_micro
    return {
        name: np.bincount(tenth[chosen], minlength=len(RATIO_EDGES) + 1).tolist()
        for name, chosen in series.items()
    }


def _reasons(snapshot: Snapshot, rows: Ints) -> tuple[list[Reason], int]:
    """The commonest reasons for not compacting, and how many compactions gave another."""
    attempts, text = snapshot.attempts, snapshot.words.text
    rows = rows[~snapshot.has(attempts.state[rows], "compacted")]
    pairs = attempts.state[rows].astype(np.int64) << 32 | attempts.detail[rows]
    keys, counts = np.unique(pairs, return_counts=True)
    found = [
        Reason(text(key >> 32), text(key & 0xFFFFFFFF), count)
        for key, count in zip(keys.tolist(), counts.tolist(), strict=True)
    ]
    # Routine noops must not crowd out the failures.
    found.sort(key=lambda r: (r.state != "failed", -r.compactions, r.state, r.detail or ""))
    return found[:MOST_REASONS], sum(reason.compactions for reason in found[MOST_REASONS:])


def _groups(
    snapshot: Snapshot, counter: Counter, rows: Ints, column: Ints, partial: set[str | None]
) -> list[Group]:
    """The busiest first."""
    codes = column[rows]
    is_present = np.bincount(codes) > 0
    present = np.flatnonzero(is_present)
    tallies = counter.by((np.cumsum(is_present) - 1)[codes], len(present))
    partial = partial | set(map(snapshot.words.text, np.unique(codes[snapshot.is_partial[rows]])))
    names = map(snapshot.words.text, present)
    groups = [Group(name, t, name in partial) for name, t in zip(names, tallies, strict=True)]
    return sorted(groups, key=lambda group: (-group.tally.compactions, group.name or ""))
