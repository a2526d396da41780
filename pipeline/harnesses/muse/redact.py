"""Cut a Muse value down to what the pipeline reads, keeping its shape.

Fields are kept by name, so text in a field that a later Muse adds stays on the machine too.
"""

from typing import Any

from pipeline import jsontext
from pipeline.harnesses.muse import log
from pipeline.jsontext import Json
from pipeline.model.fields import object_in, objects_in
from pipeline.privacy import allowlist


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
    "usage": _scalars("outputTokens cachedTokens cacheReadTokens cacheWriteTokens"),
    "sourceRange": {"stream": _scalars("kind"), "first": _scalars("sequence")},
}
_SESSION = _scalars("sessionId modelId updatedAt workspaceRoot name parentSessionId") | {
    "forkedFrom": _scalars("sessionId")
}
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
_ENVELOPE = _scalars("id sequence recorded_at payload_type retained_marker") | {
    "stream": _scalars("kind id"),
    "position": _scalars("sequence"),
}
_METADATA = {"record": {"model_id": None, "build": _scalars("semver")}}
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
    "call": _scalars("kind model")
    | {"usage": _scalars("input_tokens output_tokens cached_tokens")},
    None: _scalars("kind"),
}


def redact(value: Json) -> Json:
    if "retained_frame" in value:
        texts = (jsontext.encode(_record(record)).decode() for record in log.records_in(value))
        return {"retained_frame": None, "children": [{"record_json": text} for text in texts]}
    return _record(value) if log.is_log_line(value) else object_in(_keep(value, _FRAME | _RESULT))


def figures_of(value: Any, key: bytes) -> Any:
    """Once redacted, a value holds no text but its sessions' names and workspaces."""
    if not isinstance(value, dict):
        return allowlist.hide(value, key)
    kept = redact(value)
    for result in (kept, object_in(kept.get("result"))):
        for row in [*objects_in(result.get("sessions")), object_in(result.get("session"))]:
            for name, rule in (("name", allowlist.hide), ("workspaceRoot", allowlist.folder)):
                if name in row:
                    row[name] = rule(row[name], key)
    return kept


def _record(record: Json) -> Json:
    is_metadata = record.get("payload_type") == log.METADATA
    payload = _METADATA if is_metadata else {"event": _LOG_EVENTS[log.event_kind(record)]}
    return object_in(_keep(record, _ENVELOPE | {"payload": payload}))


def _keep(value: Any, shape: Any) -> Any:
    """A shape is None for a scalar, a dict of shapes, a list of one shape, or a function."""
    if callable(shape):
        return shape(value)
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: _keep(value[key], shape[key]) for key in value if key in shape}
    if isinstance(shape, list) and isinstance(value, list):
        return [_keep(entry, shape[0]) for entry in value]
    return value if shape is None and not isinstance(value, dict | list) else None
