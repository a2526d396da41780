"""Count compactions in groups, keeping apart what must not be added up."""

import numpy as np
from msgspec import Struct

from pipeline.fleet.columns import Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.store.listings import STATES


class Saving(Struct):
    # None when no success has both counts.
    tokens: float | None
    measured: int
    unmeasured: int


class Tally(Struct):
    compactions: int
    # By state, but with microcompactions apart from the other successes.
    outcomes: dict[str, int]
    # What the failure rate is of: full compactions by the harnesses that log failures.
    rated: int
    failure_rate: float | None
    # Whether any of those harnesses logs only some of its failures.
    is_lower_bound: bool
    reported: Saving
    estimated: Saving


class Counter:
    """Tallies one selection of compactions by any grouping."""

    def __init__(self, snapshot: Snapshot, rows: Ints) -> None:
        attempts = snapshot.attempts
        is_micro = snapshot.has(attempts.kind[rows], "microcompacted")
        states = {name: snapshot.has(attempts.state[rows], name) for name in STATES}
        is_estimated = ~snapshot.where(lambda harness: harness.reports_tokens)[rows]
        with np.errstate(over="ignore"):
            saved = attempts.before[rows] - attempts.after[rows]
        self._weights = {name: chosen & ~is_micro for name, chosen in states.items()} | {
            "microcompacted": is_micro,
            "rated": snapshot.where(lambda each: each.logs_failures != "never")[rows] & ~is_micro,
            "unsure": snapshot.where(lambda each: each.logs_failures == "sometimes")[rows],
        }
        for source, own in (("reported", ~is_estimated), ("estimated", is_estimated)):
            is_measured = own & states["compacted"] & ~np.isnan(saved)
            self._weights[f"{source} successes"] = own & states["compacted"]
            self._weights[f"{source} measured"] = is_measured
            self._weights[f"{source} saved"] = np.where(is_measured, saved, 0)

    def total(self) -> Tally:
        return self.by(np.zeros(len(self._weights["rated"]), int), 1)[0]

    def by(self, group: Ints, groups: int) -> list[Tally]:
        """`group` numbers each compaction's group from 0."""
        sums = (np.bincount(group, weights, groups).tolist() for weights in self._weights.values())
        return [
            _tally(dict(zip(self._weights, row, strict=True))) for row in zip(*sums, strict=True)
        ]


def _tally(sums: dict[str, float]) -> Tally:
    def saving(source: str) -> Saving:
        known, successes = int(sums[f"{source} measured"]), int(sums[f"{source} successes"])
        return Saving(sums[f"{source} saved"] if known else None, known, successes - known)

    outcomes, rated = (
        {name: int(sums[name]) for name in (*STATES, "microcompacted")},
        int(sums["rated"]),
    )
    return Tally(
        compactions=sum(outcomes.values()),
        outcomes=outcomes,
        rated=rated,
        failure_rate=outcomes["failed"] / rated if rated else None,
        is_lower_bound=sums["unsure"] > 0,
        reported=saving("reported"),
        estimated=saving("estimated"),
    )
