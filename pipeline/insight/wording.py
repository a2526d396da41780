"""An alert's evidence, and a rule's thresholds, in a sentence."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from pipeline.harnesses import registry
from pipeline.model.episodes import LEAST_LOSS
from pipeline.model.thresholds import Thresholds
from pipeline.plural import counted, listed
from pipeline.store.schema import AnyRow
from pipeline.times import SECOND

_UNITS = (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1))
_REASON_LENGTH = 120
_MOST_REASONS = 3


def span(length: int) -> str:
    """A length of time in its two largest units."""
    seconds = length // SECOND
    for (unit, size), (next_unit, next_size) in pairwise(_UNITS):
        if seconds >= size:
            rest = seconds % size // next_size
            return f"{seconds // size:,} {unit}" + (f" {rest} {next_unit}" if rest else "")
    return f"{seconds} s"


def failure_caveats(harnesses: Collection[str]) -> Iterator[str]:
    """What a failure rate over these harnesses cannot know."""
    for logs, words in (("never", "no failures"), ("sometimes", "only some failures")):
        own = (h for h in registry.HARNESSES if h.name in harnesses and h.logs_failures == logs)
        if labels := [each.label for each in own]:
            yield f"{listed(labels)} {'logs' if len(labels) == 1 else 'log'} {words}"


def summary(alert: str, rows: Sequence[AnyRow], waited: int) -> str:
    compactions = counted(len(rows), "compaction")
    match alert:
        case "stuck":
            return f"started, with no end {span(waited)} later"
        case "frequent":
            return f"{compactions} in {span(rows[-1].at - rows[0].at)}"
        case "thrashing":
            widest = max(b.calls_before - a.calls_before for a, b in pairwise(rows))
            return f"{compactions} in a row, at most {counted(widest, 'model call')} apart"
        case "ineffective":
            least = min(row.ratio for row in rows)
            source = " (estimated)" if rows[0].is_estimated else ""
            return f"{compactions} in a row, the best leaving {least:.0%} of the context{source}"
    return _failures(rows)


def loss(call: AnyRow) -> str:
    sizes = f"{call.tokens_before:,.0f} to {call.input_tokens:,.0f}"
    return f"the input fell from {sizes} tokens with no compaction"


def _failures(rows: Sequence[AnyRow]) -> str:
    failed = sum(row.state == "failed" for row in rows)
    counts = ((failed, "failure"), (len(rows) - failed, "automatic noop"))
    text = " and ".join(counted(*count) for count in counts if count[0])
    text += " in a row" if len(rows) > 1 else ""
    reasons = Counter(row.reason for row in rows)
    # Where a group's reasons are all the same, their own numbers can stay.
    details = {
        reason: {r.detail for r in rows if r.reason == reason}
        for reason, _ in reasons.most_common(_MOST_REASONS)
    }
    words = {
        reason: _short(own.pop() if len(own) == 1 else reason) for reason, own in details.items()
    }
    if len(reasons) == 1:
        return text if None in reasons else f"{text}: {words[rows[0].reason]}"
    named = [f"{words[reason]} ({reasons[reason]:,})" for reason in words]
    others = len(rows) - sum(reasons[reason] for reason in words)
    return f"{text}: {'; '.join(named)}" + (f"; other reasons ({others:,})" if others else "")


def _short(reason: str | None) -> str:
    if reason is None:
        return "no reason given"
    return reason[:_REASON_LENGTH] + ("…" if len(reason) > _REASON_LENGTH else "")


def definitions(limits: Thresholds) -> dict[str, str]:
    calls = counted(limits.thrashing_calls, "model call")
    ratio = f"{limits.ineffective_ratio:g}"
    return {
        "failing": f"{limits.failing_count} in a row that failed or were automatic noops, "
        "or one failure that ended the agent's turn",
        "stuck": f"started, and no end {span(limits.stuck_after)} later",
        "silent-loss": f"a model's input fell by half and {LEAST_LOSS:,} tokens, "
        "with no compaction or change of branch",
        "thrashing": f"{limits.thrashing_count} in a row, each within {calls} of the last",
        "ineffective": f"{limits.ineffective_count} in a row with after/before of {ratio} or more",
        "frequent": f"{limits.frequent_count} within {span(limits.frequent_window)}",
    }
