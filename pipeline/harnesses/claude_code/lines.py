"""What one of Claude Code's records is, and the messages that it stands for."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from pipeline import jsontext
from pipeline.harnesses import trees
from pipeline.harnesses.claude_code import typed
from pipeline.harnesses.claude_code.records import Message, Record, ResultCopy
from pipeline.harnesses.trees import key_in
from pipeline.jsontext import Json
from pipeline.model.fields import objects_in, struct_in, text_in
from pipeline.model.said import FROM_HOOK, Said

CLEARED = "[Old tool result content cleared]"
WARM_UP = "Warmup"
REMINDER = "_reminder"
API_REQUEST = "api-request"

# By type of record, the field that holds a title. A later kind outranks an earlier one.
TITLE_FIELDS = {"summary": "summary", "ai-title": "aiTitle", "custom-title": "customTitle"}
# By type, a field that tells a bookkeeping record from another program's of the same type.
BOOKKEEPING = {
    "summary": "leafUuid",
    "file-history-snapshot": "messageId",
    "queue-operation": "operation",
    "last-prompt": "sessionId",
    "custom-title": TITLE_FIELDS["custom-title"],
    "ai-title": TITLE_FIELDS["ai-title"],
    "mode": "sessionId",
    "permission-mode": "sessionId",
    "agent-name": "sessionId",
    "atis-latch": "sessionId",
    "tools-used": "sessionId",
    "cost-state": "sessionId",
    "call-started": "toolUseId",
}

# A "link" sends nothing, and only joins its child to its parent.
Kind = Literal["user", "summary", "reply", "command", "boundary", "attachment", "link"]

QUEUED, HOOK_OUTPUT = "queued_command", "hook_success"
UNSENT_ATTACHMENTS = (
    *("prompt_snapshot", "command_permissions", "structured_output"),
    *("hook_non_blocking_error", "hook_cancelled"),
)
_MANUAL_FAILURES = ("Error during compaction", "Compaction failed")
WORDED_FIELDS = (
    "filename",
    "path",
    "files",
    "file",
    "content",
    "text",
    "prompt",
    "snippet",
    "addedLines",
    "skills",
    "planContent",
)
_SUMMARY_HEADING = re.compile(r"^Summary:", re.MULTILINE)
STOCK_ENDINGS = (
    "If you need specific details from before compaction",
    "Please continue the conversation from where",
    "Continue the conversation from where",
    "The messages after this summary are",
    "Recent messages are preserved verbatim",
)
# Further up, a stock sentence is one that the summary quotes.
_ENDING_LINES = 8


class Line(Struct, gc=False):
    """A record, and what it is. Its ids are keys, as `key_in` makes them."""

    seq: int
    record: Record
    # Empty if the record is bookkeeping.
    id: str
    kind: Kind
    message: Message
    blocks: Sequence[Json] = ()
    reply_id: str = ""
    # The tool calls that it makes, and those that it holds results of.
    calls: Sequence[str] = ()
    answers: Sequence[str] = ()

    @property
    def text(self) -> str:
        return trees.text_of(self.blocks)

    @property
    def typed(self) -> str | None:
        """The words of a prompt or an approval, if a person or a sub-agent's parent gave them."""
        is_own = self.kind == "user" and not self.record.is_meta
        return typed.typed_in(self.blocks) if is_own else None

    @property
    def is_prompt(self) -> bool:
        return not self.answers and self.typed is not None

    @property
    def arguments(self) -> str | None:
        """None unless it is a command that was typed."""
        is_own = self.kind in ("user", "command") and not (self.answers or self.record.is_meta)
        text = typed.unwrapped(self.text) if is_own else ""
        return typed.arguments_in(text) if text.startswith(typed.COMMAND_STARTS) else None

    @property
    def queued(self) -> str | None:
        """The words that were typed while the agent worked, in either record of them."""
        record, attachment = self.record, self.record.attachment or {}
        if self.kind == "attachment" and attachment.get("type") == QUEUED:
            is_typed = attachment.get("commandMode") == "prompt" and not attachment.get("isMeta")
            content = attachment.get("prompt") if is_typed else ""
        else:
            content = record.content if record.type == "queue-operation" else ""
        return typed.typed_in(trees.blocks_in(content)) or None

    @property
    def cleared_calls(self) -> list[str]:
        """Those whose results a microcompaction clears."""
        return keys_in((self.record.microcompact_metadata or {}).get("compactedToolIds"))

    @property
    def failure_trigger(self) -> str | None:
        """If its text is why a compaction failed, what set that compaction off."""
        if self.kind == "reply":
            text = self.text if self.record.is_api_error_message else ""
            is_thrashing = text.startswith("Autocompact is thrashing")
            return "auto" if is_thrashing or "automatic compaction failed" in text else None
        text = self.text
        is_error = self.kind != "summary" and text.startswith("<local-command-stderr>")
        return "manual" if is_error and any(each in text for each in _MANUAL_FAILURES) else None


_decode = msgspec.json.Decoder(Record).decode
_NO_MESSAGE = Message()
_KINDS: dict[str, Kind] = {"assistant": "reply", "user": "user", "attachment": "attachment"}
_SYSTEM_KINDS: dict[str | None, Kind] = {"compact_boundary": "boundary", "local_command": "command"}


def read_line(data: bytes, seq: int) -> Line | None:
    jsontext.check_limits(data)
    try:
        if not data.isascii():
            # The decoder does not check what it passes over.
            data.decode()
        return _line_of(seq, _decode(data))
    except ValueError:
        value = None if data.isspace() else jsontext.parse(data)
    return line_of(seq, value) if isinstance(value, dict) else None


def line_of(seq: int, value: Json) -> Line:
    return _line_of(seq, struct_in(value, Record))


def _line_of(seq: int, record: Record) -> Line:
    uuid, message = key_in(record.uuid) or "", record.message or _NO_MESSAGE
    kind = _SYSTEM_KINDS.get(record.subtype) if record.type == "system" else _KINDS.get(record.type)
    if kind is None or not uuid:
        return Line(seq, record, uuid, "link", message)
    blocks = trees.blocks_in(record.content if kind == "command" else message.content)
    if kind == "reply":
        calls = () if record.is_api_error_message else _ids(blocks, "tool_use", "id")
        return Line(seq, record, uuid, kind, message, blocks, key_in(message.id) or uuid, calls)
    if kind == "user":
        kind = "summary" if record.is_compact_summary else kind
        answers = _ids(blocks, "tool_result", "tool_use_id")
        return Line(seq, record, uuid, kind, message, blocks, "", (), answers)
    return Line(seq, record, uuid, kind, message, blocks if kind == "command" else ())


def _ids(blocks: Iterable[Json], kind: str, field: str) -> list[str]:
    return [key_in(block.get(field)) or "" for block in blocks if block.get("type") == kind]


def keys_in(value: object) -> list[str]:
    return [key for each in value if (key := key_in(each))] if isinstance(value, list) else []


def agent_id(record: Record) -> str | None:
    """The sub-agent that wrote the record."""
    return None if record.is_sidechain is False else trees.name_in(record.agent_id)


def reply_message(parts: Iterable[Line]) -> Json | None:
    blocks = [b for part in parts if not part.record.is_api_error_message for b in part.blocks]
    return trees.assistant_message(blocks, "tool_use", "input")


def messages_of(
    line: Line, cleared: Container[str], tool_of: Callable[[str], str | None]
) -> Iterator[tuple[Json, list[Said]]]:
    """What a line other than a reply's sends, and what the person said in each message.

    `cleared` are calls whose results are gone, and `tool_of` names a call's tool.
    """
    results = [block for block in line.blocks if block.get("type") == "tool_result"]
    for call, block in zip(line.answers, results, strict=False):
        is_cleared = call in cleared
        content = CLEARED if is_cleared else block.get("content")
        message = trees.tool_message(block.get("tool_use_id"), content, block.get("is_error"))
        yield message, [] if is_cleared else _said_in_result(line, block, call, tool_of)
    if line.kind in ("attachment", "link"):
        text = _attachment_text(line.record) if line.kind == "attachment" else line.queued
        is_hooks = (line.record.attachment or {}).get("type") == "hook_additional_context"
        said = [Said(line.seq, "queued", line.queued)] if line.queued else [FROM_HOOK] * is_hooks
        if own := trees.user_message(text, "attachment"):
            yield own, said
    elif len(results) < len(line.blocks):
        yield from _user_message(line, has_results=bool(results))


def _user_message(line: Line, has_results: bool) -> Iterator[tuple[Json, list[Said]]]:
    said = []
    if arguments := line.arguments:
        said = [Said(line.seq, "command", arguments, typed.name_of(line.text))]
    elif (words := line.typed) is not None:
        said = [Said(line.seq, "approval" if has_results else "prompt", words)]
    source = "summary" if line.kind == "summary" else None if said else "system"
    content = line.text if line.kind == "command" else line.message.content
    others = [block for block in line.blocks if block.get("type") != "tool_result"]
    if message := trees.user_message(others if has_results else content, source):
        yield message, said


def _said_in_result(
    line: Line, result: Json, call: str, tool_of: Callable[[str], str | None]
) -> list[Said]:
    if reason := typed.reason_in(result):
        # An MCP server can write all of such a record.
        may_be_forged = (tool_of(call) or "mcp__").startswith("mcp__")
        return [Said(line.seq, "refusal", reason, None, may_be_forged)]
    outcome = line.record.tool_use_result
    answers = outcome.answers if isinstance(outcome, ResultCopy) else None
    if not answers or tool_of(call) != "AskUserQuestion":
        return []
    return [
        Said(line.seq, "answer", each, asked) for asked, each in answers.items() if text_in(each)
    ]


def _attachment_text(record: Record) -> str:
    """As it was sent if the log has that; else its type, and what it holds."""
    if record.rendered is not None:
        parts = objects_in(record.rendered)
        return "\n".join(trees.text_of(trees.blocks_in(part.get("content"))) for part in parts)
    attachment = record.attachment or {}
    kind = text_in(attachment.get("type")) or "attachment"
    held = {name: value for name, value in attachment.items() if value and name != "type"}
    is_silent = kind in UNSENT_ATTACHMENTS or (kind == HOOK_OUTPUT and "content" not in held)
    # A reminder is sent even when its list is empty.
    if is_silent or not (held or kind.endswith(REMINDER)):
        return ""
    words = list(words_in(held)) or ([jsontext.encode(held).decode()] if held else [])
    return "\n".join([f"[{kind}]", *words])


def words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from words_in(each)
    elif isinstance(value, dict):
        for name in WORDED_FIELDS:
            yield from words_in(value.get(name))


def own_summary(text: str) -> str | None:
    """A summary without the stock sentences around it."""
    heading, ending = summary_framing(text)
    return text[heading[1] : ending[0]] or None


def summary_framing(text: str) -> tuple[tuple[int, int], tuple[int, int]]:
    """The spans of the heading before a summary and the stock words after it, with their space."""
    heading = _SUMMARY_HEADING.search(text) or re.search("Summary:", text)
    opening, after = heading.span() if heading else (0, 0)
    start = len(text) - len(text[after:].lstrip())
    lines = text[start:].rstrip().split("\n")
    last = range(max(0, len(lines) - _ENDING_LINES), len(lines))
    number = next((number for number in last if lines[number].startswith(STOCK_ENDINGS)), None)
    end = start + len("\n".join(lines[:number]).rstrip())
    if number is None:
        return (opening, start), (end, len(text))
    stock = next(words for words in STOCK_ENDINGS if lines[number].startswith(words))
    return (opening, start), (end, text.index(stock, end) + len(stock))
