"""What stays of a rollout's line when only its figures are kept."""

from typing import Any

from pipeline import jsontext
from pipeline.harnesses.codex import files, items
from pipeline.jsontext import Json
from pipeline.model.changes import PREMIUM_TIERS
from pipeline.model.fields import text_in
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
    remote,
    showing,
    text_or_blocks,
)


def _content(text: Rule) -> Rule:
    kinds = one_of("input_text", "output_text", "input_image", "encrypted_content")
    return text_or_blocks(text, {"type": kinds, "text": text})


def _summary(text: str, key: bytes) -> str:
    """Its stock opening is its first line."""
    if not text.startswith(items.SUMMARY_START):
        return showing(text, [])
    line_end = len(text.partition("\n")[0])
    return showing(text, [Shown(0, len(items.SUMMARY_START)), Shown(line_end, line_end + 1)])


def _output(value: Any, key: bytes) -> Any:
    text = for_text(lambda text, key: showing(text, [Shown(*at) for at in items.failure_in(text)]))
    content = _content(text)
    return only(
        {"content": content, "success": hide} if isinstance(value, dict) else content, value, key
    )


def _call(payload: Json, key: bytes) -> Any:
    name = items.tool_name(payload)

    def input_rule(field: str) -> Rule:
        def rule(value: Any, key: bytes) -> Any:
            is_text = field == "arguments" and isinstance(value, str)
            parsed = items.parsed_object(value) if is_text else value
            if not isinstance(parsed, dict):
                cut_down = files.input_with_only_files(name, {field: value}, key)
                return next(iter(cut_down.values()))
            cut_down = files.input_with_only_files(name, parsed, key)
            if not is_text:
                return cut_down
            return value if cut_down == parsed else jsontext.encode(cut_down).decode()

        return rule

    inputs = {field: input_rule(field) for field in items.INPUT_FIELDS}
    return only(fields("type name call_id") | inputs, payload, key)


def _agent_message(payload: Json, key: bytes) -> Any:
    """Of the agents' names, only the slash that shows the recipient to be below the author."""
    author, recipient = text_in(payload.get("author")), text_in(payload.get("recipient"))
    is_below = author and recipient and recipient.startswith(f"{author}/")
    slash = [Shown(len(author), len(author) + 1)] if author and is_below else []
    shape = fields("type", "author") | {
        "recipient": for_text(lambda name, key: showing(name, slash)),
        "content": _content(hide),
    }
    return only(shape, payload, key)


def _item(user_text: Rule) -> Rule:
    result = fields("call_id") | {"output": _output, "tools": hide_json}
    roles = {role: {"content": _content(user_text)} for role in ("user", "developer", "system")}
    shapes: dict[str, Json | Rule] = {
        "message": by_field(
            "role", roles | {"assistant": {"content": _content(hide)}}, fields("type")
        ),
        "agent_message": _agent_message,
        "reasoning": {"summary": _content(hide), "content": _content(hide)},
        **dict.fromkeys(items.CALL_TYPES, _call),
        **dict.fromkeys(items.RESULT_TYPES, result),
        **{kind: {} for kind in (*items.SEALED_TYPES, *items.SILENT_TYPES, "web_search_call")},
    }
    return by_field("type", shapes)


_USAGE = fields(
    hidden="input_tokens output_tokens cached_input_tokens cache_write_input_tokens total_tokens"
)
# No one line tells whether an error is why a compaction failed, so the words of each stay.
_ERROR = fields("message")
_EVENT = by_field(
    "type",
    {
        "task_started": fields(hidden="model_context_window turn_attribution started_at"),
        "task_complete": {"error": _ERROR},
        "turn_aborted": {},
        "error": _ERROR,
        "token_count": {
            "info": fields(hidden="model_context_window")
            | {"last_token_usage": _USAGE, "total_token_usage": _USAGE}
        },
        "item_completed": fields(hidden="started_at_ms completed_at_ms")
        | {"item": {"type": one_of("ContextCompaction")}},
        "thread_name_updated": fields(hidden="thread_name"),
        "thread_rolled_back": fields(hidden="num_turns"),
    },
    fields("turn_id"),
)
_HEADER = fields(
    "id cli_version parent_thread_id forked_from_id", "subagent_history_start_ordinal"
) | {
    "cwd": folder,
    "git": {"branch": branch, "repository_url": remote},
    "history_base": fields("thread_id", "end_ordinal_exclusive"),
    "source": {"subagent": {"thread_spawn": fields("parent_thread_id")}},
}
_COMPACTED = fields("compaction_response_id") | {
    "message": for_text(_summary),
    "replacement_history": [
        _item(marked(*items.INJECTED_STARTS, *items.NOTE_STARTS, otherwise=for_text(_summary)))
    ],
}
record = by_field(
    "type",
    {
        "session_meta": {"payload": _HEADER},
        "turn_context": {
            "payload": {"model": keep, "cwd": folder, "service_tier": one_of(*PREMIUM_TIERS)}
        },
        "response_item": {
            "payload": _item(marked(*items.INJECTED_STARTS, *items.NOTE_STARTS)),
            "metadata": fields(hidden="compaction_output"),
        },
        "compacted": {"payload": _COMPACTED},
        "token_usage_record": {"payload": fields("response_id") | {"usage": _USAGE}},
        "event_msg": {"payload": _EVENT},
    },
    fields("timestamp", "ordinal payload"),
)
