"""The records of a Muse session's own log."""

from collections.abc import Iterator
from contextlib import suppress

from pipeline import jsontext, times
from pipeline.errors import BadInputError
from pipeline.harnesses.muse.observations import Activity, LogPlace, LogRecord, Observation, Told
from pipeline.jsontext import Json
from pipeline.model import fields
from pipeline.model.changes import Call
from pipeline.model.fields import object_in, objects_in, text_in

METADATA = "runtime.session.metadata"
_KINDS = {
    "model_completed": "call",
    "context_compaction_candidate": "candidate",
    "context_compaction_installed": "installed",
    "context_compaction_fallback": "fallback",
}
_AUTOMATIC = ("soft_threshold_async", "hard_threshold_blocking")


def is_log_line(value: Json) -> bool:
    is_record = isinstance(value.get("stream"), dict) and "payload_type" in value
    return is_record or "retained_frame" in value or "retained_marker" in value


def records_in(line: Json) -> Iterator[Json]:
    """A frame holds several records, each as JSON text."""
    if "retained_frame" not in line:
        yield line
        return
    for child in objects_in(line.get("children")):
        with suppress(ValueError):
            text = text_in(child.get("record_json")) or ""
            yield object_in(jsontext.parse_within_limits(text.encode(errors="backslashreplace")))


def event_kind(record: Json) -> str | None:
    """Only the top-level kind counts: checkpoints and resumes embed copies of these events."""
    if record.get("payload_type") != "runtime.session":
        return None
    return _KINDS.get(text_in(_event(record).get("kind")) or "")


def observe(record: Json) -> Iterator[Observation]:
    at = fields.counter(record.get("recorded_at"))
    if at is not None and not times.in_range(at):
        at = None
    place = object_in(record.get("position")) if "retained_marker" in record else record
    sequence, kind = fields.counter(place.get("sequence")), event_kind(record)
    yield from (Activity(at), LogPlace(sequence))
    if record.get("payload_type") == METADATA:
        about = object_in(object_in(record.get("payload")).get("record"))
        yield Told("model", fields.text(about.get("model_id")), at)
        yield Told("agent_version", fields.text(object_in(about.get("build")).get("semver")), at)
    elif kind == "call" and sequence is not None:
        yield _call(_event(record), sequence, at)
    elif kind not in (None, "call"):
        yield from _attempt(record, str(kind), sequence, at)


def _call(event: Json, sequence: int, at: int | None) -> Call:
    usage = object_in(event.get("usage"))
    return Call(
        seq=sequence,
        at=at,
        model=fields.text(event.get("model")),
        input_tokens=fields.counter(usage.get("input_tokens")),
        output_tokens=fields.counter(usage.get("output_tokens")),
        cache_read_tokens=fields.counter(usage.get("cached_tokens")),
    )


def _attempt(record: Json, kind: str, sequence: int | None, at: int | None) -> Iterator[LogRecord]:
    event = _event(record)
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
