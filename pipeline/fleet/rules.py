"""The five alert rules. Each finds its episodes: stretches of one session's attempts."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pipeline.fleet.columns import UNKNOWN, Ints, Mask
from pipeline.fleet.snapshot import Snapshot
from pipeline.fleet.thresholds import Thresholds
from pipeline.model.changes import STARTED


class Episodes(NamedTuple):
    """Episode `i` is `rows[starts[i]:ends[i]]`; `rows` are the attempts that the rule looked at."""

    rows: Ints
    starts: Ints
    ends: Ints


def failing(snapshot: Snapshot, limits: Thresholds) -> Episodes:
    all_rows, has = snapshot.attempts, snapshot.has
    is_skip = has(all_rows.state, "noop") & has(all_rows.trigger, "auto")
    is_bad = has(all_rows.state, "failed") | is_skip
    rows = np.flatnonzero(~has(all_rows.state, STARTED) & ~has(all_rows.kind, "microcompacted"))
    return _in_a_row(snapshot, rows, is_bad[rows], limits.failing_count)


def stuck(snapshot: Snapshot, limits: Thresholds) -> Episodes:
    at = snapshot.attempts.at
    is_overdue = (at != UNKNOWN) & (at <= snapshot.now() - limits.stuck_after)
    rows = np.flatnonzero(snapshot.has(snapshot.attempts.state, STARTED) & is_overdue)
    return Episodes(rows, np.arange(len(rows)), np.arange(len(rows)) + 1)


def thrashing(snapshot: Snapshot, limits: Thresholds) -> Episodes:
    rows = np.flatnonzero(_is_full_success(snapshot))
    calls = snapshot.attempts.calls_before[rows]
    gaps = np.diff(calls)
    is_close = (gaps >= 0) & (gaps <= limits.thrashing_calls)
    return _stretches(snapshot, rows, calls != UNKNOWN, is_close, limits.thrashing_count)


def ineffective(snapshot: Snapshot, limits: Thresholds) -> Episodes:
    rows = np.flatnonzero(_is_full_success(snapshot))
    is_weak = snapshot.ratio[rows] >= limits.ineffective_ratio
    return _in_a_row(snapshot, rows, is_weak, limits.ineffective_count)


def frequent(snapshot: Snapshot, limits: Thresholds) -> Episodes:
    all_rows, reach = snapshot.attempts, limits.frequent_count - 1
    by_time = np.arange(len(all_rows)) + all_rows.time_shift
    rows = by_time[(_is_full_success(snapshot) & (all_rows.at != UNKNOWN))[by_time]]
    at, session = all_rows.at[rows], all_rows.session[rows]
    fits = at[reach:] - at[:-reach] <= limits.frequent_window
    opens = np.flatnonzero(fits & (session[reach:] == session[:-reach]))
    # Two neighbours are linked while at least one full window lies open over both.
    opened = np.bincount(opens, minlength=len(rows))
    closed = np.bincount(opens + reach, minlength=len(rows))
    is_linked = np.cumsum(opened - closed)[:-1] > 0
    return _stretches(snapshot, rows, np.ones(len(rows), bool), is_linked, limits.frequent_count)


# The gravest first.
RULES: dict[str, Callable[[Snapshot, Thresholds], Episodes]] = {
    rule.__name__: rule for rule in (failing, stuck, thrashing, ineffective, frequent)
}


def _is_full_success(snapshot: Snapshot) -> Mask:
    rows = snapshot.attempts
    return snapshot.has(rows.state, "compacted") & ~snapshot.has(rows.kind, "microcompacted")


def _in_a_row(snapshot: Snapshot, rows: Ints, is_member: Mask, least: int) -> Episodes:
    """Attempts in no known order are in a row only if no order could part them."""
    session = snapshot.attempts.session[rows]
    has_others = np.isin(session, session[~is_member])
    is_member = is_member & (snapshot.attempts.is_placed[rows] | ~has_others)
    return _stretches(snapshot, rows, is_member, np.ones(len(rows), bool)[1:], least)


def _stretches(
    snapshot: Snapshot, rows: Ints, is_member: Mask, is_linked: Mask, least: int
) -> Episodes:
    """The longest stretches of members; `is_linked[i]` says if row i + 1 may follow row i."""
    session = snapshot.attempts.session[rows]
    joins = is_linked & is_member[1:] & is_member[:-1] & (session[1:] == session[:-1])
    starts = np.flatnonzero(is_member & np.append(True, ~joins))
    ends = np.flatnonzero(is_member & np.append(~joins, True)) + 1
    is_long = ends - starts >= least
    return Episodes(rows, starts[is_long], ends[is_long])
