"""What stays of one of pi's entries when only its figures are kept."""

from pipeline.harnesses.file_tools import FileTools
from pipeline.harnesses.numbered import uuid_ending
from pipeline.privacy.allowlist import (
    Shown,
    by_field,
    fields,
    folder,
    for_text,
    one_of,
    prose,
    showing,
    text_or_blocks,
)

FILE_TOOLS = FileTools("read", dict.fromkeys(("read", "edit", "write"), "path"))


def _parent_file(path: str, key: bytes) -> str:
    """Only the id that ends its name."""
    parent_id = uuid_ending(path.removesuffix(".jsonl"))
    return showing(path, [Shown(path.rindex(parent_id), len(path))] if parent_id else [])


_BLOCK = by_field(
    "type",
    {
        "text": {"text": prose},
        "thinking": {"thinking": prose},
        "image": {},
        "toolCall": FILE_TOOLS.call_shape(fields("type id"), "arguments"),
    },
)
_CONTENT = {"content": text_or_blocks(prose, _BLOCK)}
_MESSAGE = by_field(
    "role",
    {
        "user": _CONTENT,
        "custom": _CONTENT,
        "hookMessage": _CONTENT,
        "assistant": _CONTENT
        | fields("model", "timestamp")
        | {
            "stopReason": one_of("stop", "length", "error", "aborted", "toolUse"),
            "usage": fields(hidden="input output cacheRead cacheWrite cacheWrite1h"),
        },
        "toolResult": _CONTENT | fields("toolCallId toolName", "isError"),
        "bashExecution": fields(
            hidden="command output exitCode cancelled truncated fullOutputPath excludeFromContext"
        ),
    },
)
record = by_field(
    "type",
    {
        "session": fields("modelId", "version")
        | {"cwd": folder}
        | dict.fromkeys(("parentSession", "branchedFrom"), for_text(_parent_file)),
        "message": {"message": _MESSAGE},
        "custom_message": _CONTENT,
        "compaction": fields("firstKeptEntryId", "summary tokensBefore firstKeptEntryIndex")
        | {"usage": fields(hidden="input output cacheRead cacheWrite cacheWrite1h")},
        "branch_summary": fields(hidden="summary"),
        "context_edit": fields("targetId") | {"replacement": _CONTENT},
        "model_change": fields("modelId"),
        "session_info": fields(hidden="name"),
        "label": {},
    },
    fields("id parentId timestamp"),
)
