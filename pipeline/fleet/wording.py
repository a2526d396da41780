"""An alert's evidence, and a rule's thresholds, in a sentence."""

from itertools import pairwise

import numpy as np

from pipeline.fleet.columns import Ints
from pipeline.fleet.snapshot import Snapshot
from pipeline.fleet.thresholds import Thresholds
from pipeline.plural import counted
from pipeline.times import SECOND

_UNITS = (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1))
_REASON_LENGTH = 120


def span(length: int) -> str:
    """A length of time in its two largest units."""
    seconds = length // SECOND
    for (unit, size), (next_unit, next_size) in pairwise(_UNITS):
        if seconds >= size:
            rest = seconds % size // next_size
            return f"{seconds // size:,} {unit}" + (f" {rest} {next_unit}" if rest else "")
    return f"{seconds} s"


def summary(snapshot: Snapshot, name: str, rows: Ints) -> str:
    attempts, compactions = snapshot.attempts, counted(len(rows), "compaction")
    match name:
        case "stuck":
            return f"started, with no end {span(snapshot.now() - int(attempts.at[rows[0]]))} later"
        case "frequent":
            return f"{compactions} in {span(int(np.ptp(attempts.at[rows])))}"
        case "thrashing":
            widest = int(np.diff(attempts.calls_before[rows]).max())
            return f"{compactions} in a row, at most {counted(widest, 'model call')} apart"
        case "ineffective":
            least = float(snapshot.ratio[rows].min())
            source = "" if snapshot.session_at(rows[0]).traits.reports_tokens else " (estimated)"
            return f"{compactions} in a row, the best leaving {least:.0%} of the context{source}"
    return _failures(snapshot, rows)


def _failures(snapshot: Snapshot, rows: Ints) -> str:
    failed = int(snapshot.has(snapshot.attempts.state[rows], "failed").sum())
    counts = ((failed, "failure"), (len(rows) - failed, "automatic noop"))
    text = " and ".join(counted(*count) for count in counts if count[0]) + " in a row"
    reason = snapshot.words.text(snapshot.attempts.detail[rows[-1]])
    if reason is None:
        return text
    return f"{text}: {reason[:_REASON_LENGTH]}{'…' if len(reason) > _REASON_LENGTH else ''}"


def definitions(limits: Thresholds) -> dict[str, str]:
    calls = counted(limits.thrashing_calls, "model call")
    ratio = f"{limits.ineffective_ratio:g}"
    return {
        "failing": f"{limits.failing_count} in a row that failed or were automatic noops",
        "stuck": f"started, and no end {span(limits.stuck_after)} later",
        "thrashing": f"{limits.thrashing_count} in a row, each within {calls} of the last",
        "ineffective": f"{limits.ineffective_count} in a row with after/before of {ratio} or more",
        "frequent": f"{limits.frequent_count} within {span(limits.frequent_window)}",
    }
