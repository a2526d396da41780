"""Derive a session's compaction attempts from all that its view and its log have shown."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from pipeline import jsontext
from pipeline.harnesses.muse.items import STATE_OF_OUTCOME
from pipeline.harnesses.muse.observations import Fact, Item, LogRecord
from pipeline.model.changes import STARTED, UNRECOGNISED, Call, Compaction

_FILLED_FROM_LOG = (
    "trigger",
    "tokens_before",
    "tokens_after",
    "detail",
    "strategy_id",
    "duration_ms",
    "at",
    "position",
)
_PROGRESS = {STARTED: 0, UNRECOGNISED: 1}


def derive(facts: Sequence[Fact], samples: Sequence[Call], log_has_calls: bool) -> list[Compaction]:
    """The same facts give the same attempts in any order. Samples come in order."""
    attempts = _from_view(fact for fact in facts if isinstance(fact, Item))
    in_view = list(attempts.values())
    logged, unopened = _from_log(fact for fact in facts if isinstance(fact, LogRecord))
    for attempt in logged:
        _fill(attempts.setdefault(attempt.item, attempt), attempt)
    opened = {attempt.item for attempt in logged}
    unmatched = [attempt for attempt in in_view if attempt.item not in opened]
    for attempt in unopened:
        _fill(_take_twin(attempt, unmatched) or attempts.setdefault(attempt.item, attempt), attempt)
    calls = [sample.seq for sample in samples if sample.is_call]
    # Where the view lost an attempt it lost the calls as well, so its calls serve only its own.
    for attempt in attempts.values() if log_has_calls else in_view:
        if calls and attempt.position is not None:
            attempt.calls_before = bisect_left(calls, attempt.position)
    models = [sample for sample in samples if sample.model]
    for attempt in attempts.values():
        if models and attempt.position is not None:
            earlier = bisect_left(models, attempt.position, key=lambda sample: sample.seq)
            attempt.model = models[max(earlier - 1, 0)].model
    return list(attempts.values())


def _take_twin(success: Compaction, in_view: list[Compaction]) -> Compaction | None:
    """The view names an attempt after its opening record, which a trimmed log has lost."""
    earlier = [each for each in in_view if (each.position or 0) < (success.position or 0)]
    last = max(earlier, key=lambda each: (each.position or 0, each.item), default=None)
    if last is None:
        return None
    is_same = last.state == "compacted" and last.tokens_after == success.tokens_after
    if not is_same and last.state != STARTED:
        return None
    in_view.remove(last)
    return last


def _from_view(items: Iterable[Item]) -> dict[str, Compaction]:
    revisions: dict[str, list[Item]] = {}
    for item in items:
        revisions.setdefault(item.item_id, []).append(item)
    return {item_id: _attempt_of(max(seen, key=_rank)) for item_id, seen in revisions.items()}


def _rank(item: Item) -> tuple[bool, float, bool, bool, bytes]:
    is_known = item.outcome in STATE_OF_OUTCOME
    has_outcome = item.outcome is not None
    return has_outcome, item.revision, is_known, not item.in_progress, jsontext.encode(item)


def _attempt_of(item: Item) -> Compaction:
    is_running = item.outcome is None and item.in_progress
    state = STATE_OF_OUTCOME.get(item.outcome) or (STARTED if is_running else UNRECOGNISED)
    return Compaction(
        item=item.item_id,
        state=state,
        outcome=item.outcome if state == UNRECOGNISED else None,
        trigger=item.trigger,
        tokens_before=item.tokens_before,
        tokens_after=item.tokens_after,
        detail=item.detail,
        run_id=item.turn_id,
        strategy_id=item.strategy_id,
        at=item.at,
        position=item.position,
    )


def _fill(attempt: Compaction, logged: Compaction) -> None:
    """The view wins field by field, and the log fills what it lacks."""
    if _PROGRESS.get(logged.state, 2) > _PROGRESS.get(attempt.state, 2):
        attempt.state, attempt.outcome = logged.state, logged.outcome
        attempt.at = logged.at or attempt.at
    for name in _FILLED_FROM_LOG:
        if getattr(attempt, name) is None:
            setattr(attempt, name, getattr(logged, name))


def _from_log(records: Iterable[LogRecord]) -> tuple[list[Compaction], list[Compaction]]:
    """The attempts, and apart from them the successes whose opening record is missing."""
    attempts: list[Compaction] = []
    unopened: list[Compaction] = []
    # Candidate ids repeat within a session, so each names only its latest attempt.
    latest: dict[str, Compaction] = {}
    by_sequence = {r.sequence: r for r in sorted(records, key=jsontext.encode)}
    for _, record in sorted(by_sequence.items()):
        attempt = latest.get(record.candidate_id)
        if record.kind == "fallback":
            if attempt is not None:
                attempt.detail = record.detail
            continue
        if attempt is None or attempt.state != STARTED:
            attempt = Compaction(item=record.record_id, at=record.at, position=record.sequence)
            (unopened if record.kind == "installed" else attempts).append(attempt)
            latest[record.candidate_id] = attempt
        _advance(attempt, record)
    for attempt in attempts:
        if attempt.state != "failed":
            attempt.detail = "superseded" if attempt.state == "noop" else None
    return attempts, unopened


def _advance(attempt: Compaction, record: LogRecord) -> None:
    attempt.trigger = attempt.trigger or record.trigger
    attempt.strategy_id = attempt.strategy_id or record.strategy_id
    is_installed = record.kind == "installed"
    if record.tokens_before is not None and (is_installed or attempt.tokens_before is None):
        attempt.tokens_before = record.tokens_before
    if is_installed:
        attempt.state = "compacted"
        attempt.tokens_after, attempt.duration_ms = record.tokens_after, record.duration_ms
    elif record.status in ("rejected", "failed"):
        attempt.state = "failed"
    elif record.status == "superseded":
        attempt.state = "noop"
    elif record.status not in ("running", "succeeded"):
        attempt.state, attempt.outcome = UNRECOGNISED, record.status
    if attempt.state != STARTED:
        attempt.at = record.at
