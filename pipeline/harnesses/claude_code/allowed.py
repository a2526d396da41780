"""What stays of one of Claude Code's records when only its figures are kept."""

from typing import Any

from pipeline.harnesses.claude_code import lines, typed
from pipeline.harnesses.claude_code.fold import OUTCOMES
from pipeline.harnesses.claude_code.lines import Line
from pipeline.harnesses.file_tools import FileTools
from pipeline.jsontext import Json
from pipeline.model.changes import PREMIUM_TIERS
from pipeline.model.fields import object_in
from pipeline.privacy.allowlist import (
    Rule,
    Shown,
    branch,
    by_field,
    fields,
    folder,
    for_text,
    hide,
    hide_json,
    keep,
    marked,
    one_of,
    only,
    prose,
    showing,
    text_or_blocks,
)

FILE_TOOLS = FileTools(
    "Read",
    dict.fromkeys(("Read", "Edit", "MultiEdit", "Write"), "file_path")
    | {"NotebookEdit": "notebook_path"},
)

_TEXT_BLOCK: dict[str, Json | Rule] = {"text": {"text": prose}, "image": {}, "document": {}}
_PLAIN_CONTENT = text_or_blocks(prose, by_field("type", _TEXT_BLOCK))
_RESULT = fields("tool_use_id", "is_error") | {
    "content": text_or_blocks(marked(lines.CLEARED, otherwise=prose), by_field("type", _TEXT_BLOCK))
}
_BLOCKS: dict[str, Json | Rule] = _TEXT_BLOCK | {
    "thinking": {"thinking": prose},
    "tool_use": FILE_TOOLS.call_shape(fields("type id"), "input"),
    "tool_result": _RESULT,
}
_BLOCK = by_field("type", _BLOCKS)
_COUNTS = fields(
    hidden="input_tokens output_tokens cache_read_input_tokens cache_creation_input_tokens"
) | {"cache_creation": fields(hidden="ephemeral_1h_input_tokens")}
_USAGE = _COUNTS | dict.fromkeys(("speed", "service_tier"), one_of(*PREMIUM_TIERS))
_USAGE["iterations"] = [_COUNTS | {"type": one_of("message")}]
_MESSAGE = fields("id model") | {
    "role": one_of("user", "assistant"),
    "stop_reason": one_of(*OUTCOMES, "tool_use"),
    "usage": _USAGE,
}
_METADATA = fields(hidden="preTokens durationMs") | {
    "trigger": one_of("auto", "manual"),
    "compactedToolIds": [keep],
    "preservedMessages": {"anchorUuid": keep, "uuids": [keep]},
    "preservedSegment": fields("anchorUuid headUuid tailUuid"),
}
_TYPES = ("user", "assistant", "system", "attachment", "progress", *lines.BOOKKEEPING)
_ANY_RECORD = fields(
    "uuid parentUuid logicalParentUuid sessionId agentId timestamp version",
    "message isSidechain isMeta isCompactSummary isApiErrorMessage",
) | {
    "type": marked(lines.API_REQUEST, otherwise=one_of(*_TYPES)),
    "cwd": folder,
    "gitBranch": branch,
    "forkedFrom": fields("sessionId"),
}
_SYSTEM = {
    "subtype": one_of(
        "compact_boundary", "microcompact_boundary", "local_command", "turn_duration"
    ),
    "compactMetadata": _METADATA,
    "microcompactMetadata": _METADATA,
}


def _typed(text: str, key: bytes) -> str:
    return showing(text, [Shown(*span) for span in typed.markers_in(text)])


_TYPED_CONTENT = text_or_blocks(
    for_text(_typed), by_field("type", _BLOCKS | {"text": {"text": for_text(_typed)}})
)
_RENDERED = [{"content": _PLAIN_CONTENT}]


def record(value: Any, key: bytes) -> Any:
    line = lines.line_of(0, object_in(value))
    kind = line.record.type
    shape = dict(_ANY_RECORD)
    if kind in ("user", "assistant"):
        shape["message"] = _MESSAGE | {"content": _content(line)}
    elif kind == "system":
        shape |= _SYSTEM | {"content": _content(line)}
    elif kind == "attachment":
        shape |= {"rendered": _RENDERED, "attachment": _attachment}
    elif kind == "queue-operation":
        operation = one_of("enqueue", "dequeue", "remove", "popAll")
        shape |= {"operation": operation, "content": _TYPED_CONTENT}
    elif kind in lines.BOOKKEEPING:
        shape = (
            fields(hidden=f"{lines.BOOKKEEPING[kind]} {lines.TITLE_FIELDS.get(kind, '')}") | shape
        )
    return only(shape, value, key)


def _content(line: Line) -> Rule:
    """A line's markers are in its first text. The reason for a failure stays whole."""
    is_warm_up = line.text == lines.WARM_UP and line.record.is_sidechain is not False
    if line.failure_trigger or is_warm_up:
        first = later = keep
    elif line.kind == "summary":
        first, later = for_text(_summary), prose
    else:
        return text_or_blocks(prose, _BLOCK) if line.kind == "reply" else _TYPED_CONTENT
    texts = (block for block in line.blocks if block.get("type") == "text")
    opening = next((block for block in texts if isinstance(block.get("text"), str)), None)

    def block_rule(block: Any, key: bytes) -> Any:
        if object_in(block).get("type") != "text":
            return _BLOCK(block, key)
        return only({"type": keep, "text": first if block is opening else later}, block, key)

    return text_or_blocks(first, block_rule)


def _summary(text: str, key: bytes) -> str:
    """What sets the summary apart from the stock sentences stays."""
    if text.isspace():
        return text
    return showing(text, [Shown(*span) for span in lines.summary_framing(text)])


def _attachment(value: Any, key: bytes) -> Any:
    # One without words is shown as its JSON.
    other = hide if any(True for _ in lines.words_in(value)) else hide_json

    def worded(held: Any, key: bytes) -> Any:
        if isinstance(held, list):
            return [worded(each, key) for each in held]
        return only(dict.fromkeys(lines.WORDED_FIELDS, worded), held, key, other)

    shape: Json = dict.fromkeys(lines.WORDED_FIELDS, worded) | {"type": for_text(_attachment_type)}
    if object_in(value).get("type") == lines.QUEUED:
        shape |= fields(hidden="isMeta") | {
            "commandMode": one_of("prompt"),
            "prompt": _TYPED_CONTENT,
        }
    return only(shape, value, key, other)


def _attachment_type(kind: str, key: bytes) -> str:
    if kind in (*lines.UNSENT_ATTACHMENTS, lines.QUEUED, lines.HOOK_OUTPUT):
        return kind
    return showing(kind, [Shown(len(kind.removesuffix(lines.REMINDER)), len(kind))])
