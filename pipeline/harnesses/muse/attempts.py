"""Derive a session's compaction attempts from all that its view and its log have shown."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses.muse.items import STATE_OF_OUTCOME
from pipeline.harnesses.muse.observations import Fact, Item, LogRecord, Sample

# The two states that are not compactions: no end seen yet, and an end we have no word for.
STARTED = "started"
UNRECOGNISED = "unrecognised"


class Attempt(Struct):
    item_id: str
    state: str = STARTED
    # The host's own word, when the state is UNRECOGNISED.
    outcome: str | None = None
    trigger: str | None = None
    tokens_before: float | None = None
    tokens_after: float | None = None
    detail: str | None = None
    turn_id: str | None = None
    strategy_id: str | None = None
    duration_ms: float | None = None
    at: int | None = None
    position: int | None = None
    calls_before: int | None = None
    model: str | None = None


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


def derive(facts: Sequence[Fact], samples: Sequence[Sample]) -> list[Attempt]:
    """The same facts give the same attempts in any order. Samples come in position order."""
    attempts = _from_view(fact for fact in facts if isinstance(fact, Item))
    if calls := [sample.position for sample in samples if sample.is_call]:
        # Only for what the view showed: where it lost an attempt, it lost the calls as well.
        for attempt in attempts.values():
            if attempt.position is not None:
                attempt.calls_before = bisect_left(calls, attempt.position)
    for logged in _from_log(fact for fact in facts if isinstance(fact, LogRecord)):
        _fill(attempts.setdefault(logged.item_id, logged), logged)
    models = [sample for sample in samples if sample.model]
    for attempt in attempts.values():
        if models and attempt.position is not None:
            earlier = bisect_left(models, attempt.position, key=lambda sample: sample.position)
            attempt.model = models[max(earlier - 1, 0)].model
    return list(attempts.values())


def _from_view(items: Iterable[Item]) -> dict[str, Attempt]:
    revisions: dict[str, list[Item]] = {}
    for item in items:
        revisions.setdefault(item.item_id, []).append(item)
    return {item_id: _attempt_of(max(seen, key=_rank)) for item_id, seen in revisions.items()}


def _rank(item: Item) -> tuple[bool, float, bool, bool, bytes]:
    is_known = item.outcome in STATE_OF_OUTCOME
    has_outcome = item.outcome is not None
    return has_outcome, item.revision, is_known, not item.in_progress, jsontext.encode(item)


def _attempt_of(item: Item) -> Attempt:
    is_running = item.outcome is None and item.in_progress
    state = STATE_OF_OUTCOME.get(item.outcome) or (STARTED if is_running else UNRECOGNISED)
    return Attempt(
        item_id=item.item_id,
        state=state,
        outcome=item.outcome if state == UNRECOGNISED else None,
        trigger=item.trigger,
        tokens_before=item.tokens_before,
        tokens_after=item.tokens_after,
        detail=item.detail,
        turn_id=item.turn_id,
        strategy_id=item.strategy_id,
        at=item.at,
        position=item.position,
    )


def _fill(attempt: Attempt, logged: Attempt) -> None:
    """The view wins field by field, and the log fills what it lacks."""
    if _PROGRESS.get(logged.state, 2) > _PROGRESS.get(attempt.state, 2):
        attempt.state, attempt.outcome = logged.state, logged.outcome
        attempt.at = logged.at or attempt.at
    for name in _FILLED_FROM_LOG:
        if getattr(attempt, name) is None:
            setattr(attempt, name, getattr(logged, name))


def _from_log(records: Iterable[LogRecord]) -> list[Attempt]:
    attempts: list[Attempt] = []
    # Candidate ids repeat within a session, so each names only its latest attempt.
    latest: dict[str, Attempt] = {}
    by_sequence = {r.sequence: r for r in sorted(records, key=jsontext.encode)}
    for _, record in sorted(by_sequence.items()):
        attempt = latest.get(record.candidate_id)
        if record.kind == "fallback":
            if attempt is not None:
                attempt.detail = record.detail
            continue
        if attempt is None or attempt.state != STARTED:
            attempt = Attempt(record.record_id, at=record.at, position=record.sequence)
            attempts.append(attempt)
            if record.kind == "installed":
                # Without its opening record it has no item id, and could count twice.
                attempt.state, attempt.outcome = UNRECOGNISED, "installed, with no start"
                continue
            latest[record.candidate_id] = attempt
        _advance(attempt, record)
    for attempt in attempts:
        if attempt.state != "failed":
            attempt.detail = None
    return attempts


def _advance(attempt: Attempt, record: LogRecord) -> None:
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
    elif record.status not in ("running", "succeeded"):
        attempt.state, attempt.outcome = UNRECOGNISED, record.status
    if attempt.state != STARTED:
        attempt.at = record.at
