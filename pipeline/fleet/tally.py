"""Count compactions in groups, keeping apart what must not be added up."""

import numpy as np
from msgspec import Struct

from pipeline.fleet.columns import Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.store.listings import STATES

# Muse's four states, then kiso's successes, of which some are microcompactions.
_CELLS = (*STATES, "kiso", "microcompacted")
_MUSE, _KISO = slice(0, 4), slice(4, 6)


class Saving(Struct):
    # None when no success has both counts.
    tokens: float | None
    measured: int
    unmeasured: int


class Tally(Struct):
    compactions: int
    # By state, but with microcompactions apart from the other successes.
    outcomes: dict[str, int]
    muse: int
    # Of Muse's compactions alone, since kiso logs only successes.
    failure_rate: float | None
    reported: Saving
    estimated: Saving


class Counter:
    """Tallies one selection of compactions by any grouping."""

    def __init__(self, snapshot: Snapshot, rows: Ints) -> None:
        attempts = snapshot.attempts
        state = attempts.state[rows]
        cell = np.select([snapshot.has(state, name) for name in STATES], list(range(len(STATES))))
        is_micro = snapshot.has(attempts.kind[rows], "microcompacted")
        self._cell = np.where(snapshot.is_muse[rows], cell, _KISO.start + is_micro)
        with np.errstate(over="ignore"):
            saved = attempts.before[rows] - attempts.after[rows]
        self._is_measured = (cell == 0) & ~np.isnan(saved)
        self._saved = np.where(self._is_measured, saved, 0)

    def total(self) -> Tally:
        return self.by(np.zeros_like(self._cell), 1)[0]

    def by(self, group: Ints, groups: int) -> list[Tally]:
        """`group` numbers each compaction's group from 0."""
        key, width = group * len(_CELLS) + self._cell, len(_CELLS)
        sums = (
            np.bincount(key, weights, groups * width).reshape(groups, width).tolist()
            for weights in (None, self._is_measured, self._saved)
        )
        return [_tally(*cells) for cells in zip(*sums, strict=True)]


def _tally(counts: list[int], measured: list[float], saved: list[float]) -> Tally:
    def saving(cells: slice, successes: int) -> Saving:
        known = int(sum(measured[cells]))
        return Saving(sum(saved[cells]) if known else None, known, successes - known)

    outcomes, muse = dict(zip(_CELLS, counts, strict=True)), sum(counts[_MUSE])
    outcomes["compacted"] += outcomes.pop("kiso")
    return Tally(
        compactions=sum(counts),
        outcomes=outcomes,
        muse=muse,
        failure_rate=outcomes["failed"] / muse if muse else None,
        reported=saving(_MUSE, counts[0]),
        estimated=saving(_KISO, sum(counts[_KISO])),
    )
