"""The records of a Muse session's own log."""

from collections.abc import Iterator

from pipeline import times
from pipeline.errors import BadInputError
from pipeline.harnesses.muse.observations import Activity, LogRecord, Observation
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.fields import object_in, text_in

_KINDS = {
    "context_compaction_candidate": "candidate",
    "context_compaction_installed": "installed",
    "context_compaction_fallback": "fallback",
}
_AUTOMATIC = ("soft_threshold_async", "hard_threshold_blocking")


def is_log_record(value: Json) -> bool:
    return isinstance(value.get("stream"), dict) and "payload_type" in value


def compaction_kind(record: Json) -> str | None:
    """Only the top-level kind counts: checkpoints and resumes embed copies of these events."""
    if record["payload_type"] != "runtime.session":
        return None
    return _KINDS.get(text_in(_event(record).get("kind")) or "")


def observe_log_record(record: Json) -> Iterator[Observation]:
    at = fields.counter(record.get("recorded_at"))
    if at is not None and not times.in_range(at):
        at = None
    yield Activity(at, in_log=True)
    kind = compaction_kind(record)
    if kind is None:
        return
    event = _event(record)
    sequence = fields.counter(record.get("sequence"))
    record_id = fields.identifier(record.get("id"), "id")
    candidate_id = fields.text(
        event.get("related_candidate_id" if kind == "fallback" else "candidate_id")
    )
    if candidate_id is None and kind == "fallback":
        return
    if sequence is None or record_id is None or candidate_id is None:
        raise BadInputError("a compaction record needs an `id`, a `sequence` and a `candidate_id`")
    strategy_id = object_in(event.get("strategy")).get("strategy_id", event.get("strategy_id"))
    yield LogRecord(
        sequence=sequence,
        record_id=record_id,
        kind=kind,
        candidate_id=candidate_id,
        status=fields.text(event.get("status")),
        trigger=_trigger(event),
        tokens_before=_tokens(event.get("budget_before")),
        tokens_after=_tokens(event.get("budget_after")),
        detail=fields.text(event.get("reason")) if kind == "fallback" else None,
        strategy_id=fields.text(strategy_id),
        duration_ms=fields.number(object_in(event.get("summarizer_usage")).get("duration_ms")),
        at=at,
    )


def _event(record: Json) -> Json:
    return object_in(object_in(record.get("payload")).get("event"))


def _tokens(budget: object) -> float | None:
    return fields.number(object_in(budget).get("estimated_prompt_tokens"))


def _trigger(event: Json) -> str | None:
    if event.get("timing") == "standalone_manual":
        return "manual"
    return "auto" if event.get("trigger") in _AUTOMATIC else None
