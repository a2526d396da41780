"""Cut a Muse value down to what the pipeline reads, keeping its shape.

Fields are kept by name, so text in a field that a later Muse adds stays on the machine too.
"""

from typing import Any

from pipeline.harnesses.muse.log import compaction_kind, is_log_record
from pipeline.jsontext import Json
from pipeline.model.fields import object_in


def _scalars(names: str) -> Json:
    return dict.fromkeys(names.split())


def _item(item: object) -> Any:
    shape = _scalars("itemId kind turnId revision status recordedAt")
    if object_in(item).get("kind") == "compaction":
        shape |= _scalars("outcome trigger tokensBefore tokensAfter reason strategyId")
    return _keep(item, shape)


def _entry(entry: object) -> Any:
    is_wrapped = isinstance(object_in(entry).get("item"), dict)
    return _keep(entry, _PARAMS) if is_wrapped else _item(entry)


_PARAMS = _scalars("sessionId viewCursor turnId modelId promptTokens usedTokens windowTokens") | {
    "item": _item,
    "sourceRange": {"stream": _scalars("kind"), "first": _scalars("sequence")},
}
_SESSION = _scalars("sessionId modelId updatedAt")
_RESULT = _scalars("sessionId nextCursor viewCursor") | {
    "events": [{"method": None, "params": _PARAMS}],
    "items": [_entry],
    "sessions": [_SESSION],
    "session": _SESSION,
}
_FRAME = _scalars("jsonrpc id method") | {
    "params": _PARAMS,
    "result": _RESULT,
    "error": {"code": None, "data": _scalars("kind sessionId viewCursor")},
}
_ENVELOPE = _scalars("id sequence recorded_at payload_type") | {"stream": _scalars("kind id")}
_BUDGET = _scalars("estimated_prompt_tokens")
_ATTEMPT = _scalars("kind candidate_id status trigger timing strategy_id") | {
    "budget_before": _BUDGET,
    "budget_after": _BUDGET,
    "strategy": _scalars("strategy_id"),
    "summarizer_usage": _scalars("duration_ms"),
}
_LOG_EVENTS = {
    "candidate": _ATTEMPT,
    "installed": _ATTEMPT,
    "fallback": _scalars("kind related_candidate_id reason"),
    None: _scalars("kind"),
}


def redact(value: Json) -> Any:
    if is_log_record(value):
        return _keep(value, _ENVELOPE | {"payload": {"event": _LOG_EVENTS[compaction_kind(value)]}})
    return _keep(value, _FRAME | _RESULT)


def _keep(value: Any, shape: Any) -> Any:
    """A shape is None for a scalar, a dict of shapes, a list of one shape, or a function."""
    if callable(shape):
        return shape(value)
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: _keep(value[key], shape[key]) for key in value if key in shape}
    if isinstance(shape, list) and isinstance(value, list):
        return [_keep(entry, shape[0]) for entry in value]
    return value if shape is None and not isinstance(value, dict | list) else None
