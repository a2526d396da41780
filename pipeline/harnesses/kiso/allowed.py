"""What stays of a kiso record when only its figures are kept."""

from typing import Any

from pipeline.harnesses.file_tools import FileTools
from pipeline.harnesses.kiso.rules import CLEARED, DO_NOT_COMPACT, SUMMARY_FRAMING
from pipeline.jsontext import Json
from pipeline.privacy.allowlist import (
    Rule,
    by_field,
    fields,
    keep,
    marked,
    one_of,
    only,
    text_or_blocks,
)

FILE_TOOLS = FileTools("read_file", dict.fromkeys(("read_file", "write_file", "edit_file"), "path"))

_BLOCK = by_field("type", {"text": fields(hidden="text"), "image": {}})
_INPUT = fields("source", "replaces") | {"content": text_or_blocks(marked(SUMMARY_FRAMING), _BLOCK)}
_OUTPUT = {"callId": keep, "content": text_or_blocks(marked(CLEARED), _BLOCK)}
_EVENTS: dict[str, Json | Rule] = {
    "user_input": _INPUT,
    "user_input_replaced": _INPUT,
    "assistant_start": fields("source"),
    "assistant_end": {},
    "text_start": fields("source"),
    "text_delta": fields(hidden="text"),
    "text_end": {},
    "thinking": fields(hidden="text"),
    "tool_call_start": fields("callId name source"),
    "tool_call_input_delta": fields("callId", "inputJsonDelta"),
    "tool_call_end": FILE_TOOLS.call_shape(fields("type callId", "seq"), "input"),
    "tool_result": _OUTPUT
    | fields("source", "isError invocationSeq")
    | {"tags": [one_of(DO_NOT_COMPACT)]},
    "stop": fields(hidden="continuation"),
    "usage": fields("servedModel", "inputTokens outputTokens cacheRead cacheWrite"),
    "terminal": {"outcome": fields("kind")},
    "microcompacted": fields(hidden="beforeSeq"),
    "compacted": {"cleared": [_OUTPUT | fields(hidden="eventSeq")]},
    "summarized": fields(hidden="coversToSeq summary"),
    "model_output_abandoned": fields(hidden="voidFromSeq"),
    "context_bootstrap": fields(hidden="projection"),
}
_EVENT = by_field("type", _EVENTS, fields(hidden="seq"))
_WRAPPER = fields("runId", "ts") | {"event": _EVENT}


def record(value: Any, key: bytes) -> Any:
    is_wrapped = (
        isinstance(value, dict) and "event" in value and not value.keys() >= {"seq", "type"}
    )
    return only(_WRAPPER if is_wrapped else _EVENT, value, key)
